"""Pictures of cards at any size and angle. Lengths here are pixels."""

from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Surface

from game.engine.cards import Suit
from game.ui.toolkit import theme
from game.ui.toolkit.appearance import Appearance, cached
from game.ui.toolkit.paint import card_renderer, deck
from game.ui.toolkit.paint.card_renderer import ASPECT, PADDING, padded
from game.ui.toolkit.paint.shapes import pip, rounded_box
from game.ui.toolkit.paint.surface_cache import SurfaceCache
from game.ui.toolkit.paint.text import suit_colour

__all__ = ["ASPECT", "BACK", "BEST_HAND", "GLOW", "Face"]

BACK, GLOW = "back", "glow"
BEST_HAND = ("JH", "JD", "AH", "KH", "QH")  # for decoration
SMOOTH_SHRINK = 2  # a turn alone may shrink by this much before it skips pixels

_pictures = SurfaceCache(megabytes=10, least=40)
_flipping = SurfaceCache(megabytes=0, least=8)


class Face(NamedTuple):
    name: str  # a card's notation, GLOW, BACK, or one back in particular: "back:waves"
    badge: Suit = Suit.NONE  # the trump suit, on a bower
    dimmed: bool = False


class Print(NamedTuple):
    """A face as it lies: turned clockwise by `angle`, and narrowed by `squash` while it flips."""

    face: Face
    look: Appearance
    master_height: int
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


@cached(4)
def _badged(master: Surface, suit: Suit) -> Surface:
    card, place = master.copy(), deck.badge_place()
    unit = master.get_height() / (1 + 2 * PADDING) / 350
    size = round(place.size * unit)
    centre = [round((length + 350 * PADDING) * unit) for length in (place.x, place.y)]
    disc = rounded_box((size, size), size, theme.IVORY, theme.INK, 5 * unit)
    for piece in (disc, pip(suit, round(0.57 * size), suit_colour(suit))):
        card.blit(piece, piece.get_rect(center=centre))
    return card


def made_before(wanted: Print) -> Surface | None:
    return _pictures.get(wanted)


def fine(wanted: Print, master: Surface) -> Surface:
    face = wanted.face
    if face.dimmed:
        bright = wanted._replace(face=face._replace(dimmed=False))
        picture = (made_before(bright) or fine(bright, master)).copy()
        deck.dim(picture)
        return _pictures.put(wanted, picture)
    source = _badged(master, face.badge) if face.badge else master
    width, height = source.get_size()
    final = padded(wanted.height)[1]
    shrink = 1.5 * final / height if height > SMOOTH_SHRINK * final else 1
    if shrink * wanted.squash < 1:
        size = (max(2, round(width * shrink * wanted.squash)), round(height * shrink))
        source = pygame.transform.smoothscale(source, size)
    zoom = final / source.get_height()
    return _pictures.put(wanted, pygame.transform.rotozoom(source, -wanted.angle, zoom))


def rough(wanted: Print, master: Surface) -> Surface:
    """Quicker than `fine`, and good enough for a card in motion."""
    if wanted.squash < 1:  # narrowed after it is turned, so that one picture serves the whole flip
        whole = wanted._replace(squash=1)
        picture = made_before(whole) or _flipping.get(whole)
        picture = picture or _flipping.put(whole, rough(whole, master))
        width, height = picture.get_size()
        return pygame.transform.scale(picture, (max(2, round(width * wanted.squash)), height))
    face = wanted.face
    source = _badged(master, face.badge) if face.badge else master
    picture = pygame.transform.scale(source, padded(wanted.height))
    if face.dimmed:
        picture.fill(theme.DIMMED, special_flags=pygame.BLEND_RGB_MULT)
    return pygame.transform.rotate(picture, -wanted.angle) if wanted.angle else picture
