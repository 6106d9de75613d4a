"""The book's bidding weights, in log-odds. The tools in tools/training fit and write them."""

from collections.abc import Mapping
from functools import cache, lru_cache
from typing import NamedTuple

import msgspec

from game.engine.rules import Rules
from game.engine.switches import spell
from game.paths import asset

WEIGHTS_FILE = asset("book-weights.json")

Rows = dict[str, tuple[float, ...]]  # a row of weights for each feature


class FittedWeights(msgspec.Struct):
    """The contents of `WEIGHTS_FILE`."""

    # By deck size. Columns: one, three and five tricks with partner; then the same alone.
    calls: dict[int, Rows]
    # By deck size. Columns: first hand to dealer in round one; then the same in round two.
    passes: dict[int, Rows]
    # What a house rule, such as "players=2", adds to the two tables above.
    call_corrections: dict[str, Rows]
    pass_corrections: dict[str, Rows]
    # Against a loner. The columns are those of `calls`.
    defence: Rows


class BidWeights(NamedTuple):
    """The weights under one rule set."""

    calls: Rows
    passes: Rows


@cache
def fitted_weights() -> FittedWeights:
    return msgspec.json.decode(WEIGHTS_FILE.read_bytes(), type=FittedWeights)


@lru_cache(32)
def weights_for(rules: Rules) -> BidWeights:
    """The deck's weights, plus a correction for each house rule in force."""
    fitted = fitted_weights()
    calls, passes = (_for_deck(each, rules.deck_size) for each in (fitted.calls, fitted.passes))
    switches = rules.switches
    # The number of players comes last, since it may drop the columns for a call with a partner.
    players = f"players={switches.pop('players')}"
    for key in (*(f"{name}={spell(value)}" for name, value in switches.items()), players):
        if key == players and not rules.has_partners:
            # With no partner, every call starts from the weights of a loner.
            calls = {name: row[3:] * 2 for name, row in calls.items()}
        calls = corrected(calls, fitted.call_corrections.get(key, {}))
        passes = corrected(passes, fitted.pass_corrections.get(key, {}))
    return BidWeights(calls, passes)


def corrected(rows: Rows, changes: Rows) -> Rows:
    return rows | {
        name: tuple(a + b for a, b in zip(rows[name], row, strict=True)) if name in rows else row
        for name, row in changes.items()
    }


def _for_deck(tables: Mapping[int, Rows], deck_size: int) -> Rows:
    """Two deck sizes were fitted. A size between them gets a blend of their weights."""
    small, big = sorted(tables)
    share = (deck_size - small) / (big - small)
    return {
        name: tuple(a + share * (b - a) for a, b in zip(row, tables[big][name], strict=True))
        for name, row in tables[small].items()
    }
