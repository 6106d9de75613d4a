"""Making a whole deal from what a file tells. The rest of the cards go wherever they fit."""

from collections.abc import Sequence

from game.engine import Hand, IllegalMove, Move, legality
from game.engine.cards import HAND_SIZE, SUIT_NAMES, Card, playable, without
from game.engine.checks import check_cards
from game.engine.moves import Verb
from game.engine.public_state import PublicState
from game.records.egn.moves import Fault, Told
from game.records.errors import RecordError

Filled = tuple[Hand, frozenset[Card]]  # and its guessed cards


def filled(told: Told) -> Filled:
    """Raises `Fault` only for what the known cards prove."""
    end = told.tables[-1]
    for seat, cards in enumerate(told.hands):
        if len(cards) > HAND_SIZE:
            raise RecordError(f"seat {seat} is dealt more than {HAND_SIZE} cards")
    check_cards(end.rules, (end.upcard, *told.kitty, *sum(told.hands, ())))
    if len(told.kitty) > _kitty_size(end):
        raise RecordError(f"the kitty has more than {_kitty_size(end)} cards")
    if Move(Verb.GIVE) in end.moves:
        return _with_any_gift(told)
    layout = _Layout(told, list(end.moves))
    return layout.hand(), frozenset(layout.guessed)


def _with_any_gift(told: Told) -> Filled:
    """Partner's best with the card left out: it may be any that fits."""
    end, fits, faults = told.tables[-1], {}, []
    for gift in end.rules.deck:
        moves = [Move(Verb.GIVE, (gift,)) if move.verb == Verb.GIVE else move for move in end.moves]
        try:
            fits[gift] = _Layout(told, moves)
        except Fault as fault:
            faults.append(fault)
    if not fits:
        raise max(faults, key=lambda fault: len(fault.table.log))
    played = {play.card for play in end.plays}
    gift = min(fits, key=lambda card: card in played)
    doubtful = {gift, *without(tuple(fits), sum(told.hands, ()))} if len(fits) > 1 else set()
    return fits[gift].hand(), frozenset(fits[gift].guessed | doubtful)


def _kitty_size(table: PublicState) -> int:
    return len(table.rules.deck) - HAND_SIZE * table.rules.players - 1


