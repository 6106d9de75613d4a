import pygame
import pytest

from game.engine import PRESETS
from tests.support.tours.rules import click, type_in


def dealt(driver):
    driver.click("start")
    return [(player.name, player.is_person) for player in driver.match.players]


def test_enter_deals_at_once(driver):
    driver.click("new")
    driver.key(pygame.K_RETURN)
    assert [player.name for player in driver.match.players][:2] == ["You", "Walt"]


def test_people_in_any_seats(driver):
    click(driver, "new", "seat:1:person", "seat:3:person", "seat:0:bot")
    assert dealt(driver) == [
        ("Gus", False),
        ("Player 1", True),
        ("Nora", False),
        ("Player 2", True),
    ]


def test_the_table_always_has_a_person(driver):
    click(driver, "new", "seat:0:bot")
    assert "needs a person" in driver.manager.notice
    click(driver, "seat:3:person", "seat:0:bot", "players:2")
    assert dealt(driver) == [("You", True), ("Walt", False)]


@pytest.mark.parametrize("leave", [lambda d: d.click("back"), lambda d: d.key(pygame.K_ESCAPE)])
def test_a_seat_remembers_its_person_and_its_bot(driver, leave):
    driver.click("new")
    type_in(driver, "name:2", "Rex")
    driver.click("seat:2:person")
    type_in(driver, "name:2", "Jose\u0301 Łuk")
    leave(driver)
    driver.rest()
    driver.click("new")
    assert driver.control("name:2").label == "José Łuk"
    driver.click("seat:2:bot")
    assert dealt(driver)[2] == ("Rex", False)


def test_equal_names_are_told_apart_and_nobody_else_is_you(driver):
    click(driver, "new", "seat:1:person", "seat:2:person")
    for seat, name in enumerate(("Ann", "ann", "You", "you")):
        type_in(driver, f"name:{seat}", name)
    assert [name for name, _ in dealt(driver)] == ["Ann", "ann 2", "Player 3", "Edie"]


@pytest.mark.parametrize("letter", ["漢", "😀", "\t", "\u200b"])
def test_a_letter_that_cannot_be_shown_is_refused(driver, letter):
    driver.click("new")
    type_in(driver, "name:0", f"A{letter}b")
    assert driver.control("name:0").label == "Ab"
    assert "does not have that letter" in driver.manager.notice


def test_one_click_selects_a_name_and_a_second_adds_to_it(driver):
    driver.click("new")
    type_in(driver, "name:0", "Ann")
    driver.click("target:7")
    type_in(driver, "name:0", "Jo")
    type_in(driver, "name:0", "y")
    assert driver.control("name:0").label == "Joy"


def test_a_preset_keeps_the_size_of_the_table_and_the_target(driver):
    click(driver, "new", "players:3", "target:7", "preset:thirty-two", "start")
    assert driver.table.rules == PRESETS["thirty-two"].with_switches({"players": 3, "target": 7})


def levels(driver):
    driver.click("start")
    return [player.level for player in driver.match.players]


@pytest.mark.parametrize(
    ("keys", "seated"),
    [
        ("", [None, "steady", "expert", "steady"]),
        ("partner:casual opponent:beginner", [None, "beginner", "casual", "beginner"]),
        ("seat:1:person", [None, None, "expert", "expert"]),
        ("seat:2:person opponent:casual", [None, "casual", None, "casual"]),
        ("players:3 opponent:casual", [None, "casual", "casual"]),
    ],
)
def test_partner_and_opponents_have_their_own_levels_and_keep_them(driver, keys, seated):
    click(driver, "new", *keys.split(), "back", "new")
    assert levels(driver) == seated


def test_a_level_that_nobody_would_play_is_refused_with_the_reason(driver):
    click(driver, "new", "players:2", "partner:casual")
    assert "bot for a partner" in driver.manager.notice
    driver.click("players:4")
    assert driver.control("partner:expert").on


def test_a_stored_level_that_is_unknown_falls_back_alone(driver):
    driver.database.put_setting("new_game", {"partner_level": "wizard", "opponent_level": "casual"})
    driver.click("new")
    assert levels(driver) == [None, "casual", "expert", "casual"]
