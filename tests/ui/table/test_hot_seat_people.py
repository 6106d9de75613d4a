"""Partners who share their cards, and the text size and deck that follow each person."""

import pygame
import pytest

from game.ai import book
from game.coach.rating.grader import grades_of
from game.coach.review import Review
from game.records import record_format
from game.records.record import Record
from game.storage.settings import load_settings
from game.storage.setup import SETUP_KEY, Setup
from game.text.player_names import PlayerNames
from game.text.recap import recap
from game.ui import routes
from game.ui.table.status import Wait
from game.ui.toolkit import appearance
from tests.support.driver import find_game, seated
from tests.ui.table.test_hot_seat import FOUR, STANDARD, hands_on_show, lift, to_lead


def look():
    return appearance.current.text_size, appearance.current.large_print


def choose_sharing(driver, people):
    driver.database.put_setting(SETUP_KEY, Setup(person_seats=people))
    for key in ("new", "cards", "partners_share", "back", "start"):
        driver.click(key)


def test_partners_see_both_their_hands_and_no_other_with_no_cover(driver):
    choose_sharing(driver, [0, 2])
    controller = driver.table.controller
    while driver.settle() or controller.wait is not Wait.RESULT:
        view = driver.table.view
        assert controller.wait is Wait.MOVE and view.seat in hands_on_show(driver) <= {0, 2}
        assert view.trump or hands_on_show(driver) == {0, 2}
        controller.play(book.choose(view))
    (summary,) = driver.database.history()
    assert summary.open_hands == driver.database.load(summary.id).open_hands == "partners"


@pytest.mark.parametrize("people", [[0, 1], [0, 1, 2], [0]])
def test_only_two_partners_can_share(driver, people):
    choose_sharing(driver, people)
    assert not driver.match.is_open


def test_a_shared_game_is_saved_as_such_and_is_not_rated():
    players = seated(STANDARD, ["Ann", "steady", "Ben", "steady"])
    game = find_game(STANDARD, lambda view: view.is_over)
    for open_hands in ("partners", False):
        saved = record_format.encode(Record(game, players, (), (), open_hands))
        record = record_format.decode(saved)
        assert record.open_hands == open_hands
        assert grades_of(Review(record), 0).is_rated == (not open_hands)


def test_text_size_and_deck_follow_the_person_by_name(driver):
    driver.reach(STANDARD, to_lead, FOUR)
    lift(driver)
    for key in ("menu", "settings", "text_size:largest", "large_print", "back", "resume"):
        driver.click(key)
    lift(driver)
    assert look() == ("largest", True)
    driver.key(pygame.K_RETURN)
    driver.settle()
    assert look() == ("normal", False)
    driver.reach(STANDARD, to_lead, ["ANN", "Ed", "steady", "steady"])
    assert look() == ("largest", True)  # already at the cover, so that she can read it
    driver.manager.go(routes.Menu())
    assert look() == ("normal", False)
    assert load_settings(driver.database).text_size == "normal"


def test_a_damaged_look_gives_way_to_the_usual_one(driver):
    driver.manager.change_setting("text_size", "large")
    driver.database.put_setting("look/ann/text_size", "enormous")
    driver.database.put_setting("look/ann/large_print", True)
    driver.reach(STANDARD, to_lead, FOUR)
    assert look() == ("large", True)


def test_the_recap_counts_a_hand_in_which_the_person_had_no_turn():
    def never_moved(view):
        is_later = view.is_over and sum(view.score) and max(view.score_after) < 10
        return is_later and all(turn.seat != 0 for turn in view.log)

    *earlier, view = (hand.view(0) for hand in find_game(STANDARD, never_moved).next_hand().hands)
    line = recap(view, PlayerNames(STANDARD, seated(STANDARD, FOUR)), earlier)[0]
    scored = sum(int(word) for word in line.split(":")[1].split() if word.isdigit())
    assert line.startswith("Last 2 hands") and scored == sum(view.score) - sum(earlier[-2].score)
