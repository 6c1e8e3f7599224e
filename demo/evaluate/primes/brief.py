def has_two_divisors(value: int) -> bool:
    return value > 1 and all(value % one for one in range(2, value))
