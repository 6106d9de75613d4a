"""The inks, and the few SVG elements that pygame's loader can draw."""

IVORY = "#fcf8ec"
WHITE = "#fffdf7"
SKIN = "#fdebd3"
BLACK = "#17171f"
RED = "#c81e2b"
WINE = "#86121f"
BLUE = "#1f4a94"
GOLD = "#f2bb35"
OLD_GOLD = "#d9a441"
EDGE = "#bfb59c"
NONE = "none"

WIDTH, HEIGHT = 250, 350

# Keeps exact halves off the point where a sine's last bit would decide their rounding.
_NUDGE = 1e-6


def document(width: int, height: int, *parts: str) -> str:
    """A whole SVG file. Whatever has a stroke gets round ends and joins."""
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}">\n'
        f'<g fill="none" stroke-linecap="round" stroke-linejoin="round">\n'
        f"{''.join(parts)}</g>\n</svg>\n"
    )


def number(value: float) -> str:
    """A coordinate, rounded so that every platform writes the same file."""
    return f"{round(value + _NUDGE, 1) + 0.0:g}"


def flat(d: str, fill: str) -> str:
    """A patch of colour with no outline."""
    return f'<path d="{d}" fill="{fill}"/>\n'


def shape(d: str, fill: str, width: float = 1.1, ink: str = BLACK) -> str:
    """A patch of colour with an outline."""
    filled = "" if fill == NONE else f' fill="{fill}"'
    return f'<path d="{d}"{filled} stroke="{ink}" stroke-width="{width:g}"/>\n'


def line(d: str, width: float = 0.9, ink: str = BLACK) -> str:
    """A pen stroke."""
    return shape(d, NONE, width, ink)


def disc(x: float, y: float, radius: float) -> str:
    """The path of a circle."""
    r, across = number(radius), number(2 * round(radius, 1))
    return f"M{number(x - radius)} {number(y)}a{r} {r} 0 1 0 {across} 0a{r} {r} 0 1 0-{across} 0z"


def box(x: float, y: float, width: float, height: float, radius: float) -> str:
    """The path of a rectangle with round corners."""
    arc = f"a{radius:g} {radius:g} 0 0 1"
    w, h, r = width - 2 * radius, height - 2 * radius, radius
    return (
        f"M{x + r:g} {y:g}h{w:g}{arc} {r:g} {r:g}v{h:g}{arc} {-r:g} {r:g}"
        f"h{-w:g}{arc} {-r:g} {-r:g}v{-h:g}{arc} {r:g} {-r:g}z"
    )


def stock(window: str = "") -> str:
    """The blank card. With a window cut in it, it trims whatever it is laid over."""
    outline = box(0.5, 0.5, WIDTH - 1, HEIGHT - 1, 15.5)
    if not window:
        return shape(outline, IVORY, 1, EDGE)
    mat = f'<path d="{outline}{window}" fill="{IVORY}" fill-rule="evenodd"/>\n'
    # The loader may add a row or column of pixels, and would show there what runs off the card.
    bleed = flat(f"M16 {HEIGHT - 1}h{WIDTH - 32}v9H16zM{WIDTH - 1} 16h9v{HEIGHT - 32}h-9z", IVORY)
    return mat + bleed + line(outline, 1, EDGE)


def _transformed(transform: str, parts: tuple[str, ...]) -> str:
    return f'<g transform="{transform}">\n{"".join(parts)}</g>\n'


def at(x: float, y: float, *parts: str, scale: float = 1, turn: float = 0) -> str:
    """The parts with their origin moved to (x, y), turned clockwise in degrees."""
    transform = f"translate({number(x)} {number(y)})"
    if turn:
        transform += f" rotate({number(turn)})"
    if scale != 1:
        transform += f" scale({scale:.3g})"
    return _transformed(transform, parts)


def flipped(*parts: str) -> str:
    """The parts as a mirror standing at x = 0 shows them."""
    return _transformed("scale(-1 1)", parts)


def stretched(across: float, down: float, *parts: str) -> str:
    return _transformed(f"scale({across:g} {down:g})", parts)


def paired(*parts: str) -> str:
    """The parts and their mirror image."""
    return "".join(parts) + flipped(*parts)


def double_ended(*parts: str) -> str:
    """The parts, and the same again upside down at the card's other end."""
    return "".join(parts) + at(WIDTH, HEIGHT, *parts, turn=180)
