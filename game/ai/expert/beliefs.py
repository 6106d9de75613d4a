"""Where the unseen cards probably are, given what the other players have done."""

import numpy as np

from game.ai.expert import simulator
from game.ai.expert.batch import Batch
from game.ai.expert.bits import Array
from game.ai.expert.features import BidChoice
from game.ai.expert.layouts import first_hands
from game.ai.expert.policy import Policy, choice_in, distinct, draw_bidders, make_moves, softmax
from game.ai.expert.positions import Position
from game.engine.cards import Suit
from game.engine.moves import Verb
from game.engine.public_state import Phase, Turn
from game.engine.view import View

# People do not play as the policy does. So its preferences are flattened, and any move at all is
# given some chance: an odd one makes a layout less likely, never impossible.
SHARPNESS = 0.45
ODD_MOVES = 0.02
UNUSUAL_EQUAL = 0.3  # how likely a card is, against the usual one of those that it touches
# Layouts dealt for each one that is wanted, since most do not fit the bidding.
SPARE, SPARE_FOR_A_LONER, MOST_SPARE = 2, 8, 12
KEPT = 1.4  # layouts that are kept, for each even layout that their weights are worth


def even_layouts(weights: Array) -> float:
    """How many layouts of equal weight would give as steady an average."""
    return float(weights.sum() ** 2 / (weights @ weights))


def thinned(b: Batch, weights: Array, count: int, rng: np.random.Generator) -> tuple[Batch, Array]:
    """About `count` rows: all the heavy ones, and evenly spaced light ones that stand for more."""
    if len(b) <= count:
        return b, weights
    heavy = weights.sum() / count
    for _ in range(3):
        heavy *= np.minimum(weights / heavy, 1).sum() / count
    passed = np.floor(rng.random() + np.minimum(weights / heavy, 1).cumsum())
    rows = np.flatnonzero(np.diff(passed, prepend=0))
    return b.take(rows), np.maximum(weights[rows], heavy)


class Beliefs:
    def __init__(
        self, view: View, policy: Policy, rng: np.random.Generator, infer: bool = True
    ) -> None:
        self.view, self.position = view, Position(view)
        self.policy, self.rng, self.infer = policy, rng, infer
        others = [turn for turn in self.position.turns if turn.seat != view.seat and infer]
        self.spare: float = SPARE_FOR_A_LONER if any(t.move.alone for t in others) else SPARE
        self.spare = self.spare if others else 1

    def layouts(self, count: int, trump: Suit = Suit.NONE) -> tuple[Batch, Array]:
        """The present position in about `count` layouts, each with its weight.

        The hand is replayed in each, and weighted by how likely the others' moves were there.
        The weights of different calls are on one scale. `trump` is the suit being thought of.
        """
        view, position, rng = self.view, self.position, self.rng
        dealt = int(count * self.spare)
        hands, weights = first_hands(view, position, dealt, rng, view.trump or trump)
        b = position.start(hands)
        b.bidders = draw_bidders(len(b), rng)
        b.bidders[:, position.seat(view.seat or 0)] = 0
        for turn in position.turns:
            # A move to come may favour any of them, so twice as many are kept until the end.
            if len(b) > 1.3 * (kept := max(count, int(2 * KEPT * even_layouts(weights)))):
                b, weights = thinned(b, weights, kept, rng)
            weights = weights * self._replay(b, turn)
        useful = KEPT * even_layouts(weights)
        self.spare = min(MOST_SPARE, max(1, dealt / useful))
        return thinned(b, weights, min(count, int(useful) + 20), rng)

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
        # The layouts differ only in hidden things, so the seat's own decide what it would do.
        rows, copies = distinct(b.private_keys())
        choice, places = choice_in(b.take(rows), self.position.stakes), np.arange(len(rows))
        scores = self.policy.scores(choice)
        if isinstance(choice, BidChoice):
            # The other levels' scores were learnt as chances, and need no flattening.
            scores[choice.bidders > 0] /= SHARPNESS
        shares, found = softmax(SHARPNESS * scores), []
        for each in moves:
            outputs = choice.outputs(each[rows])
            usual = np.where(choice.moves(outputs) == each[rows], 1, UNUSUAL_EQUAL)
            found.append(shares[places, outputs] * usual + ODD_MOVES)
        return np.array(found).take(copies, axis=1)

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
