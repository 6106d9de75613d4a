"""Reads one deal's calls and tricks as our moves. Whose turn it is needs no hidden cards."""

from collections.abc import Container, Sequence
from dataclasses import dataclass
from itertools import combinations, islice
from typing import Self

from game.engine import legality
from game.engine.cards import JOKER, SUITS, Card, Cards, Suit
from game.engine.checks import check_seat
from game.engine.moves import DEFEND_ALONE, PASS, Move, Verb
from game.engine.public_state import Phase, PublicState
from game.engine.rules import Rules
from game.engine.scoring import Score
from game.records.egn import notation
from game.records.egn.notation import SUIT_CALLS
from game.records.egn.schema import Bidding, Deal, TrickPlay
from game.records.errors import RecordError

MOST_NOTES = 4


class MoveError(RecordError):
    """Something that the seat to act could not have done at this point."""

    def __init__(self, state: PublicState, what: str) -> None:
        super().__init__(what)
        self.state = state


class PublicHand(PublicState):
    """A hand that is followed move by move without knowing who holds what."""

    @classmethod
    def opening(cls, rules: Rules, dealer: int, upcard: Card, score: Score) -> Self:
        return cls._opening(rules, dealer, upcard, score)

    def after(self, move: Move) -> Self:
        return self._advance(move)


@dataclass
class KnownDeal:
    """What a file says of a deal. A discard or a gift that it leaves out has no card."""

    states: list[PublicHand]  # before each move, and after the last
    hands: list[Cards]  # as dealt, perhaps in part
    kitty: Cards
    has_upcard: bool
    names: Sequence[str]  # for errors


def read_deal(rules: Rules, score: Score, deal: Deal, names: Sequence[str]) -> KnownDeal:
    return _DealReader(rules, score, deal).run(names)


