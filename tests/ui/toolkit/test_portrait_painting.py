from itertools import combinations

import pygame
import pytest

from game.ui.toolkit.paint import portraits
from game.ui.toolkit.paint.canvas import Canvas
from game.ui.toolkit.paint.portraits import (
    BOT_PORTRAITS,
    EXPRESSIONS,
    PEOPLE_PORTRAITS,
    draw_portrait,
)


def painted(portrait, expression, size=56, window=(1024, 640)):
    canvas = Canvas(pygame.Surface(window, pygame.SRCALPHA))
    draw_portrait(canvas, portrait, expression, (150, 150), size)
    return canvas.surface


@pytest.mark.parametrize("portrait", BOT_PORTRAITS + PEOPLE_PORTRAITS)
def test_every_expression_differs_from_the_others_even_when_small(portrait):
    faces = [painted(portrait, e).subsurface(122, 122, 56, 56) for e in EXPRESSIONS]
    for one, other in combinations(map(pygame.surfarray.array3d, faces), 2):
        assert (abs(one.astype(int) - other).max(axis=2) > 30).sum() > 25


@pytest.mark.parametrize(("window", "scale"), [((1024, 640), 1), ((2048, 1280), 2)])
@pytest.mark.parametrize("size", [31, 56, 97, 200])
def test_a_portrait_is_a_disc_of_the_size_asked_for_in_real_pixels(window, scale, size):
    surface, width = painted("walt", "calm", size, window), size * scale
    outline = surface.get_bounding_rect()
    assert (outline.size, outline.center) == ((width, width), (150 * scale, 150 * scale))
    solid = pygame.mask.from_surface(surface.subsurface(outline)).count()
    assert solid == pytest.approx(3.1416 * width**2 / 4, rel=0.02)


def test_a_portrait_is_rendered_once(monkeypatch):
    first = painted("june", "pleased")
    monkeypatch.setattr(portraits, "render", None)
    assert painted("june", "pleased").get_buffer().raw == first.get_buffer().raw


@pytest.mark.parametrize(
    ("portrait", "expression", "cause"),
    [("../icon", "calm", "no portrait '../icon'"), ("walt", "cross", "no expression 'cross'")],
)
def test_an_unknown_name_is_refused_with_the_cause(portrait, expression, cause):
    with pytest.raises(ValueError, match=cause):
        painted(portrait, expression)
