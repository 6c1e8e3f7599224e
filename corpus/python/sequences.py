"""Lists, and dictionaries."""

from typing import TypeVar

Item = TypeVar("Item")
Key = TypeVar("Key")


def mean(numbers: list[float]) -> float:
    """Give the average of some numbers."""
    return sum(numbers) / len(numbers)


def median(numbers: list[float]) -> float:
    """Give the middle number, or the average of the two in the middle."""
    ordered = sorted(numbers)
    middle = len(ordered) // 2
    return ordered[middle] if len(ordered) % 2 else mean(ordered[middle - 1 : middle + 1])


def most_frequent(items: list[Item]) -> Item:
    """Give the item that occurs most often, or the first of several that do."""
    return max(items, key=items.count)


def position_of_largest(numbers: list[float]) -> int:
    """Give the index of the largest number."""
    return numbers.index(max(numbers))


def gaps(numbers: list[int]) -> list[int]:
    """Give the difference between each number and the one before it."""
    return [numbers[at] - numbers[at - 1] for at in range(1, len(numbers))]


def without_duplicates(items: list[Item]) -> list[Item]:
    """Keep the first occurrence of each item, in order."""
    return list(dict.fromkeys(items))


def items_in_both(first: list[Item], second: list[Item]) -> list[Item]:
    """Give the items of one list that are also in another."""
    return [item for item in first if item in second]


def batches(items: list[Item], size: int) -> list[list[Item]]:
    """Cut a list into batches of one size, of which the last may be shorter."""
    return [items[start : start + size] for start in range(0, len(items), size)]


def rotate_left(items: list[Item], places: int) -> list[Item]:
    """Move the first items of a list to its end."""
    cut = places % len(items) if items else 0
    return items[cut:] + items[:cut]


def flatten(lists: list[list[Item]]) -> list[Item]:
    """Join several lists into one."""
    return [item for items in lists for item in items]


def transpose(rows: list[list[Item]]) -> list[list[Item]]:
    """Swap the rows and the columns of a table."""
    return [list(column) for column in zip(*rows, strict=True)]


def invert(mapping: dict[Key, Item]) -> dict[Item, Key]:
    """Swap the keys and the values of a dictionary."""
    return {value: key for key, value in mapping.items()}


def key_of_largest(scores: dict[Key, float]) -> Key:
    """Give the key that has the largest value."""
    return max(scores, key=lambda key: scores[key])
