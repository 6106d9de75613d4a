"""Which moves the seat to act may make with its cards, and why not the others."""

from game.engine.cards import SUIT_NAMES, SUITS, Card, Cards, playable
from game.engine.errors import IllegalMove
from game.engine.moves import PASS, Move
from game.engine.table import Phase, Table

EXPECTED = {
    Phase.ROUND_ONE: (("pass", "call"), "The bidding is still open: call or pass"),
    Phase.ROUND_TWO: (("pass", "call"), "The bidding is still open: name a suit"),
    Phase.DISCARD: (("discard",), "One of the six cards must be discarded first"),
    Phase.PLAY: (("play",), "Trump is made: it is time to play a card"),
    Phase.OVER: ((), "The hand is over"),
}


def legal_moves(table: Table, cards: Cards) -> tuple[Move, ...]:
    match table.phase:
        case Phase.OVER:
            return ()
        case Phase.PLAY:
            allowed = playable(cards, table.trick[0].card, table.trump) if table.trick else cards
            return tuple(Move("play", (card,)) for card in allowed)
        case Phase.DISCARD:
            return tuple(Move("discard", (card,)) for card in cards)
        case _:
            calls = (Move("call", (), suit, alone) for suit in SUITS for alone in (False, True))
            return tuple(move for move in (PASS, *calls) if not _bid_refusal(table, move))


def check_phase(table: Table, move: Move) -> None:
    if not isinstance(move, Move):
        raise TypeError(f"{move!r} is not a Move: read notation with Move.parse")
    verbs, reason = EXPECTED[table.phase]
    if move.verb not in verbs:
        raise IllegalMove(reason)


def check(table: Table, cards: Cards, move: Move) -> None:
    """Raise `IllegalMove` with the reason, unless a player with these cards may make the move."""
    if move in legal_moves(table, cards):
        return
    check_phase(table, move)
    if move.is_hidden:
        raise IllegalMove(f"Say which card to {move.verb}")
    for card in move.cards:
        if card not in cards:
            raise IllegalMove(f"You don't hold the {card.label}")
    if move.verb == "play" and table.trick:
        raise IllegalMove(_renege_reason(table, cards, move.card))
    raise IllegalMove(_bid_refusal(table, move) or f"{move} is not allowed now")


def _bid_refusal(table: Table, move: Move) -> str:
    rules, turned = table.rules, table.upcard.suit
    if move.verb == "pass":
        return "The dealer is stuck and must name trump" if table.is_stuck else ""
    if move.alone and not rules.has_partners:
        return "Nobody has a partner, so nobody goes alone"
    if table.phase is Phase.ROUND_ONE and move.suit != turned:
        return f"Only {SUIT_NAMES[turned]} may be called in round one"
    if table.turned_down and move.suit == turned and rules.round_two_suits == "other_three":
        return f"{SUIT_NAMES[turned].capitalize()} were turned down: name another suit"
    return ""


def _renege_reason(table: Table, cards: Cards, card: Card) -> str:
    trump, led = table.trump, table.trick[0].card
    suit = led.effective_suit(trump)
    opening = f"{SUIT_NAMES[suit].capitalize()} were led"
    a_trump = "a " + SUIT_NAMES[trump].removesuffix("s")
    if led.suit != suit:
        return f"The {led.label} is {a_trump} now, so you must follow with {a_trump}"
    followers = playable(cards, led, trump)
    odd_one = card if card.suit == suit else next((c for c in followers if c.suit != suit), None)
    if odd_one and (odd_one == card or len(followers) == 1):
        return f"{opening}, and your {odd_one.label} is {a_trump} now"
    return f"{opening}, and you must follow suit"
