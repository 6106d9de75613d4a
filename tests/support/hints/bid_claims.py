"""What the coach may say about a bid, and the test of each phrase. See claims.py."""

from collections.abc import Callable
from typing import NamedTuple

from game.engine import Move
from game.engine.cards import NO_TRUMP, SAME_COLOUR, Card, Suit
from game.engine.moves import Verb
from tests.support.hints.face_up import FaceUp, shows


class Holding(NamedTuple):
    size: int
    cards: list[Card]  # the trumps; with no trump, the aces and kings
    aces: list[Card]


def _has(o: FaceUp, suit: Suit, holding: Holding, *gained: Card) -> bool:
    cards = (*o.mine, *gained)
    if suit == NO_TRUMP:
        return set(holding.cards) == {card for card in cards if card.rank in "AK"}
    if not holding.size:
        return not any(card.is_trump(suit) for card in cards)
    return holding.size == len(holding.cards) and o.holds(cards, suit, holding.cards, holding.aces)


def _made(o: FaceUp, move: Move) -> float:
    return o.appraisal.of(move).made or 0


def _turned_down(o: FaceUp, seat: int | None, suit: Suit) -> bool:
    return seat == o.hand.dealer and o.passed_in_round_one(seat) and suit == o.hand.upcard.suit


# Opinions and aims, which no one deal can prove or refute.
ADVICE = (
    "call to prevent one, even on a weak hand",
    "no suit is strong enough",
    "this is a gamble",
    "risky",
    "if the dealer calls, you may euchre them",
    "even on a poor hand, and you may euchre them",
    "your partner may win a trick that you cannot",
    "seldom win a trick, and three unseen cards may be better",
    "a fresh deal is likely to bring higher ones",
    "one suit is as good as another",
)

