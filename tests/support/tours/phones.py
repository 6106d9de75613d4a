"""Seating people on phones, and the table that they all watch."""

from collections.abc import Iterator

import pygame

from game.engine import Rules
from game.engine.public_state import Phase
from game.match import Match
from game.records.record import Record
from game.ui import routes
from game.ui.table.status import Wait
from tests.support.driver import Driver, find_game, seated
from tests.support.phone_people import Phone, join_all, open_table
from tests.support.tours.table import LONG_NAMES

FAMILY = ["Ann", "Bo", "Cleo", "Dev"]


def _open(driver: Driver, rules: Rules, wanted, names, seats) -> None:
    record = Record(find_game(rules, wanted), seated(rules, names))
    open_table(driver, Match.from_record(driver.database, record), seats)


def _third_card(view) -> bool:
    return len(view.tricks) == 3 and len(view.trick) == view.rules.players - 1 and not view.alone


def phones(driver: Driver) -> Iterator[str]:
    manager = driver.manager
    manager.open(routes.NewGame())
    driver.rest()
    driver.click("seat:0")
    driver.click("where:phone")
    yield "phones-choice"
    driver.click("back")
    yield "phones-new-game"

    _open(driver, Rules(), _third_card, FAMILY, [0, 1, 2])
    lobby = manager.lobby
    yield "phones-joining"
    # Only to be shown: the server still listens on loopback alone.
    real, lobby.server.addresses = lobby.addresses, ["192.168.100.120", "172.20.10.12", "10.0.0.7"]
    lobby.address = lobby.addresses[0]
    manager.update(30)
    yield "phones-nobody-joined"
    driver.click("trouble")
    yield "phones-trouble"
    driver.click("back")
    first, second = Phone(manager, 0), Phone(manager, 1)
    second.leave()
    yield "phones-one-joined"
    lobby.server.addresses, lobby.address = real, real[0]
    driver.click("person:3")
    yield "phones-seat"
    driver.click("phone")
    others = [Phone(manager, 1, second.link), *join_all(driver).values()]
    driver.until(lambda: driver.table.controller.wait is Wait.PHONE)
    yield "phones-table"
    driver.click("menu")
    yield "phones-pause"
    driver.click("resume")
    everyone = {phone.person: phone for phone in (first, *others)}
    everyone.pop(driver.match.turn).leave()
    yield "phones-away"
    everyone[driver.match.public_view().trick[0][0]].ask("undo")
    driver.rest()
    yield "phones-vote"

    for name, players, wanted, names, seats in (
        ("bidding", 4, lambda v: v.phase is Phase.ROUND_ONE and len(v.log) == 3, LONG_NAMES, None),
        ("three", 3, _third_card, FAMILY[:3], None),
        ("result", 4, lambda v: v.is_over and v.trump, FAMILY, None),
        ("mixed", 4, lambda v: _third_card(v) and v.turn == 1, FAMILY, [0, 1]),
        ("cover", 4, lambda v: _third_card(v) and v.turn == 2, FAMILY, [0, 1]),
    ):
        _open(driver, Rules(players=players), wanted, names, seats or range(players))
        joined = join_all(driver)
        yield f"phones-{name}"
        for phone in joined.values():
            phone.socket.close()

    manager.go(routes.Menu())
    manager.open(routes.NewNight())
    driver.rest()
    for name in FAMILY:
        driver.click("person")
        driver.send(pygame.TEXTINPUT, text=name)
        driver.click("where:phone")
        driver.click("back")
    driver.click("guest:1")
    yield "phones-night-guest"
    driver.click("back")
    driver.click("start")
    driver.rest()
    yield "phones-night-joining"
    driver.click("start")
    yield "phones-night"
    manager.go(routes.Menu())
    for phone in everyone.values():
        phone.socket.close()
