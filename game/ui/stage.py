"""The scene manager: it holds the open scenes, and passes them time and input."""

from dataclasses import replace
from pathlib import Path
from typing import Any

import pygame
from pygame import FRect, Surface

from game.session.session import Session
from game.session.settings import FULL_VOLUME, SPEEDS, load_settings
from game.session.thinker import Thinker
from game.store import log
from game.store.database import Database, StoreError
from game.ui import appearance, theme
from game.ui.audio import Audio
from game.ui.opening import open_file
from game.ui.paint import text
from game.ui.paint.canvas import Canvas, Point, centred
from game.ui.saving import SavingWatch, UnsavedScene, draw_unsaved_mark
from game.ui.scene import ARROWS, CONFIRM_KEYS, Scene
from game.ui.scenes.fault import FaultScene
from game.ui.scenes.help import HelpScene
from game.ui.scenes.menu import MenuScene
from game.ui.table.scene import TableScene

GUARD_SECONDS = 0.3  # longer than the gap in a double click
NOTICE_SECONDS, LONG_NOTICE_SECONDS = 7.0, 12.0
REPEATING_KEYS = (*ARROWS, pygame.K_BACKSPACE, pygame.K_TAB, pygame.K_PAGEUP, pygame.K_PAGEDOWN)
NOWHERE = (-1.0, -1.0)


