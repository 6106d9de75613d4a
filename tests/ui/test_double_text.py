"""Text at twice the size, on a 1366×768 laptop. `test_pictures.py` looks at every screen."""

import pygame
import pytest

from game.engine import PRESETS, Rules
from game.storage.settings import load_settings
from game.ui import routes
from game.ui.scenes.menu.welcome import ask_if_new
from game.ui.scenes.table.game_over import GameOverScene
from game.ui.table.status import Wait
from game.ui.toolkit import theme
from game.ui.toolkit.controls import Look
from game.ui.toolkit.paint import text
from game.ui.toolkit.reflow.page import scaled
from game.ui.toolkit.scene import Scene
from tests.support.nights import a_night
from tests.support.page_inspection import page_faults
from tests.support.tours.advice import open_more
from tests.support.tours.night import show

STANDARD = PRESETS["standard"]


@pytest.fixture
def double(driver):
    driver.resize((1366, 768))
    driver.manager.change_setting("text_size", "double")
    return driver


@pytest.fixture
def sizes(monkeypatch):
    """The type size in pixels at which each line was last drawn."""
    found, render = {}, text.render

    def spy(words, name, pixels, ink):
        found[words] = pixels
        return render(words, name, pixels, ink)

    monkeypatch.setattr(text, "render", spy)
    return found


def places(driver):
    return {control.key: control.rect for control in driver.manager.controls_in_window()}


def is_in_sight(driver, key):
    place, page = places(driver)[key], driver.manager.reader.page
    is_in_foot = any(getattr(part, "control", None) == driver.control(key) for part, _ in page.foot)
    return is_in_foot or 0 <= place.top < place.bottom <= page.view.bottom * theme.ZOOM


def words_of(part):
    return getattr(part, "words", None)


def at_a_hint(driver):
    driver.reach(STANDARD, lambda view: view.is_my_turn and view.trick and view.trump == "H")
    driver.key(pygame.K_h)
    driver.rest()


@pytest.mark.parametrize(
    ("show", "words"),
    [
        (lambda driver: None, ["Deal a game", "Play"]),
        (lambda driver: driver.manager.open(routes.Settings()), ["Settings", "Done", "TEXT SIZE"]),
        (at_a_hint, ["Trump: hearts", "Walt", "Hint", "Menu"]),
    ],
)
def test_words_are_twice_as_many_pixels_tall(driver, sizes, show, words):
    driver.resize((1366, 768))
    show(driver)
    driver.picture()
    normal = [sizes.pop(line) for line in words]
    driver.manager.change_setting("text_size", "double")
    driver.picture()
    assert [sizes[line] for line in words] == pytest.approx([2 * n for n in normal], abs=1)


def test_the_trump_sign_is_a_seventh_of_the_screens_height(double):
    at_a_hint(double)
    marker = pygame.Rect([double.manager.canvas.pixels(n) for n in double.table.layout.marker])
    red = pygame.mask.from_threshold(double.picture().subsurface(marker), theme.RED, (9, 9, 9))
    assert max(rect.h for rect in red.get_bounding_rects()) >= 768 / 7


def test_it_is_offered_at_first_start_and_kept(driver):
    ask_if_new(driver.manager, driver.database)
    driver.rest()
    driver.click("text_size:double")
    assert load_settings(driver.database).text_size == "double"
    driver.click("no")
    assert len(driver.manager.scenes) == 1


def test_larger_text_at_first_start_brings_large_print_cards(driver):
    ask_if_new(driver.manager, driver.database)
    driver.rest()
    for size in ("double", "normal", "large"):
        driver.click(f"text_size:{size}")
        assert load_settings(driver.database).large_print == (size != "normal")


def test_the_answer_to_why_not_comes_into_sight(double):
    open_more(double, STANDARD, lambda view: view.trump and len(view.legal_moves()) == 5)
    scene, reader = double.manager.scene, double.manager.reader
    for row in [row for row in scene.rows if row.move != scene.picked][:2]:
        double.click(f"row:{row.move}")
        double.picture()
        (place,) = [at for part, at in reader.page.body if scene.answer[1] == words_of(part)]
        assert reader.page.view.move(0, reader.scroll).contains(place)


