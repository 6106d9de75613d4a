"""One frame of a real window.

It records the draw calls, and paints only where they differ from the last frame's. A moving card
is drawn roughly, which is quick, and smoothed in the background once it rests.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from concurrent.futures import Future
from pathlib import Path

from pygame import Color, FRect, Rect, Surface

from game.ui.toolkit import appearance, theme
from game.ui.toolkit.paint import card_renderer, cards, draw_calls, felt
from game.ui.toolkit.paint.canvas import Args, Canvas, Pose
from game.ui.toolkit.paint.card_renderer import CardRenderer
from game.ui.toolkit.paint.draw_calls import DrawCall
from game.ui.toolkit.paint.rehearsal import Rehearsal
from game.ui.toolkit.paint.rough_cards import RoughCards
from game.ui.toolkit.theme import Colour

RESIZING_STEPS = 8  # during a resize, the scale changes in eighths


class Work:
    """What one frame has done, which the next need not do again."""

    def __init__(self) -> None:
        self.calls: list[DrawCall] = []
        # For each function given to `reuse`, its arguments and the calls that it made with them.
        self.parts: dict[object, list[tuple[object, list[DrawCall]]]] = defaultdict(list)
        self.rehearsed: object = None  # the function and its arguments
        self.rehearsed_pictures: int | None = 0  # None once they are all ready
        self.jobs: dict[Hashable, Future[Surface]] = {}


class Frame(Canvas):
    """Nothing reaches the surface until `finish`."""

    def __init__(
        self, surface: Surface, renderer: CardRenderer, previous: "Frame | None", is_resizing: bool
    ) -> None:
        super().__init__(surface)
        if is_resizing:  # in steps, so that most frames of a drag can use the last one's pictures
            self.zoom(max(1, math.floor(self.scale * RESIZING_STEPS)) / RESIZING_STEPS)
        self._renderer, self._is_resizing = renderer, is_resizing
        self._is_first = previous is None
        self._now = Work()
        self._last: Work = previous._now if previous else Work()
        self._conditions: object = (surface.get_size(), self.scale, appearance.current)
        self._is_like_last: bool = bool(previous and previous._conditions == self._conditions)
        self._roughs: RoughCards = RoughCards(previous._roughs if previous else None)
        self._awaited: dict[Hashable, Callable[[], Surface]] = {}
        self._stand_ins = 0  # the pictures drawn so far that a later frame will better

    @property
    def is_rough(self) -> bool:
        """Whether another frame could do better."""
        return self._is_first or self._is_resizing or bool(self._roughs or self._awaited)

    def finish(self, whole: bool) -> list[Rect]:
        """Paint all, or else just what differs from the frame before. Returns where."""
        now, last = self._now, self._last
        patches = [self.surface.get_rect()] if whole else draw_calls.changes(last.calls, now.calls)
        draw_calls.paint(self.surface, now.calls, patches)
        for key in last.jobs.keys() - self._awaited.keys():
            last.jobs[key].cancel()
        for key, make in self._awaited.items():  # only now, or they would slow this frame
            now.jobs[key] = last.jobs.get(key) or self._renderer.background.submit(make)
        return patches

    def reuse(self, draw: Callable[[Canvas, *Args], None], *args: *Args) -> None:
        now = self._now
        if self._is_like_last and self.shown is None:
            for part in self._last.parts[draw]:
                if part[0] == args:
                    now.calls += part[1]
                    now.parts[draw].append((args, part[1]))
                    return
        start, stand_ins = len(now.calls), self._stand_ins
        draw(self, *args)
        if self._stand_ins == stand_ins and not self.lacking:
            now.parts[draw].append((args, now.calls[start:]))

    def rehearse(self, draw: Callable[[Canvas, *Args], None], *args: *Args) -> None:
        now, last = self._now, self._last
        now.rehearsed = (draw, args)
        if not self._is_like_last or now.rehearsed != last.rehearsed:
            return  # the frame in which a move is made has enough to do
        now.rehearsed_pictures = last.rehearsed_pictures
        if now.rehearsed_pictures is not None and not (self._roughs or self._is_resizing):
            rehearsal = Rehearsal(self, now.rehearsed_pictures)
            rehearsal.run(lambda canvas: draw(canvas, *args))
            now.rehearsed_pictures = None if rehearsal.is_complete else rehearsal.made

    def card(self, face: cards.Face, pose: Pose, squash: float = 1) -> None:
        self.reuse(Canvas.card, face, pose, squash)

    def felt(self, is_table: bool = False) -> None:
        if not self._is_resizing:
            super().felt(is_table)
            return
        # Felt is slow to make. Until the resize ends, use the last one or a plain colour.
        whole, colour = self.surface.get_rect(), appearance.current.felt
        last = felt.any_felt(whole.size, colour)
        if (place := last.get_rect(center=whole.center)).contains(whole):
            self._put(last, place)
        else:
            centre, edge = theme.FELTS[colour]
            red, green, blue, _ = Color(centre).lerp(edge, 0.35)
            self._fill((red, green, blue), whole)

    def relief(self, rect: FRect, radius: float = theme.RADIUS) -> None:
        """It is a quarter of the work of a window's first frame, so it waits for the second."""
        if self._is_first:
            self._stand_ins += 1
        else:
            super().relief(rect, radius)

    def preload_cards(self, names: Iterable[str], urgent: bool = True) -> bool:
        return self._renderer.preload(map(cards.file_of, names), self._original_height, urgent)

    def slow_picture(self, key: Hashable, make: Callable[[], Surface]) -> Surface | None:
        job = self._last.jobs.get(key)
        if job and job.done():
            return job.result()
        self._stand_ins += 1
        if not self._is_resizing:
            self._awaited[key] = make
        return None

    def _put(self, picture: Surface, place: Rect) -> None:
        self._now.calls.append(DrawCall((place.x, place.y, place.w, place.h), picture))

    def _fill(self, colour: Colour, place: Rect, blend: int = 0) -> None:
        self._now.calls.append(DrawCall((place.x, place.y, place.w, place.h), colour, blend))

    def _original(self, file: Path) -> Surface:
        height = self._original_height
        picture = self._renderer.original(file, height, may_queue=not self._is_resizing)
        self._stand_ins += not card_renderer.fits(picture, height)
        return picture

    def _picture(self, spec: cards.CardSpec, original: Surface) -> Surface:
        is_due = spec in self._last.jobs or self._roughs.has_settled(spec)
        if is_due and (picture := self.slow_picture(spec, cards.smoother(spec, original))):
            return cards.keep(spec, picture)
        self._stand_ins += 1
        return self._roughs.picture(spec, original)
