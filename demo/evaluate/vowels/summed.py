def vowels(word: str) -> int:
    return sum(one in "aeiouAEIOU" for one in word)
