"""Follows the scene on show, and says what is new. It also answers the speech's keys."""

import re
from collections.abc import Callable
from typing import TYPE_CHECKING

import pygame
from pygame import Surface

from game.ui.speech.voice import Voice
from game.ui.toolkit.host import LONG_NOTICE_SECONDS, NO_VOICE
from game.ui.toolkit.narration import Narrator, Question
from game.ui.toolkit.scene import Host, Scene

if TYPE_CHECKING:  # the wording loads with the first words, so that a silent game starts sooner
    from game.ui.speech.scene_text import SceneText

SWITCH_KEY, READ_KEY, REPEAT_KEY = pygame.K_F2, pygame.K_F3, pygame.K_F4
QUESTIONS = {
    pygame.K_F5: Question.HAND,
    pygame.K_F6: Question.TRICK,
    pygame.K_F7: Question.TRUMP,
    pygame.K_F8: Question.SCORE,
}
STOP_KEYS = (pygame.K_LCTRL, pygame.K_RCTRL)
# These begin a chord, or are a screen reader's own key.
IGNORED_KEYS = (
    *(pygame.K_LSHIFT, pygame.K_RSHIFT, pygame.K_LALT, pygame.K_RALT),
    *(pygame.K_LGUI, pygame.K_RGUI, pygame.K_CAPSLOCK, pygame.K_INSERT),
)
INTRODUCTION = (
    "Speech is on. Tab moves, Enter chooses and Escape goes back. F3 reads the screen, F4 repeats,"
    " and Control stops the voice. At a table, F5 says your hand, F6 the trick, F7 trump and F8"
    " the score. F2 turns speech off."
)
NO_TABLE = "No cards are being played here."


