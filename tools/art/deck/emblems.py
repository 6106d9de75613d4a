"""What the courts hold. The origin is in the fist, and each emblem points up."""

from tools.art.deck.cloth import RUNGS, Cloth
from tools.art.deck.curves import around, band, strip
from tools.art.deck.hats import bell
from tools.art.deck.svg import (
    BLACK,
    BLUE,
    GOLD,
    RED,
    SKIN,
    WHITE,
    at,
    disc,
    flat,
    flipped,
    line,
    paired,
    shape,
)

STEEL = "#c9d6e8"


def arm(sleeve: Cloth, cuff: Cloth, reach: float) -> str:
    """A forearm that comes up from the left, out of a belt `reach` below the fist."""
    forearm = strip(
        f"M-19 4C-30 12-40 {reach - 18}-44 {reach + 3}", f"M-7 21C-11 26-13 {reach - 8}-13 {reach}"
    )
    return "".join(
        [
            sleeve.over(forearm),
            shape("M-19 7C-14 2-12-6-6-9L2-6V10Q-4 13-9 19Z", SKIN, 1),
            cuff.over(band("M-22 2C-16 8-11 15-7 23", 7)),
        ]
    )


def fingers() -> str:
    """The part of the fist that closes over the emblem."""
    finger = shape("M-3-2.3H5.5a2.3 2.3 0 0 1 0 4.6H-3a2.3 2.3 0 0 1 0-4.6Z", SKIN, 0.8)
    thumb = "M-11-3C-9-10-4-12 2-11.5C5-11 5-7.4 2-7.2Q-3-7.4-5-3"
    rows = [(-0.8, 8.4), (0.2, 4), (0.6, -0.4), (0.2, -4.8)]
    return "".join(at(x, y, finger, turn=-6) for x, y in rows) + shape(thumb, SKIN, 0.8)


def _staff(top: float, colour: str, twist: str) -> str:
    turns = "".join(f"M-2.4 {y}l4.8-3.5v3l-4.8 3.5z" for y in range(14, int(top) + 3, -8))
    outline = f"M-2.6 20V{top}h5.2V20Q0 23-2.6 20Z"
    return flat(outline, colour) + flat(turns, twist) + line(outline, 1)


def _stem() -> str:
    leaf = shape("M0 0C2-9 9-13 17-13C16-5 9 0 0 0Z", BLUE, 0.9) + line("M2-1.5L13-10", 0.6, WHITE)
    stalk = "M0 17C0 0-1-20 0-44"
    return line(stalk, 3.2) + line(stalk, 1.4, GOLD) + at(0, -15, leaf) + at(0, -20, flipped(leaf))


def sword() -> str:
    return "".join(
        [
            shape("M-5.5-18V-92L0-106L5.5-92V-18Z", WHITE),
            flat("M0-18V-104L5-92V-18Z", STEEL),
            line("M0-18V-96", 0.7),
            _staff(-14, RED, GOLD),
            shape("M-13-22Q-8-18 0-21Q8-18 13-22Q14-13 0-13Q-14-13-13-22Z", GOLD),
            shape(disc(0, -17, 2.4), RED, 0.6),
            shape(disc(0, 18, 4.6), GOLD),
        ]
    )


def axe() -> str:
    return "".join(
        [
            _staff(-84, GOLD, BLACK),
            shape("M-3-58Q-16-58-24-70C-38-60-38-38-24-28Q-16-42-3-42Z", WHITE),
            shape("M-3-58Q-14-58-20-65C-29-56-29-42-20-34Q-14-42-3-42Z", BLUE, 0.7),
            at(-15, -50, flat(around("M0 0Q-4-4 0-7Q4-4 0 0Z", 4), GOLD)),
            shape("M3-55L12-50L3-45Z", STEEL),
            shape("M-4-61h8v22h-8z", RED),
            shape("M0-102L5-88L0-82L-5-88Z", STEEL),
        ]
    )


def sceptre() -> str:
    curl = shape("M1-74C4-86 13-86 11-77Q8-81 5-73Z", GOLD, 0.9)
    return "".join(
        [
            _staff(-66, GOLD, RED),
            paired(curl),
            shape("M0-103C7-94 6-84 2.5-73H-2.5C-6-84-7-94 0-103Z", GOLD),
            line("M0-94V-78", 0.7),
            shape("M-7-74h14v4h-14zM-5-58h10v4h-10zM-5-28h10v4h-10z", BLUE, 0.9),
            shape(disc(0, -64, 6), RED),
            flat(disc(-2, -66, 1.5), WHITE),
        ]
    )


def orb() -> str:
    return "".join(
        [
            _staff(-22, GOLD, BLUE),
            shape("M-9-24H9L3-15H-3Z", GOLD),
            at(
                0,
                -60,
                shape(around("M0 0L-4-9L4-9Z", 4), GOLD, 0.9),
                shape(disc(0, 0, 2.3), RED, 0.6),
            ),
            shape(disc(0, -37, 15), RED),
            shape("M-15-40Q-8-37-3-37V-52H3V-37Q8-37 15-40L14.6-34Q0-28-14.6-34Z", GOLD, 0.9),
            flat("".join(disc(x, -34 - x * x / 60, 1.3) for x in range(-10, 11, 5)), BLUE),
            line("M-11-42Q-10-46-7-48", 1.3, WHITE),
        ]
    )


