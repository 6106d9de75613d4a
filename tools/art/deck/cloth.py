"""Patterned cloth. The loader cannot tile or clip, so each tile is bent to fit its strip."""

from dataclasses import dataclass

from tools.art.deck.curves import Strip, Warp, warped
from tools.art.deck.svg import BLACK, GOLD, WHITE, flat, line


@dataclass(frozen=True)
class Pattern:
    """A tile 10 by 10: a main figure, an accent and pen work, and its size on the card."""

    width: float
    length: float
    figure: str = ""
    accent: str = ""
    pen: str = ""


def _dot(x: float, y: float, r: float) -> str:
    k = r * 4 / 3
    return f"M{x - r} {y}C{x - r} {y - k} {x + r} {y - k} {x + r} {y}" + (
        f"C{x + r} {y + k} {x - r} {y + k} {x - r} {y}Z"
    )


BEADS = Pattern(9, 7, _dot(5, 5, 2.7))
RUNGS = Pattern(30, 3.6, pen="M0 5L10 5")
PLAIN = Pattern(100, 100)
FOLDS = Pattern(6.5, 12, "M4.2 0L5.8 0L5.8 10.2L4.2 10.2Z")
SPOTS = Pattern(12, 13, "M2.5 1L3.7 2.5L2.5 4L1.3 2.5ZM7.5 6L8.7 7.5L7.5 9L6.3 7.5Z")
PLEATS = Pattern(30, 6, pen="M0 0L10 0", accent="M0 3L5 5L0 7Z")
TEETH = Pattern(12, 8, "M0 0L9 5L0 10Z")
CHECKS = Pattern(10, 10, "M0 0L5 0L5 10L10 10L10 5L0 5Z")
GEMS = Pattern(12, 14, "M5 0L9 3.5L5 7L1 3.5Z", _dot(5, 8.5, 1.3))
CHEVRONS = Pattern(
    34, 12, "M0 0L5 5L10 0L10 3.5L5 8.5L0 3.5Z", "M0 5L5 10L10 5L10 6.2L5 11.2L0 6.2Z"
)
HARLEQUIN = Pattern(14, 19, "M5 0L10 5L5 10L0 5Z", "M5 3.2L6.8 5L5 6.8L3.2 5Z")
LATTICE = Pattern(
    16,
    19,
    "M5 0L10 5L5 10L0 5ZM5 1.3L1.3 5L5 8.7L8.7 5Z",
    _dot(5, 5, 1.4),
)
ERMINE = Pattern(
    17,
    18,
    "M5 3.5Q5.6 6.5 7.4 8.5L5.7 8L5 9.5L4.3 8L2.6 8.5Q4.4 6.5 5 3.5Z"
    "M5 .8L5.8 1.6L5 2.4L4.2 1.6ZM3.4 2.2L4.2 3L3.4 3.8L2.6 3ZM6.6 2.2L7.4 3L6.6 3.8L5.8 3Z",
)
FLOWERS = Pattern(
    19,
    19,
    "M5 5Q1.5 2 5 .5Q8.5 2 5 5Q8 1.5 9.5 5Q8 8.5 5 5Q8.5 8 5 9.5Q1.5 8 5 5Q2 8.5 .5 5Q2 1.5 5 5Z",
    _dot(5, 5, 1.2),
)
SCALES = Pattern(17, 13, "M0 1C0 12 10 12 10 1L8.6 1C8.6 9.5 1.4 9.5 1.4 1Z", _dot(5, 3.4, 1.5))
LAUREL = Pattern(
    18,
    10,
    "M5 9Q.8 8 1 1Q5 3 5 9Q5 3 9 1Q9.2 8 5 9Z",
    "M5 0L5.8 2L5 4L4.2 2Z",
)
SLASHES = Pattern(11, 26, "M5 .4Q11 5 5 9.6Q-1 5 5 .4Z", "M5 2.2Q7.2 5 5 7.8Q2.8 5 5 2.2Z")
STRIPES = Pattern(
    13,
    8,
    "M2.5 0L7.5 0L7.5 10.3L2.5 10.3Z",
    "M5 2L6.5 5L5 8L3.5 5Z",
    "M2.5 0L2.5 10M7.5 0L7.5 10",
)
SCROLLS = Pattern(
    20,
    26,
    "M5 0C11 1 11 5 5 5.4C1 6 1 9 5 10L5 10.6C-1 10-1 5 5 4.6C9 4 9 1.4 5 .6Z"
    "M6 4.5C1 5 .5 1.6 3.5 1.4C6 1.4 6.5 3.2 4.5 3.2C5 2 2.8 2 3 3Q3.4 4.2 6 4.5Z"
    "M4 5.5C9 5 9.5 8.4 6.5 8.6C4 8.6 3.5 6.8 5.5 6.8C5 8 7.2 8 7 7Q6.6 5.8 4 5.5Z",
    "M1.2 0L2 .6L1.2 1.2L.4 .6ZM8.8 8.8L9.6 9.4L8.8 10L8 9.4Z",
)


@dataclass(frozen=True)
class Cloth:
    """A pattern and its colours."""

    pattern: Pattern
    ground: str
    figure: str = GOLD
    accent: str = WHITE

    def over(self, strip: Strip, edge: str = BLACK) -> str:
        """The strip, cut from this cloth."""
        columns = max(1, round(strip.width / self.pattern.width))
        rows = max(1, round(strip.length / self.pattern.length))

        def cell(column: int, row: int) -> Warp:
            return lambda p: strip.at((column + p.real / 10) / columns, (row + p.imag / 10) / rows)

        def tiled(tile: str) -> str:
            return "".join(warped(tile, cell(c, r)) for c in range(columns) for r in range(rows))

        parts = [flat(strip.d, self.ground)]
        if self.pattern.figure:
            parts.append(flat(tiled(self.pattern.figure), self.figure))
        if self.pattern.accent:
            parts.append(flat(tiled(self.pattern.accent), self.accent))
        if self.pattern.pen:
            parts.append(line(tiled(self.pattern.pen), 0.6, BLACK))
        return "".join(parts) + line(strip.d, 1.1, edge)
