"""Hair styles."""

from typing import NamedTuple

from tools.art.deck.curves import polar, strip
from tools.art.deck.svg import BLACK, GOLD, RED, WHITE
from tools.art.portraits.pen import (
    Marks,
    along,
    both,
    brush,
    dots,
    flat,
    line,
    moved,
    oval,
    paired,
    scallops,
    shape,
    sliver,
    traced,
    whole,
)


class Tint(NamedTuple):
    base: str
    strand: str
    shine: str
    brow: str


SNOW = Tint("#f4f1ea", "#9a98a2", WHITE, "#8b8790")
SILVER = Tint("#c9ccd6", "#6c6f80", "#f6f6fa", "#4d4a55")
LILAC = Tint("#e6def0", "#85769f", WHITE, "#5f5273")
BLOND = Tint("#f0c14e", "#a56d1a", "#fde9a6", "#8f5f1c")
GINGER = Tint("#db6f26", "#87340f", "#f7a755", "#94400f")
AUBURN = Tint("#9c3420", "#4d130d", "#d3683a", "#4d170f")
CHESTNUT = Tint("#6b4026", "#2e190f", "#a16c40", "#3a2114")
JET = Tint("#23222e", "#4b4e68", "#666c8f", BLACK)
COAL = Tint("#2b1f1e", "#66504a", "#66504a", BLACK)


class Hair(NamedTuple):
    """What lies behind the head and what in front. The first mark in front casts a shadow."""

    tint: Tint
    behind: Marks
    front: Marks
    hides_ears: bool = False


def strands(left: str, right: str, tint: Tint, count: int) -> Marks:
    """Combed lines between two curves, with a band of light across them."""
    area = strip(left, right)
    threads = "".join(traced(area.thread(i / count)) for i in range(1, count))
    gleams = ""
    for i in range(count):
        thread, start = area.thread((i + 0.5) / count), 0.16 + 0.06 * (i % 2)
        gleams += sliver(thread.at(start), thread.at(start + 0.13), thread.at(start + 0.26), 1.3)
    return [*flat(gleams, tint.shine), *line(threads, 0.5, tint.strand)]


def lock(left: str, right: str, tint: Tint, count: int = 5) -> Marks:
    area = strip(left, right)
    outline = f"{traced(area.left)}L{traced(area.right.reversed())[1:]}Z"
    return [*shape(outline, tint.base), *strands(left, right, tint, count)]


def _coils(places: list[complex], tint: Tint, size: float) -> Marks:
    coil = line("M-2.6 .6C-2.8-3 2.8-3.2 2.6 0C2.4 2.2-.6 2.2-.5 .3")
    turned = (moved(coil, p.real, p.imag, polar(size, 137 * i)) for i, p in enumerate(places))
    return line("".join(marks[0].d for marks in turned), 0.6, tint.strand)


def _arc(radius: float, first: float, last: float, count: int, centre: complex) -> list[complex]:
    return [centre + polar(radius, first + (last - first) * i / (count - 1)) for i in range(count)]


def bun(tint: Tint) -> Hair:
    pencil = [
        *shape("M-17-35.4L17-46L17.8-43.4L-16.2-32.8Z", GOLD, 0.7),
        *shape("M17-46L20-47L20.8-44.4L17.8-43.4Z", RED, 0.7),
    ]
    knot = [
        *shape(oval(0, -38.5, 11.5, 9), tint.base),
        *line(both("M2-35Q5-42 1-47M6-35Q10-41 5.6-46"), 0.5, tint.strand),
    ]
    side = lock("M0-24C6-17 19-18 21.6 1", "M0-37C20-38 30-22 24 0", tint, 6)
    return Hair(tint, pencil + knot, paired(side))


def waves(tint: Tint) -> Hair:
    near = lock(
        "M-8-24C-3-17 5-22 10-18C14-13 20-15 20.5-6C21-1 20 3 22 7",
        "M-9-37C0-44 14-42 20-34C29-32 31-23 29-17C35-9 33 4 22 7",
        tint,
        6,
    )
    far = lock(
        "M-8-24C-12-18-19-20-20.5-10C-21-3-20 2-22 7",
        "M-9-37C-20-39-28-30-27-21C-34-13-33 4-22 7",
        tint,
    )
    under = lock("M21-4C20 6 20 14 15 22", "M30-6C35 8 32 26 15 22", tint, 4)
    return Hair(tint, paired(under), near + far, hides_ears=True)


