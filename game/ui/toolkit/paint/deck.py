"""Which drawing shows a card, in the deck that the player has chosen."""

from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Surface

from game.paths import asset
from game.ui.toolkit import appearance, theme


class BadgePlace(NamedTuple):
    """A disc's centre and width, on a card of 250 by 350."""

    x: int
    y: int
    size: int


def card_file(name: str) -> Path:
    """The drawing for a card's notation, or for "back"."""
    chosen = appearance.current
    if name == "back":
        return back_file(chosen.card_back)
    folder = asset("cards", "large") if chosen.large_print else asset("cards")
    # Only the cards that differ are stored in four colours.
    recoloured = folder / "four-colour" / f"{name}.svg"
    return recoloured if chosen.four_colour and recoloured.exists() else folder / f"{name}.svg"


def back_file(choice: str) -> Path:
    return asset("cards", "back.svg" if choice == "classic" else f"back-{choice}.svg")


def badge_place() -> BadgePlace:
    """Where a bower's trump badge goes: under its index, in the strip that shows in a fan."""
    return BadgePlace(59, 289, 68) if appearance.current.large_print else BadgePlace(36, 150, 60)


def dimmed(card: Surface) -> Surface:
    """The card, darkened in place. Its ink darkens more than its paper, to stay legible."""
    shade = pygame.transform.grayscale(card)
    shade.fill((80, 80, 80), special_flags=pygame.BLEND_RGB_ADD)
    shade.fill((180, 180, 180), special_flags=pygame.BLEND_RGB_MAX)  # or red would turn black
    card.blit(shade, (0, 0), special_flags=pygame.BLEND_RGB_MULT)
    card.fill(theme.DIMMED, special_flags=pygame.BLEND_RGB_MULT)
    return card
