"""What the line above the hand says."""

from typing import TYPE_CHECKING

from game.coach.glossary import why_won
from game.engine.moves import Verb
from game.engine.public_state import Phase
from game.engine.view import View
from game.text import table_words
from game.text.player_names import PlayerNames
from game.ui.cards.snapshot import Moment, is_folded
from game.ui.table.controller import Wait
from game.ui.toolkit.colour_key import with_pairs

if TYPE_CHECKING:
    from game.ui.scenes.table.actions import TableActions


def trick_note(view: View, names: PlayerNames) -> str:
    return f"{names.name(view.trick_winners[-1])} won: {why_won(view.tricks[-1], view.trump)}"


def urgent_line(scene: "TableActions") -> str:
    """Something to read before going on."""
    turn = scene.turn
    if turn.refusal:
        return turn.refusal
    if turn.unconfirmed:
        return f"{table_words.move_words(scene.view, turn.unconfirmed)}? Choose it again to confirm"
    if not turn.term:
        return ""
    explained = with_pairs(": ".join(turn.term))
    is_due = scene.controller.wait is Wait.MOVE
    instruction = table_words.instruction(scene.view, scene.names) if is_due else ""
    return f"{explained}\n{instruction}".strip()


def plain_line(scene: "TableActions") -> str:
    controller, names, view = scene.controller, scene.names, scene.view
    if controller.snapshot.moment is Moment.TRICK:
        if scene.coach.anyone_wants("trick_notes"):
            return trick_note(view, names)
        return f"{names.does(view.trick_winners[-1], 'take')} the trick"
    if controller.wait is Wait.MOVE and (instruction := table_words.instruction(view, names)):
        return instruction
    if controller.snapshot.moment is Moment.TURN and controller.pace.is_hurrying(
        view, controller.settings
    ):
        if (claimer := controller.pace.claimer) is not None:
            return f"{names.does(claimer, 'claim')} the rest: the cards play themselves"
        return "The points are settled: the cards play themselves"
    if (farm := view.made(Verb.FARM)) and view.phase is Phase.ROUND_ONE:
        cards = table_words.card_list(farm.move.cards)
        return f"{names.name(farm.seat)} swapped {cards} with the kitty"
    if view.seat is not None and is_folded(view, view.seat) and not view.is_over:
        return "Your partner plays alone, so you sit out"
    if (keeper := scene.match.keeper) is not None:
        return f"{names.name(keeper)}, keep the laptop until the table names someone"
    return ""


def words_on_screen(scene: "TableActions") -> str:
    """All that a person is reading just now, in which a new term may turn up."""
    view, names, advice = scene.view, scene.names, scene.turn.advice
    if scene.controller.wait is Wait.RESULT:
        return " ".join((table_words.headline(view), *table_words.result(view, names)))
    texts = [*advice.convention] if advice else []
    if prompt := scene.prompt:
        texts += [
            prompt.title,
            prompt.detail,
            *(option.label for row in prompt.rows for option in row),
        ]
    if any(
        card.is_right_bower(view.trump) or card.is_left_bower(view.trump) for card in view.cards
    ):
        texts.append("bower")  # they wear a badge
    if view.tricks and scene.coach.anyone_wants("trick_notes"):
        texts.append(trick_note(view, names))
    return " ".join([*texts, "alone" * view.alone])