def pixie(tint: Tint) -> Hair:
    """Short and soft, with a fringe brushed to one side."""
    sweep = lock(
        "M9-26C4-16-8-13-20-12C-21-8-21-3-21.6 4",
        "M10-38C0-44-18-41-25-30C-32-21-30-6-21.6 4",
        tint,
        7,
    )
    side = lock("M9-26C13-18 21-16 21.4 3", "M10-38C29-38 33-12 21.4 3", tint, 5)
    nape = lock("M20 0C20 8 19 14 16 21", "M27-10C31 4 28 18 16 21", tint, 3)
    return Hair(tint, paired(nape), sweep + side)


def curls(tint: Tint) -> Hair:
    cloud = scallops(_arc(31, -128, 128, 14, -10j)) + "Z"
    fringe = scallops(along("M23-3C22-27-22-27-23-3", 8), 0.45)
    crown = "L-27-16L-16-35L16-35L27-16Z"
    coils = _arc(27.5, -108, 108, 11, -10j) + along("M-19-18C-12-30 12-30 19-18", 6)
    return Hair(
        tint,
        shape(cloud, tint.base),
        [*flat(fringe + crown, tint.base), *line(fringe, 0.9), *_coils(coils, tint, 1.1)],
        hides_ears=True,
    )


def tonsure(tint: Tint) -> Hair:
    """Bald on top."""
    side = lock("M18.6-22C21.5-14 20-6 21.4 5", "M18.6-22C29-21 29-8 23.4-2", tint, 3)
    return Hair(tint, [], paired(side))


def sideburns(tint: Tint) -> Hair:
    """As much as shows under a hat."""
    side = lock("M17-22C20.5-14 19.6-6 21 5", "M23-22C27-16 26-8 23-1", tint, 3)
    return Hair(tint, [], paired(side))


def grizzled(tint: Tint) -> Hair:
    """Tight curls, as much as shows under a hat."""
    side = scallops(along("M22-23C26-18 26-8 23-1", 6), 0.35) + "L20.6 3Q20.6-12 17-22Z"
    flecks = dots([21.6 - 15j, 23.4 - 12j, 22 - 9j, 23 - 5.6j], 0.8, tint.strand)
    return Hair(tint, [], paired(shape(side, tint.base, 0.7) + flecks))


def tousled(tint: Tint) -> Hair:
    mop = (
        "M-22 3Q-28-6-27-16L-31-17Q-26-22-25-28L-28-32Q-21-32-17-37Q-9-44 2-41L1-44.6Q9-44 12-40"
        "L19-41.6Q18-39 19-36Q27-33 28-24L32-22Q29-20 27.5-18Q28-6 22 3Q21-8 17-17Q15-14 11-13.6"
        "Q12-18 10-21Q5-14-3-14.6Q0-18-1-21Q-7-15-14-15Q-12-18-13-20Q-21-13-22 3Z"
    )
    combed = (
        "M10-21Q12-28 9-35M-1-21Q3-28 5-36M-13-20Q-8-30 1-37M17-17Q19-26 14-34"
        "M-22-14Q-21-28-9-36M24-12Q25-24 20-31"
    )
    gleams = "M-8-21Q-3-26-1-32M4-20Q8-26 7.6-32M-18-21Q-16-28-10-32M14-20Q16-26 13-31"
    marks = [*shape(mop, tint.base), *brush(combed, 0.8, tint.strand)]
    return Hair(tint, [], marks + brush(gleams, 1.6, tint.shine))


def bob(tint: Tint) -> Hair:
    back = whole("M0-38C22-38 31-24 31-2C31 14 32 28 20 30")
    side = lock("M2-37C19-32 21-12 20.6 2C20.4 12 21 21 17 28",
                "M0-39C22-39 31-24 31.4-2C31.6 14 33 29 17 28", tint, 4)  # fmt: skip
    fringe = (
        "M0-38C-16-36-23-24-22-11Q-15-13.6-8-13.6L-6.6-19L-5-13.8Q10-14.4 22-11C23-24 16-36 0-38Z"
    )
    combed = strands("M-1-37C-14-33-19-24-19-14", "M1-37C14-33 19-24 19-14", tint, 7)
    return Hair(tint, shape(back, tint.base), shape(fringe, tint.base) + combed + paired(side))


def side_parting(tint: Tint) -> Hair:
    sweep = lock(
        "M11-23C3-19-9-20-17-22C-20-15-20.6-6-21.4 4",
        "M13-36C5-45-16-44-23-33C-30-26-27-10-23.4-1",
        tint,
        6,
    )
    side = lock("M11-23C19-21 20-10 21.4 4", "M13-36C27-35 29-16 23.4-1", tint, 4)
    return Hair(tint, [], sweep + side)


