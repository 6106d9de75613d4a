"""The open hands, the deal codes and the page of counts, for the screenshots."""

from collections.abc import Iterator
from itertools import count

import pygame

from game.engine.game import Game
from game.engine.moves import Verb
from game.engine.rules import PRESETS, Rules
from game.match import Match
from game.records import deal_code
from game.records.record import Player, Record
from game.stats.fairness import GroupTotal, SeatTotals
from game.ui import routes
from game.ui.scenes.fairness.scene import ROLE_NAMES, FairnessScene
from tests.support.driver import Driver
from tests.support.inspection import LONG_NAME
from tests.support.tours.history import LONG
from tests.support.tours.review import played

STANDARD = PRESETS["standard"]
BIG = STANDARD.with_switches({"deck_size": 32, "joker": True})


def sit_at(driver: Driver, record: Record) -> None:
    driver.manager.go(routes.Table(Match.resume(driver.database, driver.database.add(record))))
    driver.rest()


def every_exchange() -> Record:
    """A farmer's swap, a pick-up and partner's best: the most that is told of one hand."""
    rules = STANDARD.with_switches({"farmers_hand": "swap", "partners_best": True})
    for seed in count():
        game = Game.start(rules, seed)
        while not game.hand.is_over:
            may_call = game.hand.made(Verb.FARM) is not None
            moves = game.hand.legal_moves()
            game = game.after(
                max(moves, key=lambda m: m.verb == Verb.FARM or (m.alone and may_call))
            )
        if [move.verb for move in game.hand.moves].count(Verb.DISCARD) == 2:
            break
    return Record(game, tuple(map(Player, LONG)))


def deals(driver: Driver) -> Iterator[str]:
    driver.manager.open(FairnessScene(driver.manager, driver.database, driver.thinker))
    yield "fair-no-games"
    sit_at(driver, played(STANDARD, 5, 1))
    yield "hands-offered"
    driver.click("hands")
    yield "hands-open"
    driver.click("fair")
    yield "fair-one-hand"
    sit_at(driver, every_exchange())
    driver.key(pygame.K_a)
    yield "hands-open-exchanges"
    tables: list[tuple[Rules, list[str] | None]] = [
        (BIG, ["Ann", LONG_NAME, "steady", "Ben"]),
        (BIG.with_switches({"players": 3}), None),
        (BIG.with_switches({"players": 2}), None),
    ]
    for rules, seats in tables:
        sit_at(driver, played(rules, rules.players, 2, seats))
        driver.key(pygame.K_a)
        driver.rest()
        yield f"hands-open-players-{rules.players}"
    driver.click("code")
    yield "code-of-a-hand"
    record = played(STANDARD, 8, 99)
    sit_at(driver, record)
    driver.click("next")
    driver.settle()
    for key in ("hands", "code", "game"):
        driver.click(key)
    yield "code-of-a-game"
    driver.click("back")
    driver.click("fair")
    yield "fair-this-game"
    driver.click("page:all")
    yield "fair-all-games"
    counts = (
        GroupTotal(4090, 4348.2, 3000, 4241, 4455),
        *[GroupTotal(13_020, 13_043, 7000, 12_879, 13_207)] * 2,
    )
    page = driver.manager.scene
    assert isinstance(page, FairnessScene)
    page.rows["all"] = [SeatTotals(role, 10_000, counts) for role in ROLE_NAMES]
    yield "fair-many-games"
    driver.click("page:how")
    yield "fair-how"
    driver.manager.go(routes.Menu())
    driver.rest()
    driver.click("new")
    driver.click("code")
    yield "code-entry"
    code = deal_code.for_hand(played(BIG, 1, 1).game.hand, 0)
    driver.send(pygame.TEXTINPUT, text=code[:-1])
    driver.click("start")
    yield "code-mistyped"
    driver.send(pygame.TEXTINPUT, text=code[-1])
    yield "code-good"
