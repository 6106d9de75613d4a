"""The scene manager: it holds the open scenes, and is their host."""

import threading
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from pygame import FRect, Surface

from game.jobs.thinker import Thinker
from game.storage import log, looks
from game.storage.database import Database
from game.storage.settings import FULL_VOLUME, SPEEDS, Settings
from game.ui import routes
from game.ui.app import router
from game.ui.app.audio import Audio
from game.ui.app.keyboard import Keyboard
from game.ui.app.notices import Notices
from game.ui.speech.speaker import Speaker
from game.ui.toolkit import appearance
from game.ui.toolkit.controls import Control, neighbour
from game.ui.toolkit.host import BLOCK_SECONDS, NOTICE_SECONDS, NOWHERE, Route
from game.ui.toolkit.paint.canvas import Canvas, Point
from game.ui.toolkit.scene import Scene

if TYPE_CHECKING:
    from game.phones.lobby import Lobby
    from game.ui.app.scrolling import Scrolling
    from game.ui.toolkit.reflow.reader import Reader


class SceneManager:
    """Scenes see it only as a `Host`, where the methods that they may call are described."""

    def __init__(
        self, surface: Surface, database: Database, thinker: Thinker, settings: Settings
    ) -> None:
        self.canvas = Canvas(surface)
        self.database, self.thinker, self.audio = database, thinker, Audio()
        self.settings = settings
        appearance.use(settings)
        self.scenes: list[Scene] = []
        self.pointer: Point = NOWHERE
        self.running = True
        self.look_owner = ""
        self._usual_look = looks.look_in(settings)
        self.keyboard = Keyboard()
        self.speaker = Speaker(self, lambda: self.canvas.surface)
        self.notices = Notices(database, self.speaker.tell)
        self._blocked_for = 0.0
        self.woken = threading.Event()

    @cached_property
    def reader(self) -> "Reader":
        from game.ui.toolkit.reflow.reader import Reader  # only text at twice the size needs it

        return Reader()

    @cached_property
    def scrolling(self) -> "Scrolling":
        from game.ui.app.scrolling import Scrolling

        return Scrolling(self.reader)

    @property
    def rect(self) -> FRect:
        return self.canvas.rect

    @property
    def scene(self) -> Scene:
        """The top scene, which gets the input."""
        return self.scenes[-1]

    @property
    def base(self) -> Scene:
        """The bottom scene: the menu or a table."""
        return self.scenes[0]

    @property
    def notice(self) -> str:
        return self.notices.words

    @property
    def composing(self) -> str:
        return self.keyboard.composing

    @property
    def pace(self) -> float:
        return SPEEDS[self.settings.speed]

    @property
    def is_moving(self) -> bool:
        lobby = self.lobby
        return self.scene.is_moving or bool(lobby and lobby.table.is_busy)

    @property
    def lobby(self) -> "Lobby | None":
        return next((scene.lobby for scene in self.scenes if scene.lobby), None)

    def neighbour(self, controls: Sequence[Control], start: Control, direction: Point) -> Control:
        if not appearance.current.is_double:
            return neighbour(controls, start, direction)
        self.reader.lay_out(self.scene, self.canvas)
        return self.reader.neighbour(controls, start, direction)

    def controls_in_window(self) -> list[Control]:
        """The top scene's controls, where they are shown."""
        if not appearance.current.is_double:
            return self.scene.controls()
        self.reader.lay_out(self.scene, self.canvas)
        return self.reader.controls()

    def wake(self) -> None:
        self.woken.set()

    def go(self, target: Route | Scene) -> None:
        if scene := self.build(target):
            if self.lobby and self.lobby is not scene.lobby:
                self.lobby.close()
            self.scenes = [scene]
            self.use_look_of("")
            self.block_input()

    def open(self, target: Route | Scene) -> None:
        if scene := self.build(target):
            if scene.covers_hands:
                self.base.on_focus_lost()
            self.scenes.append(scene)
            self.block_input()

    def build(self, target: Route | Scene) -> Scene | None:
        """None if it cannot be opened. The player is told why."""
        if isinstance(target, Scene):
            return target
        try:
            return router.build(target, self, self.database, self.thinker)
        except routes.CannotOpen as error:
            self.notify(str(error), error.seconds)
            return None

    def close(self) -> None:
        if len(self.scenes) > 1:
            self.scenes.pop()
            self.scene.on_return()
            self.block_input()

    def close_private_scenes(self) -> None:
        self.scenes = [scene for scene in self.scenes if not scene.is_private]

    def quit(self) -> None:
        from game.ui.scenes.menu.errors import UnsavedScene  # the first frame needs no dialog

        self.database.retry()
        if not self.database.is_behind:
            self._stop()
        elif not isinstance(self.scene, UnsavedScene):
            self.open(UnsavedScene(self, str(self.database.failure), self._stop))
        elif not self.is_input_blocked:  # one click on the window's cross sends two events
            self._stop()

    def _stop(self) -> None:
        self.running = False

    def recover(self, error: Exception) -> None:
        """After an unexpected error: report it, and start again from the menu."""
        from game.ui.scenes.menu.errors import FaultScene

        records = (scene.record_for_log() for scene in reversed(self.scenes))
        report = log.report(error, next(filter(None, records), None))
        if any(isinstance(scene, FaultScene) for scene in self.scenes):
            raise log.Reported(report) from error  # not even the menu works
        is_saved = self.base.is_stored_game and not self.database.is_behind
        self.go(routes.Menu())
        self.open(FaultScene(self, report, is_saved))

    def block_input(self, seconds: float = BLOCK_SECONDS) -> None:
        self._blocked_for = max(self._blocked_for, seconds)

    @property
    def is_input_blocked(self) -> bool:
        return self._blocked_for > 0

    @property
    def is_speaking(self) -> bool:
        return self.speaker.is_speaking

    @property
    def lacks_voice(self) -> bool:
        return self.speaker.lacks_voice

    def notify(self, words: str, seconds: float = NOTICE_SECONDS) -> None:
        self.notices.show(words, seconds)

    def play_sound(self, name: str) -> None:
        if self.settings.sound:
            self.audio.play(name, self.settings.volume / FULL_VOLUME)

    def change_setting(self, name: str, value: Any) -> None:
        self.settings = replace(self.settings, **{name: value})
        appearance.use(self.settings)
        is_own = self.look_owner and name in looks.PERSONAL
        self.database.put_setting(looks.look_key(self.look_owner, name) if is_own else name, value)

    def use_look_of(self, person: str) -> None:
        if person == self.look_owner:
            return
        if not self.look_owner:
            self._usual_look = looks.look_in(self.settings)
        usual, self.look_owner = replace(self.settings, **self._usual_look), person
        self.settings = looks.with_look_of(self.database, person, usual) if person else usual
        appearance.use(self.settings)

    def toggle_setting(self, name: str) -> None:
        self.change_setting(name, not getattr(self.settings, name))

    def update(self, seconds: float) -> None:
        self._blocked_for = max(0, self._blocked_for - seconds)
        self.notices.age(seconds)
        self.scene.update(seconds)
        if with_phones := [scene for scene in self.scenes if scene.lobby]:
            with_phones[-1].serve_phones(seconds)
        if lobby := self.lobby:
            lobby.update(0)  # tell the phones what came of that, before the loop sleeps
        self.notices.collect(seconds)
        self.speaker.follow()

    def draw(self) -> None:
        canvas = self.canvas
        canvas.shown = [] if self.notice else None
        if appearance.current.is_double:
            self.reader.lay_out(self.scene, canvas)
            canvas = self.reader.draw(canvas)
        else:
            self.scene.draw(canvas)
        self.notices.draw(canvas, self.scene)
