"""A position with every card face up. It shares no code with the coach, or with the book."""

from collections.abc import Iterable

from game.coach.appraisal import Appraisal
from game.coach.bid_evidence import Change
from game.coach.option import Option
from game.engine import Hand, Move
from game.engine.cards import Card, Suit
from game.engine.moves import PASS, Verb
from game.engine.public_state import winning_play
from game.engine.scoring import hand_points, winning_side


class FaceUp:
    """A suit is a letter, and in card play `trump` stands for its own."""

    def __init__(self, hand: Hand, move: Move, appraisal: Appraisal) -> None:
        assert hand.turn is not None
        self.hand, self.move, self.appraisal, self.rules = hand, move, appraisal, hand.rules
        self.me, self.trump, self.mine = hand.turn, hand.trump, hand.held[hand.turn]
        self.side, self.partner = self.rules.side(self.me), self.rules.partner(self.me)
        self.deals = hand.dealer in (self.me, self.partner)
        self.calls = [each for each in hand.legal_moves() if each.verb == Verb.CALL]
        self.making = hand.maker is not None and self.rules.side(hand.maker) == self.side
        if self.rules.players == 3 and hand.maker not in (None, self.me):
            self.partner = next(s for s in self.rules.seats if s not in (self.me, hand.maker))
        self.foes = [seat for seat in hand.active_seats if seat not in (self.me, self.partner)]
        self.to_play = set(hand.active_seats) - {play.seat for play in hand.trick}
        self.theirs = self.held_by(self.foes)
        self.behind = self.held_by(self.to_play.intersection(self.foes))
        self.partners = self.held_by(seat for seat in hand.active_seats if seat == self.partner)
        seen = {*self.mine, *hand.dealt[self.me], *(play.card for play in hand.plays)}
        self.unseen = [card for card in self.rules.deck if card not in seen]
        self.won = sum(seat not in self.foes for seat in hand.trick_winners)
        self.legal = [each.card for each in hand.legal_moves() if each.cards]
        self.rest = [card for card in self.mine if card not in move.cards]
        self.trumps = self.of(self.trump, self.mine)
        self.side_cards = [card for card in self.mine if card not in self.trumps]

    # Cards

    @property
    def card(self) -> Card:
        return self.move.card

    @property
    def better(self) -> Card:
        """The card that a fault measures this one against."""
        return self.appraisal.best.move.card

    @property
    def suit(self) -> Suit:
        return self.card.effective_suit(self.trump)

    def held_by(self, seats: Iterable[int]) -> list[Card]:
        return [card for seat in seats for card in self.hand.held[seat]]

    def of(self, suit: Suit, cards: Iterable[Card]) -> list[Card]:
        return [card for card in cards if card.effective_suit(self.trump) == suit]

    def over(self, card: Card, cards: Iterable[Card]) -> list[Card]:
        """Those that beat it."""
        return [other for other in cards if other.beats(card, self.trump)]

    def higher(self, card: Card, cards: Iterable[Card]) -> list[Card]:
        """Those that beat it in its own suit."""
        return self.over(card, self.of(card.effective_suit(self.trump), cards))

    def is_lowest(self, cards: list[Card]) -> bool:
        return self.card in cards and self.card.height(self.trump) == min(
            card.height(self.trump) for card in cards
        )

    def is_equal(self, card: Card) -> bool:
        """Whether it wins and loses against just the same cards as the one played."""
        others = self.held_by(seat for seat in self.hand.active_seats if seat != self.me)
        others += [play.card for play in self.hand.trick]
        same = self.over(card, others) == self.over(self.card, others)
        return same and card in self.of(self.suit, self.rest)

    def is_low(self, cards: list[Card]) -> bool:
        return all(self.is_equal(card) for card in cards if self.card.beats(card, self.trump))

    def can_void(self, card: Card, suit: Suit) -> bool:
        return bool(self.trumps) and suit != self.trump and self.of(suit, self.mine) == [card]

    # The trick

    @property
    def best(self) -> Card:
        return winning_play(self.hand.trick, self.trump).card

    @property
    def led(self) -> Suit:
        return self.hand.trick[0].card.effective_suit(self.trump)

    def partner_leads_with(self, card: Card) -> bool:
        return winning_play(self.hand.trick, self.trump) == (self.partner, card)

    def stands(self, card: Card) -> bool:
        """Whether it goes ahead, or is ahead, and no opponent still to play holds better."""
        is_ahead = not self.hand.trick or card == self.best or card.beats(self.best, self.trump)
        return is_ahead and not self.over(card, self.behind)

    def is_open(self, card: Card) -> bool:
        """Whether an opponent is still to play, and a better card has not been seen."""
        return bool(self.behind and self.over(card, self.unseen))

    # Bids and the score

    def bid(self, suit: Suit = Suit.NONE, alone: bool = False) -> Option:
        """A call, or with no suit a pass."""
        return self.appraisal.of(Move(Verb.CALL, suit=suit, alone=alone) if suit else PASS)

    @property
    def own(self) -> Option:
        return self.appraisal.of(self.move)

    @property
    def call(self) -> Option:
        """This call; or for a pass, the safest one, with a partner if that is allowed."""
        calls = [option for option in self.appraisal.options if option.move in self.calls]
        return self.own if self.move.suit else max(calls, key=lambda o: (not o.move.alone, o.made))

    def trumps_in(self, suit: Suit) -> int:
        return sum(card.is_trump(suit) for card in self.mine)

    def would_prefer(self, rival: Option, change: Change | Card) -> bool:
        """Whether the evidence says that this change would put the rival ahead."""
        evidence = self.appraisal.bid_evidence
        if evidence is None or change not in evidence.values:
            return False
        now, then = evidence.values[Change.NOTHING], evidence.values[change]
        before, after = (values[rival.move] - values[self.move] for values in (now, then))
        return after - before > rival.loss - self.own.loss

    @property
    def taker(self) -> int | None:
        """Who gets the up-card after this call, or after the plainest call instead."""
        call = self.move if self.move in self.calls else self.calls[0]
        hand = self.hand.after(call)
        while Move(Verb.PASS) in hand.legal_moves():
            hand = hand.after(Move(Verb.PASS))
        return hand.taker

    def points(self, tricks: int, alone: bool) -> int:
        """What the side that scores gets, when a caller takes so many tricks."""
        return max(hand_points(self.rules, 0, tricks, alone))

    def makes_it(self, tricks: int, alone: bool) -> bool:
        return hand_points(self.rules, 0, tricks, alone)[0] > 0

    @property
    def most_tricks_euchred(self) -> int:
        """The most that the makers can take without scoring."""
        return max(tricks for tricks in range(5) if not self.makes_it(tricks, self.hand.alone))

    def wins_with(self, side: int, points: int) -> bool:
        score = tuple(old + points * (n == side) for n, old in enumerate(self.hand.score))
        return winning_side(self.rules, score) == side

    def they_win_with(self, points: int) -> bool:
        return any(self.wins_with(n, points) for n in range(self.rules.sides) if n != self.side)

    def winner_if(self, tricks: int) -> int | None:
        points = zip(self.hand.score, self.hand.points_if(tricks), strict=True)
        return winning_side(self.rules, tuple(map(sum, points)))

    def loner_gains_nothing(self) -> bool:
        return all(
            self.points(n, True) == self.points(n, False)
            or self.wins_with(self.side, self.points(n, False))
            for n in (3, 5)
            if self.makes_it(n, alone=True)
        )

    def passed_in_round_one(self, seat: int | None) -> bool:
        return self.hand.turned_down and any(
            (turn.seat, turn.move.verb) == (seat, Verb.PASS) for turn in self.hand.log
        )

    # The numbers

    def moves_named(self, name: str) -> list[Move]:
        """The other legal moves that these words could mean."""
        words = {"passing": "pass", "a redeal": "redeal", "defending alone": "defend alone"}
        words |= {"going alone": f"call {self.move.suit} alone"}
        words |= {"keeping your partner": f"call {self.move.suit}"}
        others = [move for move in self.hand.legal_moves() if move != self.move]
        if name.endswith("swap"):
            return [move for move in others if move.verb == Verb.FARM]
        if name.startswith("calling"):
            words[name] = f"call {name.split()[1][0].upper()}{' alone' * name.endswith('alone')}"
        return [move for move in others if str(move) == words[name]]

    def with_card(self, card: Card) -> Move:
        return Move(self.move.verb, (card,))

    def are_close(self, other: Move) -> bool:
        return other != self.move and all(self.appraisal.of(m).is_close for m in (self.move, other))


def shows(percent: float, chance: float | None) -> bool:
    return chance is not None and abs(percent - 100 * chance) <= 0.5001
