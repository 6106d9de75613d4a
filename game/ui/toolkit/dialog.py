"""Dialogs: titled sheets that lie over the scene that opened them."""

from collections.abc import Callable
from itertools import takewhile

import pygame
from pygame import FRect

from game.ui.toolkit import theme
from game.ui.toolkit.controls import Control
from game.ui.toolkit.layout import columns
from game.ui.toolkit.paint import text
from game.ui.toolkit.paint.canvas import Canvas, Point, centred
from game.ui.toolkit.scene import Host, Scene

WHOLE_SHEET = (1008, 626)  # the largest dialog
END_BUTTON = 160  # the width of a button at either end of the footer
MARGIN = 30  # at the left and right of the body
FOOT = 84  # the room below the body
PAGE_KEYS = {pygame.K_PAGEUP: "page-back", pygame.K_PAGEDOWN: "page-forward"}  # a `Pager`'s buttons


class Dialog(Scene):
    """Back, Cancel or No is at the left end of the footer, and the main button at the right."""

    title = ""
    head = 78.0  # the room above the body
    size: tuple[float, float] = (520, 420)
    shortcuts = PAGE_KEYS
    closing_key: int | None = None  # the key that opens it at the table closes it too, like Esc

    def controls(self) -> list[Control]:
        return [self.back_button()]

    def on_key(self, key: int, shift: bool = False) -> None:
        super().on_key(pygame.K_ESCAPE if key == self.closing_key else key, shift)

    def on_wheel(self, steps: int) -> None:
        self.activate("page-forward" if steps > 0 else "page-back")

    @property
    def sheet(self) -> FRect:
        return centred(self.host.rect.center, *self.size)

    @property
    def title_centre(self) -> Point:
        return self.sheet.centerx, self.sheet.y + self.head - 36

    @property
    def body(self) -> FRect:
        """The room between the title and the footer."""
        x, y, width, height = self.sheet
        return FRect(x + MARGIN, y + self.head, width - 2 * MARGIN, height - self.head - FOOT)

    @property
    def footer(self) -> FRect:
        body = self.body
        return FRect(body.x, body.bottom + 14, body.w, theme.BUTTON_HEIGHT)

    @property
    def pinned(self) -> FRect:
        return self.footer

    def back_button(self, label: str = "Back") -> Control:
        return Control("back", self.footer.move_to(w=END_BUTTON), label, self.back)

    @property
    def main_button_place(self) -> FRect:
        return self.footer_right(END_BUTTON)

    def footer_right(self, width: float) -> FRect:
        return self.footer.move_to(w=width, right=self.footer.right)

    @property
    def behind(self) -> Scene:
        """The scene to draw under it: the nearest that it would not hide or cut across."""
        room = self.sheet.inflate(2, 2)
        beneath = list(takewhile(lambda scene: scene is not self, self.host.scenes))
        return next(
            (s for s in reversed(beneath) if not isinstance(s, Dialog) or s.sheet.contains(room)),
            self.host.scenes[0],
        )

    def paint(self, canvas: Canvas) -> None:
        if not canvas.reflows:  # or else it fills the window
            if self.size[0] >= WHOLE_SHEET[0]:
                canvas.felt()  # only scraps of the scene behind would show round it
            else:
                self.behind.draw(canvas)
                canvas.dim()
            canvas.box(self.sheet, theme.SHEET, 20, theme.TRIM, 2)
        canvas.text(self.title, self.title_centre, theme.TITLE, anchor="center", room=self.body.w)


class QuestionScene(Dialog):
    """Asks before something is lost. The answer that loses nothing has the focus."""

    WIDTH = 560

    def __init__(
        self, host: Host, title: str, question: str, no: str, yes: str, act: Callable[[], None]
    ) -> None:
        super().__init__(host)
        self.title, self.question, self.no, self.yes, self.act = title, question, no, yes, act
        height = text.paragraph_height(question, theme.BODY, self.WIDTH - 2 * MARGIN)
        self.size = (self.WIDTH, self.head + height + 22 + FOOT)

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
