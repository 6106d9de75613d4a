"""Crowns, coronets and caps, in the same space as the faces."""

from tools.art.deck.cloth import BEADS, CHECKS, GEMS, RUNGS, TEETH, Cloth
from tools.art.deck.curves import band, strip
from tools.art.deck.svg import (
    BLACK,
    BLUE,
    GOLD,
    RED,
    WHITE,
    at,
    disc,
    flat,
    flipped,
    line,
    paired,
    shape,
)

_BROW = "M-26-18C-12-23 14-23 29-18"

_LILY = (
    "M0-17C5-12 4-8 2-5C6-10 11-5 7-1Q5-4 2.5-1L4 4H-4L-2.5-1Q-5-4-7-1"
    "C-11-5-6-10-2-5C-4-8-5-12 0-17Z"
)
_CROSS = "M-4-15H4L1.6-9L7.5-11.5V-3.5L1.6-6L4 3H-4L-1.6-6L-7.5-3.5V-11.5L-1.6-9Z"
_LEAF = "M0-17Q5-13 3.4-9Q8-11 8.5-6Q7-2 3-2L4 4H-4L-3-2Q-7-2-8.5-6Q-8-11-3.4-9Q-5-13 0-17Z"
_SPIKE = "M-6 4Q-2-3-1-10A3.2 3.2 0 1 1 1-10Q2-3 6 4Z"
FINIALS = {"lily": _LILY, "cross": _CROSS, "leaf": _LEAF, "spike": _SPIKE}


def crown(finial: str, velvet: str, jewel: str) -> str:
    """A king's crown: tall and flaring, over a velvet cap."""
    points = [(-32, -34, -22), (-16, -37, -10), (1.5, -38, 0), (19, -37, 10), (35, -34, 22)]
    wall = (
        "M-26-20Q-28-28-35.5-33L-29-36Q-22-27-19.5-37H-12.5Q-7-27-2-38H5Q10-27 15.5-37H22.5"
        "Q25-27 32-36L38.5-33Q31-28 29-20Z"
    )
    tops = shape(FINIALS[finial], GOLD, 1)
    return "".join(
        [
            shape("M-27-24C-36-40-20-49 1.5-49C23-49 39-40 30-24Z", velvet),
            shape(wall, GOLD),
            *(at(x, y, tops, turn=turn, scale=0.9) for x, y, turn in points),
            shape("".join(disc(x * 0.9, y + 7, 2) for x, y, _ in points), jewel, 0.5),
            Cloth(GEMS, jewel, WHITE, GOLD).over(band(_BROW, 8)),
        ]
    )


def coronet(finial: str, jewel: str) -> str:
    """A queen's coronet: light and open, with pearls between its points."""
    top = shape(FINIALS[finial], GOLD, 1.1)
    pearl = line("M0 0V-8", 1.2) + shape(disc(0, -9, 2.6), WHITE, 0.8)
    return "".join(
        [
            shape("M-21-28C-18-46 18-46 21-28Z", jewel),
            paired(at(10.5, -34, pearl, turn=12), at(20, -32, top, turn=26, scale=0.9)),
            at(0, -35, top),
            Cloth(BEADS, GOLD, jewel).over(band("M-24-25C-12-33 12-33 24-25", 7.5)),
        ]
    )


def _plume(colour: str) -> str:
    """A feather that sweeps back to the right from the origin."""
    vane = strip("M0 0C-4-22 18-30 29-16C35-8 35 4 30 14", "M2 0C6-10 15-13 21-8C26-3 29 5 30 14")
    return Cloth(RUNGS, colour).over(vane) + line(vane.thread(0.5).d, 0.9)


def _brooch(x: float, y: float, jewel: str) -> str:
    return shape(disc(x, y, 5), GOLD, 0.9) + shape(disc(x, y, 2.4), jewel, 0.6)


def beret(colour: str, plume: str) -> str:
    """A soft cap with a feather."""
    return "".join(
        [
            at(10, -26, _plume(plume), scale=0.95),
            shape("M-25-20C-44-24-42-42-16-44C6-46 22-40 32-32Q36-24 28-19Z", colour),
            line(
                "M-24-23Q-32-30-27-39M-14-25Q-19-33-13-41M-3-25Q-5-33 0-41M9-25Q9-32 12-38", 1, GOLD
            ),
            Cloth(BEADS, BLACK, WHITE).over(band(_BROW, 8)),
            _brooch(19, -24, BLUE),
        ]
    )


def toque(colour: str) -> str:
    """A flat-topped cap that flares from its band."""
    return "".join(
        [
            shape("M-25-20Q-27-32-37-41C-14-48 17-48 40-41Q30-32 28-20Z", colour),
            line("M-31-38.5C-12-44 15-44 34-38.5", 1.1, GOLD),
            line("M-16-26L-20-38M-4-27L-5-40M7-27L8-40M19-26L23-38", 0.7),
            Cloth(CHECKS, WHITE, BLACK).over(band(_BROW, 8)),
        ]
    )


def hunting_cap(colour: str, brim: str) -> str:
    """A peaked cap with its brim turned up."""
    return "".join(
        [
            shape("M-24-22C-18-42 2-52 16-49C24-42 29-30 29-18Z", colour),
            at(8, -27, _plume(WHITE), scale=0.95),
            shape("M-38-14C-18-24 6-30 30-34Q35-24 30-14C10-19-14-19-38-14Z", brim),
            line("M-22-19C-6-23 12-27 28-30", 0.9, GOLD),
            flat("".join(disc(x, -20.5 - (x + 6) / 13, 1.5) for x in range(-2, 30, 7)), WHITE),
        ]
    )


def chaperon(colour: str) -> str:
    """A padded roll, with a fall of cloth over one side."""
    return "".join(
        [
            shape(
                "M22-26C22-48-6-52-22-45C-36-39-44-24-43-4L-38-9L-35-1L-31-9L-27-5L-24-24Z", colour
            ),
            line("M12-32C6-46-30-46-38-14M0-32C-8-40-26-38-32-15", 0.9, GOLD),
            shape("M-27-15C-34-18-32-28-25-30Q1-37 27-30C34-28 36-18 29-15Q1-22-27-15Z", BLUE),
            line(
                "".join(f"M{x} {x * x / 200 - 19.6:.1f}q6-3 6-12" for x in range(-25, 25, 8)),
                1.6,
                WHITE,
            ),
            _brooch(1, -26, RED),
        ]
    )


def fools_cap() -> str:
    """Three drooping points, each with a bell."""

    def horn(colour: str) -> str:
        return shape("M0-20C2-44 32-52 42-22C34-30 27-28 26-17Z", colour) + bell(42, -18)

    return "".join(
        [
            shape("M-13-24C-13-42-4-52 12-50C6-46 10-36 13-24Z", GOLD),
            bell(15, -49),
            horn(RED),
            flipped(horn(BLUE)),
            at(-1.5, 0, Cloth(TEETH, WHITE, BLACK).over(band(_BROW, 8))),
        ]
    )


def bell(x: float, y: float, size: float = 1) -> str:
    return at(x, y, shape(disc(0, 0, 4.4), GOLD, 0.9), line("M-4-.6H4M0 1.6V4", 0.7), scale=size)