class _DealReader:
    def __init__(self, rules: Rules, score: Score, deal: Deal) -> None:
        self.rules, self.start = rules, deal.initial_state
        check_seat(rules, self.start.dealer, "dealer")
        self.bidding, self.play = _phases(deal)
        self.calls = calls = list(map(notation.call, self.bidding.calls))
        self.trump = Suit(calls[-1].upper()) if calls and calls[-1] in SUIT_CALLS else Suit.NONE
        self.upcard = self._card(self.start.up_card)
        if self.upcard is None and calls:
            raise RecordError(f"the upCard {self.start.up_card!r} must name one card")
        if self.upcard and calls[-1:] == ["Order"]:
            self.trump = self.upcard.suit
        listed = self.start.player_cards or self.start.old_player_cards
        if any(listed[rules.players :]):
            raise RecordError(f"playerCards has more than {rules.players} hands")
        self.hands = [self._cards(words) for words in [*listed, *[[]] * 4][: rules.players]]
        self.kitty = self._cards(self.start.kitty)
        self.discard = self._card(self.bidding.discard or "")
        self.exchanges = list(self.bidding.card_exchanges)
        self.notes = list(islice(notation.noted(self.bidding.call_annotations), MOST_NOTES))
        seen = set(self.kitty).union(*self.hands)
        upcard = self.upcard or next((c for c in rules.deck if c not in seen), rules.deck[0])
        self.states = [PublicHand.opening(rules, self.start.dealer, upcard, score)]

    def run(self, names: Sequence[str]) -> KnownDeal:
        # Some files of version 1.0 list the kitty as it lay at the end.
        self.kitty = tuple(card for card in self.kitty if card not in (self.upcard, self.discard))
        self._bid()
        self._defend()
        self._exchange()
        self._play()
        return KnownDeal(self.states, self.hands, self.kitty, self.upcard is not None, names)

    @property
    def state(self) -> PublicHand:
        return self.states[-1]

    def _make(self, move: Move) -> None:
        self.states.append(self.state.after(move))

    def _card(self, word: str) -> Card | None:
        return notation.card(word, self.trump)

    def _cards(self, words: Sequence[str]) -> Cards:
        return tuple(card for word in words if (card := self._card(word)))

    def _noted(self, verb: Verb) -> Move | None:
        seat = self.state.turn
        return next((move for by, move in self.notes if (by, move.verb) == (seat, verb)), None)

    def _exchanged(self, senders: Container[int | None], receiver: int | None) -> Cards:
        """The known cards that went to a seat. Each exchange is found once."""
        for exchange in self.exchanges:
            if exchange.receiver == receiver and exchange.sender in senders:
                self.exchanges.remove(exchange)
                return self._cards(exchange.cards)
        return ()

    def _bid(self) -> None:
        calls = self.calls
        if self.upcard == JOKER:
            calls = self._name_jokers_suit(calls)
        for word in calls:
            if self.state.phase not in (Phase.ROUND_ONE, Phase.ROUND_TWO):
                raise RecordError(f"the call {word!r} comes after the bidding is over")
            self._farm()
            move = self._call(word)
            if reason := legality.bid_refusal(self.state, (), move):
                raise MoveError(self.state, f"may not say {word!r}. {reason}")
            self._make(move)
        self._farm()

    def _name_jokers_suit(self, calls: list[str]) -> list[str]:
        """The dealer names a turned joker's suit. EGN writes passes up to the dealer's call."""
        if not calls:
            if move := self._noted(Verb.NAME):
                self._make(move)
            return []
        if calls[:-1] != ["Pass"] * (self.rules.players - 1) or self.trump not in SUITS:
            raise RecordError("when the upCard is the joker, the dealer must name a suit")
        self._make(Move(Verb.NAME, suit=self.trump))
        return ["Order"]

    def _call(self, word: str) -> Move:
        if word == "Pass":
            return PASS
        alone = bool(self.bidding.is_alone or self.play.is_alone)
        is_first = self.state.phase is Phase.ROUND_ONE
        if is_first and word == "Order":
            return Move(Verb.CALL, suit=self.state.turned_suit, alone=alone)
        if word in SUIT_CALLS:
            return Move(Verb.CALL, suit=Suit(word.upper()), alone=alone)
        expected = "'Order'" if is_first else "a known suit"
        raise MoveError(self.state, f"says {word!r}, where 'Pass' or {expected} is needed")

    def _farm(self) -> None:
        seat = self.state.turn
        if seat is None or self.state.phase is not Phase.ROUND_ONE:
            return
        # One card from an unnamed sender is partner's best.
        swaps = [
            e for e in self.exchanges if (e.sender, e.receiver) == (None, seat) and e.cards[1:]
        ]
        if not swaps:
            return
        self.exchanges.remove(swaps[0])
        drawn = self._cards(swaps[0].cards)
        if not self.rules.farmer_may_swap:
            needs = "farmers=true or go_under=true"
            raise MoveError(self.state, f"has cardExchanges with the kitty, which needs {needs}")
        moves = [noted] if (noted := self._noted(Verb.FARM)) else self._swaps(seat)
        if len(drawn) != 3 or len(moves) != 1:
            is_mixed = self.rules.farmers_hand == "go_under"
            three = "which three nines or tens were" if is_mixed else "three nines or three tens"
            shown = f"{three} put away and three cards drawn"
            raise MoveError(self.state, f"has cardExchanges that do not show {shown}")
        if reason := legality.bid_refusal(self.state, (), moves[0]):
            raise MoveError(self.state, f"may not swap. {reason}")
        self.kitty = drawn + tuple(card for card in self.kitty if card not in drawn)
        self._make(moves[0])

    def _swaps(self, seat: int) -> list[Move]:
        """The swaps that a farmer could have made, going by the cards that are seen later."""
        later = {self.discard}.union(*map(self._cards, self.play.tricks))
        spare = sorted(set(self.hands[seat]) - later)
        swaps = (Move(Verb.FARM, three) for three in combinations(spare, 3))
        return [move for move in swaps if not legality.bid_refusal(self.state, (), move)]

    def _defend(self) -> None:
        defender = self.bidding.alone_defender
        goes_on = defender is not None or self.discard or self.exchanges or any(self.play.tricks)
        while self.state.phase is Phase.DEFEND and (goes_on or self._noted(Verb.PASS)):
            self._make(DEFEND_ALONE if self.state.turn == defender else PASS)
        if defender not in (None, -1, self.state.defender):
            raise RecordError(
                f"seat {defender} cannot be the aloneDefender: that needs defend_alone=true"
                " and an opponent who goes alone"
            )

    def _exchange(self) -> None:
        """The pick-up, and partner's best."""
        while (state := self.state).phase in (Phase.DISCARD, Phase.GIVE):
            assert state.turn is not None
            partner = self.rules.partner(state.turn)
            if state.phase is Phase.GIVE:
                cards = self._exchanged((state.turn, None), partner)
            elif self.discard:
                cards, self.discard = (self.discard,), None
            elif state.made(Verb.GIVE):
                noted = self._noted(Verb.DISCARD)
                cards = noted.cards if noted else self._exchanged((state.turn,), partner)
            else:
                cards = ()
            if len(cards) > 1:
                raise MoveError(state, "has cardExchanges of more than one card")
            if not (cards or self.exchanges or any(self.play.tricks)):
                break
            self._make(Move(Verb(state.phase.value), cards))
        if self.exchanges:
            raise RecordError("its cardExchanges are neither a farmer's swap nor partner's best")
        if self.discard:
            self._discard_while_sitting_out(self.discard)

    def _discard_while_sitting_out(self, card: Card) -> None:
        """At some tables a dealer picks up even to sit out, which changes nothing in the play."""
        dealer = self.state.dealer
        if self.state.turned_down or not self.state.sits_out(dealer):
            raise RecordError("there is a discard, but nobody picked the upCard up")
        if card not in (self.upcard, *self.hands[dealer]):
            self.hands[dealer] += (card,)

    def _play(self) -> None:
        tricks = list(self.play.tricks)
        while tricks and not tricks[-1]:
            tricks.pop()
        if tricks and self.state.phase is not Phase.PLAY:
            raise RecordError("cards are played, but nobody has called trump")
        if tricks and self.play.initial_lead not in (None, self.state.turn):
            raise MoveError(self.state, f"leads, but initialLead is {self.play.initial_lead}")
        size = len(self.state.active_seats)
        for number, words in enumerate(tricks, 1):
            if self.state.is_over:
                raise RecordError("there are more than five tricks")
            if len(words) > size or (len(words) < size and number < len(tricks)):
                raise RecordError(f"trick {number} must have {size} cards, not {len(words)}")
            for word in words:
                card = self._card(word)
                if card is None:
                    raise MoveError(self.state, f"plays {word!r}, and a play must name one card")
                self._make(Move(Verb.PLAY, (card,)))


def _phases(deal: Deal) -> tuple[Bidding, TrickPlay]:
    biddings = [phase for phase in deal.phases if isinstance(phase, Bidding)]
    plays = [phase for phase in deal.phases if isinstance(phase, TrickPlay)]
    if len(biddings) > 1 or len(plays) > 1:
        raise RecordError("it has two phases of the same type")
    return (*biddings, Bidding(calls=[]))[0], (*plays, TrickPlay(tricks=[]))[0]
