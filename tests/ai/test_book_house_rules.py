"""The book player under the house rules."""

import random

from game.ai.book import advise
from game.engine.dealing import deal
from game.engine.table import Phase
from tests.fixtures.games import random_rules


def test_legal_moves_in_every_phase_under_random_rules():
    rng, phases = random.Random(1), set()
    for number in range(600):
        rules = random_rules(rng)
        score = tuple(rng.randrange(rules.target) for _ in range(rules.sides))
        hand = deal(rules, 1, number, rng.choice(rules.seats), score)
        while not hand.is_over:
            phases.add(hand.phase)
            advice, legal = advise(hand.view(hand.turn)), hand.legal_moves()
            assert advice.move in legal
            hand = hand.after(rng.choice(legal) if rng.random() < 0.2 else advice.move)
    assert phases == set(Phase) - {Phase.OVER}
