"""Finding a deal code in a message, however it is spaced, dashed or wrapped.

One run of letters in 21,943 passes a code's check by chance, and a message has hundreds of runs.
So a run must also look like a code, and must not be a piece of a mistyped one.
"""

import heapq
import re
import unicodedata
from collections.abc import Iterator
from enum import IntEnum, auto
from itertools import accumulate
from statistics import mode

from game.records import code_letters, deal_code
from game.records.code_letters import ALPHABET, GROUP, LONGEST, SHORTEST, CodeError

LONGEST_MESSAGE = 10_000
LINE_BREAK = re.compile("[\n\r\v\f\x85\u2028\u2029]")
OTHER_DASHES = "_\N{MINUS SIGN}\N{HYPHEN BULLET}\N{BOX DRAWINGS LIGHT HORIZONTAL}"


class Gap(IntEnum):
    """What stands between a letter and the one before it."""

    NONE = auto()
    DASH = auto()
    SPACED_DASH = auto()
    LINE_BREAK = auto()
    SPACE = auto()  # or other punctuation


# Points for looking like a code. Each letter costs one, so that taking in a word never pays.
DIGIT = 8
BETWEEN_GROUPS = {Gap.NONE: 0, Gap.DASH: 12, Gap.SPACED_DASH: 12, Gap.LINE_BREAK: 3, Gap.SPACE: 3}
WITHIN_A_GROUP = {Gap.NONE: 0, Gap.DASH: -4, Gap.SPACED_DASH: -8, Gap.LINE_BREAK: -2, Gap.SPACE: -8}
RUN_TOGETHER = -12  # two groups of a grouped code, or a code and a word
SHORT_WORD = 3  # the most that a run gains by taking in the word beside it
LEAST_POINTS = -4  # before the letters' cost
RIVALS = 8  # how many better-looking runs are tried as mistyped codes
SHORTLIST = 2_000  # how many runs of a long message are scored in full


class NoCode(CodeError):
    """A message with nothing in it that looks like a code."""


def found_in(text: str) -> str:
    """The code in the text; or else what looks most like one, for `deal_code.read` to refuse.

    Raises `CodeError` if the text is too long, or has two codes or nothing like one.
    """
    if len(text) > LONGEST_MESSAGE:
        raise CodeError(f"This is over {LONGEST_MESSAGE:,} characters long. Copy just the code.")
    message = _Message(text)
    found = message.codes()
    if len(found) > 1:
        raise CodeError(f"This has more than one code: {found[0]} and {found[1]}. Give just one.")
    if found:
        return found[0]
    suspect = " ".join(text.split()) if len(message.letters) <= LONGEST else message.likeliest()
    if _is_code(code_letters.plain(suspect)):  # but only by chance, or it would have been found
        raise CodeError(code_letters.MISTYPED)
    return suspect


