"""`euchre ask`: advice on a typed hand, or grades for one that is typed to its end."""

import json
import sys
from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path

from game.cli import advise, terminal
from game.coach import appraisal, asking
from game.coach.asking import Question
from game.engine import EuchreError, Rules
from game.engine.position import Position
from game.engine.view import View
from game.records import json_input, typed_hand
from game.text import table_words
from game.text import typed_hand_words as words
from game.text.grade_words import GRADE_WORDS
from game.text.phrases import within_a_sentence


def ask(file: str, rules: Rules | None, switches: Mapping[str, object], *, as_json: bool) -> None:
    if is_piped := file == "-":
        data = sys.stdin.buffer.read(typed_hand.MAX_BYTES + 1)
    else:
        data = json_input.read_bytes(Path(file), typed_hand.MAX_BYTES)
    try:
        view = typed_hand.read(typed_hand.as_text(data), rules, switches, needs_turn=True)
        if as_json:
            print(json.dumps(_graded(view) if view.is_over else _advised(view)))
        elif view.is_over:
            _print_grades(view)
        else:
            _print_advice(view)
    except EuchreError as error:
        raise EuchreError(f"{'standard input' if is_piped else file}: {error}") from None


def _request(view: View) -> dict[str, object]:
    request = asdict(Position.of(view))
    if not view.received:
        del request["received"]
    return request


def _advised(view: View) -> dict[str, object]:
    return advise.explained(view) | {"position": _request(view)}


def _graded(view: View) -> dict[str, object]:
    decisions = []
    for question in asking.own_decisions(view):
        grade = asking.answer(question, appraisal.LAYOUTS).grade
        assert grade is not None
        made = {"made": str(question.made), "grade": grade.value}
        decisions.append(made | _advised(question.view))
    return {"decisions": decisions, "points": view.points, "position": _request(view)}


def _print_advice(view: View) -> None:
    found = asking.answer(Question(view), appraisal.LAYOUTS)
    best = found.appraisal.best.move
    trick = (f"{words.seat_name(view, seat)} played the {card.label}." for seat, card in view.trick)
    holding = f"You hold {table_words.card_list(view.cards)}." if view.cards else ""
    turned = "" if view.trump else f"The {view.upcard.label} was turned up."
    print(*filter(None, (f"{words.moment(view)}.", turned, words.call(view), *trick, holding)))
    print(f"\n{table_words.move_words(view, best)}. {found.why}\n")
    rows = [("Move", "Points" if view.rules.hands else "Chance of the game", "")]
    tied = found.appraisal.tied_with(best)
    for option in found.appraisal.options:
        mark = "best" if option.move == best else "tied" * (option.move in tied)
        figure = table_words.value_bar(view.rules, option.value)[1]
        rows.append((table_words.move_words(view, option.move), figure, mark))
    terminal.print_table(rows)


def _print_grades(view: View) -> None:
    print(words.result(view))
    questions = list(asking.own_decisions(view))
    if not questions:
        print("You had no choice that could matter.")
    for question in questions:
        then, made = question
        found = asking.answer(question, appraisal.LAYOUTS)
        assert made is not None and found.grade is not None
        move = within_a_sentence(table_words.move_words(then, made))
        print(f"\n{words.moment(then)}: {move}. {GRADE_WORDS[found.grade.value]}.")
        if found.objection:
            print(f"  {found.objection}")
        if (best := found.appraisal.best.move) != made:
            better = within_a_sentence(table_words.move_words(then, best))
            opening = "Better" if found.objection else "The coach’s choice"
            print(f"  {opening}: {better}. {found.why}")
        else:
            print(f"  {found.why}")
