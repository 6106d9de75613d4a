"""Eyes, brows, cheeks and mouths: all that differs between a portrait's expressions."""

from dataclasses import dataclass

from tools.art.deck.curves import Curve, curve
from tools.art.deck.svg import BLACK, WHITE
from tools.art.portraits.heads import Face
from tools.art.portraits.pen import (
    Marks,
    bend,
    brush,
    dot,
    flat,
    line,
    mirrored,
    mix,
    moved,
    onward,
    oval,
    paired,
    shape,
    traced,
)

THROAT, TONGUE = "#4d0f1b", "#e8646a"
EYE_X = 10


@dataclass(frozen=True)
class Eye:
    """An eye and its brow. Heights are measured upwards."""

    upper: float = 4.9
    lower: float = -3.1
    droop: float = 0  # how far the outer half of the lid hangs
    iris: float = 3.25
    shut: bool = False
    brow: tuple[float, float, float] = (8.2, 9.8, 7.2)  # at its inner end, middle and outer end


OPEN = Eye()
SERENE = Eye(upper=4, lower=-2.3, droop=0.3, brow=(9.2, 10.6, 7.6))
KEEN = Eye(upper=3.8, lower=-2.5, droop=-0.5, brow=(6.8, 9.2, 8.2))
ARCHED = Eye(upper=4.3, lower=-2.6, brow=(9, 12.2, 9.2))
EAGER = Eye(upper=5.2, lower=-2.8, brow=(9.4, 10.8, 7.8))
SHY = Eye(upper=5, brow=(9.8, 9.6, 7))
SMILING = Eye(upper=5, lower=-1.7, droop=0.7, brow=(9.8, 11.2, 7.8))
LAUGHING = Eye(shut=True, brow=(9.8, 11.2, 7.6))
SAD = Eye(upper=4.2, lower=-3.1, droop=2, brow=(12, 8, 5.4))
WIDE = Eye(upper=6.9, lower=-4.3, iris=3.1, brow=(12.6, 14.2, 9.8))


@dataclass(frozen=True)
class Expression:
    far_eye: Eye = OPEN
    near_eye: Eye | None = None  # when it differs
    smile: float = 2  # how far the mouth's corners rise
    smirk: float = 0  # how much further the near one rises
    mouth: str = "closed"  # or "grin", "beam", "frown", "wince" or "round"
    mouth_size: float = 1
    glance: complex = 0.7
    blush: float = 0.17


CALM = Expression()
PLEASED = Expression(SMILING, mouth="grin", blush=0.28)
BEAM = Expression(SMILING, mouth="beam", blush=0.28)
LAUGH = Expression(LAUGHING, mouth="grin", mouth_size=1.1, blush=0.28)
WINK = Expression(ARCHED, LAUGHING, mouth="beam", smirk=1.2, blush=0.28)
DISMAYED = Expression(SAD, mouth="frown", smirk=-0.4, glance=0.3 + 0.3j, blush=0.1)
WINCE = Expression(SAD, mouth="wince", smirk=-0.3, glance=0.6 + 0.2j, blush=0.1)
SURPRISED = Expression(WIDE, mouth="round", mouth_size=1.2, glance=0.4 - 0.3j)


def _brow(face: Face, eye: Eye, colour: str) -> Marks:
    inner, middle, outer = (-height for height in eye.brow)
    pull, thick = 2 * middle - (inner + outer) / 2, face.brow
    d = (
        f"M-5.6 {inner + thick * 0.45}Q-6.8 {inner} -5.6 {inner - thick * 0.5}"
        f"Q2 {pull - thick * 1.1} 8 {outer}Q2 {pull + thick * 0.7} -5.6 {inner + thick * 0.45}Z"
    )
    return shape(d, colour, 0.55) if thick > 2.5 else flat(d, colour)


def _raised(lid: Curve, rise: float) -> Curve:
    """The way back over an eyelid, a little above it."""
    start, first, second, end = lid.points
    return Curve((end + 0.6, second + 0.4 - rise * 1j, first - 0.4 - rise * 1j, start - 0.4))


def _eye(face: Face, eye: Eye, glance: complex, light: int) -> Marks:
    """With its outer corner on the right."""
    if eye.shut:
        flick = brush("M4.4 0Q6.6 1 8.2-.8", 1.1) if face.lashes else []
        return [*brush("M-5.6 1.6Q0-5.6 6.2 1.6", 2.4), *flick]
    top, bottom = -eye.upper * face.eye_opening, -eye.lower * face.eye_opening
    corner = complex(5.6, eye.droop * 0.6)
    upper = curve(f"M-5.2 .9C-3.8 {top - eye.droop / 3} 3 {top + eye.droop} 5.6 {corner.imag}")
    lower = curve(f"M5.6 {corner.imag}C3.4 {bottom} -2.6 {bottom} -5.2 .9")
    lid, lash = _raised(upper, 3.4), _raised(upper, 1.7)
    x, y = glance.real - 0.25, glance.imag - 0.5
    wing = f"M3.4 {top * 0.55 + eye.droop}Q6.4-.6 8.2 {eye.droop - 2.6}Q7.6 .6 5.2 .6Z"
    return [
        *flat(f"{traced(upper)}{onward(lower)}Z", WHITE),
        *dot(x, y, 2 * eye.iris, mix(face.iris, BLACK, 0.15)),
        *dot(x, y, 1.15 * eye.iris, BLACK),
        *dot(x + light, y - 0.9, 1.4, WHITE),
        *flat(f"{traced(lower)}L-4 4.4L4 4.4Z", face.skin),
        *flat(f"{traced(upper)}L{traced(lid)[1:]}Z", face.shade),
        *line(traced(lower), 0.45, face.crease),
        *flat(f"{traced(upper)}L{traced(lash)[1:]}Z", BLACK),
        *(flat(wing, BLACK) if face.lashes else []),
    ]