class _Message:
    """A text's letters and digits, with the gaps between them. A run is a range of its letters."""

    def __init__(self, text: str) -> None:
        self.typed, gap = "", " "
        self.gaps: list[Gap] = []
        for char in unicodedata.normalize("NFKC", text):
            # Scripts with no capitals often have no spaces either, so they count as a gap.
            if char.isalnum() and unicodedata.category(char) != "Lo":
                self.typed += char
                self.gaps.append(_gap(gap))
                gap = ""
            elif unicodedata.category(char) not in ("Cf", "Mn"):  # these take up no room
                gap += char
        self.gaps.append(Gap.SPACE)
        self._digits_before = [0, *accumulate(map(str.isdigit, self.typed))]
        self.letters = "".join(code_letters.plain(char)[:1] or "?" for char in self.typed)

    def codes(self) -> list[str]:
        """The different codes in the message, but no more than two."""
        found: list[str] = []
        for run in self._runs(0, len(self.letters)):
            letters = self.letters[run.start : run.stop]
            is_new = _is_code(letters) and code_letters.grouped(letters) not in found
            if is_new and self._is_believable(run):
                found.append(code_letters.grouped(letters))
                if len(found) > 1:
                    break
        return found

    def likeliest(self) -> str:
        """The whole words that look most like a code, even one with a group too few or many."""
        edges = {at for at, gap in enumerate(self.gaps) if gap is not Gap.NONE}
        sizes = range(SHORTEST - GROUP, LONGEST + GROUP)
        runs = (range(at, at + n) for at in sorted(edges) for n in sizes if at + n in edges)
        shortlist = heapq.nlargest(SHORTLIST, runs, key=self._letter_points)
        best = max(shortlist, key=self._score, default=None)
        if best is None or self._score(best) < 0:
            raise NoCode("There is no deal code in this text.")
        return code_letters.grouped(self.typed[best.start : best.stop])

    def _runs(self, first: int, end: int, shortest: int = SHORTEST) -> Iterator[range]:
        """The runs of a code's length between two places."""
        end = min(end, len(self.letters))
        for start in range(max(first, 0), end):
            for stop in range(start + shortest, min(start + LONGEST, end) + 1):
                yield range(start, stop)

    def _is_believable(self, run: range) -> bool:
        is_all = len(run) == len(self.letters)
        if not is_all and self._score(run) + len(run) < LEAST_POINTS:
            return False
        return all(map(_may_be_word, self._joined_to(run))) and not self._is_in_a_typo(run)

    def _joined_to(self, run: range) -> tuple[str, str]:
        """The letters that touch the run before it and after it."""
        start, stop = run.start, run.stop
        while self.gaps[start] is Gap.NONE:
            start -= 1
        while self.gaps[stop] is Gap.NONE:
            stop += 1
        return self.typed[start : run.start], self.typed[run.stop : stop]

    def _is_in_a_typo(self, run: range) -> bool:
        """Whether an overlapping, better-looking run is within one slip of another code."""
        near = self._runs(run.start - LONGEST, run.stop + LONGEST, SHORTEST - 1)
        scores = {r: self._score(r) for r in near if r.start < run.stop and run.start < r.stop}
        score = scores.pop(run)
        if self._is_as_printed(run) and not self.typed.isupper():
            # Words have small letters, so a run of capitals that looks as good may be the code.
            rivals = [r for r in scores if self._is_as_printed(r) and scores[r] >= score - 1]
        else:
            rivals = [r for r in scores if scores[r] > score + SHORT_WORD]
        rivals.sort(key=lambda each: -scores[each])
        mended = {m for r in rivals[:RIVALS] for m in _mended(self.letters[r.start : r.stop])}
        return any(map(_is_code, mended - {self.letters[run.start : run.stop]}))

    def _is_as_printed(self, run: range) -> bool:
        return not self.typed[run.start : run.stop].strip(ALPHABET)

    def _score(self, run: range) -> int:
        """How much a run looks like a code, whatever its check says."""
        gaps = self.gaps[run.start + 1 : run.stop]
        first_group = next((n for n, gap in enumerate(gaps, 1) if gap is not Gap.NONE), GROUP)
        grouping = max(_grouping(gaps, size) for size in {GROUP, first_group})
        joins = [self.gaps[run.start], self.gaps[run.stop]].count(Gap.NONE)
        return self._letter_points(run) + grouping + RUN_TOGETHER * joins

    def _letter_points(self, run: range) -> int:
        digits = self._digits_before[run.stop] - self._digits_before[run.start]
        return DIGIT * digits - len(run)


def _gap(text: str) -> Gap:
    if not text:
        return Gap.NONE
    if LINE_BREAK.search(text):
        return Gap.LINE_BREAK
    if any(char in OTHER_DASHES or unicodedata.category(char) == "Pd" for char in text):
        return Gap.DASH if len(text) == 1 else Gap.SPACED_DASH
    return Gap.SPACE


def _grouping(gaps: list[Gap], size: int) -> int:
    """Points for falling into groups of this size, with the same gap between them."""
    between = gaps[size - 1 :: size]
    points = sum(WITHIN_A_GROUP[gap] for n, gap in enumerate(gaps, 1) if n % size)
    if size != GROUP:
        return points + RUN_TOGETHER * (between.count(Gap.NONE) + (len(between) < 2))
    usual = mode([gap for gap in between if gap is not Gap.LINE_BREAK] or between)
    points += sum(BETWEEN_GROUPS[gap] for gap in between if gap in (usual, Gap.LINE_BREAK))
    return points + RUN_TOGETHER * between.count(Gap.NONE) * (usual is not Gap.NONE)


def _may_be_word(letters: str) -> bool:
    """One letter, or any with a digit among them, is more likely a mistyped part of the code."""
    return not letters or (len(letters) > 1 and letters.isalpha())


def _mended(letters: str) -> Iterator[str]:
    """The letters with one changed, added or dropped, or with two swapped."""
    for at in range(len(letters) + 1):
        before, here, rest = letters[:at], letters[at : at + 1], letters[at + 1 :]
        yield before + rest
        yield before + rest[:1] + here + rest[1:]
        for letter in ALPHABET:
            yield before + letter + rest
            yield before + letter + here + rest


def _is_code(letters: str) -> bool:
    if not letters.startswith(deal_code.KINDS) or not code_letters.passes_check(letters):
        return False
    try:
        deal_code.read(letters)
    except CodeError:
        return False
    return True
