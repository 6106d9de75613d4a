"""How lines are broken and shortened, and what lies round a dialog."""

import pygame

from game.ui.toolkit import theme
from game.ui.toolkit.paint import text
from game.ui.toolkit.paint.canvas import Canvas

SENTENCE = "When a game ends, the coach grades each decision, and the chart begins here."


def test_centred_lines_are_of_about_one_length(driver):
    room = text.width(SENTENCE, theme.BODY) - 10
    assert text.wrap(SENTENCE, theme.BODY, room)[-1] == "here."
    first, second = (
        text.width(w, theme.BODY) for w in text.wrap_evenly(SENTENCE, theme.BODY, room)
    )
    assert 0.75 < second / first < 1.25


def test_even_lines_are_no_more_than_plain_ones_and_break_no_word(driver):
    for room in range(80, 600, 37):
        lines = text.wrap_evenly(SENTENCE, theme.BODY, room)
        assert len(lines) == len(text.wrap(SENTENCE, theme.BODY, room))
        assert " ".join(lines) == SENTENCE
        assert all(text.width(line, theme.BODY) <= room for line in lines)


def test_a_shortened_name_ends_in_three_dots_that_touch_nothing(driver):
    for style in (theme.TITLE, theme.BODY):
        assert text.width("Bart… is", style) > text.width("Bart is", style) + 0.6 * style.size
        assert text.width("Bart….", style) == text.width("Bart…", style)
    side = "Wolfeschle… & Mohammed"
    assert text.shorten(side, theme.BODY, text.width("Wolfeschle……", theme.BODY)) == "Wolfeschle…"


def test_no_scrap_of_the_menu_shows_beside_a_dialog_that_fills_a_wide_window(driver):
    driver.resize((1366, 768))
    driver.click("settings")
    plain = Canvas(pygame.Surface((1366, 768)))
    plain.felt()
    beside = pygame.Rect(1292, 0, 74, 768)
    shown, felt = (s.subsurface(beside) for s in (driver.picture(), plain.surface))
    assert pygame.image.tobytes(shown, "RGB") == pygame.image.tobytes(felt, "RGB")
