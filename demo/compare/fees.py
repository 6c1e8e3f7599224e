def fee(age: int) -> int:
    if age < 18:
        return 0
    return 5 if age >= 65 else 12


def tidied_fee(age: int) -> int:
    return 12 if 18 <= age <= 65 else 5 if age > 65 else 0


def clamp(value: int, low: int, high: int) -> int:
    return max(low, min(value, high))
