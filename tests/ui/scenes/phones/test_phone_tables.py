"""The laptop's side of a table with phones, which join it on loopback."""

import json
import socket
from pathlib import Path

import pygame
import pytest
from websockets.exceptions import ConnectionClosed

from game.ai import book
from game.engine import Rules
from game.engine.game import Game
from game.match import Match
from game.match.night import tables
from game.phones.presence import Presence
from game.records.record import Record
from game.storage import phone_seating, saved_nights
from game.storage.setup import load_setup
from game.ui import routes
from game.ui.scenes.phones import joining, person_card
from game.ui.table.status import Wait
from game.ui.toolkit.paint.canvas import Canvas
from tests.support import nights, phone_client
from tests.support.driver import Driver, find_game, seated
from tests.support.phone_people import Phone, join_all, open_table

MIXED = ["Ann", "Bo", "Cy", "steady"]


@pytest.fixture(autouse=True)
def no_server_is_left(driver):
    yield
    driver.manager.go(routes.Menu())


def start(driver, game=None, names=MIXED, seats=(0, 2)):
    game = game or Game.start(Rules(), 1)
    open_table(
        driver, Match.from_record(driver.database, Record(game, seated(game.rules, names))), seats
    )
    return driver.manager.lobby


def to_lead(seat):
    return find_game(
        Rules(),
        lambda v: v.trump and v.turn == seat and len(v.tricks) == 1 and not (v.trick or v.alone),
    )


def top(driver):
    return type(driver.manager.scene).__name__


def words(driver, monkeypatch):
    """All that a frame says."""
    said = []
    with monkeypatch.context() as patch:
        for name in ("text", "paragraph"):
            patch.setattr(Canvas, name, lambda _, line, *a, **k: said.append(line) or 0)
        driver.picture()
    return "\n".join(said)


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def play(driver, phones):
    """One move by a person, where they are."""
    match = driver.match
    move = book.choose(match.view(match.turn))
    if match.turn in match.on_phones:
        phones[driver.manager.lobby.person_called(match.players[match.turn].name)].ask(
            "move", move=str(move)
        )
        return
    if driver.table.controller.wait is Wait.COVER:
        driver.manager.scene.activate("reveal")
    driver.table.controller.play(move)
    driver.rest()


def play_until(driver, phones, done):
    while not done():
        driver.rest()
        if driver.table.controller.wait in (Wait.PHONE, Wait.COVER, Wait.MOVE) and not done():
            play(driver, phones)


def test_new_game_seats_a_phone_whose_code_shows_only_until_it_is_used(driver, monkeypatch):
    driver.click("new")
    driver.manager.scene.setup.open_hands = True
    for key in ("seat:0", "where:phone", "back", "seat:1", "kind:person", "where:phone", "back"):
        driver.click(key)
    driver.click("start")
    driver.rest()
    lobby, match = driver.manager.lobby, driver.match
    assert top(driver) == "JoiningScene" and match.on_phones == {0, 1} and not match.is_open
    assert load_setup(driver.database).phones == [0, 1]
    first, second = (
        f"{code[:3]} {code[3:]}" for code in (lobby.invitation(p).code for p in (0, 1))
    )
    assert first in words(driver, monkeypatch)

    phone = Phone(driver.manager, 0)
    said = words(driver, monkeypatch)
    assert first not in said and second in said and "Joined" in said
    driver.manager.update(60)
    assert phone.sees(bool)["table"] is None and not match.move_number

    other = Phone(driver.manager, 1)
    driver.until(lambda: top(driver) == "TableScene")
    assert len(phone.sees(lambda screen: screen["table"])["table"]["hand"]) == 5
    assert other.sees(lambda screen: screen["table"])


def test_the_drawn_square_is_the_links_qr_code():
    link = "http://192.168.1.20:8024/#" + "ab" * 16
    squares, picture = person_card.qr_squares(link), person_card._qr_code(link, 215)
    step = picture.get_width() // len(squares)
    assert step == 5
    for y, row in enumerate(squares):
        assert [picture.get_at((x * step + 2, y * step + 2)).r == 0 for x in range(len(row))] == [
            *row
        ]


def test_after_thirty_seconds_it_says_what_to_try_and_offers_another_address(driver, monkeypatch):
    lobby = start(driver)
    lobby.server.addresses = ["127.0.0.1", "10.0.0.7"]  # only named, never listened on
    driver.manager.update(28)
    assert joining.WHAT_TO_TRY not in words(driver, monkeypatch) and driver.manager.scene.has_timer
    driver.manager.update(2)
    assert "hotspot" in words(driver, monkeypatch) and not driver.manager.scene.has_timer
    driver.click("address")
    assert lobby.invitation(0).link.startswith("http://10.0.0.7:")


