def count_vowels(text: str) -> int:
    total = 0
    for letter in text.lower():
        if letter in "aeiou":
            total += 1
    return total
