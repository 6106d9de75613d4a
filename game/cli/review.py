"""`euchre review` and `euchre FILE`: grading a record."""

import json
from collections.abc import Iterator
from pathlib import Path

from game.cli import play, progress, terminal
from game.cli.storage import open_to_play
from game.coach import luck
from game.coach.grading import Grade, Verdict
from game.coach.rating.grader import grades_of
from game.coach.rating.scale import Rating, rate
from game.coach.review import Review, Step
from game.coach.skills import Skill
from game.engine import EuchreError
from game.records.files import read_record
from game.records.seating import side_name

COUNTED_GRADES = (Grade.SLIP, Grade.MISTAKE, Grade.BLUNDER)
POINTS_KEY = "Figures are points. Each move is graded by what its player knew."
CHANCES_KEY = (
    "Figures are chances of winning the game. Each move is graded by what its player knew,\n"
    "and by the points at stake in the hand, so a grade means the same at any score."
)


def show(path: Path) -> None:
    review = _read(path)
    if not play.has_display():
        raise EuchreError("there is no display to open the review on: try euchre review FILE")
    from game.ui.app import run as app

    with open_to_play() as database:
        app.run(database, review=review)


def report(path: Path, *, as_json: bool) -> None:
    review = _read(path)
    progress.grade(review)
    splits = [
        luck.split(review.hands, review.verdicts.values(), side)
        for side in range(0 if review.is_unfinished else review.rules.sides)
    ]
    if as_json:
        decisions = [_entry(step, verdict) for step, verdict in review.verdicts.items()]
        sides = [_rounded(**split._asdict(), luck=split.luck) for split in splits]
        players = [_player(rate([grades_of(review, seat)])) for seat in review.rules.seats]
        print(json.dumps({"decisions": decisions, "sides": sides, "players": players}))
        for note in _notes(review):
            terminal.warn(note)
        return
    if review.verdicts:
        _print_decisions(review)
    if splits:
        _print_totals(review, splits)
    for note in _notes(review):
        print(note)


def _notes(review: Review) -> Iterator[str]:
    """What is missing from the report, and why."""
    if count := len(review.unknown):
        moves = "1 move has" if count == 1 else f"{count} moves have"
        yield f"{moves} no grade: the file does not give every card that the player had seen."
    if review.is_unfinished:
        yield "No hand is finished, so there is no result to split into luck and play."
    elif count:
        yield "Whatever such moves cost is counted as luck."


def _read(path: Path) -> Review:
    return Review.of_file(read_record(path))


def _rounded(**values: float) -> dict[str, float]:
    return {name: round(value, 4) + 0.0 for name, value in values.items()}  # never -0.0


def _entry(step: Step, verdict: Verdict) -> dict[str, object]:
    return {
        "hand": step.hand + 1,
        "number": step.move + 1,
        "seat": verdict.seat,
        "move": str(verdict.move),
        "grade": verdict.grade.value,
        "best": str(verdict.appraisal.best.move),
        **_rounded(cost=verdict.cost, chance=verdict.value),
    }


def _player(rating: Rating | None) -> dict[str, object]:
    """A seat with no decision of its own has given nothing away, and is like no level."""
    skills = rating.skills if rating else dict.fromkeys(Skill, 0.0)
    return {
        **_rounded(loss=sum(skills.values())),
        "level": rating.level if rating else None,
        "skills": _rounded(**{skill.value: loss for skill, loss in skills.items()}),
    }


def _figure(review: Review, value: float, sign: str = "") -> str:
    return f"{value:{sign}z.2f}" if review.rules.hands else f"{value:{sign}z.1%}"


def _print_decisions(review: Review) -> None:
    rows = [("Hand", "Move", "Grade", "Cost", "Better", "Player")]
    for step, made in review.verdicts.items():
        cost, better = (_figure(review, made.cost), str(made.better)) if made.better else ("", "")
        name = review.players[made.seat].name
        rows.append((str(step.hand + 1), str(made.move), made.grade.value, cost, better, name))
    terminal.print_table(rows)


def _print_totals(review: Review, splits: list[luck.Split]) -> None:
    players = [["Decisions", "Slips", "Mistakes", "Blunders", "Cost", "Player"]]
    for seat, player in enumerate(review.players):
        own = [made for made in review.verdicts.values() if made.seat == seat]
        counts = (str(sum(made.grade is grade for made in own)) for grade in COUNTED_GRADES)
        cost = sum(made.cost for made in own)
        players.append([str(len(own)), *counts, _figure(review, cost), player.name])
    sides = [["Start", "Luck", "Own errors", "Others' errors", "End", "Side"]]
    for side, split in enumerate(splits):
        parts = (
            _figure(review, part, "+") for part in (split.luck, split.own_play, split.others_play)
        )
        name = side_name(review.rules, review.players, side)
        sides.append([_figure(review, split.start), *parts, _figure(review, split.end), name])
    for table in (players, sides):
        print()
        terminal.print_table(table)
    print(f"\n{POINTS_KEY if review.rules.hands else CHANCES_KEY}")
