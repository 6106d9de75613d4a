"""A deal code's letters: one number in base 28, made of a first letter, contents and a check."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

from game.engine.errors import EuchreError

ALPHABET = "0123456789ACDEFHJKMNPQRTVWXY"
LOOK_ALIKES = str.maketrans("OILZSGBU", "0112568V")
BASE = len(ALPHABET)
CHECK_LETTERS = 3
PRIME = 21943  # a code is a multiple of this, and one with a wrong letter or a swapped pair is not
SHORTEST, LONGEST = 16, 32
NEWER_VERSION = "This code is from a newer version: update Euchre Table."
IN_A_MESSAGE = re.compile(r"\b[0-9A-Z]{4}(?:-[0-9A-Z]{4}){3,}(?:-[0-9A-Z]{1,3})?\b", re.IGNORECASE)

Digit = tuple[int, int]  # a value, and how many values there could have been


class CodeError(EuchreError):
    """Text that is not a deal code."""


@dataclass
class Contents:
    """The number that a code holds, read one digit at a time from its low end."""

    left: int

    def take(self, values: int) -> int:
        self.left, value = divmod(self.left, values)
        return value


def spelled(kind: str, digits: Sequence[Digit]) -> str:
    number = 0
    for value, values in reversed(digits):
        number = number * values + value
    code = kind + _letters(number, SHORTEST - 1 - CHECK_LETTERS)
    code += _letters(-_number(code) * BASE**CHECK_LETTERS % PRIME, CHECK_LETTERS)
    return "-".join(code[first : first + 4] for first in range(0, len(code), 4))


def checked(text: str) -> tuple[str, Contents]:
    """A code's first letter and its contents."""
    plain = unicodedata.normalize("NFKC", text).upper().translate(LOOK_ALIKES)
    code = "".join(letter for letter in plain if letter.isalnum())
    if len(code) < SHORTEST:
        raise CodeError(f"A code has at least {SHORTEST} letters and digits; this has {len(code)}.")
    if len(code) > LONGEST:
        raise CodeError("This is too long to be a deal code.")
    if strange := [letter for letter in code if letter not in ALPHABET]:
        raise CodeError(f"No code has the letter {strange[0]} in it.")
    if _number(code) % PRIME:
        raise CodeError("A letter is wrong, missing or out of order. Please check each one.")
    return code[0], Contents(_number(code[1:-CHECK_LETTERS]))


def _letters(number: int, least: int) -> str:
    letters = ""
    while number or len(letters) < least:
        number, digit = divmod(number, BASE)
        letters = ALPHABET[digit] + letters
    return letters


def _number(letters: str) -> int:
    return sum(ALPHABET.index(each) * BASE**power for power, each in enumerate(reversed(letters)))
