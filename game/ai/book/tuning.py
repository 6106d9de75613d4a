"""The bidding weights for a rule set: its deck's, plus a correction for each house rule."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from game.ai.book import house_weights, weights
from game.ai.book.weights import Rows
from game.engine.rules import Rules
from game.engine.switches import spell


class Tuning(NamedTuple):
    calls: Rows
    passes: Rows


def corrected(rows: Rows, changes: Rows) -> Rows:
    return rows | {
        name: tuple(a + b for a, b in zip(rows[name], row, strict=True)) if name in rows else row
        for name, row in changes.items()
    }


def _for_deck(tables: Mapping[int, Rows], deck_size: int) -> Rows:
    """A deck between the two fitted ones blends them."""
    small, big = sorted(tables)
    share = (deck_size - small) / (big - small)
    return {
        name: tuple(a + share * (b - a) for a, b in zip(row, tables[big][name], strict=True))
        for name, row in tables[small].items()
    }


@lru_cache(32)
def tuning_for(rules: Rules) -> Tuning:
    calls, passes = (_for_deck(each, rules.deck_size) for each in (weights.CALLS, weights.PASSES))
    switches = rules.switches
    players = f"players={switches.pop('players')}"
    for key in (*(f"{name}={spell(value)}" for name, value in switches.items()), players):
        if key == players and not rules.has_partners:
            # With no partner, every call starts from the weights of a loner.
            calls = {name: row[3:] * 2 for name, row in calls.items()}
        calls = corrected(calls, house_weights.CALLS.get(key, {}))
        passes = corrected(passes, house_weights.PASSES.get(key, {}))
    return Tuning(calls, passes)
