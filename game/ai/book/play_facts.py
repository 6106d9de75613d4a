"""What an attentive player knows once trump is made."""

from collections.abc import Callable, Iterable
from functools import cached_property

from game.engine.cards import HAND_SIZE, Card, Cards, Suit, playable
from game.engine.public_state import Play, winning_play
from game.engine.view import View

# A rule of thumb for card play. It gives its card, or None where it does not apply.
Convention = Callable[["PlayFacts"], Card | None]


class PlayFacts:
    """Facts drawn from the view of the seat to act. Cards are listed from low to high."""

    def __init__(self, view: View) -> None:
        assert view.seat is not None and view.maker is not None
        self.view, self.me, self.maker, self.trump = view, view.seat, view.maker, view.trump
        self.cards = tuple(sorted(view.cards, key=self.strength))
        self.trumps = self.of_suit(self.trump)
        self.side_cards = self.cards[: len(self.cards) - len(self.trumps)]
        self.making = self._is_making(self.me)
        others = [seat for seat in view.active_seats if seat != self.me]
        self.opponents = [seat for seat in others if self._is_making(seat) != self.making]
        self.partner = next((seat for seat in others if seat not in self.opponents), None)
        self._voids = {seat: view.voids(seat) for seat in others}
        self.won = sum(seat not in self.opponents for seat in view.trick_winners)
        self.lost = len(view.tricks) - self.won

    def _is_making(self, seat: int) -> bool:
        return self.view.rules.side(seat) == self.view.rules.side(self.maker)

    # Your own cards

    def suit(self, card: Card) -> Suit:
        return card.effective_suit(self.trump)

    def strength(self, card: Card) -> tuple[bool, int, str]:
        """Trumps above side cards. The suit only settles ties, so that the deal's order cannot."""
        return card.is_trump(self.trump), card.height(self.trump), card.suit

    def of_suit(self, suit: Suit) -> Cards:
        return tuple(card for card in self.cards if self.suit(card) == suit)

    def length(self, card: Card) -> int:
        """How many cards you hold in this card's suit."""
        return len(self.of_suit(self.suit(card)))

    def makes_a_void(self, card: Card) -> bool:
        """Whether parting with it lets you trump its suit."""
        return bool(self.trumps) and card in self.side_cards and self.length(card) == 1

    # Counting cards

    @cached_property
    def out(self) -> Cards:
        """The cards that another seat might hold."""
        view = self.view
        taken = view.taker not in (None, self.me)
        if taken and all(play.card != view.upcard for play in view.plays):
            return (*view.unseen, view.upcard)
        return view.unseen

    def out_in(self, suit: Suit, seats: Iterable[int]) -> list[Card]:
        """The cards of a suit that one of these seats might hold."""
        seats = [seat for seat in seats if suit not in self._voids[seat]]
        return [
            card
            for card in (self.out if seats else ())
            if self.suit(card) == suit and (card != self.view.upcard or self.view.taker in seats)
        ]

    def above(self, card: Card, seats: Iterable[int] | None = None) -> list[Card]:
        """The higher cards of its suit that these seats, or else the opponents, might hold."""
        rivals = self.out_in(self.suit(card), self.opponents if seats is None else seats)
        return [rival for rival in rivals if rival.beats(card, self.trump)]

    def is_boss(self, card: Card) -> bool:
        """Whether no opponent can hold a higher card of its suit."""
        return not self.above(card)

    def is_void(self, seat: int | None, suit: Suit) -> bool:
        """Whether this other seat is known to hold none of a suit. A missing partner is."""
        return seat is None or not self.out_in(suit, [seat])

    def equals(self, card: Card) -> list[Card]:
        """Your other cards of its suit with no card between that could still matter."""
        suit, live = self.suit(card), [*self.out, *(play.card for play in self.view.trick)]
        heights = [other.height(self.trump) for other in live if self.suit(other) == suit]

        def place(mine: Card) -> int:
            return sum(height > mine.height(self.trump) for height in heights)

        return [c for c in self.of_suit(suit) if c != card and place(c) == place(card)]

    def fits(self, convention: Convention, card: Card) -> bool:
        """Whether the convention picks this card, or one of its equals."""
        return convention(self) in (card, *self.equals(card))

    @cached_property
    def guarded_cards(self) -> list[Card]:
        """Side cards that only one card can beat, with one smaller card to play under that one."""
        tops = (card for card in self.side_cards if self.of_suit(card.suit)[1:] == (card,))
        return [card for card in tops if len(self.above(card)) == 1 and self.tricks_left > 2]

    @cached_property
    def their_trumps(self) -> list[Card]:
        """The trumps that the opponents might hold."""
        return self.out_in(self.trump, self.opponents)

    @cached_property
    def boss_trumps(self) -> Cards:
        return tuple(filter(self.is_boss, self.trumps))

    @cached_property
    def side_winners(self) -> Cards:
        """Aces, and other side cards that only a trump can beat."""
        return tuple(filter(self.is_boss, self.side_cards))

    @cached_property
    def losers(self) -> Cards:
        return tuple(card for card in self.side_cards if card not in self.side_winners)

    @property
    def partner_has_upcard(self) -> bool:
        """Whether partner picked the up-card up and may hold it still."""
        seats = [] if self.partner is None else [self.partner]
        return self.view.upcard in self.out_in(self.trump, seats)

    def times_led(self, suit: Suit) -> int:
        return sum(self.suit(trick[0].card) == suit for trick in self.view.tricks)

    def partner_threw(self, suit: Suit) -> bool:
        """Whether partner has thrown away a card of this side suit when unable to follow."""
        return any(
            seat == self.partner and self.suit(card) == suit != self.suit(trick[0].card)
            for trick in (*self.view.tricks, self.view.trick)
            for seat, card in trick
        )

    # The state of the hand

    @property
    def called(self) -> bool:
        return self.me == self.maker

    @property
    def partner_called(self) -> bool:
        return self.partner == self.maker

    @property
    def caller_was_stuck(self) -> bool:
        """Whether the dealer had to call, so that the call promises nothing."""
        view = self.view
        return view.rules.stick_the_dealer and view.turned_down and self.maker == view.dealer

    @property
    def alone(self) -> bool:
        return self.making and self.partner is None

    @property
    def against_loner(self) -> bool:
        return self.view.alone and not self.making

    @property
    def tricks_left(self) -> int:
        return HAND_SIZE - len(self.view.tricks)

    @property
    def tricks_needed(self) -> int:
        """The tricks that your side still needs, to make the call or to euchre it."""
        to_make = self.view.tricks_to_make
        return (to_make if self.making else HAND_SIZE + 1 - to_make) - self.won

    # The trick on the table

    @cached_property
    def led(self) -> Suit:
        return self.suit(self.view.trick[0].card)

    @cached_property
    def legal(self) -> Cards:
        trick = self.view.trick
        return playable(self.cards, trick[0].card, self.trump) if trick else self.cards

    @property
    def can_follow(self) -> bool:
        return self.suit(self.legal[0]) == self.led

    @cached_property
    def best(self) -> Play:
        return winning_play(self.view.trick, self.trump)

    @property
    def partner_winning(self) -> bool:
        return self.best.seat == self.partner

    @cached_property
    def winning_cards(self) -> Cards:
        """Your legal cards that beat the best one so far."""
        return tuple(card for card in self.legal if card.beats(self.best.card, self.trump))

    @cached_property
    def opponents_behind(self) -> list[int]:
        """The opponents who have yet to play to this trick."""
        played = [play.seat for play in self.view.trick]
        return [seat for seat in self.opponents if seat not in played]

    @property
    def partner_behind(self) -> bool:
        played = [play.seat for play in self.view.trick]
        return self.partner is not None and self.partner not in played

    @property
    def partners_chances(self) -> int:
        """How many cards of its suit could beat the best so far, if partner is still to play."""
        behind = [self.partner] if self.partner is not None and self.partner_behind else []
        return len(self.above(self.best.card, behind))

    def tops_suit(self, card: Card) -> bool:
        """Whether no opponent still to play can hold a higher card of its suit."""
        return not self.above(card, self.opponents_behind)

    def is_sure(self, card: Card) -> bool:
        """Whether no opponent still to play can beat it, not even by trumping."""
        safe = card.is_trump(self.trump) or not self.out_in(self.trump, self.opponents_behind)
        return safe and self.tops_suit(card)

    # Looking ahead

    def can_draw_trump(self, cards: Cards) -> bool:
        """Whether these cards hold a boss trump for every trump that the opponents might have."""
        return sum(card in cards for card in self.boss_trumps) >= len(self.their_trumps)

    @property
    def needs_every_guard(self) -> bool:
        """Whether you need all your small trumps to play under those that beat your best one."""
        return len(self.trumps) > 1 and len(self.above(self.trumps[-1])) == len(self.trumps) - 1

    def can_be_trumped(self, card: Card) -> bool:
        """Whether an opponent who may hold trump is known to have none of this card's suit."""
        return any(
            self.is_void(seat, card.suit) and not self.is_void(seat, self.trump)
            for seat in self.opponents
        )
