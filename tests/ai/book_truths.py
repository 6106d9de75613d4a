"""What each convention's sentence claims, checked with every card face up."""

from game.engine.cards import SAME_COLOUR, SUIT_NAMES
from game.engine.scoring import hand_points
from game.engine.table import winning_play


class Open:
    """A position and the move advised in it. It shares no code with the book's own reading."""

    def __init__(self, hand, move):
        self.hand, self.move, self.me, self.trump = hand, move, hand.turn, hand.trump
        self.rules, self.mine = hand.rules, hand.held[hand.turn]
        self.partner = self.rules.partner(self.me)
        self.side = self.rules.side(self.me)
        self.seat = (self.me - hand.dealer) % 4  # 1 is first hand, 0 the dealer
        self.next = SAME_COLOUR[hand.upcard.suit]
        if not move.cards:
            return
        self.card, self.suit = move.card, move.card.effective_suit(self.trump)
        self.is_trump = self.suit == self.trump
        self.legal = [each.card for each in hand.legal_moves()]
        self.rest = [card for card in self.mine if card != self.card]
        self.trumps = self.of(self.trump, self.mine)
        self.making = self.rules.side(hand.maker) == self.side
        self.against_loner = hand.alone and not self.making
        played = [play.seat for play in hand.trick]
        foes = [seat for seat in hand.active_seats if self.rules.side(seat) != self.side]
        self.theirs = [card for seat in foes for card in hand.held[seat]]
        self.behind = [card for seat in foes if seat not in played for card in hand.held[seat]]
        self.partner_behind = self.partner in hand.active_seats and self.partner not in played
        self.winners = [c for c in self.mine if c not in self.trumps and self.top(c, self.theirs)]
        if hand.trick:
            self.leader, self.best = winning_play(hand.trick, self.trump)
            self.partner_wins = self.leader == self.partner
            self.takers = [card for card in self.legal if card.beats(self.best, self.trump)]
            self.follows = self.suit == hand.trick[0].card.effective_suit(self.trump)

    def of(self, suit, cards):
        return [card for card in cards if card.effective_suit(self.trump) == suit]

    def top(self, card, cards):
        return self.unbeaten(card, self.of(card.effective_suit(self.trump), cards))

    def unbeaten(self, card, cards):
        return not any(other.beats(card, self.trump) for other in cards)

    def lowest(self, cards):
        return self.card in cards and not any(self.card.beats(c, self.trump) for c in cards)

    def sets_up_a_ruff(self):
        return not self.is_trump and self.trumps and not self.of(self.suit, self.rest)

    def names(self, verb, round_two):
        return self.move.verb == verb and self.hand.turned_down == round_two

    def taker(self):
        return self.hand.after(self.move).taker

    def needs(self, side):
        return self.rules.target - self.hand.score[side]

    def loner_gains_nothing(self):
        def gain(tricks, alone):
            return min(hand_points(self.rules, 0, tricks, alone)[0], self.needs(self.side))

        return all(gain(tricks, True) == gain(tricks, False) for tricks in (3, 5))


