"""Whole numbers, and ways to write them."""

import math

ROMAN_DIGITS = ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")


def fibonacci(position: int) -> int:
    """Give the Fibonacci number at a position, starting from 0, 1, 1, 2."""
    current, following = 0, 1
    for _ in range(position):
        current, following = following, current + following
    return current


def is_prime(number: int) -> bool:
    """Tell whether a number is prime."""
    return number > 1 and all(number % factor for factor in range(2, math.isqrt(number) + 1))


def prime_factors(number: int) -> list[int]:
    """Give the prime factors of a number, smallest first."""
    factors = []
    factor = 2
    while factor * factor <= number:
        if number % factor == 0:
            factors.append(factor)
            number //= factor
        else:
            factor += 1
    return [*factors, number] if number > 1 else factors


def divisors(number: int) -> list[int]:
    """Give the positive divisors of a number, smallest first."""
    small = [factor for factor in range(1, math.isqrt(number) + 1) if number % factor == 0]
    return small + [number // factor for factor in reversed(small) if factor * factor != number]


def digit_sum(number: int) -> int:
    """Add up the decimal digits of a number."""
    return sum(int(digit) for digit in str(abs(number)))


def clamp(number: int, lowest: int, highest: int) -> int:
    """Give the nearest number that lies within two bounds."""
    return max(lowest, min(number, highest))


def round_up_to_multiple(number: int, step: int) -> int:
    """Round a number up to a multiple of a step."""
    return -(-number // step) * step


def celsius_to_fahrenheit(degrees: float) -> float:
    """Convert a temperature from Celsius to Fahrenheit."""
    return degrees * 9 / 5 + 32


def ordinal(number: int) -> str:
    """Write a number as 1st, 2nd, 3rd and so on."""
    last = 0 if 11 <= abs(number) % 100 <= 13 else abs(number) % 10
    return str(number) + ("st" if last == 1 else "nd" if last == 2 else "rd" if last == 3 else "th")


def to_roman(number: int) -> str:
    """Write a number from 1 to 3999 in Roman numerals."""
    if not 1 <= number <= 3999:
        raise ValueError(f"{number} has no Roman numeral")
    hundreds = ROMAN_DIGITS[number // 100 % 10].translate(str.maketrans("IVX", "CDM"))
    tens = ROMAN_DIGITS[number // 10 % 10].translate(str.maketrans("IVX", "XLC"))
    return "M" * (number // 1000) + hundreds + tens + ROMAN_DIGITS[number % 10]


def group_thousands(number: int) -> str:
    """Write a number with commas between its thousands."""
    return f"{number:,}"
