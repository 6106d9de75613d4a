"""Turning the Expert's search into an appraisal's options."""

from dataclasses import replace

import numpy as np

from game.ai.expert.bits import Array
from game.ai.expert.chances import game_chances, usual_net_points
from game.ai.expert.player import Decision, Effort
from game.ai.expert.positions import BY_CONVENTION
from game.ai.expert.search import Gain, Search
from game.ai.expert.simulator import THROWN_IN
from game.coach.comparing import compare_cards
from game.coach.option import Endings, Option
from game.engine.moves import REDEAL, Move, Verb
from game.engine.view import View

USUAL_POINT = 0.07  # the share of a game that a point is worth at a level score
# For the least noise in a given time, the layouts go with the spread of the results on them,
# and against the root of their cost.
LAYOUTS_PER_SPREAD = 9  # for each point of spread, as a multiple of `layouts`
MOST_WORK, MOST_AT_ONCE = 70, 18  # also multiples of `layouts`
BARELY_BETTER = 0.01  # in points: too little to set the Expert's own move aside for
MARCHES = np.arange(THROWN_IN + 1) % 4 == 3


def measure(view: View, layouts: int, seed: int) -> tuple[Option, ...]:
    """The best move is the Expert's, unless this longer look shows another to be better."""
    decision = Decision(view, Effort(min(layouts, Effort().layouts), seed=seed))
    best = study(decision, layouts)
    options = {move: _option(decision.search, move, best) for move in decision.moves}
    for move, evidence in compare_cards(view, decision, best).items():
        options[move] = replace(options[move], evidence=evidence)
    order = sorted(
        decision.equals,
        key=lambda move: (move != best, -options[decision.equals[move]].value, str(move)),
    )
    return tuple(
        replace(options[decision.equals[move]], move=decision.as_asked(move)) for move in order
    )


def study(decision: Decision, layouts: int) -> Move:
    """Try every move, then the best few until their figures are steady. Returns the best."""
    search, chosen = decision.search, decision.settle()
    tried = [move for move in decision.moves if move != REDEAL]
    _first_look(search, tried, layouts)
    sensible = set(decision.sensible_moves) if chosen.verb != Verb.NAME else set()
    rivals = [m for m in decision.moves if m in sensible or m == chosen or m.verb in BY_CONVENTION]
    _look_closer(search, tried, chosen, layouts)
    gains = {move: _gain(search, move, chosen) for move in rivals}
    better = [move for move, gain in gains.items() if gain.mean > max(BARELY_BETTER, gain.error)]
    most = max((gains[move].mean for move in better), default=0)
    return next((move for move in better if gains[move].mean >= most - BARELY_BETTER), chosen)


def _first_look(search: Search, moves: list[Move], layouts: int) -> None:
    """The bot's layouts serve again. After a loner's call, its first few may be too few."""
    if not search.samples:
        search.try_out(moves, layouts)
    for sample in search.samples:
        search.complete(sample, moves)
        if len(search.outcomes(*moves)[0]) >= layouts / 2:
            return


def _look_closer(search: Search, moves: list[Move], chosen: Move, layouts: int) -> None:
    rules, point = search.view.rules, float(search.position.stakes.point[0, search.seat])
    # Near the end of a game, the same noise in points is much more of the game.
    stake = 1 if rules.hands else max(0.5, point / USUAL_POINT)
    leader, spent = chosen if chosen in moves else moves[0], 0.0
    while len(moves) > 1:
        leader = max(moves, key=lambda move: search.gain(move, leader).mean)
        gains = {move: search.gain(move, leader) for move in moves}
        second = sorted(gain.mean for gain in gains.values())[-2]
        # A move stays in while it may be one of the best two.
        moves = [m for m in moves if m == chosen or gains[m].mean + 2 * gains[m].error >= second]
        done = len(search.outcomes(*moves)[0])
        spread = stake * max(gains[move].error for move in moves) * done**0.5
        cost = search.cost(len(moves))
        wanted = layouts * max(1, LAYOUTS_PER_SPREAD * spread / cost**0.5)
        more = min(wanted - done, (MOST_WORK * layouts - spent) / cost)
        if more < done / 2:
            return
        # The bot's last look may have left a move out. Its layouts are cheaper than new ones.
        if begun := [each for each in search.samples if not each.outcomes.keys() >= set(moves)]:
            search.complete(begun[0], moves)
            continue
        rows = max(len(moves), search.beliefs.spare / 2)  # in memory, for each layout
        more = min(max(more, layouts), 2 * MOST_AT_ONCE * layouts / rows)
        search.try_out(moves, int(more))
        spent += more * cost


def _gain(search: Search, move: Move, over: Move) -> Gain:
    if REDEAL not in (move, over) or move == over:
        return search.gain(move, over)
    # A fresh deal has a known worth, so only the other move's noise counts.
    stakes = search.position.stakes
    shares, (outcomes,) = search.outcomes(over if move == REDEAL else move)
    mean = (_value(search, move) - _value(search, over)) / float(stakes.point[0, search.seat])
    return Gain(mean, float(stakes.worth[0, search.seat, outcomes].var() * shares @ shares) ** 0.5)


def _value(search: Search, move: Move, beside: Move = REDEAL) -> float:
    view = search.view
    if move != REDEAL:
        values = search.position.stakes.value[0, search.seat]
        mean = search.chances(move, move if beside == REDEAL else beside) @ values
        return float(np.clip(mean, values.min(), values.max()))
    assert view.seat is not None
    if view.rules.hands:
        return usual_net_points(view.rules, view.dealer, view.rules.side(view.seat))
    return float(game_chances(view.rules, view.score, view.dealer)[view.rules.side(view.seat)])


def _option(search: Search, move: Move, best: Move) -> Option:
    """A move that came out above the best did so by noise, or by a quirk of the policy's."""
    stakes, gain = search.position.stakes, _gain(search, move, best)
    value, loss = min(_value(search, best), _value(search, move, best)), max(0, -gain.mean)
    if move == REDEAL:
        return Option(move, value, 0, None, None, loss, gain.error)
    chances = search.chances(move, move if best == REDEAL else best)
    scores, made, march = (
        min(1, float(chances @ happens))
        for happens in (stakes.scores[search.seat], stakes.is_made, MARCHES)
    )
    endings = _endings(search, chances)
    if search.view.maker is None and move.verb not in (Verb.CALL, Verb.NAME):
        return Option(move, value, scores, None, None, loss, gain.error, *endings)
    return Option(move, value, scores, made, march, loss, gain.error, *endings)


def _endings(search: Search, chances: Array) -> tuple[Endings, Endings]:
    """Of this seat's side as the makers, and of the others."""
    rules, is_made = search.view.rules, search.position.stakes.is_made
    sides = np.zeros((2, len(Endings())))
    for outcome in np.flatnonzero(chances[:THROWN_IN]).tolist():
        maker, is_alone, ending = outcome // 12, outcome // 4 % 3 > 0, outcome % 4
        kind = ending + (is_alone and ending == 3) if is_made[outcome] else min(ending, 1)
        sides[int(rules.side(maker) != rules.side(search.seat)), kind] += chances[outcome]
    return Endings(*sides[0].tolist()), Endings(*sides[1].tolist())
