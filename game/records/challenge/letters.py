"""A challenge code's letters, and finding them in a message.

Every version is wrapped alike: a marker, a version, a length, the contents and a check. So any
release can tell a cut or damaged code from a newer one.
"""

import hashlib
import re
from collections.abc import Sequence

from game.records.code_letters import (
    ALPHABET,
    BASE,
    CodeError,
    Contents,
    Digit,
    grouped,
    packed,
    plain,
)
from game.records.code_search import LONGEST_MESSAGE, NoCode

MARKER = "EQCHR"
VERSION = "1"
GROUP = 5
LENGTH_LETTERS, CHECK_LETTERS = 2, 6
HEAD = len(MARKER) + len(VERSION) + LENGTH_LETTERS
LONGEST = 2_000
# Seven groups of five are too many for a deal code.
GROUPS = re.compile(r"(?:\b[0-9A-Z]{5}-\s*){6}[0-9A-Z]{5}\b")

COPY_AGAIN = "Copy the whole message again, or ask your friend to send it once more."
NO_START = f"The start of this challenge’s code is missing or damaged. {COPY_AGAIN}"
CUT_SHORT = f"This challenge’s code is cut short: some letters are missing. {COPY_AGAIN}"
CHANGED = f"This challenge’s code is damaged: a letter was changed, added or lost. {COPY_AGAIN}"
NEWER_VERSION = "This challenge is from a newer version: update Euchre Table."


def spelled(digits: Sequence[Digit], version: str = VERSION) -> str:
    number = packed([*digits, (1, 2)])  # the 1 shows where the contents end
    contents = ""
    while number or (HEAD + len(contents) + CHECK_LETTERS) % GROUP:
        number, digit = divmod(number, BASE)
        contents += ALPHABET[digit]
    length = HEAD + len(contents) + CHECK_LETTERS
    if length > LONGEST:
        raise CodeError("This game is too long to fit in a message.")
    code = MARKER + version + _letters(length // GROUP, LENGTH_LETTERS) + contents
    return grouped(code + _check(code), GROUP)


def is_in(text: str) -> bool:
    """Whether the text has a challenge's code, be it whole or damaged."""
    start = text[:LONGEST_MESSAGE]
    return MARKER in plain(start) or bool(GROUPS.search(start))


def found_in(text: str) -> str:
    """The one code in a message, as it is printed. Raises `CodeError` with the cause."""
    if len(text) > LONGEST_MESSAGE:
        raise CodeError(f"This is over {LONGEST_MESSAGE:,} characters long. Copy just one message.")
    letters = plain(text)
    tails = [letters[marker.start() :] for marker in re.finditer(MARKER, letters)]
    codes = {code for tail in tails if _is_whole(code := tail[: _length(tail)])}
    if len(codes) > 1:
        raise CodeError("This has more than one challenge in it. Copy just one message.")
    if codes:
        return grouped(codes.pop(), GROUP)
    if tails:
        raise CodeError(CUT_SHORT if _is_cut_short(tails[0]) else CHANGED)
    raise CodeError(NO_START) if is_in(text) else NoCode("There is no challenge in this text.")


def contents_of(code: str) -> Contents:
    """Of a code that `found_in` gave."""
    letters = plain(code)
    if letters[len(MARKER)] != VERSION:
        raise CodeError(NEWER_VERSION)
    return Contents(_number(letters[HEAD:-CHECK_LETTERS]))


def _length(letters: str) -> int:
    """How many letters a code says that it has; 0 if that cannot be read."""
    written = letters[HEAD - LENGTH_LETTERS : HEAD]
    return 0 if written.strip(ALPHABET) else _number(written) * GROUP


def _is_whole(code: str) -> bool:
    fits = HEAD + CHECK_LETTERS < len(code) == _length(code) <= LONGEST
    return fits and not code.strip(ALPHABET) and code.endswith(_check(code[:-CHECK_LETTERS]))


def _is_cut_short(letters: str) -> bool:
    return len(letters) < HEAD or len(letters) < _length(letters) <= LONGEST


def _check(letters: str) -> str:
    return _letters(int.from_bytes(hashlib.sha256(letters.encode()).digest(), "big"), CHECK_LETTERS)


def _letters(number: int, count: int) -> str:
    """The lowest digits, lowest first."""
    return "".join(ALPHABET[number // BASE**place % BASE] for place in range(count))


def _number(letters: str) -> int:
    number = 0
    for letter in reversed(letters):
        number = number * BASE + ALPHABET.index(letter)
    return number
