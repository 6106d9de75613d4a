"""The four suit signs, and where they stand on the number cards."""

from tools.art.deck.svg import at, double_ended, flat

# Each is 100 high, around the origin.
OUTLINE = {
    "C": "M0-50C13-50 23-40 23-28C23-21 20-16 15-10C19-13 23-14 27-14C40-14 49-4 49 9"
    "C49 22 39 32 27 32C17 32 9 27 4 18C5 33 9 43 19 50H-19C-9 43-5 33-4 18"
    "C-9 27-17 32-27 32C-39 32-49 22-49 9C-49-4-40-14-27-14C-23-14-19-13-15-10"
    "C-20-16-23-21-23-28C-23-40-13-50 0-50Z",
    "D": "M0-50Q17-22 40 0Q17 22 0 50Q-17 22-40 0Q-17-22 0-50Z",
    "H": "M0-26C3-40 12-48 24-48C38-48 47-37 47-22C47 3 16 22 0 50"
    "C-16 22-47 3-47-22C-47-37-38-48-24-48C-12-48-3-40 0-26Z",
    "S": "M0-50C13-27 44-12 44 11C44 24 35 32 24 32C15 32 8 27 4 19C5 33 9 43 19 50H-19"
    "C-9 43-5 33-4 19C-8 27-15 32-24 32C-35 32-44 24-44 11C-44-12-13-27 0-50Z",
}

LEFT, MIDDLE, RIGHT = 86, 125, 164
_CORNERS = [(LEFT, 56), (RIGHT, 56)]
_FOUR = [*_CORNERS, (LEFT, 135), (RIGHT, 135)]
_WAIST = [(LEFT, 175), (RIGHT, 175)]

# For each rank: the pips that are repeated upside down, and those that are not.
LAYOUTS = {
    "7": (_CORNERS, [*_WAIST, (MIDDLE, 115)]),
    "8": ([*_CORNERS, (MIDDLE, 115)], _WAIST),
    "9": (_FOUR, [(MIDDLE, 175)]),
    "T": ([*_FOUR, (MIDDLE, 95)], []),
}


def pip(suit: str, x: float, y: float, size: float, ink: str) -> str:
    """One suit sign centred on (x, y)."""
    return at(x, y, flat(OUTLINE[suit], ink), scale=size / 100)


def pips(rank: str, suit: str, ink: str) -> str:
    """The middle of a number card."""
    repeated, single = (
        "".join(pip(suit, *spot, 46, ink) for spot in spots) for spots in LAYOUTS[rank]
    )
    return double_ended(repeated) + single
