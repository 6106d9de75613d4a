"""What a real window's frame saves itself, and that the picture is none the worse."""

import random
from functools import partial

import pygame
import pytest
from pygame import FRect

from game.engine.outcomes import Outcome
from game.storage.settings import Settings
from game.ui.toolkit import appearance, theme
from game.ui.toolkit.paint import cards, draw_calls, rehearsal, rough_cards, shapes, text
from game.ui.toolkit.paint.canvas import Canvas, Pose
from game.ui.toolkit.paint.card_renderer import CardRenderer
from game.ui.toolkit.paint.draw_calls import DrawCall
from game.ui.toolkit.paint.frame import Frame
from tests.support.tours.moments import finished, play_last_card

BACKGROUND = DrawCall((0, 0, 40, 40), (9, 9, 9))


def painted(calls, patches, surface=None):
    surface = surface or pygame.Surface((40, 40))
    draw_calls.paint(surface, calls, patches)
    return surface


def test_patches_leave_no_stale_pixel_however_the_calls_come_go_repeat_and_change_order():
    chance, whole, stock = random.Random(1), [pygame.Rect(BACKGROUND.place)], []
    for _ in range(12):
        picture = pygame.Surface((chance.randint(3, 20), chance.randint(3, 20)), pygame.SRCALPHA)
        picture.fill([chance.randrange(256) for _ in range(3)] + [150])
        place = (chance.randint(-5, 35), chance.randint(-5, 35), *picture.get_size())
        stock.append(DrawCall(place, picture))
    old = [BACKGROUND]
    surface = painted(old, whole)
    for _ in range(2000):
        new = [call for call in old[1:] if chance.random() > 0.1]
        for call in chance.choices(stock, k=chance.randrange(3)):
            if call in new and chance.random() < 0.7:
                new.remove(call)
            new.insert(chance.randint(0, len(new)), call)
        new = [BACKGROUND, *new]
        painted(new, draw_calls.changes(old, new), surface)
        assert surface.get_buffer().raw == painted(new, whole).get_buffer().raw
        old = new


def test_a_card_that_passes_over_the_others_repaints_only_itself():
    card, *others = (DrawCall((5 * n, 0, 4, 4), (n, n, n)) for n in range(6))
    assert draw_calls.changes([card, *others], [*others, card]) == [card.place]


@pytest.fixture
def frames(driver):
    """Draws one frame after another, and lets the background finish between them."""
    renderer, surface, made = CardRenderer(), driver.manager.canvas.surface, [None]

    def draw(paint):
        frame = made[0] = Frame(surface, renderer, made[0], False)
        paint(frame)
        frame.finish(whole=False)
        renderer.background.submit(int).result()
        return frame

    yield draw
    renderer.close()


def test_a_part_is_drawn_again_only_for_other_arguments_another_look_or_a_notice(frames):
    drawn = []

    def part(canvas, rect):
        drawn.append(rect.w)
        canvas.box(rect, theme.GOLD)

    def paint(width, canvas, has_notice=False):
        canvas.shown = [] if has_notice else None
        canvas.reuse(part, FRect(0, 0, width, 50))

    for width in (50, 50, 50, 60, 60):
        frames(partial(paint, width))
    assert drawn == [50, 60]
    frames(partial(paint, 60, has_notice=True))
    appearance.use(Settings(text_size="large"))
    frames(partial(paint, 60))
    assert drawn == [50, 60, 60, 60]


def paint_card(pose, squash, canvas):
    canvas.bar(canvas.rect, (0, 0, 0))
    canvas.card(cards.Face("9C"), pose, squash)


def outline(canvas):
    paper = pygame.mask.from_threshold(canvas.surface, (255, 255, 255), (90, 90, 90))
    first, *others = paper.get_bounding_rects()
    return list(first.unionall(others))


@pytest.mark.parametrize("seconds", [-1, 9], ids=["hurried", "unhurried"])
def test_a_card_that_flips_as_it_shrinks_keeps_close_to_its_true_outline(
    frames, monkeypatch, seconds
):
    monkeypatch.setattr(rough_cards, "SECONDS", seconds)
    for step in range(12):
        paint = partial(paint_card, Pose(200, 200, 160 - 9 * step, step - 5), 1 - step / 15)
        cards._pictures.clear()
        rough = outline(frames(paint))
        paint(smooth := Canvas(pygame.Surface((1024, 640))))
        assert rough == pytest.approx(outline(smooth), abs=8)


def test_a_rehearsal_with_no_time_gets_one_picture_further_each_frame(frames, monkeypatch):
    monkeypatch.setattr(rehearsal, "SECONDS", -1)
    reached = []

    def draw(canvas):
        reached.append(0)
        for words in "abc":
            reached[-1] += 1
            canvas.text(words, (50, 50))

    for _ in range(9):
        frame = frames(lambda canvas: canvas.rehearse(draw))
    assert reached == [1, 2, 3, 3]
    assert not frame._now.calls


def test_a_banner_is_made_before_it_appears(driver, frames, monkeypatch):
    manager, made = driver.manager, []
    manager.change_setting("speed", "normal")
    play_last_card(driver, finished(Outcome.EUCHRE, 1))
    timeline, stretched = driver.table.controller.timeline, shapes._stretched
    shapes._boxes.clear()
    shapes._strips.cache_clear()
    monkeypatch.setattr(shapes, "_stretched", lambda *how: made.append(how) or stretched(*how))
    monkeypatch.setattr(rehearsal, "SECONDS", 9)

    def shapes_made():
        made.clear()
        frames(lambda frame: setattr(manager, "canvas", frame) or manager.draw())
        return len(made)

    while timeline.result_age is None:
        shapes_made()
        manager.update(1 / 60)
    assert shapes_made() == 0


def test_every_font_has_the_letters_that_are_never_looked_up(driver):
    letters = [chr(code) for code in range(0x2100) if text.PLAIN.fullmatch(chr(code))]
    assert "…" in letters and all(map(text.can_show, letters))
