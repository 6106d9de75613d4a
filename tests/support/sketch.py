"""A frame as a list of what would be painted, which costs far less than its pixels."""

from pygame import FRect, Rect, Surface

from game.ui.app.manager import SceneManager
from game.ui.toolkit import appearance
from game.ui.toolkit.paint import cards, shapes
from game.ui.toolkit.paint.canvas import Canvas, Pose, Shown
from game.ui.toolkit.theme import Colour


class Sketch(Canvas):
    """It notes all that decides a pixel, so two frames with equal `strokes` look the same."""

    def __init__(self, surface: Surface) -> None:
        super().__init__(surface)
        self.strokes: list[object] = [surface.get_size(), appearance.current]

    def felt(self, is_table: bool = False) -> None:
        self.strokes.append(is_table)

    def card(self, face: cards.Face, pose: Pose, squash: float = 1) -> None:
        if self.shown is not None and face.name != cards.BACK:
            self.shown.append(Shown(pose.rect, "card"))
        self.strokes.append((face, pose, squash, self.scale))

    def _shape(self, rect: FRect, shape: shapes.Shape, margin: int = 0) -> None:
        self.strokes.append((*rect, shape, margin, self.scale))

    def _put(self, picture: Surface, place: Rect) -> None:
        self.strokes.append((picture, *place))

    def _fill(self, colour: Colour, place: Rect, blend: int = 0) -> None:
        self.strokes.append((colour, *place, blend))


def sketch(manager: SceneManager) -> list[object]:
    usual, manager.canvas = manager.canvas, (canvas := Sketch(manager.canvas.surface))
    try:
        manager.draw()
    finally:
        manager.canvas = usual
    return canvas.strokes
