"""What is wrong with a worse move; empty if it is nothing simple.

The best move's reason is shown next, so a fault neither names that move nor gives its reason.
"""

from game.ai.book import stakes
from game.ai.book.reading import PlayFacts
from game.coach.appraisal import Appraisal
from game.coach.reasons.bids import LIKELY, SAFE, Bidding
from game.coach.reasons.counting import guarded, makes_a_void
from game.coach.reasons.words import kind, percent
from game.engine.cards import NO_TRUMP, SUIT_NAMES, Card
from game.engine.moves import PASS, Move, Verb
from game.engine.view import View

MISSED_VOID = "That misses a chance to empty a suit."
RISKS_A_EUCHRE = "That risks a euchre, which would lose you the game."


def in_bidding(view: View, move: Move, appraisal: Appraisal) -> str:
    mine, best = appraisal.of(move), appraisal.best
    if best.move.verb in (Verb.FARM, Verb.REDEAL) and move == PASS:
        return "That keeps a poor hand when you could change it."
    if mine.made is None or mine.march is None:
        if best.made is None:
            return ""
        if Bidding(view, appraisal).is_block(best.move):
            return "That leaves them free to go alone."
        return "That passes up a good call." if best.made >= LIKELY else ""
    # A loner's figure must say so, or it seems to contradict the one for the plain call.
    call = f"{'Going alone in' if move.alone else 'Calling'} {SUIT_NAMES[move.suit]}"
    if best.made is None:
        if mine.made >= SAFE:
            return ""
        if move == Bidding(view, appraisal).likeliest:  # the reason to pass quotes its odds
            return f"{call} is too likely to be euchred."
        return f"{call} is euchred {percent(1 - mine.made)} of the time."
    if move.suit != best.move.suit:
        if round(mine.made * 100) >= round(best.made * 100):
            return ""
        return f"{call} succeeds {percent(mine.made)} of the time, and there is a safer call."
    if not move.alone:
        return "That misses a chance to go alone."
    if not stakes.loner_can_gain(view):
        return "That sends your partner away for no extra reward."
    return (
        f"{call} takes all five tricks {percent(mine.march)} of the time, "
        f"and is euchred {percent(1 - mine.made)} of the time."
    )


def in_defending(move: Move, appraisal: Appraisal) -> str:
    alone, helped = appraisal.of(move).euchred, appraisal.best.euchred
    if not move.alone or alone is None or helped is None or helped - alone < 0.01:
        return ""
    return (
        f"On your own you euchre the loner {percent(alone)} of the time, "
        f"against {percent(helped)} with your partner."
    )


def in_leading(table: PlayFacts, card: Card, best: Card) -> str:
    if card in table.trumps:
        return _trump_lead(table, card, best)
    suit = kind(card, table.trump)
    if best in table.trumps and table.their_trumps:
        if table.is_boss(card):
            return "An opponent may trump that."
        if table.partner_called:
            return "That does little to help your partner's call."
    if table.can_be_trumped(card) and not table.can_be_trumped(best):
        return f"An opponent has no {suit}s, and may trump that."
    if table.is_boss(best) and not table.is_boss(card):
        return f"That could lose to a higher {suit}."
    if best in table.trumps:
        return ""
    if table.against_loner and not table.won and table.side_winners == (card,):
        return "That gives up a likely winner too soon."
    if table.trump != NO_TRUMP and makes_a_void(table, best) and not makes_a_void(table, card):
        return MISSED_VOID
    return ""


def _trump_lead(table: PlayFacts, card: Card, best: Card) -> str:
    if best in table.trumps:
        if table.is_boss(best) and not table.is_boss(card):
            return "That trump could be beaten."
        return "That spends a higher trump than you need." if card.beats(best, table.trump) else ""
    if not table.their_trumps:
        return "That spends a trump with none of theirs left to pull."
    # The reason for a quiet lead says this itself.
    if not table.making and table.is_boss(best):
        return "That leads trump, which tends to help the side that called."
    return "That spends a trump that you may need to win a later trick."


def in_following(table: PlayFacts, card: Card, best: Card) -> str:
    winning = table.best.card
    if card in table.takers and best in table.takers:
        if card.beats(best, table.trump):
            return "That spends more than you need."
        is_weaker = len(table.above(card, table.behind)) > len(table.above(best, table.behind))
        return "That is too easily beaten." if is_weaker else ""
    if card in table.takers:
        if table.partner_winning:
            is_trumping = card.is_trump(table.trump) != winning.is_trump(table.trump)
            return f"That {'trumps' if is_trumping else 'overtakes'} your own partner."
        is_early = table.partner_behind or not table.is_sure(card)
        return "That spends a good card too soon." if is_early else ""
    if best in table.takers:
        if not table.partner_winning:
            return f"That leaves the {winning.label} winning."
        return "" if table.is_sure(winning) else "That does nothing to protect your side's trick."
    return in_parting(table, card, best)


def in_parting(table: PlayFacts, card: Card, best: Card) -> str:
    """Of two cards to give up, in a discard or to a trick."""
    if card in table.trumps and best not in table.trumps:
        return "That gives up a trump."
    if table.suit(card) == table.suit(best) and card.beats(best, table.trump):
        return f"That spends a higher {kind(card, table.trump)} than you need."
    if card in table.side_winners and best in table.losers:
        return "That gives up a likely winner."
    if makes_a_void(table, best) and not makes_a_void(table, card):
        return MISSED_VOID
    for king in guarded(table):
        if king.suit == card.suit != best.suit and king != card and card in table.side_cards:
            return (
                f"That leaves your {king.label} with no small "
                f"{kind(king, table.trump)} to protect it."
            )
    if best in table.side_cards and len(table.above(card)) < len(table.above(best)):
        return "That keeps a weaker card than it gives up."
    return ""


def in_giving(table: PlayFacts, card: Card, best: Card) -> str:
    if table.power(best)[:2] > table.power(card)[:2]:
        return "That keeps a stronger card, which is no use to you while you sit out."
    return ""
