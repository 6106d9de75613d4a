"""The question that the menu asks when it first opens."""

from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.storage.database import StoreError
from game.storage.settings import CHOICES
from game.ui.app import routes
from game.ui.toolkit import theme
from game.ui.toolkit.controls import Control, columns
from game.ui.toolkit.paint.canvas import Canvas
from game.ui.toolkit.scene import Dialog
from game.ui.toolkit.widgets import draw_heading

if TYPE_CHECKING:
    from game.ui.app.manager import SceneManager

KEY = "new_to_euchre"
OFFER = (
    "Short lessons teach you the game at the table, from your very first card. "
    "You can always find them under Learn."
)


def ask_if_new(stage: "SceneManager") -> None:
    with suppress(StoreError):  # an answer could not be remembered either
        if stage.database.setting(KEY) is None and not stage.database.failure:
            stage.open(WelcomeScene(stage))


class WelcomeScene(Dialog):
    title = "New to Euchre?"
    size = (660, 330)  # the same at any text size, so that no button moves from under the pointer

    @property
    def _sizes(self) -> FRect:
        return self.footer.move(0, -theme.BUTTON_HEIGHT - 24)

    def controls(self) -> list[Control]:
        no, yes = columns(self.footer, 2)
        stage, sizes = self.stage, CHOICES["text_size"]
        # No comes first, so that Enter alone leads to a game.
        return [
            Control("no", no, "No, I know the game", self.back),
            Control("yes", yes, "Yes, teach me", self._teach),
            *(
                Control(
                    f"text_size:{size}",
                    place,
                    f"{size.capitalize()} text",
                    partial(self._resize, size),
                    on=size == stage.settings.text_size,
                )
                for size, place in zip(sizes, columns(self._sizes, len(sizes)), strict=True)
            ),
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        canvas.paragraph(OFFER, self.body.topleft, self.body.w, centre=True)
        draw_heading(canvas, "Hard to read?", self._sizes)

    def back(self) -> None:
        self.stage.remember(KEY, False)
        self.stage.close()

    def _resize(self, size: str) -> None:
        self.stage.change("text_size", size)
        self.focus = "no"

    def _teach(self) -> None:
        self.stage.remember(KEY, True)
        self.stage.close()
        routes.lessons(self.stage)
