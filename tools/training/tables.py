"""The rules, scores and deals that the networks are trained on."""

import random
from contextlib import suppress
from functools import lru_cache

import numpy as np

from game.ai.expert.batch import Batch
from game.ai.expert.bits import JOKER_BIT, printed
from game.ai.expert.chances import Stakes
from game.engine.cards import HAND_SIZE
from game.engine.errors import RulesConflict
from game.engine.rules import PRESETS, SWITCHES, Rules
from game.engine.scoring import Score
from game.engine.switches import Group

STANDARD = PRESETS["standard"]
SHARES = {
    STANDARD: 52,
    PRESETS["thirty-two"]: 8,
    PRESETS["british"]: 3,
    Rules(players=3): 13,
    Rules(players=2): 5,
    None: 19,  # any house rules
}
# The length of the game reaches a network only as stakes, which vary enough as it is.
VARIED = [name for name in SWITCHES if name not in ("target", "win_by_two")]
SCORING = [name for name in VARIED if SWITCHES[name].group in (Group.GAME, Group.POINTS)]


def pick_rules(rng: random.Random) -> Rules:
    rules = rng.choices(list(SHARES), list(SHARES.values()))[0]
    if rules is None:
        rules = STANDARD if rng.random() < 0.85 else PRESETS["thirty-two"]
        for name in rng.sample(VARIED, len(VARIED)):
            if rng.random() < (0.25 if name == "players" else 0.4):
                with suppress(RulesConflict):
                    rules = rules.with_switches({name: rng.choice(SWITCHES[name].values)})
    return rules


@lru_cache
def scores(sides: int) -> list[Score]:
    """Two in five are the start of a game, and the rest any score."""
    rng = random.Random(0)
    anywhere = [tuple(rng.randrange(10) for _ in range(sides)) for _ in range(70)]
    late = [tuple(rng.randrange(5, 10) for _ in range(sides)) for _ in range(50)]
    return [(0,) * sides] * 80 + anywhere + late


@lru_cache(256)
def _stakes(scoring: Rules) -> Stakes:
    return Stakes(scoring, scores(scoring.sides))


def deal(rules: Rules, size: int, rng: np.random.Generator) -> tuple[Batch, Stakes]:
    """Hands at their first bid, each at one of the `scores`."""
    deck = np.array([printed([card]) for card in rules.deck], np.uint64)
    # Suits are named from the up-card, so it is from lane 0. A joker counts for all four suits.
    odds = np.where(deck == JOKER_BIT, 0.25, deck < JOKER_BIT)
    up = rng.choice(deck, size, p=odds / odds.sum())
    decks = rng.permuted(np.tile(deck, (size, 1)), axis=1)
    rest = decks[decks != up[:, None]].reshape(size, -1)[:, : HAND_SIZE * rules.players]
    hands = np.zeros((size, 4), np.uint64)
    hands[:, : rules.players] = rest.reshape(size, -1, HAND_SIZE).sum(axis=2)
    batch = Batch.dealt(rules, hands, up)
    batch.stake = rng.integers(len(scores(rules.sides)), size=size)
    scoring = {name: getattr(rules, name) for name in (*SCORING, "picker", "loners")}
    return batch, _stakes(Rules(**scoring))
