"""A frame as a list of draw calls: where two lists differ, and painting only there."""

from bisect import bisect_left
from typing import NamedTuple

from pygame import Rect, Surface

from game.ui.toolkit.theme import Colour


class DrawCall(NamedTuple):
    place: tuple[int, int, int, int]
    paint: Surface | Colour
    blend: int = 0


def paint(surface: Surface, calls: list[DrawCall], patches: list[Rect]) -> None:
    """The first call must cover the surface, since patches may overlap."""
    places = [call.place for call in calls] if patches else []
    for patch in patches:
        surface.set_clip(patch)
        for number in patch.collidelistall(places):
            place, picture, blend = calls[number]
            if isinstance(picture, Surface):
                surface.blit(picture, place[:2])
            else:
                surface.fill(picture, patch.clip(place), blend)
    surface.set_clip(None)


def changes(old: list[DrawCall], new: list[DrawCall]) -> list[Rect]:
    """Patches that cover every call that is new, gone, or has moved over or under the others."""
    if old == new:
        return []
    numbers = {call: number for number, call in enumerate(old)}
    was = [numbers.get(call, -1) for call in new]
    kept = _most_in_order(was)
    changed = [call for number, call in enumerate(old) if number not in kept]
    for number, call in zip(was, new, strict=True):
        if number in kept:
            kept.remove(number)  # the same call again would be a change
        else:
            changed.append(call)
    patches: list[Rect] = []
    for call in changed:
        patches.append(_joined(Rect(call.place), patches))
    return patches


def _most_in_order(numbers: list[int]) -> set[int]:
    """The longest rising sequence among them, leaving out any that is negative."""
    rising = [number for number in numbers if number >= 0]
    found = set(rising)
    if rising == sorted(found):  # as in nearly every frame
        return found
    ends: list[int] = []  # the lowest last number of a sequence of each length
    before = {}
    for number in rising:
        if number not in before:
            length = bisect_left(ends, number)
            before[number] = ends[length - 1] if length else -1
            ends[length : length + 1] = [number]
    found, number = set(), ends[-1] if ends else -1
    while number >= 0:
        found.add(number)
        number = before[number]
    return found


def _joined(patch: Rect, others: list[Rect]) -> Rect:
    """It takes in those of the others with which that saves pixels, and they leave the list."""
    for number in reversed(patch.collidelistall(others)):
        other = others[number]
        both = patch.union(other)
        if both.w * both.h <= patch.w * patch.h + other.w * other.h:
            patch = both
            del others[number]
    return patch
