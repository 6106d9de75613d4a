"""A deal code's letters: one number in base 28, made of a first letter, contents and a check."""

import unicodedata
from collections.abc import Sequence

from game.engine.errors import EuchreError

ALPHABET = "0123456789ACDEFHJKMNPQRTVWXY"
# Latin, Cyrillic and Greek capitals that are easily taken for a letter of the alphabet.
LOOK_ALIKES = str.maketrans(
    "OILZSGBU" + "ОАСЕНКМРТХУ" + "ΟΙΑΕΗΚΜΝΡΤΧΥ",
    "0112568V" + "0ACEHKMPTXY" + "01AEHKMNPTXY",
)
AS_DIGITS = str.maketrans(ALPHABET, "0123456789abcdefghijklmnopqr")  # as `int` reads them
BASE = len(ALPHABET)
GROUP = 4
CHECK_LETTERS = 3
PRIME = 21943  # a code is a multiple of this, and one with a wrong letter or a swapped pair is not
SHORTEST, LONGEST = 16, 32
NEWER_VERSION = "This code is from a newer version: update Euchre Table."
MISTYPED = "A letter is wrong, missing or out of order. Please check each one."

Digit = tuple[int, int]  # a value, and how many values there could have been


class CodeError(EuchreError):
    """Text that is not a deal code."""


class Contents:
    """The number that a code holds, read one digit at a time from its low end."""

    def __init__(self, left: int) -> None:
        self.left = left

    def take(self, values: int) -> int:
        self.left, value = divmod(self.left, values)
        return value


def packed(digits: Sequence[Digit]) -> int:
    """The number from which `Contents.take` reads these digits back."""
    number = 0
    for value, values in reversed(digits):
        number = number * values + value
    return number


def spelled(kind: str, digits: Sequence[Digit]) -> str:
    code = kind + _letters(packed(digits), SHORTEST - 1 - CHECK_LETTERS)
    code += _letters(-_number(code) * BASE**CHECK_LETTERS % PRIME, CHECK_LETTERS)
    return grouped(code)


def grouped(code: str, size: int = GROUP) -> str:
    return "-".join(code[first : first + size] for first in range(0, len(code), size))


def plain(text: str) -> str:
    """Only the letters and digits, in capitals, with look-alikes put right."""
    capitals = unicodedata.normalize("NFKC", text).upper().translate(LOOK_ALIKES)
    return "".join(filter(str.isalnum, capitals))


def passes_check(code: str) -> bool:
    return not code.strip(ALPHABET) and _number(code) % PRIME == 0


def checked(text: str) -> tuple[str, Contents]:
    """A code's first letter and its contents."""
    code = plain(text)
    if len(code) < SHORTEST:
        raise CodeError(f"A code has at least {SHORTEST} letters and digits; this has {len(code)}.")
    if len(code) > LONGEST:
        raise CodeError("This is too long to be a deal code.")
    if strange := [letter for letter in code if letter not in ALPHABET]:
        raise CodeError(f"No code has the letter {strange[0]} in it.")
    if not passes_check(code):
        raise CodeError(MISTYPED)
    return code[0], Contents(_number(code[1:-CHECK_LETTERS]))


def _letters(number: int, least: int) -> str:
    letters = ""
    while number or len(letters) < least:
        number, digit = divmod(number, BASE)
        letters = ALPHABET[digit] + letters
    return letters


def _number(letters: str) -> int:
    return int(letters.translate(AS_DIGITS), BASE)
