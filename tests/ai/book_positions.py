"""Positions written in a line, and hands dealt to fit a view."""

import random

from game.engine import PRESETS, Hand, Move
from game.engine.public_state import Phase
from game.engine.view import View


def position(hand, upcard, moves="", score=None, rules=PRESETS["standard"]):
    """The view of whoever acts next, holding `hand` as dealt. The last seat deals.

    In `moves`, `-` is a pass, `H` a call, `H!` a loner, `??` a hidden discard, and a card is
    discarded, given or played as the turn requires. Under a turned joker, the first `H` names it.
    """
    for seat in rules.seats:
        table = {"dealer": rules.players - 1, "hand": hand.split(), "upcard": upcard}
        view = View.from_moves(rules, seat=seat, score=score, **table)
        try:
            for word in moves.split():
                so_far = (*view.moves, _move(view, word))
                view = View.from_moves(rules, seat=seat, score=score, moves=so_far, **table)
        except ValueError:
            continue
        if view.is_my_turn:
            return view
    raise ValueError(f"no seat holds {hand} and acts after {moves}")


def _move(view, word):
    if word == "-":
        return Move.parse("pass")
    if view.phase is Phase.NAME:
        return Move.parse(f"name {word}")
    if not view.trump:
        return Move.parse("call " + word.replace("!", " alone"))
    return Move.parse(f"{view.phase.value} {word}")


def dealt_to_fit(view, seed):
    """A whole hand that gives this view, with the unseen cards shuffled by the seed."""
    rng = random.Random(seed)
    for _ in range(5000):
        unseen = rng.sample(view.unseen, len(view.unseen))
        hands = []
        for seat in view.rules.seats:
            shown = [p.card for p in view.plays if p.seat == seat and p.card != view.upcard]
            shown += view.received if seat == view.rules.partner(view.seat) else ()
            cards = view.dealt if seat == view.seat else shown
            hands.append([*cards, *(unseen.pop() for _ in range(5 - len(cards)))])
        hand = Hand.from_cards(view.rules, view.dealer, hands, view.upcard, score=view.score)
        try:
            for move in view.moves:
                hand = hand.after(rng.choice(hand.legal_moves()) if move.is_hidden else move)
        except ValueError:
            continue
        assert hand.view(view.seat) == view
        return hand
    raise ValueError("no deal fits the view")
