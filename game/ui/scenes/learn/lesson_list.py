"""The list of lessons, and the first game after them."""

from functools import partial

from pygame import FRect

from game.coach.lessons import RULES, Lesson, all_lessons, find_lesson
from game.records.record import Player
from game.records.seating import BOT_NAMES, PARTNER_LEVEL, YOU, with_distinct_names
from game.storage import aids as coaching
from game.storage.database import Database
from game.storage.lessons import lessons_done
from game.storage.setup import load_setup
from game.ui import routes
from game.ui.toolkit import theme
from game.ui.toolkit.controls import Control
from game.ui.toolkit.dialog import END_BUTTON, Dialog
from game.ui.toolkit.layout import FILL, Space, columns, stack
from game.ui.toolkit.paging import Pager
from game.ui.toolkit.paint.canvas import Canvas, centred
from game.ui.toolkit.scene import Host, reporting_errors

FIRST_OPPONENTS = "beginner"
ROWS = 6  # in each of two columns


class LessonListScene(Dialog):
    title = "Learn Euchre"

    def __init__(self, host: Host, database: Database, after: str = "", is_finished: bool = False):
        super().__init__(host)
        self.database = database
        self.size = (theme.grown(820, 980), theme.grown(590, 612))
        self.lessons = all_lessons()
        self.finished = find_lesson(after) if is_finished else None
        self.done = lessons_done(database)
        self.pager = Pager(self, 2 * ROWS)
        if lesson := self.next_lesson:
            self.pager.page = self.lessons.index(lesson) // self.pager.per_page

    @property
    def next_lesson(self) -> Lesson | None:
        """The first that is not done; but straight after a lesson, only one that follows it."""
        start = self.lessons.index(self.finished) if self.finished else 0
        return next((each for each in self.lessons[start:] if each.key not in self.done), None)

    def _shown(self) -> list[tuple[Lesson, FRect]]:
        """This page's lessons, each with its place."""
        body = self.body
        tops = columns(FRect(body.x, body.y + 34, body.w, theme.grown(56, 60)), 2)
        places = (place for top in tops for place in stack(top, ROWS))
        return list(zip(self.pager.shown(self.lessons), places, strict=False))

    def controls(self) -> list[Control]:
        left, on = columns(self.footer, 2)
        (between,) = columns(left, [Space(END_BUTTON), FILL])
        if lesson := self.next_lesson:
            label = f"{'Next' if self.done else 'Start'}: {lesson.title}"
            first = Control("next", on, label, partial(self._start, lesson))
        else:
            first = Control("game", on, "Play a game with the coach", self._first_game)
        controls = [first, self.back_button()]
        for each, place in self._shown():
            label, start = (
                f"{self.lessons.index(each) + 1}. {each.title}",
                partial(self._start, each),
            )
            controls.append(Control(f"lesson:{each.key}", place, label, start, note=each.summary))
        return [*controls, *self.pager.buttons(self.lessons, "Earlier", "Later", between)]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        count = sum(lesson.key in self.done for lesson in self.lessons)
        line = "Short lessons, played at the table. They start from the very beginning."
        if count:
            praise = "Well done! " if self.finished else ""
            line = f"{praise}{count} of {len(self.lessons)} lessons done."
        canvas.text(line, (self.body.centerx, self.body.y + 4), ink=theme.MUTED, anchor="center")

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        for lesson, place in self._shown():
            if lesson.key in self.done:
                chip = centred(place.center, theme.grown(50, 60), theme.grown(22, 26))
                chip.right = place.right - 10
                canvas.box(chip, theme.IVORY, chip.h / 2, theme.INK)
                canvas.text("Done", chip.center, theme.CAPTION, theme.INK, "center")

    def _start(self, lesson: Lesson) -> None:
        self.host.go(routes.Lesson(lesson.key))

    def _first_game(self) -> None:
        host, setup = self.host, load_setup(self.database)
        name = setup.players[setup.people[0]].name if len(setup.people) == 1 else YOU
        levels = (FIRST_OPPONENTS, PARTNER_LEVEL, FIRST_OPPONENTS)
        with reporting_errors(host, "The coach could not be switched on"):
            coaching.turn_all_on(self.database, name)
        players = with_distinct_names([Player(name), *map(Player, BOT_NAMES[1:], levels)])
        host.go(routes.StartGame(RULES, players))
