def add_digits(value: int, radix: int = 10) -> int:
    assert radix > 1
    result = 0
    value = abs(value)
    while value > 0:
        result += value % radix
        value //= radix
    return result
