"""The simulator is the only other statement of the rules, so it is held to the engine."""

import random

import numpy as np
import pytest

from game.ai.expert import simulator
from game.ai.expert.batch import BID, DEFEND, DISCARD, GIVE, OVER, PLAY, Batch
from game.ai.expert.chances import game_chances
from game.ai.expert.features import CardChoice
from game.ai.expert.policy import choice_in, make_moves
from game.ai.expert.positions import BY_CONVENTION, Position
from game.engine import Rules
from game.engine.cards import without
from game.engine.dealing import deal
from game.engine.public_state import Phase
from game.engine.rules import SWITCHES
from game.engine.scoring import net_points
from tests.support.games import random_rules

PHASES = {
    Phase.ROUND_ONE: BID,
    Phase.ROUND_TWO: BID,
    Phase.DEFEND: DEFEND,
    Phase.DISCARD: DISCARD,
    Phase.GIVE: GIVE,
    Phase.PLAY: PLAY,
}
ONE_SWITCH = [Rules().with_switches({name: v}) for name in SWITCHES for v in SWITCHES[name].values]
RULE_SETS = list(dict.fromkeys(ONE_SWITCH + [random_rules(random.Random(n)) for n in range(30)]))


def random_hand(rules, seed):
    """Every position of one hand. Passes are likely, so that round two is reached."""
    rng = random.Random(seed)
    score = tuple(rng.randrange(rules.target) for _ in range(rules.sides))
    hands = [deal(rules, seed, 0, rng.randrange(rules.players), score)]
    while moves := [move for move in hands[-1].legal_moves() if move.verb != "redeal"]:
        weights = [len(moves) * 1.5 if move.verb in ("pass", "farm") else 1 for move in moves]
        hands.append(hands[-1].after(rng.choices(moves, weights)[0]))
    return hands


def first_bid(position, last):
    words = np.zeros((1, 4), np.uint64)
    for seat, cards in enumerate(last.dealt):
        if (farm := last.made("farm")) and farm.seat == seat:
            cards = without(cards, farm.move.cards) + last.kitty[:3]
        words[0, position.seat(seat)] = position.word(cards)
    return position.start(words)


@pytest.mark.parametrize("number", range(len(RULE_SETS)))
def test_it_agrees_with_the_engine_at_every_move(number):
    rules = RULE_SETS[number]
    for seed in range(8):
        *hands, last = random_hand(rules, 100 * number + seed)
        position = Position(last)
        b = first_bid(position, last)
        for hand, move in zip(hands, last.moves, strict=True):
            if move.verb in BY_CONVENTION:
                continue
            assert (b.phase[0], b.turn[0]) == (PHASES[hand.phase], position.seat(hand.turn))
            legal = [m for m in hand.legal_moves() if m.verb not in BY_CONVENTION]
            codes = {int(position.code(hand.phase, m)) for m in legal}
            if b.phase[0] == BID:
                assert set(np.flatnonzero(simulator.legal_bids(b)[0])) == codes
            elif b.phase[0] != DEFEND:
                assert simulator.legal_cards(b, b.held)[0] == sum(codes)
            if b.phase[0] != DEFEND:
                choice = choice_in(b, position.stakes)
                outputs = np.flatnonzero(choice.inputs.allowed[0])
                assert set(map(int, choice.moves(outputs, 0 * outputs))) <= codes
                own = choice.outputs(np.array([position.code(hand.phase, move)]))[0]
                # A card may be left out for a lower one of its suit, but never as a lead.
                may_be_idle = hand.trick or hand.phase is Phase.DISCARD
                assert own in outputs or (
                    may_be_idle and set(outputs) & set(range(own, own + 8 - own % 8))
                )
            if hand.phase is Phase.PLAY and simulator.is_decided(b)[0]:
                assert hand.is_decided
            make_moves(b, np.array([position.code(hand.phase, move)]))
        assert b.phase[0] == OVER
        if rules.hands:
            values = [net_points(last.points, side) for side in range(rules.sides)]
        else:
            values = game_chances(rules, last.score_after, rules.left_of(last.dealer))
        for seat in rules.seats:
            value = position.stakes.value[0, position.seat(seat), simulator.outcomes(b)[0]]
            assert value == pytest.approx(values[rules.side(seat)])


def test_a_seats_inputs_ignore_the_other_hands_and_discards():
    hands = next(h for seed in range(99) if (h := random_hand(Rules(), seed))[-1].taker is not None)
    position = Position(hands[-1])
    b = first_bid(position, hands[-1])
    for turn in position.turns:
        blanked = Batch.joined([b])
        for field in (blanked.hands, blanked.buried):
            field[0, np.arange(4) != b.turn[0]] = 0
        real, blank = choice_in(b, position.stakes), choice_in(blanked, position.stakes)
        assert (real.inputs.matrix() == blank.inputs.matrix()).all()
        make_moves(b, np.array([position.code(turn.phase, turn.move)]))
    assert isinstance(real, CardChoice)
