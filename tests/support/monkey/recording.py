"""A canvas that notes which cards and words each scene draws."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

import pygame
from pygame import Surface

from game.ui.app.manager import SceneManager
from game.ui.scenes.table.scene import TableScene
from game.ui.toolkit import appearance
from game.ui.toolkit.controls import Control
from game.ui.toolkit.paint import card_renderer
from game.ui.toolkit.paint.canvas import LARGEST_CARD, Canvas, Pose
from game.ui.toolkit.paint.cards import BACK, GLOW, CardSpec, Face
from game.ui.toolkit.scene import Scene

ORIGINAL_HEIGHT = card_renderer.height_for(LARGEST_CARD)


@contextmanager
def asked_once(scene: Scene) -> Iterator[None]:
    """While nothing changes, a scene need list its controls only once."""
    lists = ["controls", "focusable", *["_toolbar"] * isinstance(scene, TableScene)]
    names = [name for name in lists if name not in vars(scene)]
    vars(scene).update({name: _once(getattr(scene, name)) for name in names})
    try:
        yield
    finally:
        for name in names:
            del vars(scene)[name]


def _once(ask: Callable[[], list[Control]]) -> Callable[[], list[Control]]:
    answers: list[list[Control]] = []

    def answer() -> list[Control]:
        if not answers:
            answers.append(ask())
        return answers[0].copy()

    return answer


class RecordingCanvas(Canvas):
    """Notes the cards and the words. With `paints` off it spares itself the pixels."""

    def __init__(self, surface: Surface) -> None:
        super().__init__(surface)
        self.paints = True
        self.layers: dict[
            Scene | None, tuple[set[str], list[str]]
        ] = {}  # None is the manager's own
        self._faces: set[str] = set()
        self._lines: list[str] = []
        self._in_paragraph = False

    def watch(self, manager: SceneManager, paints: bool) -> None:
        """Draw a frame, and note what each scene puts in it."""
        self.paints, self.layers, scenes = paints, {}, list(manager.scenes)
        for scene in scenes:
            vars(scene)["draw"] = partial(self._draw, scene)
        try:
            self._faces, self._lines = self.layers[None] = set(), []
            manager.draw()
            if appearance.current.is_double:  # all else was noted for its scene, as it recorded
                self.layers[None] = set(), [manager.notice]
        finally:
            for scene in scenes:
                del vars(scene)["draw"]

    def _draw(self, scene: Scene, canvas: Canvas) -> None:
        above = self._faces, self._lines
        self._faces, self._lines = self.layers.setdefault(scene, (set(), []))
        if canvas is not self and "card" not in vars(canvas):
            for recorder in {canvas, canvas.in_place}:
                self._overhear(recorder)
        with asked_once(scene):
            type(scene).draw(scene, canvas)
        self._faces, self._lines = above

    def _overhear(self, recorder: Canvas) -> None:
        """At twice the size a scene draws on a recorder, from which its page is made."""
        kind = type(recorder)

        def card(face: Face, *args: Any, **named: Any) -> None:
            self._note(face)
            kind.card(recorder, face, *args, **named)

        def text(words: str, *args: Any, **named: Any) -> None:
            self._lines.append(words)
            kind.text(recorder, words, *args, **named)

        vars(recorder).update(card=card, text=text)

    def _note(self, face: Face) -> None:
        if not face.name.startswith((BACK, GLOW)):
            self._faces.add(face.name)

    def _picture(self, spec: CardSpec, original: Surface) -> Surface:
        return super()._picture(spec, original) if self.paints else original

    def _original(self, file: Path) -> Surface:
        """One size serves every window, as it does in a real one just after a resize."""
        return card_renderer.original(file, ORIGINAL_HEIGHT)

    def card(self, face: Face, pose: Pose, squash: float = 1) -> None:
        self._note(face)
        if self.paints:
            super().card(face, pose, squash)

    def text(self, words: str, *args: Any, **named: Any) -> None:
        if not self._in_paragraph:
            self._lines.append(words)
        if self.paints:
            super().text(words, *args, **named)

    def paragraph(self, words: str, *args: Any, **named: Any) -> float:
        self._lines.append(words)
        self._in_paragraph = True
        below = super().paragraph(words, *args, **named)
        self._in_paragraph = False
        return below

    def dim(self) -> None:
        if self.paints:
            super().dim()

    def felt(self, is_table: bool = False) -> None:
        if self.paints:
            super().felt(is_table)

    def box(self, *args: Any, **named: Any) -> None:
        if self.paints:
            super().box(*args, **named)

    def relief(self, *args: Any, **named: Any) -> None:
        if self.paints:
            super().relief(*args, **named)

    def slow_picture(self, key: Hashable, make: Callable[[], Surface]) -> Surface | None:
        return make() if self.paints else None  # as a real window answers until it is ready

    def _put(self, picture: Surface, place: pygame.Rect) -> None:
        if self.paints:
            super()._put(picture, place)

    def pip(self, *args: Any, **named: Any) -> None:
        if self.paints:
            super().pip(*args, **named)
