"""Pictures of cards at any size and angle. Lengths here are pixels."""

import math
from typing import NamedTuple

import pygame
from pygame import Surface

from game.paths import asset
from game.ui import theme
from game.ui.appearance import cached
from game.ui.paint.shapes import pip, rounded_box
from game.ui.paint.text import suit_colour
from game.ui.theme import Colour

ASPECT = 250 / 350
CORNER = 16 / 350
PADDING = 0.09  # room round a card for its shadow or glow, as a share of its height
BACK, GLOW = "back", "glow"
BEST_HAND = ("JH", "JD", "AH", "KH", "QH")  # for decoration


class Face(NamedTuple):
    name: str  # a card's notation, BACK or GLOW
    badge: str = ""  # the trump suit, on a bower
    dimmed: bool = False
    shadow: bool = True


def master_height(height: float) -> int:
    """Masters come in steps of √2, and are shrunk by 1.4 to 2, which keeps edges smooth."""
    return round(2 ** (math.floor(2 * math.log2(2 * height)) / 2))


def _padded(height: int) -> tuple[int, int]:
    return round(height * (ASPECT + 2 * PADDING)), round(height * (1 + 2 * PADDING))


@cached(16)
def _halo(height: int, colour: Colour, spread: int, blur: int, drop: int) -> Surface:
    """A soft card shape, blurred while it is small and cheap."""
    small = Surface(_padded(200), pygame.SRCALPHA)
    small.fill((*colour[:3], 0))
    shape = pygame.Rect(0, 0, round(200 * ASPECT) + 2 * spread, 200 + 2 * spread)
    shape.center = (small.get_width() // 2, small.get_height() // 2 + drop)
    pygame.draw.rect(small, colour, shape, border_radius=round(200 * CORNER) + spread)
    return pygame.transform.smoothscale(
        pygame.transform.gaussian_blur(small, blur), _padded(height)
    )


@cached(36)
def artwork(name: str, height: int) -> Surface:
    size = (round(height * ASPECT), height)
    return pygame.image.load_sized_svg(asset("cards", f"{name}.svg"), size).convert_alpha()


def _add_badge(card: Surface, suit: str) -> None:
    unit = card.get_height() / 350
    size, centre = round(60 * unit), (round(36 * unit), round(150 * unit))
    disc = rounded_box((size, size), size, theme.IVORY, theme.INK, 5 * unit)
    sign = pip(suit, round(34 * unit), suit_colour(suit))
    for piece in (disc, sign):
        card.blit(piece, piece.get_rect(center=centre))


@cached(32)
def _master(face: Face, height: int, artwork_height: int) -> Surface:
    if face.name == GLOW:
        return _halo(height, (*theme.GOLD, 255), 7, 4, 0)
    card = pygame.transform.smoothscale(
        artwork(face.name, artwork_height), (round(height * ASPECT), height)
    )
    if face.badge:
        _add_badge(card, face.badge)
    if face.dimmed:
        card.fill(theme.DIMMED, special_flags=pygame.BLEND_RGB_MULT)
    master = _halo(height, (0, 0, 0, 120 if face.shadow else 0), 0, 4, 3).copy()
    master.blit(card, card.get_rect(center=master.get_rect().center))
    return master


@cached(128)
def picture(face: Face, height: int, angle: float, squash: float, artwork_height: int) -> Surface:
    """A card turned clockwise by `angle`, and narrowed by `squash` while it flips."""
    level = master_height(height)
    master = _master(face, level, artwork_height)
    if squash < 1:
        narrow = (max(2, round(master.get_width() * squash)), master.get_height())
        master = pygame.transform.smoothscale(master, narrow)
    return pygame.transform.rotozoom(master, -angle, height / level)
