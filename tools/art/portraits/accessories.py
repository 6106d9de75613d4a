"""Hats, glasses and earrings."""

from tools.art.deck.svg import BLACK, GOLD, RED, WHITE
from tools.art.portraits.hair import SNOW, Hair, Tint
from tools.art.portraits.pen import (
    Marks,
    along,
    both,
    brush,
    dots,
    flat,
    line,
    mix,
    oval,
    paired,
    shape,
    whole,
)

ROUND_LENS = oval(10.6, 0.2, 8.4, 8)
SQUARE_LENS = (
    "M5-6.2L17-6.2Q19.6-6.2 19.4-3L19 4Q18.6 7.4 15 7.4L6.6 7.4Q3 7.4 2.6 4L2.2-3Q2.2-6.2 5-6.2Z"
)
CAT_LENS = "M2.2-2C3-8.4 14-6 23-8.4C22 2 19 8 11 8C5.6 8 2 3.6 2.2-2Z"
HALF_LENS = "M3 4.6L17.6 4.6C17.6 13.6 3.4 13.6 3 4.6Z"


def glasses(lens: str, colour: str, width: float, level: float = -1.6) -> Marks:
    frame = (
        both(f"{lens}M19.2 {level}L21.6 {level - 1}") + f"M-2.6 {level}Q0 {level - 2} 2.6 {level}"
    )
    return [*line(frame, width + 0.5), *line(frame, width, colour)]


def beads(places: list[complex], size: float, colour: str) -> Marks:
    gleams = [place - size * (0.16 + 0.16j) for place in places]
    return [
        *dots(places, size + 1.1, BLACK),
        *dots(places, size, colour),
        *dots(gleams, size / 3, WHITE),
    ]


def studs(colour: str, size: float = 3) -> Marks:
    return beads([-22.4 + 12j, 23.8 + 12j], size, colour)


def hoops() -> Marks:
    rings = paired(line(oval(23.6, 17, 4, 5.6)))[0].d
    return [*line(rings, 2.3), *line(rings, 1.3, GOLD)]


def straw_hat() -> Marks:
    straw, weave = "#efcf7c", "#b68a35"
    brim = whole("M0-17.6C14-17.6 26-14 35-15.4C43-17 45-24 41-28C34-25 20-31 0-31")
    crown = whole("M0-44C5-44 8-48 13-46C19-43 20-34 21-27C14-24 6-23.6 0-23.6")
    ribbon = whole("M0-30C7-30 14-30.6 20.2-33C20.6-31 20.8-29 21-27C14-24 6-23.6 0-23.6")
    rings = "M0-20.6C14-20.6 24-18 33-18.4Q39-19.4 40.6-24M23-23.6Q31-21 37-23"
    rows = "M0-34Q10-34 18.6-36.6M0-37.6Q10-37.6 17.4-40M0-41Q8-41 15-43.4"
    return [
        *shape(brim, straw),
        *shape(crown, straw),
        *line(both(rings + rows), 0.55, weave),
        *shape(ribbon, "#7a3a1e", 0.8),
    ]


def pork_pie(felt: str, ribbon: str) -> Marks:
    return [
        *shape(whole("M0-18C14-18 26-17 31-21C34-24 32-28 29-28C20-28 10-29 0-29"), felt),
        *shape(whole("M0-44C8-44 16-44 19.6-41C21-36 22-31 22-26C14-23 7-23 0-23"), felt),
        *shape(
            whole("M0-30.6C8-30.6 15-31 21.4-33C21.8-30 22-28 22-26C14-23 7-23 0-23"), ribbon, 0.8
        ),
        *brush("M-16-40.6Q0-36.6 16-40.6M-27-22.6Q-16-19.4-2-20.6", 1.1, mix(felt, WHITE, 0.3)),
        *shape("M15-27C12-35 17-43 25-46C26-38 22-30 15-27Z", RED, 0.7),
        *line("M15-27Q19-35 23-42", 0.6, WHITE),
    ]


def beret(colour: str) -> Marks:
    top = "M-23-21C-32-27-24-42-4-44.6C16-47 38-36 38-22C38-14 30-11 25-13C12-24-8-27-23-21Z"
    return [
        *shape(top, colour),
        *flat(
            "M-20-24C-4-31 14-26 26-16Q34-15 37-22C37-14 30-11.6 25-13.6C12-24-8-27-20-24Z",
            mix(colour, BLACK, 0.3),
        ),
        *brush("M-20-33Q-12-42 2-41", 2, mix(colour, WHITE, 0.3)),
        *beads([-13 - 30j], 4, GOLD),
    ]


def ball_cap(colour: str, peak: str) -> Marks:
    return [
        *shape(
            "M-24-19C-12-27 12-27 25-17C14-19 0-19-10-16.6C-20-14-30-12-33-15C-31-18-27-18-24-19Z",
            peak,
        ),
        *shape("M-24-19C-25-48 26-49 25-17C12-27-12-27-24-19Z", colour),
        *line("M0-41Q-13-37-14-24M0-41Q14-37 15-23", 0.55),
        *beads([-41.6j], 3, peak),
        *flat(
            "M0-37L1.5-33.4L5.2-33.2L2.3-30.8L3.3-27L0-29.2L-3.3-27L-2.3-30.8L-5.2-33.2L-1.5-33.4Z",
            WHITE,
        ),
    ]


def headscarf(colour: str, tint: Tint) -> Hair:
    fold = mix(colour, BLACK, 0.35)
    outer = whole("M0-41C20-41 30-26 30-6C30 10 28 22 24 32C30 40 26 50 0 57")
    opening = (
        "M0-25C-12-23-21.4-14-21.4 1C-22 20-10 33.4 0 33.4C10 33.4 22 20 21.4 1C21.4-14 12-23 0-25Z"
    )
    hem = "M-24.6 4C-25-16-14-26 0-29C14-26 25-16 24.6 4"
    drape = "M25 18Q16 42-16 42M24 33Q12 50-14 49M-26 16Q-22 32-10 38M-4-37Q18-37 26-16"
    return Hair(
        tint,
        [],
        [
            *flat("M-21-12C-16-28 16-28 21-12Q0-26-21-12Z", WHITE),
            *shape("M-21-11C-16-30 16-30 21-11Q0-26-21-11Z", SNOW.base, 0.7),
            *shape(outer + opening, colour),
            *brush(drape, 1.2, fold),
            *dots(along(hem, 17), 1.7, GOLD),
        ],
    )
