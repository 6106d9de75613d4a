"""The coach's words: why a move is good, and what is wrong with a worse one.

A reason is given only where its claims were tested on the seat's view. `check_hints` tests
them again with all cards face up, and refuses a sentence that it does not know.
"""

from game.ai.book.following import let_the_caller_make_it
from game.ai.book.play_facts import PlayFacts
from game.ai.book.results import call_results
from game.coach.appraisal import Appraisal
from game.coach.reasons.bids import (
    BLIND,
    CallOptions,
    for_call,
    for_defence,
    for_pass,
    for_redeal,
    for_swap,
)
from game.coach.reasons.discards import for_discard, for_gift
from game.coach.reasons.follows import for_follow
from game.coach.reasons.leads import for_lead
from game.coach.reasons.objections import (
    RISKS_A_EUCHRE,
    against_bid,
    against_defence,
    against_discard,
    against_follow,
    against_gift,
    against_lead,
)
from game.coach.reasons.odds import call_odds, comparisons, value_lost
from game.coach.reasons.reason import Idea, Reason, for_players
from game.coach.reasons.wording import suit_word
from game.engine.cards import Card
from game.engine.errors import IllegalMove
from game.engine.moves import Move, Verb
from game.engine.public_state import Phase
from game.engine.view import View

__all__ = ["Reason", "explain", "why_worse"]

LONGEST = 170  # characters: what the screen has room for
JUDGEMENT = Reason(Idea.MATTER_OF_JUDGEMENT, "No rule of thumb points to this move.", False)
SETTLED = Reason(Idea.ANY_CARD_WILL_DO, "The points for this hand are settled, whatever you play.")
LOSE_TRICKS = Reason(
    Idea.LET_CALLER_MAKE_IT,
    "A euchre would win the game for the other defender, so try to lose tricks.",
)


def explain(view: View, move: Move, appraisal: Appraisal | None = None) -> Reason:
    """The idea behind any legal move of the seat to act. Odds are quoted only from `appraisal`."""
    _check(view, move)
    if view.phase is Phase.NAME:
        return BLIND
    if view.phase is Phase.PLAY and len(view.legal_moves()) == 1:
        return _forced(view, move.card)
    if view.is_decided:
        return SETTLED
    quote, same = "", []
    if view.phase is Phase.DEFEND:
        reason = for_defence(view, move)
    elif move.verb in (Verb.FARM, Verb.REDEAL):
        reason = for_swap(move) if move.cards else for_redeal(view)
    elif move.cards:
        facts = PlayFacts(view)
        reason, same = _for_card(facts, move.card), facts.equals(move.card)
    else:
        reason, quote = _for_bid(view, move, appraisal)
    reason = reason or JUDGEMENT
    remarks = comparisons(move, appraisal, same, said=reason.text + quote)
    text = _with_numbers(for_players(reason.text, view.rules.has_partners), quote, remarks)
    return reason._replace(text=text, has_partners=view.rules.has_partners)


def why_worse(view: View, move: Move, appraisal: Appraisal) -> str:
    """One sentence on what is wrong with a move that is worse than the appraisal's best."""
    _check(view, move)
    best, text = appraisal.best.move, ""
    if move == best:
        return "That is the best move."
    if view.phase in (Phase.ROUND_ONE, Phase.ROUND_TWO):
        text = against_bid(view, move, appraisal)
    elif view.phase is Phase.DEFEND:
        text = against_defence(move, appraisal)
    elif move.cards and not view.is_decided:
        text = _card_objection(PlayFacts(view), move.card, best.card)
    return for_players(text, view.rules.has_partners) or value_lost(view, move, appraisal)


def _check(view: View, move: Move) -> None:
    if not view.is_my_turn:
        raise IllegalMove("The hand is over" if view.is_over else "It is not this seat's turn")
    if refusal := view.refusal(move):
        raise IllegalMove(refusal)


def _forced(view: View, card: Card) -> Reason:
    if len(view.cards) == 1:
        return Reason(Idea.NO_CHOICE, "It is your last card.")
    why = f"You must follow suit, and it is your only {suit_word(card, view.trump)}"
    if card.is_left_bower(view.trump):
        return Reason(Idea.NO_CHOICE, f"{why}: the left bower counts as a trump.")
    return Reason(Idea.NO_CHOICE, f"{why}.")


def _for_card(facts: PlayFacts, card: Card) -> Reason | None:
    if facts.view.phase is Phase.DISCARD:
        return for_discard(facts, card)
    if facts.view.phase is Phase.GIVE:
        return for_gift(facts, card)
    if facts.fits(let_the_caller_make_it, card):
        return LOSE_TRICKS
    return for_follow(facts, card) if facts.view.trick else for_lead(facts, card)


def _for_bid(view: View, move: Move, appraisal: Appraisal | None) -> tuple[Reason | None, str]:
    """The reason, and the odds of the call that it speaks of."""
    calls = CallOptions(view, appraisal)
    reason = for_call(calls, move) if move.suit else for_pass(calls)
    call = move if move.suit else calls.likeliest
    if appraisal is None or call is None:
        return reason, ""
    # A loner that gains nothing with three tricks is played for all five.
    for_the_march = move.alone and call_results(view, True)[2] <= call_results(view, False)[2]
    return reason, call_odds(appraisal.of(call), call == move, for_the_march)


def _card_objection(facts: PlayFacts, card: Card, best: Card) -> str:
    if best in facts.equals(card):
        return ""
    if facts.view.phase is Phase.DISCARD:
        return against_discard(facts, card, best)
    if facts.view.phase is Phase.GIVE:
        return against_gift(facts, card, best)
    if facts.fits(let_the_caller_make_it, best):
        return RISKS_A_EUCHRE
    return (against_follow if facts.view.trick else against_lead)(facts, card, best)


def _with_numbers(text: str, quote: str, remarks: list[str]) -> str:
    """Add a second sentence. If it would be too long, drop the odds, which the bars also show."""
    both = [f"{quote}; {comparison}" for comparison in remarks if quote]
    for more in filter(None, (*both, *remarks, quote)):
        if len(text) + len(more) + 2 <= LONGEST:
            return f"{text} {more[0].upper()}{more[1:]}."
    return text
