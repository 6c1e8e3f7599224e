def digit_sum(number: int, base: int = 10) -> int:
    total = 0
    number = abs(number)
    while number > 0:
        total += number % base
        number //= base
    return total
