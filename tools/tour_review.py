"""The review's screens, for the screenshots."""

from collections.abc import Iterator, Sequence

import pygame

from game.ai import levels
from game.engine.game import Game
from game.engine.rules import PRESETS, Rules
from game.session.review import Review
from game.store.record import Record
from game.ui.review.scene import ReviewScene
from tools.driver import Driver, seated

STANDARD = PRESETS["standard"]


def played(rules: Rules, seed: int, hands: int, seats: Sequence[str] | None = None) -> Record:
    """So many hands at most, with the people playing as beginners."""
    game, players = Game.start(rules, seed), seated(rules, list(seats) if seats else None)
    while True:
        while (seat := game.hand.turn) is not None:
            level = players[seat].level or "beginner"
            game = game.after(levels.choose(level, game.hand.view(seat)))
        if game.winner is not None or len(game.hands) == hands:
            return Record(game, players)
        game = game.next_hand()


def show(driver: Driver, record: Record) -> ReviewScene:
    scene = ReviewScene(driver.stage, Review(record))
    driver.stage.show_menu()
    driver.stage.open(scene)
    driver.rest()
    return scene


def review(driver: Driver) -> Iterator[str]:
    scene = show(driver, played(STANDARD, 5, 2))
    yield "review-grading"
    driver.until(lambda: scene.review.is_graded)
    driver.click("mistake")
    yield "review-mistake"
    driver.click("why")
    yield "review-why"
    driver.key(pygame.K_END)
    driver.rest()
    yield "review-result"
    for players, deck in ((2, 32), (3, 24)):
        rules = STANDARD.with_switches({"players": players, "deck_size": deck})
        scene = show(driver, played(rules, 1, 1))
        for _ in range(6):
            driver.key(pygame.K_RIGHT)
        driver.rest()
        yield f"review-players-{players}"
