"""Who has what: the chance that each seat holds each card that matters, and the clues to it."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from game.engine.cards import JOKER, SUITS, Card, Cards, Suit
from game.engine.moves import Verb
from game.engine.public_state import Phase, winning_play
from game.engine.view import View

LAYOUTS = 2000


class Sign(Enum):
    """The kinds of clue, from the surest down."""

    SITS_OUT = auto()
    DID_NOT_FOLLOW = auto()  # a suit
    PICKED_UP = auto()  # a card
    WENT_ALONE = auto()  # in a suit
    CALLED = auto()  # a suit
    DID_NOT_TRUMP = auto()  # an opponent's card
    DID_NOT_BEAT = auto()  # an opponent's card, while following suit
    PASSED_TWICE = auto()
    PASSED = auto()  # on a suit


class Clue(NamedTuple):
    sign: Sign
    suit: Suit = Suit.NONE
    card: Card | None = None


class Holder(NamedTuple):
    seat: int | None  # None is the kitty, with any card that was discarded
    chances: tuple[float | None, ...]  # for each card; None where it cannot be
    clues: tuple[Clue, ...]


class Holdings(NamedTuple):
    cards: Cards
    holders: tuple[Holder, ...]  # clockwise from the viewer's left, and then the kitty


def suit_in_question(view: View) -> Suit:
    """Trump, or the suit on offer in the first round."""
    return view.turned_suit if view.phase is Phase.ROUND_ONE else view.trump


def cards_that_matter(view: View) -> Cards:
    """Of those that another seat may hold: the trumps, and then the best of each other suit.

    While any suit may be trump, the jacks and aces.
    """
    trump = suit_in_question(view)
    out = {*view.unseen, *(card for seat in _others(view) for card in view.could_hold(seat))}
    ranked = sorted(out, key=lambda card: (-card.height(trump), card))
    if not trump:
        return tuple(
            card for rank in (JOKER.rank, "J", "A") for card in ranked if card.rank == rank
        )
    sides = [[c for c in ranked if c.effective_suit(trump) == s] for s in SUITS if s != trump]
    return (*(card for card in ranked if card.is_trump(trump)), *(c[0] for c in sides if c))


def who_has_what(view: View, layouts: int = LAYOUTS) -> Holdings:
    # Imported here, so that the window can hold the answer without loading numpy.
    from game.ai.expert.search import Search

    search, cards = Search(view), cards_that_matter(view)
    position = search.position
    batch, weights = search.beliefs.layouts(layouts, suit_in_question(view))
    word = position.trumped if view.trump else position.word

    def chance(seat: int, card: Card) -> float | None:
        if card not in view.could_hold(seat):
            return None
        holds = batch.hands[:, position.seat(seat)] & word([card]) != 0
        return float(weights @ holds / weights.sum())

    holders = [
        Holder(seat, tuple(chance(seat, card) for card in cards), clues(view, seat))
        for seat in _others(view)
    ]
    by_card = zip(*(holder.chances for holder in holders), strict=True)
    rest = tuple(max(0.0, 1 - sum(filter(None, chances))) for chances in by_card)
    return Holdings(cards, (*holders, Holder(None, rest, ())))


def clues(view: View, seat: int) -> tuple[Clue, ...]:
    """What a seat has done that tells of its cards, the surest first."""
    found = dict.fromkeys((*_bidding_clues(view, seat), *_play_clues(view, seat)))
    return tuple(sorted(found, key=lambda clue: clue.sign.value))


def _others(view: View) -> list[int]:
    return [view.rules.left_of(view.seat or 0, step) for step in range(1, view.rules.players)]


def _bidding_clues(view: View, seat: int) -> Iterator[Clue]:
    if view.sits_out(seat):
        yield Clue(Sign.SITS_OUT)
    if seat == view.taker and view.upcard in view.could_hold(seat):
        yield Clue(Sign.PICKED_UP, card=view.upcard)
    passes = {t.phase for t in view.log if t.seat == seat and t.move.verb == Verb.PASS}
    if seat == view.maker:
        yield Clue(Sign.WENT_ALONE if view.alone else Sign.CALLED, view.trump)
    elif Phase.ROUND_TWO in passes:
        yield Clue(Sign.PASSED_TWICE)
    elif Phase.ROUND_ONE in passes:
        yield Clue(Sign.PASSED, view.turned_suit)


def _play_clues(view: View, seat: int) -> Iterator[Clue]:
    trump, side = view.trump, view.rules.side
    yield from (Clue(Sign.DID_NOT_FOLLOW, suit) for suit in sorted(view.voids(seat)))
    possible = view.could_hold(seat)
    for trick in (*view.tricks, view.trick):
        for place, play in enumerate(trick[1:], 1):
            leader, best = winning_play(trick[:place], trump)
            if play.seat != seat or side(leader) == side(seat) or play.card.beats(best, trump):
                continue
            led = trick[0].card.effective_suit(trump)
            followed = play.card.effective_suit(trump) == led
            rivals = [c for c in possible if not followed or c.effective_suit(trump) == led]
            if any(card.beats(best, trump) for card in rivals):
                yield Clue(Sign.DID_NOT_BEAT if followed else Sign.DID_NOT_TRUMP, card=best)
