"""Challenges for tests and tours, and playing one at the table."""

from functools import cache
from unittest.mock import patch

import pygame

from game.ai import book, levels
from game.engine.game import Game
from game.match import Match
from game.records.challenge.challenge import Challenge
from game.records.record import Record
from game.text.challenge_message import message
from tests.support.driver import Driver, seated
from tests.support.tours.review import STANDARD, played


@cache
def anns_game() -> Record:
    return played(STANDARD, 8, 99, ["Ann", "steady", "steady", "casual"])


def sent(record: Record, seat: int = 0, name: str | None = None) -> str:
    return message(Challenge.of(record, seat, name))


def last_hands(seed: int) -> str:
    """The message for a game that begins two points from its end."""
    record = Record(Game.start(STANDARD, seed, (8, 8)), seated(STANDARD, ["steady"] * 4))
    match = Match(record)
    match.play_out()
    return sent(match.finished_record(), name="Ann")


def played_out(match: Match) -> Record:
    """With the people playing by the book."""
    while not match.is_over:
        match.play_out()
        if (seat := match.turn) is not None:
            match.submit(seat, book.choose(match.view(seat)), match.move_number)
    return match.finished_record()


def paste(driver: Driver, words: str) -> None:
    with patch.object(pygame.scrap, "get_text", lambda: words):
        driver.send(pygame.KEYDOWN, key=pygame.K_v, mod=pygame.KMOD_LCTRL)
        driver.send(pygame.KEYUP, key=pygame.K_v, mod=0)
    driver.rest()


def play_a_hand(driver: Driver, level: str = "steady") -> None:
    """Up to its result, with the person playing as this level does."""
    match = driver.match
    while (seat := match.turn) is not None:
        if not match.advance():
            match.submit(seat, levels.choose(level, match.view(seat)), match.move_number)
    driver.until(lambda: "next" in {control.key for control in driver.table_scene.controls()})
    driver.rest()
