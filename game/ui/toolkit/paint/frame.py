"""One frame of a real window. It paints only what has changed, and would sooner be rough than
late."""

import math
import time
from collections.abc import Iterable
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple

from pygame import Color, Rect, Surface

from game.ui.toolkit import appearance, theme
from game.ui.toolkit.paint import cards, felt
from game.ui.toolkit.paint.canvas import Canvas
from game.ui.toolkit.paint.card_renderer import CardRenderer
from game.ui.toolkit.theme import Colour

# What a frame may spend on pictures of cards before it stops sharpening, or starts making do.
SPARE_SECONDS, ROUGH_SECONDS = 0.0005, 0.0008
RESIZING_STEPS = 8  # sizes of type and card between one scale and the next whole one


class Stroke(NamedTuple):
    place: tuple[int, int, int, int]
    paint: Surface | Colour
    blend: int = 0


class Frame(Canvas):
    """Nothing reaches the surface until `finish`."""

    def __init__(
        self, surface: Surface, press: CardRenderer, before: "Frame | None", is_resizing: bool
    ) -> None:
        super().__init__(surface)
        self._press, self._is_resizing = press, is_resizing
        self._strokes: list[Stroke] = []
        self._roughs: dict[cards.Print, Surface] = {}
        self._rough_seconds = 0.0
        self._old_strokes: list[Stroke] = before._strokes if before else []
        self._old_roughs: dict[cards.Print, Surface] = before._roughs if before else {}
        self._spare: float = 0 if before and before._rough_seconds else SPARE_SECONDS
        if is_resizing:  # in steps, so that most frames of a drag can use the last one's pictures
            self.zoom(max(1, math.floor(self.scale * RESIZING_STEPS)) / RESIZING_STEPS)

    @property
    def is_rough(self) -> bool:
        """Whether another frame could do better."""
        return self._is_resizing or bool(self._roughs)

    def finish(self, whole: bool) -> list[Rect]:
        """Paint all, or else just what differs from the frame before. Returns where."""
        surface, strokes = self.surface, self._strokes
        patches = [surface.get_rect()] if whole else _changes(self._old_strokes, strokes)
        places = [Rect(stroke.place) for stroke in strokes]
        for patch in patches:
            surface.set_clip(patch)
            for number in patch.collidelistall(places):
                place, paint, blend = strokes[number]
                if isinstance(paint, Surface):
                    surface.blit(paint, place[:2])
                else:
                    surface.fill(paint, patch.clip(place), blend)
        surface.set_clip(None)
        return patches

    def felt(self) -> None:
        if not self._is_resizing:
            super().felt()
            return
        # A new cloth is slow to make. Until the size settles the last will do, or a plain one.
        whole, colour = self.surface.get_rect(), appearance.current.felt
        cloth = felt.any_felt(whole.size, colour)
        if (place := cloth.get_rect(center=whole.center)).contains(whole):
            self._put(cloth, place)
        else:
            centre, edge = theme.FELTS[colour]
            red, green, blue, _ = Color(centre).lerp(edge, 0.35)
            self._fill((red, green, blue), whole)

    def order_cards(self, names: Iterable[str], hurry: bool = True) -> bool:
        return self._press.order(map(cards.file_of, names), self._master_height, hurry)

    def _put(self, picture: Surface, place: Rect) -> None:
        self._strokes.append(Stroke((place.x, place.y, place.w, place.h), picture))

    def _fill(self, colour: Colour, place: Rect, blend: int = 0) -> None:
        self._strokes.append(Stroke((place.x, place.y, place.w, place.h), colour, blend))

    def _master(self, file: Path) -> Surface:
        return self._press.master(file, self._master_height, reorder=not self._is_resizing)

    def _picture(self, wanted: cards.Print, master: Surface) -> Surface:
        """Rough at first sight, since a card in motion is never wanted twice the same."""
        rough = self._old_roughs.get(wanted)
        if rough is None:
            return self._roughs.get(wanted) or self._sketch(wanted, master)
        if self._spare <= 0 or wanted.squash < 1:
            self._roughs[wanted] = rough
            return rough
        start = time.perf_counter()
        picture = cards.fine(wanted, master)
        self._spare -= time.perf_counter() - start
        return picture

    def _sketch(self, wanted: cards.Print, master: Surface) -> Surface:
        """When a whole fan closes up, some of its cards turn a frame late."""
        if self._rough_seconds > ROUGH_SECONDS:
            for turn in (-0.5, 0.5):
                near = wanted._replace(angle=wanted.angle + turn)
                if picture := self._old_roughs.get(near) or cards.made_before(near):
                    self._roughs[near] = picture
                    return picture
        start = time.perf_counter()
        picture = self._roughs[wanted] = cards.rough(wanted, master)
        self._rough_seconds += time.perf_counter() - start
        self._spare = 0
        return picture


def _changes(old: list[Stroke], new: list[Stroke]) -> list[Rect]:
    """Patches that cover every stroke that came, went or changed its turn."""
    both = set(old) & set(new)
    changed = [stroke for stroke in old + new if stroke not in both]
    kept = ([stroke for stroke in strokes if stroke in both] for strokes in (old, new))
    for one, other in zip_longest(*kept):
        if one != other:
            changed += filter(None, (one, other))
    patches: list[Rect] = []
    for stroke in changed:
        patch = Rect(stroke.place)
        while (touched := patch.collidelist(patches)) >= 0:
            patch.union_ip(patches.pop(touched))
        patches.append(patch)
    return patches
