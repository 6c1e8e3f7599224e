"""Words, names and spellings."""

import re
from itertools import groupby


def word_count(text: str) -> int:
    """Count the words in a text."""
    return len(text.split())


def longest_word(text: str) -> str:
    """Give the longest word in a text, or the first of several."""
    return max(text.split(), key=len)


def reverse_words(text: str) -> str:
    """Put the words of a text in the opposite order."""
    return " ".join(reversed(text.split()))


def word_frequencies(text: str) -> dict[str, int]:
    """Count how often each word occurs, ignoring case."""
    counts: dict[str, int] = {}
    for word in text.lower().split():
        counts[word] = counts.get(word, 0) + 1
    return counts


def acronym(phrase: str) -> str:
    """Give the first letters of the words, in upper case."""
    return "".join(word[0] for word in phrase.replace("-", " ").split()).upper()


def slug(title: str) -> str:
    """Turn a title into lower-case words with hyphens between them."""
    return "-".join(re.findall(r"[a-z0-9]+", title.lower()))


def camel_to_snake(name: str) -> str:
    """Turn a name such as userName into user_name."""
    return re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "_", name).lower()


def snake_to_camel(name: str) -> str:
    """Turn a name such as user_name into userName."""
    first, *others = name.split("_")
    return first + "".join(word.capitalize() for word in others)


def truncate(text: str, width: int, ending: str = "...") -> str:
    """Shorten a text to a width, with an ending that shows the cut."""
    return text if len(text) <= width else text[: max(width - len(ending), 0)] + ending


def numbers_in(text: str) -> list[int]:
    """Give the whole numbers that a text mentions."""
    return [int(digits) for digits in re.findall(r"[0-9]+", text)]


def run_length_encode(text: str) -> str:
    """Write each run of one character as that character and its length."""
    return "".join(f"{character}{len(list(run))}" for character, run in groupby(text))


def common_prefix(first: str, second: str) -> str:
    """Give the longest start that two texts share."""
    length = 0
    while length < min(len(first), len(second)) and first[length] == second[length]:
        length += 1
    return first[:length]


def edit_distance(first: str, second: str) -> int:
    """Count the insertions, deletions and replacements that turn one text into another."""
    row = list(range(len(second) + 1))
    for character in first:
        above, row = row, [row[0] + 1]
        for at, other in enumerate(second):
            row.append(min(row[at] + 1, above[at + 1] + 1, above[at] + (character != other)))
    return row[-1]
