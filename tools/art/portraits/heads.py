"""The parts of a head that never move. The origin is between the eyes, as on the cards."""

from dataclasses import dataclass

from tools.art.deck.svg import BLACK, WHITE
from tools.art.portraits.pen import (
    Marks,
    brush,
    dots,
    flat,
    line,
    mix,
    moved,
    oval,
    paired,
    shape,
    whole,
)

PALE, FAIR, RUDDY, GOLDEN = "#fde3c8", "#fad5b4", "#f5c6a2", "#f4d0a0"
TAN, BRONZE, BROWN, DARK = "#e3ad7c", "#cd9262", "#b87c4e", "#9e6743"

# The right side of a jaw, from the ear to the chin.
OVAL = "C22.5 12 19.5 22 11.5 29C7.5 32.5 4 33.5 0 33.5"
HEART = "C23 12 17.5 22 9.5 29C6.5 31.5 3.5 33 0 33"
ROUND = "C25 9 24 20 16 27.5C11 32 5 34 0 34"
HEAVY = "C25.5 9 26 22 17.5 30C12 35 6 36.5 0 36.5"
SQUARE = "C22 10 21.5 19 17.5 24.5C11 32 9 35 0 35"
LONG = "C22.5 10 20.5 20 17 27C13.5 34 8 37 0 37"
CHILD = "C24.5 9 21.5 18.5 13.5 24.5C9 27.8 4.5 29 0 29"


@dataclass(frozen=True)
class Face:
    skin: str
    jaw: str
    iris: str = "#5b351c"
    nose: tuple[float, float] = (1, 1)  # its width and length, beside an ordinary one
    brow: float = 1.6  # thickness
    eye_size: float = 1
    eye_opening: float = 1
    lipstick: str = ""
    lashes: bool = False
    age: int = 0  # 1 adds a few lines and 2 adds more
    freckles: bool = False
    mouth_level: float = 21.5

    @property
    def shade(self) -> str:
        return mix(self.skin, "#8a3420", 0.2)

    @property
    def crease(self) -> str:
        return mix(self.skin, "#4a170e", 0.55)

    def flushed(self, share: float) -> str:
        return mix(self.skin, "#ee4f45", share)


def ear(face: Face) -> Marks:
    return [
        *shape("M20 0C23-6 28.5-4 27.5 3C27 8 25 12.5 20 11.5Z", face.flushed(0.1)),
        *line("M23 1.5C24.5-2 26.3 0 25 4Q23 4 23.6 7", 0.6, face.crease),
    ]


def head(face: Face) -> Marks:
    outline = whole(f"M0-34C13-34 22-26 22-11C22-7 22-4 22 0{face.jaw}")
    narrower = "C9 30 17.5 22 18.6 8C19.4-2 20-22 10-32Z"
    return [
        *flat(outline, face.skin),
        *flat(f"M10-32C18-29 22-21 22-11L22 0{face.jaw}{narrower}", face.shade),
        *line(outline, 1.1),
    ]


def nose(face: Face) -> Marks:
    wide, long = face.nose
    w, y = 4.4 * wide, 13 * long
    marks = [
        *flat(f"M{-w} -1.5Q0 -1 {w} -2Q{w} 1.6 0 2.4Q{-w} 1.6 {-w} -1.5Z", face.shade),
        *flat(oval(-0.8, -2.6, w * 0.66, 2.7), face.flushed(0.13)),
        *line(f"M{w - 0.8} -4.2C{w + 1.4} -2.8 {w + 0.9} 0 {w - 1.2} -.1", 0.75),
        *line(
            f"M-2.2 {-y * 0.72}C-2.4 {-y / 2} {-w - 1.6} -4.6 {-w - 0.3} -1.6"
            f"Q{-w + 0.8} .2 -2.2 .2Q0 1.5 {w - 2.3} -.2",
            0.8,
        ),
        *brush("M-2.2-3.4Q-1.4-4.4-.2-3.9", 1, mix(face.skin, WHITE, 0.55)),
    ]
    return moved(marks, -0.6, y)


def markings(face: Face) -> Marks:
    """Wrinkles and freckles."""
    marks = []
    if face.age:
        marks += paired(brush("M7 5.2Q11.5 7 15.5 4.2M17 1.2Q18.6 1.6 20 3", 0.55, face.crease))
    if face.age > 1:
        marks += paired(brush("M17.4-.6Q19-.8 20.4-1.6M15.8 18Q15.8 23 12 27", 0.55, face.crease))
        marks += brush("M-9-17.5Q0-19.5 9-17.5M-6-20.6Q0-22 6-20.6", 0.55, face.crease)
    if face.freckles:
        spots = (8 + 8j, 11.5 + 7j, 15 + 8j, 10 + 10.6j, 13.6 + 10.6j, 17 + 10.5j)
        marks += paired(dots(spots, 0.9, mix(face.skin, "#a04a18", 0.6)))
    return marks


def neck(face: Face, width: float, depth: float) -> Marks:
    """The throat, down to a neckline at this depth."""
    w = width
    half = f"M0 15C4 15 8 15 {w} 15C{w} 30 {w - 1} 35 {w + 3} 38.5C{w + 1} {depth - 3} 5 {depth} 0"
    outline = whole(f"{half} {depth}")
    shadow = f"M{-w} 20L{w} 20L{w} 33Q3 44 {-w} 35Z"
    return [*flat(outline, face.skin), *flat(shadow, face.shade), *line(outline, 1, BLACK)]
