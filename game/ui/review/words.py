"""What the review says about a move and its grade."""

from game.coach.grading import Grade
from game.engine.cards import SUIT_NAMES
from game.engine.moves import Move
from game.engine.table import Phase, Table
from game.ui.theme import Colour
from game.ui.words import Cast

GREEN, AMBER, ORANGE, RED = (150, 216, 164), (248, 218, 128), (250, 172, 116), (248, 136, 126)
GRADES: dict[Grade, tuple[str, Colour]] = {
    Grade.BEST: ("Best move", GREEN),
    Grade.GOOD: ("Good move", GREEN),
    Grade.SLIP: ("Small slip", AMBER),
    Grade.MISTAKE: ("Mistake", ORANGE),
    Grade.BLUNDER: ("Blunder", RED),
}
PLAIN_DEEDS = {
    "pass": "passed",
    "defend": "defended alone",
    "farm": "swapped three cards",
    "redeal": "asked for a redeal",
}


def deed(cast: Cast, table: Table, move: Move) -> str:
    """What the seat to act did, as in "Walt led the A♠"."""
    assert table.turn is not None
    return f"{cast.name(table.turn)} {_done(table, move)}"


def _done(table: Table, move: Move) -> str:
    match move.verb:
        case "play":
            return f"{'played' if table.trick else 'led'} the {move.card.label}"
        case "discard":
            return f"discarded the {move.card.label}"
        case "give":
            return f"gave the {move.card.label}"
        case "name":
            return f"named {SUIT_NAMES[move.suit]}"
        case "call":
            return f"{'went alone in' if move.alone else 'called'} {SUIT_NAMES[move.suit]}"
        case "pass" if table.phase is Phase.DEFEND:
            return "did not defend alone"
        case _:
            return PLAIN_DEEDS[move.verb]


def stage_of(table: Table) -> str:
    if table.phase is Phase.PLAY:
        return f"Trick {len(table.tricks) + 1}"
    rounds = {Phase.ROUND_ONE: "First round", Phase.ROUND_TWO: "Second round", Phase.OVER: "Result"}
    return rounds.get(table.phase, "Before the lead" if table.trump else "Before the bids")


def why_ungraded(table: Table) -> tuple[str, str]:
    """For a move that was no decision."""
    if table.phase is Phase.NAME:
        return "Blind choice", "The dealer names a suit for the joker before looking at any card."
    if table.is_decided:
        return "Nothing at stake", "The points were already settled, so any card would do."
    return "Forced", "The rules allowed no other move."


def signed(change: float) -> str:
    hundredths = round(100 * change)
    return f"{hundredths:+}%".replace("-", "−") if hundredths else "0%"
