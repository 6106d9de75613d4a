import threading
from itertools import combinations

import pygame
import pytest

from game.records.portraits import BOT_PORTRAITS, PEOPLE_PORTRAITS
from game.ui.toolkit.paint import portraits
from game.ui.toolkit.paint.canvas import Canvas
from game.ui.toolkit.paint.card_renderer import CardRenderer
from game.ui.toolkit.paint.frame import Frame
from game.ui.toolkit.paint.portraits import EXPRESSIONS, draw_portrait


def painted(portrait, expression, size=56, window=(1024, 640)):
    canvas = Canvas(pygame.Surface(window, pygame.SRCALPHA))
    draw_portrait(canvas, portrait, expression, (150, 150), size)
    return canvas.surface


@pytest.mark.parametrize("portrait", BOT_PORTRAITS + PEOPLE_PORTRAITS)
def test_every_expression_differs_from_the_others_even_when_small(portrait):
    # The face alone, since the background differs too.
    faces = [painted(portrait, e).subsurface(140, 138, 20, 26) for e in EXPRESSIONS]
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


class Window:
    """Draws frames as the loop does, while the test decides when the background may work."""

    def __init__(self):
        self.renderer, self.frame = CardRenderer(), None
        self.may_work = threading.Event()
        self.renderer.background.submit(self.may_work.wait)

    def show(self, portrait, expression, size=56, is_resizing=False):
        surface = pygame.Surface((1024, 640), pygame.SRCALPHA)
        self.frame = Frame(surface, self.renderer, self.frame, is_resizing)
        draw_portrait(self.frame, portrait, expression, (150, 150), size)
        self.frame.finish(whole=True)
        return surface

    def catch_up(self):
        self.may_work.set()
        self.renderer.background.submit(int).result()


@pytest.fixture
def window(driver):
    portraits._pictures.clear()
    window = Window()
    yield window
    window.catch_up()
    window.renderer.close()


def same(one, other):
    return one.get_buffer().raw == other.get_buffer().raw


def test_a_real_window_keeps_the_old_face_until_the_new_one_is_ready(window):
    calm = painted("gus", "calm")
    assert same(window.show("gus", "pleased"), calm)
    assert window.frame.is_rough
    window.catch_up()
    pleased = window.show("gus", "pleased")
    assert not window.frame.is_rough
    portraits._pictures.clear()
    assert same(pleased, painted("gus", "pleased"))


def test_a_portrait_that_leaves_the_screen_before_its_turn_is_never_rendered(window, monkeypatch):
    sizes = []
    monkeypatch.setattr(portraits, "render", lambda drawing, expression, size: sizes.append(size))
    for size in (50, 60, 70, 70):
        assert window.show("gus", "calm", size).get_bounding_rect().size == (size, size)
    window.catch_up()
    assert sizes == [70]


def test_a_resize_stretches_a_portrait_and_renders_nothing(window, monkeypatch):
    small, rendered = painted("gus", "calm"), []
    monkeypatch.setattr(portraits, "render", lambda *args: rendered.append(args))
    large = window.show("gus", "calm", 112, is_resizing=True)
    window.catch_up()
    assert large.get_bounding_rect().size == (112, 112)
    assert large.get_at((150, 150)) == small.get_at((150, 150))
    assert not rendered
