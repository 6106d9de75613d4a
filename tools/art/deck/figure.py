"""Puts a court figure together and frames it."""

from dataclasses import dataclass

from tools.art.deck import emblems, hair
from tools.art.deck.faces import View, age_lines, face, neck
from tools.art.deck.robes import WAIST, Cut, Outfit, belt, collar, robe
from tools.art.deck.svg import (
    BLUE,
    GOLD,
    WHITE,
    WIDTH,
    at,
    disc,
    double_ended,
    flipped,
    line,
    shape,
)

# The frame stops short of the indices.
FRAME = "M66 14H218a8 8 0 0 1 8 8V228"
EYE_LEVEL = 71
HAND_Y = 124


@dataclass(frozen=True)
class Head:
    """A head in three layers: behind the robe, between the robe and its collar, and on top."""

    top: str
    throat: str = neck()
    veil: str = ""

    def facing_right(self) -> "Head":
        return Head(flipped(self.top), flipped(self.throat), self.veil)


def king(view: View, colour: str, crown: str, forked: bool = False) -> Head:
    behind, in_front = hair.locks(view, colour)
    features = face(view, gentle=False) + age_lines(view) + hair.beard(view, colour, forked)
    return Head(behind + features + in_front + crown)


def queen(view: View, colour: str, coronet: str, veil: str) -> Head:
    behind, in_front = hair.tresses(view, colour)
    return Head(behind + face(view, gentle=True) + in_front + coronet, neck() + hair.pearls(), veil)


def jack(view: View, colour: str, cap: str, moustache: bool = False) -> Head:
    behind, in_front = hair.bob(view, colour)
    whiskers = hair.moustache(view, colour) if moustache else ""
    return Head(behind + face(view, gentle=False) + whiskers + in_front + cap)


@dataclass(frozen=True)
class Court:
    head: Head
    emblem: str
    hand_x: float  # a tall emblem is held out by the frame, and a short one below the pip
    cut: Cut
    tilt: float
    outfit: Outfit


def _clasp(sign: str) -> str:
    signs = (at(0, 0, at(0, -6.8, sign, scale=0.09), turn=turn) for turn in range(0, 360, 90))
    return shape(disc(0, 0, 16), GOLD) + shape(disc(0, 0, 13), WHITE, 0.8) + "".join(signs)


def _half(court: Court, *extras: str) -> str:
    head, outfit = court.head, court.outfit
    return at(
        WIDTH / 2,
        0,
        at(0, EYE_LEVEL, head.veil),
        robe(court.cut(outfit), court.tilt),
        at(0, EYE_LEVEL, head.throat),
        collar(outfit),
        at(0, EYE_LEVEL, head.top),
        *extras,
    )


def _waist(court: Court, sign: str) -> str:
    return at(WIDTH / 2, WAIST, belt(court.outfit, court.tilt), _clasp(sign))


def figure(court: Court, sign: str) -> str:
    """The whole picture of a court card. The sign is its suit's, 100 high around the origin."""
    reach = WAIST - HAND_Y - round(court.tilt * (court.hand_x - 13))
    arm = emblems.arm(court.outfit.arm, court.outfit.trim, reach)
    half = _half(
        court,
        at(court.hand_x, HAND_Y, arm, court.emblem, emblems.fingers()),
        at(62, 35, sign, scale=0.27),
    )
    return double_ended(line(FRAME, 1.2, BLUE), half) + _waist(court, sign)


def portrait(court: Court, sign: str) -> str:
    """The figure with empty hands and no frame, for a narrow window."""
    return double_ended(_half(court)) + _waist(court, sign)
