"""What a good card costs. A hint that hid it would teach the move without its limits."""

from game.ai.book.play_facts import PlayFacts
from game.coach.appraisal import Appraisal
from game.coach.reasons.reason import LONGEST, Idea, Reason
from game.coach.reasons.wording import suit_word
from game.engine.cards import Card
from game.engine.public_state import Phase

RISKIER = 0.05  # how much likelier a euchre must be to be worth a warning


def with_drawback(reason: Reason, facts: PlayFacts, card: Card, appraisal: Appraisal) -> Reason:
    """Added to a reason of one sentence, if there is room."""
    drawback = _gamble(facts, appraisal) or _winner_thrown(facts, card, reason.idea)
    text = f"{reason.text} {drawback}"
    is_short = ". " not in reason.text and len(text) <= LONGEST
    return reason._replace(text=text) if drawback and is_short else reason


def _gamble(facts: PlayFacts, appraisal: Appraisal) -> str:
    best, safest = appraisal.best, max(appraisal.options, key=lambda option: option.made or 0)
    is_riskier = (safest.made or 0) - (best.made or 0) > RISKIER
    if facts.view.phase is not Phase.PLAY:
        return ""
    if facts.making and is_riskier and (best.march or 0) > (safest.march or 0):
        return f"Playing the {safest.move.card.label} is safer, but takes all five less often."
    return ""


def _winner_thrown(facts: PlayFacts, card: Card, idea: Idea) -> str:
    if facts.view.phase is not Phase.DISCARD or idea is Idea.MAKE_VOID:
        return ""
    if card in facts.side_winners and facts.makes_a_void(card) and facts.losers:
        return f"You can spare this winner: then you can trump {suit_word(card, facts.trump)}s."
    return ""
