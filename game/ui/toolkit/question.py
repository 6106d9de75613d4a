"""The dialog that asks before something is lost."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.ui.toolkit import theme
from game.ui.toolkit.controls import Control, columns
from game.ui.toolkit.paint import text
from game.ui.toolkit.paint.canvas import Canvas
from game.ui.toolkit.scene import Dialog

if TYPE_CHECKING:
    from game.ui.app.manager import SceneManager

WIDTH = 560


class QuestionScene(Dialog):
    """The answer that loses nothing has the focus."""

    def __init__(
        self,
        stage: "SceneManager",
        title: str,
        question: str,
        no: str,
        yes: str,
        act: Callable[[], None],
    ) -> None:
        super().__init__(stage)
        self.title, self.question, self.no, self.yes, self.act = title, question, no, yes, act
        self.size = (WIDTH, 184 + text.paragraph_height(question, theme.BODY, WIDTH - 60))

    def controls(self) -> list[Control]:
        left, right = columns(self.footer, 2)
        return [
            Control("back", left, self.no, self.back),
            Control("agree", right, self.yes, self._agree),
        ]

    def _agree(self) -> None:
        self.back()
        self.act()

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        canvas.paragraph(self.question, self.body.move(0, 6).topleft, self.body.w, centre=True)