def _closed_mouth(face: Face, smile: float, lips: str) -> Marks:
    full = 1 if face.lipstick else 0.7
    top, bottom = -2.5 * full, 5 * full
    marks = [
        *flat(
            f"M-6.6 0Q-3.6 {top / 2} -1.8 {top}L0 {top * 0.7}L1.8 {top}Q3.6 {top / 2} 6.6 0"
            f"C3.6 {bottom} -3.6 {bottom} -6.6 0Z",
            lips,
        ),
        *line("M-7.4 0C-5 0-3 .1 0 .3C3 .1 5 0 7.4 0", 1.1),
        *brush("M-2 2Q0 2.4 2 2", 0.7, mix(lips, WHITE, 0.4)),
    ]
    marks = bend(marks, lambda p: p - smile * ((p.real / 7) ** 2 - 0.3) * 1j)
    y = -0.85 * smile
    corners = paired(brush(f"M6.9 {y - 1.3}Q8.2 {y - 0.6} 8.6 {y + 0.9}", 0.6, face.crease))
    return [*marks, *corners, *brush("M-2.8 7Q0 6 2.8 7", 0.9, face.shade)]


def _open_mouth(face: Face, kind: str, lips: str) -> Marks:
    opening, teeth, tongue = {
        "grin": (
            "M-9-2.6C-4-.8 4-.8 9-2.6C7.4 9.4-7.4 9.4-9-2.6Z",
            "M-8.6-2.3C-4-.8 4-.8 8.6-2.3L7.6 .6C3 2.8-3 2.8-7.6 .6Z",
            "M-4.2 5.2Q0 2.2 4.2 5.2Q0 7.4-4.2 5.2Z",
        ),
        "beam": (
            "M-8.8-2.4C-4-.4 4-.4 8.8-2.4C6 5.6-6 5.6-8.8-2.4Z",
            "M-8.2-2.1C-4-.4 4-.4 8.2-2.1C5 4-5 4-8.2-2.1Z",
            "",
        ),
        "frown": ("M-8 3.8C-5-2.4 5-2.4 8 3.8C4 .2-4 .2-8 3.8Z", "", ""),
        "wince": (
            "M-8 4C-6-3.4 6-3.4 8 4C7 6 4 3.2 0 3.2C-4 3.2-7 6-8 4Z",
            "M-4.8 0Q0-3 4.8 0Z",
            "",
        ),
        "round": (
            "M0-1.6C5.2-1.6 5 6 0 6C-5 6-5.2-1.6 0-1.6Z",
            "M-2.6-.4Q0-2.8 2.6-.4Z",
            "M-2.6 4.8Q0 2.2 2.6 4.8Q0 7-2.6 4.8Z",
        ),
    }[kind]
    full = 1 if face.lipstick else 0.7
    # Lips are fullest in the middle, and thin to nothing at the corners.
    upper, lower = (
        moved(flat(opening, lips), 0, -1.4 * full),
        moved(flat(opening, lips), 0, 2.3 * full, 0.94),
    )
    return [
        *upper,
        *lower,
        *flat(opening, THROAT),
        *(flat(teeth, WHITE) if teeth else []),
        *(flat(tongue, TONGUE) if tongue else []),
        *line(opening, 0.65),
    ]


def _mouth(face: Face, expression: Expression) -> Marks:
    lips = face.lipstick or mix(face.skin, "#a32c2c", 0.38)
    if expression.mouth == "closed":
        marks = _closed_mouth(face, expression.smile, lips)
    else:
        marks = _open_mouth(face, expression.mouth, lips)
    if expression.mouth in ("grin", "beam"):
        marks += paired(brush("M7.6-5.6Q11.2-4 11.6-.4", 0.65, face.crease))
    elif face.age:
        marks += paired(brush("M7-8.6Q11-5.6 11.4-.4", 0.6, face.crease))
    marks = bend(marks, lambda p: p - expression.smirk * p.real / 7 * 1j)
    return moved(marks, 0, face.mouth_level, expression.mouth_size)


def features(face: Face, expression: Expression, brow_colour: str) -> Marks:
    def side(eye: Eye, glance: complex, light: int) -> Marks:
        marks = moved(_eye(face, eye, glance, light), EYE_X, 0, face.eye_size)
        return marks + moved(_brow(face, eye, brow_colour), EYE_X, 0)

    far = side(expression.far_eye, -expression.glance.conjugate(), 1)
    near = side(expression.near_eye or expression.far_eye, expression.glance, -1)
    cheeks = paired(flat(oval(13.6, 10.6, 4.8, 3.7), face.flushed(expression.blush)))
    return [*cheeks, *mirrored(far), *near, *_mouth(face, expression)]
