"""Portraits that can be chosen."""

from game.ui.toolkit import theme
from game.ui.toolkit.paint.canvas import Canvas, Point
from game.ui.toolkit.paint.portraits import draw_portrait
from game.ui.toolkit.theme import Colour


def draw_face(
    canvas: Canvas, portrait: str, centre: Point, size: float, ring: Colour, is_highlighted: bool
) -> None:
    """A face smiles when it is pointed at."""
    rim, colour = (14, theme.GOLD) if is_highlighted else (6, ring)
    canvas.disc(centre, size + rim, colour)
    draw_portrait(canvas, portrait, "pleased" if is_highlighted else "calm", centre, size)
