"""The aces and the icon."""

from tools.art.deck.curves import around
from tools.art.deck.indices import GLYPHS
from tools.art.deck.pips import OUTLINE, pip
from tools.art.deck.svg import GOLD, IVORY, OLD_GOLD, RED, at, box, disc, flat, line, paired, shape

FELT = "#1c6b40"

LEAF = "M0 0C-5-5-4-12 0-17C4-12 5-5 0 0Z"


def _wreath() -> str:
    """Two laurel branches that rise from under the origin."""
    leaves = "".join(
        at(0, 0, at(0, 90, *(at(0, 0, flat(LEAF, OLD_GOLD), turn=t) for t in (58, 116))), turn=-a)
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
        *(at(x, y, flat(LEAF, IVORY), turn=turn, scale=size) for x, y, turn, size in leaves),
        at(0, -17, flat(LEAF, IVORY), turn=38, scale=0.48),
    ) + (
        line("M0 16V-18", 1.1, IVORY)
        + at(0, -18, flat(LEAF, GOLD), scale=0.85)
        + flat("M0 9L3.4 14L0 19L-3.4 14Z", RED)
    )


def ace(suit: str, ink: str) -> str:
    """The middle of an ace. By custom the spade's is the deck's showpiece."""
    if suit != "S":
        ring = line(disc(0, 0, 76), 1.2, OLD_GOLD) + flat(
            around("M0-85L2-82L0-79L-2-82Z", 48), OLD_GOLD
        )
        return at(125, 175, ring, pip(suit, 0, {"C": -5, "D": 0, "H": 6}[suit], 104, ink))
    inline = "M0-42C13-23 40-10 40 11C40 22 33 28 24 28C14 28 7 22 4 12"
    spade = flat(OUTLINE["S"], ink) + paired(line(inline, 0.7, GOLD)) + _spade_inlay()
    crown = shape("M-15 0L-20-19L-9-10L0-24L9-10L20-19L15 0ZM-15 3H15V7H-15Z", GOLD) + shape(
        disc(-20, -21, 2.6) + disc(0, -26, 2.6) + disc(20, -21, 2.6), RED, 0.8
    )
    return at(125, 182, _wreath(), at(0, -8, spade, scale=1.56), at(0, -98, crown))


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
        tile
        + bower(pip("D", -31, 24, 50, RED), 96, 128, -13)
        + bower(pip("H", 4, 30, 76, RED), 160, 132, 8)
    )
