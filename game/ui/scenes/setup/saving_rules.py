"""Saving rules under a name, and asking before a saved set is lost."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from pygame import FRect

from game.engine.errors import EuchreError
from game.engine.rules import Rules
from game.storage.rule_sets import delete_set, save_set, saved_name
from game.ui.scenes.setup.rule_choice import RuleChoice
from game.ui.toolkit import theme
from game.ui.toolkit.controls import Control, columns
from game.ui.toolkit.form import Form
from game.ui.toolkit.paint.canvas import Canvas
from game.ui.toolkit.question import QuestionScene

if TYPE_CHECKING:
    from game.ui.app.manager import SceneManager


def _ask(stage: "SceneManager", verb: str, question: str, act: Callable[[], None]) -> None:
    title = f"{verb.capitalize()} saved rules?"
    stage.open(QuestionScene(stage, title, question, "No, keep them", f"Yes, {verb} them", act))


def ask_to_delete(choice: RuleChoice, name: str) -> None:
    stage = choice.stage

    def delete() -> None:
        try:
            delete_set(stage.database, name)
        except EuchreError as error:
            stage.tell(f"Not deleted: {error}")
        choice.read_saved()

    question = f"“{name}” will leave the list. Your games are kept."
    _ask(stage, "delete", question, delete)


class SaveRulesScene(Form):
    title = "Save these rules"
    size = (560, 270)

    def __init__(self, stage: "SceneManager", choice: RuleChoice, then: Callable[[], None]) -> None:
        super().__init__(stage)
        self.choice, self.then = choice, then
        self.name = choice.setup.preset if choice.setup.preset in choice.saved else ""

    @property
    def rules(self) -> Rules:
        return self.choice.setup.rules

    def controls(self) -> list[Control]:
        left, right = columns(self.footer, 2)
        place = FRect(self.body.x, self.body.y + 42, self.body.w, 50)
        return [
            self.field("name", place, self.name, "Type a name"),
            Control("back", left, "Cancel", self.back),
            Control("save", right, "Save", self.leave_field),
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        at = (self.body.centerx, self.body.y + 14)
        canvas.text("Give them a name, like “Grandma’s”.", at, theme.BODY, anchor="center")

    def write(self, key: str, words: str) -> None:
        self.name = words

    def leave_field(self) -> None:
        try:
            taken = saved_name(self.stage.database, self.name)
        except EuchreError as error:
            self._refuse(error)
            return
        if taken:
            question = f"You already have rules called “{taken}”."
            _ask(self.stage, "replace", question, self._save)
        else:
            self._save()

    def _save(self) -> None:
        try:
            name = save_set(self.stage.database, self.name, self.rules)
        except EuchreError as error:
            self._refuse(error)
            return
        self.choice.setup.use(self.rules)
        self.choice.setup.preset = name
        self.choice.read_saved()
        self.choice.remember()
        self.back()
        self.then()
        self.stage.tell(f"Saved as “{name}”", 2.5)

    def _refuse(self, error: EuchreError) -> None:
        self.stage.tell(f"Not saved: {error}", 4)
        self.focus = "name"
