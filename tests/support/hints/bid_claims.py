"""What the coach may say about a bid, and the test of each phrase. See claims.py."""

from collections.abc import Callable
from typing import NamedTuple

from game.coach.bid_evidence import Change
from game.engine import Move
from game.engine.cards import NO_TRUMP, SAME_COLOUR, Card, Suit
from game.engine.moves import PASS, Verb
from tests.support.hints.face_up import FaceUp, shows


class Holding(NamedTuple):
    size: int
    bowers: str  # both, right, left or no; empty if the cards are listed instead
    cards: list[Card]  # the trumps that it names; with no trump, the aces and kings
    aces: list[Card]


def _has(o: FaceUp, suit: Suit, holding: Holding, *gained: Card) -> bool:
    cards = {*o.mine, *gained}
    if suit == NO_TRUMP:
        return set(holding.cards) == {card for card in cards if card.rank in "AK"}
    trumps = {card for card in cards if card.is_trump(suit)}
    right, left = (Card("J", each) in cards for each in (suit, SAME_COLOUR[suit]))
    bowers = "both" if right and left else "right" if right else "left" if left else "no"
    return (
        holding.size == len(trumps)
        and set(holding.cards) <= trumps
        and holding.bowers in ("", bowers)
        and (not holding.aces or set(holding.aces) == {c for c in cards - trumps if c.rank == "A"})
    )


def _made(o: FaceUp, move: Move) -> float:
    return o.appraisal.of(move).made or 0


def _needs(o: FaceUp, points: int) -> bool:
    return o.wins_with(o.side, points) and not o.wins_with(o.side, points - 1)


def _most_in_another_suit(o: FaceUp) -> int:
    return max(o.trumps_in(call.suit) for call in o.calls if call.suit != o.move.suit)


def _turned_down(o: FaceUp, seat: int | None, suit: Suit) -> bool:
    return seat == o.hand.dealer and o.passed_in_round_one(seat) and suit == o.hand.upcard.suit


# Opinions and aims, which no one deal can prove or refute.
ADVICE = (
    "call to block it, even on a weak hand",
    "even on a poor hand",
    "wait(?=:)",
    "set a trap",
    "your hand defends well, so let them call",
    "a loner is worth less",
    "there is no hurry",
    "take the risk",
    "the extra risk pays",
    "length is not everything",
    "too little help",
    "aces without trumps are not enough",
    "a call bets on your partner's hand",
    "can wait for a better hand",
    "your partner may win a trick that you cannot",
    "defending alone pays only if you euchre them by yourself",
    "seldom win a trick, and three unseen cards may be better",
    "a fresh deal is likely to bring higher ones",
    "one suit is as good as another",
)