def test_a_waiting_table_is_idle_and_a_phones_move_wakes_it(driver):
    start(driver, to_lead(2))
    phones, manager = join_all(driver), driver.manager
    assert driver.table.controller.wait is Wait.PHONE
    assert not manager.is_moving and not manager.scene.has_timer
    assert not any(slot.card for slot in driver.table.snapshot.slots)
    driver.key(pygame.K_RETURN)
    assert manager.scene.focused() is None  # no button glows while everyone watches
    driver.key(pygame.K_RIGHT)
    assert manager.scene.focused().key == "phones"
    play(driver, phones)  # which waits to be woken
    assert len(driver.table.view.trick) == 1


def test_moves_that_come_while_cards_fly_are_all_shown_in_order(driver):
    start(driver, names=["Ann", "Bo", "Cy", "Di"], seats=range(4))
    driver.manager.change_setting("speed", "normal")
    phones, match = join_all(driver), driver.match
    while len(match.public_view().tricks) < 2:
        play(driver, phones)
    seen = []
    driver.until(lambda: seen.append(len(driver.table.view.log)) or not driver.manager.is_moving)
    assert seen == sorted(seen) and set(seen) >= set(range(1, match.move_number + 1))


def test_the_only_person_at_the_laptop_is_always_behind_the_cover(driver):
    start(driver, names=["Ann", "Bo", "steady", "steady"], seats=[1])
    phones, match, covers = join_all(driver), driver.match, 0
    while not match.finished_hands():
        play_until(
            driver,
            phones,
            lambda: match.finished_hands() or (match.turn == 0 and not match.is_automatic),
        )
        if not match.finished_hands():
            is_still_up = driver.table.view.seat == 0
            assert not is_still_up or match.public_view().log[-1].seat == 0
            covers += driver.table.controller.wait is Wait.COVER
            play(driver, phones)
    assert covers > 2


def test_an_absent_seat_can_get_a_new_code_a_bot_or_the_laptop(driver, monkeypatch):
    lobby = start(driver, to_lead(2))
    phones, match, port = join_all(driver), driver.match, lobby.server.port
    phones[2].leave()
    assert "Waiting for Cy" in words(driver, monkeypatch)

    def change(person, key):
        for each in ("phones", f"person:{person}", key, "back"):
            driver.rest()
            driver.click(each)

    change(2, "phone")
    with pytest.raises(ConnectionClosed):
        phone_client.join(phones[2].link)
    assert Phone(driver.manager, 2).sees(lambda screen: screen["is_your_turn"])

    change(2, "bot")
    driver.until(lambda: match.turn != 2)
    assert [(mark.kind, mark.seat) for mark in match.record_for_log().marks] == [("hint", 2)]
    driver.until(lambda: match.turn == 0)
    change(0, "laptop")
    assert driver.table.controller.wait is Wait.COVER and not is_listening(port)
    change(0, "phone")
    assert Phone(driver.manager, 0).sees(lambda screen: screen["is_your_turn"])
    assert lobby.server.port == port and lobby.presence(2) is Presence.BOT


@pytest.mark.parametrize("answer", ["agree", "back"])
def test_the_laptop_votes_on_a_phones_undo_however_long_it_has_slept(driver, answer):
    start(driver, to_lead(0))
    phones, match = join_all(driver), driver.match
    play(driver, phones)
    play(driver, phones)
    driver.key(pygame.K_s)
    phones[0].socket.send(
        json.dumps({"type": "undo", "number": driver.manager.lobby.table._number})
    )
    driver.manager.woken.clear()
    while top(driver) != "UndoVoteScene":
        driver.manager.woken.wait(0.01)
        driver.manager.update(600)
    driver.rest()
    driver.click(answer)
    assert len(match.public_view().trick) == (0 if answer == "agree" else 2)
    assert top(driver) == ("TableScene" if answer == "agree" else "ScoreSheetScene")
    assert ("took back" if answer == "agree" else "Bo said no") in driver.manager.notice


def test_a_phone_votes_on_the_laptops_undo(driver):
    start(driver, to_lead(1), ["steady", "Bo", "Cy", "Di"], [2, 3])
    phones, match = join_all(driver), driver.match
    play(driver, phones)
    play(driver, phones)
    driver.click("undo")
    assert top(driver) == "UndoVoteScene"
    phones[2].send({"type": "vote", "vote": driver.manager.lobby.table.vote.number, "agrees": True})
    assert top(driver) == "TableScene" and match.turn == 1
    assert driver.table.controller.wait is Wait.COVER


