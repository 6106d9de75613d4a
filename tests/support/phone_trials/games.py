"""The games that the trials play, and what a screen offers."""

from dataclasses import replace
from typing import Any

from game.engine.game import Game
from game.records.record import Record
from tests.support.games import random_rules
from tests.support.phone_table import players_for


def some_game(rng, is_short):
    """Any rules, with one phone or more. Returns the record and the phones' seats."""
    rules = random_rules(rng)
    if is_short:
        rules = replace(rules, hands=0, target=5, win_by_two=False)
    phones = sorted(rng.sample(rules.seats, rng.randint(1, rules.players)))
    return Record(Game.start(rules, rng.getrandbits(40)), players_for(rules, phones)), phones


def offered(screen: dict[str, Any]) -> list[dict[str, Any]]:
    """The request behind each enabled button and card."""
    rows = screen["prompt"]["rows"] if screen["prompt"] else []
    hand = screen["table"]["hand"] if screen["table"] else []
    buttons = [*(each for row in rows for each in row), *hand, *screen["actions"], *screen["tools"]]
    return [button["send"] for button in buttons if button["send"]]
