"""What a worse move gets wrong that the best one gets right; empty if it is nothing simple."""

from game.ai.book import stakes
from game.ai.book.reading import Reading
from game.coach.appraisal import Appraisal
from game.coach.reasons.bids import SAFE, Bidding
from game.coach.reasons.counting import guarded, makes_a_void
from game.coach.reasons.words import kind, percent
from game.engine.cards import NO_TRUMP, SUIT_NAMES, Card
from game.engine.moves import PASS, Move
from game.engine.view import View


def in_bidding(view: View, move: Move, appraisal: Appraisal) -> str:
    bidding, mine, best = Bidding(view, appraisal), appraisal.of(move), appraisal.best
    if best.move.verb in ("farm", "redeal") and move == PASS:
        return "That keeps a poor hand when you could change it."
    if best.made is None or best.march is None:
        if mine.made is None or mine.made >= SAFE:
            return ""
        return (
            f"{bidding.you_have(move)}, "
            f"and that call is euchred {percent(1 - mine.made)} of the time."
        )
    if mine.made is None or mine.march is None:
        if bidding.is_block(best.move):
            return (
                "That leaves them free to go alone for "
                f"{stakes.call_swings(view, True)[-1]} points."
            )
        if best.made < 0.5:
            return ""
        have = bidding.you_have(best.move)
        return (
            f"That passes up a call that succeeds {percent(best.made)} of the time: "
            f"{have[0].lower()}{have[1:]}."
        )
    if move.suit != best.move.suit:
        if round(mine.made * 100) >= round(best.made * 100):
            return ""
        return (
            f"That call succeeds {percent(mine.made)} of the time, "
            f"against {percent(best.made)} in {SUIT_NAMES[best.move.suit]}."
        )
    if move.alone and not stakes.loner_can_gain(view):
        return "That sends your partner away when at this score going alone gains nothing."
    if move.alone:
        return (
            f"Without your partner you take all five {percent(mine.march)} of the time, "
            f"and that call is euchred {percent(1 - mine.made)} of the time."
        )
    *_, three, five = stakes.call_swings(view, alone=True)
    if three > 1 and best.march < 0.25:
        return f"That misses a loner, when even three tricks alone score {three} points, not 1."
    return (
        "That misses a loner that takes all five tricks, "
        f"for {five} points, {percent(best.march)} of the time."
    )


def in_defending(move: Move, appraisal: Appraisal) -> str:
    alone, helped = appraisal.of(move).euchred, appraisal.best.euchred
    if not move.alone or alone is None or helped is None or helped - alone < 0.01:
        return ""
    return (
        f"On your own you euchre the loner {percent(alone)} of the time, "
        f"against {percent(helped)} with your partner."
    )


def in_leading(table: Reading, card: Card, best: Card) -> str:
    if card in table.trumps and best in table.trumps:
        if table.is_boss(best) and not table.is_boss(card):
            return f"That trump could be beaten, while no opponent can beat your {best.label}."
        return (
            f"That spends a high trump where your {best.label} would do."
            if card.beats(best, table.trump)
            else ""
        )
    if card in table.trumps:
        if not table.their_trumps:
            return "That spends a trump, though no opponent has a trump left to pull."
        if not table.making:
            return "That leads trump, which tends to help the side that called."
        return "That spends a trump that you may need to win a later trick."
    if best in table.trumps:
        if table.partner_called and table.their_trumps:
            return "Your partner called, and that does not help to pull the opponents' trumps."
        if table.their_trumps:
            return "That does not pull their trumps, so they may trump your side's good cards."
        return ""
    if table.can_be_trumped(card) and not table.can_be_trumped(best):
        return f"An opponent has no {kind(card, table.trump)}s, and may trump that."
    if table.is_boss(best) and not table.is_boss(card):
        return (
            f"That could lose to a higher {kind(card, table.trump)}, "
            f"while no opponent can top your {best.label} in its suit."
        )
    if table.against_loner and not table.won and table.side_winners == (card,):
        return "That spends a winner that might have stopped the loner's march on the last trick."
    if table.trump != NO_TRUMP and makes_a_void(table, best) and not makes_a_void(table, card):
        return _missed_void(table, best)
    return ""


def in_following(table: Reading, card: Card, best: Card) -> str:
    winning = table.best.card
    if card in table.takers and best in table.takers:
        if not card.beats(best, table.trump):
            return (
                f"That could still be beaten, and your {best.label} is harder to beat."
                if len(table.above(card, table.behind)) > len(table.above(best, table.behind))
                else ""
            )
        return f"That spends more than you need: your {best.label} also beats the {winning.label}."
    if card in table.takers:
        if table.partner_winning:
            verb = (
                "trumps"
                if card.is_trump(table.trump) != winning.is_trump(table.trump)
                else "overtakes"
            )
            return f"That {verb} your partner's {winning.label}, which was already winning."
        if table.partner_behind:
            return "That spends a good card before your partner has had a chance to win the trick."
        return (
            "" if table.is_sure(card) else "That spends a good card, and it could still be beaten."
        )
    if best in table.takers:
        if not table.partner_winning:
            return f"That leaves the {winning.label} winning, when your {best.label} would beat it."
        return (
            ""
            if table.is_sure(winning)
            else (
                f"Your partner's {winning.label} could still be beaten, "
                "and that does nothing to help."
            )
        )
    return in_parting(table, card, best)


def in_parting(table: Reading, card: Card, best: Card) -> str:
    """Of two cards to give up, in a discard or to a trick."""
    if card in table.trumps and best not in table.trumps:
        return f"That gives up a trump, when you could spare your {best.label}."
    if table.suit(card) == table.suit(best) and card.beats(best, table.trump):
        return (
            f"That gives up a higher {kind(card, table.trump)}, "
            f"when you could spare your {best.label}."
        )
    if card in table.side_winners and best in table.losers:
        return f"That gives up a likely winner, when you could spare your {best.label}."
    if makes_a_void(table, best) and not makes_a_void(table, card):
        return _missed_void(table, best)
    for king in guarded(table):
        if king.suit == card.suit != best.suit and king != card and card in table.side_cards:
            return (
                f"That leaves your {king.label} with no small "
                f"{kind(king, table.trump)} to protect it."
            )
    if best in table.side_cards and len(table.above(card)) < len(table.above(best)):
        return f"That card has a better chance of a trick than your {best.label}."
    return ""


def in_giving(table: Reading, card: Card, best: Card) -> str:
    if table.power(best)[:2] > table.power(card)[:2]:
        return f"That keeps your stronger {best.label}, which is no use to you while you sit out."
    return ""


def _missed_void(table: Reading, best: Card) -> str:
    suit = kind(best, table.trump)
    return f"That misses a void: without your {best.label} you could trump {suit}s."
