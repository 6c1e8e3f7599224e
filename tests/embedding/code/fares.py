"""Prints the fares of some trips."""

import math


def read_numbers() -> list[int]:
    return [int(word) for word in input().split()]


def fare(distance: int, zones: int) -> int:
    # Long trips are capped.
    return min(399, distance * zones + 2**3) if 0 < distance <= 100 else -1


def unused(text: str) -> str:
    return text[1:].upper() + "Done"


count, zones = map(int, input().split())
distances = sorted(read_numbers())
seen = [0] * 5
total = 0
for i in range(0, count):
    if distances[i] % 2 == 0 or distances[i] not in seen:
        total += fare(distances[i], zones)
        seen[i % 5] += 1
while total > 1000:
    total //= 2
    if not abs(total - len(distances)):
        break
print(total, math.sqrt(total) * 0.5, "in all")
