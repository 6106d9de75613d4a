"""The backs of the cards. Each keeps an ivory border, which parts it from any felt."""

from itertools import product

from tools.art.deck import cloth
from tools.art.deck.cloth import Cloth, Pattern
from tools.art.deck.curves import around, band, polar, strip, warped, xy
from tools.art.deck.ornaments import LEAF
from tools.art.deck.svg import (
    GOLD,
    IVORY,
    OLD_GOLD,
    WINE,
    at,
    box,
    disc,
    double_ended,
    flat,
    line,
    shape,
    stock,
)

ROSE = "#b8434a"
NAVY, CORNFLOWER = "#14295c", "#5f8fd6"
RUST, FLAME, AMBER = "#7a2a10", "#d2601a", "#f0a030"
DEEP_SEA, SEA, FOAM = "#0a4552", "#17808c", "#8fd3cc"

# The patterned field, inside the frame.
LEFT, TOP, RIGHT, FOOT = 21, 19, 229, 331

_TRELLIS = Pattern(
    24,
    29,
    "M5 0Q6.5 3.5 10 5Q6.5 6.5 5 10Q3.5 6.5 0 5Q3.5 3.5 5 0ZM5 1.6Q3.8 3.8 1.6 5Q3.8 6.2 5 8.4"
    "Q6.2 6.2 8.4 5Q6.2 3.8 5 1.6Z",
    "M5 3.8L6.2 5L5 6.2L3.8 5Z",
)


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


def classic() -> str:
    """A rosette on a wine-red trellis."""
    field = strip("M30 31C30 127 30 223 30 319", "M220 31C220 127 220 223 220 319")
    border = Cloth(cloth.GEMS, WINE, IVORY, OLD_GOLD)
    corner = shape(disc(0, 0, 8), WINE, 1.2, OLD_GOLD) + flat(
        around("M0 0Q-4-4 0-7Q4-4 0 0Z", 4), IVORY
    )
    palmette = shape("M-27 0A27 27 0 0 0 27 0Z", WINE, 1.4, OLD_GOLD) + "".join(
        at(0, 3, at(0, -3, flat(LEAF, IVORY)), turn=turn) for turn in range(108, 253, 36)
    )
    return "".join(
        [
            stock(),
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


def _framed(colour: str, ground: str, *pattern: str) -> str:
    """A pattern may run past the field, but not into the card's round corners."""
    return "".join(
        [
            flat(box(11, 11, 228, 328, 9), ground),
            *pattern,
            stock(window=box(12, 12, 226, 326, 8)),
            line(box(16.5, 16.5, 217, 317, 4), 11, colour),
            line(box(17.5, 17.5, 215, 315, 4), 1.6, GOLD),
        ]
    )


def lattice() -> str:
    """Ribbons woven over and under, with a flower in each gap."""
    ribbon, thread = "M-24-18L-18-24L24 18L18 24Z", "M-19-19L19 19"
    petal = "M0-1Q-5-6 0-11Q5-6 0-1Z"
    ribbons = threads = flowers = ""
    for column, row in product(range(9), range(13)):
        centre = complex(LEFT + 26 * column, TOP + 26 * row)

        def placed(d: str, turn: complex, centre: complex = centre) -> str:
            return warped(d, lambda point: centre + point * turn)

        if (column + row) % 2:
            slant = 1j if column % 2 else 1
            ribbons += placed(ribbon, slant)
            threads += placed(thread, slant)
        elif 0 < column < 8 and 0 < row < 12:
            flowers += "".join(placed(petal, 1j**quarter) for quarter in range(4))
    return _framed(
        NAVY, NAVY, flat(ribbons, CORNFLOWER), line(threads, 1.6, IVORY), flat(flowers, GOLD)
    )


def _rays(spread: float) -> str:
    """Wedges from the middle of the card to just under the frame, `spread` degrees wide."""

    def end(degrees: float) -> str:
        heading = polar(1, degrees)
        return xy(heading / max(abs(heading.real) / 112, abs(heading.imag) / 162))

    middles = range(0, 360, 15)
    return "".join(f"M0 0L{end(m - spread / 2)}L{end(m)}L{end(m + spread / 2)}Z" for m in middles)


def sunburst() -> str:
    """A sun whose rays fill the card."""
    sun = at(
        125,
        175,
        flat(_rays(7.5), AMBER),
        shape(disc(0, 0, 74), RUST, 2.4, IVORY),
        at(0, 0, flat(around("M-7-36L0-60L7-36Z", 12), AMBER), turn=15),
        flat(around("M-8-36L0-69L8-36Z", 12), IVORY),
        shape(disc(0, 0, 37), GOLD, 3, RUST),
        line(disc(0, 0, 29), 1.4, RUST),
        flat(around("M0-8Q-6-16 0-25Q6-16 0-8Z", 12) + disc(0, 0, 5), RUST),
    )
    return _framed(RUST, FLAME, sun)


def waves() -> str:
    """Rows of round waves, each lapping the one behind."""
    reach = (RIGHT - LEFT) / 6

    def crests(row: int, r: float) -> str:
        """A row of fans. Those at the sides are cut in half."""
        y = TOP + 24 * row + 8
        middles = [LEFT + reach * step for step in range(row % 2, 7, 2)]
        return "".join(
            f"M{xy(complex(x, y) + polar(r, 0 if x < LEFT + 1 else -90))}A{r} {r} 0 0 1 "
            + xy(complex(x, y) + polar(r, 0 if x > RIGHT - 1 else 90))
            + f"L{xy(complex(x, y + 20))}Z"
            for x in middles
        )

    rows = (
        shape(crests(row, 33.5), SEA, 3, IVORY) + shape(crests(row, 19.5), DEEP_SEA, 3, FOAM)
        for row in range(15)
    )
    return _framed(DEEP_SEA, SEA, *rows)
