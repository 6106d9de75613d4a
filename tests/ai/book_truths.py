"""What each convention's sentence claims, checked with every card face up."""

import math

from game.engine.cards import JOKER, SAME_COLOUR, SUIT_NAMES, Card
from game.engine.public_state import winning_play
from game.engine.scoring import hand_points, winning_side


class Open:
    """A position and the move advised in it. It shares no code with the book's own reading."""

    def __init__(self, hand, move):
        self.hand, self.move, self.me, self.trump = hand, move, hand.turn, hand.trump
        self.rules, self.mine = hand.rules, hand.held[hand.turn]
        self.partner = self.rules.partner(self.me)
        self.side = self.rules.side(self.me)
        self.seat = (self.me - hand.dealer) % self.rules.players  # 1 is first hand, 0 the dealer
        self.deals = hand.dealer in (self.me, self.partner)
        self.next = SAME_COLOUR.get(hand.upcard.suit)
        if not (move.cards and self.trump):
            return
        self.card, self.suit = move.card, move.card.effective_suit(self.trump)
        self.is_trump = self.suit == self.trump
        self.legal = [each.card for each in hand.legal_moves()]
        self.rest = [card for card in self.mine if card != self.card]
        self.trumps = self.of(self.trump, self.mine)
        self.making = self.rules.side(hand.maker) == self.side
        self.against_loner = hand.alone and not self.making
        played = [play.seat for play in hand.trick]
        if self.rules.players == 3 and not self.making:
            (self.partner,) = {0, 1, 2} - {self.me, hand.maker}
        foes = [seat for seat in hand.active_seats if seat not in (self.me, self.partner)]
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

    def wins_with(self, side, points):
        score = [old + points * (n == side) for n, old in enumerate(self.hand.score)]
        return winning_side(self.rules, tuple(score)) == side

    def needs(self, side):
        return next((points for points in range(99) if self.wins_with(side, points)), math.inf)

    def they_need(self):
        return min(self.needs(side) for side in range(self.rules.sides) if side != self.side)

    @property
    def most_tricks_euchred(self):
        return 4 if self.rules.loners == "must_march" and self.hand.alone else 2

    def winner_if(self, tricks):
        points = zip(self.hand.score, self.hand.points_if(tricks), strict=True)
        return winning_side(self.rules, tuple(map(sum, points)))

    def must_go_alone(self):
        return {move.alone for move in self.hand.legal_moves() if move.suit} == {True}

    def turned_trumps(self):
        return sum(card.is_trump(self.hand.upcard.suit) for card in self.mine)

    def is_true(self, reason):
        """Whether a reason for throwing this card holds."""
        side_cards = [card for card in self.mine if card not in self.trumps]
        return {
            "it is the lowest that you may play": self.lowest(self.legal),
            "your other cards are all trumps": side_cards == [self.card],
            "the loner has none of its suit": not self.of(self.suit, self.theirs),
            "you have no loser, so a winner must go": self.winners == side_cards,
            "one winner in its suit is enough": len(self.of(self.suit, self.winners)) > 1,
            "then you can trump its suit": self.sets_up_a_ruff(),
            "it is the card you will miss least": not self.is_trump and self.card.rank != "A",
        }[reason]

    def loner_gains_nothing(self):
        def gain(tricks, alone):
            return min(hand_points(self.rules, 0, tricks, alone)[0], self.needs(self.side))

        makes = (5,) if self.rules.loners == "must_march" else (3, 5)
        return all(gain(tricks, True) == gain(tricks, False) for tricks in makes)