def test_the_stored_largest_is_the_size_that_it_was(driver):
    driver.manager.change_setting("text_size", "largest")
    assert theme.BODY.size == 22


def test_tab_keeps_the_focus_in_sight(double):
    double.click("settings")
    double.click("tab:pace")
    scrolls = set()
    for _ in double.manager.scene.focusable():
        double.key(pygame.K_TAB)
        assert is_in_sight(double, double.manager.scene.focused().key)
        scrolls.add(double.manager.reader.scroll)
    assert len(scrolls) > 2


def test_down_goes_through_a_whole_page_and_up_comes_back(double):
    double.manager.open(routes.Help(STANDARD))
    reader = double.manager.reader
    for _ in range(12):
        double.key(pygame.K_DOWN)
    assert reader.scroll == reader.page.most_scroll > 0
    for _ in range(12):
        double.key(pygame.K_UP)
    double.picture()
    assert reader.scroll == 0


def test_the_wheel_the_page_keys_and_the_bar_scroll(double):
    double.click("new")
    double.picture()
    reader = double.manager.reader
    double.send(pygame.MOUSEWHEEL, y=-1)
    assert (by_wheel := reader.scroll) > 0
    double.key(pygame.K_PAGEDOWN)
    assert (by_key := reader.scroll) > by_wheel
    x, y = reader.page.bar.midtop
    double.click_at((x * theme.ZOOM, y + 20))
    assert reader.scroll < by_key
    double.mouse(pygame.MOUSEBUTTONDOWN, (x * theme.ZOOM, 200))
    double.mouse(pygame.MOUSEMOTION, (x * theme.ZOOM, 630))
    assert reader.scroll == reader.page.most_scroll


def test_a_click_where_a_button_is_at_the_normal_size_does_nothing(double):
    double.reach(STANDARD, lambda view: view.is_my_turn and not view.trump)
    leftmost = min(double.manager.scene.controls(), key=lambda control: control.rect.x)
    before, where = double.table.view, leftmost.rect.move(9, 0).midleft
    assert where[0] < double.table.side_column.x
    double.click_at(where)
    assert double.match.view(0) == before


def test_the_covers_button_lies_where_no_card_or_bid_was(double):
    double.start(STANDARD, 1, ["Ann", "Ben", "Cy", "Di"])
    double.settle()
    reveal = places(double)["reveal"]
    double.click("reveal")
    double.settle()
    assert "pass" in places(double)
    assert reveal.collidelist(list(places(double).values())) < 0


def test_a_notice_keeps_off_trump_and_the_cards(double):
    at_a_hint(double)
    manager = double.manager
    manager.notify("Sound off")
    double.picture()
    notice = scaled(manager.notices.place(manager.reader.draw(manager.canvas), manager.scene), 2)
    cards = [control.rect for control in manager.reader.page.unmoved]
    assert notice.collidelist([double.table.layout.marker, *cards]) < 0


def test_a_whole_game_by_mouse(double):
    double.start(Rules(target=5), 3)
    while not isinstance(double.manager.scene, GameOverScene):
        double.settle()
        if double.manager.base.is_on_top:
            chosen = double.manager.scene.focused()
            was_card = chosen.look is Look.CARD and double.table.controller.wait is Wait.MOVE
            moves = double.match.move_number
            double.click(chosen.key)
            assert double.match.move_number > moves or not was_card
    assert double.match.is_over


def test_a_figure_that_shrinks_too_far_would_be_noticed(double):
    def paint(canvas):
        canvas.keep_together(double.manager.rect)
        canvas.text("Euchred", (99, 99))

    double.manager.open(scene := Scene(double.manager))
    scene.paint = paint
    (found,) = page_faults(double.manager)
    assert "times the normal size" in found


def page_words(driver):
    driver.picture()
    return driver.manager.reader.page.words


def test_a_nights_seating_keeps_partners_together(double):
    show(double, night := a_night())
    words = page_words(double)
    for table in night.tables(0):
        south, west, north, east = (player.name for player in night.players_at(table))
        at = words.index(f"Table {table.number + 1}")
        assert words[at + 1 : at + 4] == [f"{south} & {north}", "against", f"{west} & {east}"]
