from itertools import combinations

import numpy as np
import pygame
import pytest

from game.storage.settings import CHOICES
from game.ui.toolkit import theme
from tests.support.inspection import LEAST_CONTRAST, contrast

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
    "ivory": ([theme.IVORY], [theme.INK, theme.INK_SOFT, theme.BUTTON_HOVER, *SUITS]),
    "paper": ([theme.PAPER], [theme.INK, theme.INK_SOFT, *theme.SIDE_INKS]),
    "binding": ([theme.BINDING], BRIGHT),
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


# What each kind of eye makes of linear red, green and blue (Machado, Oliveira and Fernandes, 2009).
EYES = {
    "usual": np.eye(3),
    "protanopia": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deuteranopia": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    "tritanopia": [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
}
TO_XYZ = np.array([[0.434, 0.376, 0.190], [0.213, 0.715, 0.072], [0.018, 0.109, 0.873]])


def seen(colour, eye):
    """In CIELAB, where a distance of about 2 can just be noticed."""
    shares = np.array(colour) / 255
    light = np.where(shares <= 0.04045, shares / 12.92, ((shares + 0.055) / 1.055) ** 2.4)
    xyz = TO_XYZ @ (EYES[eye] @ light).clip(0, 1)
    x, y, z = np.where(xyz > 0.008856, np.cbrt(xyz), 7.787 * xyz + 16 / 116)
    return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])


@pytest.mark.parametrize("eye", EYES)
def test_the_four_inks_differ_to_every_eye_and_warm_from_cool_most(eye):
    inks = {suit: seen(colour, eye) for suit, colour in theme.FOUR_COLOURS.items()}
    for one, other in combinations("CDHS", 2):
        least = 18 if one + other in ("DH", "CS") else 28
        assert np.linalg.norm(inks[one] - inks[other]) > least, one + other


def test_each_of_the_four_inks_is_most_like_that_of_its_other_bower():
    inks = {suit: seen(colour, "usual") for suit, colour in theme.FOUR_COLOURS.items()}
    for suit, partner in zip("CDHS", "SHDC", strict=True):
        assert sorted(inks, key=lambda s: np.linalg.norm(inks[s] - inks[suit]))[1] == partner
