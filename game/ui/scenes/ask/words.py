"""What the screen says: the next thing to enter, each seat's part, and the answer."""

from typing import NamedTuple

from game.coach.grading import Grade
from game.engine.cards import HAND_SIZE, SUIT_SIGNS
from game.engine.moves import PASS
from game.engine.public_state import Phase
from game.engine.view import View
from game.records.record import Player
from game.text import table_words
from game.text.phrases import counted, within_a_sentence
from game.text.player_names import PlayerNames
from game.text.typed_hand_words import call, moment, name_from, result, seat_name
from game.ui.scenes.ask.answers import Answers
from game.ui.scenes.ask.entry import SWAPPED
from game.ui.scenes.ask.state import AskState

WELCOME = (
    "Choose your seat, your five cards and the up-card, and the advice appears here. "
    "Seat 1 is left of the dealer. You can type a card, too: J, then H."
)
FAILED = "The coach could not work this out. Open this screen again to retry."
CARD_VERBS = {Phase.DISCARD: "discarded", Phase.GIVE: "gave", Phase.PLAY: "played"}


class AnswerNote(NamedTuple):
    title: str
    text: str
    grade: Grade | None = None
    lines: tuple[str, ...] = ()  # under the text


def player_names(view: View) -> PlayerNames:
    players = [
        Player(seat_name(view, seat), None if seat == view.seat else "expert")
        for seat in view.rules.seats
    ]
    return PlayerNames(view.rules, players, shows_levels=False)


def _mover(view: View) -> str:
    assert view.turn is not None
    return name_from(view.rules, view.seat, view.turn).in_a_sentence


def prompt(state: AskState) -> str:
    entry, view = state.entry, state.entry.view
    if view is None:
        if left := HAND_SIZE - len(entry.hand):
            return "Choose your five cards" + f": {left} to go" * bool(entry.hand)
        return "Choose the card that was turned up"
    if state.changing:
        return f"Choose a card to take the place of the {state.changing.label}"
    if view.is_over:
        return "Choose a decision to see it again" if state.decisions else "The hand is over"
    if entry.swap is not None:
        done, picked = divmod(len(entry.swap), SWAPPED)
        verb = "drew" if done else "gave up"
        return f"Choose the three cards that {_mover(view)} {verb}: {SWAPPED - picked} to go"
    if entry.wants_a_card:
        verb = "led" if view.phase is Phase.PLAY and not view.trick else CARD_VERBS[view.phase]
        return f"{moment(view)}: choose the card that {_mover(view)} {verb}"
    assert view.turn is not None
    return "What did you say?" if view.is_my_turn else f"{seat_name(view, view.turn)} said:"


def hand_heading(state: AskState) -> str:
    """During the bidding there is no room for the Change a card button, so this stands in."""
    view = state.entry.view
    is_bidding = view and not (state.changing or view.is_over or state.entry.wants_a_card)
    return "Your hand" + ": choose a card to change it" * bool(is_bidding)


def upcard_heading(view: View | None) -> str:
    if view and view.turned_down:
        return "Turned down"
    return "Picked up" if view and view.taker is not None else "Up-card"


def seat_lines(view: View, seat: int) -> list[str]:
    """What is written under a seat's name."""
    if view.sits_out(seat):
        return ["Sits out"]
    if not view.trump:
        passes = sum(turn.seat == seat and turn.move == PASS for turn in view.log)
        return ["Passed"] * passes
    part, sign = "", SUIT_SIGNS.get(view.trump, "NT")
    if seat == view.maker:
        part = f"{'Alone' if view.alone else 'Called'} {sign}"
    elif seat == view.defender:
        part = "Defends"
    tricks = view.trick_winners.count(seat)
    return list(filter(None, (part, counted(tricks, "trick") if tricks else "")))


def note(state: AskState, answers: Answers) -> AnswerNote:
    view, question = state.view, state.question
    if view is None:
        return AnswerNote("Ask about a hand", WELCOME)
    if question is None:
        return _with_no_question(state, view)
    if (answer := answers.to(question)) is None:
        return (
            AnswerNote("No advice", FAILED)
            if answers.has_failed(question)
            else AnswerNote("Thinking…", "")
        )
    best = table_words.move_words(view, answer.appraisal.best.move)
    if question.made is None:
        return AnswerNote(best, answer.why)
    text = answer.why
    if answer.objection:
        text = f"{answer.objection} Better: {within_a_sentence(best)}."
    elif answer.grade is not Grade.BEST:
        text = f"The coach’s choice: {within_a_sentence(best)}. {answer.why}"
    return AnswerNote(table_words.move_words(view, question.made), text, answer.grade)


def _with_no_question(state: AskState, view: View) -> AnswerNote:
    assert view.seat is not None
    if view.is_over:
        more = "Your decisions are graded below." if state.decisions else "You had no real choice."
        return AnswerNote(table_words.outcome(view), f"{result(view)} {more}")
    if view.sits_out(view.seat):
        text = "You sit this hand out. Enter the rest to have your bids graded."
    elif view.tricks:
        text = ""
    else:
        text = "Enter what the others did, and the advice appears at your turn."
        if not view.trump:
            text += " To skip passes, choose the seat that spoke up."
    if unused := len(state.entry.moves) - len(state.entry.made):
        text = f"Since the change, {counted(unused, 'move')} cannot have happened. {text}"
    return AnswerNote(
        f"Waiting for {_mover(view)}", f"{call(view)} {text}".strip(), lines=_tricks(view)
    )


def _tricks(view: View) -> tuple[str, ...]:
    """What has been entered, to check against memory."""
    lines = []
    for number, (trick, winner) in enumerate(zip(view.tricks, view.trick_winners, strict=True), 1):
        cards = " ".join(play.card.label for play in trick)
        lines.append(f"Trick {number}: {cards} ({seat_name(view, winner).lower()} won)")
    return tuple(lines)
