"""What a hand is worth in the bidding: a few things a player counts, and their weights."""

import math
from collections import Counter
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from game.ai.book.weights import Rows
from game.engine.cards import HAND_SIZE, NO_TRUMP, SAME_COLOUR, SUITS, Card, Cards, Suit, without
from game.engine.moves import Move
from game.engine.rules import Rules
from game.engine.scoring import TRICKS_TO_MAKE, tricks_to_make
from game.engine.view import View

Features = dict[str, float]

# A call ends in one of four ways, each named by its fewest tricks.
ENDINGS = (0, 1, TRICKS_TO_MAKE, HAND_SIZE)
TOP_TRUMPS = ("best trump", "second trump", "third trump", "fourth trump", "fifth trump")


class BiddingSeat(StrEnum):
    """A place in the bidding, as in the four-handed game. The values are keys of the weights."""

    FIRST = "first hand"
    SECOND = "second hand"
    THIRD = "third hand"
    DEALER = "dealer"


class Outlook(NamedTuple):
    """The chance of each of `ENDINGS`."""

    no_trick: float
    euchred: float
    made: float
    march: float

    @property
    def makes(self) -> float:
        return self.made + self.march

    @property
    def is_likely(self) -> bool:
        return self.makes >= 0.5


class Call(NamedTuple):
    move: Move
    outlook: Outlook
    value: float  # see `results.result_value`


def logistic(total: float) -> float:
    return 1 / (1 + math.exp(-total))


def bidding_seat(view: View) -> BiddingSeat:
    assert view.seat is not None
    if view.seat == view.dealer:
        return BiddingSeat.DEALER
    if view.seat == view.rules.left_of(view.dealer):
        return BiddingSeat.FIRST
    return BiddingSeat.SECOND if view.rules.partner(view.seat) == view.dealer else BiddingSeat.THIRD


def turn_name(view: View, round_two: bool) -> str:
    return f"{bidding_seat(view)}, round {'two' if round_two else 'one'}"


def is_dealing_side(view: View) -> bool:
    return bidding_seat(view) in (BiddingSeat.DEALER, BiddingSeat.SECOND)


@lru_cache(256)
def _ranked_suits(deck: Cards, trump: Suit, dead: Card | None) -> dict[str, list[Card]]:
    """Each suit's live cards from the top: with the ace turned down, the king is an ace."""
    live = sorted((card for card in deck if card != dead), key=lambda card: -card.height(trump))
    return {suit: [c for c in live if c.effective_suit(trump) == suit] for suit in SUITS}


def _card_features(cards: Cards, trump: Suit, ranked: dict[str, list[Card]]) -> Features:
    # A place is how many live cards of its suit rank above a card.
    places = {
        s: [n for n, c in enumerate(suit_cards) if c in cards] for s, suit_cards in ranked.items()
    }
    trumps = places.pop(trump)
    count: Counter[str] = Counter(TOP_TRUMPS[place] for place in trumps if place < len(TOP_TRUMPS))
    count[f"{len(trumps)} trumps"] = 1
    count["top two trumps"] = trumps[:2] == [0, 1]
    count["top three trumps"] = trumps[:3] == [0, 1, 2]
    losers = 0
    for suit, held in places.items():
        if not held:
            count["void"] += len(trumps) >= 2
        elif held[0] == 0:
            count["ace of next" if suit == SAME_COLOUR[trump] else "ace of the other colour"] += 1
            count["ace behind three trumps"] += len(trumps) >= 3
            count["ace behind the best trump"] += trumps[:1] == [0]
            count["king behind an ace"] += held[:2] == [0, 1]
            count["card behind an ace"] += len(held) - 1
        else:
            losers += 1
            count["king"] += held[0] == 1
            count["queen"] += held[0] == 2
    count["no losing suit"] = losers == 0
    count["one losing suit"] = losers == 1
    return {name: float(n) for name, n in count.items() if n}


