"""How the Expert settles on a move."""

from dataclasses import replace
from typing import NamedTuple

from game.ai import book
from game.ai.expert.policy import Policy, trained
from game.ai.expert.positions import BY_CONVENTION
from game.ai.expert.search import Search
from game.ai.expert.simulator import THROWN_IN
from game.engine.moves import Move, Verb
from game.engine.view import View

# All in points a hand.
WORTH_A_LOOK = 0.25  # behind the policy's first choice
POLICY_ERROR, ERROR_PER_POINT = 0.06, 0.8  # its values are further out the larger they are
NEARLY_EQUAL = 0.01
MOST_TRIED = 4


class Effort(NamedTuple):
    """Work is counted in layouts, not time, so a position always gives the same move."""

    layouts: int = 240  # with none, the policy plays alone
    infer: bool = True  # weight them by the bids and plays so far
    seed: int = 0


USUAL = Effort()


def choose(view: View, effort: Effort = USUAL, policy: Policy | None = None) -> Move:
    by_the_book = book.choose(view)
    moves = [move for move in view.legal_moves() if move.verb not in BY_CONVENTION]
    if by_the_book.verb in BY_CONVENTION or len(moves) == 1 or view.is_decided:
        return by_the_book
    search = Search(view, policy or trained(), effort.seed, effort.infer)
    moves = [move for move in moves if move == by_the_book or not _is_idle_loner(search, move)]
    # In the order that a partner would expect them: the book's move, then the humblest.
    moves.sort(key=lambda move: (move != by_the_book, _expense(view, move)))
    values = _candidates(search, moves)
    if effort.layouts and len(values) > 1:
        search.try_out(list(values), effort.layouts)
        values = _weighed(search, values)
    best = max(values.values())
    return next(move for move, value in values.items() if value >= best - NEARLY_EQUAL)


def _is_idle_loner(search: Search, move: Move) -> bool:
    """Whether this would send partner away when the score leaves nothing to gain by it."""
    view, seat = search.view, search.seat
    is_optional = move.alone and replace(move, alone=False) in view.legal_moves()
    if view.rules.partners_best or not is_optional:
        return False
    helped, alone, _ = search.position.stakes.value[0, seat, :THROWN_IN].reshape(4, 3, 4)[seat]
    return bool((alone <= helped).all())


def _expense(view: View, move: Move) -> tuple[bool, int]:
    if not move.cards:
        return move.alone, move.verb != Verb.PASS
    return move.card.is_trump(view.trump), move.card.height(view.trump)


def _candidates(search: Search, moves: list[Move]) -> dict[Move, float]:
    """The first of `moves` and those that the policy likes, with its values. Equals count once."""
    distinct: dict[int, tuple[Move, float]] = {}
    for move, (output, value) in search.first_thoughts(moves).items():
        distinct.setdefault(output, (move, value))
    values = dict(distinct.values())
    least = max(-WORTH_A_LOOK, min(sorted(values.values())[-MOST_TRIED:]))
    return {move: value for move, value in values.items() if value >= least or move == moves[0]}


def _weighed(search: Search, priors: dict[Move, float]) -> dict[Move, float]:
    """Each move's value, from the policy and from the rollouts by how sure each is."""

    def against(base: Move) -> dict[Move, float]:
        values = {}
        for move, prior in priors.items():
            gain, variance = search.gain(move, base)
            expected = prior - priors[base]
            doubt = (POLICY_ERROR + ERROR_PER_POINT * abs(expected)) ** 2
            values[move] = (doubt * gain + variance * expected) / (doubt + variance)
        return values

    # Differences are surest against a move that plays alike, so measure again from the leader.
    first = against(max(priors, key=priors.__getitem__))
    return against(max(first, key=first.__getitem__))