def rose() -> str:
    return _stem() + at(
        0,
        -50,
        shape(around("M-4-10L0-20L4-10Z", 5), BLUE, 0.8),
        at(
            0,
            0,
            shape(around("M0 0L-8-10C-13-18-3-20 0-17C3-20 13-18 8-10Z", 5), RED, 0.9),
            turn=36,
        ),
        shape(around("M0 0L-4.4-6C-7-11-2-12 0-10C2-12 7-11 4.4-6Z", 5), WHITE, 0.7),
        shape(disc(0, 0, 4), GOLD, 0.8),
    )


def tulip() -> str:
    petal = shape("M0-34C14-34 13-52 18-62C6-60 0-50 0-34Z", RED) + line(
        "M5-39Q10-46 12-55", 0.8, GOLD
    )
    return "".join(
        [
            _stem(),
            shape("M0-34C-13-44-9-60 0-69C9-60 13-44 0-34Z", GOLD),
            line("M0-40V-62M-3-46Q-5-53-3-58M3-46Q5-53 3-58", 0.6, RED),
            paired(petal),
        ]
    )


def fan() -> str:
    feather = "".join(
        [
            shape("M0 0C-4-14-9-28-6-36Q0-46 6-36C9-28 4-14 0 0Z", WHITE, 0.9),
            line("M0-4V-26", 0.6),
            shape("M0-24C-6-29-4-37 0-38C4-37 6-29 0-24Z", BLUE, 0.5),
            flat(disc(0, -32, 1.8), GOLD),
        ]
    )
    feathers = "".join(at(0, -24, feather, turn=turn) for turn in (-32, 32, -16, 16, 0))
    return (
        _staff(-22, GOLD, RED)
        + feathers
        + shape(disc(0, -25, 6), GOLD)
        + flat(disc(0, -25, 3), RED)
    )


def mirror() -> str:
    return _staff(-32, GOLD, BLACK) + at(
        0,
        -47,
        shape(around("M-4-14Q0-25 4-14Z", 12), RED, 0.8),
        shape(disc(0, 0, 15.5), GOLD),
        shape(disc(0, 0, 11.5), STEEL, 0.8),
        line("M-7 2L2-7M-4 6L6-4", 1.6, WHITE),
    )


def halberd() -> str:
    return "".join(
        [
            _staff(-76, RED, WHITE),
            shape("M0-106Q7-88 3-76H-3Q-7-88 0-106Z", WHITE),
            line("M0-98V-78", 0.7),
            shape("M-3-60Q-18-56-32-68Q-24-50-30-32Q-18-46-3-44Z", STEEL),
            line("M-26-60Q-22-50-25-41", 0.7),
            flat(disc(-13, -51.5, 2.6), BLUE),
            shape("M3-58Q10-56 12-46Q8-50 3-48Z", STEEL),
            shape("M-4-63h8v22h-8zM-5.5-78h11v4h-11z", GOLD, 1),
        ]
    )


def lance() -> str:
    pennon = "M-2-66C-14-70-24-58-40-62L-29-50L-40-38C-24-34-14-46-2-42Z"
    return "".join(
        [
            flat(pennon, BLUE),
            flat("M-2-58C-14-62-22-51-33-54L-29-50L-33-46C-22-43-14-54-2-50Z", WHITE),
            line(pennon, 1.1),
            _staff(-78, GOLD, BLACK),
            shape("M0-106L7-86L2.5-78H-2.5L-7-86Z", STEEL),
            line("M0-104V-78", 0.7),
            shape(disc(0, -76, 3.8), RED),
        ]
    )


def arrow() -> str:
    flight = Cloth(RUNGS, RED).over(strip("M2-52C2-44 2-36 2-24", "M9-44C9-36 9-28 9-17"))
    return "".join(
        [
            paired(flight),
            shape("M-1.8 20V-86h3.6V20Z", GOLD, 1),
            shape("M0-106Q4-92 10-80L0-86L-10-80Q-4-92 0-106Z", STEEL),
            line("M0-103V-86", 0.7),
        ]
    )


def key() -> str:
    return "".join(
        [
            shape("M2-64h17v6h-6v4h6v5h-6v4h6v6H2Z", GOLD),
            flat("M6-55h3.5v7H6Z", BLACK),
            shape("M-3 14V-66Q0-72 3-66V14Z", GOLD),
            shape("M-5.5-35h11v4h-11zM-5.5-20h11v4h-11z", RED, 0.9),
            at(
                0,
                22,
                shape(around("M-4-3C-12-15 12-15 4-3Z", 4), GOLD),
                shape(disc(0, 0, 5), BLUE, 0.9),
            ),
        ]
    )


def bauble() -> str:
    """A fool's sceptre, hung with ribbons."""
    ribbon = "M2-50C16-48 8-32 18-24L12-22C3-30 10-42 2-44Z"
    return "".join(
        [
            shape(ribbon, RED, 0.9),
            flipped(shape(ribbon, BLUE, 0.9)),
            _staff(-48, WHITE, RED),
            shape(disc(0, -54, 7.5), SKIN, 0.9),
            line("M-3-51.5Q0-48.5 3-51.5M-4-55h2M2-55h2", 0.8),
            paired(shape("M0-58C0-70 12-72 15-60Q10-63 7.5-57Z", RED, 0.9), bell(15, -57, 0.6)),
        ]
    )
