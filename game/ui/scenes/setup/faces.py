"""Portraits that can be chosen."""

from game.ui.toolkit import theme
from game.ui.toolkit.paint.canvas import Canvas, Point
from game.ui.toolkit.paint.portraits import draw_portrait
from game.ui.toolkit.scene import Scene
from game.ui.toolkit.theme import Colour


def lit_keys(scene: Scene) -> list[str]:
    """The keys of the control under the pointer, and then of the one with the focus."""
    controls = (scene.control_at(scene.host.pointer), scene.focused()) if scene.is_on_top else ()
    return [control.key for control in controls if control]


def draw_face(
    canvas: Canvas, portrait: str, centre: Point, size: float, ring: Colour, is_lit: bool
) -> None:
    """A face smiles when it is pointed at."""
    rim, colour = (14, theme.GOLD) if is_lit else (6, ring)
    canvas.disc(centre, size + rim, colour)
    draw_portrait(canvas, portrait, "pleased" if is_lit else "calm", centre, size)
