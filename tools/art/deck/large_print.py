"""The large-print faces: rank and suit fill the strip that a fan shows, beside a narrow picture.

A card on a screen is never upside down, so one index is enough.
"""

from tools.art.deck.courts import courts
from tools.art.deck.figure import Court, portrait
from tools.art.deck.indices import GLYPHS
from tools.art.deck.joker import STAR, fool
from tools.art.deck.ornaments import LEAF
from tools.art.deck.pips import pip
from tools.art.deck.svg import (
    BLACK,
    OLD_GOLD,
    RED,
    at,
    box,
    disc,
    flat,
    line,
    paired,
    shape,
    stock,
    stretched,
)

INDEX_X, PICTURE_X, MIDDLE = 59, 179, 175
WINDOW = box(PICTURE_X - 59, 12, 118, 326, 9)
PARCHMENT = "#f4ead0"

# For each rank: how far from the middle its pairs of pips stand, and its single pips.
LAYOUTS = {
    "7": ((-120, 0, 120), (-60,)),
    "8": ((-120, 0, 120), (-60, 60)),
    "9": ((-126, -46, 46, 126), (0,)),
    "T": ((-128, -40, 40, 128), (-84, 84)),
}


def index(rank: str, suit: str, ink: str) -> str:
    # An outline thickens the hairlines, but would run the two figures of the ten together.
    glyph = shape(GLYPHS[rank], ink, 0.4 if rank == "T" else 1.2, ink)
    wide = 2.05 if rank in "TQKA" else 2.35
    return at(INDEX_X, 17, stretched(wide, 2.35, glyph)) + pip(suit, INDEX_X, 204, 98, ink)


def _framed(picture: str) -> str:
    return flat(WINDOW, PARCHMENT) + picture + stock(WINDOW) + line(WINDOW, 2, OLD_GOLD)


def _pips(rank: str, suit: str, ink: str) -> str:
    pairs, singles = LAYOUTS[rank]
    spots = [(x, y) for y in pairs for x in (-28, 28)] + [(0, y) for y in singles]
    return "".join(pip(suit, PICTURE_X + x, MIDDLE + y, 40, ink) for x, y in spots)


def _ace(suit: str, ink: str) -> str:
    leaves = (at(0, y, flat(LEAF, OLD_GOLD), turn=48, scale=1.3) for y in range(-72, -125, -13))
    sprig = paired(*leaves) + line("M0-64V-128", 1.6, OLD_GOLD) + flat(disc(0, -63, 3), OLD_GOLD)
    sprig += at(0, -126, flat(LEAF, OLD_GOLD), scale=1.3)
    return at(PICTURE_X, MIDDLE, sprig, at(0, 0, sprig, turn=180), pip(suit, 0, 0, 84, ink))


def _court(court: Court, sign: str) -> str:
    return at(PICTURE_X, MIDDLE, at(-125, -MIDDLE, portrait(court, sign)), scale=0.97)


def face(rank: str, suit: str, ink: str) -> str:
    if rank in LAYOUTS:
        picture = _pips(rank, suit, ink)
    elif rank == "A":
        picture = _ace(suit, ink)
    else:
        picture = _court(courts()[rank + suit], pip(suit, 0, 0, 100, ink))
    return _framed(picture) + index(rank, suit, ink)


def joker() -> str:
    """A star stands where the rank would: a large J would be taken for a jack."""
    star = flat(STAR, RED)
    word = (
        at(INDEX_X, 114 + 45 * place, stretched(1.1, 0.78, flat(GLYPHS[letter], BLACK)))
        for place, letter in enumerate("JOKER")
    )
    return _framed(_court(fool(), star)) + at(INDEX_X, 58, star, scale=0.94) + "".join(word)