def _no_trump_features(view: View, alone: bool) -> Features:
    # With no trump the lead matters most, so a maker who leads counts as first hand.
    seat = BiddingSeat.FIRST if view.rules.first_lead == "maker" else bidding_seat(view)
    count: Counter[str] = Counter({"any hand": 1, seat: 1})
    stopped = 0
    for suit_cards in _ranked_suits(view.rules.deck, NO_TRUMP, view.upcard).values():
        held = [place for place, card in enumerate(suit_cards) if card in view.cards]
        running = sum(place == n for n, place in enumerate(held))
        guarded_king = len(held) > 1 and held[0] == 1
        count["winner"] += running
        count["card behind a winner"] += len(held) - running if running else 0
        count["guarded king"] += guarded_king
        count["bare king"] += held == [1]
        stopped += bool(running or guarded_king)
    count["suit stopped"] = stopped
    count["three winners"] = count["winner"] >= 3
    if seat is BiddingSeat.FIRST and not (alone and view.rules.loner_lead == "left_of_loner"):
        for name in ("winner", "card behind a winner", "three winners"):
            count[f"{name}, on lead"] = count[name]
    return {f"no trump: {name}": float(n) for name, n in count.items() if n}


def spare_card(cards: Cards, trump: Suit) -> Card:
    """The discard: the card that a hand of six misses least."""
    side = [card for card in cards if not card.is_trump(trump)]
    if not side:
        return min(cards, key=lambda card: card.height(trump))
    can_trump = len(side) < len(cards)

    def importance(card: Card) -> tuple[bool, bool, bool, int, str]:
        ranks = [other.rank for other in side if other.suit == card.suit]
        voids = can_trump and len(ranks) == 1
        return card.rank == "A", not voids, "A" in ranks, card.height(trump), card.suit

    return min(side, key=importance)


def _trump_features(view: View, trump: Suit, taker: int | None) -> Features:
    """The cards, with the pick-up and discard foreseen."""
    assert view.seat is not None
    cards, upcard = view.cards, view.upcard
    if taker == view.seat:
        cards = without((*cards, upcard), [spare_card((*cards, upcard), trump)])
    ranked = _ranked_suits(view.rules.deck, trump, upcard if taker is None else None)
    features = _card_features(cards, trump, ranked)
    features["any hand"] = 1
    if taker not in (None, view.seat):
        who = "partner" if taker == view.rules.partner(view.seat) else "opponent"
        place = ranked[trump].index(upcard)
        size = "the best" if place == 0 else "a high" if place <= 3 else "a low"
        features[f"{who} takes {size} trump"] = 1
    return features


def defence_features(view: View, alone: bool) -> Features:
    """What counts for or against euchring the loner who has just called."""
    assert view.seat is not None and view.maker is not None
    taker = None if view.turned_down else view.taker_after(view.maker, alone=True)
    if alone and taker == view.rules.partner(view.seat):
        taker = None
    features = _trump_features(view, view.trump, taker)
    features["left of the loner"] = view.seat == view.rules.left_of(view.maker)
    return features


def call_features(view: View, trump: Suit, alone: bool, round_two: bool) -> Features:
    """What counts for or against a call."""
    assert view.seat is not None
    if trump == NO_TRUMP:
        return _no_trump_features(view, alone)
    upcard, taker = view.upcard, None if round_two else view.taker_after(view.seat, alone)
    features = _trump_features(view, trump, taker)
    features[turn_name(view, round_two)] = 1
    if round_two and trump == upcard.suit:
        features["the suit turned down"] = 1
    elif round_two and trump == SAME_COLOUR[upcard.suit]:
        features["next, dealing" if is_dealing_side(view) else "next, not dealing"] = 1
    return features


def outlook(features: Features, alone: bool, weights: Rows) -> Outlook:
    """A row of `weights` is for one, three and five tricks with partner, and then alone."""
    rows = [(weights[name], n) for name, n in features.items() if name in weights]

    def chance(column: int) -> float:
        return logistic(sum(row[column] * n for row, n in rows))

    one, three, five = map(chance, (3, 4, 5) if alone else (0, 1, 2))
    if alone:
        # The two fits are separate, but sending partner away never makes a call safer.
        three = min(three, chance(1))
    # Some things are certain, whatever the fit says.
    three = 1 if "top three trumps" in features else three
    one = 1 if "best trump" in features else max(one, three)
    five = 0 if "opponent takes the best trump" in features else min(five, three)
    return Outlook(1 - one, one - three, three - five, five)


def needs_all_five(rules: Rules, alone: bool) -> bool:
    return tricks_to_make(rules, alone) == HAND_SIZE


def call_outlook(view: View, trump: Suit, alone: bool, round_two: bool, weights: Rows) -> Outlook:
    """How a call is likely to end."""
    chances = outlook(call_features(view, trump, alone, round_two), alone, weights)
    if needs_all_five(view.rules, alone):
        return chances._replace(euchred=chances.euchred + chances.made, made=0)
    return chances
