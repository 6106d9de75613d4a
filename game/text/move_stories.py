"""A move that has been made, and when it was made, in words."""

from game.engine.cards import SUIT_NAMES, Card
from game.engine.moves import Move, Verb
from game.engine.public_state import Phase, PublicState
from game.text.player_names import PlayerNames

PAST_TENSE = {
    Verb.PASS: "passed",
    Verb.DEFEND: "defended alone",
    Verb.FARM: "swapped three cards",
    Verb.REDEAL: "asked for a redeal",
}


def move_made(
    names: PlayerNames, state: PublicState, move: Move, hidden: frozenset[Card] = frozenset()
) -> str:
    """What the seat to act did, as in "Walt led the A♠"."""
    assert state.turn is not None
    if move.verb in (Verb.DISCARD, Verb.GIVE) and move.card in hidden:
        verb = "gave" if move.verb == Verb.GIVE else "discarded"
        return f"{names.name(state.turn)} {verb} a card"
    return f"{names.name(state.turn)} {past_tense(state, move)}"


def past_tense(state: PublicState, move: Move) -> str:
    return past_tense_of(move, state.phase, is_lead=not state.trick)


def past_tense_of(move: Move, phase: Phase, is_lead: bool) -> str:
    match move.verb:
        case Verb.PLAY:
            return f"{'led' if is_lead else 'played'} the {move.card.label}"
        case Verb.DISCARD:
            return f"discarded the {move.card.label}"
        case Verb.GIVE:
            return f"gave the {move.card.label}"
        case Verb.NAME:
            return f"named {SUIT_NAMES[move.suit]}"
        case Verb.CALL:
            return f"{'went alone in' if move.alone else 'called'} {SUIT_NAMES[move.suit]}"
        case Verb.PASS if phase is Phase.DEFEND:
            return "did not defend alone"
        case _:
            return PAST_TENSE[move.verb]


def moment_of(state: PublicState) -> str:
    if state.phase is Phase.PLAY:
        return f"Trick {len(state.tricks) + 1}"
    rounds = {Phase.ROUND_ONE: "First round", Phase.ROUND_TWO: "Second round", Phase.OVER: "Result"}
    return rounds.get(state.phase, "Before the lead" if state.trump else "Before the bids")
