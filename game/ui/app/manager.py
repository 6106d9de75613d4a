"""The scene manager: it holds the open scenes, and passes them time and input."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pygame
from pygame import FRect, Surface

from game.jobs.thinker import Thinker
from game.storage import log
from game.storage.database import Database, StoreError
from game.storage.settings import FULL_VOLUME, SPEEDS, load_settings
from game.ui.app import notices, routes
from game.ui.app.audio import Audio
from game.ui.scenes.menu.fault import FaultScene
from game.ui.scenes.menu.scene import MenuScene
from game.ui.toolkit import appearance
from game.ui.toolkit.paint.canvas import Canvas, Point
from game.ui.toolkit.scene import ARROWS, CONFIRM_KEYS, Scene

if TYPE_CHECKING:
    from game.match import Match

GUARD_SECONDS = 0.3  # longer than the gap in a double click
REPEATING_KEYS = (*ARROWS, pygame.K_BACKSPACE, pygame.K_TAB, pygame.K_PAGEUP, pygame.K_PAGEDOWN)
NOWHERE = (-1.0, -1.0)


class SceneManager:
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
        self.notices = notices.Notices(database, thinker)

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
    def match(self) -> "Match | None":
        """The game on the table, if there is one."""
        return getattr(self.backdrop, "match", None)

    @property
    def notice(self) -> str:
        return self.notices.words

    @property
    def pace(self) -> float:
        return SPEEDS[self.settings.speed]

    @property
    def is_moving(self) -> bool:
        return self.scene.is_moving

    def show_menu(self) -> None:
        self.scenes = [MenuScene(self)]
        self.guard()

    def show_table(self, match: "Match") -> None:
        self.scenes = [routes.table(self, match)]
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
        # One click on the window's cross sends two events, and the guard stops the second.
        self.running = self.database.is_behind and (routes.unsaved(self) or self.is_guarded)

    def recover(self, error: Exception) -> None:
        """After an unexpected error: report it, and start again from the menu."""
        records = (scene.record_for_log() for scene in reversed(self.scenes))
        report = log.report(error, next(filter(None, records), None))
        in_game = bool(self.match and self.match.game_id)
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

    def tell(self, notice: str, seconds: float = notices.SECONDS) -> None:
        self.notices.tell(notice, seconds)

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
        self.notices.update(seconds)
        self.scene.update(seconds)
        self.notices.update(0)  # whatever that step had to tell

    def handle(self, event: pygame.Event, density: float = 1) -> None:
        """`density` is the surface's pixels per point of the window: 2 on a dense screen."""
        if hasattr(event, "pos"):
            scale = density / self.canvas.scale
            self.pointer = (event.pos[0] * scale, event.pos[1] * scale)
        if event.type in (pygame.MOUSEBUTTONDOWN, pygame.KEYDOWN):
            self.notices.clear_if_read()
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
                routes.file(self, Path(event.file))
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
        elif key == pygame.K_F1:
            routes.help(self)
        elif not (self.is_guarded and key in CONFIRM_KEYS):
            self.scene.on_key(key, shift)

    def draw(self) -> None:
        self.scene.draw(self.canvas)
        self.notices.draw(self.canvas, is_narrow=self.scene is self.backdrop)
