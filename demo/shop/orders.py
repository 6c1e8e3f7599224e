"""A small shop, to try searches on."""


def shipping(weight: int, express: bool) -> int:
    """The price of sending a parcel, in cents."""
    if weight > 20:
        return 1500 + 40 * weight
    return 990 if express else 490


def after(text: str, separator: str) -> str:
    """What follows the first separator."""
    return text.partition(separator)[2]


def print_in_base_three(number: int) -> None:
    digits = []
    while number:
        digits.append(number % 3)
        number //= 3
    digits.reverse()
    print(*digits, sep="")
