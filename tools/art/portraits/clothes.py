"""Shoulders and what is worn on them. Patterns are the court cards' own."""

from typing import NamedTuple

from tools.art.deck.cloth import PLAIN, Cloth, Pattern
from tools.art.deck.curves import band, strip
from tools.art.deck.svg import BLACK, GOLD, RED, WHITE
from tools.art.portraits.accessories import beads
from tools.art.portraits.pen import (
    Marks,
    along,
    both,
    brush,
    flat,
    inked,
    line,
    mix,
    moved,
    oval,
    paired,
    shape,
    whole,
)

PLAID = Pattern(
    11,
    11,
    "M0 0L4 0L4 10.2L0 10.2ZM0 0L10.2 0L10.2 4L0 4Z",
    "M0 0L4 0L4 4L0 4Z",
    "M7 0L7 10M0 7L10 7",
)
PINSTRIPES = Pattern(40, 6, "M0 0L10 0L10 4L0 4Z")
HOOPS = Pattern(8, 6, "M5 0L9.4 0L9.4 10.4L5 10.4Z")

SHOULDERS = strip(
    "M-54 62C-45 41-24 44-11 36C-5 34 5 34 11 36C24 44 45 41 54 62",
    "M-44 84C-36 76-24 74-13 72C-5 71 5 71 13 72C24 74 36 76 44 84",
)


class Outfit(NamedTuple):
    cloth: Cloth
    trimmings: str  # SVG, drawn over the neck
    neck_width: float = 9
    neckline: float = 46


def collar(colour: str) -> str:
    return inked(paired(shape("M10.6 32.6L16.6 38.6L11.6 51L0 44.6Q8 40 10.6 32.6Z", colour)))


def round_collar(colour: str) -> str:
    return inked(paired(shape("M10 35C15 36 20 41 18 47C15 54 3 54 0 45Q8 42 10 35Z", colour)))


def crew_neck(colour: str) -> str:
    return Cloth(PLAIN, colour).over(band("M-12.6 36.6C-10 50 10 50 12.6 36.6", 4.2))


def roll_neck(colour: str) -> str:
    ribs = Pattern(30, 3.2, pen="M0 5L10 5")
    return Cloth(ribs, colour).over(strip("M-13 28C-6 35 6 35 13 28", "M-17 42C-8 51 8 51 17 42"))


def jacket(cloth: Cloth) -> str:
    """Open down the front."""
    half = strip("M14 37.4C15 50 10 60 3 72", "M26 42C44 45 52 52 56 72")
    return cloth.over(half) + cloth.over(half.mirrored())


def lapels(colour: str, piping: str) -> str:
    lapel = "M12 35L22 41L25 50L20 51L23 55L6 74L3 72Q14 52 12 35Z"
    return inked(paired(shape(lapel, colour) + line("M20.4 42L23 48.6M20.6 55L7 70", 0.7, piping)))


def edging(cloth: Cloth) -> str:
    half = band("M14.6 38C16 50 11 60 4 72", 6)
    return cloth.over(half) + cloth.over(half.mirrored())


def overalls(denim: str) -> str:
    marks = [
        *paired(shape("M19 40L27 42.4L22 61L14 61Z", denim)),
        *shape("M-23 58L23 58L24 74L-24 74Z", denim),
        *line(both("M21 43L17.6 54M24.6 44L21.6 54") + "M-12 61L12 61", 0.5, GOLD),
        *beads([-18 + 58j, 18 + 58j], 4, GOLD),
    ]
    return inked(marks)


def braces(colour: str) -> str:
    return inked(
        paired(shape("M23 41.4L30 43L26 72L19 72Z", colour) + line("M26.4 43L22.6 70", 1, GOLD))
    )


def bow_tie(colour: str) -> str:
    wing = shape("M0 47L11 41.6Q13.4 47.6 11 53.6L0 49Z", colour) + line("M3 48L8 47.6", 0.6)
    return inked(paired(wing) + shape(oval(0, 48, 2.8, 3.2), colour))


def tie(colour: str) -> str:
    marks = [
        *shape("M-2.4 50L2.4 50L5.4 72L-5.4 72Z", colour),
        *line("M-2.6 56L2.4 53.4M-3.2 61L3 57.8M-3.8 66L3.6 62.2", 1, GOLD),
        *shape("M0 44.6L4 47L2.4 51.4L-2.4 51.4L-4 47Z", colour),
    ]
    return inked(marks)


def necklace(colour: str, rows: int = 1) -> str:
    strings = ("M-11.6 37.6C-9 50 9 50 11.6 37.6", "M-15 41C-12 59 12 59 15 41")[:rows]
    marks: Marks = []
    for string, count in zip(strings, (8, 11), strict=False):
        marks += beads(along(string, count), 3.5, colour)
    return inked(marks)


def brooch(colour: str) -> str:
    return inked(shape(oval(0, 48, 4, 4.8), GOLD, 0.8) + beads([48j], 3.6, colour))


def medal() -> str:
    marks = [
        *paired(shape("M10 36L14 38L3 55L-1 53Z", RED, 0.7) + line("M11.8 37.6L1.4 53", 1, WHITE)),
        *shape(oval(0, 58, 7), GOLD),
        *line(oval(0, 58, 5.4), 0.4),
        *flat(
            whole("M0 54C1.4 56 4.6 57.6 3.2 59.6C2.4 60.6 1 60.2 .4 59.4C.6 60.6 1 61 1.4 61.8"),
            BLACK,
        ),
    ]
    return inked(moved(marks, 0, 0.6, 0.92))


def hood(colour: str) -> str:
    fold = shape("M8.6 30C22 28 30 37 27 44C22 52 8 53 0 52Q0 49 0 47C7 44 10 39 8.6 30Z", colour)
    fold += brush("M21 36Q20 45 8 49", 1.1, mix(colour, BLACK, 0.4))
    cord = line("M6 52Q7.6 58 6.6 63", 2.5) + line("M6 52Q7.6 58 6.6 63", 1.4, WHITE)
    return inked(paired(fold + cord))


def neckerchief(colour: str) -> str:
    marks = [
        *shape("M-8 44C-15 46-20 54-19 63C-11 60-6 52-6 45Z", colour),
        *shape("M-7 45C-9 52-5 60 1 64C3 56 0 49-5 44Z", colour),
        *shape("M-10.6 34Q0 42 10.6 33L13 39Q2 51-12.6 41Z", colour),
        *line("M-3 43Q5 43 10 38M-10 49L-15 57M-4 50L-1 58", 0.55),
        *shape(oval(-7, 44, 3.6, 3.4), colour),
    ]
    return inked(marks)