def test_phones_ask_for_the_next_hand_and_a_rematch_and_keep_their_seats(driver):
    driver.manager.change_setting("auto_deal", False)
    lobby = start(driver, Game.start(Rules(players=2, target=5), 1, (2, 2)), ["Ann", "Bo"], [0, 1])
    phones, first = join_all(driver), driver.match
    while driver.match is first:
        play_until(driver, phones, lambda: driver.table.controller.wait is Wait.RESULT)
        for phone in phones.values():
            assert driver.match.turn is None
            phone.ask("ready")
    assert first.is_over and driver.manager.lobby is lobby and top(driver) == "TableScene"
    assert phones[0].sees(lambda screen: screen["table"] and len(screen["table"]["hand"]) == 5)
    assert driver.database.setting_keys("phones/") == [f"phones/game/{driver.match.game_id}"]


def test_the_server_stops_with_the_table_and_continue_brings_the_phones_back(driver, tmp_path):
    lobby = start(driver, to_lead(2))
    phones, port = join_all(driver), lobby.server.port
    play(driver, phones)
    secret = phones[0].link.partition("#")[2]
    assert secret not in repr(driver.match.record_for_log())
    driver.manager.go(routes.Menu())
    assert not is_listening(port)

    again = Driver(tmp_path)
    again.click("continue")
    again.rest()
    assert top(again) == "JoiningScene" and not any(map(again.manager.lobby.invitation, (0, 2)))
    back = {seat: Phone(again.manager, seat, phones[seat].link) for seat in phones}
    again.until(lambda: top(again) == "TableScene")
    assert back[2].sees(lambda screen: screen["table"])["name"] == "Cy"
    assert len(back[2].screen["table"]["hand"]) == 3
    again.manager.go(routes.Menu())
    again.database.close()

    driver.rest()
    with socket.create_server(("127.0.0.1", port)):
        driver.click("continue")
        assert all(driver.manager.lobby.invitation(seat).code for seat in phones)


def test_a_night_follows_each_phone_from_table_to_standings(driver):
    night = nights.a_night(["Ann", "Bo"])
    saved_nights.save(driver.database, night)
    key, seating = phone_seating.night_key(night.key), phone_seating.Seating.of(night.people)
    phone_seating.save(driver.database, key, seating)
    for table in night.to_play(with_people=True):
        match = tables.sit_down(driver.database, night, table)
        while match.hand_number < 8 or len(match.public_view().tricks) < 3:
            nights.step(match)
    driver.manager.go(routes.Night(night.key))
    driver.rest()
    lobby, phones = driver.manager.lobby, join_all(driver)
    for table in night.to_play(with_people=True):
        seated_here = [phones[person] for person in night.seats(table) if person in phones]
        for phone in seated_here:
            phone.ask("ready")
        assert driver.match.occasion == night.occasion(table) and top(driver) == "TableScene"
        for person, phone in phones.items():
            is_here = phone in seated_here
            screen = phone.sees(lambda screen, is_here=is_here: bool(screen["table"]) == is_here)
            assert screen["name"] == night.players[person].name and screen["night"]
        play_until(driver, phones, lambda: top(driver) == "NightScene")
    driver.until(lambda: driver.manager.scene.night.rounds_played)
    assert driver.manager.lobby is lobby and not lobby.missing


def test_a_night_is_set_up_with_phones_by_person(driver):
    driver.manager.open(routes.NewNight())
    driver.rest()
    for key in ("person", "back", "person", "where:phone", "back", "guest:0", "remove", "start"):
        driver.click(key)
    driver.rest()
    lobby = driver.manager.lobby
    assert [lobby.players[person].name for person in lobby.phones] == ["Player 2"]


def test_a_stored_seating_opens_and_a_damaged_one_leaves_everyone_at_the_laptop(driver):
    stored = json.loads((Path(__file__).parents[3] / "fixtures/phone-seating-1.json").read_text())
    match = Match.start(driver.database, Rules(), seated(Rules(), MIXED), 1)
    key, resume = phone_seating.game_key(match.game_id), routes.ResumeGame(match.game_id)
    driver.database.put_setting(key, stored)
    seating = phone_seating.find(driver.database, key)
    assert (seating.phones[0], seating.port) == (stored["phones"]["0"], 8024)
    driver.manager.go(resume)
    assert (driver.match.on_phones, driver.match.stand_ins) == ({0, 2}, {1})
    for damage in ({"version": 2}, {"port": -1}, {"phones": "0"}, {"listen": "nowhere"}):
        driver.manager.go(routes.Menu())
        driver.database.put_setting(key, stored | damage)
        driver.manager.go(resume)
        assert driver.manager.lobby is None and driver.match.at_laptop == (0, 1, 2)
    assert "everyone plays on this laptop" in driver.manager.notice


def test_a_line_with_too_little_room_keeps_off_the_headline(driver):
    start(driver, Game.start(Rules(players=3), 1), ["Ann", "Bo", "steady"], (0, 1))
    layout = driver.table.layout
    below_the_trick = (layout.places[0].trick.rect.bottom, layout.hand_top)
    assert layout.line(400, 60, below_the_trick).bottom <= layout.hand_top
