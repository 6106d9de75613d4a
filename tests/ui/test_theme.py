import pygame
import pytest

from game.session.settings import CHOICES
from game.ui import theme
from tools.inspection import LEAST_CONTRAST, contrast

GRAIN = 3  # what the felt's grain adds, on average


def over(veil, ground):
    return tuple(pygame.Color(ground).lerp(veil[:3], veil[3] / 255))[:3]


FELTS = [tuple(level + GRAIN for level in shade) for felt in theme.FELTS.values() for shade in felt]
PANELS = [over(theme.PANEL, felt) for felt in FELTS]
SHEETS = [theme.SHEET, over(theme.STRIPE, theme.SHEET), theme.WELL]
SUITS = [*theme.TWO_COLOURS.values(), *theme.FOUR_COLOURS.values()]
BRIGHT = [theme.IVORY, theme.MUTED, theme.GOLD]

# Each kind of ground, and the inks that may be written on it.
PAIRS = {
    "felt": (FELTS, BRIGHT),
    "panel": (PANELS, [*BRIGHT, *theme.SIDES, theme.FADED]),
    "panel over a card": ([over(theme.PANEL, theme.IVORY)], [*BRIGHT, *theme.SIDES]),
    "sheet": (SHEETS, [*BRIGHT, *theme.SIDES, theme.FADED]),
    "button": ([theme.BUTTON], [*BRIGHT, *theme.SIDES]),
    "button under the mouse": ([theme.BUTTON_HOVER], BRIGHT),
    "gold button": ([theme.GOLD, theme.GOLD_HOVER], [theme.INK, theme.INK_SOFT]),
    "ivory": ([theme.IVORY], [theme.INK, theme.INK_SOFT, theme.FELT_CENTRE, *SUITS]),
    "badge": ([*theme.SIDES, theme.FADED], [theme.INK]),
    "warning": ([theme.RED], [theme.IVORY]),
}


@pytest.mark.parametrize("kind", PAIRS)
def test_every_ink_stands_out_from_its_grounds(kind):
    grounds, inks = PAIRS[kind]
    ratios = {(ink, ground): contrast(ink, ground) for ink in inks for ground in grounds}
    assert {pair: ratio for pair, ratio in ratios.items() if ratio < LEAST_CONTRAST} == {}


def test_every_felt_on_offer_has_its_colours():
    assert tuple(theme.FELTS) == CHOICES["felt"]
