"""Which moves the seat to act may make with its cards, and why not the others."""

from itertools import combinations

from game.engine.cards import (
    NO_TRUMP,
    SINGULAR_SUIT_NAMES,
    SUIT_NAMES,
    SUITS,
    Card,
    Cards,
    playable,
)
from game.engine.errors import IllegalMove
from game.engine.moves import DEFEND_ALONE, PASS, REDEAL, Move, Verb
from game.engine.public_state import Phase, PublicState

EXPECTED = {
    Phase.NAME: ((Verb.NAME,), "The joker is turned up: the dealer must name a suit first"),
    Phase.ROUND_ONE: (
        (Verb.PASS, Verb.CALL, Verb.FARM, Verb.REDEAL),
        "The bidding is still open: call or pass",
    ),
    Phase.ROUND_TWO: ((Verb.PASS, Verb.CALL), "The bidding is still open: name a suit"),
    Phase.DEFEND: ((Verb.PASS, Verb.DEFEND), "The defender must first defend alone or pass"),
    Phase.DISCARD: ((Verb.DISCARD,), "One of the six cards must be discarded first"),
    Phase.GIVE: ((Verb.GIVE,), "The loner's partner must give a card first"),
    Phase.PLAY: ((Verb.PLAY,), "Trump is made: it is time to play a card"),
    Phase.OVER: ((), "The hand is over"),
}
CALLS = tuple(Move(Verb.CALL, (), suit, alone) for suit in SUIT_NAMES for alone in (False, True))
LOW_RANKS = ("9", "T")


def legal_moves(state: PublicState, cards: Cards) -> tuple[Move, ...]:
    match state.phase:
        case Phase.OVER:
            return ()
        case Phase.PLAY:
            allowed = playable(cards, state.trick[0].card, state.trump) if state.trick else cards
            return tuple(Move(Verb.PLAY, (card,)) for card in allowed)
        case Phase.DISCARD | Phase.GIVE:
            return tuple(Move(Verb(state.phase.value), (card,)) for card in cards)
        case Phase.NAME:
            return tuple(Move(Verb.NAME, suit=suit) for suit in SUITS)
        case Phase.DEFEND:
            return (PASS, DEFEND_ALONE)
        case _:
            moves = [PASS, *CALLS]
            if state.phase is Phase.ROUND_ONE:
                low = sorted(card for card in cards if card.rank in LOW_RANKS)
                moves += [*(Move(Verb.FARM, three) for three in combinations(low, 3)), REDEAL]
            return tuple(move for move in moves if not bid_refusal(state, cards, move))


def check_phase(state: PublicState, move: Move) -> None:
    verbs, reason = EXPECTED[state.phase]
    if move.verb not in verbs:
        raise IllegalMove(reason)


def check(state: PublicState, cards: Cards, move: Move) -> None:
    """Raise `IllegalMove` with the reason, unless a player with these cards may make the move."""
    if not isinstance(move, Move):
        raise TypeError(f"{move!r} is not a Move: read notation with Move.parse")
    if move in legal_moves(state, cards):
        return
    check_phase(state, move)
    if move.is_hidden:
        raise IllegalMove(f"Say which card to {move.verb}")
    for card in move.cards:
        if card not in cards:
            raise IllegalMove(f"You don't hold the {card.label}")
    if move.verb == Verb.PLAY and state.trick:
        raise IllegalMove(_renege_reason(state, cards, move.card))
    raise IllegalMove(bid_refusal(state, cards, move) or f"{move} is not allowed now")


def bid_refusal(state: PublicState, cards: Cards, move: Move) -> str:
    """Why a move may not be made in the bidding, if so. `cards` is empty when they are unseen."""
    if move.verb == Verb.CALL:
        return _call_refusal(state, cards, move)
    if state.named:
        return f"The dealer named {SUIT_NAMES[state.named]}, and must call them"
    if move.verb == Verb.FARM:
        return _farm_refusal(state, move.cards)
    if move.verb == Verb.REDEAL:
        return _redeal_refusal(state, cards)
    return "The dealer is stuck and must name trump" if state.is_stuck else ""


def _call_refusal(state: PublicState, cards: Cards, move: Move) -> str:
    rules, turned = state.rules, state.turned_suit
    if move.alone and not rules.has_partners:
        return "Nobody has a partner, so nobody goes alone"
    if move.alone and not rules.may_go_alone:
        return "These rules have no going alone"
    if move.suit == NO_TRUMP and not rules.no_trump:
        return "These rules have no call of no trump"
    if state.phase is Phase.ROUND_ONE:
        if move.suit != turned:
            return f"Only {SUIT_NAMES[turned]} may be called in round one"
        if rules.canadian_loner and not move.alone and rules.partner(state.dealer) == state.turn:
            return "The dealer's partner may order it up only by going alone"
    elif move.suit == turned and rules.round_two_suits == "other_three":
        return f"{SUIT_NAMES[turned].capitalize()} were turned down: name another suit"
    waived = state.is_stuck or state.named or move.suit == NO_TRUMP
    if rules.natural_trump and not waived and cards and all(c.suit != move.suit for c in cards):
        name, one = SUIT_NAMES[move.suit], SINGULAR_SUIT_NAMES[move.suit]
        return f"To call {name} you must hold a card printed with a {one}"
    return ""


def _farm_refusal(state: PublicState, three: Cards) -> str:
    if not state.rules.farmer_may_swap:
        return "These rules have no farmer's swap"
    if state.made(Verb.FARM):
        return "There is only one swap in a deal"
    ranks = {card.rank for card in three}
    are_low = len(set(three)) == 3 and ranks <= set(LOW_RANKS)
    if state.rules.farmers_hand == "go_under":
        return "" if are_low else "Going under takes three cards that are nines or tens"
    return "" if are_low and len(ranks) == 1 else "A farmer swaps three nines or three tens"


def _redeal_refusal(state: PublicState, cards: Cards) -> str:
    rules, farmer = state.rules, state.made(Verb.FARM)
    # What may be left of a hand once its nines and tens are set aside.
    rests: dict[tuple[str, ...], str] = {}
    if rules.farmers_hand == "redeal":
        rests[()] = "nothing but nines and tens"
    if rules.ace_no_face:
        rests[("A",)] = "one ace with four nines or tens"
    if not rests:
        return "These rules have no redeal"
    if farmer and farmer.seat == state.turn:
        return "A player who has swapped may not ask for a redeal"
    if cards and tuple(card.rank for card in cards if card.rank not in LOW_RANKS) not in rests:
        return f"A redeal needs {', or '.join(rests.values())}"
    return ""


def _renege_reason(state: PublicState, cards: Cards, card: Card) -> str:
    trump, led = state.trump, state.trick[0].card
    suit = led.effective_suit(trump)
    opening = f"{SUIT_NAMES[suit].capitalize()} were led"
    a_trump = "a " + SINGULAR_SUIT_NAMES[trump]
    if led.suit != suit:
        return f"The {led.label} is {a_trump} now, so you must follow with {a_trump}"
    followers = playable(cards, led, trump)
    odd_one = card if card.suit == suit else next((c for c in followers if c.suit != suit), None)
    if odd_one and (odd_one == card or len(followers) == 1):
        return f"{opening}, and your {odd_one.label} is {a_trump} now"
    return f"{opening}, and you must follow suit"
