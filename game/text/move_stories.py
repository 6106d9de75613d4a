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
    names: PlayerNames, table: PublicState, move: Move, hidden: frozenset[Card] = frozenset()
) -> str:
    """What the seat to act did, as in "Walt led the A♠"."""
    assert table.turn is not None
    if move.verb in (Verb.DISCARD, Verb.GIVE) and move.card in hidden:
        verb = "gave" if move.verb == Verb.GIVE else "discarded"
        return f"{names.name(table.turn)} {verb} a card"
    return f"{names.name(table.turn)} {past_tense(table, move)}"


def past_tense(table: PublicState, move: Move) -> str:
    return past_tense_of(move, table.phase, is_lead=not table.trick)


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


def moment_of(table: PublicState) -> str:
    if table.phase is Phase.PLAY:
        return f"Trick {len(table.tricks) + 1}"
    rounds = {Phase.ROUND_ONE: "First round", Phase.ROUND_TWO: "Second round", Phase.OVER: "Result"}
    return rounds.get(table.phase, "Before the lead" if table.trump else "Before the bids")
