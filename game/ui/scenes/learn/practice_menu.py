"""Choosing what to practise, and for whom."""

import secrets
import time
from functools import partial

from pygame import FRect

from game.coach.practice import Mistake, load_mistakes
from game.coach.puzzle_results import Results, everyones_results, load_results
from game.coach.rounds import LENGTH, OwnMistakes, Round
from game.coach.rule_drills.question import RuleDrill
from game.coach.rule_drills.quiz import Quiz
from game.coach.skills import Skill
from game.coach.themed_round import ThemedRound, themes_under
from game.jobs.thinker import Thinker
from game.records.seating import YOU, name_key, same_name
from game.storage.database import Database
from game.storage.setup import load_setup
from game.ui import routes
from game.ui.scenes.learn.puzzle import PuzzleRunner, PuzzleScene, how_soon
from game.ui.scenes.learn.rule_drill import RuleDrillScene
from game.ui.toolkit import theme
from game.ui.toolkit.controls import Control
from game.ui.toolkit.dialog import Dialog
from game.ui.toolkit.layout import FILL, Space, columns, rows
from game.ui.toolkit.paint import text
from game.ui.toolkit.paint.canvas import Canvas
from game.ui.toolkit.scene import Host, Scene, reporting_errors

SECTIONS = (
    ("Puzzles", "Find the best move. They get harder as you get them right."),
    ("The rules", "Quick questions, under the rules that you last chose."),
    ("From your games", "Mistakes come back in other suits, until you have learned them."),
)
DRILL_NOTES = {
    RuleDrill.FOLLOWING: "Which cards may you play?",
    RuleDrill.WINNING: "Who won this trick?",
    RuleDrill.SCORING: "What does it score?",
}


