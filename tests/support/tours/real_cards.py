"""Real cards, open hands, the glossary and the crib sheet."""

from collections.abc import Iterator
from unittest.mock import patch

import pygame

from game import paths
from game.coach.reasons.reason import Advice
from game.engine.game import Game
from game.engine.rules import PRESETS, Rules
from game.engine.view import View
from game.match import Match
from game.records.record import Record
from game.records.seating import YOU
from game.storage.aids import turn_all_on
from game.storage.rule_sets import save_set
from game.ui import routes
from tests.support.driver import Driver, find_game, seated
from tests.support.tours.table import LONGEST_ADVICE


def glossary(driver: Driver) -> Iterator[str]:
    driver.manager.open(routes.Glossary())
    driver.rest()
    yield "glossary"
    driver.click("topic:House rules")
    yield "glossary-house-rules"
    driver.click("find")
    driver.send(pygame.TEXTINPUT, text="bower")
    yield "glossary-search"
    driver.send(pygame.TEXTINPUT, text="bird")
    yield "glossary-nothing-found"
    save_set(driver.database, "Friday at Gran’s", PRESETS["british"])
    usual = {"Documents": driver.database.path.parent}
    with patch.object(paths, "usual_folders", lambda: usual), patch("webbrowser.open"):
        driver.click("crib")
        yield "crib-sheet"
        driver.click("save")
    yield "crib-sheet-saved"


def might_renege(view: View) -> bool:
    """The left bower is the only card with which to follow trump."""
    moves = view.legal_moves()
    is_forced = bool(view.trick) and len(moves) == 1 and len(view.cards) > 3
    return is_forced and moves[0].card.is_left_bower(view.trump)


def open_game(driver: Driver, game: Game, seats: list[str] | None = None) -> None:
    record = Record(game, seated(game.rules, seats), open_hands=True)
    driver.manager.go(routes.Table(Match.from_record(driver.database, record)))
    driver.table.controller.timeline.skip()
    driver.rest()


def real_cards(driver: Driver) -> Iterator[str]:
    driver.manager.open(routes.NewGame())
    driver.rest()
    driver.click("cards")
    driver.click("real_cards")
    yield "card-options"
    driver.click("back")
    yield "new-game-real-cards"
    game = find_game(Rules(), might_renege)
    driver.open_game(game)
    yield "real-cards"
    view = driver.table.view
    driver.click(next(f"play {c}" for c in view.cards if c != view.legal_moves()[0].card))
    yield "renege"
    driver.manager.change_setting("real_cards", False)
    turn_all_on(driver.database, YOU)
    open_game(driver, game)
    driver.table.turn.advise(view, Advice(view.legal_moves()[0], *LONGEST_ADVICE))
    yield "open-hands-hint"
    for players in (4, 3):
        rules = Rules(players=players)
        open_game(
            driver, find_game(rules, lambda v: v.is_my_turn and len(v.log) == v.rules.players - 1)
        )
        yield f"open-hands-bidding-{players}"
