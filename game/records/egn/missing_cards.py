"""Completes a deal that a file gives in part. The missing cards go wherever they fit."""

from collections.abc import Sequence

from game.engine import Hand, IllegalMove, Move, legality
from game.engine.cards import HAND_SIZE, SUIT_NAMES, Card, playable, without
from game.engine.checks import check_cards
from game.engine.moves import Verb
from game.engine.public_state import PublicState
from game.records.egn.deals import KnownDeal, MoveError
from game.records.errors import RecordError

Completed = tuple[Hand, frozenset[Card]]  # the hand, and the cards whose places are guesses


def complete(known: KnownDeal) -> Completed:
    """Raises `MoveError` only if the known cards prove a move wrong."""
    end = known.states[-1]
    for seat, cards in enumerate(known.hands):
        if len(cards) > HAND_SIZE:
            raise RecordError(f"seat {seat} is dealt more than {HAND_SIZE} cards")
    check_cards(end.rules, (end.upcard, *known.kitty, *sum(known.hands, ())))
    if len(known.kitty) > _kitty_size(end):
        raise RecordError(f"the kitty has more than {_kitty_size(end)} cards")
    if Move(Verb.GIVE) in end.moves:
        return _with_any_gift(known)
    places = _CardPlaces(known, list(end.moves))
    return places.hand(), frozenset(places.guessed)


def _with_any_gift(known: KnownDeal) -> Completed:
    """Partner's best with the card left out: it may be any that fits."""
    end, fits, errors = known.states[-1], {}, []
    for gift in end.rules.deck:
        moves = [Move(Verb.GIVE, (gift,)) if move.verb == Verb.GIVE else move for move in end.moves]
        try:
            fits[gift] = _CardPlaces(known, moves)
        except MoveError as error:
            errors.append(error)
    if not fits:
        raise max(errors, key=lambda error: len(error.state.log))
    played = {play.card for play in end.plays}
    gift = min(fits, key=lambda card: card in played)
    doubtful = {gift, *without(tuple(fits), sum(known.hands, ()))} if len(fits) > 1 else set()
    return fits[gift].hand(), frozenset(fits[gift].guessed | doubtful)


def _kitty_size(state: PublicState) -> int:
    return len(state.rules.deck) - HAND_SIZE * state.rules.players - 1


