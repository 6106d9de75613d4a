"""Where the unseen cards probably are, given what the other players have done."""

import numpy as np

from game.ai.expert import simulator
from game.ai.expert.batch import Batch
from game.ai.expert.bits import Array
from game.ai.expert.layouts import first_hands
from game.ai.expert.policy import Policy, choice_in, make_moves, softmax
from game.ai.expert.positions import BIDDING, Position
from game.engine.moves import Verb
from game.engine.public_state import Phase, Turn
from game.engine.view import View

# People do not play as the policy does. So its preferences are flattened, and any move at all is
# given some chance: an odd one makes a layout less likely, never impossible.
SHARPNESS = 0.45
ODD_MOVES = 0.02
# Layouts dealt for each one that is kept, since most do not fit the bidding.
SPARE, SPARE_FOR_A_LONER = 2, 8


def thinned(b: Batch, weights: Array, count: int, rng: np.random.Generator) -> tuple[Batch, Array]:
    """The likeliest rows mostly, reweighted so that no average is biased (priority sampling)."""
    if len(b) <= count:
        return b, weights
    priority = weights / (1 - rng.random(len(b)))
    order = np.argpartition(-priority, count)
    return b.take(order[:count]), np.maximum(weights[order[:count]], priority[order[count]])


class Beliefs:
    def __init__(
        self, view: View, policy: Policy, rng: np.random.Generator, infer: bool = True
    ) -> None:
        self.view, self.position = view, Position(view)
        self.policy, self.rng, self.infer = policy, rng, infer

    def layouts(self, count: int) -> tuple[Batch, Array]:
        """The present position in about `count` layouts, each with its weight.

        The hand is replayed in each, and weighted by how likely the others' moves were there.
        """
        view, position, rng = self.view, self.position, self.rng
        others = [turn for turn in position.turns if turn.seat != view.seat]
        spare = SPARE_FOR_A_LONER if any(turn.move.alone for turn in others) else SPARE
        hands, weights = first_hands(view, position, count * spare if others else count, rng)
        b = position.start(hands)
        for turn in position.turns:
            if turn.phase not in BIDDING:
                b, weights = thinned(b, weights, count * 3 // 2, rng)
            weights = weights * self._replay(b, turn)
            weights /= weights.max()
        return thinned(b, weights, count, rng)

    def _replay(self, b: Batch, turn: Turn) -> Array | float:
        """Make a move in every layout, and return how likely it was in each."""
        if turn.move.is_hidden:
            is_pick_up = turn.seat == self.view.taker and turn is self.view.made(Verb.DISCARD)
            if is_pick_up:
                return self._guess_discard(b, turn.seat)
            # An unseen gift is not guessed at: the loner counts as dealt what it then plays.
            b.owed[:] = False
            simulator.exchange_or_lead(b, np.ones(len(b), bool))
            return 1
        moves, likelihood = np.full(len(b), self.position.code(turn.phase, turn.move)), np.ones(1)
        if turn.seat != self.view.seat and turn.phase is not Phase.DEFEND:
            likelihood = self._likelihoods(b, [moves])[0]
        make_moves(b, moves)
        return likelihood

    def _likelihoods(self, b: Batch, moves: list[Array]) -> Array:
        if not self.infer:
            return np.ones((len(moves), len(b)))
        choice, rows = choice_in(b, self.position.stakes), np.arange(len(b))
        shares = softmax(SHARPNESS * self.policy.scores(choice))
        return np.array([shares[rows, choice.outputs(each)] + ODD_MOVES for each in moves])

    def _guess_discard(self, b: Batch, taker: int) -> Array:
        """Choose it as the policy would, among the cards that fit the play that followed."""
        view, position = self.view, self.position
        voids, held = view.voids(taker), b.held
        unplayed = held & ~position.trumped(p.card for p in view.plays if p.seat == taker)
        misfits = unplayed & position.trumped(
            card for card in view.rules.deck if card.effective_suit(view.trump) in voids
        )
        possible, six = np.where(misfits, misfits, unplayed), []
        for _ in range(6):
            six.append(held & -held)
            held = held ^ six[-1]
        cards = np.array(six)
        odds = self._likelihoods(b, six) * (cards & possible != 0)
        picks = (odds / self.rng.exponential(size=odds.shape)).argmax(axis=0)
        # The same six cards could have been dealt with any of these in the discard's place.
        ways = np.maximum(np.bitwise_count(possible & ~b.up), 1)
        simulator.put_down(b, cards[picks, np.arange(len(b))])
        likelihood: Array = odds.sum(axis=0) / ways
        return likelihood
