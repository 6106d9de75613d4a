"""The list of lessons, and the first game after them."""

import math
from functools import partial

from pygame import FRect

from game.coach.lessons import RULES, Lesson, all_lessons, find_lesson
from game.records.record import Player
from game.records.seating import YOU, with_distinct_names
from game.storage import aids as coaching
from game.storage.database import Database
from game.storage.lessons import lessons_done, parts_reached
from game.storage.setup import load_setup
from game.ui import routes
from game.ui.toolkit import theme
from game.ui.toolkit.controls import Control, choices
from game.ui.toolkit.dialog import END_BUTTON, WHOLE_SHEET, Dialog
from game.ui.toolkit.layout import FILL, Space, columns, rows
from game.ui.toolkit.paint.canvas import Canvas
from game.ui.toolkit.scene import Host, reporting_errors

FIRST_TABLE = ("theo", "nora", "pearl")  # two beginners, and an expert for a partner
GROUPS = {False: "From the beginning", True: "If you know the rules"}  # by `is_advanced`
TABS_HEIGHT = 44


class LessonListScene(Dialog):
    title = "Learn Euchre"
    head = 72

    def __init__(self, host: Host, database: Database, after: str = "", is_finished: bool = False):
        super().__init__(host)
        self.database = database
        self.size = (theme.grown(840, 1000), WHOLE_SHEET[1])
        self.finished = find_lesson(after) if is_finished else None
        self.done, self.reached = lessons_done(database), parts_reached(database)
        self.shows_advanced = find_lesson(after).is_advanced if after else self._is_past_basics()

    def _is_past_basics(self) -> bool:
        """Whether the basics are all done, or have been skipped for the other group."""
        begun = {each.is_advanced for each in all_lessons() if self._mark(each)}
        basics = (each for each in all_lessons() if not each.is_advanced)
        return begun == {True} or all(each.key in self.done for each in basics)

    @property
    def lessons(self) -> list[Lesson]:
        """The group on show."""
        return [each for each in all_lessons() if each.is_advanced == self.shows_advanced]

    @property
    def next_lesson(self) -> Lesson | None:
        """One left in the middle, or else the first that is not done.

        Straight after a lesson, it is only one that follows it.
        """
        lessons = self.lessons
        start = lessons.index(self.finished) if self.finished else 0
        to_do = [each for each in lessons[start:] if each.key not in self.done]
        return min(to_do, key=lambda each: not each.part_to_open(self.reached), default=None)

    def _mark(self, lesson: Lesson) -> str:
        if part := lesson.part_to_open(self.reached):
            return f"Part {part + 1}"
        return "Done" if lesson.key in self.done else ""

    def _places(self) -> list[tuple[Lesson, FRect]]:
        (area,), lessons = (
            rows(self.body, [Space(TABS_HEIGHT + theme.grown(22, 8)), FILL]),
            self.lessons,
        )
        count = math.ceil(len(lessons) / 2)
        places = (place for column in columns(area, 2) for place in rows(column, count, 8))
        return list(zip(lessons, places, strict=False))

    def controls(self) -> list[Control]:
        _, on = columns(self.footer, 2)
        if lesson := self.next_lesson:
            verb = "Next" if any(map(self._mark, self.lessons)) else "Start"
            label = f"{'Continue' if self._mark(lesson) else verb}: {lesson.title}"
            first = Control("next", on, label, partial(self._start, lesson))
        elif self.shows_advanced:
            first = Control("game", on, "Play a game", partial(self.host.open, routes.NewGame()))
        else:
            first = Control("game", on, "Play a game with the coach", self._first_game)
        tabs = self.body.move_to(h=TABS_HEIGHT)
        controls = [first, self.back_button()]
        controls += choices("advanced", tabs, GROUPS, self.shows_advanced, self._show_group)
        for each, place in self._places():
            label = f"{all_lessons().index(each) + 1}. {each.title}"
            start = partial(self._start, each)
            controls.append(Control(f"lesson:{each.key}", place, label, start, note=each.summary))
        return controls

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        if count := sum(lesson.key in self.done for lesson in self.lessons):
            line = f"{'Well done! ' * bool(self.finished)}{count} of {len(self.lessons)} done"
            (place,) = columns(columns(self.footer, 2)[0], [Space(END_BUTTON), FILL])
            canvas.text(line, place.center, ink=theme.MUTED, anchor="center", room=place.w)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        for lesson, place in self._places():
            if mark := self._mark(lesson):
                chip = FRect(0, place.y + 7, theme.grown(54, 64), theme.grown(22, 24))
                chip.right = place.right - 8
                canvas.box(chip, theme.IVORY, chip.h / 2, theme.INK)
                canvas.text(mark, chip.center, theme.CAPTION, theme.INK, "center")

    def _show_group(self, is_advanced: bool) -> None:
        self.shows_advanced, self.finished = is_advanced, None

    def _start(self, lesson: Lesson) -> None:
        self.host.go(routes.Lesson(lesson.key))

    def _first_game(self) -> None:
        host, setup = self.host, load_setup(self.database)
        name = setup.players[setup.people[0]].name if len(setup.people) == 1 else YOU
        with reporting_errors(host, "The coach could not be switched on"):
            coaching.turn_all_on(self.database, name)
        players = with_distinct_names([setup.person(name), *map(Player.of_character, FIRST_TABLE)])
        host.go(routes.StartGame(RULES, players))