def quiff(tint: Tint) -> Hair:
    """Swept over one eyebrow to a point at the jaw, with a white streak."""
    sweep = lock(
        "M10-23C3-17-10-20-17-11C-22-3-21 12-15 27",
        "M12-36C6-47-19-45-27-29C-36-12-33 14-15 27",
        tint,
        7,
    )
    streak = brush("M10-25Q-10-25-19-11M10.6-28Q-16-33-23.6-6M10.6-31Q-14-39-24-19", 2.1, SNOW.base)
    side = lock("M10-23C18-20 20-9 21 6", "M12-36C27-36 29-16 23.4-1", tint, 4)
    return Hair(tint, shape(oval(-6, 6, 20), tint.base), sweep + side + streak)


def spikes(tint: Tint) -> Hair:
    crop = (
        "M-21.4 4L-24-4Q-28-18-25-29L-28-31Q-21-33-19-38L-20-41Q-13-39-9-42L-8-45Q-2-41 4-43L6-45"
        "Q10-40 16-39Q29-33 24-4L21.4 4Q21-10 17-19Q8-23 2-20L3-23Q-6-19-11-19L-10-22Q-15-19-18-18"
        "Q-21-8-21.4 4Z"
    )
    gleams = (
        "M14-24Q12-32 5-37M6-25Q3-33-5-37M-2-25Q-6-32-14-35M-12-24Q-15-29-20-30M21-16Q22-28 15-34"
    )
    return Hair(tint, [], shape(crop, tint.base) + brush(gleams, 1.3, tint.shine))


def flowing(tint: Tint) -> Hair:
    back = whole("M0-36C24-36 30-14 31 6C32 22 34 36 22 46")
    near = lock(
        "M-6-25C0-16 17-18 20.4-3C23 10 16 21 18 31C20 40 27 42 22 53",
        "M-7-38C14-44 29-31 30-12C31 0 36 6 34 19C32 30 46 44 22 53",
        tint,
        6,
    )
    far = lock(
        "M-6-25C-10-18-19-16-20.8-3C-23 10-17 21-19 30C-21 38-27 41-23 50",
        "M-7-38C-22-39-29-27-30-12C-31 0-36 6-34 18C-32 29-44 42-23 50",
        tint,
    )
    return Hair(tint, shape(back, tint.strand), near + far)


def plait(tint: Tint) -> Hair:
    near = lock("M-5-25C2-16 18-19 21.6 1", "M-6-38C18-43 32-24 24.4 0", tint, 6)
    far = lock("M-5-25C-10-18-20-16-21.6 1", "M-6-38C-24-39-30-20-24.4 0", tint, 5)
    link = [
        *shape("M0 6C-7 3-7-3-4.6-6C-1-4 2 1 0 6Z", tint.base, 0.8),
        *shape("M-.6 9C7 6 7 0 4.6-3C1-1-2.4 4-.6 9Z", tint.base, 0.8),
        *line("M-4-3Q-3.6 1-1.4 3M4 0Q3.6 4 1 6", 0.5, tint.strand),
    ]
    links = [m for p in along("M25 56C27 42 26 26 22 10", 8) for m in moved(link, p.real, p.imag)]
    return Hair(tint, links, near + far)


def puffs(tint: Tint) -> Hair:
    centre = 25 - 26j
    puff = shape(scallops(_arc(12, 0, 360, 12, centre), 0.4) + "Z", tint.base)
    puff += _coils(_arc(8, -60, 160, 5, centre), tint, 0.7)
    side = lock("M0-23C8-20 19-18 21.6 0", "M0-36C19-37 27-22 23.4-1", tint, 4)
    beads = along("M15-34C20-32 24-27 25.6-22", 4)
    return Hair(tint, paired(puff), paired(side + dots(beads, 5.4, BLACK) + dots(beads, 4, RED)))


def close_curls(tint: Tint) -> Hair:
    top = scallops(
        along("M-23.4-1C-27-14-30-34-15-40C-6-43 6-43 15-40C30-34 27-14 23.4-1", 19), 0.3
    )
    hairline = "L21 4L19.6-12L16.6-15L16-21Q0-23.4-16-21L-16.6-15L-19.6-12L-21 4Z"
    coils = along("M-21-24C-18-41 18-41 21-24", 8) + along("M-13-26C-6-30 6-30 13-26", 5)
    return Hair(tint, [], shape(top + hairline, tint.base) + _coils(coils, tint, 0.65))