class Speaker:
    def __init__(self, host: Host, surface: Callable[[], Surface]) -> None:
        self._host, self._surface = host, surface
        self.make_voice: Callable[[Callable[[], None]], Voice] = Voice
        self.voice: Voice | None = None
        self._was_off = not host.settings.speech
        self._notices: list[str] = []
        self._forget()

    def _forget(self) -> None:
        self._scene: Scene | None = None
        self._text: list[str] = []
        self._focus: tuple[str, str] | None = None
        self._last_said = ""
        self._read_at: object = None
        self._has_told_of_no_voice = self._owes_answer = self._has_input = False

    @property
    def is_speaking(self) -> bool:
        return bool(self.voice and self.voice.is_speaking)

    @property
    def lacks_voice(self) -> bool:
        return bool(self.voice and self.voice.is_missing)

    def close(self) -> None:
        if self.voice:
            self.voice.close()
        self.voice = None

    def tell(self, notice: str) -> None:
        """A notice that is raised on a private page is private too."""
        scenes = self._host.scenes
        if self._host.settings.speech and (not scenes or self._heard_scene() is scenes[-1]):
            self._notices.append(notice)

    def on_input(self, stops_voice: bool) -> None:
        self._has_input = True
        if self.voice and stops_voice:
            self.voice.stop()

    def on_key(self, key: int, is_plain: bool) -> bool:
        """Any key cuts the voice short. True if the key is one of the speech's own."""
        if is_plain and key == SWITCH_KEY:
            self._host.toggle_setting("speech")
            if not self._host.settings.speech:
                self._host.notify("Speech off. F2 turns it on again.", 3)
            return True
        if not self.voice or key in IGNORED_KEYS:
            return False
        self.on_input(stops_voice=True)
        scene, narrator = self._heard_scene(), self._table_narrator()
        if key == READ_KEY:
            self._say(*self._everything(scene))
        elif key == REPEAT_KEY:
            self._say(self._last_said)
        elif key in QUESTIONS:
            self._say(*(narrator.answer(QUESTIONS[key]) if narrator else [NO_TABLE]))
        else:
            self._owes_answer = key not in STOP_KEYS and not scene.is_typing
            return False
        return True

    def follow(self) -> None:
        """Call it whenever time has passed or input has been handled."""
        host = self._host
        if not host.settings.speech:
            self._was_off = True
            if self.voice:
                self.voice.close(wait=False)
                self.voice = None
            return
        if not self.voice:
            self.voice = self.make_voice(host.wake)
            self._forget()
            self._notices[:0] = [INTRODUCTION] * self._was_off
        self.voice.speed = host.settings.speech_speed
        if not self.voice.is_missing:
            self._say_news()
        elif not self._has_told_of_no_voice:
            self._has_told_of_no_voice = True
            host.notify(NO_VOICE, LONG_NOTICE_SECONDS)

    def _table_narrator(self) -> Narrator | None:
        return self._host.scenes[0].narrator

    def _heard_scene(self) -> Scene:
        """Among other players, even that a private page has opened may tell of a card."""
        scenes, narrator = self._host.scenes, self._table_narrator()
        if narrator and narrator.is_overheard:
            return next(scene for scene in reversed(scenes) if not scene.is_private)
        return scenes[-1]

    def _say_news(self) -> None:
        scene = self._heard_scene()
        is_new, self._scene = scene is not self._scene, scene
        if is_new:
            self._text, self._focus = [], None
        if scene.narrator:
            news, focus = scene.narrator.news(), self._focus_at_table(scene, scene.narrator)
            if is_new and not news:  # back from a dialog
                news = scene.narrator.standing()
            # Whatever has happened, it ends with what Enter would do.
            parts = [*news, focus[1] * bool(news or focus != self._focus)]
        elif drawn := self._read_if_due(scene, is_new):
            text, focus = drawn.text(), _focus_in(scene, drawn)
            news = [words for words in text if words not in self._text and words not in focus[1]]
            name, self._text = focus[1] * (focus != self._focus), text
            parts = [*news, name] if is_new else [name, *news]
        else:
            parts, focus = [], self._focus or ("", "")
        parts = [*self._notices, *parts]
        if self._owes_answer and not any(parts):  # a key that changed nothing is answered too
            parts = [focus[1]]
        self._focus, self._notices = focus, []
        self._owes_answer = self._has_input = False
        self._say(*parts)

    def _read_if_due(self, scene: Scene, is_new: bool) -> "SceneText | None":
        """A scene that is moving is read again only once it has something else to offer."""
        state = (scene.is_moving, scene.is_moving and [c.key for c in scene.controls()])
        is_due = is_new or self._has_input or not scene.is_moving or state != self._read_at
        self._read_at = state
        return self._read(scene) if is_due else None

    def _read(self, scene: Scene) -> "SceneText":
        from game.ui.speech.scene_text import SceneText

        return SceneText(scene, self._surface())

    def _focus_at_table(self, scene: Scene, narrator: Narrator) -> tuple[str, str]:
        from game.ui.speech.scene_text import plain_name

        control = scene.focused()
        name = narrator.name_of(control) if control else ""
        if control is None or name == "":
            return "", ""
        return control.key, name or plain_name(control)

    def _everything(self, scene: Scene) -> list[str]:
        if scene.narrator:
            return [*scene.narrator.everything(), self._focus_at_table(scene, scene.narrator)[1]]
        drawn = self._read(scene)
        return [*drawn.text(with_every_card=True), *map(drawn.name_of, scene.focusable())]

    def _say(self, *parts: str) -> None:
        from game.text.spoken import aloud, sentences

        if self.voice and (words := aloud(sentences(*parts))):
            # A voice does not pause at a stop that a small letter follows.
            words = re.sub(r"(^|[.!?] )[a-z]", lambda found: found[0].upper(), words)
            self._last_said = words
            self.voice.say(words)


def _focus_in(scene: Scene, drawn: "SceneText") -> tuple[str, str]:
    control = scene.focused()
    return (control.key, drawn.name_of(control)) if control else ("", "")