TRUTHS = {
    "Forced": lambda o: len(o.legal) == 1,
    # Bidding
    "Go alone": lambda o: o.move.alone and not o.loner_gains_nothing(),
    "No loner needed": lambda o: o.move.suit and not o.move.alone and o.loner_gains_nothing(),
    "Stuck dealer": lambda o: o.names("call", True) and o.hand.is_stuck,
    "Block the loner": lambda o: (
        o.names("call", False)
        and o.needs(1 - o.side) in (3, 4)
        and not any(card.is_right_bower(o.move.suit) for card in o.mine)
    ),
    "Nothing to lose": lambda o: o.move.verb == "call" and o.needs(1 - o.side) == 1,
    "Pick it up": lambda o: o.taker() == o.me,
    "Assist": lambda o: o.taker() == o.partner,
    "Order it up": lambda o: o.taker() == o.hand.dealer and o.seat in (1, 3),
    "Next": lambda o: o.names("call", True) and o.move.suit == o.next and o.seat in (1, 3),
    "Reverse next": lambda o: (
        o.names("call", True) and o.seat == 2 and o.move.suit not in (o.next, o.hand.upcard.suit)
    ),
    "Name your best suit": lambda o: o.names("call", True),
    "Wait for next": lambda o: o.names("pass", False) and o.seat == 1,
    "Wait for round two": lambda o: o.names("pass", False) and o.seat == 1,
    "Third-seat caution": lambda o: o.names("pass", False) and o.seat == 3,
    "Stick the dealer": lambda o: o.names("pass", True) and o.rules.stick_the_dealer and o.seat % 2,
    "Too weak to call": lambda o: o.move.verb == "pass",
    "Not quite enough": lambda o: o.move.verb == "pass",
    # Discarding
    "Keep your trumps": lambda o: len(o.of(o.trump, o.rest)) == 5,
    "Shed to a void": Open.sets_up_a_ruff,
    "Discard low": lambda o: not o.is_trump and o.lowest(o.of(o.suit, o.mine)),
    # Leading
    "Run your trumps": lambda o: o.is_trump and o.making and not o.of(o.trump, o.theirs),
    "Lead trump to partner's call": lambda o: o.is_trump and o.hand.maker == o.partner,
    "Draw trump": lambda o: o.is_trump and o.unbeaten(o.card, o.theirs),
    "Lead up to partner's trump": lambda o: (
        o.is_trump and o.hand.taker == o.partner and o.unbeaten(o.hand.upcard, o.mine)
    ),
    "Force out the high trump": lambda o: o.is_trump and o.making and len(o.trumps) > 1,
    "Pull trump for the euchre": lambda o: (
        o.is_trump and not o.making and o.unbeaten(o.card, o.theirs) and o.winners
    ),
    "Keep your ace against a loner": lambda o: o.against_loner and set(o.winners) & set(o.rest),
    "Lead one of two aces": lambda o: (
        o.against_loner and o.card in o.winners and len({c.suit for c in o.winners}) > 1
    ),
    "Cash a winner": lambda o: o.card in o.winners,
    "Lead to partner's void": lambda o: (
        o.partner in o.hand.active_seats and not o.of(o.suit, o.hand.held[o.partner])
    ),
    "Lead a singleton": Open.sets_up_a_ruff,
    "Lead a side suit": lambda o: not o.is_trump,
    "Only trumps left": lambda o: len(o.trumps) == len(o.mine) and o.unbeaten(o.card, o.mine),
    # Following
    "Take the rest": lambda o: (
        o.card in o.takers
        and o.unbeaten(o.card, o.behind)
        and all(card in o.trumps or card in o.winners for card in o.rest)
        and sum(o.top(c, o.theirs) for c in o.of(o.trump, o.rest)) >= len(o.of(o.trump, o.theirs))
    ),
    "Never trump partner's ace": lambda o: (
        o.partner_wins and o.best.rank == "A" and o.trumps and not o.is_trump
    ),
    "Overtake cheaply": lambda o: o.partner_wins and o.takers == o.legal and o.lowest(o.legal),
    "Partner has it": lambda o: (
        o.partner_wins and o.top(o.best, o.behind) and o.card not in o.takers
    ),
    "Don't overtake partner": lambda o: (
        o.partner_wins
        and o.card not in o.takers
        and all(o.unbeaten(card, o.behind) == o.unbeaten(o.best, o.behind) for card in o.takers)
    ),
    "Duck for the euchre": lambda o: (
        not o.making
        and o.hand.tricks_won[o.side] == len(o.rest) == 1
        and o.rest[0] in o.trumps
        and o.unbeaten(o.rest[0], o.theirs)
    ),
    "Save the stopper": lambda o: o.against_loner and len(o.trumps) > 1 and not o.is_trump,
    "Give partner a chance": lambda o: o.partner_behind and o.trumps and not o.is_trump,
    "Second hand low": lambda o: o.partner_behind and o.follows and o.lowest(o.legal),
    "Cheapest winner": lambda o: not o.behind and o.lowest(o.takers),
    "Trump high": lambda o: o.is_trump and not o.follows and o.unbeaten(o.card, o.behind),
    "Trump in": lambda o: not o.follows and o.lowest(o.takers),
    "Take it while you can": lambda o: o.card in o.takers and o.top(o.card, o.behind),
    "Make them pay": lambda o: o.card in o.takers and o.behind,
    "Follow low": lambda o: not o.takers and o.follows and o.lowest(o.legal),
    "Throw to a void": lambda o: not o.takers and o.sets_up_a_ruff(),
    "Throw off": lambda o: not o.takers and not o.follows,
}


def check_sentence(hand, advice):
    move, (name, why) = advice
    assert len(why) <= 130 and why.endswith(".") and "{" not in why
    assert TRUTHS[name](Open(hand, move)), (advice, hand)
    if move.cards:
        assert move.card.label in why
    elif move.suit and hand.turned_down:
        assert SUIT_NAMES[move.suit] in why
