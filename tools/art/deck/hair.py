"""Hair, beards and veils, in the same space as the faces."""

from tools.art.deck.cloth import Cloth
from tools.art.deck.curves import Curve, Strip, band, strip, xy
from tools.art.deck.faces import View
from tools.art.deck.svg import BLACK, GOLD, WHITE, at, disc, flipped, line, paired, shape


def _pen(colour: str) -> str:
    return GOLD if colour == BLACK else BLACK


def _tress(tress: Strip, colour: str, strands: int) -> str:
    threads = "".join(tress.thread(i / strands).d for i in range(1, strands))
    return shape(tress.d, colour) + line(threads, 0.55, _pen(colour))


def _curl(x: float, y: float, colour: str, size: float = 1) -> str:
    spiral = "M-5.6-2C-6 5 3.6 5.6 3.6 0C3.6-4-2.2-4-2.2-.4C-2.2 2 1 2 1 .2"
    return at(x, y, shape(disc(0, 0, 6), colour, 1), line(spiral, 0.65, _pen(colour)), scale=size)


def _sides(view: View, side: str, back_of_head: str) -> tuple[str, str]:
    """What lies behind the face and what in front, given the hair of the right side."""
    if view is View.PROFILE:
        return "", back_of_head
    if view is View.FRONT:
        return "", paired(side)
    return at(5, 0, flipped(side)), side


def locks(view: View, colour: str) -> tuple[str, str]:
    """A king's hair, waving down to a row of curls."""
    side = strip(
        "M17-20C22-8 20 2 20 10C20 20 20 26 23 34", "M27-20C34-10 31 0 34 10C36 18 41 22 40 30"
    )
    back = strip(
        "M-2-20C5-10 3 0 4 10C5 20 6 26 11 34", "M26-20C34-10 31 0 34 10C36 18 41 22 40 30"
    )
    ends = _curl(37, 30, colour) + _curl(27, 35, colour)
    return _sides(
        view,
        _tress(side, colour, 6) + ends,
        _tress(back, colour, 11) + ends + _curl(16, 35, colour),
    )


def bob(view: View, colour: str) -> tuple[str, str]:
    """A page's hair, rolled under at the jaw."""
    side = strip("M13-20C21-12 21 4 19 22", "M27-20C35-10 37 6 36 20")
    back = strip("M-6-20C4-12 5 4 5 22", "M26-20C35-10 37 6 35 20")
    ends = _curl(33, 21, colour, 1.1) + _curl(22.5, 25, colour, 1.1)
    return _sides(
        view,
        _tress(side, colour, 6) + ends,
        _tress(back, colour, 11) + ends + _curl(10.5, 25, colour, 1.1),
    )


def tresses(view: View, colour: str) -> tuple[str, str]:
    """A queen's hair, parted over the brow and falling to the shoulders."""
    side = strip(
        "M-1-27C2-13 17-14 20-2C23 10 16 20 18 29C20 37 28 38 24 50",
        "M0-29C18-31 28-20 29-6C32 6 27 14 30 23C34 32 38 44 24 50",
    )
    fall = _tress(side, colour, 5)
    if view is View.FRONT:
        return "", paired(fall)
    sweep = strip(
        "M1-26C-3-14-13-14-19.5-7C-22-3-22 0-22 3", "M2-29C-12-30-22-22-24.5-12C-25-6-24-2-22 3"
    )
    return at(3, 0, flipped(fall)), _tress(sweep, colour, 4) + fall


def veil(colour: str, edging: Cloth) -> str:
    """A queen's veil, which hangs behind her hair."""
    fall = strip("M6-30C14-10 10 20 8 48", "M20-32C40-22 36 18 50 44")
    return paired(shape(fall.d, colour), edging.over(band("M20-30C41-21 36 18 50 45", 6)))


def moustache(view: View, colour: str) -> str:
    wing = shape("M0 16C5 14.5 8 19 12 19Q15 19 16 16C17 22 12 24 8 22.5Q3 21 0 18.6Z", colour, 0.8)
    if view is View.PROFILE:
        return at(-22.5, 0, wing)
    if view is View.FRONT:
        return paired(wing)
    return at(-5.5, 0, wing, flipped(wing))


# For each view: where the chin is, and the far and near cheeks that the beard starts from.
_JAWS = {
    View.FRONT: (0, -21.5 + 7j, 21.5 + 7j),
    View.TURNED: (-5, -21.5 + 9j, 21 + 7j),
    View.PROFILE: (-15, -21.5 + 26j, 5 + 7j),
}


def _half_beard(chin: float, cheek: complex, fork: float, colour: str) -> str:
    side = 1 if cheek.real > chin else -1
    x, y = cheek.real, cheek.imag
    tip = f"{chin + side * fork} 55"
    hairs = strip(
        f"M{chin} 27.5C{chin} 32 {chin} 36 {chin} 40C{chin} 44 {chin + side * fork / 3} 50 {tip}",
        f"M{x} {y}C{x + 2 * side} {y / 2 + 18} {x + 2 * side} 31 {x - side} 38"
        f"C{x - 4 * side} 46 {chin + side * (fork + 4)} 47 {tip}",
    )
    # The strands start on a curve that leaves the mouth and cheek bare.
    bend = complex(x - 5 * side, 28)
    count = max(3, round(hairs.width / 3))
    strands = ""
    for t in (i / count for i in range(1, count)):
        root = complex(chin, 27.5) * (1 - t) ** 2 + 2 * t * (1 - t) * bend + cheek * t**2
        strands += Curve((root, *hairs.thread(t).points[1:])).d
    outline = f"{hairs.d[:-1]}Q{xy(bend)} {chin} 27.5Z"
    return shape(outline, colour, 0.9) + line(strands, 0.55, _pen(colour))


def beard(view: View, colour: str, forked: bool) -> str:
    """A king's beard and moustache."""
    chin, *cheeks = _JAWS[view]
    halves = (_half_beard(chin, cheek, 9 if forked else 0, colour) for cheek in cheeks)
    return "".join(halves) + moustache(view, colour)


def pearls() -> str:
    """A necklace."""
    beads = [
        (-10, 40),
        (-6.6, 43),
        (-2.4, 44.6),
        (2.2, 44.8),
        (6.6, 43.4),
        (10.4, 40.8),
        (13.4, 37.4),
    ]
    return shape("".join(disc(x, y, 2.2) for x, y in beads), WHITE, 0.6)
