"""Results, celebrations and table talk, for the screenshots."""

from collections.abc import Iterator
from functools import cache
from itertools import count

from game.ai import book
from game.engine.game import Game
from game.engine.moves import PASS, Move, Verb
from game.engine.outcomes import Outcome, outcome_of
from game.engine.rules import PRESETS, Rules
from game.engine.scoring import Score
from game.ui.table.status import Wait
from tests.support.driver import Driver
from tests.support.tours.table import LONG_NAMES

STANDARD = PRESETS["standard"]


def _called(game: Game, maker: int, alone: bool) -> Game:
    """The first hand, ordered up by this seat and played by the book."""
    while game.hand.turn != maker:
        game = game.after(PASS)
    game = game.after(Move(Verb.CALL, suit=game.hand.turned_suit, alone=alone))
    while not game.hand.is_over:
        game = game.after(book.choose(game.hand.view(game.hand.turn)))
    return game


def _dealt_trumps(rules: Rules, seat: int, least: int, score: Score | None) -> Iterator[Game]:
    for seed in count():
        game = Game.start(rules, seed, score)
        suit = game.hand.turned_suit
        if sum(card.effective_suit(suit) == suit for card in game.hand.dealt[seat]) >= least:
            yield game


@cache
def finished(
    outcome: Outcome, maker: int, rules: Rules = STANDARD, score: Score | None = None
) -> Game:
    alone = outcome in (Outcome.LONE_MARCH, Outcome.LONER_STOPPED)
    games = (_called(game, maker, alone) for game in _dealt_trumps(rules, maker, 2 + alone, score))
    return next(game for game in games if outcome_of(game.hand) is outcome)


def won_by(side: int, rules: Rules = STANDARD) -> Game:
    score = tuple(9 if each == side else 6 + each for each in range(rules.sides))
    return finished(Outcome.MADE, side, rules, score)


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
    driver.open_game(Game.start(STANDARD, 1))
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
