"""A scene is one screen, with controls that work by mouse and by keys."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING, ClassVar, Protocol

import pygame
from pygame import FRect

from game.engine.errors import EuchreError
from game.engine.rules import Rules
from game.records.record import Record
from game.ui.toolkit import clipboard
from game.ui.toolkit.controls import Control, Look, topmost
from game.ui.toolkit.fields import TextFields, one_line, with_composing
from game.ui.toolkit.host import HostOf, Route
from game.ui.toolkit.narration import Narrator
from game.ui.toolkit.paint.canvas import Canvas, Point
from game.ui.toolkit.widgets import draw_control

if TYPE_CHECKING:
    from game.engine.view import View
    from game.phones.lobby import Lobby

ARROWS = {
    pygame.K_LEFT: (-1, 0),
    pygame.K_RIGHT: (1, 0),
    pygame.K_UP: (0, -1),
    pygame.K_DOWN: (0, 1),
}
CONFIRM_KEYS = (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_SPACE)
Host = HostOf["Scene"]


class BackgroundWork(Protocol):
    """Questions for the thinker, which have to be asked every frame until they are answered."""

    @property
    def is_busy(self) -> bool: ...

    def update(self) -> None: ...


@contextmanager
def reporting_errors(host: Host, what_failed: str) -> Iterator[None]:
    """An `EuchreError` ends the block, and is shown as a notice."""
    try:
        yield
    except EuchreError as error:
        host.notify(f"{what_failed}: {error}")


class Scene:
    """A scene lists its controls afresh whenever asked, so they always fit the window."""

    covers_hands = True  # opening it over a hot-seat table hides the cards
    takes_codes = False  # Ctrl+V here opens a friend's deal code or challenge
    is_private = False  # it shows something of the viewer's cards, so closes when they are covered
    was_opened_by_space = False  # so the next Space may be a slip of the same finger
    shortcuts: ClassVar[Mapping[int, str]] = {}  # for a key, the control that it presses
    minor_buttons: tuple[str, ...] = ()  # keys of those that come last in a side column
    lobby: "Lobby | None" = None  # its phones. Their server stops once no open scene has them
    narrator: Narrator | None = None  # without one, the speech reads what the scene draws

    def __init__(self, host: Host) -> None:
        self.host = host
        self.focus = ""  # the key of the control that has it
        self.pressed = ""  # the key of the control that the mouse button went down on
        self.fields: TextFields | None = None
        self.work: BackgroundWork | None = None

    def controls(self) -> list[Control]:
        """In drawing order. The first has the focus until the player moves it."""
        return []

    def paint(self, canvas: Canvas) -> None:
        """Draw everything but the controls."""

    def update(self, seconds: float) -> None:
        """Let time pass."""
        if self.work:
            self.work.update()

    def serve_phones(self, seconds: float) -> None:
        """For a scene with a lobby. Unlike `update`, it is also called beneath a dialog."""

    def on_focus_lost(self) -> None:
        """Tells the bottom scene that another has opened, or that the window has lost the focus."""

    def on_return(self) -> None:
        """The scene that lay over it has closed."""

    @property
    def rules(self) -> Rules | None:
        """The rules in force here, for the help to describe."""
        return None

    def record_for_log(self) -> Record | None:
        """The game on show, with which an error here could be reproduced."""
        return None

    def hand_in_play(self) -> "View | None":
        """The public view of the hand being played here. A file may not be opened to reveal it."""
        return None

    @property
    def is_stored_game(self) -> bool:
        """Whether it plays a game that the menu could continue."""
        return False

    @property
    def reserves_space_key(self) -> bool:
        """Whether Space must do nothing in the scenes above it, as over a hot-seat table."""
        return False

    @property
    def is_moving(self) -> bool:
        """Whether it needs frames. Otherwise the loop sleeps until there is input."""
        return self.work is not None and self.work.is_busy

    @property
    def has_timer(self) -> bool:
        """Whether it needs a frame each second, though nothing moves."""
        return False

    @property
    def is_on_top(self) -> bool:
        return self.host.scenes[-1] is self

    @property
    def is_typing(self) -> bool:
        """Whether letters are text just now, not shortcuts."""
        return self._focused_field() is not None

    # These three are asked only when text is twice the size.

    @property
    def pinned(self) -> FRect | None:
        """The buttons that lie here stay in sight while the page scrolls."""
        return None

    @property
    def side_column(self) -> FRect | None:
        """The part of the window that the page takes, if the scene draws the rest in place."""
        return None

    @property
    def chosen_row(self) -> FRect | None:
        """What to keep in sight, if that is not the focused control."""
        return None

    def focusable(self) -> list[Control]:
        return [control for control in self.controls() if control.enabled]

    def focused(self) -> Control | None:
        controls = self.focusable()
        return next((c for c in controls if c.key == self.focus), controls[0] if controls else None)

    def _focused_field(self) -> Control | None:
        focused = self.focused() if self.fields else None
        return focused if focused and focused.look is Look.FIELD else None

    def link(self, key: str, place: FRect, label: str, route: Route) -> Control:
        """A button that opens another scene."""
        return Control(key, place, label, partial(self.host.open, route))

    def activate(self, key: str) -> None:
        """For keyboard shortcuts: as if that control were clicked, if it is there."""
        control = next((c for c in self.controls() if c.key == key), None)
        if control and control.enabled:
            control.action()
        elif control and control.refusal:
            self.host.notify(control.refusal)

    def control_at(self, point: Point) -> Control | None:
        return topmost(self.controls(), point)

    def highlighted(self) -> list[str]:
        """The keys of the control under the pointer, and then of the one with the focus."""
        controls = (self.control_at(self.host.pointer), self.focused()) if self.is_on_top else ()
        return [control.key for control in controls if control]

    def draw(self, canvas: Canvas) -> None:
        self.paint(canvas)
        controls = self.controls()
        draw = self.control_painter(controls)
        for control in controls:
            draw(canvas, control)

    def control_painter(self, controls: list[Control]) -> Callable[[Canvas, Control], None]:
        """Draws any of its controls, with the focus and the pointer where they are now."""
        focused, hovered = None, None
        if self.is_on_top:
            focused, hovered = self.focused(), topmost(controls, self.host.pointer)

        def draw(canvas: Canvas, control: Control) -> None:
            has_focus = focused is not None and control.key == focused.key
            is_hovered = hovered is not None and control.key == hovered.key
            if has_focus and control.look is Look.FIELD and self.host.composing:
                control = with_composing(control, self.host.composing)
            draw_control(canvas, control, has_focus, is_hovered)

        return draw

    def on_move(self, point: Point) -> None:
        """The pointer has moved."""

    def on_press(self, point: Point) -> None:
        control = self.control_at(point)
        self.pressed = control.key if control else ""
        if control and control.refusal:
            self.host.notify(control.refusal)
        if self.fields:
            self.fields.focus_before_click = self.focus

    def on_release(self, point: Point) -> None:
        control, pressed, self.pressed = self.control_at(point), self.pressed, ""
        if control and control.key == pressed and control.enabled:
            self.focus = control.key
            control.action()

    def on_wheel(self, steps: int) -> None:
        """The mouse wheel has turned; downwards is positive."""

    def on_text(self, letters: str) -> None:
        if self.fields and (field := self._focused_field()):
            self.focus = field.key
            if refusal := self.fields.type(field, letters):
                self.host.notify(refusal, 3)

    def on_ctrl_key(self, key: int) -> None:
        """A key was pressed with Ctrl, or with Cmd on a Mac."""
        if key == pygame.K_v and self.is_typing and (words := one_line(clipboard.paste())):
            self.on_text(words)

    def on_key(self, key: int, shift: bool = False) -> None:
        fields, field = self.fields, self._focused_field()
        if fields and field and key in (pygame.K_BACKSPACE, pygame.K_DELETE):
            self.focus = field.key
            fields.erase(field)
        elif fields and field and key in CONFIRM_KEYS:
            if key != pygame.K_SPACE:  # a space arrives as text
                fields.on_enter()
        elif key in self.shortcuts:
            self.activate(self.shortcuts[key])
        elif key in (pygame.K_UP, pygame.K_DOWN) and pygame.K_LEFT in self.shortcuts:
            # Left and Right are taken, so these two go round all the controls.
            self._navigate(pygame.K_TAB, shift=key == pygame.K_UP)
        else:
            self._navigate(key, shift)
        if fields and self.focus != fields.with_caret:
            fields.with_caret = ""

    def _navigate(self, key: int, shift: bool) -> None:
        focused, controls = self.focused(), self.focusable()
        if key == pygame.K_ESCAPE:
            self.back()
        elif focused is None:
            return
        elif key in CONFIRM_KEYS:
            focused.action()
        elif key in ARROWS:
            self.focus = self.host.neighbour(controls, focused, ARROWS[key]).key
        elif key == pygame.K_TAB:
            keys = [control.key for control in controls]
            self.focus = keys[(keys.index(focused.key) + (-1 if shift else 1)) % len(keys)]

    def back(self) -> None:
        self.host.close()
