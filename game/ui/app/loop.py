"""The main loop. It draws only when something has changed, and otherwise mostly sleeps."""

import gc
import time
from collections.abc import Callable
from functools import partial
from importlib import import_module

import pygame

from game.engine.rules import Rules
from game.ui.app import native, router
from game.ui.app.manager import SceneManager
from game.ui.app.window import set_icon
from game.ui.toolkit.paint.card_renderer import CardRenderer
from game.ui.toolkit.paint.cards import BACK
from game.ui.toolkit.paint.frame import Frame

FRAME = 1 / 60
DOZING_FRAME, DOZE_AFTER = 0.04, 2.0  # a pointer that moves wakes it before the click comes
UNSEEN_FRAME = 0.1  # while minimised
IDLE_UPDATE = 0.25  # so that a notice can go, and saving can be tried again
LONGEST_FRAME = 0.1  # after a stall, motion goes on from where it was
SETTLING = 0.15  # a window that has kept its size this long is no longer being dragged
TIDYING = 3.0  # between two hand-backs of memory; up to twice that while cards move
HIDING = (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN)
REDRAWING = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED)
SHOWING = (pygame.WINDOWRESTORED, pygame.WINDOWSHOWN, pygame.WINDOWMAXIMIZED)


class Loop:
    def __init__(self, window: pygame.Window, manager: SceneManager) -> None:
        self.window, self.manager, self.press = window, manager, CardRenderer()
        self._is_stale, self._is_hidden, self._is_full_screen = True, False, False
        self._size, self._settles_at = window.size, 0.0
        self._updated_at = time.monotonic()
        self._ordered: object = None
        self._last: Frame | None = None
        self._is_wiped = True  # the window may no longer hold the last frame
        self._stirred_at = self._tidy_at = self._updated_at
        # What the first frame can do without. One is done after each of the next.
        self.chores: list[Callable[[], object]] = [
            partial(set_icon, window),
            manager.audio.open,
            *(partial(import_module, name) for name in router.PRELOADED),
            self._warm_up_bots,
            gc.freeze,  # or each full collection would go through every module, for several frames
        ]

    def _warm_up_bots(self) -> None:
        from game.match.bots import warm_up  # the menu does not wait for the bots

        warm_up(self.manager.thinker)

    def run(self) -> None:
        self._is_stale = self._is_wiped = True
        while self.manager.running:
            start = time.monotonic()
            self.frame()
            # pygame's own wait for an event polls every millisecond, which costs 2% of a core.
            is_dozing = start - self._stirred_at > DOZE_AFTER
            length = UNSEEN_FRAME if self._is_hidden else DOZING_FRAME if is_dozing else FRAME
            time.sleep(max(0, start + length - time.monotonic()))

    def frame(self) -> None:
        """Input is answered in the frame that hears of it."""
        manager, events, now = self.manager, pygame.event.get(), time.monotonic()
        has_timer = manager.notice or manager.is_input_blocked or manager.database.failure
        if events or self._is_stale or (has_timer and now - self._updated_at > IDLE_UPDATE):
            self._step(events, now)
        self._is_stale |= self.press.work()
        if self._is_stale and manager.running:
            self._is_stale, self._stirred_at = manager.is_moving, now
            if not self._is_hidden:
                self._draw()
        if self.chores:
            self.chores.pop(0)()

    def _step(self, events: list[pygame.Event], now: float) -> None:
        manager, window = self.manager, self.window
        seconds, self._updated_at = now - self._updated_at, now
        was_moving, news = manager.is_moving, (manager.notice, manager.database.failure)
        # Time first: motion that an event starts must not be charged for the wait before it.
        manager.update(min(seconds, LONGEST_FRAME) if was_moving else seconds)
        for event in events:
            if event.type in (*SHOWING, *REDRAWING):
                self._is_wiped = True
            if event.type in HIDING + SHOWING:
                self._is_hidden = event.type in HIDING
            manager.handle(event, window.get_surface().get_width() / window.size[0])
        has_news = news != (manager.notice, manager.database.failure)
        self._is_stale |= bool(events) or has_news or manager.is_moving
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
            self._size, self._settles_at = window.size, now + SETTLING
        elif self._settles_at and now > self._settles_at:
            self._settles_at = 0
            if not self._is_full_screen:
                manager.change_setting("window_size", self._size)

    def _draw(self) -> None:
        manager, is_resizing = self.manager, bool(self._settles_at)
        before, surface = self._last, self.window.get_surface()
        canvas = manager.canvas = Frame(surface, self.press, before, is_resizing)
        manager.draw()
        is_whole = self._is_wiped or not before or before.rect != canvas.rect
        patches = canvas.finish(is_whole)
        if is_whole:
            self.window.flip()
        elif patches:
            native.show_patches(self.window, patches)
        # Best done in a frame that had nothing to paint.
        if self._updated_at > self._tidy_at + TIDYING * bool(patches):
            self._tidy_at = self._updated_at + TIDYING
            native.give_back_memory()
        self._last, self._is_wiped = canvas, False
        self._is_stale |= canvas.is_rough
        if not is_resizing:
            self._order_deck(canvas)

    def _order_deck(self, canvas: Frame) -> None:
        """All of it and ahead of need, so that no card is waited for in mid-deal."""
        rules = self.manager.base.rules or Rules()
        if self._ordered != (wanted := (rules.deck, canvas.scale, self.manager.settings)):
            self._ordered = wanted
            canvas.order_cards([BACK, *map(str, rules.deck)], hurry=False)
