"""Small turns of English."""


def counted(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'' if number == 1 else 's'}"


def within_a_sentence(words: str) -> str:
    return words[0].lower() + words[1:]
