"""A tour of choosing the players for a new game, for `tools.art.screenshots`."""

from collections.abc import Iterator

from game.engine.game import Game
from game.engine.rules import Rules
from game.match import Match
from game.records.record import Player, Record
from game.ui import routes
from tests.support.driver import Driver
from tests.support.inspection import LONG_NAME
from tests.support.tours.rules import click, seat, type_in


def finished(players: tuple[Player, ...], seed: int = 1) -> Record:
    """A short game, played by plain bots and credited to these players."""
    rules = Rules(players=len(players), target=5)
    match = Match(Record(Game.start(rules, seed), (Player("Bot", "steady"),) * len(players)))
    match.play_out()
    return Record(match.finished_record().game, players)


def choosing_players(driver: Driver) -> Iterator[str]:
    for seed, table in enumerate(("walt nora edie", "nora mabel ravi", "gus nora walt")):
        bots = map(Player.of_character, table.split())
        driver.database.add(finished((Player("You"), *bots), seed))
    driver.manager.go(routes.Menu())
    driver.rest()
    driver.manager.open(routes.NewGame())
    driver.rest()
    yield "new-game-first"
    click(driver, "seat:2")
    yield "choose-partner"
    click(driver, "bot:mabel", "seat:1", "bot:beginner")
    yield "new-game-chosen"
    seat(driver, 3, "person")
    click(driver, "seat:3")
    type_in(driver, "name", LONG_NAME)
    yield "choose-portrait"
