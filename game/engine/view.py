"""All that one seat may know: the only door to a hand for bots, hints and the screen."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from game.engine import checks, legality
from game.engine.cards import SUIT_NAMES, Card, Cards, parse_cards, without
from game.engine.errors import IllegalMove
from game.engine.moves import Move
from game.engine.rules import Rules
from game.engine.table import Phase, Table


@dataclass(frozen=True, kw_only=True)
class View(Table):
    """The public table and one seat's own cards. A spectator has no seat and no cards."""

    seat: int | None
    dealt: Cards  # the five cards first dealt to the seat
    cards: Cards  # the cards it holds now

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
        moves: Iterable[Move] = (),
    ) -> "View":
        """Rebuild a view from what its seat saw, refusing whatever the seat can tell is wrong."""
        checks.check_seat(rules, seat, "seat")
        checks.check_seat(rules, dealer, "dealer")
        dealt, turned = parse_cards(hand), Card.parse(upcard)
        checks.check_hand_size(dealt, seat)
        checks.check_cards(rules, (*dealt, turned))
        view = cls(
            rules=rules,
            dealer=dealer,
            score=checks.checked_score(rules, score),
            upcard=turned,
            phase=Phase.ROUND_ONE,
            turn=rules.left_of(dealer),
            seat=seat,
            dealt=dealt,
            cards=dealt,
        )
        for number, move in enumerate(moves, 1):
            try:
                view = view.after(move)
            except IllegalMove as error:
                by = "" if view.is_over else f" by seat {view.turn}"
                raise IllegalMove(f"move {number} ({move}){by}: {error}") from None
        return view

    @property
    def is_my_turn(self) -> bool:
        return self.seat is not None and self.turn == self.seat

    def legal_moves(self) -> tuple[Move, ...]:
        """This seat's moves; none when it is another's turn."""
        return legality.legal_moves(self, self.cards) if self.is_my_turn else ()

    @property
    def unseen(self) -> Cards:
        """The cards whose place this seat does not know, apart from the up-card."""
        shown = (card for turn in self.log for card in turn.move.cards)
        return without(self.rules.deck, (self.upcard, *self.dealt, *self.cards, *shown))

    def after(self, move: Move) -> "View":
        """The view after anyone's move."""
        cards = self.cards
        if self.is_my_turn:
            legality.check(self, cards, move)
            view, cards = self._advance(move), without(cards, move.cards)
        else:
            self._check_anothers(move)
            view = self._advance(move.hidden())
        if self.taker is None and view.taker is not None and view.taker == self.seat:
            cards = (*cards, self.upcard)
        return replace(view, cards=cards)

    def _check_anothers(self, move: Move) -> None:
        legality.check_phase(self, move)
        if move.is_hidden:
            return
        assert self.turn is not None
        for card in move.cards:
            taken = card == self.upcard and self.turn == self.taker
            played = any(play.card == card for play in self.plays)
            if played or not (taken or card in self.unseen):
                raise IllegalMove(f"That seat cannot hold the {card.label}")
            if (suit := card.effective_suit(self.trump)) in self.voids(self.turn):
                raise IllegalMove(f"That seat did not follow {SUIT_NAMES[suit]} earlier")
        legality.check(self, move.cards, move)
