"""What lies behind a sitter. It changes with the expression, so that even a small one reads."""

from tools.art.deck import svg
from tools.art.deck.curves import polar, warped, xy
from tools.art.deck.svg import BLACK, WHITE, disc
from tools.art.portraits.pen import dots, inked, line, mix, moved, shape

RADIUS = 62
INNER = RADIUS - 8.6  # inside the beaded border
SLATE, YELLOW = "#3f547e", "#ffe873"

_SPARKLE = shape("M0-8Q1.4-1.4 6.4 0Q1.4 1.4 0 8Q-1.4 1.4-6.4 0Q-1.4-1.4 0-8Z", YELLOW, 0.7)


def _bordered(colour: str, pattern: str) -> str:
    studs = (polar(RADIUS - 6.4, degrees) for degrees in range(-135, 136, 5))
    return (
        svg.flat(disc(0, 0, RADIUS - 1), mix(colour, BLACK, 0.16))
        + svg.flat(disc(0, 0, INNER), colour)
        + pattern
        + inked(dots(studs, 1.3, mix(colour, WHITE, 0.6)))
    )


def diamonds(colour: str) -> str:
    """As on the back of a card."""
    places = (complex(5 * x, 7 * y) for x in range(-10, 11) for y in range(-7, 6) if (x + y) % 2)
    lattice = "".join(
        warped("M0-3.4L2.3 0L0 3.4L-2.3 0Z", place.__add__)
        for place in places
        if 22 < abs(place) < 50.5
    )
    return _bordered(colour, svg.flat(lattice, mix(colour, WHITE, 0.15)))


def sparkles(colour: str) -> str:
    glow = "".join(
        svg.flat(disc(0, 0, radius), mix(colour, WHITE, share))
        for radius, share in ((INNER, 0.08), (46, 0.2), (38.5, 0.34))
    )
    stars = [
        mark
        for x, y, size in ((-47, -5, 1.2), (-42, 16, 0.8), (46, 10, 1.2), (47, -12, 0.8))
        for mark in moved(_SPARKLE, x, y, size)
    ]
    specks = [-44 - 22j, -50 + 9j, -35 + 26j, -36 - 35j, 43 - 26j, 51 - 1j, 38 + 24j, 33 - 38j]
    return _bordered(colour, glow) + inked(stars + dots(specks, 2.4, WHITE))


def rain(colour: str) -> str:
    places = (complex(7 * x, 9 * y) for x in range(-7, 8) for y in range(-5, 5) if (x + y) % 2)
    streaks = "".join(
        f"M{xy(place + 1.2 - 3.6j)}L{xy(place - 1.2 + 3.6j)}"
        for place in places
        if 24 < abs(place) < 50
    )
    dull = mix(colour, SLATE, 0.75)
    return _bordered(dull, inked(line(streaks, 1.3, mix(dull, "#d5e8ff", 0.45))))


def flash(colour: str) -> str:
    reach = (INNER, 41, INNER - 3, 41)
    points = "L".join(xy(polar(reach[step % 4], step * 9)) for step in range(40))
    return _bordered(colour, svg.shape(f"M{points}Z", mix(colour, "#fff6d0", 0.88), 0.7))


GROUNDS = {"calm": diamonds, "pleased": sparkles, "dismayed": rain, "surprised": flash}
