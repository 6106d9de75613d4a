"""The list of lessons, and the first game after them."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.coach.lessons import RULES, Lesson, all_lessons
from game.engine.errors import EuchreError
from game.match.school import DONE_KEY, lessons_done
from game.records.record import Player
from game.records.seating import BOT_NAMES, PARTNER_LEVEL, YOU, told_apart
from game.storage import aids as coaching
from game.storage.setup import load_setup
from game.ui.scenes.learn.lesson import start_lesson
from game.ui.scenes.setup.new_game import start_game
from game.ui.toolkit import theme
from game.ui.toolkit.controls import Control, columns, rows
from game.ui.toolkit.paint.canvas import Canvas, centred
from game.ui.toolkit.scene import Dialog

if TYPE_CHECKING:
    from game.ui.app.manager import SceneManager

FIRST_OPPONENTS = "beginner"


def open_lessons(stage: "SceneManager", finished: Lesson | None = None) -> None:
    try:
        stage.open(LessonListScene(stage, all_lessons(), finished))
    except EuchreError as error:
        stage.tell(str(error))


def _after_lesson(stage: "SceneManager", lesson: Lesson, is_finished: bool) -> None:
    if is_finished:
        stage.remember(DONE_KEY, sorted({*lessons_done(stage.database), lesson.key}))
        stage.sound("win")
    stage.show_menu()
    open_lessons(stage, lesson if is_finished else None)


class LessonListScene(Dialog):
    title = "Learn Euchre"

    def __init__(self, stage: "SceneManager", lessons: tuple[Lesson, ...], finished: Lesson | None):
        super().__init__(stage)
        self.size = (theme.grown(820, 980), theme.grown(590, 612))
        self.lessons, self.finished = lessons, finished
        self.done = lessons_done(stage.database)

    @property
    def next_lesson(self) -> Lesson | None:
        """The first that is not done; but straight after a lesson, only one that follows it."""
        start = self.lessons.index(self.finished) if self.finished else 0
        return next((each for each in self.lessons[start:] if each.key not in self.done), None)

    def _places(self) -> list[FRect]:
        count, body = (len(self.lessons) + 1) // 2, self.body
        tops = columns(FRect(body.x, body.y + 34, body.w, theme.grown(56, 60)), 2)
        return [place for top in tops for place in rows(top, count)]

    def controls(self) -> list[Control]:
        on = columns(self.footer, 2)[1]
        if lesson := self.next_lesson:
            label = f"{'Next' if self.done else 'Start'}: {lesson.title}"
            first = Control("next", on, label, partial(self._start, lesson))
        else:
            first = Control("game", on, "Play a game with the coach", self._first_game)
        listed = (
            Control(
                f"lesson:{each.key}",
                place,
                f"{number}. {each.title}",
                partial(self._start, each),
                note=each.summary,
            )
            for number, (each, place) in enumerate(
                zip(self.lessons, self._places(), strict=False), 1
            )
        )
        return [first, self.back_button(), *listed]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        count = sum(lesson.key in self.done for lesson in self.lessons)
        line = "Short lessons, played at the table. They start from the very beginning."
        if count:
            line = (
                f"{'Well done! ' * bool(self.finished)}{count} of {len(self.lessons)} lessons done."
            )
        canvas.text(line, (self.body.centerx, self.body.y + 4), ink=theme.MUTED, anchor="center")

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        for lesson, place in zip(self.lessons, self._places(), strict=False):
            if lesson.key in self.done:
                chip = centred(place.center, theme.grown(50, 60), theme.grown(22, 26))
                chip.right = place.right - 10
                canvas.box(chip, theme.IVORY, chip.h / 2, theme.INK)
                canvas.text("Done", chip.center, theme.CAPTION, theme.INK, "center")

    def _start(self, lesson: Lesson) -> None:
        start_lesson(self.stage, lesson, partial(_after_lesson, self.stage, lesson))

    def _first_game(self) -> None:
        stage, setup = self.stage, load_setup(self.stage.database)
        name = setup.players[setup.people[0]].name if len(setup.people) == 1 else YOU
        levels = (FIRST_OPPONENTS, PARTNER_LEVEL, FIRST_OPPONENTS)
        try:
            coaching.turn_all_on(stage.database, name)
        except EuchreError as error:
            stage.tell(f"The coach could not be switched on: {error}")
        start_game(stage, RULES, told_apart([Player(name), *map(Player, BOT_NAMES[1:], levels)]))
