"""The cuts of the courts' robes. Here x = 0 is the card's middle, and y = 175 its waist."""

from collections.abc import Callable
from dataclasses import dataclass

from tools.art.deck.cloth import PLAIN, Cloth
from tools.art.deck.curves import Strip, band, strip
from tools.art.deck.svg import BLACK, GOLD, flat

WAIST = 175
SHOULDER = "M-60 114C-104 122-101 134-101 175"
NECKLINE = "M-31 103C-26 134 26 134 31 103"


@dataclass(frozen=True)
class Outfit:
    """The cloth for each part of a robe."""

    sleeve: Cloth
    chest: Cloth
    lapel: Cloth
    trim: Cloth
    collar: Cloth
    belt: Cloth
    arm: Cloth


# Pieces are listed in the order in which they are laid on.
Pieces = list[tuple[Cloth, Strip]]
Cut = Callable[[Outfit], Pieces]


def _both(cloth: Cloth, left: Strip) -> Pieces:
    return [(cloth, left), (cloth, left.mirrored())]


def mantle(outfit: Outfit) -> Pieces:
    """Broad facings that hang open over the chest, and a chain of office."""
    return [
        (outfit.chest, strip("M-34 108C-34 130-34 150-34 175", "M34 108C34 130 34 150 34 175")),
        *_both(
            outfit.sleeve,
            strip(SHOULDER, "M-52 118C-58 135-58 155-54 175"),
        ),
        (outfit.belt, band("M-36 120C-28 156 28 156 36 120", 9)),
        *_both(
            outfit.lapel,
            strip("M-60 112C-68 135-64 158-54 175", "M-28 101C-42 125-40 155-30 175"),
        ),
        *_both(outfit.trim, band("M-62 113C-71 135-67 158-57 175", 7)),
        *_both(outfit.trim, band("M-26 102C-40 125-38 155-28 175", 6)),
    ]


def wrap(outfit: Outfit) -> Pieces:
    """Facings that meet at the waist, under rounded shoulders."""
    return [
        (outfit.chest, strip("M-42 108C-38 130-30 150-18 175", "M42 108C38 130 30 150 18 175")),
        *_both(
            outfit.sleeve,
            strip("M-66 116C-84 128-88 150-88 175", "M-50 112C-50 135-42 155-26 175"),
        ),
        *_both(
            outfit.arm,
            strip(SHOULDER, "M-62 120C-78 134-82 152-82 175"),
        ),
        *_both(outfit.trim, band("M-61 116C-77 132-81 152-81 175", 6)),
        *_both(
            outfit.lapel,
            strip("M-56 110C-54 135-42 158-24 175", "M-28 101C-34 130-22 155-3 175"),
        ),
        *_both(outfit.trim, band("M-57 111C-55 135-44 158-26 175", 6)),
    ]


def gown(outfit: Outfit) -> Pieces:
    """A tapering bodice below a low neckline, and full sleeves."""
    return [
        *_both(
            outfit.sleeve,
            strip(SHOULDER, "M-48 120C-58 138-58 158-46 175"),
        ),
        (outfit.chest, strip("M-40 112C-36 140-30 158-22 175", "M40 112C36 140 30 158 22 175")),
        *_both(
            outfit.lapel,
            strip("M-58 115C-64 138-60 158-46 175", "M-34 108C-40 135-34 155-22 175"),
        ),
        *_both(outfit.trim, band("M-60 115C-67 138-63 158-49 175", 6.5)),
        *_both(outfit.trim, band("M-34 110C-39 135-33 155-21 175", 5.5)),
    ]


def cape(outfit: Outfit) -> Pieces:
    """Rings of collar over panels that spread from the neck."""
    return [
        *_both(
            outfit.sleeve,
            strip(SHOULDER, "M-26 134C-34 148-38 160-40 175"),
        ),
        (outfit.chest, strip("M-26 134C-34 148-38 160-40 175", "M26 134C34 148 38 160 40 175")),
        *_both(outfit.trim, band("M-26 134C-34 148-38 160-40 175", 8)),
        (outfit.lapel, strip("M-62 115C-50 163 50 163 62 115", "M-33 103C-28 136 28 136 33 103")),
        (outfit.trim, band("M-63 115C-51 164 51 164 63 115", 6)),
    ]


def doublet(outfit: Outfit) -> Pieces:
    """A buttoned front, with wings over puffed sleeves."""
    return [
        *_both(
            outfit.sleeve,
            strip(SHOULDER, "M-54 122C-60 140-60 158-54 175"),
        ),
        *_both(outfit.chest, strip("M-54 110C-56 135-54 155-50 175", "M-6 98C-6 130-6 150-6 175")),
        (outfit.trim, band("M0 110C0 130 0 150 0 175", 12)),
        *_both(
            outfit.lapel,
            strip("M-70 116C-76 138-70 158-58 175", "M-50 110C-56 135-54 158-44 175"),
        ),
        *_both(outfit.trim, band("M-48 110C-54 135-52 158-42 175", 6)),
    ]


def tabard(outfit: Outfit) -> Pieces:
    """A herald's coat, crossed by a sword belt."""
    return [
        *_both(
            outfit.sleeve,
            strip(SHOULDER, "M-52 118C-58 135-60 155-60 175"),
        ),
        *_both(outfit.chest, strip("M-58 112C-60 135-60 155-60 175", "M0 94C0 125 0 150 0 175")),
        *_both(outfit.trim, band("M-60 113C-64 135-64 155-63 175", 9)),
        (outfit.trim, band("M-42 108C-36 140-16 160 14 177", 28)),
        (outfit.lapel, band("M-42 108C-36 140-16 160 14 177", 18)),
    ]


def robe(pieces: Pieces, tilt: float) -> str:
    """The pieces, draped so that the waist rises to the right by `tilt`."""

    def drape(point: complex) -> complex:
        depth = max(0, (point.imag - 112) / (WAIST - 112))
        return point - 1j * tilt * point.real * depth

    lining = flat("M-26 102L-60 115L-50 150H50L60 115L26 102Z", BLACK)
    return lining + "".join(cloth.over(piece.warped(drape)) for cloth, piece in pieces)


def collar(outfit: Outfit) -> str:
    return outfit.collar.over(band(NECKLINE, 13))


def belt(outfit: Outfit, tilt: float) -> str:
    """The band that hides the join between the two ends, drawn around the card's centre."""
    rise = 101 * tilt
    sway = rise / 3 + 70 * tilt

    def across(y: float) -> str:
        return f"M-101 {y + rise}C-33 {y + sway} 33 {y - sway} 101 {y - rise}"

    # Its plain edges part it from the patterns on either side.
    edges = Cloth(PLAIN, GOLD).over(strip(across(-9), across(9)))
    return edges + outfit.belt.over(strip(across(-6), across(6)))
