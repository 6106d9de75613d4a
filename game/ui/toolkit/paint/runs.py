"""Splits a line into runs that one font draws, in their order from left to right.

The game's sentences run from left to right. A name that runs the other way is turned round on its
own, so that the words and numbers beside it stay where they were.
"""

import unicodedata
from collections.abc import Callable
from itertools import groupby
from typing import NamedTuple

from game.engine.cards import SUIT_SIGNS
from game.ui.toolkit.paint import system_fonts
from game.ui.toolkit.paint.system_fonts import EMOJI, is_right_to_left, script_of

STAND_IN = "\ufffd"  # for a letter that cannot be shown; drawn as a small frame
PICTURES = (*SUIT_SIGNS.values(), STAND_IN)
JOINERS = "\u200c\u200d"  # these part or join the letters on either side
WITHIN_A_NAME = " -.'’…"


class Run(NamedTuple):
    letters: str
    file: str | None = None  # of a system font; None for the game's own, or one of `PICTURES`
    lacking: str = ""  # for a stand-in, the letter that no font has


def runs(text: str, is_own: Callable[[str], bool], is_bold: bool) -> list[Run]:
    """`is_own` says whether the game's typeface has a letter."""
    found: list[Run] = []
    for letter in unicodedata.normalize("NFC", text):
        last = found[-1] if found else None
        if last and last.file and _belongs_to_the_last(letter):
            run: Run | None = Run(letter, last.file)
        else:
            run = _run_of(letter, is_own, is_bold)
        if run and last and _goes_on(last, run):
            found[-1] = last._replace(letters=last.letters + run.letters)
        elif run:
            found.append(run)
    return _left_to_right(found)


def _is_invisible(letter: str) -> bool:
    """A code that only changes the direction or look of other letters."""
    return unicodedata.category(letter) in ("Cf", "Me") or "\ufe00" <= letter <= "\ufe0f"


def _belongs_to_the_last(letter: str) -> bool:
    is_flag_part = "\U000e0020" <= letter <= "\U000e007f"
    return letter in JOINERS or is_flag_part or unicodedata.category(letter).startswith("M")


def _run_of(letter: str, is_own: Callable[[str], bool], is_bold: bool) -> Run | None:
    if " " <= letter <= "~" or letter in PICTURES:
        return Run(letter)
    if _is_invisible(letter):
        return None
    if letter.isspace():
        return Run(" ")
    if not letter.isprintable() and script_of(letter) != EMOJI:  # Python may not know a new emoji
        return Run(STAND_IN)
    if is_own(letter):
        return Run(letter)
    file = system_fonts.file_with(letter, is_bold)
    return Run(letter, file) if file else Run(STAND_IN, lacking=letter)


def _goes_on(last: Run, run: Run) -> bool:
    if last.file != run.file or last.letters in PICTURES or run.letters in PICTURES:
        return False
    if not run.file or _belongs_to_the_last(run.letters):
        return True
    first, letter = last.letters[0], run.letters
    is_same_way = is_right_to_left(first) == is_right_to_left(letter)  # Arabic digits are not
    return is_same_way and script_of(first) == script_of(letter)


def _left_to_right(found: list[Run]) -> list[Run]:
    if not any(is_right_to_left(run.letters[0]) for run in found):
        return found
    marked: list[tuple[bool, Run]] = []
    for run, following in zip(found, [*found[1:], Run(" ")], strict=True):
        is_turned = is_right_to_left(run.letters[0])
        if not is_turned and marked and marked[-1][0]:
            if is_right_to_left(following.letters[0]) and not run.letters.strip(WITHIN_A_NAME):
                is_turned, run = True, run._replace(letters=run.letters[::-1])
            elif run.letters.startswith("…"):  # a name that was cut short ends on its left
                marked.append((True, Run("…")))
                run = run._replace(letters=run.letters[1:])
        if run.letters:
            marked.append((is_turned, run))
    ordered: list[Run] = []
    for is_turned, group in groupby(marked, key=lambda pair: pair[0]):
        ordered += [run for _, run in group][:: -1 if is_turned else 1]
    return ordered
