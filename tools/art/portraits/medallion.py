"""One portrait, put together: a turned head on its shoulders, on a ground with a gold rim."""

from dataclasses import dataclass, field

from tools.art.deck import svg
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
from tools.art.portraits.grounds import GROUNDS, RADIUS
from tools.art.portraits.hair import Hair
from tools.art.portraits.pen import Marks, bent, flat, inked, mirrored, mix, moved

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


def _grouped(drawings: dict[str, str]) -> str:
    """A group for each expression, all hidden but the first."""
    groups = ""
    for name, drawing in drawings.items():
        hidden = ' display="none"' if groups else ""
        groups += f'<g class="{name}"{hidden}>\n{drawing}</g>\n'
    return groups


def _expressions(sitter: Sitter) -> str:
    face, brow = sitter.face, sitter.hair.tint.brow
    return _grouped(
        {name: inked(features(face, getattr(sitter, name), brow), _turned) for name in GROUNDS}
    )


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
    grounds = _grouped({name: ground(sitter.ground) for name, ground in GROUNDS.items()})
    parts = at(RADIUS, RADIUS, grounds, figure, _rim())
    return document(2 * RADIUS, 2 * RADIUS, parts)
