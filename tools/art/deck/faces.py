"""Faces. The origin is at eye level in the middle of the head, and a turned head looks left."""

from enum import Enum

from tools.art.deck.svg import (
    BLACK,
    BLUE,
    RED,
    SKIN,
    WHITE,
    at,
    disc,
    flat,
    flipped,
    line,
    paired,
    shape,
)

BLUSH = "#fbdcc5"
SHADE = "#efcdab"


class View(Enum):
    FRONT = "front"
    TURNED = "three-quarter"
    PROFILE = "profile"


def _eye(glance: float, lashes: bool) -> str:
    """An eye with its outer corner on the right."""
    return "".join(
        [
            shape("M-6 .8C-3.5-3.6 3-4 6.5 .3C3 3.2-2.5 3.2-6 .8Z", WHITE, 0.55),
            flat(disc(glance, -0.2, 2.6), BLUE),
            flat(disc(glance, -0.2, 1.4), BLACK),
            flat("M-6.5 1.2C-4-4.8 3.5-5 7.5 .7C3-2.9-3-3-6.5 1.2Z", BLACK),
            flat("M4-2Q7-1 9-2.6Q8.5 .4 6 .4Z", BLACK) if lashes else "",
            line("M-4.8-3.2Q.5-6.8 6-3.2", 0.5),
        ]
    )


def _brow(gentle: bool) -> str:
    if gentle:
        return flat("M-7-6.5C-3-11 4-11.5 9-6C4-9.8-2-9.6-7-6.5Z", BLACK)
    return flat("M-7.5-5.6L-7-7.6C-2-10.4 4-11.4 9.5-5.6C4-8.8-1-8-7.5-5.6Z", BLACK)


def _mouth(gentle: bool) -> str:
    if gentle:
        lips = "M-6 0Q-3.5-1.4-1.8-2.7L0-1.8L1.8-2.7Q3.5-1.4 6 0Q3.5 4 0 4Q-3.5 4-6 0Z"
    else:
        lips = "M-6 0L-1.8-1.7L0-1.1L1.8-1.7L6 0Q3 3 0 3Q-3 3-6 0Z"
    parting = "M-7-.6Q-4 .6-2 .1Q0 .9 2 .1Q4 .6 7-.6"
    return flat(lips, RED) + line(parting, 0.7) + line("M-2.4 6.4Q0 5.6 2.4 6.4", 0.5)


def _front(gentle: bool) -> str:
    jaw = "C-20 22-9 34 0 34C9 34 20 22" if gentle else "C-21 25-10 35 0 35C10 35 21 25"
    return "".join(
        [
            shape(f"M-21-24L-21.5 4{jaw} 21.5 4L21-24Z", SKIN),
            paired(flat(disc(13, 12, 4.8), BLUSH), at(10, -1, _eye(0, gentle), _brow(gentle))),
            flat("M3-6C2 2 3 7 5 12L2 14C2 7 1 0 3-6Z", SHADE),
            line(
                "M-3-7C-1.6-2-2.4 5-3.6 10.5Q-6 13.5-3.2 14.2Q0 16.2 3.2 14.2Q6 13.5 3.6 10.5", 0.8
            ),
            at(0, 22, _mouth(gentle)),
        ]
    )


def _turned(gentle: bool) -> str:
    jaw = "C-17 25-11 34-5 34C4 34 18 24" if gentle else "C-18 26-14 35-6 35C4 35 19 28"
    nose = "-6.5 4-10 11.5Q-9.5 14.4-6 14.6" if gentle else "-7.5 4-11.5 12Q-11 15-6.5 15.2"
    far_eye = _eye(1, lashes=False) + _brow(gentle)
    return "".join(
        [
            shape(f"M-19-24C-21-14-22-8-20.5-2C-22 4-22 10-19.5 17{jaw} 22 10L23-24Z", SKIN),
            flat(disc(10.5, 12.5, 5.4), BLUSH),
            flat("M-5-6C-4 0-3 6-1 11L-7 13C-5 6-4.5 0-5-6Z", SHADE),
            at(-13.2, -1, flipped(far_eye), scale=0.78),
            at(7, -1, _eye(-1.2, gentle), _brow(gentle)),
            line(f"M-8-6.2C-5-4{nose}Q-4.5 15.2-3 14M-1.8 10.6Q1.4 13-1 14.6", 0.85),
            at(-5, 22, _mouth(gentle)),
        ]
    )


def _profile(gentle: bool) -> str:
    return "".join(
        [
            shape(
                "M-17-24C-20-16-22-10-21.5-6Q-20.5-3-21.5-1L-28 11Q-29 14-22.5 15L-23.5 19.5"
                "L-21.5 21.5L-22.5 24Q-19.5 26-20.5 29C-21.5 35-14 36.5-7 34C2 31 12 26 16 16"
                "L18-24Z",
                SKIN,
            ),
            flat(disc(-5, 13, 5.6), BLUSH),
            shape("M-16-3.6Q-10-3.6-5.5-.2Q-10 2.4-15.5 1.8Z", WHITE, 0.55),
            flat("M-16-3.4H-12Q-10.4-.6-12.2 2H-15.4Q-16.8-1-16-3.4Z", BLUE),
            flat(disc(-14.6, -0.9, 1.5), BLACK),
            flat("M-17.8-4.4Q-10-5.2-4 .2Q-10-2.8-16.4-2.6Z", BLACK),
            line("M-15-6Q-9.5-6.4-5.5-3.4", 0.5),
            at(-11.5, -2.4, _brow(gentle)),
            line("M-20.5 9.5Q-16.5 12-19 14.4M-24 13.2Q-22 12.2-20.6 13.2", 0.75),
            flat("M-23.2 19L-20.6 19.2L-15 21.6Q-18 24.8-22.2 24.4L-21.4 21.5Z", RED),
            line("M-21.5 21.5Q-17 22.2-14 20.8", 0.75),
        ]
    )


def face(view: View, gentle: bool) -> str:
    """A face; a gentle one has a finer jaw and brows, lashes and fuller lips."""
    return {View.FRONT: _front, View.TURNED: _turned, View.PROFILE: _profile}[view](gentle)


def age_lines(view: View) -> str:
    """What marks a king's face as older than a jack's."""
    bag = line("M-3 4.4Q1 5.8 5 3.6M-6 8Q-3 12 1 13", 0.5)
    if view is View.FRONT:
        return paired(at(10, -1, bag))
    if view is View.TURNED:
        return at(7, -1, bag) + line("M-11 2.8Q-14 3.8-17 2.2", 0.5)
    return line("M-16 8Q-13 11-10 12", 0.5)


def neck() -> str:
    """The throat, and as much of the chest as the lowest collar shows."""
    skin = "M-11 20L-11 32Q-14 36-28 36C-24 63 24 63 28 36Q16 35 14 30L15 14Z"
    return shape(skin, SKIN) + flat("M-10.4 26H13.6L13.4 29Q2 41-10.8 36Z", SHADE)
