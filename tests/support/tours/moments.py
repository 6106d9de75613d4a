"""Results, celebrations and table talk, for the screenshots."""

from collections.abc import Iterator
from functools import cache

from game.engine.game import Game
from game.engine.outcomes import Outcome, outcome_of
from game.engine.rules import PRESETS, Rules
from game.engine.scoring import winning_side
from game.engine.view import View
from game.ui.table.controller import Wait
from tests.support.driver import Driver, find_game
from tests.support.tours.table import LONG_NAMES

STANDARD = PRESETS["standard"]


@cache
def finished(outcome: Outcome, maker: int, rules: Rules = STANDARD) -> Game:
    return find_game(rules, lambda v: v.is_over and v.maker == maker and outcome_of(v) is outcome)


@cache
def won_by(side: int, rules: Rules = STANDARD) -> Game:
    def is_won(view: View) -> bool:
        return view.is_over and winning_side(rules, view.score_after) == side

    return find_game(rules, is_won)


def play_last_card(driver: Driver, game: Game, seats: list[str] | None = None) -> None:
    """Open a game one card short of where it is, and set that card moving."""
    driver.open_game(game.rewound(len(game.hands) - 1, len(game.hand.log) - 1), seats)
    match = driver.match
    if match.turn is not None:
        match.submit(match.turn, game.hand.moves[-1], match.move_number)


def show_result(driver: Driver, game: Game, age: float, seats: list[str] | None = None) -> None:
    play_last_card(driver, game, seats)
    timeline = driver.table.controller.timeline
    driver.until(lambda: timeline.result_age is not None, 0.02)
    driver.manager.update(age)


def moments(driver: Driver) -> Iterator[str]:
    driver.reach(STANDARD, lambda view: view.is_my_turn and not view.trump and not any(view.score))
    yield "greeting"
    results = {
        "you-euchred-them": (Outcome.EUCHRE, 1),
        "you-were-euchred": (Outcome.EUCHRE, 2),
        "loner-stopped": (Outcome.LONER_STOPPED, 3),
        "they-made-it": (Outcome.MADE, 1),
    }
    for name, wanted in results.items():
        show_result(driver, finished(*wanted), 1)
        yield name
    show_result(driver, finished(Outcome.LONE_MARCH, 2), 0.8)
    yield "lone-march-confetti"
    driver.until(lambda: driver.table.controller.wait is Wait.RESULT)
    yield "lone-march"
    show_result(driver, finished(Outcome.LONE_MARCH, 2), 2, LONG_NAMES)
    yield "lone-march-hot-seat"
    show_result(driver, won_by(0), 2)
    driver.rest()
    driver.click("next")
    driver.manager.update(0.3)
    yield "game-won"
    driver.manager.update(2)
    yield "game-won-report"
    driver.open_game(won_by(1, STANDARD.with_switches({"players": 3})))
    driver.click("next")
    yield "game-lost"
