"""Tests of whether a text or a list has some form."""

import re

CLOSERS = {"(": ")", "[": "]", "{": "}"}


def looks_like_email(text: str) -> bool:
    """Tell whether a text has the form of an e-mail address."""
    return re.fullmatch(r"[^@\s]+@[^@\s]+\.[^@\s.]+", text) is not None


def is_hex_colour(text: str) -> bool:
    """Tell whether a text is a colour such as #fa0 or #ffaa00."""
    return re.fullmatch(r"#([0-9a-fA-F]{3}){1,2}", text) is not None


def is_palindrome(text: str) -> bool:
    """Tell whether the letters and digits of a text read the same backwards."""
    letters = [character for character in text.lower() if character.isalnum()]
    return letters == letters[::-1]


def are_anagrams(first: str, second: str) -> bool:
    """Tell whether two texts have the same letters, ignoring case and spaces."""
    return sorted(first.lower().replace(" ", "")) == sorted(second.lower().replace(" ", ""))


def has_balanced_brackets(text: str) -> bool:
    """Tell whether every bracket in a text is closed, in the right order."""
    expected = []
    for character in text:
        if character in CLOSERS:
            expected.append(CLOSERS[character])
        elif character in ")]}" and (not expected or expected.pop() != character):
            return False
    return not expected


def passes_luhn_check(number: str) -> bool:
    """Tell whether a card number has the right check digit."""
    digits = [int(digit) for digit in reversed(number.replace(" ", ""))]
    doubled = [sum(divmod(2 * digit, 10)) for digit in digits[1::2]]
    return len(digits) > 1 and (sum(digits[::2]) + sum(doubled)) % 10 == 0


def is_ascending(numbers: list[int]) -> bool:
    """Tell whether no number is smaller than the one before it."""
    return all(numbers[at - 1] <= numbers[at] for at in range(1, len(numbers)))
