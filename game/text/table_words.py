"""What the table says about a hand, in the players' own words."""

from collections.abc import Iterable

from game.engine.cards import HAND_SIZE, SUIT_NAMES, SUIT_SIGNS, Card, Suit
from game.engine.moves import Move, Verb
from game.engine.outcomes import is_euchre, is_march
from game.engine.public_state import Phase, PublicState, Turn
from game.engine.rules import Rules
from game.engine.view import View
from game.text.phrases import counted_in_words
from game.text.player_names import PlayerNames

PLAIN_BIDS = {
    Verb.PASS: "Pass",
    Verb.DEFEND: "Defend alone",
    Verb.FARM: "Farmer’s hand",
    Verb.REDEAL: "Redeal",
}
CLAIM, WHY_CLAIM = "Claim the rest", "nobody can beat your cards"
FULL_BAR = 4  # points won in a hand; the bar is empty at as many lost


def suit_label(suit: Suit) -> str:
    return f"{SUIT_SIGNS.get(suit, '')} {SUIT_NAMES[suit].capitalize()}".strip()


def card_list(cards: Iterable[Card]) -> str:
    return ", ".join(card.label for card in cards)


def caller_tag(state: PublicState, seat: int) -> str:
    """The tag that the caller, or a lone defender, keeps through the hand."""
    if seat == state.defender:
        return "Defends alone"
    return f"{'Alone in' if state.alone else 'Called'} {SUIT_SIGNS.get(state.trump, 'no trump')}"


def order_label(state: PublicState, seat: int) -> str:
    """What a seat says to make the up-card's suit trump."""
    if state.taker_after(seat, alone=False) == seat:
        return "Pick it up"
    return "Assist" if state.rules.partner(seat) == state.dealer else "Order it up"


def bid_label(state: PublicState, turn: Turn) -> str:
    move = turn.move
    if move.verb == Verb.NAME:
        return f"Named {SUIT_SIGNS[move.suit]}"
    if move.verb != Verb.CALL:
        return PLAIN_BIDS[move.verb]
    if move.alone:
        return f"{suit_label(move.suit)}, alone"
    return order_label(state, turn.seat) if turn.phase is Phase.ROUND_ONE else suit_label(move.suit)


def move_words(view: View, move: Move) -> str:
    """A move of the viewer's, as advice."""
    assert view.seat is not None
    if move.verb == Verb.FARM:
        act = "Go under with" if view.rules.farmers_hand == "go_under" else "Swap"
        return f"{act} {card_list(move.cards)}"
    if move.verb == Verb.NAME:
        return f"Name {SUIT_NAMES[move.suit]}"
    if view.phase is Phase.DEFEND and not move.alone:
        return "Keep your partner"
    if move.cards:
        verb = "Lead" if view.phase is Phase.PLAY and not view.trick else move.verb.capitalize()
        return f"{verb} the {move.card.label}"
    if move.verb == Verb.CALL and move.alone:
        return f"Go alone in {SUIT_NAMES[move.suit]}"
    if move.verb == Verb.CALL and view.turned_down:
        return f"Call {SUIT_NAMES[move.suit]}"
    return bid_label(view, Turn(view.seat, view.phase, move))


def upcard_note(state: PublicState, names: PlayerNames) -> str:
    card = state.upcard.label
    if state.turned_down:
        return f"{card} was turned down"
    if state.taker is not None:
        return f"{names.name(state.taker)} picked up {card}"
    return (
        f"{card} was left on the kitty"
        if state.trump and state.phase is not Phase.DEFEND
        else f"{card} is turned up"
    )


def caller_note(state: PublicState, names: PlayerNames) -> str:
    if state.maker is None:
        if state.named:
            return f"{names.name(state.dealer)} named {SUIT_NAMES[state.named]}"
        return "Second round" if state.turned_down else "First round"
    return f"{names.name(state.maker)} called{', alone' if state.alone else ''}"