CLAIMS: dict[str, Callable[..., object]] = {
    # The hand
    "in <suit> you have <holding>": lambda o, suit, holding: (
        _has(o, suit, holding) and (o.move.suit in ("", suit))
    ),
    "(?:taking|even with) the <card> (?:gives you|you have) <holding>": lambda o, card, holding: (
        card == o.hand.upcard and o.taker == o.me and _has(o, o.hand.turned_suit, holding, card)
    ),
    "^the <card> would be your only trump": lambda o, card: (
        card == o.hand.upcard and o.taker == o.me and not o.trumps_in(o.hand.turned_suit)
    ),
    "^you have <holding>(?=, and a euchre|. Defending)": lambda o, h: _has(o, o.trump, h),
    "you have <n> trumps in <suit>(?: too)?": lambda o, n, suit: o.trumps_in(suit) == n,
    "against <n> in <suit>": lambda o, n, suit: n == o.trumps_in(suit) + (o.taker == o.me),
    "no other suit gives you more than <n>": lambda o, n: (
        n == _most_in_another_suit(o) < o.trumps_in(o.move.suit)
    ),
    "your jacks give you a bower in any suit that they name": lambda o: all(
        any(card.rank == "J" and card.is_trump(suit) for card in o.mine) for suit in SAME_COLOUR
    ),
    "would gain the <card>, the right bower": lambda o, card: card.rank == "J",
    "^your <cards>(?= seldom)": lambda o, cards: tuple(cards) == o.move.cards,
    "you still get to bid": lambda o: o.move.verb == Verb.FARM and not o.hand.trump,
    "you hold <n> cards below a jack": lambda o, n: sum(c.rank in "789T" for c in o.mine) == n,
    "keeps low cards when you could change them": lambda o: any(
        move.verb in (Verb.FARM, Verb.REDEAL) for move in o.hand.legal_moves()
    ),
    "you name trump before you see your cards": lambda o: not o.hand.view(o.me).cards,
    "nobody can trump your high cards": lambda o: o.move.suit == NO_TRUMP,
    "a call must take three tricks": lambda o: o.makes_it(3, alone=False),
    # The seat and the rules
    "your partner (?:gains|can still take) the <card>": lambda o, card: (
        card == o.hand.upcard and o.taker == o.partner
    ),
    "(?:the dealer would gain|enough even if the dealer gets) the <card>": lambda o, card: (
        card == o.hand.upcard and o.taker == o.hand.dealer and not o.deals
    ),
    "where the dealer gains no card": lambda o: o.taker == o.hand.dealer and not o.deals,
    "(?:a partner )?with good trumps(?: picks up anyway)?"
    "|if it is good, your partner picks up anyway|your partner can still pick up"
    "|your partner can still pick it up with your help": lambda o: (
        o.partner == o.hand.dealer and not o.hand.turned_down
    ),
    "may go alone|a call would stop your partner going alone": lambda o: o.own.ours.lone_march,
    "(?<=partner going alone, )for <n> points": lambda o, n: n == o.points(5, True),
    "your partner bids last and may have a better suit": lambda o: o.partner == o.hand.dealer,
    "count on your partner for a trick": lambda o: o.partner is not None and not o.move.alone,
    "as dealer you must call": lambda o: (
        o.me == o.hand.dealer and len(o.calls) == len(o.hand.legal_moves())
    ),
    "you must call the suit you named": lambda o: (
        {m.suit for m in o.hand.legal_moves()} == {o.hand.named}
    ),
    "from this seat you may only call alone": lambda o: all(move.alone for move in o.calls),
    "going alone brings your partner's best card": lambda o: o.rules.partners_best,
    "under these rules you need a card printed with a suit to call it, so you cannot call": (
        lambda o: o.rules.natural_trump and not o.calls
    ),
    "you may get to call them in round two": lambda o: not o.hand.turned_down,
    "you bid first in round two": lambda o: (
        not o.hand.turned_down and o.me == o.rules.left_of(o.hand.dealer)
    ),
    "the dealer turned down <suit>, so is unlikely to hold a (?:red|black) jack": lambda o, suit: (
        _turned_down(o, o.hand.dealer, suit)
        and o.move.suit == SAME_COLOUR[suit]
        and any(c.rank == "J" and c.is_trump(suit) and c != o.hand.upcard for c in o.unseen)
    ),
    "your partner turned down <suit>, so is likelier to hold (?:red|black) cards": lambda o, suit: (
        _turned_down(o, o.partner, suit) and o.move.suit not in (suit, SAME_COLOUR[suit])
    ),
    "red (?:jack|cards)": lambda o: o.move.suit in ("D", "H"),
    "black (?:jack|cards)": lambda o: o.move.suit in ("C", "S"),
    "if everyone passes, the dealer must call|let the dealer be stuck": lambda o: (
        o.rules.stick_the_dealer and o.hand.turned_down and not o.deals
    ),
    "throwing the hand in costs no points": lambda o: o.hand.after(o.move).is_over,
    # The score
    "(?:at this score )?going alone gains nothing": FaceUp.loner_gains_nothing,
    "you need only <n> points?": _needs,
    "one point wins you the game|your last point": lambda o: _needs(o, 1),
    "all five tricks alone would win you the game": lambda o: o.wins_with(
        o.side, o.points(5, True)
    ),
    "you are <n> behind": lambda o, n: n == max(o.hand.score) - o.hand.score[o.side],
    "they need just one point, so a euchre costs no more than letting them score": lambda o: (
        o.they_win_with(1)
    ),
    "a loner could win them the game": lambda o: (
        o.rules.may_go_alone
        and o.they_win_with(o.points(5, True))
        and not o.they_win_with(o.points(2, False))
    ),
    "a loner could score <n> points": lambda o, n: o.rules.may_go_alone and n == o.points(5, True),
    "a euchre gives them only <n>(?! if)": lambda o, n: (
        n == o.points(0, False) == o.points(2, False)
    ),
    "a euchre gives them only <n> if you take a trick": lambda o, n: n == o.points(1, False),
    "fewer is a euchre": lambda o: not o.makes_it(4, alone=True),
    "even three tricks alone score <n> points, not <n>": lambda o, a, b: (
        (a, b) == (o.points(3, True), o.points(3, False)) and o.makes_it(3, alone=True)
    ),
    "all five tricks (?:alone )?score <n>(?: points)?": lambda o, n: (
        n == o.points(5, True) and o.move.alone
    ),
    "(?<=tricks score \\d, )not <n>": lambda o, n: n == o.points(5, False),
    "with your partner, three tricks earn <n>, against <n> alone": lambda o, a, b: (
        (a, b) == (o.points(3, False), o.points(3, True))
    ),
    "a euchre now loses the game": lambda o: o.they_win_with(o.points(2, False)),
    "that costs <n>, and making it gains only <n>": lambda o, a, b: (
        (a, b) == (o.points(2, False), o.points(3, False))
        and not (o.they_win_with(a) or o.wins_with(o.side, b))
    ),
    "a euchre scores <n>, but making your call only <n>": lambda o, a, b: (
        (a, b) == (o.points(2, False), o.points(3, False))
    ),
    "a euchre with your partner's help wins the game, so defending alone gains nothing": lambda o: (
        o.winner_if(o.most_tricks_euchred) == o.side
    ),
    "a euchre by yourself scores <n> points, not <n>": lambda o, alone, helped: (
        [alone, helped]
        == [
            hand.points_if(o.most_tricks_euchred)[o.side] for hand in (o.hand.after(o.move), o.hand)
        ]
    ),
    # What would change the advice
    "at 0-0 you would call": lambda o: o.would_prefer(o.call, Change.NO_SCORE),
    "at 0-0 you would pass": lambda o: o.would_prefer(o.bid(), Change.NO_SCORE),
    "at 0-0 you would (?:go alone|keep your partner)": lambda o: o.would_prefer(
        o.bid(o.move.suit, not o.move.alone), Change.NO_SCORE
    ),
    "without the <card> you would pass": lambda o, card: o.would_prefer(o.bid(), card),
    "with a low card up, you would call": lambda o: o.would_prefer(o.call, Change.LOW_UPCARD),
    "third seat needs more: your partner has passed": lambda o: (
        o.me == o.rules.left_of(o.hand.dealer, 3) and o.would_prefer(o.call, Change.FIRST_SEAT)
    ),
    # The numbers, which must be the appraisal's
    "(?:a call|it) fails <often>": lambda o, chance: chance.fits(o.call.euchred),
    "(?:which makes it|you make it|calling scores) <often>": lambda o, c: c.fits(o.own.made),
    "too little for three tricks": lambda o: o.call.made < 0.5,
    "that is plenty for three tricks": lambda o: o.call.made > 0.9,
    "calling scores more often": lambda o: o.own.scores > o.bid().scores,
    "(?<=often but )risks a euchre": lambda o: o.own.ours.euchred > o.bid().ours.euchred,
    "(?<=often but )cannot euchre them": lambda o: o.bid().theirs.euchred > 0,
    "rules out your side's loner": lambda o: o.bid().ours.lone_march > 0,
    "passing euchres them <often>": lambda o, chance: chance.fits(o.own.theirs.euchred),
    "at a cost of <n>": lambda o, n: n == o.points(2, False),
    "you still score <often>": lambda o, chance: chance.fits(o.bid().scores),
    "by passing you euchre the other side <often>": lambda o, c: c.fits(o.bid().theirs.euchred),
    "with <suit> instead": lambda o, suit: not o.bid(suit).is_close,
    "you would be euchred <often>(?=, which)": lambda o, chance: chance.fits(o.own.euchred),
    "which gives them (?:at least )?<n> points": lambda o, n: n == o.points(2, o.move.alone),
    "which ends the game": lambda o: o.they_win_with(o.points(2, o.move.alone)),
    "they are one point from the game": lambda o: o.they_win_with(1),
    "passing scores <%> of the time, calling only <%>": lambda o, a, b: (
        a > b and shows(a, o.own.scores) and shows(b, o.call.made)
    ),
    "too much to pay for blocking a loner": lambda o: (
        o.bid().theirs.lone_march > 0.05 and not o.own.is_close
    ),
    "that is thin": lambda o: o.call.made < 2 / 3,
    "that is usually enough for three tricks": lambda o: o.call.made > 0.6,
    "no other call is safer": lambda o: all(
        _made(o, call) <= o.call.made for call in o.calls if not call.alone
    ),
    "passing does no (?:worse|better)": lambda o: o.own.is_close,
    "that call scores <%> of the time, and <suit> only <%>": lambda o, a, suit, b: (
        a > b and shows(a, o.own.made) and shows(b, o.bid(suit).made)
    ),
    "passing only <%>": lambda o, p: shows(p, o.bid().scores) and o.bid().scores < o.own.scores,
    "only blocking a loner makes that about as good as a pass": lambda o: (
        o.are_close(o.call.move) and o.own.theirs.lone_march > 0
    ),
    "they score <often>": lambda o, c: c.fits(o.bid().theirs.made + o.bid().ours.euchred),
    "you euchre them <often>": lambda o, chance: chance.fits(o.own.theirs.euchred),
    "passing euchres them <often>, for <n> points": lambda o, _, n: n == o.points(2, False),
    "passing euchres them <often>, for the game": lambda o, _: o.wins_with(
        o.side, o.points(2, False)
    ),
    "your call earns <n>": lambda o, n: (
        n == o.points(3, False)
        and not next(each for each in o.appraisal.options if each.move in o.calls).move.alone
    ),
    "keep your partner(?: to cover your losers)?(?=:)": lambda o: not o.move.alone,
    "(?<=partner: )alone you take all five <often>": lambda o, chance: chance.fits(
        o.bid(o.move.suit, True).march
    ),
    "alone, the call fails <often>": lambda o, c: c.fits(o.bid(o.move.suit, True).euchred),
    "together you take all five <often>, alone <often>": lambda o, a, b: (
        a.fits(o.own.march) and b.fits(o.bid(o.move.suit, True).march)
    ),
    "alone you risk little": lambda o: o.own.made > o.bid(o.move.suit).made - 0.06,
    "(?:alone you|and) take every trick <often>, which wins you the game": lambda o, chance: (
        o.move.alone and chance.fits(o.own.march) and o.wins_with(o.side, o.points(5, True))
    ),
    "(?:alone you|and) take (?:all five|every trick) <often>,? for <n> points": lambda o, c, n: (
        o.move.alone and c.fits(o.own.march) and n == o.points(5, True)
    ),
    "(?<=\\d points, )(?<!three tricks alone score \\d points, )(?<!yourself scores \\d points, )"
    "not <n>": lambda o, n: n == o.points(5, False),
    "gives up your loner, worth <n> points, which comes off <often>": lambda o, n, chance: (
        n == o.points(5, True) and chance.fits(o.bid(o.move.suit, True).march)
    ),
    "if you pass(?=,)": lambda o: PASS in o.hand.legal_moves(),
    "if you call(?=,)": lambda o: o.calls,
    "^if you call <suit>": lambda o, suit: o.move.suit == suit and not o.move.alone,
    "^if you go alone in <suit>": lambda o, suit: o.move.suit == suit and o.move.alone,
    "on your own you euchre the loner <%> of the time, "
    "against <%> with your partner": lambda o, a, b: (
        shows(a, 1 - _made(o, o.move)) and shows(b, 1 - _made(o, PASS)) and o.move.alone
    ),
}
