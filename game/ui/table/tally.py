"""The score kept the traditional way: a six, covered by a four."""

import pygame
from pygame import Surface

from game.engine.cards import Suit
from game.ui.toolkit import theme
from game.ui.toolkit.appearance import cached
from game.ui.toolkit.paint.cards import BACK, artwork
from game.ui.toolkit.paint.shapes import pip, rounded_box
from game.ui.toolkit.paint.text import suit_colour

SIZE = (88, 64)
LARGE = 5  # drawn this many times larger, then shrunk
CARD = (40, 28)  # the cards lie on their sides
COLUMN, ROW, PIP = 11.5, 6.6, 8


def _card(pips: int, suit: Suit) -> Surface:
    """With no pips, a back."""
    size = (CARD[0] * LARGE, CARD[1] * LARGE)
    if not pips:
        return pygame.transform.smoothscale(pygame.transform.rotate(artwork(BACK, 181), 90), size)
    card = rounded_box(size, 3 * LARGE, theme.IVORY, theme.INK, LARGE * 1.1).copy()
    sign = pip(suit, PIP * LARGE, suit_colour(suit))
    for column in {4: (-1, 1), 6: (-1, 0, 1)}[pips]:
        for row in (-1, 1):
            at = (size[0] / 2 + column * COLUMN * LARGE, size[1] / 2 + row * ROW * LARGE)
            card.blit(sign, sign.get_rect(center=at))
    return card


@cached(8)
def tally(score: int, suit: Suit, scale: float) -> Surface:
    """As many pips show as the score. The four lies face down until the six is used up."""
    picture = Surface((SIZE[0] * LARGE, SIZE[1] * LARGE), pygame.SRCALPHA)
    six = pygame.Vector2(CARD[0] / 2 + 2, SIZE[1] / 2)
    four_up = score > 6
    showing = min(6, score - 4 * four_up)
    cover = _card(4 * four_up, suit)
    edge = six + pygame.Vector2((showing / 2 - 1.5) * COLUMN, 0)
    if showing % 2:
        # Askew, its long edge passes between the two pips of a column.
        centre = edge + pygame.Vector2(CARD[1] / 2, -4).rotate(42)
        cover = pygame.transform.rotozoom(cover, 48, 1)
    else:
        centre = edge + pygame.Vector2(CARD[0] / 2 + 0.5 * (showing == 0), 0)
    for card, at in ((_card(6, suit), six), (cover, centre)):
        picture.blit(card, card.get_rect(center=at * LARGE))
    return pygame.transform.smoothscale(picture, (SIZE[0] * scale, SIZE[1] * scale))