def instruction(view: View, names: PlayerNames) -> str:
    """What the viewer has to do with the cards."""
    if view.phase is Phase.DISCARD:
        gift = view.made(Verb.GIVE)
        if gift and gift.move.cards:
            return f"{names.name(gift.seat)} gave you the {gift.move.card.label}: discard a card"
        return "Choose a card to discard"
    if view.phase is Phase.GIVE and view.maker is not None:
        return f"{names.name(view.maker)} is going alone: give your best card"
    if view.phase is not Phase.PLAY:
        return ""
    if len(view.cards) == 1:
        return "Play your last card"
    if not view.trick:
        return "Your lead"
    suit = view.trick[0].card.effective_suit(view.trump)
    if any(card.effective_suit(view.trump) == suit for card in view.cards):
        return f"Your turn: follow {SUIT_NAMES[suit]}"
    return f"You have no {SUIT_NAMES[suit]}: play any card"


def finishing(names: PlayerNames, claimer: int | None) -> str:
    if claimer is not None:
        return f"{names.does(claimer, 'claim')} the rest: the cards play themselves"
    return "The points are settled: the cards play themselves"


def aside(view: View, names: PlayerNames) -> str:
    """What is worth saying while the viewer waits; usually nothing."""
    if (farm := view.made(Verb.FARM)) and view.phase is Phase.ROUND_ONE:
        return f"{names.name(farm.seat)} swapped {card_list(farm.move.cards)} with the kitty"
    seat = view.seat
    if seat is not None and view.sits_out(seat) and not (view.owes_card(seat) or view.is_over):
        return "Your partner plays alone, so you sit out"
    return ""


def outcome(state: PublicState) -> str:
    """How a finished hand went, in a few words."""
    if state.maker is None:
        return "Redeal" if state.made(Verb.REDEAL) else "Thrown in"
    if is_euchre(state):
        return "Euchred"
    if is_march(state):
        return "A lone march" if state.alone else "A march"
    return "Made it"


def headline(state: PublicState) -> str:
    return outcome(state) + ("!" if is_euchre(state) or is_march(state) else "")


def result(state: View, names: PlayerNames) -> tuple[str, str]:
    """What happened in a finished hand, and what it scores."""
    if redeal := state.made(Verb.REDEAL):
        story = f"{names.name(redeal.seat)} showed {card_list(sorted(state.shown))}."
        return story, f"No score. {names.does(state.dealer, 'deal')} again."
    if state.maker is None:
        if state.next_dealer == state.dealer:
            again = f"{names.does(state.dealer, 'deal')} again."
            return "Everyone passed twice.", f"The hand does not count. {again}"
        return "Everyone passed twice.", "No score, and the deal moves on."
    tricks = state.tricks_won[state.rules.side(state.maker)]
    took = "all five tricks" if tricks == HAND_SIZE else counted_in_words(tricks, "trick")
    call = f"{names.name(state.maker)} called {SUIT_NAMES[state.trump]}"
    if state.tricks_to_make == HAND_SIZE and tricks < HAND_SIZE:
        story = f"{call} alone and took {took}, but needed all five."
    elif state.alone or not state.rules.has_partners:
        story = f"{call}{' alone' * state.alone} and took {took}."
    else:
        ours = names.you is not None and names.you in names.seats(state.rules.side(state.maker))
        story = f"{call}, and {'your' if ours else 'their'} side took {took}."
    scorers = [side for side, points in enumerate(state.points) if points]
    points = counted_in_words(max(state.points), "point").capitalize() + " each" * (
        len(scorers) > 1
    )
    seats = sorted((s for side in scorers for s in names.seats(side)), key=lambda s: s != names.you)
    who = " and ".join("you" if seat == names.you else names.name(seat) for seat in seats)
    if state.defender is not None and scorers == [state.rules.side(state.defender)]:
        who += ", for a lone defence"
    return story, f"{points} to {who}."


def value_bar(rules: Rules, value: float) -> tuple[float, str]:
    """What a choice is worth, as the length of a bar from 0 to 1 and the figure beside it."""
    if not rules.hands:
        return value, f"{value:.1%}"
    return min(max(0.5 + value / (2 * FULL_BAR), 0), 1), f"{value:+z.2f}".replace("-", "−")
