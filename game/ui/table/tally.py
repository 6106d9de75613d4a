"""The score kept the traditional way: a six, covered by a four."""

import math

import pygame
from pygame import Surface

from game.engine.cards import Suit
from game.ui.toolkit import appearance, theme
from game.ui.toolkit.appearance import cached
from game.ui.toolkit.easing import ease
from game.ui.toolkit.paint.cards import BACK, artwork
from game.ui.toolkit.paint.shapes import pip, rounded_box
from game.ui.toolkit.paint.text import suit_colour

SIZE = (88, 64)
LARGE = 5  # drawn this many times larger, then shrunk
CARD = (40, 28)  # the cards lie on their sides
COLUMN, ROW, PIP = 11.5, 6.6, 8
SIX = (CARD[0] / 2 + 2, SIZE[1] / 2)
SECONDS_A_POINT, STEPS_A_POINT = 0.3, 8


@cached(8)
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


def sliding_score(before: int, after: int, age: float | None) -> float:
    """What the cards show, `age` seconds after a hand's result."""
    if age is None or before == after or appearance.current.reduced_motion:
        return min(10, after)
    share = ease(age / (SECONDS_A_POINT * (after - before + 1) / 2 + 0.1))
    return min(10, before + round((after - before) * share * STEPS_A_POINT) / STEPS_A_POINT)


def _cover(score: int) -> tuple[pygame.Vector2, float]:
    """Where the four lies, and how far it is turned."""
    showing = score - 4 * (score > 6)
    edge = SIX + pygame.Vector2((showing / 2 - 1.5) * COLUMN, 0)
    if showing % 2:
        # Askew, its long edge passes between the two pips of a column.
        return edge + pygame.Vector2(CARD[1] / 2, -4).rotate(42), 48
    return edge + pygame.Vector2(CARD[0] / 2 + 0.5 * (showing == 0), 0), 0


@cached(8)
def tally(score: float, suit: Suit, scale: float) -> Surface:
    """As many pips show as the score. The four lies face down until the six is used up.

    Between two scores the four is on its way, and between six and seven it turns over.
    """
    picture = Surface((SIZE[0] * LARGE, SIZE[1] * LARGE), pygame.SRCALPHA)
    (start, first), (end, last), share = _cover(int(score)), _cover(math.ceil(score)), score % 1
    cover = _card(4 * (score > 6.5), suit)
    if 6 < score < 7:
        height = max(1, cover.get_height() * abs(1 - 2 * share))
        cover = pygame.transform.smoothscale(cover, (cover.get_width(), height))
    if angle := first + (last - first) * share:
        cover = pygame.transform.rotozoom(cover, angle, 1)
    for card, at in ((_card(6, suit), pygame.Vector2(SIX)), (cover, start.lerp(end, share))):
        picture.blit(card, card.get_rect(center=at * LARGE))
    return pygame.transform.smoothscale(picture, (SIZE[0] * scale, SIZE[1] * scale))
