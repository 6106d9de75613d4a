"""The aces, the back and the icon."""

from tools.deck import cloth
from tools.deck.cloth import Cloth, Pattern
from tools.deck.curves import around, band, strip
from tools.deck.indices import GLYPHS
from tools.deck.pips import OUTLINE, pip
from tools.deck.svg import (
    BLACK,
    GOLD,
    IVORY,
    RED,
    WINE,
    at,
    box,
    disc,
    double_ended,
    flat,
    line,
    paired,
    shape,
)

OLD_GOLD = "#d9a441"
ROSE = "#b8434a"
FELT = "#1c6b40"

_LEAF = "M0 0C-5-5-4-12 0-17C4-12 5-5 0 0Z"
_TRELLIS = Pattern(
    24,
    29,
    "M5 0Q6.5 3.5 10 5Q6.5 6.5 5 10Q3.5 6.5 0 5Q3.5 3.5 5 0ZM5 1.6Q3.8 3.8 1.6 5Q3.8 6.2 5 8.4"
    "Q6.2 6.2 8.4 5Q6.2 3.8 5 1.6Z",
    "M5 3.8L6.2 5L5 6.2L3.8 5Z",
)


def _wreath() -> str:
    """Two laurel branches that rise from under the origin."""
    leaves = "".join(
        at(0, 0, at(0, 90, *(at(0, 0, flat(_LEAF, OLD_GOLD), turn=t) for t in (58, 116))), turn=-a)
        for a in range(14, 120, 9)
    )
    return paired(line("M0 90A90 90 0 0 0 78-45", 1.2, OLD_GOLD), leaves) + shape(
        "M0 83L5.5 90L0 97L-5.5 90Z", RED, 1.2, OLD_GOLD
    )


def _spade_inlay() -> str:
    """The scrollwork inside the ace of spades, to the scale of a pip."""
    scroll = "M0 14C2-2 12-6 21-4C33-1 35 17 25 21C17 24 12 15 17 10C21 7 25 11 22.5 14"
    shoot = "M0 4C1-8 4-14 10-15C15-15 15-9 11.5-9"
    leaves = [(8, 1, 120, 0.5), (14, -4, 150, 0.42), (27, 0, 190, 0.36)]
    return paired(
        line(scroll + shoot, 1.1, IVORY),
        flat(disc(21.6, 14, 1.7) + disc(11.3, -10, 1.3), GOLD),
        *(at(x, y, flat(_LEAF, IVORY), turn=turn, scale=size) for x, y, turn, size in leaves),
        at(0, -17, flat(_LEAF, IVORY), turn=38, scale=0.48),
    ) + (
        line("M0 16V-18", 1.1, IVORY)
        + at(0, -18, flat(_LEAF, GOLD), scale=0.85)
        + flat("M0 9L3.4 14L0 19L-3.4 14Z", RED)
    )


def ace(suit: str) -> str:
    """The middle of an ace. By custom the spade's is the deck's showpiece."""
    if suit != "S":
        ring = line(disc(0, 0, 76), 1.2, OLD_GOLD) + flat(
            around("M0-85L2-82L0-79L-2-82Z", 48), OLD_GOLD
        )
        return at(125, 175, ring, pip(suit, 0, {"C": -5, "D": 0, "H": 6}[suit], 104))
    inline = "M0-42C13-23 40-10 40 11C40 22 33 28 24 28C14 28 7 22 4 12"
    spade = flat(OUTLINE["S"], BLACK) + paired(line(inline, 0.7, GOLD)) + _spade_inlay()
    crown = shape("M-15 0L-20-19L-9-10L0-24L9-10L20-19L15 0ZM-15 3H15V7H-15Z", GOLD) + shape(
        disc(-20, -21, 2.6) + disc(0, -26, 2.6) + disc(20, -21, 2.6), RED, 0.8
    )
    return at(125, 182, _wreath(), at(0, -8, spade, scale=1.56), at(0, -98, crown))


def _medallion() -> str:
    """A rosette that reads the same either way up."""
    return "".join(
        [
            shape(around("M-7-52Q-6-62 0-68Q6-62 7-52Z", 24), IVORY, 1.2, WINE),
            shape(disc(0, 0, 55), WINE, 2.4, OLD_GOLD),
            flat(around("M0-51L1.6-49L0-47L-1.6-49Z", 48), IVORY),
            line(around("M0-20C16-28 12-40 0-45C-12-40-16-28 0-20Z", 24), 0.6, OLD_GOLD),
            shape(disc(0, 0, 25), WINE, 1.6, IVORY),
            at(0, 0, flat(around("M0-4Q-5-11 0-18Q5-11 0-4Z", 4), OLD_GOLD), turn=45),
            flat(around("M0-3Q-8-13 0-22Q8-13 0-3Z", 4), IVORY),
            flat(disc(0, 0, 2.4), OLD_GOLD),
        ]
    )


def back() -> str:
    """What is printed on the back, inside the ivory border."""
    field = strip("M30 31C30 127 30 223 30 319", "M220 31C220 127 220 223 220 319")
    border = Cloth(cloth.GEMS, WINE, IVORY, OLD_GOLD)
    corner = shape(disc(0, 0, 8), WINE, 1.2, OLD_GOLD) + flat(
        around("M0 0Q-4-4 0-7Q4-4 0 0Z", 4), IVORY
    )
    palmette = shape("M-27 0A27 27 0 0 0 27 0Z", WINE, 1.4, OLD_GOLD) + "".join(
        at(0, 3, at(0, -3, flat(_LEAF, IVORY)), turn=turn) for turn in range(108, 253, 36)
    )
    return "".join(
        [
            flat(box(11, 11, 228, 328, 9), WINE),
            Cloth(_TRELLIS, WINE, ROSE, OLD_GOLD).over(field, OLD_GOLD),
            double_ended(
                border.over(band("M30 24C93 24 157 24 220 24", 10), WINE),
                border.over(band("M23 31C23 127 23 223 23 319", 10), WINE),
                at(125, 31, palmette),
            ),
            line(field.d + box(15.5, 16, 219, 318, 6), 1.2, OLD_GOLD),
            double_ended(at(25, 25.5, corner), at(225, 25.5, corner)),
            at(125, 175, _medallion()),
        ]
    )


def icon() -> str:
    """The two red bowers on a tile of felt."""

    def bower(sign: str, x: float, y: float, turn: float) -> str:
        return at(
            x,
            y,
            shape(box(-58, -82, 116, 164, 13), IVORY, 3, "#0e3d24"),
            at(-30, -69, flat(GLYPHS["J"], RED), scale=1.1),
            sign,
            turn=turn,
        )

    tile = flat(box(6, 6, 244, 244, 52), FELT) + line(box(14, 14, 228, 228, 45), 4, GOLD)
    return (
        tile + bower(pip("D", -31, 24, 50), 96, 128, -13) + bower(pip("H", 4, 30, 76), 160, 132, 8)
    )
