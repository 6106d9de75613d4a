"""Beards and moustaches."""

from tools.art.portraits.hair import Tint, lock
from tools.art.portraits.pen import Marks, flat, line, mirrored, paired, shape, whole


def handlebar(tint: Tint) -> Marks:
    wing = lock(
        "M0 15.4C6 11.6 11 17 17 17C21 17 23.6 14 22.6 9.6",
        "M0 19.6C4 23.4 12 25.4 19 23C25 20.6 27 14 22.6 9.6",
        tint,
        4,
    )
    return wing + mirrored(wing)


def moustache(tint: Tint) -> Marks:
    half = "M0 15.6C4 14 9 14.8 12.6 18.6C8 19 3 19.6 0 18.4"
    return shape(whole(half), tint.base, 0.6) + paired(
        line("M2.6 16.6Q6 16.4 9 17.8", 0.4, tint.strand)
    )


def beard(tint: Tint, skin: str, length: float) -> Marks:
    half = (
        f"M0 16.6C6 16 9 17.6 12 18C17 17.6 20 11 20.6 1C21 1 22 1 22.6 1"
        f"C25 18 23 {length - 10} 12 {length - 2.6}C8 {length - 0.4} 4 {length} 0 {length}"
    )
    combed = (
        f"M21 15Q20.6 24 16 {length - 9}M16 20Q15.6 28 11 {length - 5}M6 32Q6 34 4.6 {length - 2}"
    )
    return [
        *shape(whole(half), tint.base),
        *paired(line(combed, 0.5, tint.strand)),
        *flat(whole("M0 17C6 17 12 16.6 11.6 21C11 27.6 5 30.4 0 30.4"), skin),
    ]
