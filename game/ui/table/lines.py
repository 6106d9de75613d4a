"""Chooses what the table says: the line above the hand, and the note in the corner."""

from game.coach import glossary
from game.engine.view import View
from game.storage.aids import Aids
from game.text import table_words
from game.text.player_names import PlayerNames
from game.text.recap import recap
from game.text.table_words import move_words
from game.ui.cards.layout import Layout
from game.ui.cards.snapshot import Moment, TableSnapshot
from game.ui.table import notes
from game.ui.table.notes import Line
from game.ui.table.status import Status, Wait
from game.ui.table.turn import TurnState
from game.ui.toolkit.colour_key import with_pairs

CHECKING = "The tutor is checking your move…"
WHY_NOT = "Why not another? Choose More"


def trick_note(view: View, names: PlayerNames) -> str:
    return (
        f"{names.name(view.trick_winners[-1])} won: {glossary.why_won(view.tricks[-1], view.trump)}"
    )


def instruction(snapshot: TableSnapshot, names: PlayerNames) -> str:
    """With real cards, nobody tells you which suit to follow."""
    if snapshot.style.is_real and snapshot.view.trick:
        return "Your turn"
    return table_words.instruction(snapshot.view, names)


def urgent_line(
    snapshot: TableSnapshot, names: PlayerNames, turn: TurnState, wait: Wait
) -> Line | None:
    """Something to read before going on."""
    view = snapshot.view
    if turn.refusal:
        return Line(turn.refusal, is_urgent=True)
    if turn.unconfirmed:
        question = f"{move_words(view, turn.unconfirmed)}? Choose it again to confirm"
        return Line(question, is_urgent=True)
    if not turn.term:
        return None
    explained = with_pairs(glossary.explain(turn.term, view.rules))
    if wait is Wait.MOVE and (task := instruction(snapshot, names)):
        return Line(task, is_urgent=True, aside=explained)
    return Line(explained, is_urgent=True)


def plain_line(
    snapshot: TableSnapshot, names: PlayerNames, wait: Wait, status: Status, explains_tricks: bool
) -> str:
    view = snapshot.view
    if snapshot.moment is Moment.TRICK:
        if explains_tricks:
            return trick_note(view, names)
        return f"{names.does(view.trick_winners[-1], 'take')} the trick"
    if wait is Wait.MOVE and (task := instruction(snapshot, names)):
        return task
    if snapshot.moment is Moment.TURN and status.is_finishing:
        return table_words.finishing(names, status.claimer)
    if aside := table_words.aside(view, names):
        return aside
    is_face_down = status.is_passed_round and view.seat is None and snapshot.moment is Moment.TURN
    if is_face_down and view.turn is not None and not names.players[view.turn].is_person:
        return "Everyone may look"
    return ""


def corner_note(
    layout: Layout,
    snapshot: TableSnapshot,
    names: PlayerNames,
    turn: TurnState,
    wait: Wait,
    status: Status,
    aids: Aids,
) -> notes.Note | None:
    """Above the buttons: the tutor, a hint, a recap or why the last trick was won."""
    view = snapshot.view
    if advice := turn.advice:
        move = move_words(view, advice.move)
        if not (turn.objection and turn.pending):
            return notes.hint(layout, move, advice)
        made = (move_words(view, turn.pending), turn.objection)
        # The lead or the bid leaves the middle of the table free.
        return notes.objection(layout, made, (move, advice.why), not view.trick)
    is_back = wait is Wait.MOVE and status.is_hot_seat
    if is_back and (missed := recap(view, names, status.earlier_hands)):
        return notes.story(layout, "SINCE YOU LAST LOOKED", missed)
    if status.offers_finish:
        return notes.story(layout, "THE POINTS ARE SETTLED", ["Finish plays the rest for you."])
    if view.tricks and snapshot.moment is Moment.TURN and aids.trick_notes:
        return notes.story(layout, "THE LAST TRICK", [f"{trick_note(view, names)}."])
    return None
