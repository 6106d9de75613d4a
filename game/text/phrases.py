"""Small turns of English: numbers, lists, dates and capitals."""

from collections.abc import Sequence
from datetime import date

NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def plural(thing: str, number: float) -> str:
    return thing if number == 1 else f"{thing}s"


def counted(number: int, thing: str) -> str:
    return f"{number:,} {plural(thing, number)}"


def counted_in_words(number: int, thing: str) -> str:
    return f"{NUMBERS[number]} {plural(thing, number)}"


def ordinal(place: int) -> str:
    """Up to 20th."""
    return f"{place}{ {1: 'st', 2: 'nd', 3: 'rd'}.get(place, 'th') }"


def signed(number: float) -> str:
    """With a true minus sign, and none for zero."""
    return f"{number:+g}".replace("-", "−") if number else "0"


def listed(phrases: Sequence[str], joint: str = "and") -> str:
    *first, last = phrases
    return f"{', '.join(first)} {joint} {last}" if first else last


def full_date(day: date) -> str:
    """As in "5 December 2026"."""
    return f"{day.day} {day:%B %Y}"


def capitalised(words: str) -> str:
    """Unlike `str.capitalize`, it leaves names and cards further on as they are."""
    return words[0].upper() + words[1:]


def within_a_sentence(words: str) -> str:
    return words[0].lower() + words[1:]
