"""Turning the Expert's search into an appraisal's options."""

from game.ai.expert import player
from game.ai.expert.chances import game_chances, usual_net_points
from game.ai.expert.policy import trained
from game.ai.expert.search import Search
from game.coach.option import NEGLIGIBLE, Option
from game.engine.moves import REDEAL, Move, Verb
from game.engine.public_state import Phase
from game.engine.view import View

FRESH_LAYOUTS = 1  # not the Expert's own seed: the move that it chose gets no flattering estimate


def measure(view: View, layouts: int) -> tuple[Option, ...]:
    """The best move is the Expert's, unless this longer look shows another to be clearly better."""
    moves, search = view.legal_moves(), Search(view, trained(), FRESH_LAYOUTS)
    tried = [move for move in moves if move != REDEAL]
    if view.phase is Phase.NAME:
        search.try_out(tried[:1], layouts)  # blind, every suit is the same
        search.outcomes = dict.fromkeys(tried, search.outcomes[tried[0]])
    else:
        search.try_out(tried, layouts)
        if search.weights.sum() < layouts / 4:
            # After odd play few layouts fit well, and the figures would be rough.
            search.try_out(tried, 3 * layouts)
    best = player.choose(view)
    options = [_option(search, move, best) for move in moves]
    better = [option for option in options if option.loss < -max(2 * NEGLIGIBLE, 2 * option.error)]
    if better:
        best = min(better, key=lambda option: option.loss).move
        options = [_option(search, move, best) for move in moves]
    return tuple(sorted(options, key=lambda option: (option.move != best, option.loss)))


def _option(search: Search, move: Move, best: Move) -> Option:
    view, stakes, shares = search.view, search.position.stakes, search.shares
    value = _value(search, move)
    if REDEAL in (move, best):
        # A fresh deal has a known worth, so only the other move's noise counts.
        other = best if move == REDEAL else move
        worth = stakes.worth[0, search.seat, search.outcomes.get(other, [0])]
        loss = (_value(search, best) - value) / float(stakes.point[0, search.seat])
        variance = float(worth.var() / search.weights.sum())
    else:
        loss, variance = search.gain(best, move)
    if move == REDEAL:
        return Option(move, value, 0, None, None, loss, variance**0.5)
    outcomes = search.outcomes[move]
    scores, made, march = (
        float(min(1, shares @ happens))
        for happens in (
            stakes.scores[search.seat, outcomes],
            stakes.is_made[outcomes],
            outcomes % 4 == 3,
        )
    )
    if view.maker is None and move.verb not in (Verb.CALL, Verb.NAME):
        return Option(move, value, scores, None, None, loss, variance**0.5)
    return Option(move, value, scores, made, march, loss, variance**0.5)


def _value(search: Search, move: Move) -> float:
    view = search.view
    if move == REDEAL:
        assert view.seat is not None
        if view.rules.hands:
            return usual_net_points(view.rules, view.dealer, view.rules.side(view.seat))
        return float(game_chances(view.rules, view.score, view.dealer)[view.rules.side(view.seat)])
    values = search.position.stakes.value[0, search.seat, search.outcomes[move]]
    return float(min(values.max(), search.shares @ values))
