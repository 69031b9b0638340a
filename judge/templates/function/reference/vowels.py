def count_vowels(text: str) -> int:
    return sum(letter in "aeiouAEIOU" for letter in text)
