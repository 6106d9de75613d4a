"""One hand of Euchre, with every card known."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields, replace

from game.engine import checks, legality
from game.engine.cards import Card, Cards, parse_cards, without
from game.engine.errors import DealError
from game.engine.moves import PRIVATE_VERBS, Move, Verb
from game.engine.public_state import Phase, PublicState
from game.engine.rules import Rules
from game.engine.view import View

PUBLIC_FIELDS = tuple(field.name for field in fields(PublicState))


@dataclass(frozen=True, kw_only=True)
class Hand(PublicState):
    """Frozen: `after` returns a new hand. Give a player `view(seat)`, never the hand."""

    dealt: tuple[Cards, ...]
    kitty: Cards  # as dealt, from just under the up-card downwards
    held: tuple[Cards, ...]

    @classmethod
    def from_cards(
        cls,
        rules: Rules,
        dealer: int,
        hands: Iterable[Iterable[str | Card]],
        upcard: str | Card,
        kitty: Iterable[str | Card] | None = None,
        score: Sequence[int] | None = None,
    ) -> "Hand":
        """A hand as dealt. Cards that are not named lie at the bottom of the kitty."""
        checks.check_seat(rules, dealer, "dealer")
        dealt, turned = tuple(map(parse_cards, hands)), Card.parse(upcard)
        if len(dealt) != rules.players:
            raise DealError(f"there must be {rules.players} hands, not {len(dealt)}")
        for seat, cards in enumerate(dealt):
            checks.check_hand_size(cards, seat)
        under = parse_cards(kitty or ())
        named = (*(card for cards in dealt for card in cards), turned, *under)
        checks.check_cards(rules, named)
        score, under = checks.checked_score(rules, score), under + without(rules.deck, named)
        return cls._opening(rules, dealer, turned, score, dealt=dealt, kitty=under, held=dealt)

    def legal_moves(self) -> tuple[Move, ...]:
        return legality.legal_moves(self, self._cards_to_act)

    def after(self, move: Move) -> "Hand":
        """The hand after the seat to act makes this move. Raises `IllegalMove`."""
        legality.check(self, self._cards_to_act, move)
        assert self.turn is not None
        hand, held = self._advance(move), list(self.held)
        held[self.turn] = without(held[self.turn], move.cards)
        if move.verb == Verb.FARM:
            held[self.turn] += self.kitty[:3]
        if move.verb == Verb.GIVE and self.maker is not None:
            held[self.maker] += move.cards
        if self.taker is None and hand.taker is not None:
            held[hand.taker] += (self.upcard,)
        return replace(hand, held=tuple(held))

    def view(self, seat: int | None) -> View:
        """All that a seat may know; for None, all that a spectator may."""
        if seat is not None:
            checks.check_seat(self.rules, seat, "seat")
        public = {name: getattr(self, name) for name in PUBLIC_FIELDS}
        log = list(self.log)
        received: Cards = ()
        shown: Cards = ()
        for number, (actor, _, move) in enumerate(self.log):
            if move.verb == Verb.REDEAL:
                shown = self.dealt[actor]
            elif move.verb == Verb.FARM and actor == seat:
                received += self.kitty[:3]
            elif move.verb == Verb.GIVE and seat == self.maker:
                received += move.cards
            elif actor != seat and move.verb in PRIVATE_VERBS:
                log[number] = log[number]._replace(move=move.hidden())
        public |= {"log": tuple(log), "seat": seat, "received": received, "shown": shown}
        if seat is None or (self.phase is Phase.NAME and seat == self.dealer):
            return View(**public, dealt=(), cards=())
        return View(**public, dealt=self.dealt[seat], cards=self.held[seat])

    def rewound(self, moves: int) -> "Hand":
        """This hand as it stood after its first so many moves."""
        hand = Hand.from_cards(
            self.rules, self.dealer, self.dealt, self.upcard, self.kitty, self.score
        )
        for move in self.moves[:moves]:
            hand = hand.after(move)
        return hand

    @property
    def _cards_to_act(self) -> Cards:
        return () if self.turn is None else self.held[self.turn]
