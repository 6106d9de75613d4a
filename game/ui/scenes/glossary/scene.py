"""Euchre's words, by topic or by a search."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.coach.glossary_entries import TOPICS, Entry, search
from game.engine.rules import Rules
from game.ui import routes
from game.ui.toolkit import theme
from game.ui.toolkit.appearance import cached
from game.ui.toolkit.controls import Control, Look
from game.ui.toolkit.dialog import WHOLE_SHEET, Dialog
from game.ui.toolkit.fields import TextFields
from game.ui.toolkit.layout import FILL, Space, columns, inset, rows
from game.ui.toolkit.paging import Pager, split_by_height
from game.ui.toolkit.paint import text
from game.ui.toolkit.paint.canvas import Canvas
from game.ui.toolkit.scene import Host

LONGEST_SEARCH = 24
PADDING = 7  # above and below an entry
NOTHING_FOUND = "The glossary has no such word. Try its first few letters, or choose a topic."


def _name_and_meaning(row: FRect) -> list[FRect]:
    return columns(inset(row, 12), [theme.grown(140, 168), FILL], gap=12)


def _height(entry: Entry, width: float) -> float:
    name, meaning = _name_and_meaning(FRect(0, 0, width, 0))
    return 2 * PADDING + max(
        text.paragraph_height(entry.name, theme.LABEL, name.w),
        text.paragraph_height(entry.meaning, theme.BODY, meaning.w),
    )


@cached(2)
def _pages(entries: Sequence[Entry], width: float, height: float) -> list[list[Entry]]:
    return split_by_height(entries, partial(_height, width=width), height)


class GlossaryScene(Dialog):
    title = "Glossary"
    size = WHOLE_SHEET

    def __init__(self, host: Host, rules: Rules | None = None) -> None:
        super().__init__(host)
        self._in_force = rules
        too_long = "That is longer than any word in the glossary."
        turn_page = partial(self.activate, "page-forward")
        self.fields: TextFields = TextFields(self._search, turn_page, LONGEST_SEARCH, too_long)
        self.pager = Pager(self, 1)
        self._show(next(iter(TOPICS)))

    @property
    def rules(self) -> Rules | None:
        return self._in_force

    def _side_and_page(self) -> list[FRect]:
        return columns(self.body, [theme.grown(200, 220), FILL], gap=22)

    @property
    def pages(self) -> list[list[Entry]]:
        return _pages(self.entries, *self._side_and_page()[1].size)

    def controls(self) -> list[Control]:
        field, *places = rows(self._side_and_page()[0], [46, Space(20), *[FILL] * len(TOPICS)], 8)
        back = self.back_button()
        crib = FRect(self._side_and_page()[1].x, back.rect.y, 200, back.rect.h)
        return [
            self.fields.control("find", field, self.typed, "Type a word"),
            *(
                Control(
                    f"topic:{t}", at, t, partial(self._show, t), Look.CHOICE, on=t == self.topic
                )
                for t, at in zip(TOPICS, places, strict=True)
            ),
            back,
            self.link("crib", crib, "Crib sheet…", routes.CribSheet(self._in_force)),
            *self.pager.buttons(self.pages, "Previous", "More"),
        ]

    def _show(self, topic: str) -> None:
        self.topic, self.typed, self.pager.page = topic, "", 0
        self.entries: tuple[Entry, ...] = TOPICS[topic]

    def _search(self, key: str, typed: str) -> None:
        if typed:
            self.topic, self.typed, self.pager.page = "", typed, 0
            self.entries = tuple(search(typed))
        else:
            self._show(next(iter(TOPICS)))

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        page, pages = self._side_and_page()[1], self.pages
        (entries,) = self.pager.shown(pages)
        places = rows(page, [_height(entry, page.w) for entry in entries], gap=0)
        for number, (entry, row) in enumerate(zip(entries, places, strict=True)):
            if number % 2 == 0:
                canvas.box(row, theme.STRIPE, 8)
            name, meaning = _name_and_meaning(row.move(0, PADDING))
            canvas.paragraph(entry.name, name.topleft, name.w, theme.LABEL, theme.GOLD)
            canvas.paragraph(entry.meaning, meaning.topleft, meaning.w)
        if not entries:
            canvas.paragraph(NOTHING_FOUND, page.move(12, 10).topleft, page.w - 24)
        self.pager.draw_page_number(canvas, pages)
