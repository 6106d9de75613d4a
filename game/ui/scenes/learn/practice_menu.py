"""Choosing what to practise."""

import secrets
import time
from functools import partial

from pygame import FRect

from game.coach.practice import Mistake, load_mistakes
from game.coach.rounds import Drill, OwnMistakes, Round
from game.coach.themes import Theme
from game.engine.errors import EuchreError
from game.jobs.thinker import Thinker
from game.records.seating import YOU
from game.storage.database import Database
from game.storage.setup import load_setup
from game.ui import routes
from game.ui.scenes.learn.puzzle import PuzzleRunner, WaitingScene, how_soon
from game.ui.toolkit import theme
from game.ui.toolkit.controls import Control
from game.ui.toolkit.dialog import Dialog
from game.ui.toolkit.layout import columns
from game.ui.toolkit.paint.canvas import Canvas
from game.ui.toolkit.scene import Host, Scene

DRILL_NOTES = {"bids": "call or pass", "leads": "start a trick", "discards": "six cards to five"}
SECTIONS = (
    ("From your games", "Mistakes come back in other suits, until you have learned them."),
    ("Drills", "Endless new hands, each with a clear answer."),
)
ROUND = 10  # mistakes at a sitting
PEOPLE = 3  # on a page


class PracticeScene(Dialog):
    title = "Practice"

    def __init__(
        self, host: Host, database: Database, thinker: Thinker, last: Round | None = None
    ) -> None:
        super().__init__(host)
        self.database, self.thinker = database, thinker
        self.size = (theme.grown(660, 800), self.head + 2 * self._section + 98)
        self.last, self.now, self.page = last, time.time(), 0
        self.mistakes: dict[str, list[Mistake]] = {}
        try:
            for mistake in load_mistakes(database):
                self.mistakes.setdefault(mistake.name.casefold(), []).append(mistake)
        except EuchreError as error:
            host.notify(str(error))

    @property
    def _section(self) -> float:
        """The height of a heading, its line and its row of buttons."""
        return theme.grown(138, 156)

    def _row(self, section: int) -> FRect:
        y = self.body.y + section * self._section + theme.grown(56, 66)
        return FRect(self.body.x, y, self.body.w, theme.grown(58, 64))

    def controls(self) -> list[Control]:
        controls = self._people()
        for (kind, note), place in zip(DRILL_NOTES.items(), columns(self._row(1), 3), strict=True):
            start = partial(self._drill, kind)
            controls.append(Control(f"drill:{kind}", place, kind.capitalize(), start, note=note))
        return [*controls, self.back_button()]

    def _people(self) -> list[Control]:
        everyone, row, more = list(self.mistakes.values()), self._row(0), []
        if len(everyone) > PEOPLE:
            row.w -= 90
            place = FRect(row.right + 10, row.y, 80, row.h)
            more = [Control("more", place, "More", self._turn_page)]
        shown = everyone[self.page * PEOPLE :][:PEOPLE]
        return [*map(self._person, shown, columns(row, len(shown) or 1)), *more]

    def _person(self, mistakes: list[Mistake], place: FRect) -> Control:
        name, due = mistakes[0].name, [each for each in mistakes if each.due <= self.now]
        note = f"{len(due)} to try" if due else f"next {how_soon(mistakes[0].due - self.now)}"
        start = partial(self._start, OwnMistakes(self.database, due[:ROUND]))
        label = "Your mistakes" if name == YOU else name
        return Control(f"mistakes:{name}", place, label, start, note=note, enabled=bool(due))

    def _turn_page(self) -> None:
        self.page = self.page + 1 if (self.page + 1) * PEOPLE < len(self.mistakes) else 0

    def _drill(self, kind: str) -> None:
        self._start(Drill(kind, load_setup(self.database).rules, secrets.randbits(48)))

    def _start(self, round_: Round) -> None:
        def come_back() -> None:
            self.host.go(routes.Menu())
            self.host.open(PracticeScene(self.host, self.database, self.thinker, round_))

        PuzzleRunner(self.host, self.thinker, round_, come_back).show_next()

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        x, y = self.body.topleft
        for number, (heading, line) in enumerate(SECTIONS):
            top = y + 10 + number * self._section
            canvas.text(heading, (x, top), theme.SUBHEADING)
            canvas.text(line, (x, top + theme.grown(26, 31)), ink=theme.MUTED)
        if not self.mistakes:
            canvas.box(self._row(0), theme.WELL)
            line = "None yet. Play a game, and any real mistake is kept here."
            canvas.text(line, self._row(0).center, ink=theme.MUTED, anchor="center")
        if (last := self.last) and (last.answered or not last.has_more):
            line = f"{last.title}: {last.right} of {last.answered} right at the first try."
            if not last.answered:
                line = "On a second look those moves were fine, so they are off the list."
            at = (self.body.centerx, self.body.bottom - 10)
            canvas.text(line, at, theme.LABEL, anchor="center")


def start_puzzles(
    host: Host, database: Database, thinker: Thinker, subject: Theme, person: str
) -> Scene:
    bids = (Theme.ORDERING_UP, Theme.ROUND_TWO, Theme.GOING_ALONE)
    kind = "bids" if subject in bids else "discards" if subject is Theme.DISCARDING else "leads"
    drill = Drill(kind, load_setup(database).rules, secrets.randbits(48))
    return WaitingScene(PuzzleRunner(host, thinker, drill, partial(host.go, routes.Menu())))
