"""The book player: it follows the first convention that fits."""

from game.ai.advice import Advice, Convention
from game.engine.errors import IllegalMove
from game.engine.moves import PASS
from game.engine.table import Phase, winning_play
from game.engine.view import View

__all__ = ["Advice", "Convention", "advise"]


def advise(view: View) -> Advice:
    moves, trump = view.legal_moves(), view.trump
    if not moves:
        raise IllegalMove("It is not this seat's turn")
    if len(moves) == 1:
        return Advice(moves[0], Convention("Forced", "This is the only card that you may play."))
    if view.phase in (Phase.ROUND_ONE, Phase.ROUND_TWO):
        calls = [move for move in moves if move.suit and not move.alone]
        trumps = {call: sum(card.is_trump(call.suit) for card in view.cards) for call in calls}
        best = max(calls, key=trumps.__getitem__)
        if trumps[best] >= 3 or view.is_stuck:
            return Advice(best, Convention("Call your long suit", "You hold no longer suit."))
        return Advice(PASS, Convention("Pass", "You would hold fewer than three trumps."))
    low = sorted(moves, key=lambda move: (move.card.is_trump(trump), move.card.height(trump)))
    if view.trick:
        top = winning_play(view.trick, trump)
        winners = [move for move in low if move.card.beats(top.card, trump)]
        if winners and view.rules.partner(top.seat) != view.seat:
            return Advice(winners[0], Convention("Win cheaply", "This is your lowest winner."))
    elif view.phase is Phase.PLAY:
        return Advice(low[-1], Convention("Lead high", "This is your highest card."))
    return Advice(low[0], Convention("Throw low", "This is your lowest card."))
