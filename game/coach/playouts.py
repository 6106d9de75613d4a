"""Two moves played out on the same layouts, and one layout replayed through the engine."""

from dataclasses import replace

import numpy as np

from game.ai.expert.batch import Batch
from game.ai.expert.bits import Array
from game.ai.expert.policy import make_moves, trained
from game.ai.expert.positions import BY_CONVENTION, Position
from game.ai.expert.search import Search
from game.ai.expert.simulator import THROWN_IN
from game.engine.cards import Cards, without
from game.engine.hand import PUBLIC_FIELDS, Hand
from game.engine.moves import PASS, Move, Verb
from game.engine.public_state import Phase
from game.engine.view import View

SAME_WORTH = 1e-3  # in points
CANDIDATES = 16  # of each way to go wrong, the likeliest layouts are played a second time


class Playouts:
    def __init__(self, view: View, move: Move, better: Move, layouts: int) -> None:
        self._view, self._search = view, (search := Search(view))
        self._layouts, weights = search.beliefs.layouts(layouts, move.suit or view.turned_suit)
        self._shares: Array = weights / weights.sum()
        self._branches: dict[Move, Batch] = {}
        for each in (move, better):
            search.beliefs.rng = np.random.default_rng(0)  # so that two swaps draw the same cards
            self._branches[each] = search.after(self._layouts, each)
        self._outcomes = self._roll_out(np.arange(len(weights)), "quick")
        worth = search.position.stakes.worth[0, search.seat][self._outcomes]
        self._losses = worth[1] - worth[0]

    @property
    def worse(self) -> float:
        """The chance that the first move does worse than the second."""
        return float(self._shares @ (self._losses > SAME_WORTH))

    def ways_wrong(self, most: int) -> list[tuple[float, list[int]]]:
        """The commonest pairs of endings where the first move does worse: chances, and layouts."""
        first, second = self._endings()[self._outcomes]
        ways = np.where(self._losses > SAME_WORTH, 100 * first + second, -1)
        chances = {way: float(self._shares @ (ways == way)) for way in np.unique(ways[ways >= 0])}
        commonest = sorted(chances, key=lambda way: -chances[way])[:most]
        return [(chances[way], self._typical(np.flatnonzero(ways == way))) for way in commonest]

    def replay(self, row: int, move: Move) -> tuple[Hand, ...]:
        """A layout with its cards face up, and then as it stands after each move."""
        stakes, b = self._search.position.stakes, self._branches[move].take(np.array([row]))
        hands = [start := self._face_up(row, move), start.after(move)]
        while not (hand := hands[-1]).is_over:
            position = Position(hand)
            moves = (each for each in hand.legal_moves() if each.verb not in BY_CONVENTION)
            by_code = {position.code(hand.phase, each): each for each in moves}
            if hand.phase is Phase.DEFEND:
                code = position.code(hand.phase, PASS)
            else:
                code = self._search.policy.best(b, stakes)[0]
            make_moves(b, np.array([code]))
            hands.append(hand.after(by_code[code]))
        return tuple(hands)

    def _roll_out(self, rows: Array, network: str) -> Array:
        both = Batch.joined([branch.take(rows) for branch in self._branches.values()])
        return trained(network).roll_out(both, self._search.position.stakes).reshape(2, -1)

    def _endings(self) -> Array:
        """A number for each outcome: the same for those that a player would call the same."""
        search, outcomes = self._search, np.arange(THROWN_IN + 1)
        is_made, sides = search.position.stakes.is_made, self._view.rules.sides
        # See the comment above `THROWN_IN` for how the simulator numbers an outcome.
        is_ours = outcomes // 12 % sides == search.seat % sides
        is_march = outcomes % 4 == 3
        is_lone_march = is_march & (outcomes // 4 % 3 > 0)
        return np.where(outcomes == THROWN_IN, 8, 4 * is_ours + is_made + is_march + is_lone_march)

    def _typical(self, rows: Array) -> list[int]:
        """The likeliest first. Those that the larger network plays to another end come last."""
        # Neighbouring layouts are alike, so those of equal weight are mixed up.
        rows = np.random.default_rng(0).permutation(rows)
        rows = rows[np.argsort(-self._shares[rows], kind="stable")[:CANDIDATES]]
        differs = (self._roll_out(rows, "cards") != self._outcomes[:, rows]).any(axis=0)
        return [int(row) for row in rows[np.argsort(differs, kind="stable")]]

    def _face_up(self, row: int, move: Move) -> Hand:
        """The view's position in one layout. It can be played on, but not replayed."""
        view, position = self._view, self._search.position

        def cards(b: Batch, seat: int) -> Cards:
            return position.cards(int(b.hands[row, position.seat(seat)]), view.trump)

        held = tuple(cards(self._layouts, seat) for seat in view.rules.seats)
        public = {name: getattr(view, name) for name in PUBLIC_FIELDS}
        hand = Hand(**public, dealt=held, held=held, kitty=())
        if move.verb != Verb.FARM:
            return hand
        return replace(hand, kitty=without(cards(self._branches[move], view.seat or 0), view.cards))
