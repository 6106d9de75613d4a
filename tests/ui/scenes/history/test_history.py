"""The history screen and the menu, by real events."""

import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import date, datetime
from functools import cache

import pygame
import pytest
from msgspec import structs

from game.coach.review import Review, Step
from game.records import deal_code
from game.records.record import Mark, Occasion, Player
from game.stats import results
from game.storage.database import StoreError
from game.ui import routes
from game.ui.scenes.history import words
from game.ui.scenes.history.scene import HistoryScene
from game.ui.scenes.menu.scene import MenuScene
from game.ui.scenes.review.report import ReportScene
from game.ui.toolkit.paint.canvas import Canvas
from tests.support.games import BOTS, STANDARD, THIRTY_TWO, drawn_game, having, records


@cache
def stages():
    return records(4, having(target=5))


def finished():
    return stages()[-1]


def fresh():
    return stages()[0]


def in_second_hand():
    return next(r for r in stages() if len(r.game.hands) == 2 and r.game.hand.log)


def open_history(driver, *stored):
    for record in stored:
        driver.database.add(record)
    driver.manager.go(routes.Menu())
    driver.rest()
    driver.click("record")
    driver.click("history")
    return driver.manager.scene


def press(driver, *keys):
    for key in keys:
        driver.key(key)
        driver.rest()


def ids(games):
    return [game.id for game in games]


def enabled(driver):
    keys = ("continue", "review", "hands", "again", "export", "delete")
    offered = {control.key for control in driver.manager.scene.focusable()}
    return [key for key in keys if key in offered]


def shown(driver):
    lines = []
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Canvas, "text", lambda self, line, *how, **more: lines.append(line))
        driver.picture()
    return lines


def test_an_empty_history_offers_a_game(driver):
    open_history(driver)
    assert "No games yet" in shown(driver)
    press(driver, pygame.K_END, pygame.K_PAGEDOWN, pygame.K_DELETE, *[pygame.K_RETURN] * 2)
    assert driver.match.game_id == 1


def test_a_row_tells_the_result_the_rules_and_the_help_in_words(driver):
    marks = (Mark("hint", 0, 0, 0), Mark("undo", 0, 0, 0))
    open_history(driver, replace(finished(), marks=marks), records(1, THIRTY_TWO)[0])
    ours, theirs = finished().game.score
    expected = {
        *("Won" if ours > theirs else "Lost", f"{ours}–{theirs}", "Standard, to 5", "Today"),
        *("Zoë & North against West & East", "Unfinished", "Thirty-two, to 10", "2 games"),
    }
    lines = shown(driver)
    assert expected <= set(lines)
    assert lines.count("Hints") == lines.count("Undo or replay") == 1


@pytest.mark.parametrize(
    ("people", "said"),
    [
        ([0], ("Lost", "2–5", "A & C against B & D")),
        ([3], ("Won", "5–2", "D & B against A & C")),
        ([0, 2], ("Lost", "2–5", "A & C against B & D")),
        ([0, 1], ("Finished", "5–2", "B & D beat A & C")),
        ([], ("Finished", "5–2", "B & D beat A & C")),
    ],
)
def test_won_and_lost_are_said_only_of_people_on_one_side(driver, people, said):
    driver.database.add(finished())
    players = tuple(Player(n, None if s in people else "steady") for s, n in enumerate("ABCD"))
    game = structs.replace(driver.database.history()[0], players=players, score=(2, 5), winner=1)
    assert (words.outcome(game), words.score(game), words.players(game)) == said


def test_rule_sets_and_days_have_names():
    ours = having(joker=True)
    assert words.rule_set(having(joker=True, target=7), {"Grandma’s": ours}) == "Grandma’s"
    assert words.rule_set(ours, {}) == "House rules"
    assert words.rule_set(STANDARD, {"Copy": STANDARD}) == "Standard"
    days = [words.day(datetime(2026, 3, n, 23, 50), date(2026, 3, 9)) for n in (9, 8, 7)]
    assert days == ["Today", "Yesterday", "7 Mar 2026"]


def test_filters(driver):
    scene = open_history(driver, finished(), fresh(), finished())
    for only, expected in (("unfinished", [2]), ("finished", [3, 1]), ("all", [3, 2, 1])):
        driver.click(f"only:{only}")
        assert ids(scene.listing.games) == expected


