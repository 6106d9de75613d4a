"""Examples of how the other levels bid, for the network that imitates them."""

import random
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from game.ai import levels
from game.ai.expert import simulator
from game.ai.expert.batch import BIDDERS
from game.ai.expert.bits import Array, printed
from game.ai.expert.features import BidChoice, Inputs
from game.ai.expert.positions import Position
from game.engine.cards import Cards
from game.engine.moves import PASS
from game.engine.rules import Rules
from game.engine.view import View
from tools.training import tables


class Examples(NamedTuple):
    packed: Array
    amounts: Array
    allowed: Array
    chosen: Array  # the output that each of the other levels chose

    @property
    def inputs(self) -> Inputs:
        return Inputs(self.packed, self.amounts, self.allowed)


def _cards(rules: Rules, word: int) -> Cards:
    return tuple(card for card in rules.deck if printed([card]) & word)


def examples(seed: tuple[int, ...], deals: int) -> Examples:
    """From one table, after some number of passes."""
    rng, chooser = np.random.default_rng(seed), random.Random(str(seed))
    # The simulator starts after swaps and redeals, and a turned joker leaves little choice.
    rules = tables.pick_rules(chooser)
    rules = replace(rules, target=10, farmers_hand="off", ace_no_face=False)
    b, stakes = tables.deal(rules, deals, rng)
    b = b.take(np.flatnonzero(~b.named))
    passes = chooser.randrange(2 * rules.players)
    for _ in range(passes):
        simulator.bid(b, np.zeros(len(b), np.intp))
    codes = []
    for held, up, stake in zip(b.held.tolist(), b.up.tolist(), b.stake, strict=True):
        view = View.from_moves(
            rules,
            seat=passes % rules.players,
            dealer=b.dealer,
            hand=_cards(rules, held),
            upcard=_cards(rules, up)[0],
            score=tables.scores(rules.sides)[stake],
            moves=[PASS] * passes,
        )
        moves = (levels.choose(level, view) for level in list(BIDDERS)[1:])
        codes.append([Position(view).code(view.phase, move) for move in moves])
    choice = BidChoice(b, stakes)
    chosen = [choice.outputs(column) for column in np.array(codes).T]
    return Examples(*choice.inputs, np.stack(chosen, axis=1))