TRUTHS = {
    "Forced": lambda o: len(o.legal) == 1,
    # Bidding
    "Play for the march": lambda o: o.move.alone and not o.loner_gains_nothing(),
    "No loner needed": lambda o: o.move.suit and not o.move.alone and o.loner_gains_nothing(),
    "Stuck dealer": lambda o: o.names("call", True) and o.hand.is_stuck,
    "Block the loner": lambda o: (
        o.names("call", False)
        and o.rules.may_go_alone
        and 2 < o.they_need() <= o.rules.lone_march_points
        and (JOKER if o.rules.joker else Card("J", o.move.suit)) not in o.mine
    ),
    "Nothing to lose": lambda o: o.move.verb == "call" and o.they_need() == 1,
    "Count the up-card as yours": lambda o: o.taker() == o.me,
    "A trump for partner": lambda o: o.taker() == o.partner,
    "Stronger than the dealer": lambda o: o.taker() == o.hand.dealer and not o.deals,
    "Next": lambda o: o.names("call", True) and o.move.suit == o.next and not o.deals,
    "Reverse next": lambda o: (
        o.names("call", True) and o.seat == 2 and o.move.suit not in (o.next, o.hand.upcard.suit)
    ),
    "Your best suit": lambda o: o.names("call", True),
    "Wait for next": lambda o: o.names("pass", False) and o.seat == 1,
    "Wait for round two": lambda o: o.names("pass", False) and o.seat == 1,
    "Third-seat caution": lambda o: o.names("pass", False) and o.seat == 3,
    "Stick the dealer": lambda o: (
        o.names("pass", True) and o.rules.stick_the_dealer and not o.deals
    ),
    "Too weak to call": lambda o: o.move.verb == "pass",
    "Lie in wait": lambda o: o.names("pass", False) and not o.deals and o.turned_trumps() >= 2,
    "Don't feed the dealer": lambda o: (
        o.names("pass", False) and not o.deals and o.rules.picker == "dealer"
    ),
    "Leave it to partner": lambda o: o.move.verb == "pass" and o.partner == o.hand.dealer,
    "Not with the game at stake": lambda o: (
        o.move.verb == "pass" and o.they_need() <= o.rules.lone_euchre_points
    ),
    "More to lose than to win": lambda o: o.move.verb == "pass",
    "Double for three tricks": lambda o: (
        o.move.alone and o.rules.lone_make_points == 2 and o.needs(o.side) > 1
    ),
    # House rules
    "Count on partner's best": lambda o: o.move.alone and o.rules.partners_best,
    "Canadian loner": lambda o: o.move.alone and o.must_go_alone(),
    "Alone or not at all": lambda o: o.move.verb == "pass" and o.must_go_alone(),
    "No natural trump": lambda o: not any(move.suit for move in o.hand.legal_moves()),
    "High cards, no suit": lambda o: o.move.suit == "N",
    "A blind choice": lambda o: o.move.verb == "name" and not o.hand.view(o.me).cards,
    "The Joker is yours": lambda o: o.move.suit == o.hand.named and o.taker() == o.me,
    "Farmer's hand": lambda o: o.move.verb == "farm",
    "Nothing to play with": lambda o: (
        o.move.verb == "redeal" and sum(card.rank in "9T" for card in o.mine) >= 4
    ),
    "Double the euchre": lambda o: o.hand.after(o.move).points_if(2)[o.side] == 4,
    "Two against one": lambda o: o.hand.alone and o.move.verb == "pass",
    "Two points will do": lambda o: (
        o.move.verb == "pass" and o.winner_if(o.most_tricks_euchred) == o.side
    ),
    "Your best trump": lambda o: o.is_trump and o.unbeaten(o.card, o.mine),
    "Your best side card": lambda o: (
        not o.trumps and o.card.height(o.trump) == max(c.height(o.trump) for c in o.mine)
    ),
    "Keep your aces": lambda o: o.trump == "N" and o.card.rank != "A",
    "Run your winners": lambda o: o.trump == "N" and o.unbeaten(o.card, o.theirs),
    "Set up your long suit": lambda o: o.trump == "N" and o.of(o.suit, o.rest),
    "Keep your high cards": lambda o: all(o.card.height("N") <= c.height("N") for c in o.mine),
    "Let the caller make it": lambda o: o.winner_if(2) == o.partner and o.winner_if(3) is None,
    # Discarding
    "Keep your trumps": lambda o: len(o.of(o.trump, o.rest)) == 5,
    "Shed to a void": Open.sets_up_a_ruff,
    "Keep your best": lambda o: not o.is_trump and o.lowest(o.of(o.suit, o.mine)),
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
    name = name.replace("Your ally", "Partner").replace("your ally", "partner")
    assert TRUTHS[name](Open(hand, move)), (advice, hand)
    if name in ("Never trump partner's ace", "Partner has it", "Throw off"):
        assert Open(hand, move).is_true(why.split(": ")[1].removesuffix(".")), (advice, hand)
    if not hand.rules.has_partners:
        assert "partner" not in " ".join(advice.convention).lower()
    if len(move.cards) == 1:
        assert move.card.label in why
    elif move.suit and hand.turned_down:
        assert SUIT_NAMES[move.suit] in why
