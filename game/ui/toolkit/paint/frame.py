"""One frame of a real window.

It records the draw calls, and paints only where they differ from the last frame's. A moving card
is drawn roughly, which is quick, and smoothed once it rests.
"""

import math
import time
from collections.abc import Callable, Hashable, Iterable
from concurrent.futures import Future
from itertools import zip_longest
from pathlib import Path
from typing import Any, NamedTuple

from pygame import Color, FRect, Rect, Surface

from game.ui.toolkit import appearance, theme
from game.ui.toolkit.paint import cards, felt
from game.ui.toolkit.paint.canvas import Canvas
from game.ui.toolkit.paint.card_renderer import CardRenderer
from game.ui.toolkit.theme import Colour

SMOOTH_SECONDS = 0.0005  # what one frame may spend on smoothing cards
ROUGH_SECONDS = 0.0008  # after this long on rough cards, it reuses those at nearly the same angle
RESIZING_STEPS = 8  # during a resize, the scale changes in eighths


class DrawCall(NamedTuple):
    place: tuple[int, int, int, int]
    paint: Surface | Colour
    blend: int = 0


class Frame(Canvas):
    """Nothing reaches the surface until `finish`."""

    def __init__(
        self, surface: Surface, renderer: CardRenderer, previous: "Frame | None", is_resizing: bool
    ) -> None:
        super().__init__(surface)
        self._renderer, self._is_resizing = renderer, is_resizing
        self._calls: list[DrawCall] = []
        self._roughs: dict[cards.CardSpec, Surface] = {}
        self._rough_seconds = 0.0
        self._old_calls: list[DrawCall] = previous._calls if previous else []
        self._old_roughs: dict[cards.CardSpec, Surface] = previous._roughs if previous else {}
        self._awaited: dict[Hashable, Future[Surface]] = {}
        self._old_awaited: dict[Hashable, Future[Surface]] = previous._awaited if previous else {}
        self._shapes: dict[Hashable, list[DrawCall]] = {}
        self._old_shapes: dict[Hashable, list[DrawCall]] = previous._shapes if previous else {}
        self._smoothing_left: float = 0 if previous and previous._rough_seconds else SMOOTH_SECONDS
        if is_resizing:  # in steps, so that most frames of a drag can use the last one's pictures
            self.zoom(max(1, math.floor(self.scale * RESIZING_STEPS)) / RESIZING_STEPS)

    @property
    def is_rough(self) -> bool:
        """Whether another frame could do better."""
        return self._is_resizing or bool(self._roughs or self._awaited)

    def finish(self, whole: bool) -> list[Rect]:
        """Paint all, or else just what differs from the frame before. Returns where."""
        for key in self._old_awaited.keys() - self._awaited.keys():
            self._old_awaited[key].cancel()
        surface, calls = self.surface, self._calls
        patches = [surface.get_rect()] if whole else _changes(self._old_calls, calls)
        places = [Rect(call.place) for call in calls] if patches else []
        for patch in patches:
            surface.set_clip(patch)
            for number in patch.collidelistall(places):
                place, paint, blend = calls[number]
                if isinstance(paint, Surface):
                    surface.blit(paint, place[:2])
                else:
                    surface.fill(paint, patch.clip(place), blend)
        surface.set_clip(None)
        return patches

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

    def box(self, rect: FRect, *look: Any, **more: Any) -> None:
        self._reuse(Canvas.box, rect, look, more)

    def panel(self, rect: FRect, *look: Any, **more: Any) -> None:
        self._reuse(Canvas.panel, rect, look, more)

    def _reuse(
        self, draw: Callable[..., None], rect: FRect, look: tuple[Any, ...], more: dict[str, Any]
    ) -> None:
        """Most shapes lie where they did in the last frame, whose draw calls then serve again."""
        key = (draw, self.scale, *rect, look, *more.items())
        if calls := self._old_shapes.get(key):
            self._calls += calls
        else:
            start = len(self._calls)
            draw(self, rect, *look, **more)
            calls = self._calls[start:]
        self._shapes[key] = calls

    def preload_cards(self, names: Iterable[str], urgent: bool = True) -> bool:
        return self._renderer.preload(map(cards.file_of, names), self._original_height, urgent)

    def slow_picture(self, key: Hashable, make: Callable[[], Surface]) -> Surface | None:
        if self._is_resizing:
            return None
        job = self._awaited.get(key) or self._old_awaited.get(key)
        if job and job.done():
            return job.result()
        self._awaited[key] = job or self._renderer.background.submit(make)
        return None

    def _put(self, picture: Surface, place: Rect) -> None:
        self._calls.append(DrawCall((place.x, place.y, place.w, place.h), picture))

    def _fill(self, colour: Colour, place: Rect, blend: int = 0) -> None:
        self._calls.append(DrawCall((place.x, place.y, place.w, place.h), colour, blend))

    def _original(self, file: Path) -> Surface:
        return self._renderer.original(file, self._original_height, may_queue=not self._is_resizing)

    def _picture(self, spec: cards.CardSpec, original: Surface) -> Surface:
        """Rough the first time. A card that is the same in the next frame has come to rest."""
        rough = self._old_roughs.get(spec)
        if rough is None:
            return self._roughs.get(spec) or self._rough_picture(spec, original)
        if self._smoothing_left <= 0 or spec.squash < 1:
            self._roughs[spec] = rough
            return rough
        start = time.perf_counter()
        picture = cards.smooth(spec, original)
        self._smoothing_left -= time.perf_counter() - start
        return picture

    def _rough_picture(self, spec: cards.CardSpec, original: Surface) -> Surface:
        """When a whole fan closes up, some of its cards turn a frame late."""
        if self._rough_seconds > ROUGH_SECONDS:
            for turn in (-0.5, 0.5):
                near = spec._replace(angle=spec.angle + turn)
                if picture := self._old_roughs.get(near) or cards.cached_picture(near):
                    self._roughs[near] = picture
                    return picture
        start = time.perf_counter()
        picture = self._roughs[spec] = cards.rough(spec, original)
        self._rough_seconds += time.perf_counter() - start
        self._smoothing_left = 0
        return picture


def _changes(old: list[DrawCall], new: list[DrawCall]) -> list[Rect]:
    """Patches that cover every draw call that is new, gone, or in another order."""
    if old == new:
        return []
    both = set(old).intersection(new)
    changed = [call for call in old + new if call not in both]
    kept = ([call for call in calls if call in both] for calls in (old, new))
    for one, other in zip_longest(*kept):
        if one != other:
            changed += filter(None, (one, other))
    patches: list[Rect] = []
    for call in changed:
        patch = Rect(call.place)
        while (touched := patch.collidelist(patches)) >= 0:
            patch.union_ip(patches.pop(touched))
        patches.append(patch)
    return patches
