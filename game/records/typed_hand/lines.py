"""Splits a typed hand into its labelled lines."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from enum import StrEnum
from typing import NamedTuple

from game.engine.errors import EuchreError
from game.records import json_input
from game.records.typed_hand import words

MAX_BYTES = 20_000  # a whole hand takes some 300


class TypedHandError(EuchreError):
    """Text that is no hand, or a hand that could not have happened."""


class Label(StrEnum):
    RULES = "Rules"
    SEAT = "Seat"
    SCORE = "Score"
    UP = "Up"
    HAND = "Hand"
    BIDS = "Bids"
    RECEIVED = "Received"
    DISCARD = "Discard"
    GAVE = "Gave"
    PLAY = "Play"


SPELLINGS = {label.lower(): label for label in Label} | {
    "upcard": Label.UP,
    "turned": Label.UP,
    "turnedup": Label.UP,
    "cards": Label.HAND,
    "bid": Label.BIDS,
    "bidding": Label.BIDS,
    "plays": Label.PLAY,
    "trick": Label.PLAY,
    "tricks": Label.PLAY,
}
RUN_ON = (Label.BIDS, Label.PLAY)  # these may take several lines
LABELLED = re.compile(r"(?P<label>[^:=]+?) ?[:=] ?(?P<value>.*)")
NO_COLON = re.compile(r"(?P<label>up.?card|turned up|[a-z]+) (?:- )?(?P<value>.*)", re.IGNORECASE)
TRICK = re.compile(r"(?:trick ?)?(?P<number>[1-5]) ?[:.)] ?(?P<value>.*)", re.IGNORECASE)
LOOKALIKES = str.maketrans("♧♢♡♤❤‐‑‒–—−", "♣♦♥♠♥------", "\ufe0e\ufe0f")


class Line(NamedTuple):
    number: int
    label: Label
    value: str

    def error(self, cause: str) -> TypedHandError:
        return TypedHandError(f"line {self.number} ({self.label}): {cause}")

    @contextmanager
    def blamed(self, subject: str = "") -> Iterator[None]:
        """Names this line in whatever is refused meanwhile."""
        try:
            yield
        except EuchreError as error:
            raise self.error(f"{subject}: {error}" if subject else str(error)) from None


def as_text(data: bytes) -> str:
    _check_size(len(data))
    return json_input.decoded(data)


def split(text: str) -> dict[Label, list[Line]]:
    """Leaves out any title, and lines with nothing after the label."""
    _check_size(len(text))
    found: dict[Label, list[Line]] = {}
    last, trick = None, 0
    for number, typed in enumerate(text.splitlines(), 1):
        if not (typed := _tidied(typed)):
            continue
        if (numbered := TRICK.fullmatch(typed)) and _is_value(numbered["value"]):
            last = Line(number, Label.PLAY, numbered["value"])
            if int(numbered["number"]) <= trick:
                raise last.error(f"trick {numbered['number']} comes after trick {trick}")
            trick = int(numbered["number"])
        elif line := _labelled(number, typed):
            last = line
        elif last and last.label in RUN_ON and ":" not in typed:
            last = Line(number, last.label, typed)
        elif last or not _is_title(typed):
            raise TypedHandError(
                f"line {number}: {words.quoted(typed)} is no line of a hand: start it with one of"
                f" {', '.join(Label)}, and a colon"
            )
        else:
            continue
        if last.value.lower() in ("", "-", "none"):
            continue
        if last.label in found and last.label not in RUN_ON:
            raise last.error(f"line {found[last.label][0].number} has already given this")
        found.setdefault(last.label, []).append(last)
    return found


def _check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise TypedHandError(f"it is larger than {MAX_BYTES // 1000} kB, too long for one hand")


def _tidied(typed: str) -> str:
    """Without the unseen marks and odd spaces that phones and word processors put in."""
    typed = unicodedata.normalize("NFKC", typed).translate(LOOKALIKES)
    return " ".join("".join(c for c in typed if unicodedata.category(c) != "Cf").split())


def _spelling(label: str) -> str:
    return re.sub(r"[ -]", "", label).lower()


def _labelled(number: int, typed: str) -> Line | None:
    if (found := LABELLED.fullmatch(typed)) and (label := SPELLINGS.get(_spelling(found["label"]))):
        return Line(number, label, found["value"])
    if words.SEAT.fullmatch(typed) and not typed[0].isdigit():
        return Line(number, Label.SEAT, typed)
    found = NO_COLON.fullmatch(typed)
    label = SPELLINGS.get(_spelling(found["label"])) if found else None
    if found and label and _is_value(found["value"]):
        return Line(number, label, found["value"])
    return None


def _is_value(text: str) -> bool:
    """Whether it starts like a score, cards, bids or rules."""
    first = words.SEPARATORS.split(text)[0].lower()
    is_card = first and not words.CARD.sub("", first)
    is_word = first in ("pass", "order", "assist", "pick", "standard", "thirty", "british")
    return bool(words.SCORE.fullmatch(text) or is_card or is_word)


def _is_title(typed: str) -> bool:
    """A mistyped first line must not pass for one, or its score or bids would be lost unseen."""
    found = LABELLED.fullmatch(typed) or NO_COLON.fullmatch(typed)
    if not found or typed.endswith("?"):
        return True
    label = _spelling(found["label"])
    is_near = label.isalpha() and get_close_matches(label, SPELLINGS, cutoff=0.8)
    if found.re is NO_COLON:
        return not (is_near and _is_value(found["value"]))
    return not (is_near or (found["label"].isalpha() and _is_value(found["value"])))
