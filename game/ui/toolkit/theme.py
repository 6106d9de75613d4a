"""Colours, type and spacing. Lengths are design units: pixels in the smallest window."""

from typing import NamedTuple

from game.ui.toolkit import appearance

Colour = tuple[int, int, int] | tuple[int, int, int, int]

SMALLEST = (1024, 640)
MARGIN = 14
GAP = 10
RADIUS = 14
BUTTON_HEIGHT = 46
SMALLEST_TARGET = 44  # to click, each way

# Each felt's centre and edge.
FELTS: dict[str, tuple[Colour, Colour]] = {
    "green": ((20, 100, 61), (8, 50, 32)),
    "blue": ((30, 88, 134), (10, 36, 66)),
    "red": ((126, 38, 46), (58, 14, 22)),
    "grey": ((78, 85, 93), (34, 39, 45)),
}
# Leather, walnut and brass, which suit every felt.
PANEL = (31, 23, 19, 255)
SHEET = (40, 30, 25)
LINE = (255, 236, 200, 42)
STRIPE = (255, 236, 200, 13)
BUTTON = (86, 58, 39)
BUTTON_HOVER = (112, 76, 48)
WELL = (24, 18, 15)
BRASS = (200, 160, 88)
TRIM = (140, 108, 62)  # the edge of a panel or a button
PAPER = (244, 235, 210)
BINDING = (122, 30, 34)  # of the score pad

IVORY = (251, 246, 232)
MUTED = (230, 220, 200)
FADED = (176, 162, 142)
INK = (28, 31, 36)
INK_SOFT = (78, 68, 44)
GOLD = (250, 204, 90)
GOLD_HOVER = (255, 222, 132)
RED = (190, 30, 40)
DIMMED = (160, 172, 164)
TWO_COLOURS: dict[str, Colour] = {"C": INK, "D": RED, "H": RED, "S": INK}
# Two warm and two cool, since the bowers go by colour. Each pair has a light and a dark ink,
# which colour-blind players can tell apart too.
FOUR_COLOURS: dict[str, Colour] = {
    "C": (14, 98, 200),
    "D": (188, 80, 0),
    "H": (176, 0, 40),
    "S": (23, 23, 31),
}
GRADE_COLOURS: dict[str, Colour] = {
    "best": (150, 216, 164),
    "good": (150, 216, 164),
    "unsure": (176, 204, 232),
    "slip": (248, 218, 128),
    "mistake": (250, 172, 116),
    "blunder": (248, 136, 126),
}
SIDES = ((148, 210, 250), (250, 176, 132), (210, 186, 252))
SIDE_INKS = ((22, 84, 148), (160, 62, 14), (98, 56, 166))  # the same sides, on paper


# At "double", scenes lay themselves out as at "normal". `toolkit/reflow` then enlarges that.
GROWTH = {"normal": 0.0, "large": 0.5, "largest": 1.0, "double": 0.0}
SIZE_NAMES = {"normal": "Normal", "large": "Large", "largest": "Larger", "double": "Double"}
ZOOM = 2
FIGURE_WIDTH = 466  # of a chart that is to fit the smallest window at twice its size


def scale_for(size: tuple[int, int]) -> float:
    """The pixels in a design unit, in a window of this size."""
    return min(size[0] / SMALLEST[0], size[1] / SMALLEST[1])


def grown(normal: float, largest: float) -> float:
    """A length that follows the text size setting. Ask each time: the setting may change."""
    return normal + (largest - normal) * GROWTH[appearance.current.text_size]


class Type(NamedTuple):
    font: str
    normal: float
    largest: float

    @property
    def size(self) -> float:
        return grown(self.normal, self.largest)

    @property
    def is_title(self) -> bool:
        return self.font == SERIF or self == HEADING

    @property
    def line(self) -> float:
        """From one line of a paragraph to the next."""
        return self.size * LINE_SPACING


def doubled(style: Type) -> Type:
    return Type(style.font, ZOOM * style.normal, ZOOM * style.normal)


REGULAR, SEMIBOLD, BOLD = "SourceSansPro-Regular", "SourceSansPro-Semibold", "SourceSansPro-Bold"
SERIF = "SourceSerifPro-Bold"

# The smallest type grows most.
LOGO = Type(SERIF, 68, 68)
TITLE = Type(SERIF, 32, 35)
HEADING = Type(BOLD, 23, 27)
SUBHEADING = Type(BOLD, 20, 24)
NUMBER = Type(BOLD, 30, 33)
LABEL = Type(SEMIBOLD, 18, 22)
BODY = Type(REGULAR, 17, 22)
SMALL = Type(REGULAR, 15, 20)
CAPTION = Type(SEMIBOLD, 14, 18)
LINE_SPACING = 1.28