class _Layout:
    def __init__(self, told: Told, moves: list[Move]) -> None:
        self.names = told.names
        self.tables, self.end, self.moves = told.tables, told.tables[-1], moves
        self.kitty, self.guessed = told.kitty, set() if told.has_upcard else {self.end.upcard}
        self.dealt = [list(cards) for cards in told.hands]
        self.kept = [list(cards) for cards in told.hands]  # known cards that no move names
        self.unseen = list(
            without(self.end.rules.deck, (self.end.upcard, *told.kitty, *sum(told.hands, ())))
        )
        self._trace()
        # Unknown discards of cards that are unknown too, by their number among the moves.
        self.blind = [number for seat in self.end.rules.seats for number in self._discard(seat)]
        self._check_following()
        self._deal_the_unseen()

    def hand(self) -> Hand:
        end = self.end
        hand = Hand.from_cards(end.rules, end.dealer, self.dealt, end.upcard, self.kitty, end.score)
        for move in self.moves:
            hand = hand.after(move)
        return hand

    def _trace(self) -> None:
        """A card that a move names was dealt to that seat, unless it is known to be elsewhere."""
        for table, after, move in zip(self.tables, self.tables[1:], self.moves, strict=False):
            seat = table.turn
            assert seat is not None
            for card in move.cards:
                if card in self.kept[seat]:
                    self.kept[seat].remove(card)
                elif card in self.unseen and len(self.dealt[seat]) < HAND_SIZE:
                    self.unseen.remove(card)
                    self.dealt[seat].append(card)
                else:
                    why = self._where(table, card)
                    raise Fault(table, f"cannot {move.verb} the {card.label}, {why}")
            if move.verb == Verb.FARM:
                self.kept[seat] += self.kitty[:3]
            if move.verb == Verb.GIVE and table.maker is not None:
                self.kept[table.maker] += move.cards
            if table.taker is None and after.taker is not None:
                self.kept[after.taker].append(table.upcard)

    def _where(self, table: PublicState, card: Card) -> str:
        if card not in table.rules.deck:
            return f"which is not in the {len(table.rules.deck)}-card deck"
        if card in self.unseen:
            return "having been dealt five other cards"
        if any(play.card == card for play in table.plays):
            return "which has been played already"
        if any(move.verb == Verb.DISCARD and card in move.cards for move in table.moves):
            return "which was discarded"
        if card == table.upcard:
            taker = table.taker
            fate = "stayed in the kitty" if taker is None else f"{self.names[taker]} picked up"
            return f"the up-card, which {fate}"
        holders = (seat for seat, cards in enumerate(self.kept) if card in cards)
        return next((f"which {self.names[seat]} holds" for seat in holders), "which is out of play")

    def _discard(self, seat: int) -> list[int]:
        """Settle a seat's unknown discards from its known cards, and return those left over."""
        numbers = [
            number
            for number, move in enumerate(self.moves)
            if move.is_hidden and self.tables[number].turn == seat
        ]
        gifts = [move.card for move in self.moves if move.verb == Verb.GIVE]
        kept, room = self.kept[seat], HAND_SIZE - len(self.dealt[seat])
        blind: list[int] = []
        for number in numbers:
            table = self.tables[number]
            held = [card for card in kept if card not in gifts or table.made(Verb.GIVE)]
            # A card of a suit that the seat failed to follow must have gone.
            gone = [card for card in held if not self._may_hold(self.end, seat, card)]
            if not gone and room > len(blind):
                blind.append(number)
                continue
            if not held:
                raise Fault(table, "has no card to discard")
            card = min(gone or held, key=lambda card: card == self.end.upcard)
            is_sure = len(numbers) == 1 and len(gone or held) == 1
            if not is_sure and card != self.end.upcard:
                self.guessed.add(card)
            kept.remove(card)
            self.moves[number] = Move(Verb.DISCARD, (card,))
        return blind

    def _may_hold(self, table: PublicState, seat: int, card: Card) -> bool:
        return card.effective_suit(table.trump) not in table.voids(seat)

    def _check_following(self) -> None:
        """The engine judges each play by the cards that its seat is known to have held."""
        for table, move in zip(self.tables, self.moves, strict=False):
            if move.verb != Verb.PLAY or not table.trick or table.turn is None:
                continue
            later = self.end.plays[len(table.plays) :]
            held = (*(play.card for play in later if play.seat == table.turn),)
            held += tuple(self.kept[table.turn])
            try:
                legality.check(table, held, move)
            except IllegalMove:
                led = table.trick[0].card
                holding = playable(held, led, table.trump)[0].label
                raise Fault(table, f"{_renege(table, move)} while holding the {holding}") from None

    def _deal_the_unseen(self) -> None:
        discarders = [self.tables[number].turn for number in self.blind]
        seats = [
            seat
            for seat, cards in enumerate(self.dealt)
            for _ in range(HAND_SIZE - len(cards) - discarders.count(seat))
        ]
        places = self._places(self.end, seats)
        if places is None:
            number = next(n for n, t in enumerate(self.tables) if self._places(t, seats) is None)
            table, move = self.tables[number - 1], self.moves[number - 1]
            raise Fault(table, f"{_renege(table, move)}, and no deal of the unseen cards allows it")
        owners = {*seats, *discarders, *([None] * (len(self.kitty) < _kitty_size(self.end)))}
        # Cards that can only have been in one place are known, but a discard among them is not.
        if len(owners) > 1:
            self.guessed.update(self.unseen)
        for card, place in places.items():
            self.dealt[seats[place]].append(card)
        spare = without(tuple(self.unseen), places)
        for number, card in zip(self.blind, spare, strict=False):
            seat = self.end.log[number].seat
            self.dealt[seat].append(card)
            self.moves[number] = Move(Verb.DISCARD, (card,))
            if len(self.unseen) > 1 or self.kept[seat]:
                self.guessed.add(card)

    def _places(self, table: PublicState, seats: Sequence[int]) -> dict[Card, int] | None:
        """An unseen card for each of `seats`, of no suit that it has failed to follow."""
        voids = {seat: table.voids(seat) for seat in set(seats)}
        places: dict[Card, int] = {}

        def fill(place: int, tried: set[Card]) -> bool:
            for card in self.unseen:
                if (
                    card not in tried
                    and card.effective_suit(table.trump) not in voids[seats[place]]
                ):
                    tried.add(card)
                    if card not in places or fill(places[card], tried):
                        places[card] = place
                        return True
            return False

        return places if all(fill(place, set()) for place in range(len(seats))) else None


def _renege(table: PublicState, move: Move) -> str:
    led = table.trick[0].card
    suit = SUIT_NAMES[led.effective_suit(table.trump)]
    return f"reneges: must follow suit to the {led.label} ({suit}), but plays the {move.card.label}"
