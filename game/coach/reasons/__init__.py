"""The coach's words: why a move is good, and what is wrong with a worse one.

A reason is given only where its claims were tested on the seat's view. `check_hints` tests
them again with all cards face up, and refuses a sentence that it does not know.
"""

from game.ai.book.cutthroat import let_the_caller_make_it
from game.ai.book.reading import PlayFacts
from game.coach.appraisal import Appraisal
from game.coach.reasons import bids, discards, faults, house, odds
from game.coach.reasons.counting import equals, picks
from game.coach.reasons.follows import for_follow
from game.coach.reasons.leads import for_lead
from game.coach.reasons.words import Reason, kind
from game.engine.cards import Card
from game.engine.errors import IllegalMove
from game.engine.moves import Move, Verb
from game.engine.public_state import Phase
from game.engine.view import View

__all__ = ["Reason", "explain", "fault"]

LONGEST = 170  # characters: what the screen has room for
JUDGEMENT = Reason("A matter of judgement", "No rule of thumb points to this move.", False)
SETTLED = Reason("Any card will do", "The points for this hand are settled, whatever you play.")
LOSE_TRICKS = Reason(
    "Let the caller make it",
    "A euchre would win the game for the other defender, so try to lose tricks.",
)


def explain(view: View, move: Move, appraisal: Appraisal | None = None) -> Reason:
    """The idea behind any legal move of the seat to act. Odds are quoted only from `appraisal`."""
    _check(view, move)
    if view.phase is Phase.NAME:
        return house.BLIND
    if view.phase is Phase.PLAY and len(view.legal_moves()) == 1:
        return _forced(view, move.card)
    if view.is_decided:
        return SETTLED
    quote, same = "", []
    if view.phase is Phase.DEFEND:
        reason = house.for_defence(view, move)
    elif move.verb in (Verb.FARM, Verb.REDEAL):
        reason = house.for_swap(move) if move.cards else house.for_redeal(view)
    elif move.cards:
        table = PlayFacts(view)
        reason, same = _for_card(table, move.card), equals(table, move.card)
    else:
        reason, quote = _for_bid(view, move, appraisal)
    title, text, is_specific = reason or JUDGEMENT
    comparisons = odds.comparisons(move, appraisal, same, said=text + quote)
    text = _with_numbers(_for_table(view, text), quote, comparisons)
    return Reason(_for_table(view, title), text, is_specific)


def fault(view: View, move: Move, appraisal: Appraisal) -> str:
    """One sentence on what is wrong with a move that is worse than the appraisal's best."""
    _check(view, move)
    best, text = appraisal.best.move, ""
    if move == best:
        return "That is the best move."
    if view.phase in (Phase.ROUND_ONE, Phase.ROUND_TWO):
        text = faults.in_bidding(view, move, appraisal)
    elif view.phase is Phase.DEFEND:
        text = faults.in_defending(move, appraisal)
    elif move.cards and not view.is_decided:
        text = _card_fault(PlayFacts(view), move.card, best.card)
    return _for_table(view, text) or odds.chances(move, appraisal)


def _check(view: View, move: Move) -> None:
    if not view.is_my_turn:
        raise IllegalMove("The hand is over" if view.is_over else "It is not this seat's turn")
    if refusal := view.refusal(move):
        raise IllegalMove(refusal)


def _forced(view: View, card: Card) -> Reason:
    if len(view.cards) == 1:
        return Reason("No choice", "It is your last card.")
    why = f"You must follow suit, and it is your only {kind(card, view.trump)}"
    if card.is_left_bower(view.trump):
        return Reason("No choice", f"{why}: the left bower counts as a trump.")
    return Reason("No choice", f"{why}.")


def _for_card(table: PlayFacts, card: Card) -> Reason | None:
    if table.view.phase is Phase.DISCARD:
        return discards.for_discard(table, card)
    if table.view.phase is Phase.GIVE:
        return discards.for_gift(table, card)
    if picks(let_the_caller_make_it, table, card):
        return LOSE_TRICKS
    return for_follow(table, card) if table.view.trick else for_lead(table, card)


def _for_bid(view: View, move: Move, appraisal: Appraisal | None) -> tuple[Reason | None, str]:
    """The reason, and the odds of the call that it speaks of."""
    bidding = bids.Bidding(view, appraisal)
    reason = bids.for_call(bidding, move) if move.suit else bids.for_pass(bidding)
    call = move if move.suit else bidding.likeliest
    if appraisal is None or call is None:
        return reason, ""
    for_the_march = move.alone and view.rules.lone_make_points == 1
    return reason, odds.of_call(appraisal.of(call), call == move, for_the_march)


def _card_fault(table: PlayFacts, card: Card, best: Card) -> str:
    if best in equals(table, card):
        return ""
    if table.view.phase is Phase.DISCARD:
        return faults.in_parting(table, card, best)
    if table.view.phase is Phase.GIVE:
        return faults.in_giving(table, card, best)
    if picks(let_the_caller_make_it, table, best):
        return faults.RISKS_A_EUCHRE
    return (faults.in_following if table.view.trick else faults.in_leading)(table, card, best)


def _with_numbers(text: str, quote: str, comparisons: list[str]) -> str:
    """Add a second sentence. Where room is short the odds go, since the bars show them too."""
    both = [f"{quote}; {comparison}" for comparison in comparisons if quote]
    for more in filter(None, (*both, *comparisons, quote)):
        if len(text) + len(more) + 2 <= LONGEST:
            return f"{text} {more[0].upper()}{more[1:]}."
    return text


def _for_table(view: View, text: str) -> str:
    """Of three players, the other defender is a partner for this hand only."""
    if view.rules.has_partners:
        return text
    return text.replace("our own partner", "our own ally").replace("our partner", "our ally")
