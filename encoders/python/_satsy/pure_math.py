"""Mathematical functions of known numbers, written in Rust."""

from typing import Any


def c_unary(name: str, value: float) -> float:
    """Calls the function of C's library that has this name. It raises nothing."""
    raise NotImplementedError


def c_binary(name: str, left: float, right: float) -> float:
    raise NotImplementedError


def fraction_and_exponent(value: float) -> list[Any]:
    """The two results of C's frexp."""
    raise NotImplementedError


def square_root(number: int) -> int:
    """Rounded down. The number is not negative."""
    raise NotImplementedError


def common_divisor(one: int, other: int) -> int:
    raise NotImplementedError
