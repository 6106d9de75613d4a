"""Colours, type and spacing. Lengths are design units: pixels in the smallest window."""

from typing import NamedTuple

Colour = tuple[int, int, int] | tuple[int, int, int, int]

SMALLEST = (1024, 640)
MARGIN = 14
GAP = 10
RADIUS = 14
BUTTON_HEIGHT = 46

FELT_CENTRE = (34, 118, 73)
FELT_EDGE = (10, 54, 35)
PANEL = (6, 30, 20, 222)
SHEET = (13, 43, 31)
SCRIM = (2, 14, 9, 165)
LINE = (255, 255, 255, 38)
STRIPE = (255, 255, 255, 12)
BUTTON = (30, 78, 56)
BUTTON_HOVER = (42, 102, 74)
WELL = (6, 26, 18)

IVORY = (251, 246, 232)
MUTED = (184, 208, 193)
FADED = (124, 150, 135)
INK = (28, 31, 36)
INK_SOFT = (78, 68, 44)
GOLD = (244, 197, 84)
GOLD_HOVER = (255, 216, 118)
RED = (190, 30, 40)
DIMMED = (150, 162, 154)
SIDES = ((148, 210, 250), (250, 176, 132), (210, 186, 252))


class Type(NamedTuple):
    font: str
    size: float


REGULAR, SEMIBOLD, BOLD = "SourceSansPro-Regular", "SourceSansPro-Semibold", "SourceSansPro-Bold"
SERIF = "SourceSerifPro-Bold"

LOGO = Type(SERIF, 68)
TITLE = Type(SERIF, 32)
HEADING = Type(BOLD, 23)
SUBHEADING = Type(BOLD, 20)
NUMBER = Type(BOLD, 30)
LABEL = Type(SEMIBOLD, 18)
BODY = Type(REGULAR, 17)
SMALL = Type(REGULAR, 15)
CAPTION = Type(SEMIBOLD, 14)
LINE_SPACING = 1.28
