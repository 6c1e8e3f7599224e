"""What a regular expression found."""

from typing import TYPE_CHECKING, Any

from _satsy import native

if TYPE_CHECKING:
    from _library.regex_pattern import Pattern


class Match:
    __module__ = "re"
    __slots__ = ("_marks", "endpos", "pos", "re", "string")
    __unmodelled__ = "__class_getitem__"

    def __init__(self, re: "Pattern", string: Any, pos: int, endpos: int, marks: list[int]) -> None:
        self.re = re
        self.string = string
        self.pos = pos
        self.endpos = endpos
        self._marks = marks

    def _number(self, group: Any) -> int:
        if native.has_special(group, "__index__"):
            number: int = group.__index__()
            if 0 <= number <= self.re.groups:
                return number
        elif any(self.re._names) and group in self.re.groupindex:
            return self.re._names.index(group) + 1
        raise IndexError("no such group")

    def _text(self, number: int, default: Any) -> Any:
        start = self._marks[2 * number]
        return default if start < 0 else self.string[start : self._marks[2 * number + 1]]

    def __getitem__(self, group: Any, /) -> Any:
        return self._text(self._number(group), None)

    def group(self, *groups: Any) -> Any:
        if len(groups) > 1:
            return tuple([self[group] for group in groups])
        return self[groups[0]] if groups else self._text(0, None)

    def groups(self, default: Any = None) -> tuple[Any, ...]:
        return tuple([self._text(number + 1, default) for number in range(self.re.groups)])

    def groupdict(self, default: Any = None) -> dict[str, Any]:
        named = enumerate(self.re._names, 1)
        return {name: self._text(number, default) for number, name in named if name}

    def start(self, group: Any = 0, /) -> int:
        return self._marks[2 * self._number(group)]

    def end(self, group: Any = 0, /) -> int:
        return self._marks[2 * self._number(group) + 1]

    def span(self, group: Any = 0, /) -> tuple[int, int]:
        return self.start(group), self.end(group)

    @property
    def regs(self) -> tuple[tuple[int, int], ...]:
        return tuple([self.span(number) for number in range(self.re.groups + 1)])

    @property
    def lastindex(self) -> int | None:
        return None if self._marks[-1] < 0 else self._marks[-1]

    @property
    def lastgroup(self) -> str | None:
        return None if self._marks[-1] < 0 else self.re._names[self._marks[-1] - 1]

    def expand(self, template: Any) -> Any:
        return self._filled(self.re._template(template))

    def _filled(self, parts: list[Any]) -> Any:
        empty = self.string[:0]
        texts = [self._text(part, empty) if isinstance(part, int) else part for part in parts]
        return empty.join(texts)

    def __repr__(self) -> str:
        return f"<re.Match object; span={self.span()}, match={repr(self[0])[:50]}>"

    def __iter__(self) -> Any:
        raise TypeError("'re.Match' object is not iterable")

    def __copy__(self) -> "Match":
        return self

    def __deepcopy__(self, memo: Any, /) -> "Match":
        return self
