"""Pictures of cards at any size and angle. Lengths here are pixels."""

from collections.abc import Callable
from functools import lru_cache, partial
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Surface

from game.engine.cards import Suit
from game.ui.toolkit import theme
from game.ui.toolkit.appearance import Appearance, cached
from game.ui.toolkit.paint import card_renderer, deck
from game.ui.toolkit.paint.card_renderer import ASPECT, PADDING, padded
from game.ui.toolkit.paint.shapes import picture_cache, pip, rounded_box
from game.ui.toolkit.paint.text import suit_colour

__all__ = ["ASPECT", "BACK", "BEST_HAND", "GLOW", "Face"]

BACK, GLOW = "back", "glow"
BEST_HAND = ("JH", "JD", "AH", "KH", "QH")  # for decoration
SMOOTH_SHRINK = 2  # `rotozoom` can shrink by this much before it skips pixels

_pictures = picture_cache(megabytes=8, least=40)


class Face(NamedTuple):
    name: str  # a card's notation, GLOW, BACK, or one back in particular: "back:waves"
    badge: Suit = Suit.NONE  # the trump suit, on a bower
    dimmed: bool = False


class CardSpec(NamedTuple):
    """All that decides a picture of a card. `angle` is clockwise; `squash` narrows it in a flip."""

    face: Face
    appearance: Appearance
    original_height: int
    height: int
    angle: float
    squash: float


@cached(64)
def file_of(name: str) -> Path:
    kind, _, choice = name.partition(":")
    return deck.back_file(choice) if choice else deck.card_file(kind)


@cached(4)
def artwork(name: str, height: int) -> Surface:
    """Upright, and with no shadow."""
    size = (round(height * ASPECT), height)
    return pygame.image.load_sized_svg(file_of(name), size).convert_alpha()


@lru_cache(1)
def glow() -> Surface:
    return card_renderer.halo(200, (*theme.GOLD, 255), spread=4)


@cached(3)  # two bowers and a joker
def _badged(original: Surface, suit: Suit) -> Surface:
    card, place = original.copy(), deck.badge_place()
    unit = original.get_height() / (1 + 2 * PADDING) / 350
    size = round(place.size * unit)
    centre = [round((length + 350 * PADDING) * unit) for length in (place.x, place.y)]
    disc = rounded_box((size, size), size, theme.IVORY, theme.INK, 5 * unit)
    for piece in (disc, pip(suit, round(0.57 * size), suit_colour(suit))):
        card.blit(piece, piece.get_rect(center=centre))
    return card


def cached_picture(spec: CardSpec) -> Surface | None:
    return _pictures.get(spec)


def keep(spec: CardSpec, picture: Surface) -> Surface:
    _pictures[spec] = picture
    return picture


def smoother(spec: CardSpec, original: Surface) -> Callable[[], Surface]:
    """What makes the finished picture. That touches no cache, so any thread may call it."""
    if not spec.face.dimmed:
        return partial(_smooth, spec, _source(spec.face, original))
    bright = cached_picture(_undimmed(spec))
    make_bright = bright.copy if bright else smoother(_undimmed(spec), original)
    return lambda: deck.dimmed(make_bright())


def _undimmed(spec: CardSpec) -> CardSpec:
    return spec._replace(face=spec.face._replace(dimmed=False))


def _source(face: Face, original: Surface) -> Surface:
    return _badged(original, face.badge) if face.badge else original


def _smooth(spec: CardSpec, source: Surface) -> Surface:
    width, height = source.get_size()
    final = padded(spec.height)[1]
    shrink = 1.5 * final / height if height > SMOOTH_SHRINK * final else 1
    if shrink * spec.squash < 1:
        size = (max(2, round(width * shrink * spec.squash)), round(height * shrink))
        source = pygame.transform.smoothscale(source, size)
    return pygame.transform.rotozoom(source, -spec.angle, final / source.get_height())


def rough(spec: CardSpec, original: Surface) -> Surface:
    """Quick, and good enough for a card in motion. It is not narrowed."""
    if spec.face.dimmed:
        bright = cached_picture(_undimmed(spec))
        picture = bright.copy() if bright else rough(_undimmed(spec), original)
        picture.fill(theme.DIMMED, special_flags=pygame.BLEND_RGB_MULT)
        return picture
    picture = pygame.transform.scale(_source(spec.face, original), padded(spec.height))
    return pygame.transform.rotate(picture, -spec.angle) if spec.angle else picture
