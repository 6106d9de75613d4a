"""The coach's words: why a move is good, and what is wrong with a worse one.

A reason is given only where its claims were tested on the seat's view. The tests check
them again with all cards face up, and refuse a sentence that they do not know.
"""

from game.ai.book.play_facts import PlayFacts
from game.coach.appraisal import Appraisal
from game.coach.reasons.bid_objections import against_bid, against_defence
from game.coach.reasons.bids import BLIND, for_bid, for_defence, for_redeal, for_swap
from game.coach.reasons.cards import against_card, for_card
from game.coach.reasons.odds import comparison, cost, move_name, value_lost
from game.coach.reasons.reason import LONGEST, Idea, Reason, ally_for_partner
from game.coach.reasons.wording import listed_cards, sentence, suit_word
from game.engine.cards import Card
from game.engine.errors import IllegalMove
from game.engine.moves import Move, Verb
from game.engine.public_state import Phase
from game.engine.view import View

__all__ = ["LONGEST", "Reason", "explain", "why_worse"]

SETTLED = Reason(Idea.ANY_CARD_WILL_DO, "The points for this hand are settled, whatever you play.")


def explain(view: View, move: Move, appraisal: Appraisal | None = None) -> Reason:
    """The idea behind any legal move of the seat to act. Odds are quoted only from `appraisal`."""
    _check(view, move)
    if view.phase is Phase.NAME:
        return BLIND
    if view.phase is Phase.PLAY and len(view.legal_moves()) == 1:
        return _forced(view, move.card)
    if view.is_decided:
        return SETTLED
    remark = comparison(move, appraisal, _equals(view, move)) if appraisal else ""
    remark = remark and f" {sentence(remark)}"
    reason = _reason(view, move, appraisal, LONGEST - len(remark))
    reason = reason or _last_resort(view, move, appraisal)
    text = ally_for_partner(reason.text, view.rules.has_partners)
    text = text if reason.says_tie else _first_to_fit(text + remark, text)
    return reason._replace(text=text, has_partners=view.rules.has_partners)


def why_worse(view: View, move: Move, appraisal: Appraisal) -> str:
    """One sentence on any legal move: what it costs and how, or that it is as good as the best."""
    _check(view, move)
    option, best = appraisal.of(move), appraisal.best
    if option is best:
        return "That is the best move."
    if set(best.move.cards) & set(_equals(view, move)):
        return "That is just as good: no card still in play ranks between the two."
    if option.is_unsure:
        return "That may be worse, but the hidden cards matter too much to be sure."
    if option.is_close:
        return "That is about as good."
    fault, price = _fault(view, move, appraisal), cost(view, option, best)
    if fault and price and view.trump and move.cards:
        fault = _first_to_fit(f"{fault.removesuffix('.')}: {price}.", fault)
    text = fault or (sentence(price) if price else value_lost(view, move, appraisal))
    return ally_for_partner(text, view.rules.has_partners)


def _equals(view: View, move: Move) -> list[Card]:
    return PlayFacts(view).equals(move.card) if len(move.cards) == 1 else []


def _reason(view: View, move: Move, appraisal: Appraisal | None, room: int) -> Reason | None:
    if view.phase is Phase.DEFEND:
        return for_defence(view, move, appraisal)
    if move.verb in (Verb.FARM, Verb.REDEAL):
        return for_swap(move) if move.cards else for_redeal(view)
    if move.cards:
        return for_card(PlayFacts(view), move.card, appraisal)
    return for_bid(view, move, appraisal, room)


def _fault(view: View, move: Move, appraisal: Appraisal) -> str:
    if view.phase is Phase.DEFEND:
        return against_defence(move, appraisal)
    if not view.trump:
        return against_bid(view, move, appraisal)
    return against_card(PlayFacts(view), move.card, appraisal)


def _last_resort(view: View, move: Move, appraisal: Appraisal | None) -> Reason:
    kept = [card for card in view.cards if card not in move.cards]
    text = _from_the_figures(view, move, appraisal) if appraisal else ""
    return Reason(
        Idea.BETTER_ODDS, text or f"You keep your {listed_cards(kept)}.", is_specific=False
    )


def _from_the_figures(view: View, move: Move, appraisal: Appraisal) -> str:
    """What the move costs, or else what the best of the worse moves would."""
    if not appraisal.of(move).is_close:
        return why_worse(view, move, appraisal)
    for rival in appraisal.options:
        if not rival.is_close and (price := cost(view, rival, appraisal.of(move))):
            return f"{'With' if rival.move.cards else 'By'} {move_name(rival.move, move)}, {price}."
    return ""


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


def _first_to_fit(longer: str, shorter: str) -> str:
    return longer if len(longer) <= LONGEST else shorter
