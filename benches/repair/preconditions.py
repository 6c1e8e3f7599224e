"""Draws inputs for each of QuixBugs' programs, within its preconditions."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Any

Edges = list[tuple[int, int]]


@dataclass(frozen=True)
class Vertex:
    """Stands for a node of the case's graph."""

    number: int


@dataclass
class Case:
    arguments: list[Any]
    nodes: int = 0
    edges: Edges | None = None


class Draw(Random):
    def up_to(self, most: int, least: int = 0) -> int:
        return self.randint(least, most)

    def numbers(self, least: int = 0, most: int = 9) -> list[int]:
        return [self.randint(least, most) for _ in range(self.up_to(8))]

    def distinct(self, fewest: int = 0) -> list[int]:
        return self.sample(range(1, 20), self.up_to(7, fewest))

    def word(self, letters: str = "abc", longest: int = 6) -> str:
        return "".join(self.choices(letters, k=self.up_to(longest)))

    def nested(self, depth: int = 3) -> list[Any]:
        deeper = [depth > 0 and self.random() < 0.4 for _ in range(self.up_to(4))]
        return [self.nested(depth - 1) if one else self.up_to(9) for one in deeper]

    def nearly_sorted(self) -> list[Any]:
        items, reach = sorted(self.distinct(1)), self.up_to(3)
        runs = [items[at : at + reach + 1] for at in range(0, len(items), reach + 1)]
        shuffled = [item for run in runs for item in self.sample(run, len(run))]
        return [shuffled, min(reach, len(items))]

    def palindrome(self) -> list[int]:
        half = [self.choice([1, 4, 9, 9]) for _ in range(self.up_to(3, 1))]
        return half + half[::-1][self.up_to(1) :]

    def not_last(self) -> list[int]:
        items = self.distinct(2)
        return items[::-1] if items == sorted(items, reverse=True) else items

    def postfix(self, depth: int = 3) -> list[Any]:
        if depth < 3 and (depth == 0 or self.random() < 0.4):
            return [self.up_to(9, 1) + self.random()]
        return [*self.postfix(depth - 1), *self.postfix(depth - 1), self.choice("+-*/")]

    def infix(self) -> list[Any]:
        pairs = [(self.choice("+-*/"), self.up_to(9)) for _ in range(self.up_to(5))]
        return [self.up_to(9), *(token for pair in pairs for token in pair)]

    def edges(self, *, acyclic: bool = False) -> Edges:
        pairs = [(a, b) for a in range(6) for b in range(6) if a < b or (a > b and not acyclic)]
        return self.sample(pairs, self.up_to(10, 1))

    def weighted(self, node: Callable[[int], Any]) -> dict[Any, int]:
        """A graph in which every node is reached from the first, with distinct weights."""
        pairs = dict.fromkeys(
            [(self.up_to(b - 1), b) for b in range(1, 6)] + self.edges(acyclic=True)
        )
        weights = self.sample(range(1, 40), len(pairs))
        return {(node(a), node(b)): weight for (a, b), weight in zip(pairs, weights, strict=True)}

    def reaching(self) -> Case:
        return Case([Vertex(0), Vertex(self.up_to(5))], 6, self.edges())

    def chain(self, *, may_loop: bool) -> Case:
        size = self.up_to(7, 1)
        back = [(size - 1, self.up_to(size - 1))] if may_loop and self.up_to(1) else []
        return Case([Vertex(0)], size, [(a, a + 1) for a in range(size - 1)] + back)

    def route(self) -> Case:
        lengths = self.weighted(Vertex)
        edges = [(a.number, b.number) for a, b in lengths]
        return Case([lengths, Vertex(0), Vertex(self.up_to(5))], 6, edges)


PLAIN: dict[str, Callable[[Draw], list[Any]]] = {
    "bitcount": lambda d: [d.up_to(5000)],
    "bucketsort": lambda d: [d.numbers(), d.up_to(12, 10)],
    "find_first_in_sorted": lambda d: [sorted(d.numbers()), d.up_to(10, -1)],
    "find_in_sorted": lambda d: [sorted(d.distinct()), d.up_to(20)],
    "flatten": lambda d: [d.nested()],
    "gcd": lambda d: [d.up_to(60), d.up_to(60)],
    "get_factors": lambda d: [d.up_to(300, 1)],
    "hanoi": lambda d: [d.up_to(4), *d.sample([1, 2, 3], 2)],
    "is_valid_parenthesization": lambda d: [d.word("()", 8)],
    "kheapsort": Draw.nearly_sorted,
    "knapsack": lambda d: [d.up_to(20), [[weight, d.up_to(9, 1)] for weight in d.numbers(1)]],
    "kth": lambda d: [(items := [5, *d.numbers()]), d.up_to(len(items) - 1)],
    "lcs_length": lambda d: ["a" + d.word(), d.word() + "b"],
    "levenshtein": lambda d: [d.word(), d.word()],
    "lis": lambda d: [d.distinct()],
    "longest_common_subsequence": lambda d: [d.word(), d.word()],
    "max_sublist_sum": lambda d: [d.numbers(-9)],
    "mergesort": lambda d: [d.numbers()],
    "minimum_spanning_tree": lambda d: [d.weighted(int)],
    "next_palindrome": lambda d: [d.palindrome()],
    "next_permutation": lambda d: [d.not_last()],
    "pascal": lambda d: [d.up_to(9, 1)],
    "possible_change": lambda d: [d.distinct()[:4], d.up_to(25)],
    "powerset": lambda d: [d.distinct()[:4]],
    "quicksort": lambda d: [d.numbers()],
    "rpn_eval": lambda d: [d.postfix()],
    "shortest_path_lengths": lambda d: [6, {edge: d.up_to(9, 1) for edge in d.edges()}],
    "shortest_paths": lambda d: ["0", d.weighted(str)],
    "shunting_yard": lambda d: [d.infix()],
    "sieve": lambda d: [d.up_to(80)],
    "sqrt": lambda d: [d.uniform(1, 200), d.choice([0.5, 0.1, 0.01])],
    "subsequences": lambda d: [d.up_to(3), d.up_to(7, 3), d.up_to(4)],
    "to_base": lambda d: [d.up_to(5000, 1), d.up_to(36, 2)],
    "wrap": lambda d: [" ".join("x" + d.word() for _ in range(d.up_to(9))), d.up_to(20, 9)],
}
GRAPHS: dict[str, Callable[[Draw], Case]] = {
    "breadth_first_search": Draw.reaching,
    "depth_first_search": Draw.reaching,
    "detect_cycle": lambda d: d.chain(may_loop=True),
    "reverse_linked_list": lambda d: d.chain(may_loop=False),
    "shortest_path_length": Draw.route,
    "topological_ordering": lambda d: Case(
        [[Vertex(n) for n in d.sample(range(6), 6)]], 6, d.edges(acyclic=True)
    ),
}


def cases(program: str, count: int) -> list[Case]:
    draw = Draw(program)
    if program in GRAPHS:
        return [GRAPHS[program](draw) for _ in range(count)]
    return [Case(PLAIN[program](draw)) for _ in range(count)]
