"""The main loop. It draws only when something has changed, and otherwise mostly sleeps."""

import gc
import time
from collections.abc import Callable
from functools import partial
from importlib import import_module

import pygame

from game.engine.rules import Rules
from game.ui.app import router
from game.ui.app.events import handle
from game.ui.app.freeing import Freeing
from game.ui.app.manager import SceneManager
from game.ui.app.present import present
from game.ui.app.screen_saver import ScreenSaver
from game.ui.app.text_input import TextInput
from game.ui.app.window import density, fills_screen, set_icon, set_plain_title
from game.ui.toolkit import theme
from game.ui.toolkit.paint import felt
from game.ui.toolkit.paint.card_renderer import CardRenderer
from game.ui.toolkit.paint.cards import BACK
from game.ui.toolkit.paint.frame import Frame

# All in seconds, by `perf_counter`: on Windows `monotonic` may tick only every 15.6 ms.
FRAME = 1 / 60
IDLE_FRAME, IDLE_AFTER = 0.04, 2.0  # moving the pointer ends idling before the click comes
HIDDEN_FRAME = 0.1  # while minimised
TIMER_STEP = 0.25  # between updates when only a timer runs, such as a notice's
LONGEST_STEP = 0.1  # after a stall, motion goes on from where it was
RESIZE_ENDS_AFTER = 0.15  # a window that has kept its size this long is no longer being dragged

# A tiling desktop can force any size on a window. One that is smaller than this is left blank.
LEAST_DRAWN = (256, 160)

HIDING = (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN)
SHOWING = (pygame.WINDOWRESTORED, pygame.WINDOWSHOWN, pygame.WINDOWMAXIMIZED)
REDRAWING = (*SHOWING, pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED)


