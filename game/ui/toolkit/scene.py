"""What every screen shares: controls that work by mouse and by keys."""

from itertools import takewhile
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from game.engine.rules import Rules
from game.records.record import Record
from game.ui.toolkit import theme
from game.ui.toolkit.controls import Control, neighbour
from game.ui.toolkit.paint.canvas import Canvas, Point, centred
from game.ui.toolkit.widgets import draw_control

if TYPE_CHECKING:
    from game.ui.app.manager import SceneManager

ARROWS = {
    pygame.K_LEFT: (-1, 0),
    pygame.K_RIGHT: (1, 0),
    pygame.K_UP: (0, -1),
    pygame.K_DOWN: (0, 1),
}
CONFIRM_KEYS = (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_SPACE)
WHOLE_SHEET = (1008, 626)  # the largest dialog
END_BUTTON = 160  # the width of a button at either end of a dialog's footer


def topmost(controls: list[Control], point: Point) -> Control | None:
    return next((control for control in reversed(controls) if control.covers(point)), None)


class Scene:
    """A scene lists its controls afresh whenever asked, so they always fit the window."""

    covers_hands = True  # opening it over a hot-seat table hides the cards
    is_private = False  # it shows something of the viewer's cards, so closes when they are covered

    def __init__(self, stage: "SceneManager") -> None:
        self.stage = stage
        self.focus = ""
        self.pressed = ""

    def controls(self) -> list[Control]:
        """In drawing order. The first has the focus until the player moves it."""
        return []

    def paint(self, canvas: Canvas) -> None:
        """Draw everything but the controls."""

    def update(self, seconds: float) -> None:
        """Let time pass."""

    def set_aside(self) -> None:
        """Another scene has opened over this one, or the window has lost the focus."""

    @property
    def rules(self) -> Rules | None:
        """The rules in force here, for the help to describe."""
        return None

    def record_for_log(self) -> Record | None:
        """The game on show, with which an error here could be reproduced."""
        return None

    @property
    def is_moving(self) -> bool:
        """Whether it needs frames. Otherwise the loop sleeps until there is input."""
        return False

    @property
    def is_typing(self) -> bool:
        """Whether letters are text just now, not shortcuts."""
        return False

    def focusable(self) -> list[Control]:
        return [control for control in self.controls() if control.enabled]

    def focused(self) -> Control | None:
        controls = self.focusable()
        return next((c for c in controls if c.key == self.focus), controls[0] if controls else None)

    def control_at(self, point: Point) -> Control | None:
        return topmost(self.controls(), point)

    def draw(self, canvas: Canvas) -> None:
        self.paint(canvas)
        controls, focused, hovered = self.controls(), None, None
        if self.stage.scene is self:
            focused, hovered = self.focused(), topmost(controls, self.stage.pointer)
        for control in controls:
            has_focus = focused is not None and control.key == focused.key
            is_hovered = hovered is not None and control.key == hovered.key
            draw_control(canvas, control, has_focus, is_hovered)

    def on_move(self, point: Point) -> None:
        """The pointer has moved."""

    def on_press(self, point: Point) -> None:
        control = self.control_at(point)
        self.pressed = control.key if control else ""
        if control and control.refusal:
            self.stage.tell(control.refusal)

    def on_release(self, point: Point) -> None:
        control, pressed, self.pressed = self.control_at(point), self.pressed, ""
        if control and control.key == pressed and control.enabled:
            self.focus = control.key
            control.action()

    def on_wheel(self, steps: int) -> None:
        """The mouse wheel has turned; downwards is positive."""

    def on_text(self, letters: str) -> None:
        """Something was typed."""

    def on_key(self, key: int, shift: bool = False) -> None:
        focused, controls = self.focused(), self.focusable()
        if key == pygame.K_ESCAPE:
            self.back()
        elif focused is None:
            return
        elif key in CONFIRM_KEYS:
            focused.action()
        elif key in ARROWS:
            self.focus = neighbour(controls, focused, ARROWS[key]).key
        elif key == pygame.K_TAB:
            keys = [control.key for control in controls]
            self.focus = keys[(keys.index(focused.key) + (-1 if shift else 1)) % len(keys)]

    def back(self) -> None:
        self.stage.close()


class Dialog(Scene):
    """A titled sheet over the screen that opened it.

    The way out (Back, Cancel, No) is at the left end of the footer, and the way on at the right.
    """

    title = ""
    head = 78.0  # the room above the body
    size: tuple[float, float] = (520, 420)

    @property
    def sheet(self) -> FRect:
        return centred(self.stage.rect.center, *self.size)

    @property
    def title_centre(self) -> Point:
        return self.sheet.centerx, self.sheet.y + self.head - 36

    @property
    def body(self) -> FRect:
        """The room between the title and the footer."""
        sheet = self.sheet
        return FRect(sheet.x + 30, sheet.y + self.head, sheet.w - 60, sheet.h - self.head - 84)

    @property
    def footer(self) -> FRect:
        body = self.body
        return FRect(body.x, body.bottom + 14, body.w, theme.BUTTON_HEIGHT)

    def back_button(self, label: str = "Back") -> Control:
        place = FRect(self.footer.topleft, (END_BUTTON, self.footer.h))
        return Control("back", place, label, self.back)

    @property
    def way_on(self) -> FRect:
        """The place opposite Back."""
        return self.back_button().rect.move_to(right=self.footer.right)

    @property
    def behind(self) -> Scene:
        """Its opener, passing over any dialog that it would hide or cut across."""
        room = self.sheet.inflate(2, 2)
        beneath = list(takewhile(lambda scene: scene is not self, self.stage.scenes))
        return next(
            (s for s in reversed(beneath) if not isinstance(s, Dialog) or s.sheet.contains(room)),
            self.stage.backdrop,
        )

    def paint(self, canvas: Canvas) -> None:
        self.behind.draw(canvas)
        canvas.scrim()
        sheet = self.sheet
        canvas.box(sheet, theme.SHEET, 20, theme.LINE)
        canvas.text(self.title, self.title_centre, theme.TITLE, anchor="center", room=sheet.w - 60)
