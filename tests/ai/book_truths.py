"""What each convention takes for granted, checked with every card face up."""

import math

from game.ai import book
from game.ai.book.play_facts import PlayFacts
from game.engine.public_state import Phase, winning_play
from game.engine.scoring import hand_points, winning_side


class Open:
    """A position and the move advised in it. It shares no code with the book's own reading."""

    def __init__(self, hand, move):
        self.hand, self.move, self.me, self.trump = hand, move, hand.turn, hand.trump
        self.rules, self.mine = hand.rules, hand.held[hand.turn]
        self.partner = self.rules.partner(self.me)
        self.side = self.rules.side(self.me)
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

    def wins_with(self, side, points):
        score = [old + points * (n == side) for n, old in enumerate(self.hand.score)]
        return winning_side(self.rules, tuple(score)) == side

    def needs(self, side):
        return next((points for points in range(99) if self.wins_with(side, points)), math.inf)

    @property
    def most_tricks_euchred(self):
        return 4 if self.rules.loners == "must_march" and self.hand.alone else 2

    def winner_if(self, tricks):
        points = zip(self.hand.score, self.hand.points_if(tricks), strict=True)
        return winning_side(self.rules, tuple(map(sum, points)))

    def must_go_alone(self):
        return {move.alone for move in self.hand.legal_moves() if move.suit} == {True}

    def loner_gains_nothing(self):
        def gain(tricks, alone):
            return min(hand_points(self.rules, 0, tricks, alone)[0], self.needs(self.side))

        makes = (5,) if self.rules.loners == "must_march" else (3, 5)
        return all(gain(tricks, True) == gain(tricks, False) for tricks in makes)


TRUTHS = {
    "run_winners": lambda o: o.trump == "N" and o.unbeaten(o.card, o.theirs),
    "set_up_long_suit": lambda o: o.trump == "N" and o.of(o.suit, o.rest),
    "lead_lowest": lambda o: all(o.card.height("N") <= c.height("N") for c in o.mine),
    "let_the_caller_make_it": lambda o: o.winner_if(2) == o.partner and o.winner_if(3) is None,
    # Leading
    "run_trumps": lambda o: o.is_trump and o.making and not o.of(o.trump, o.theirs),
    "trump_to_partner": lambda o: o.is_trump and o.hand.maker == o.partner,
    "draw_trump": lambda o: o.is_trump and o.unbeaten(o.card, o.theirs),
    "low_to_partners_trump": lambda o: (
        o.is_trump and o.hand.taker == o.partner and o.unbeaten(o.hand.upcard, o.mine)
    ),
    "force_out_trump": lambda o: o.is_trump and o.making and len(o.trumps) > 1,
    "pull_trump_for_euchre": lambda o: (
        o.is_trump and not o.making and o.unbeaten(o.card, o.theirs) and o.winners
    ),
    "keep_only_ace": lambda o: o.against_loner and set(o.winners) & set(o.rest),
    "one_of_two_aces": lambda o: (
        o.against_loner and o.card in o.winners and len({c.suit for c in o.winners}) > 1
    ),
    "low_against_a_loner": lambda o: (
        o.against_loner and not o.is_trump and o.lowest(o.of(o.suit, o.mine))
    ),
    "trump_before_the_last_card": lambda o: (
        o.is_trump
        and len(o.rest) == 1
        and o.hand.tricks_won[o.rules.side(o.hand.maker)]
        == (3 if o.making else o.most_tricks_euchred)
    ),
    "cash_a_winner": lambda o: o.card in o.winners,
    "to_partners_void": lambda o: (
        o.partner in o.hand.active_seats and not o.of(o.suit, o.hand.held[o.partner])
    ),
    "lead_singleton": Open.sets_up_a_ruff,
    "lead_side_suit": lambda o: not o.is_trump,
    "only_trumps": lambda o: len(o.trumps) == len(o.mine) and o.unbeaten(o.card, o.mine),
    # Following
    "take_the_rest": lambda o: (
        o.card in o.takers
        and o.unbeaten(o.card, o.behind)
        and all(card in o.trumps or card in o.winners for card in o.rest)
        and sum(o.top(c, o.theirs) for c in o.of(o.trump, o.rest)) >= len(o.of(o.trump, o.theirs))
    ),
    "spare_partners_ace": lambda o: (
        o.partner_wins and o.best.rank == "A" and o.trumps and not o.is_trump
    ),
    "partner_has_it": lambda o: (
        o.partner_wins
        and o.top(o.best, o.behind)
        and (o.lowest(o.legal) if o.takers == o.legal else o.card not in o.takers)
    ),
    "leave_it_to_partner": lambda o: (
        o.partner_wins
        and o.card not in o.takers
        and all(o.unbeaten(card, o.behind) == o.unbeaten(o.best, o.behind) for card in o.takers)
    ),
    "duck_for_the_euchre": lambda o: (
        not o.making
        and o.hand.tricks_won[o.rules.side(o.hand.maker)] == 2
        and len(o.rest) == 1
        and o.rest[0] in o.trumps
        and o.unbeaten(o.rest[0], o.theirs)
    ),
    "save_the_stopper": lambda o: o.against_loner and len(o.trumps) > 1 and not o.is_trump,
    "give_partner_a_chance": lambda o: (
        (o.partner_behind or o.partner_wins) and o.takers and not o.is_trump
    ),
    "second_hand_low": lambda o: o.partner_behind and o.follows and o.lowest(o.legal),
    "cheapest_winner": lambda o: not o.behind and o.lowest(o.takers),
    "trump_high": lambda o: o.is_trump and not o.follows and o.unbeaten(o.card, o.behind),
    "trump_in": lambda o: not o.follows and o.lowest(o.takers),
    "take_it": lambda o: o.card in o.takers and o.top(o.card, o.behind),
    "make_them_pay": lambda o: o.card in o.takers and o.behind,
    "throwaway": lambda o: not o.takers and (not o.follows or o.lowest(o.legal)),
}
# The same for the moves that follow no convention of card play, by their verb.
VERB_TRUTHS = {
    "call": lambda o: not o.move.alone or o.must_go_alone() or not o.loner_gains_nothing(),
    "defend": lambda o: o.winner_if(o.most_tricks_euchred) != o.side,
    "give": lambda o: (
        o.is_trump and o.unbeaten(o.card, o.mine)
        if o.trumps
        else o.card.height(o.trump) == max(c.height(o.trump) for c in o.mine)
    ),
    "discard": lambda o: (
        len(o.of(o.trump, o.rest)) == 5 or (not o.is_trump and o.lowest(o.of(o.suit, o.mine)))
    ),
}


def convention_in(view):
    """The name of the convention of card play that decides here, if one does."""
    if view.phase is not Phase.PLAY or len(view.legal_moves()) == 1:
        return None
    facts = PlayFacts(view)
    return next(each.__name__ for each in book.conventions(view) if each(facts))


def check_move(hand, move):
    assert move in hand.legal_moves()
    truth = TRUTHS.get(convention_in(hand.view(hand.turn))) or VERB_TRUTHS.get(move.verb)
    assert truth is None or truth(Open(hand, move)), (move, hand)