class Loop:
    def __init__(self, window: pygame.Window, manager: SceneManager) -> None:
        self.window, self.manager, self.renderer = window, manager, CardRenderer()
        self._needs_drawing = True
        self._needs_full_paint = True  # the window may no longer hold the last frame
        self._is_hidden = self._is_full_screen = self._is_maximised = False
        self._size, self._resize_ends_at = window.size, 0.0
        self._updated_at = self._active_at = time.perf_counter()
        self._screen_saver, self._text_input = ScreenSaver(self._updated_at), TextInput()
        self._freeing = Freeing(self._updated_at)
        self._last_frame: Frame | None = None
        self._preloaded: object = None
        # What the first frame can do without. One is done after each frame.
        self.startup_tasks: list[Callable[[], object]] = [
            gc.enable,  # the `euchre` command pauses it while the menu loads
            partial(set_plain_title, window),
            partial(set_icon, window),
            manager.audio.open,
            *(partial(import_module, name) for name in router.PRELOADED),
            self._warm_up_bots,
            self._prepare_table,
            gc.freeze,  # or each full collection would go through every module, for several frames
        ]

    def _warm_up_bots(self) -> None:
        from game.match.bots import warm_up  # the menu does not wait for the bots

        warm_up(self.manager.thinker)

    def _prepare_table(self) -> None:
        size, colour = self.window.get_surface().get_size(), self.manager.settings.felt
        self.renderer.background.submit(felt.prepare_table, size, colour)

    def run(self) -> None:
        self._needs_drawing = self._needs_full_paint = True
        while self.manager.running:
            start = time.perf_counter()
            self.frame()
            # pygame's own wait for an event polls every millisecond, which costs 2% of a core.
            is_idle = start - self._active_at > IDLE_AFTER
            length = HIDDEN_FRAME if self._is_hidden else IDLE_FRAME if is_idle else FRAME
            # A phone ends a long sleep. Between frames, `sleep` keeps better time.
            sleep = time.sleep if length == FRAME else self.manager.woken.wait
            sleep(max(0, start + length - time.perf_counter()))

    def frame(self) -> None:
        """Input is answered in the frame in which it arrives."""
        manager, events, now = self.manager, pygame.event.get(), time.perf_counter()
        has_notice = manager.notice or manager.notices.is_one_waiting
        has_timer = has_notice or manager.is_input_blocked or manager.database.failure
        is_woken = manager.woken.is_set()
        if is_woken or (manager.scene.has_timer and now - self._updated_at > 1):
            manager.woken.clear()
            self._needs_drawing = True
        if events or self._needs_drawing or (has_timer and now - self._updated_at > TIMER_STEP):
            self._update(events, now)
        # A scene lays out its controls to say whether it moves, so one at rest is not asked.
        is_moving = self._needs_drawing and manager.is_moving
        self._screen_saver.follow(events, is_woken or is_moving, now)
        self._needs_drawing |= self.renderer.work()
        if self._needs_drawing and manager.running:
            self._needs_drawing, self._active_at = is_moving or manager.is_moving, now
            if not self._is_hidden:
                self._draw()
        if self.startup_tasks:
            self.startup_tasks.pop(0)()

    def _update(self, events: list[pygame.Event], now: float) -> None:
        manager, window = self.manager, self.window
        seconds, self._updated_at = now - self._updated_at, now
        messages = (manager.notice, manager.database.failure)
        # Time passes before the events, so that motion which an event starts begins at its start.
        manager.update(min(seconds, LONGEST_STEP) if manager.is_moving else seconds)
        for event in events:
            if event.type in REDRAWING:
                self._needs_full_paint = True
            if event.type in HIDING + SHOWING:
                self._is_hidden = event.type in HIDING
            if event.type in (pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED):
                self._is_maximised = event.type == pygame.WINDOWMAXIMIZED
            handle(manager, event, density(window))
        self._text_input.follow(manager, density(window))
        has_new_message = messages != (manager.notice, manager.database.failure)
        if events or has_new_message or (not self._needs_drawing and manager.is_moving):
            self._needs_drawing = True
        self._follow_window(now)

    def _follow_window(self, now: float) -> None:
        manager, window = self.manager, self.window
        if manager.settings.full_screen != self._is_full_screen:
            self._is_full_screen = manager.settings.full_screen
            if self._is_full_screen:
                window.set_fullscreen(desktop=True)
            else:
                window.set_windowed()
        if window.size != self._size:
            self._size, self._resize_ends_at = window.size, now + RESIZE_ENDS_AFTER
        elif self._resize_ends_at and now > self._resize_ends_at:
            self._resize_ends_at = 0
            if not self._is_full_screen:
                # With no size stored, the window opens as large as the screen allows.
                is_largest = self._is_maximised or fills_screen(window)
                manager.change_setting("window_size", None if is_largest else self._size)

    def _draw(self) -> None:
        if not pygame.Rect((0, 0), self.window.size).contains((0, 0), LEAST_DRAWN):
            self.window.get_surface().fill(theme.INK)
            self.window.flip()
            self._needs_full_paint = True
            return
        last, is_resizing = self._last_frame, bool(self._resize_ends_at)
        frame = Frame(self.window.get_surface(), self.renderer, last, is_resizing)
        self.manager.canvas = frame
        self.manager.draw()
        patches = frame.finish(self._needs_full_paint or not last or last.rect != frame.rect)
        present(self.window, patches)
        self._last_frame, self._needs_full_paint = frame, False
        self._needs_drawing |= frame.is_rough
        self._freeing.follow(self.manager.scenes, self._needs_drawing, patches, self._updated_at)
        if not is_resizing:
            self._preload_deck(frame)

    def _preload_deck(self, frame: Frame) -> None:
        """So that no card is waited for in the middle of a deal."""
        rules = self.manager.base.rules or Rules()
        if self._preloaded != (wanted := (rules.deck, frame.scale, self.manager.settings)):
            self._preloaded = wanted
            frame.preload_cards([BACK, *map(str, rules.deck)], urgent=False)
