"""Saving rules under a name, and asking before a saved set is lost."""

from collections.abc import Callable

from pygame import FRect

from game.engine.errors import EuchreError
from game.engine.rules import Rules
from game.records.seating import LONGEST_NAME
from game.storage.rule_sets import delete_set, save_set, saved_name
from game.ui.scenes.setup.rule_choice import RuleChoice
from game.ui.toolkit import theme
from game.ui.toolkit.controls import Control
from game.ui.toolkit.dialog import Dialog, QuestionScene
from game.ui.toolkit.fields import TextFields
from game.ui.toolkit.layout import columns, rows
from game.ui.toolkit.paint.canvas import Canvas
from game.ui.toolkit.scene import Host, reporting_errors


def _ask(host: Host, verb: str, question: str, act: Callable[[], None]) -> None:
    title = f"{verb.capitalize()} saved rules?"
    host.open(QuestionScene(host, title, question, "No, keep them", f"Yes, {verb} them", act))


def ask_to_delete(choice: RuleChoice, name: str) -> None:
    def delete() -> None:
        with reporting_errors(choice.host, "Not deleted"):
            delete_set(choice.database, name)
        choice.read_saved()

    _ask(choice.host, "delete", f"“{name}” will leave the list. Your games are kept.", delete)


class SaveRulesScene(Dialog):
    title = "Save these rules"
    size = (560, 270)

    def __init__(self, host: Host, choice: RuleChoice, on_saved: Callable[[], None]) -> None:
        super().__init__(host)
        self.fields: TextFields = TextFields(self._on_typed, self._submit, LONGEST_NAME)
        self.choice, self.on_saved = choice, on_saved
        self.name = choice.setup.preset if choice.setup.preset in choice.saved else ""

    @property
    def rules(self) -> Rules:
        return self.choice.setup.rules

    def _advice_and_field(self) -> list[FRect]:
        return rows(self.body, [28, 50], gap=14)

    def controls(self) -> list[Control]:
        left, right = columns(self.footer, 2)
        _, place = self._advice_and_field()
        return [
            self.fields.control("name", place, self.name, "Type a name"),
            Control("back", left, "Cancel", self.back),
            Control("save", right, "Save", self._submit),
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        at = self._advice_and_field()[0].center
        canvas.text("Give them a name, like “Grandma’s”.", at, theme.BODY, anchor="center")

    def _on_typed(self, key: str, words: str) -> None:
        self.name = words

    def _submit(self) -> None:
        try:
            taken = saved_name(self.choice.database, self.name)
        except EuchreError as error:
            self._refuse(error)
            return
        if taken:
            question = f"You already have rules called “{taken}”."
            _ask(self.host, "replace", question, self._save)
        else:
            self._save()

    def _save(self) -> None:
        try:
            name = save_set(self.choice.database, self.name, self.rules)
        except EuchreError as error:
            self._refuse(error)
            return
        self.choice.setup.use_set(name, self.rules)
        self.choice.read_saved()
        self.choice.store()
        self.back()
        self.on_saved()
        self.host.notify(f"Saved as “{name}”", 2.5)

    def _refuse(self, error: EuchreError) -> None:
        self.host.notify(f"Not saved: {error}", 4)
        self.focus = "name"
