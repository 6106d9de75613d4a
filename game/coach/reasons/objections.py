"""What is wrong with a worse move. Each function returns "" if there is no simple answer.

The best move's reason is shown next, so an objection neither names that move nor gives its reason.
"""

from game.ai.book import results
from game.ai.book.play_facts import PlayFacts
from game.coach.appraisal import Appraisal
from game.coach.reasons.bids import LIKELY, SAFE, CallOptions
from game.coach.reasons.wording import percent, suit_word
from game.engine.cards import NO_TRUMP, SUIT_NAMES, Card
from game.engine.moves import PASS, Move, Verb
from game.engine.view import View

MISSED_VOID = "That misses a chance to empty a suit."
RISKS_A_EUCHRE = "That risks a euchre, which would lose you the game."


def against_bid(view: View, move: Move, appraisal: Appraisal) -> str:
    mine, best = appraisal.of(move), appraisal.best
    if best.move.verb in (Verb.FARM, Verb.REDEAL) and move == PASS:
        return "That keeps a poor hand when you could change it."
    if mine.made is None or mine.march is None:
        if best.made is None:
            return ""
        if CallOptions(view, appraisal).is_block(best.move):
            return "That leaves them free to go alone."
        return "That passes up a good call." if best.made >= LIKELY else ""
    # Say that the odds are for going alone, or they seem to contradict those with a partner.
    call = f"{'Going alone in' if move.alone else 'Calling'} {SUIT_NAMES[move.suit]}"
    if best.made is None:
        if mine.made >= SAFE:
            return ""
        if move == CallOptions(view, appraisal).likeliest:  # the reason to pass quotes its odds
            return f"{call} is too likely to be euchred."
        return f"{call} is euchred {percent(1 - mine.made)} of the time."
    if move.suit != best.move.suit:
        if round(mine.made * 100) >= round(best.made * 100):
            return ""
        return f"{call} succeeds {percent(mine.made)} of the time, and there is a safer call."
    if not move.alone:
        return "That misses a chance to go alone."
    if not results.loner_can_gain(view):
        return "That sends your partner away for no extra reward."
    return (
        f"{call} takes all five tricks {percent(mine.march)} of the time, "
        f"and is euchred {percent(1 - mine.made)} of the time."
    )


def against_defence(move: Move, appraisal: Appraisal) -> str:
    alone, helped = appraisal.of(move).euchred, appraisal.best.euchred
    if not move.alone or alone is None or helped is None or helped - alone < 0.01:
        return ""
    return (
        f"On your own you euchre the loner {percent(alone)} of the time, "
        f"against {percent(helped)} with your partner."
    )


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