CLAIMS: dict[str, Callable[..., object]] = {
    # The hand
    "in <suit> you have <holding>": lambda o, suit, holding: (
        _has(o, suit, holding) and (o.move.suit in ("", suit))
    ),
    "taking the <card> gives you <holding>": lambda o, card, holding: (
        card == o.hand.upcard and o.taker == o.me and _has(o, o.hand.turned_suit, holding, card)
    ),
    "^you have <holding>(?=, and (?:a euchre|your partner))": lambda o, h: _has(o, o.trump, h),
    "^your <cards>(?= seldom)": lambda o, cards: tuple(cards) == o.move.cards,
    "you hold <n> cards below a jack": lambda o, n: sum(c.rank in "789T" for c in o.mine) == n,
    "keeps a poor hand when you could change it": lambda o: any(
        move.verb in (Verb.FARM, Verb.REDEAL) for move in o.hand.legal_moves()
    ),
    "you name trump before you see your cards": lambda o: not o.hand.view(o.me).cards,
    "nobody can trump your high cards": lambda o: o.move.suit == NO_TRUMP,
    "too little to count on three tricks": lambda o: o.makes_it(3, o.calls[0].alone),
    # The seat and the rules
    "your partner gets the <card>": lambda o, c: c == o.hand.upcard and o.taker == o.partner,
    "(?:the dealer gets|a call gives the dealer) the <card>": lambda o, card: (
        card == o.hand.upcard and o.taker == o.hand.dealer and not o.deals
    ),
    "as dealer you must call": lambda o: (
        o.me == o.hand.dealer and len(o.calls) == len(o.hand.legal_moves())
    ),
    "you must call the suit you named": lambda o: (
        {m.suit for m in o.hand.legal_moves()} == {o.hand.named}
    ),
    "from this seat you may only call alone": lambda o: all(move.alone for move in o.calls),
    "going alone brings a card from your partner": lambda o: o.rules.partners_best,
    "under these rules you need a card printed with a suit to call it, so you cannot call": (
        lambda o: o.rules.natural_trump and not o.calls
    ),
    "if you pass, an opponent may call instead": lambda o: (
        not o.hand.after(Move(Verb.PASS)).is_over
    ),
    "your partner still has a turn to call": lambda o: o.partner == o.hand.dealer,
    "you may get to call them in round two": lambda o: not o.hand.turned_down,
    "the dealer turned down <suit>, so may have no (?:red|black) jack": lambda o, suit: (
        _turned_down(o, o.hand.dealer, suit) and o.move.suit == SAME_COLOUR[suit]
    ),
    "your partner turned down <suit>, so may hold (?:red|black) cards": lambda o, suit: (
        _turned_down(o, o.partner, suit) and o.move.suit not in (suit, SAME_COLOUR[suit])
    ),
    "red (?:jack|cards)": lambda o: o.move.suit in ("D", "H"),
    "black (?:jack|cards)": lambda o: o.move.suit in ("C", "S"),
    "if everyone passes, the dealer must call": lambda o: (
        o.rules.stick_the_dealer and o.hand.turned_down
    ),
    # The score
    "at this score going alone gains nothing": FaceUp.loner_gains_nothing,
    "sends your partner away for no extra reward": lambda o: (
        o.move.alone and o.loner_gains_nothing()
    ),
    "an opponent needs just one point, "
    "so being euchred is no worse than letting them call and score": (lambda o: o.they_win_with(1)),
    "a loner could win them the game": lambda o: (
        o.rules.may_go_alone
        and o.they_win_with(o.points(5, True))
        and not o.they_win_with(o.points(0, False))
    ),
    "a loner could score <n> points": lambda o, n: o.rules.may_go_alone and n == o.points(5, True),
    "leaves them free to go alone": lambda o: o.rules.may_go_alone and not (o.deals or o.move.suit),
    "a euchre gives them only <n>": lambda o, n: n == o.points(0, False) == o.points(2, False),
    "a euchre gives them at most <n>": lambda o, n: n == o.points(0, False),
    "all five tricks alone score <n> points, but fewer is a euchre": lambda o, n: (
        n == o.points(5, True) and not o.makes_it(4, alone=True)
    ),
    "even three tricks alone score <n> points, not <n>": lambda o, a, b: (
        (a, b) == (o.points(3, True), o.points(3, False)) and o.makes_it(3, alone=True)
    ),
    "all five tricks alone score <n> points, not <n>": lambda o, a, b: (
        (a, b) == (o.points(5, True), o.points(5, False))
    ),
    "a euchre could lose you the game": lambda o: o.they_win_with(o.points(2, False)),
    "a euchre costs <n> points and three tricks earn <n>": lambda o, a, b: (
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
    # The numbers, which must be the appraisal's
    "the call succeeds <%> of the time": lambda o, p: shows(p, _made(o, o.move)),
    "^calling <suit>(?= is (?:euchred|too)| succeeds)": lambda o, suit: (
        o.move.suit == suit and not o.move.alone
    ),
    "^going alone in <suit>": lambda o, suit: o.move.suit == suit and o.move.alone,
    "succeeds <%> of the time, and there is a safer call": lambda o, p: (
        shows(p, _made(o, o.move)) and _made(o, o.appraisal.best.move) > _made(o, o.move)
    ),
    "is euchred <%> of the time": lambda o, p: shows(p, 1 - _made(o, o.move)),
    "is too likely to be euchred": lambda o: (
        _made(o, o.move) < 2 / 3 and not o.appraisal.best.move.suit
    ),
    "calling <suit> would succeed <%> of the time": lambda o, suit, p: shows(
        p, _made(o, Move(Verb.CALL, suit=suit))
    ),
    "calling <suit> alone would succeed <%> of the time": lambda o, suit, p: shows(
        p, _made(o, Move(Verb.CALL, suit=suit, alone=True))
    ),
    "passes up a good call": lambda o: not o.move.suit and _made(o, o.appraisal.best.move) >= 0.5,
    "(?:alone, you take all five|takes all five tricks) <%> of the time": lambda o, p: (
        o.move.alone and shows(p, o.appraisal.of(o.move).march)
    ),
    "on your own you euchre the loner <%> of the time, "
    "against <%> with your partner": lambda o, a, b: (
        shows(a, 1 - _made(o, o.move)) and shows(b, 1 - _made(o, Move(Verb.PASS))) and o.move.alone
    ),
    "misses a chance to go alone": lambda o: o.appraisal.best.move.alone and not o.move.alone,
}
