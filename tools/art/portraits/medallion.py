"""One portrait, put together: a turned head on its shoulders, on a ground with a gold rim."""

from dataclasses import dataclass, field

from tools.art.deck import svg
from tools.art.deck.curves import polar, warped
from tools.art.deck.svg import BLACK, GOLD, OLD_GOLD, WHITE, at, disc, document
from tools.art.portraits import heads
from tools.art.portraits.clothes import SHOULDERS, Outfit
from tools.art.portraits.expressions import (
    CALM,
    DISMAYED,
    PLEASED,
    SURPRISED,
    Expression,
    features,
)
from tools.art.portraits.hair import Hair
from tools.art.portraits.pen import Marks, bent, dots, flat, inked, mirrored, mix, moved

RADIUS = 62
EYE_LEVEL = -7  # from the medallion's centre
TURN = 2.8  # how far the middle of the face moves to the left
PIVOT = 28  # the head tilts about this depth in the neck


@dataclass(frozen=True)
class Sitter:
    ground: str
    face: heads.Face
    hair: Hair
    outfit: Outfit
    hat: Marks = field(default_factory=list)
    beard: Marks = field(default_factory=list)  # under the mouth
    worn: Marks = field(default_factory=list)  # over the face: glasses, a moustache, earrings
    tilt: float = 0  # degrees clockwise
    size: float = 1.15  # less, to make room for a hat
    looks_right: bool = False
    calm: Expression = CALM
    pleased: Expression = PLEASED
    dismayed: Expression = DISMAYED
    surprised: Expression = SURPRISED


def _turned(point: complex) -> complex:
    """The nearer a point is to the middle of the face, the further it moves."""
    return point - TURN * max(0, 1 - (point.real / 23) ** 2)


def _shadow(sitter: Sitter) -> Marks:
    """What the hat or the hair casts on the forehead."""

    def cast(point: complex) -> complex:
        return complex(max(-21, min(21, point.real)), max(-24, min(2, point.imag + 2.2)))

    return flat(bent((sitter.hat or sitter.hair.front)[0].d, cast), sitter.face.shade)


def _expressions(sitter: Sitter) -> str:
    """A group for each, all hidden but the first."""
    groups = ""
    for name in ("calm", "pleased", "dismayed", "surprised"):
        marks = features(sitter.face, getattr(sitter, name), sitter.hair.tint.brow)
        hidden = ' display="none"' if groups else ""
        groups += f'<g id="{name}"{hidden}>\n{inked(marks, _turned)}</g>\n'
    return groups


def _figure(sitter: Sitter) -> str:
    face, hair, outfit = sitter.face, sitter.hair, sitter.outfit

    sunk = 5 if face.jaw == heads.CHILD else 2  # a child has a shorter neck

    def tilted(*parts: str) -> str:
        return at(0, PIVOT + sunk, at(0, -PIVOT, *parts), turn=sitter.tilt)

    ears = moved(heads.ear(face), 0.4, 0) + moved(mirrored(heads.ear(face)), 1.8, 0)
    under = ([] if hair.hides_ears else ears) + heads.head(face) + _shadow(sitter)
    over = heads.markings(face) + heads.nose(face) + hair.front + sitter.worn + sitter.hat
    return "".join(
        [
            outfit.cloth.over(SHOULDERS),
            tilted(inked(hair.behind, _turned)),
            inked(heads.neck(face, outfit.neck_width, outfit.neckline)),
            outfit.trimmings,
            tilted(
                inked(under + sitter.beard, _turned), _expressions(sitter), inked(over, _turned)
            ),
        ]
    )


def _ground(colour: str) -> str:
    """A lattice of diamonds, as on the back of a card, inside a beaded border."""
    places = (complex(5 * x, 7 * y) for x in range(-10, 11) for y in range(-7, 6) if (x + y) % 2)
    diamonds = "".join(
        warped("M0-3.4L2.3 0L0 3.4L-2.3 0Z", place.__add__)
        for place in places
        if 22 < abs(place) < 50.5
    )
    studs = (polar(RADIUS - 6.4, degrees) for degrees in range(-135, 136, 5))
    return (
        svg.flat(disc(0, 0, RADIUS - 1), mix(colour, BLACK, 0.16))
        + svg.flat(disc(0, 0, RADIUS - 8.6), colour)
        + svg.flat(diamonds, mix(colour, WHITE, 0.15))
        + inked(dots(studs, 1.3, mix(colour, WHITE, 0.6)))
    )


def _rim() -> str:
    return (
        svg.line(disc(0, 0, RADIUS - 1.5), 4.6, BLACK)
        + svg.line(disc(0, 0, RADIUS - 1), 4, OLD_GOLD)
        + svg.line(disc(0, 0, RADIUS - 1.7), 1.3, mix(GOLD, WHITE, 0.45))
    )


def portrait(sitter: Sitter) -> str:
    """The shoulders run past the rim. Whoever shows the picture trims it to a circle."""
    figure = at(0, EYE_LEVEL, svg.stretched(1, 0.95, _figure(sitter)), scale=sitter.size)
    figure = svg.flipped(figure) if sitter.looks_right else figure
    parts = at(RADIUS, RADIUS, _ground(sitter.ground), figure, _rim())
    return document(2 * RADIUS, 2 * RADIUS, parts)
