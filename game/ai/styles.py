"""The characters' styles. Each changes a level's bid, and only where the choice is close."""

from collections.abc import Callable
from dataclasses import replace

from game.ai.book.bidding import weigh_calls
from game.ai.book.hand_value import BiddingSeat, Call, bidding_seat
from game.ai.book.passing import pass_value
from game.ai.book.results import loner_can_gain, point_value
from game.ai.book.weights import weights_for
from game.engine.cards import SAME_COLOUR
from game.engine.moves import PASS, Move, Verb
from game.engine.view import View

# What each style will give up to have its way, in points by the book's reckoning.
BOLD, CAREFUL, NEXT, LONERS, TEAM = 0.2, 0.45, 0.6, 0.18, 0.3
# A bold call needs this chance of making, and a careful player calls anything this safe.
WORTH_A_TRY, SAFE = 0.45, 0.9


class Bids:
    """The book's values of the bids on offer, in points more than a pass."""

    def __init__(self, view: View) -> None:
        self.view, weights = view, weights_for(view.rules)
        point = point_value(view)
        passing = pass_value(view, weights.calls, weights.passes) if self.may_pass else 0
        self.calls: dict[Move, Call] = {
            call.move: call._replace(value=(call.value - passing) / point)
            for call in weigh_calls(view, weights)
        }

    @property
    def may_pass(self) -> bool:
        return not self.view.refusal(PASS)

    @property
    def with_partner(self) -> list[Call]:
        """The best first."""
        return [call for call in self.calls.values() if not call.move.alone]

    def gain_alone(self, move: Move) -> float | None:
        """None unless this call may be made both alone and with partner."""
        alone, helped = (self.calls.get(replace(move, alone=alone)) for alone in (True, False))
        return alone.value - helped.value if alone and helped else None


def bold(bids: Bids, move: Move) -> Move:
    """Calls when that is about as good as passing. Any better call would raise the level."""
    thin = (c for c in bids.with_partner if abs(c.value) < BOLD and c.outlook.makes >= WORTH_A_TRY)
    return next((call.move for call in thin), move) if move == PASS else move


def careful(bids: Bids, move: Move) -> Move:
    """Passes a risky call that is little better than passing."""
    call = bids.calls.get(move)
    is_thin = call and call.value < CAREFUL and call.outlook.makes < SAFE
    return PASS if is_thin and bids.may_pass else move


def calls_next(bids: Bids, move: Move) -> Move:
    """First to speak in round two, names the colour turned down unless that is far worse."""
    view = bids.view
    if not view.turned_down or bidding_seat(view) is not BiddingSeat.FIRST or move.alone:
        return move
    suit = SAME_COLOUR[view.turned_suit]
    least = (0 if move == PASS else bids.calls[move].value) - NEXT
    return next(
        (c.move for c in bids.with_partner if c.move.suit == suit and c.value > least), move
    )


def fond_of_loners(bids: Bids, move: Move) -> Move:
    """Goes alone when it is nearly as good as taking partner along."""
    gain = bids.gain_alone(move)
    is_tempted = gain is not None and gain > -LONERS and loner_can_gain(bids.view)
    return replace(move, alone=True) if is_tempted else move


def team_player(bids: Bids, move: Move) -> Move:
    """Takes partner along unless going alone is clearly better."""
    gain = bids.gain_alone(move)
    return replace(move, alone=False) if gain is not None and gain < TEAM else move


STYLES: dict[str, Callable[[Bids, Move], Move]] = {
    "bold": bold,
    "careful": careful,
    "next": calls_next,
    "loners": fond_of_loners,
    "team": team_player,
}


def restyled(style: str, view: View, move: Move) -> Move:
    """What a player of this style does, where the plain level would make `move`."""
    can_call = any(legal.verb == Verb.CALL for legal in view.legal_moves())
    if not can_call or move.verb not in (Verb.CALL, Verb.PASS):
        return move
    if point_value(view) <= 0:
        return move  # the game is as good as decided, so no choice is close
    return STYLES[style](Bids(view), move)
