"""The question that the menu asks when it first opens."""

from contextlib import suppress
from typing import TYPE_CHECKING

from game.store.database import StoreError
from game.ui import screens, theme
from game.ui.controls import Control, columns
from game.ui.paint.canvas import Canvas
from game.ui.scene import Dialog

if TYPE_CHECKING:
    from game.ui.stage import Stage

KEY = "new_to_euchre"
OFFER = (
    "Short lessons teach you the game at the table, from your very first card. "
    "You can always find them under Learn."
)


def ask_if_new(stage: "Stage") -> None:
    with suppress(StoreError):  # an answer could not be remembered either
        if stage.database.setting(KEY) is None and not stage.database.failure:
            stage.open(WelcomeScene(stage))


class WelcomeScene(Dialog):
    title = "New to Euchre?"

    def __init__(self, stage: "Stage") -> None:
        super().__init__(stage)
        self.size = (theme.grown(540, 660), theme.grown(226, 240))

    def controls(self) -> list[Control]:
        no, yes = columns(self.footer, 2)
        # No comes first, so that Enter alone leads to a game.
        return [
            Control("no", no, "No, I know the game", self.back),
            Control("yes", yes, "Yes, teach me", self._teach),
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        canvas.paragraph(OFFER, self.body.topleft, self.body.w, centre=True)

    def back(self) -> None:
        self.stage.remember(KEY, False)
        self.stage.close()

    def _teach(self) -> None:
        self.stage.remember(KEY, True)
        self.stage.close()
        screens.lessons(self.stage)