class PracticeScene(Dialog):
    title = "Puzzles and drills"

    def __init__(
        self, host: Host, database: Database, thinker: Thinker, person: str = "", news: str = ""
    ) -> None:
        """`news` says how the last round went."""
        super().__init__(host)
        self.database, self.thinker, self.news, self.now = database, thinker, news, time.time()
        self.size = (theme.grown(860, 980), theme.grown(580, 620))
        setup = load_setup(database)
        self.house_rules = setup.rules
        names = [player.name for player in setup.players if player.is_person]
        self.mistakes: list[Mistake] = []
        with reporting_errors(host, "Your results could not be read"):
            self.mistakes = load_mistakes(database)
            names += [each.name for each in everyones_results(database)]
            names += [each.name for each in self.mistakes]
        self.people: dict[str, str] = {}
        for name in filter(None, (*names, person)):
            self.people.setdefault(name_key(name), name)
        self._turn_to(self.people[name_key(person or names[0])])

    def _turn_to(self, person: str) -> None:
        self.person, self.results = person, Results(1, person)
        self.own = [each for each in self.mistakes if same_name(each.name, person)]
        self.due = [each for each in self.own if each.due <= self.now]
        self._searching: Round | None = None  # finds puzzles under house rules while they choose
        with reporting_errors(self.host, "Your results could not be read"):
            self.results = load_results(self.database, person)
            self._searching = _round(self.database, person, None)
        self.missed = [each.problem.theme for each in self.results.due(self.now)]

    def _next_person(self) -> None:
        people, self.news = list(self.people.values()), ""
        self._turn_to(people[(people.index(self.person) + 1) % len(people)])

    @property
    def is_moving(self) -> bool:
        return self._searching is not None and self._searching.is_preparing

    def update(self, seconds: float) -> None:
        if self._searching:
            self._searching.prepare(self.thinker)

    @property
    def _rows(self) -> list[FRect]:
        """A heading and two rows of themes; then a heading and a row, twice; then the news."""
        heading, row, gap = theme.grown(26, 28), theme.grown(56, 62), Space(theme.grown(22, 20))
        return rows(self.body, [heading, row, row, gap, heading, row, gap, heading, row, FILL], 8)

    def controls(self) -> list[Control]:
        _, upper, lower, _, drills, _, mistakes, _ = self._rows
        places = columns(upper, 4, 8) + columns(lower, 4, 8)
        controls = [
            *map(self._theme_button, [None, *Skill], places),
            *map(self._drill_button, RuleDrill, columns(drills, len(RuleDrill), 8)),
            *([self._mistakes_button(mistakes)] if self.own else []),
            self.back_button(),
        ]
        if len(self.people) > 1:
            place = self.footer_right(theme.grown(200, 230))
            controls.append(Control("person", place, "Someone else", self._next_person))
        return controls

    def _theme_button(self, subject: Skill | None, place: FRect) -> Control:
        start = partial(self._start_puzzles, subject)
        if subject is None:
            note = f"{len(self.missed)} to retry" if self.missed else "Every theme"
            return Control("puzzles:mixed", place, "A mixture", start, note=note)
        tally, is_possible = self.results.tally(subject), subject in themes_under(self.house_rules)
        note = tally.level.label
        if not is_possible:
            note = "Not in your rules"
        elif subject in self.missed:
            note += f" · {self.missed.count(subject)} to retry"
        elif tally.asked:
            note += f" · {tally.right / tally.asked:.0%} right"
        else:
            note = "Not tried yet"
        key = f"puzzles:{subject}"
        return Control(key, place, subject.label, start, note=note, enabled=is_possible)

    def _drill_button(self, drill: RuleDrill, place: FRect) -> Control:
        tally = self.results.tally(drill)
        note = f"{tally.right} of {tally.asked} right" if tally.asked else DRILL_NOTES[drill]
        return Control(f"drill:{drill}", place, drill.label, partial(self._quiz, drill), note=note)

    def _mistakes_button(self, place: FRect) -> Control:
        due, wait = len(self.due), self.own[0].due - self.now
        note = f"{due} to try" if due else f"Next {how_soon(wait)}"
        start = self._start_mistakes
        return Control("mistakes", place, "Your mistakes", start, note=note, enabled=bool(due))

    def _start_mistakes(self) -> None:
        self._start(OwnMistakes(self.database, self.due[:LENGTH]))

    def _start_puzzles(self, subject: Skill | None) -> None:
        with reporting_errors(self.host, "The puzzles could not be opened"):
            self._start(_round(self.database, self.person, subject))

    def _start(self, round_: Round) -> None:
        _runner(self.host, self.database, self.thinker, self.person, round_).show_next()

    def _quiz(self, drill: RuleDrill) -> None:
        quiz = Quiz(self.database, self.person, drill, self.house_rules, secrets.randbits(48))

        def come_back() -> None:
            self.host.close()
            self.news = _news(quiz)
            self._turn_to(self.person)

        self.host.open(RuleDrillScene(self.host, quiz, come_back))

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        puzzles, _, _, drills, _, games, mistakes, news = self._rows
        for (heading, line), place in zip(SECTIONS, (puzzles, drills, games), strict=True):
            canvas.text(heading, place.midleft, theme.SUBHEADING)
            indent = text.width(heading, theme.SUBHEADING) + 16
            canvas.text(line, place.move(indent, 1).midleft, ink=theme.MUTED)
        if not self.own:
            canvas.box(mistakes, theme.WELL)
            line = "None yet. Play a game, and any real mistake is kept here."
            canvas.text(line, mistakes.center, ink=theme.MUTED, anchor="center")
        canvas.text(self.news, news.center, theme.LABEL, theme.GOLD, "center")
        if len(self.people) > 1:
            at = (self.footer.right - theme.grown(200, 230) - 16, self.footer.centery)
            room = at[0] - self.back_button().rect.right - text.width("  Results for ", theme.LABEL)
            whose = "you" if self.person == YOU else text.shorten(self.person, theme.LABEL, room)
            canvas.text(f"Results for {whose}", at, theme.LABEL, anchor="midright")


def start_puzzles(
    host: Host, database: Database, thinker: Thinker, subject: Skill, person: str
) -> Scene:
    """The first puzzle of a round. Raises `StoreError`."""
    round_ = _round(database, person, subject)
    view = round_.take(time.time())
    assert view
    return PuzzleScene(_runner(host, database, thinker, person, round_), view)


def _round(database: Database, person: str, subject: Skill | None) -> ThemedRound:
    return ThemedRound(database, person, subject, load_setup(database).rules, secrets.randbits(48))


def _runner(
    host: Host, database: Database, thinker: Thinker, person: str, round_: Round
) -> PuzzleRunner:
    def come_back() -> None:
        host.go(routes.Menu())
        host.open(PracticeScene(host, database, thinker, person, _news(round_)))

    return PuzzleRunner(host, thinker, round_, come_back)


def _news(last: Round | Quiz) -> str:
    if last.answered:
        return f"{last.title}: {last.right} of {last.answered} right at the first try."
    return ""
