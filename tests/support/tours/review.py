"""The review's screens, for the screenshots."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache

import pygame

from game.ai import levels
from game.coach.review import Review, Step
from game.engine.game import Game
from game.engine.moves import Move, Verb
from game.engine.rules import PRESETS, Rules
from game.engine.view import View
from game.records.record import Player, Record
from game.ui import routes
from game.ui.scenes.review.scene import ReviewScene
from tests.support.driver import Driver, seated
from tests.support.inspection import LONG_NAME

STANDARD = PRESETS["standard"]
LONG_NAMES = (LONG_NAME, "Wilhelmina", "Bartholomew", "Marguerite")


def played(rules: Rules, seed: int, hands: int, seats: Sequence[str] | None = None) -> Record:
    """So many hands at most, with the people playing as beginners."""
    return _played(rules, seed, hands, seated(rules, list(seats) if seats else None))


@cache
def _played(rules: Rules, seed: int, hands: int, players: tuple[Player, ...]) -> Record:
    game = Game.start(rules, seed)
    while True:
        while (seat := game.hand.turn) is not None:
            level = players[seat].level or "beginner"
            game = game.after(levels.choose(level, game.hand.view(seat)))
        if game.is_over or len(game.hands) == hands:
            return Record(game, players)
        game = game.next_hand()


def drawn() -> Record:
    """A game of eight hands that ends level."""
    records = (played(replace(STANDARD, hands=8), seed, 99) for seed in range(34, 99))  # 34 is one
    return next(record for record in records if record.game.winner is None)


def as_watched(record: Record) -> Record:
    """As a file by an onlooker has it: only the up-card and the cards played are known."""
    guessed = (
        frozenset(hand.rules.deck) - {hand.upcard, *(play.card for play in hand.plays)}
        for hand in record.game.hands
    )
    return replace(record, guessed=tuple(guessed))


def show(driver: Driver, record: Record) -> ReviewScene:
    scene = ReviewScene(driver.manager, driver.database.add, driver.thinker, Review.of_file(record))
    driver.manager.go(routes.Menu())
    driver.manager.open(scene)
    driver.rest()
    return scene


def review(driver: Driver) -> Iterator[str]:
    scene = show(driver, played(STANDARD, 5, 2))
    yield "review-grading"
    driver.until(lambda: scene.review.is_graded)
    driver.click("error")
    yield "review-mistake"
    driver.click("why")
    yield "review-why"
    driver.click("why-not")
    yield "review-choices"
    driver.click("back")
    driver.key(pygame.K_END)
    driver.rest()
    yield "review-result"
    yield from _reports(driver)
    for players, deck in ((2, 32), (3, 24)):
        rules = STANDARD.with_switches({"players": players, "deck_size": deck})
        scene = show(driver, played(rules, 1, 1))
        for _ in range(6):
            driver.key(pygame.K_RIGHT)
        driver.rest()
        yield f"review-players-{players}"
    yield from crowded(driver)
    yield from _unknown_cards(driver)
    scene = show(driver, drawn())
    scene.go(step := scene.review.waiting[0])
    driver.until(lambda: step in scene.review.verdicts)
    yield "review-in-points"


def _reports(driver: Driver) -> Iterator[str]:
    """Of the hands that the tour has just graded, for one person and then for four."""
    record = played(STANDARD, 5, 2)
    driver.manager.go(routes.Menu())
    driver.manager.open(routes.Report(record))
    yield "report-grading"
    driver.until(lambda: not driver.manager.scene.is_moving)
    driver.rest()
    yield "report"
    driver.click("error:0")
    yield "report-reason"
    review = Review(replace(record, players=tuple(map(Player, LONG_NAMES))))
    review.verdicts, review.waiting = driver.manager.scene.review.verdicts, []
    driver.manager.go(routes.Menu())
    driver.manager.open(routes.Review(review))
    driver.rest()
    yield "report-hot-seat"
    driver.click("seat:1")
    yield "report-second-person"


def _is_poor_call(view: View, move: Move) -> bool:
    return len(view.legal_moves()) > 5 and move != levels.choose("steady", view)


def crowded(driver: Driver) -> Iterator[str]:
    """Long names, many hands, and a note that larger text spreads over pages."""
    record = played(STANDARD, 5, 30)
    names = LONG_NAMES
    players = tuple(replace(p, name=name) for p, name in zip(record.players, names, strict=True))
    scene = show(driver, replace(record, players=players))
    asked = scene.review.decisions
    step = next(s for s, (view, move, _) in asked.items() if _is_poor_call(view, move))
    scene.go(step)
    driver.until(lambda: step in scene.review.verdicts)
    driver.rest()
    yield "review-long-note"
    if len(scene.pages) > 1:
        driver.click("more")
        yield "review-second-page"
    scene.go(Step(step.hand, len(record.game.hands[step.hand].log) - 1))
    driver.rest()
    yield "review-last-trick"


def _unknown_cards(driver: Driver) -> Iterator[str]:
    game = Game.start(STANDARD, 3)
    game = game.after(Move(Verb.CALL, suit=game.hand.turned_suit, alone=True))
    while (seat := game.hand.turn) is not None:
        game = game.after(levels.choose("steady", game.hand.view(seat)))
    players = tuple(map(Player, ("Zoë", "Walt", "Nora", "Edie")))
    scene = show(driver, as_watched(Record(game, players)))
    driver.until(lambda: scene.review.is_graded)
    scene.go(Step(0, 1))
    driver.rest()
    yield "review-unknown-cards"
    show(driver, as_watched(Record(game.rewound(0, 6), players)))
    driver.key(pygame.K_END)
    driver.rest()
    yield "review-unfinished"
