"""What is wrong with a worse card. Each function returns "" if there is no simple answer.

The best move's reason is shown next, so an objection neither names that move nor gives its reason.
"""

from game.ai.book.play_facts import PlayFacts
from game.coach.reasons.wording import suit_word
from game.engine.cards import NO_TRUMP, Card

MISSED_VOID = "That misses a chance to empty a suit."
RISKS_A_EUCHRE = "That risks a euchre, which would lose you the game."


def against_lead(facts: PlayFacts, card: Card, best: Card) -> str:
    if card in facts.trumps:
        return _trump_lead(facts, card, best)
    suit = suit_word(card, facts.trump)
    if best in facts.trumps and facts.their_trumps:
        if facts.is_boss(card):
            return "An opponent may trump that."
        if facts.partner_called:
            return "That does little to help your partner's call."
    if facts.can_be_trumped(card) and not facts.can_be_trumped(best):
        return f"An opponent has no {suit}s, and may trump that."
    if facts.is_boss(best) and not facts.is_boss(card):
        return f"That could lose to a higher {suit}."
    if best in facts.trumps:
        return ""
    if facts.against_loner and not facts.won and facts.side_winners == (card,):
        return "That gives up a likely winner too soon."
    if facts.trump != NO_TRUMP and facts.makes_a_void(best) and not facts.makes_a_void(card):
        return MISSED_VOID
    return ""


def _trump_lead(facts: PlayFacts, card: Card, best: Card) -> str:
    if best in facts.trumps:
        if facts.is_boss(best) and not facts.is_boss(card):
            return "That trump could be beaten."
        return "That spends a higher trump than you need." if card.beats(best, facts.trump) else ""
    if not facts.their_trumps:
        return "That spends a trump with none of theirs left to pull."
    # If the best lead is a loser, its own reason makes this point.
    if not facts.making and facts.is_boss(best):
        return "That leads trump, which tends to help the side that called."
    return "That spends a trump that you may need to win a later trick."


def against_follow(facts: PlayFacts, card: Card, best: Card) -> str:
    winning = facts.best.card
    if card in facts.winning_cards and best in facts.winning_cards:
        if card.beats(best, facts.trump):
            return "That spends more than you need."
        is_weaker = len(facts.above(card, facts.opponents_behind)) > len(
            facts.above(best, facts.opponents_behind)
        )
        return "That is too easily beaten." if is_weaker else ""
    if card in facts.winning_cards:
        if facts.partner_winning:
            is_trumping = card.is_trump(facts.trump) != winning.is_trump(facts.trump)
            return f"That {'trumps' if is_trumping else 'overtakes'} your own partner."
        is_early = facts.partner_behind or not facts.is_sure(card)
        return "That spends a good card too soon." if is_early else ""
    if best in facts.winning_cards:
        if not facts.partner_winning:
            return f"That leaves the {winning.label} winning."
        return "" if facts.is_sure(winning) else "That does nothing to protect your side's trick."
    return against_discard(facts, card, best)


def against_discard(facts: PlayFacts, card: Card, best: Card) -> str:
    """Against giving this card up, whether as the discard or to a trick."""
    if card in facts.trumps and best not in facts.trumps:
        return "That gives up a trump."
    if facts.suit(card) == facts.suit(best) and card.beats(best, facts.trump):
        return f"That spends a higher {suit_word(card, facts.trump)} than you need."
    if card in facts.side_winners and best in facts.losers:
        return "That gives up a likely winner."
    if facts.makes_a_void(best) and not facts.makes_a_void(card):
        return MISSED_VOID
    for king in facts.guarded_cards:
        if king.suit == card.suit != best.suit and king != card and card in facts.side_cards:
            return (
                f"That leaves your {king.label} with no small "
                f"{suit_word(king, facts.trump)} to protect it."
            )
    if best in facts.side_cards and len(facts.above(card)) < len(facts.above(best)):
        return "That keeps a weaker card than it gives up."
    return ""


def against_gift(facts: PlayFacts, card: Card, best: Card) -> str:
    if facts.strength(best)[:2] > facts.strength(card)[:2]:
        return "That keeps a stronger card, which is no use to you while you sit out."
    return ""
