"""Choosing the rules for a crib sheet, then saving it and opening it in the browser."""

import webbrowser
from contextlib import suppress
from functools import partial

from pygame import FRect

from game import paths
from game.coach.crib_sheet import crib_sheet
from game.engine.errors import EuchreError
from game.engine.rules import Rules
from game.records.files import write_text
from game.storage.database import Database, StoreError
from game.storage.rule_sets import offered_presets, saved_sets
from game.storage.setup import load_setup
from game.text.rule_words import set_title
from game.ui.toolkit import theme
from game.ui.toolkit.controls import CHOICE_GAP, Control, Look
from game.ui.toolkit.dialog import Dialog
from game.ui.toolkit.layout import FILL, Space, grid, rows
from game.ui.toolkit.paint.canvas import Canvas
from game.ui.toolkit.scene import Host
from game.ui.toolkit.widgets import draw_heading, draw_note

FILE_NAME = "Euchre crib sheet.html"
UNNAMED = "Our house rules"
ROWS, COLUMNS = 2, 3
ABOUT = (
    "One page to keep beside you when you play with real cards: the order of the trumps, the "
    "steps of a hand, the points and your table’s own rules."
)


def rule_sets(database: Database, rules: Rules) -> list[tuple[str, Rules]]:
    """These rules first, under their name if they have one; then saved sets, then presets."""
    saved: dict[str, Rules] = {}
    with suppress(StoreError):
        saved = saved_sets(database)
    sets = [*saved.items(), *((set_title(n), r) for n, r in offered_presets(saved).items())]
    first = next((each for each in sets if each[1] == rules), (UNNAMED, rules))
    return [first, *(each for each in sets if each != first)]


class CribSheetScene(Dialog):
    title = "A crib sheet to print"
    size = (820, 500)

    def __init__(self, host: Host, database: Database, rules: Rules | None) -> None:
        """Without `rules`, it offers those that were last chosen for a new game."""
        super().__init__(host)
        self.sets = rule_sets(database, rules or load_setup(database).rules)[: ROWS * COLUMNS]
        self._folder_name, self._folder = next(iter(paths.usual_folders().items()))
        self._choose(0)

    def _places(self) -> list[FRect]:
        return rows(self.body, [64, Space(44), 126, FILL])

    def controls(self) -> list[Control]:
        places = grid(self._places()[1], ROWS, COLUMNS, CHOICE_GAP)
        controls = [
            Control("save", self.footer_right(240), "Save and open", self._save),
            self.back_button(),
        ]
        for number, ((name, _), place) in enumerate(zip(self.sets, places, strict=False)):
            choose, on = partial(self._choose, number), number == self.chosen
            controls.append(Control(f"set:{number}", place, name, choose, Look.CHOICE, on=on))
        return controls

    def _choose(self, number: int) -> None:
        self.chosen, self._ink = number, theme.MUTED
        self.note = (
            f"It goes in your {self._folder_name} folder as “{FILE_NAME}”, in place of any earlier "
            "one, and opens in your web browser. You need no internet."
        )

    def _save(self) -> None:
        (name, rules), path = self.sets[self.chosen], self._folder / FILE_NAME
        self.host.block_input()  # a double click would open it twice
        try:
            write_text(path, crib_sheet(rules, name))
        except EuchreError as error:
            self.host.notify(f"The crib sheet could not be saved: {error}")
            return
        is_open = False
        with suppress(OSError, webbrowser.Error):
            is_open = webbrowser.open(path.absolute().as_uri())
        then = "Print it from your browser." if is_open else "Open it from there to print it."
        self.note = f"Saved in your {self._folder_name} folder as “{FILE_NAME}”. {then}"
        self._ink = theme.GOLD

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        about, sets, note = self._places()
        canvas.paragraph(ABOUT, about.move(0, 6).topleft, about.w, centre=True)
        draw_heading(canvas, "For which rules?", sets)
        draw_note(canvas, self.note, note, self._ink)
