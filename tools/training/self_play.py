"""Lessons for the policy: positions from its own play, with what each move there came to.

Every move that is tried in a position is played out on the same deal, so the luck of the cards
cancels and one deal says which was better.
"""

import random
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.ai.expert import simulator
from game.ai.expert.batch import BID, DEFEND, DISCARD, GIVE, OVER, PLAY, Batch
from game.ai.expert.bits import JOKER_BIT, Array, printed
from game.ai.expert.chances import Stakes
from game.ai.expert.features import BidChoice, Inputs
from game.ai.expert.policy import Policy, choice_in, make_moves, run_phases, softmax
from game.engine.cards import HAND_SIZE
from game.engine.errors import RulesConflict
from game.engine.rules import PRESETS, SWITCHES, Rules

STANDARD = PRESETS["standard"]
TABLES = {
    STANDARD: 50,
    PRESETS["thirty-two"]: 11,
    STANDARD.with_switches({"players": 3}): 8,
    STANDARD.with_switches({"players": 2}): 7,
    None: 24,  # any house rules
}
SLIPS = 0.03  # the share of moves made at random, so that odd positions are learnt too
LEAST_TRIED = 0.12  # the chance that even a move that looks hopeless is played out
ROLLOUT_ROWS = 8192


class Lessons(NamedTuple):
    packed: Array
    amounts: Array
    tried: Array
    worth: Array  # of each move tried, to the seat that made it


def pick_rules(rng: random.Random) -> Rules:
    rules = rng.choices(list(TABLES), list(TABLES.values()))[0]
    if rules is None:
        rules = STANDARD if rng.random() < 0.85 else PRESETS["thirty-two"]
        # The length of the game reaches the network only as stakes, which vary enough as it is.
        for name in sorted(set(SWITCHES) - {"target", "win_by_two"}):
            if rng.random() < (0.12 if name == "players" else 0.4):
                with suppress(RulesConflict):
                    rules = rules.with_switches({name: rng.choice(SWITCHES[name].values)})
    return rules


@lru_cache(64)
def stakes_for(scoring: Rules) -> Stakes:
    """A third are at the start of a game, and the rest at any score."""
    rng, sides = random.Random(0), range(scoring.sides)
    anywhere = [tuple(rng.randrange(10) for _ in sides) for _ in range(60)]
    late = [tuple(rng.randrange(5, 10) for _ in sides) for _ in range(40)]
    return Stakes(scoring, [(0,) * scoring.sides] * 50 + anywhere + late)


def deal(rules: Rules, size: int, rng: np.random.Generator) -> tuple[Batch, Stakes]:
    deck = np.array([printed([card]) for card in rules.deck], np.uint64)
    decks = rng.permuted(np.tile(deck, (size * 6, 1)), axis=1)
    # Suits are named from the up-card, so keep the deals that turn up lane 0; a turned joker
    # counts for all four, and so only a quarter of those are kept.
    up = decks[:, -1]
    decks = decks[(up < JOKER_BIT) | ((up == JOKER_BIT) & (rng.random(len(up)) < 0.25))][:size]
    hands = np.zeros((len(decks), 4), np.uint64)
    dealt = decks[:, : HAND_SIZE * rules.players].reshape(len(decks), -1, HAND_SIZE)
    hands[:, : rules.players] = dealt.sum(axis=2)
    scoring = ("players", "picker", "lone_make_points", "lone_euchre_points", "super_euchre")
    stakes = stakes_for(STANDARD.with_switches({name: getattr(rules, name) for name in scoring}))
    batch = Batch.dealt(rules, hands, decks[:, -1])
    batch.stake = rng.integers(len(stakes.worth), size=len(batch))
    return batch, stakes


class SelfPlay:
    def __init__(self, policy: Policy, stakes: Stakes, rng: np.random.Generator) -> None:
        self.policy, self.stakes, self.rng = policy, stakes, rng
        self.positions: list[tuple[str, Inputs, Array]] = []
        self.branches: list[Batch] = []

    def choose(self, b: Batch) -> Array:
        """Make a move, and set aside a branch for each of the moves worth comparing with it."""
        rng, choice = self.rng, choice_in(b, self.stakes)
        shares, allowed = softmax(self.policy.scores(choice)), choice.inputs.allowed
        tried = allowed & (rng.random(shares.shape) < LEAST_TRIED + 12 * shares)
        useful = tried.sum(axis=1) > 1
        if b.phase[0] == PLAY:
            useful &= ~simulator.is_decided(b)
        kept = np.flatnonzero(useful)
        if len(kept):
            rows, outputs = np.nonzero(tried & useful[:, None])
            branch = b.take(rows)
            name = "bids" if isinstance(choice, BidChoice) else "cards"
            inputs = choice.inputs._replace(allowed=tried).take(kept)
            self.positions.append((name, inputs, branch.turn.copy()))
            make_moves(branch, choice.moves(outputs, rows))
            self.branches.append(branch)
        shares += SLIPS * allowed / allowed.sum(axis=1, keepdims=True)
        return choice.moves((shares / rng.exponential(size=shares.shape)).argmax(axis=1))

    def lessons(self, b: Batch) -> list[tuple[str, Lessons]]:
        run_phases(b, (BID,), self.choose)
        run_phases(b, (DEFEND,), lambda part: self.rng.random(len(part)) < 0.15)
        run_phases(b, (DISCARD, GIVE), self.choose)
        run_phases(b, (PLAY,), self.choose)
        assert (b.phase == OVER).all()
        branches = Batch.joined(self.branches)
        parts = np.array_split(np.arange(len(branches)), 1 + len(branches) // ROLLOUT_ROWS)
        outcomes = np.concatenate(
            [self.policy.roll_out(branches.take(p), self.stakes) for p in parts]
        )
        seats = np.concatenate([seats for _, _, seats in self.positions])
        worths = self.stakes.worth[branches.stake, seats, outcomes]
        lessons = []
        for name, inputs, movers in self.positions:
            worth = np.zeros(inputs.allowed.shape, np.float16)
            worth[inputs.allowed], worths = worths[: len(movers)], worths[len(movers) :]
            lessons.append((name, Lessons(*inputs, worth)))
        return lessons


def joined(parts: list[Lessons]) -> Lessons:
    return Lessons(*(np.concatenate(columns) for columns in zip(*parts, strict=True)))


def play_round(
    weights: Mapping[str, Array], seed: tuple[int, ...], deals: int
) -> dict[str, Lessons]:
    """Lessons for each network, from so many deals at one table."""
    rng = np.random.default_rng(seed)
    batch, stakes = deal(pick_rules(random.Random(str(seed))), deals, rng)
    found = SelfPlay(Policy(weights), stakes, rng).lessons(batch)
    return {name: joined([part for n, part in found if n == name]) for name in ("bids", "cards")}
