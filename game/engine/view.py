"""All that one seat may know. Bots, hints and the screen see a hand only through this."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations

from game.engine import checks, legality
from game.engine.cards import JOKER, SUIT_NAMES, Card, Cards, parse_cards, without
from game.engine.errors import DealError, IllegalMove
from game.engine.moves import Move, Verb
from game.engine.public_state import Phase, PublicState
from game.engine.rules import Rules


@dataclass(frozen=True, kw_only=True)
class View(PublicState):
    """The public state and one seat's own cards. A spectator has no seat and no cards."""

    seat: int | None
    dealt: Cards  # the five cards first dealt to the seat
    cards: Cards  # the cards it holds now
    received: Cards = ()  # drawn as a farmer, then given by its partner
    shown: Cards = field(default=(), compare=False)  # the hand laid down for a redeal

    def for_spectator(self) -> "View":
        """Without anything that only this seat knows."""
        log = tuple(turn._replace(move=turn.move.hidden()) for turn in self.log)
        return replace(self, seat=None, dealt=(), cards=(), received=(), log=log)

    @classmethod
    def from_moves(
        cls,
        rules: Rules,
        *,
        seat: int,
        dealer: int,
        hand: Iterable[str | Card],
        upcard: str | Card,
        score: Sequence[int] | None = None,
        moves: Iterable[str | Move] = (),
        received: Iterable[str | Card] = (),
    ) -> "View":
        """Rebuild a view from what its seat saw, refusing whatever the seat can tell is wrong."""
        checks.check_seat(rules, seat, "seat")
        checks.check_seat(rules, dealer, "dealer")
        dealt, turned = parse_cards(hand), Card.parse(upcard)
        made = [Move.parse(move) if isinstance(move, str) else move for move in moves]
        due = parse_cards(received)
        is_blind = turned == JOKER and seat == dealer and not made
        if dealt or not is_blind:
            checks.check_hand_size(dealt, seat)
        checks.check_cards(rules, (*dealt, turned, *due))
        dealt = () if is_blind else dealt
        score = checks.checked_score(rules, score)
        view = cls._opening(rules, dealer, turned, score, seat=seat, dealt=dealt, cards=dealt)
        for number, move in enumerate(made, 1):
            try:
                view = view.after(move, without(due, view.received))
            except IllegalMove as error:
                by = "" if view.is_over else f" by seat {view.turn}"
                raise IllegalMove(f"move {number} ({move}){by}: {error}") from None
        if extra := without(due, view.received):
            raise DealError(f"no move brings this seat the received card {extra[0]}")
        return view

    @property
    def is_my_turn(self) -> bool:
        return self.seat is not None and self.turn == self.seat

    def legal_moves(self) -> tuple[Move, ...]:
        """This seat's moves; none when it is another's turn."""
        return legality.legal_moves(self, self.cards) if self.is_my_turn else ()

    def refusal(self, move: Move) -> str:
        """Why this seat, on its turn, may not make a move; empty if it may."""
        try:
            legality.check(self, self.cards, move)
        except IllegalMove as error:
            return str(error)
        return ""

    @property
    def unseen(self) -> Cards:
        """The cards whose place this seat does not know, apart from the up-card."""
        shown = (card for turn in self.log for card in turn.move.cards)
        return without(self.rules.deck, (self.upcard, *self.dealt, *self.received, *shown))

    def could_hold(self, seat: int) -> Cards:
        """The cards that another seat may hold, by what this one has seen."""
        known = [self.upcard] if seat == self.taker else []
        if (gift := self.made(Verb.GIVE)) and gift.seat == self.seat and seat == self.maker:
            known += gift.move.cards
        cards = (*self.unseen, *without(tuple(known), (play.card for play in self.plays)))
        voids = self.voids(seat)
        return tuple(card for card in cards if card.effective_suit(self.trump) not in voids)

    def check_enough_cards(self) -> None:
        """Raise `IllegalMove` if the suits that others failed to follow leave them too few."""
        possible = {s: self.could_hold(s) for s in self.active_seats if s != self.seat}
        for size in range(1, len(possible) + 1):
            for seats in combinations(possible, size):
                cards = {card for seat in seats for card in possible[seat]}
                if len(cards) < sum(map(self.count, seats)):
                    raise IllegalMove("Somebody failed to follow a suit that they must have held")

    def after(self, move: Move, due: Cards = ()) -> "View":
        """The view after anyone's move. `due` lists the cards that this seat is yet to receive."""
        cards = self.cards
        gained: Cards = ()
        if self.is_my_turn:
            legality.check(self, cards, move)
            cards = without(cards, move.cards)
            if move.verb == Verb.FARM:
                gained = self._receive(due, 3)
        else:
            self._check_anothers(move)
            if move.verb == Verb.GIVE and self.seat == self.maker:
                gained = self._receive(move.cards or due, 1)
                move = replace(move, cards=gained)
            else:
                move = move.hidden()
        view = self._advance(move)
        if self.taker is None and view.taker is not None and view.taker == self.seat:
            cards += (self.upcard,)
        return replace(view, cards=cards + gained, received=self.received + gained)

    def _receive(self, due: Cards, count: int) -> Cards:
        if len(due) < count:
            raise IllegalMove("The cards that this brings must be listed as received")
        for card in due[:count]:
            if card not in self.unseen:
                raise IllegalMove(f"The {card.label} is elsewhere, and cannot be received")
        return due[:count]

    def _check_anothers(self, move: Move) -> None:
        legality.check_phase(self, move)
        assert self.turn is not None
        for card in move.cards:
            if (suit := card.effective_suit(self.trump)) in self.voids(self.turn):
                raise IllegalMove(f"That seat did not follow {SUIT_NAMES[suit]} earlier")
            if card not in self.could_hold(self.turn):
                raise IllegalMove(f"That seat cannot hold the {card.label}")
        bidding = self.phase in (Phase.ROUND_ONE, Phase.ROUND_TWO)
        if bidding and (refusal := legality.bid_refusal(self, (), move)):
            raise IllegalMove(refusal)