class _CardPlaces:
    """A place for every card that fits all of the moves."""

    def __init__(self, known: KnownDeal, moves: list[Move]) -> None:
        self.names = known.names
        self.states, self.end, self.moves = known.states, known.states[-1], moves
        self.kitty, self.guessed = known.kitty, set() if known.has_upcard else {self.end.upcard}
        self.dealt = [list(cards) for cards in known.hands]
        self.kept = [list(cards) for cards in known.hands]  # known cards that no move names
        self.unseen = list(
            without(self.end.rules.deck, (self.end.upcard, *known.kitty, *sum(known.hands, ())))
        )
        self._place_named_cards()
        # The numbers of the moves that discard a card which the file never mentions.
        self.unnamed = [
            number for seat in self.end.rules.seats for number in self._settle_discards(seat)
        ]
        self._check_following()
        self._deal_the_unseen()

    def hand(self) -> Hand:
        end = self.end
        hand = Hand.from_cards(end.rules, end.dealer, self.dealt, end.upcard, self.kitty, end.score)
        for move in self.moves:
            hand = hand.after(move)
        return hand

    def _place_named_cards(self) -> None:
        """A card that a move names was dealt to that seat, unless it is known to be elsewhere."""
        for state, after, move in zip(self.states, self.states[1:], self.moves, strict=False):
            seat = state.turn
            assert seat is not None
            for card in move.cards:
                if card in self.kept[seat]:
                    self.kept[seat].remove(card)
                elif card in self.unseen and len(self.dealt[seat]) < HAND_SIZE:
                    self.unseen.remove(card)
                    self.dealt[seat].append(card)
                else:
                    why = self._why_not_held(state, card)
                    raise MoveError(state, f"cannot {move.verb} the {card.label}, {why}")
            if move.verb == Verb.FARM:
                self.kept[seat] += self.kitty[:3]
            if move.verb == Verb.GIVE and state.maker is not None:
                self.kept[state.maker] += move.cards
            if state.taker is None and after.taker is not None:
                self.kept[after.taker].append(state.upcard)

    def _why_not_held(self, state: PublicState, card: Card) -> str:
        if card not in state.rules.deck:
            return f"which is not in the {len(state.rules.deck)}-card deck"
        if card in self.unseen:
            return "having been dealt five other cards"
        if any(play.card == card for play in state.plays):
            return "which has been played already"
        if any(move.verb == Verb.DISCARD and card in move.cards for move in state.moves):
            return "which was discarded"
        if card == state.upcard:
            taker = state.taker
            fate = "stayed in the kitty" if taker is None else f"{self.names[taker]} picked up"
            return f"the up-card, which {fate}"
        holders = (seat for seat, cards in enumerate(self.kept) if card in cards)
        return next((f"which {self.names[seat]} holds" for seat in holders), "which is out of play")

    def _settle_discards(self, seat: int) -> list[int]:
        """Settle a seat's unknown discards from its known cards, and return those left over."""
        numbers = [
            number
            for number, move in enumerate(self.moves)
            if move.is_hidden and self.states[number].turn == seat
        ]
        gifts = [move.card for move in self.moves if move.verb == Verb.GIVE]
        kept, room = self.kept[seat], HAND_SIZE - len(self.dealt[seat])
        unnamed: list[int] = []
        for number in numbers:
            state = self.states[number]
            held = [card for card in kept if card not in gifts or state.made(Verb.GIVE)]
            # A card of a suit that the seat failed to follow must have gone.
            gone = [card for card in held if not self._may_hold(self.end, seat, card)]
            if not gone and room > len(unnamed):
                unnamed.append(number)
                continue
            if not held:
                raise MoveError(state, "has no card to discard")
            card = min(gone or held, key=lambda card: card == self.end.upcard)
            is_sure = len(numbers) == 1 and len(gone or held) == 1
            if not is_sure and card != self.end.upcard:
                self.guessed.add(card)
            kept.remove(card)
            self.moves[number] = Move(Verb.DISCARD, (card,))
        return unnamed

    def _may_hold(self, state: PublicState, seat: int, card: Card) -> bool:
        return card.effective_suit(state.trump) not in state.voids(seat)

    def _check_following(self) -> None:
        """The engine judges each play by the cards that its seat is known to have held."""
        for state, move in zip(self.states, self.moves, strict=False):
            if move.verb != Verb.PLAY or not state.trick or state.turn is None:
                continue
            later = self.end.plays[len(state.plays) :]
            held = (*(play.card for play in later if play.seat == state.turn),)
            held += tuple(self.kept[state.turn])
            try:
                legality.check(state, held, move)
            except IllegalMove:
                led = state.trick[0].card
                holding = playable(held, led, state.trump)[0].label
                raise MoveError(
                    state, f"{_renege(state, move)} while holding the {holding}"
                ) from None

    def _deal_the_unseen(self) -> None:
        discarders = [self.states[number].turn for number in self.unnamed]
        seats = [
            seat
            for seat, cards in enumerate(self.dealt)
            for _ in range(HAND_SIZE - len(cards) - discarders.count(seat))
        ]
        places = self._places(self.end, seats)
        if places is None:
            number = next(n for n, s in enumerate(self.states) if self._places(s, seats) is None)
            state, move = self.states[number - 1], self.moves[number - 1]
            raise MoveError(
                state, f"{_renege(state, move)}, and no deal of the unseen cards allows it"
            )
        owners = {*seats, *discarders, *([None] * (len(self.kitty) < _kitty_size(self.end)))}
        # Cards that can only have been in one place are known, but a discard among them is not.
        if len(owners) > 1:
            self.guessed.update(self.unseen)
        for card, place in places.items():
            self.dealt[seats[place]].append(card)
        spare = without(tuple(self.unseen), places)
        for number, card in zip(self.unnamed, spare, strict=False):
            seat = self.end.log[number].seat
            self.dealt[seat].append(card)
            self.moves[number] = Move(Verb.DISCARD, (card,))
            if len(self.unseen) > 1 or self.kept[seat]:
                self.guessed.add(card)

    def _places(self, state: PublicState, seats: Sequence[int]) -> dict[Card, int] | None:
        """An unseen card for each of `seats`, of no suit that it has failed to follow."""
        voids = {seat: state.voids(seat) for seat in set(seats)}
        places: dict[Card, int] = {}

        def fill(place: int, tried: set[Card]) -> bool:
            """Bipartite matching: take a free card, or one whose place can be filled again."""
            for card in self.unseen:
                if (
                    card not in tried
                    and card.effective_suit(state.trump) not in voids[seats[place]]
                ):
                    tried.add(card)
                    if card not in places or fill(places[card], tried):
                        places[card] = place
                        return True
            return False

        return places if all(fill(place, set()) for place in range(len(seats))) else None


def _renege(state: PublicState, move: Move) -> str:
    led = state.trick[0].card
    suit = SUIT_NAMES[led.effective_suit(state.trump)]
    return f"reneges: must follow suit to the {led.label} ({suit}), but plays the {move.card.label}"
