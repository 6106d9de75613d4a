"""Nights that are part played, for the tests and the tours."""

import random
from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from game.ai import book
from game.engine.rules import Rules
from game.jobs.thinker import Thinker
from game.match import Match
from game.match.night import tables
from game.match.night.guests import GuestList
from game.match.night.other_tables import OtherTables
from game.records.night import HANDS, HandResult, Night
from game.records.record import Player
from game.storage import saved_nights
from game.storage.database import Database
from tests.support.driver import AtOnce

DAY = date(2026, 9, 24)


def a_night(
    names: Sequence[str] = ("You",),
    size: int = 8,
    seed: int = 1,
    rules: Rules | None = None,
    quick: bool = True,
) -> Night:
    """With `quick`, no bot is an Expert."""
    guests = GuestList.around([Player(name) for name in names])
    guests.resize(size)
    if quick:
        guests.bots = [replace(bot, level="steady", character=None) for bot in guests.bots]
    return Night.start(f"key{seed}", DAY, rules or Rules(), guests.players, guests.rounds, seed)


def with_made_up_rounds(night: Night, rounds: int) -> Night:
    chooser = random.Random(night.seed)

    def hand() -> HandResult:
        seat, points = chooser.randrange(4), chooser.choice((1, 1, 1, 1, 2, 2, 2, 4))
        return HandResult((0, points) if seat % 2 else (points, 0), seat if points == 4 else None)

    for round_ in range(rounds):
        for table in night.unfinished(round_):
            night = night.with_result(table, tuple(hand() for _ in range(HANDS)))
    return night


def step(match: Match) -> None:
    """One move or deal. The book player moves for people."""
    if match.turn is None:
        match.next_hand()
    elif not match.advance():
        match.submit(match.turn, book.choose(match.view(match.turn)), match.move_number)


def finish(match: Match) -> None:
    while not match.is_over:
        step(match)


def play_round(database: Database, key: str) -> Night:
    night = saved_nights.find(database, key)
    assert night
    OtherTables(database, Thinker(AtOnce()), night).update()
    for table in night.to_play(with_people=True):
        finish(tables.sit_down(database, night, table))
    return tables.collect_results(database, saved_nights.find(database, key) or night)
