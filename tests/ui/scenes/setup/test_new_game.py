import pygame
import pytest

from game.engine import PRESETS
from game.records.record import Player
from game.ui import routes
from tests.support.tours.characters import finished
from tests.support.tours.rules import click, seat, type_in


def dealt(driver):
    driver.click("start")
    return [(player.name, player.is_person) for player in driver.match.players]


def test_enter_deals_at_once(driver):
    driver.click("new")
    driver.key(pygame.K_RETURN)
    assert [player.name for player in driver.match.players][:2] == ["You", "Walt"]


def test_people_in_any_seats(driver):
    driver.click("new")
    for number, kind in ((1, "person"), (3, "person"), (0, "bot")):
        seat(driver, number, kind)
    assert dealt(driver) == [
        ("Walt", False),
        ("Player 1", True),
        ("Edie", False),
        ("Player 2", True),
    ]


def test_the_table_always_has_a_person(driver):
    click(driver, "new", "seat:0", "kind:bot")
    assert "needs a person" in driver.manager.notice
    driver.click("back")
    seat(driver, 3, "person")
    seat(driver, 0, "bot")
    driver.click("players:2")
    assert dealt(driver) == [("You", True), ("Walt", False)]


@pytest.mark.parametrize("leave", [lambda d: d.click("back"), lambda d: d.key(pygame.K_ESCAPE)])
def test_a_seat_remembers_its_person_and_its_bot(driver, leave):
    click(driver, "new", "seat:2", "bot:steady")
    type_in(driver, "name:2", "Rex")
    seat(driver, 2, "person")
    type_in(driver, "name:2", "Jose\u0301 Łuk")
    leave(driver)
    driver.rest()
    driver.click("new")
    assert driver.control("name:2").label == "José Łuk"
    seat(driver, 2, "bot")
    assert dealt(driver)[2] == ("Rex", False)


def test_equal_names_are_told_apart_and_nobody_else_is_you(driver):
    click(driver, "new", "seat:3", "bot:steady")
    seat(driver, 1, "person")
    seat(driver, 2, "person")
    for number, name in enumerate(("Ann", "ann", "You", "you")):
        type_in(driver, f"name:{number}", name)
    assert [name for name, _ in dealt(driver)] == ["Ann", "ann 2", "Player 3", "Edie"]


@pytest.mark.parametrize("letter", ["漢", "😀", "\t", "\u200b"])
def test_a_letter_that_cannot_be_shown_is_refused(driver, letter):
    driver.click("new")
    type_in(driver, "name:0", f"A{letter}b")
    assert driver.control("name:0").label == "Ab"
    assert "no font for that letter" in driver.manager.notice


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


def bots(driver):
    driver.click("start")
    return [player.bot for player in driver.match.players]


@pytest.mark.parametrize(
    ("keys", "seated"),
    [
        ("", [None, "walt", "nora", "edie"]),
        ("seat:2 bot:mabel seat:1 bot:beginner", [None, "beginner", "mabel", "edie"]),
        ("seat:2 bot:walt", [None, "nora", "walt", "edie"]),
        ("seat:1 kind:person back", [None, None, "nora", "june"]),
        ("players:3", [None, "walt", "edie"]),
        ("seat:3 bot:otis players:2 seat:1 bot:otis players:4", [None, "otis", "nora", "walt"]),
    ],
)
def test_bots_are_chosen_by_face_and_kept(driver, keys, seated):
    click(driver, "new", *keys.split(), "back", "new")
    assert bots(driver) == seated


def test_a_bot_is_chosen_by_keys(driver):
    click(driver, "new", "seat:2")
    for key in (pygame.K_DOWN, pygame.K_RETURN):
        driver.rest()
        driver.key(key)
    driver.rest()
    assert bots(driver)[2] == "june"


def test_a_plain_bot_does_not_take_the_name_of_a_character_at_the_table(driver):
    click(driver, "new", "seat:2", "bot:walt", "seat:1", "bot:casual")
    assert [name for name, _ in dealt(driver)] == ["You", "Gus", "Walt", "Edie"]


def test_the_levels_and_names_that_the_release_stored_still_hold(driver):
    stored = {
        "partner_level": "casual",
        "opponent_level": "beginner",
        "bot_names": ["", "Rex", "", ""],
    }
    driver.database.put_setting("new_game", stored)
    click(driver, "new", "start")
    players = driver.match.players
    assert [player.level for player in players] == [None, "beginner", "casual", "beginner"]
    assert players[1] == Player("Rex", "beginner")


@pytest.mark.parametrize(
    "bad", [{"partner_level": "wizard"}, {"bots": ["", "", "zed", ""]}, {"seat_portraits": []}]
)
def test_a_stored_choice_that_is_unknown_falls_back_alone(driver, bad):
    driver.database.put_setting("new_game", bad | {"opponent_level": "casual"})
    driver.click("new")
    assert bots(driver) == [None, "mabel", "nora", "gus"]


def test_a_portrait_follows_its_owners_name_to_another_seat(driver):
    click(driver, "new", "seat:0", "portrait:face2")
    type_in(driver, "name", "Ann")
    click(driver, "back", "start")
    assert driver.match.players[0] == Player("Ann", portrait="face2")
    driver.manager.open(routes.NewGame())
    driver.rest()
    click(driver, "seat:0")
    type_in(driver, "name", "Bob")
    click(driver, "portrait:face5", "back", "seat:3", "kind:person")
    type_in(driver, "name", "ANN")
    driver.click("portrait:face5")
    assert "Bob has that portrait" in driver.manager.notice
    click(driver, "back", "start")
    assert [player.portrait for player in driver.match.players] == ["face5", None, None, "face2"]


def test_the_record_on_show_is_that_of_the_bots_partner(driver):
    bots = map(Player.of_character, ("walt", "vera", "edie"))
    driver.database.add(finished((Player("Ann"), *bots)))
    driver.click("new")
    seat(driver, 1, "person")
    type_in(driver, "name:1", "ann")
    driver.click("seat:3")
    assert driver.manager.scene.records["vera"].as_partner.total() == 1
    click(driver, "back", "seat:2")
    assert not driver.manager.scene.records