def test_a_long_list_is_read_a_page_at_a_time_and_crossed_quickly(driver, monkeypatch):
    limits, page = [], driver.database.entries
    monkeypatch.setattr(driver.database, "entries", lambda *a: limits.append(a[2]) or page(*a))
    listing = open_history(driver, *[fresh()] * 100).listing
    assert len(limits) == 3 and max(limits) == 6  # the menu's few, and the history's page
    for key, chosen in (
        (pygame.K_DOWN, 99),
        (pygame.K_PAGEDOWN, 93),
        (pygame.K_END, 1),
        (pygame.K_PAGEDOWN, 1),
        (pygame.K_PAGEUP, 7),
        (pygame.K_HOME, 100),
    ):
        driver.key(key)
        assert listing.chosen.id == chosen
    driver.send(pygame.KEYDOWN, key=pygame.K_PAGEDOWN, mod=pygame.KMOD_SHIFT)
    assert listing.chosen.id == 40
    for key, top in (("first", 100), ("page-forward", 94), ("last", 6), ("page-back", 12)):
        driver.click(key)
        assert listing.games[0].id == top
    driver.send(pygame.MOUSEWHEEL, x=0, y=8)
    assert listing.games[0].id == 20 and listing.chosen.id == 15
    bar = driver.manager.scene.layout.bar
    driver.mouse(pygame.MOUSEBUTTONDOWN, bar.center)
    assert listing.top == 47
    driver.mouse(pygame.MOUSEMOTION, (0, 0))
    driver.mouse(pygame.MOUSEBUTTONUP, (0, 0))
    driver.mouse(pygame.MOUSEMOTION, bar.center)
    assert listing.top == 0 and set(limits[2:]) == {6}
    driver.mouse(pygame.MOUSEBUTTONDOWN, bar.center)
    press(driver, pygame.K_F1, pygame.K_ESCAPE)  # the button is let go over the help
    driver.mouse(pygame.MOUSEMOTION, (0, 0))
    assert listing.top == 47


def test_the_keys_go_to_the_buttons_and_back_without_changing_the_game(driver):
    scene = open_history(driver, fresh(), finished(), fresh())
    for key, focus in (
        (pygame.K_UP, "only:all"),
        (pygame.K_DOWN, "list"),
        (pygame.K_DOWN, "list"),
        (pygame.K_RIGHT, "challenge"),
        (pygame.K_DOWN, "review"),
        (pygame.K_DOWN, "hands"),
        (pygame.K_DOWN, "again"),
        (pygame.K_DOWN, "export"),
        (pygame.K_RIGHT, "delete"),
        (pygame.K_LEFT, "export"),
        (pygame.K_LEFT, "list"),
        (pygame.K_TAB, "challenge"),
    ):
        driver.key(key)
        assert scene.focused().key == focus
    assert scene.listing.chosen.id == 2


def test_enter_continues_or_reviews(driver):
    open_history(driver, fresh(), finished())
    press(driver, pygame.K_RETURN)
    assert driver.manager.scene.review.hands == finished().game.hands
    press(driver, pygame.K_ESCAPE, pygame.K_DOWN, pygame.K_RETURN)
    assert driver.match.game_id == 1


def test_a_click_chooses_and_a_double_click_opens(driver):
    scene = open_history(driver, fresh(), fresh())
    for row in (0, 1):
        driver.click_at(scene.layout.rows[row].center)
    driver.manager.update(1)
    driver.click_at(scene.layout.rows[1].center)
    assert driver.manager.scene is scene and scene.listing.chosen.id == 1
    driver.click_at(scene.layout.rows[1].center)
    assert driver.match.game_id == 1


def test_a_review_leaves_out_the_hand_in_play(driver):
    open_history(driver, in_second_hand(), stages()[3])
    assert enabled(driver) == ["continue", "again", "export", "delete"]
    press(driver, pygame.K_DOWN)
    driver.click("review")
    assert driver.manager.scene.review.hands == in_second_hand().game.hands[:1]


def test_same_deals_is_a_new_game_with_the_same_cards(driver):
    open_history(driver, replace(finished(), marks=(Mark("hint", 0, 0, 0),)))
    driver.click_at(driver.spot("again"))
    assert driver.match.game_id == 2
    assert driver.database.load(2) == replace(fresh(), marks=(Mark("undo", 0, 0, 0),))
    assert driver.database.load(1).game == finished().game


@pytest.mark.parametrize("step", [Step(0, 0), Step(1, 2)])
def test_a_game_from_a_review_cannot_be_dealt_again(driver, step):
    driver.database.add(Review(finished()).play_from(step, 0, seed=99))
    scene = open_history(driver)
    driver.click("only:practice")
    driver.click("again")
    assert driver.manager.scene is scene and "another game" in driver.manager.notice
    assert driver.control("again").note and len(driver.database.history()) == 1


def test_it_says_when_the_statistics_count_no_win_or_loss(driver):
    copied = replace(finished(), game=replace(finished().game, seed=77))
    open_history(driver, copied, finished())
    for is_counted in (True, False):
        game_id = driver.manager.scene.listing.chosen.id
        (person,) = driver.database.stats(results.KIND, results.GameResult)[game_id].people or [
            None
        ]
        assert bool(person and person.outcome is not None) == is_counted
        assert ("neither won nor lost" in " ".join(shown(driver))) != is_counted
        press(driver, pygame.K_DOWN)


def test_the_open_hands_and_the_code_of_a_stored_game(driver):
    scene = open_history(driver, in_second_hand(), finished())
    driver.click("hands")
    assert driver.manager.scene.hands == finished().game.hands
    driver.click("code")
    assert deal_code.for_game(finished(), 0) in shown(driver)
    press(driver, pygame.K_ESCAPE, pygame.K_ESCAPE, pygame.K_END)
    assert driver.manager.scene is scene
    driver.click("hands")
    assert driver.manager.scene.hands == in_second_hand().game.hands[:1]


