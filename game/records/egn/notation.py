"""How EGN spells a card and a call, and how a comment holds a move that it has no field for."""

import re
from collections.abc import Iterator

from game.engine.cards import JOKER, SAME_COLOUR, SIGNS_AS_LETTERS, Card, Suit
from game.engine.moves import Move
from game.records.egn.schema import Comments
from game.records.errors import RecordError

UNKNOWN = "Xx"
CARD = re.compile(r"[78N9TJQKAX][shcdxtng]")
BOWERS = {"R": "Jt", "L": "Jn"}
SUIT_CALLS = ("c", "d", "h", "s", "n")
CALLS = {word.lower(): word for word in ("Pass", "Order", *SUIT_CALLS)}
OUR_CARD = "(?: [789TJQKA][CDHS]| XX)"
NOTE = re.compile(f"Seat ([0-3]): (pass|name [CDHS]|discard{OUR_CARD}|farm{OUR_CARD * 3})")


def spelled(card: Card) -> str:
    return "B" if card == JOKER else card.rank + card.suit.lower()


def card(word: str, trump: Suit) -> Card | None:
    """None for a word that names no one card: `Xx`, `Xh`, `Ag`, or `R` with no trump suit."""
    # A file that was typed may have jh, JH, 10h or J♥.
    plain = word.translate(SIGNS_AS_LETTERS).strip().replace("10", "T").capitalize()
    if plain == "B":
        return JOKER
    if not plain:  # version 1.0's unknown card
        return None
    full = BOWERS.get(plain, plain)
    if not CARD.fullmatch(full):
        raise RecordError(f"{word!r} is not a card: EGN writes one like Jh or Ts")
    rank = full[0].replace("N", "9")
    suit = {"t": trump, "n": SAME_COLOUR.get(trump, "")}.get(full[1], full[1].upper())
    return Card(rank, Suit(suit)) if rank != "X" and suit in SAME_COLOUR else None


def call(word: str) -> str:
    """A call as EGN spells it, however it was typed. Any other word is left as it is."""
    return CALLS.get(word.translate(SIGNS_AS_LETTERS).strip().lower(), word)


def note(seat: int, move: Move) -> str:
    return f"Seat {seat}: {move}"


def noted(comments: Comments) -> Iterator[tuple[int, Move]]:
    """The seats and moves that `note` wrote."""
    for texts in comments.values():
        for text in texts:
            if found := NOTE.fullmatch(text):
                yield int(found[1]), Move.parse(found[2])