class Stage:
    def __init__(
        self, surface: Surface, database: Database, thinker: Thinker, speed: str | None = None
    ) -> None:
        self.canvas = Canvas(surface)
        self.database, self.thinker, self.audio = database, thinker, Audio()
        self.settings = load_settings(database)
        if speed:
            self.settings = replace(self.settings, speed=speed)
        appearance.use(self.settings)
        self.scenes: list[Scene] = []
        self.pointer: Point = NOWHERE
        self.running = True
        self.with_ctrl = False  # or Command on a Mac, at the last key
        self._held_keys: set[int] = set()
        self._guard = 0.0
        self.notice, self._notice_left = "", 0.0
        self._saving = SavingWatch(database)
        self._hear_news(0)

    @property
    def rect(self) -> FRect:
        return self.canvas.rect

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    @property
    def backdrop(self) -> Scene:
        """The menu or the table, which dialogs lie over."""
        return self.scenes[0]

    @property
    def pace(self) -> float:
        return SPEEDS[self.settings.speed]

    @property
    def is_moving(self) -> bool:
        return self.scene.is_moving

    def show_menu(self) -> None:
        self.scenes = [MenuScene(self)]
        self.guard()

    def show_table(self, session: Session) -> None:
        self.scenes = [TableScene(self, session)]
        self.guard()

    def open(self, scene: Scene) -> None:
        if scene.covers_hands:
            self.backdrop.set_aside()
        self.scenes.append(scene)
        self.guard()

    def close(self) -> None:
        if len(self.scenes) > 1:
            self.scenes.pop()
            self.guard()

    def quit(self) -> None:
        """Asks first if a game would be lost. Closing the window again is an answer too."""
        self.database.retry()
        if not self.database.is_behind:
            self.running = False
        elif not isinstance(self.scene, UnsavedScene):
            self.open(UnsavedScene(self))
        elif not self.is_guarded:  # one click on the window's cross sends two events
            self.running = False

    def recover(self, error: Exception) -> None:
        """After an unexpected error: report it, and start again from the menu."""
        records = (scene.record_for_log() for scene in reversed(self.scenes))
        report = log.report(error, next(filter(None, records), None))
        in_game = isinstance(self.backdrop, TableScene) and bool(self.backdrop.session.game_id)
        if any(isinstance(scene, FaultScene) for scene in self.scenes):
            raise log.Reported(report) from error  # not even the menu works
        self.show_menu()
        self.open(FaultScene(self, report, in_game))

    def guard(self, seconds: float = GUARD_SECONDS) -> None:
        """Ignore clicks and Enter for a moment, so that one gesture cannot answer two prompts."""
        self._guard = max(self._guard, seconds)

    @property
    def is_guarded(self) -> bool:
        return self._guard > 0

    def tell(self, notice: str, seconds: float = NOTICE_SECONDS) -> None:
        self.notice, self._notice_left = notice, seconds

    def sound(self, name: str) -> None:
        if self.settings.sound:
            self.audio.play(name, self.settings.volume / FULL_VOLUME)

    def change(self, name: str, value: Any) -> None:
        """Change a setting, and remember it."""
        self.settings = replace(self.settings, **{name: value})
        appearance.use(self.settings)
        self.remember(name, value)

    def toggle(self, name: str) -> None:
        self.change(name, not getattr(self.settings, name))

    def remember(self, key: str, value: object) -> None:
        try:
            self.database.put_setting(key, value)
        except StoreError as error:
            self.tell(f"That could not be saved: {error}")

    def update(self, seconds: float) -> None:
        self._guard = max(0, self._guard - seconds)
        self._notice_left -= seconds
        if self._notice_left <= 0:
            self.notice = ""
        self.scene.update(seconds)
        self._hear_news(seconds)

    def _hear_news(self, seconds: float) -> None:
        if warning := self._saving.update(seconds):
            self.tell(warning, LONG_NOTICE_SECONDS)
        for source in (self.thinker, self.database):
            if source.notice:
                self.tell(source.notice, LONG_NOTICE_SECONDS)
                source.notice = ""

    def handle(self, event: pygame.Event, density: float = 1) -> None:
        """`density` is the surface's pixels per point of the window: 2 on a dense screen."""
        if hasattr(event, "pos"):
            scale = density / self.canvas.scale
            self.pointer = (event.pos[0] * scale, event.pos[1] * scale)
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self.quit()
            case pygame.MOUSEMOTION:
                self.scene.on_move(self.pointer)
            case pygame.MOUSEBUTTONDOWN if event.button == 1 and not self.is_guarded:
                self.scene.on_press(self.pointer)
            case pygame.MOUSEBUTTONUP if event.button == 1:
                self.scene.on_release(self.pointer)
            case pygame.MOUSEWHEEL if event.y:
                self.scene.on_wheel(-event.y)
            case pygame.DROPFILE:
                open_file(self, Path(event.file))
            case pygame.WINDOWLEAVE:
                self.pointer = NOWHERE
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED:
                self._held_keys.clear()
                self.backdrop.set_aside()
            case pygame.WINDOWFOCUSGAINED:
                self.guard()  # a key that is still down is reported as pressed again
            case pygame.TEXTINPUT:
                self.scene.on_text(event.text)
            case pygame.KEYUP:
                self._held_keys.discard(event.key)
            case pygame.KEYDOWN if event.key not in self._held_keys or event.key in REPEATING_KEYS:
                self._held_keys.add(event.key)
                self.with_ctrl = bool(event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI))
                self._on_key(event.key, bool(event.mod & pygame.KMOD_SHIFT))

    def _on_key(self, key: int, shift: bool) -> None:
        if key == pygame.K_F11:
            self.toggle("full_screen")
        elif key == pygame.K_m and not self.scene.is_typing:
            self.toggle("sound")
            self.tell("Sound on" if self.settings.sound else "Sound off", 1.5)
        elif key == pygame.K_F1 and not isinstance(self.scene, HelpScene):
            self.open(HelpScene(self, self.scene.rules or self.backdrop.rules))
        elif not (self.is_guarded and key in CONFIRM_KEYS):
            self.scene.on_key(key, shift)

    def draw(self) -> None:
        self.scene.draw(self.canvas)
        if self.database.failure:
            draw_unsaved_mark(self.canvas)
        if self.notice:
            room = min(640, text.width(self.notice, theme.LABEL) + 1)
            height = text.paragraph_height(self.notice, theme.LABEL, room)
            box = centred((self.rect.centerx, 24 + height / 2), room + 40, height + 20)
            self.canvas.box(box, theme.IVORY, edge=theme.INK)
            at = (box.x + 20, box.y + 10)
            self.canvas.paragraph(self.notice, at, room, theme.LABEL, theme.INK, centre=True)