def test_a_game_of_bots_is_only_to_look_at(driver):
    open_history(driver, replace(in_second_hand(), players=BOTS))
    assert enabled(driver) == ["review", "hands", "export", "delete"]
    driver.key(pygame.K_RETURN)
    assert isinstance(driver.manager.scene, ReportScene)


def test_deleting_asks_first_and_the_menu_follows(driver):
    scene = open_history(driver, fresh(), fresh())
    for answer in (pygame.K_RETURN, pygame.K_ESCAPE):
        press(driver, pygame.K_DELETE, answer)
        assert driver.manager.scene is scene and ids(driver.database.history()) == [2, 1]
    for left in ([1], []):
        driver.click("delete")
        driver.click("agree")
        assert ids(driver.database.history()) == ids(scene.listing.games) == left
    driver.click("back")
    driver.click("back")
    assert isinstance(driver.manager.scene, MenuScene)
    assert driver.manager.scene.controls()[0].key == "deal"


def test_a_game_that_cannot_be_read_hides_nothing_and_can_be_deleted(driver):
    for _ in range(2):
        driver.database.add(finished())
    with closing(sqlite3.connect(driver.database.path)) as link, link:
        link.execute("UPDATE games SET record = '{' WHERE id = 2")
    scene = open_history(driver)
    assert ids(scene.listing.games) == [2, 1] and enabled(driver) == ["delete"]
    assert "This game cannot be read" in " ".join(shown(driver))
    press(driver, pygame.K_RETURN)
    assert driver.manager.scene is scene and "game 2 cannot be read" in driver.manager.notice
    driver.click("delete")
    driver.click("agree")
    assert ids(scene.listing.games) == [1] and "review" in enabled(driver)


def test_games_with_no_readable_summary_keep_their_places_and_can_be_deleted(driver):
    for _ in range(9):
        driver.database.add(fresh())
    with closing(sqlite3.connect(driver.database.path)) as link, link:
        link.execute("UPDATE games SET record = '{', score = '{' WHERE id > 1")
    scene = open_history(driver)
    assert "Game 9 is damaged" in shown(driver) and enabled(driver) == ["delete"]
    press(driver, pygame.K_RETURN, pygame.K_DELETE)
    driver.click("agree")
    for game_id in range(8, 1, -1):
        assert scene.listing.chosen.id == game_id
        press(driver, pygame.K_DOWN)
    press(driver, pygame.K_RETURN)
    assert driver.match.game_id == 1 and driver.database.count("all") == 8


def test_a_game_deleted_in_another_window_gives_a_notice(driver):
    scene = open_history(driver, finished())
    driver.database.delete(1)
    driver.click("review")
    assert driver.manager.scene is scene and "no game 1" in driver.manager.notice


def test_a_list_that_cannot_be_read_is_not_called_empty(driver, monkeypatch):
    def fail(only):
        raise StoreError("the disk has gone")

    monkeypatch.setattr(driver.database, "count", fail)
    open_history(driver, fresh())
    assert {"The games could not be listed", "the disk has gone"} <= set(shown(driver))


def test_links_lead_out_and_back(driver):
    open_history(driver, finished())
    for key, name in (
        ("statistics", "StatisticsScene"),
        ("fairness", "FairnessScene"),
        ("open", "OpenFileScene"),
    ):
        driver.click(key)
        assert type(driver.manager.scene).__name__ == name
        press(driver, pygame.K_ESCAPE)
        assert isinstance(driver.manager.scene, HistoryScene)


def test_enter_alone_gets_from_the_menu_to_the_table_and_back_to_it(driver):
    press(driver, pygame.K_RETURN, pygame.K_RETURN)
    assert driver.match.game_id == 1
    driver.manager.go(routes.Menu())
    driver.rest()
    press(driver, pygame.K_RETURN)
    assert driver.match.game_id == 1


def test_a_draw_is_shown_as_one_and_cannot_be_continued(driver):
    open_history(driver, drawn_game())
    assert {"Draw", "Standard, 8 hands", "Zoë & North against West & East"} <= set(shown(driver))
    assert enabled(driver) == ["review", "hands", "again", "export", "delete"]
    for key in ("hands", "code"):
        driver.click(key)
    assert all(offer.code for offer in driver.manager.scene.offers)


def test_the_list_keeps_its_choice_when_the_text_grows(driver):
    open_history(driver, *[fresh()] * 12)
    scene = driver.manager.scene
    scene.listing.choose(last := scene.listing.rows - 1)
    driver.manager.change_setting("text_size", "largest")
    driver.draw()
    assert scene.listing.rows <= last == scene.listing.place


@pytest.mark.parametrize(("kind", "mark"), [("night", "Euchre night"), ("challenge", "Challenge")])
def test_a_game_is_marked_with_its_occasion(driver, kind, mark):
    driver.database.add(replace(fresh(), occasion=Occasion(kind, "key")))
    assert words.marks(driver.database.history()[0]) == [mark]
