"""How to play, the rules in force, and the keys."""

from pygame import FRect

from game.engine.cards import Suit
from game.engine.rules import Rules
from game.text import rule_words
from game.ui import routes
from game.ui.cards.card_layer import face_of
from game.ui.scenes.help.keys import draw_keys
from game.ui.toolkit import theme
from game.ui.toolkit.controls import Control, choices
from game.ui.toolkit.dialog import END_BUTTON, MARGIN, WHOLE_SHEET, Dialog
from game.ui.toolkit.layout import FILL, Space, columns, inset, rows
from game.ui.toolkit.paging import Pager, split_by_height
from game.ui.toolkit.paint import text
from game.ui.toolkit.paint.canvas import Canvas, Pose
from game.ui.toolkit.scene import Host

TABS = {
    "basics": "How to play",
    "rules": "Rules in force",
    "keys": "Keys",
    "more": "More keys",
    "coach": "Coach’s keys",
    "speech": "Speech",
}
INDENT = 18
LEAST_GAP, MOST_GAP = 5, 14  # between two rules


class HelpScene(Dialog):
    size = WHOLE_SHEET

    def __init__(self, host: Host, rules: Rules | None = None) -> None:
        super().__init__(host)
        self.pager = Pager(self, 1)
        self._given, self.in_force = rules, rules or Rules()
        self.tab = "rules" if rules else "basics"
        self.tabs = TABS if rules else TABS | {"rules": "Standard rules"}

    def _rules_and_points(self) -> list[FRect]:
        return columns(self._page, [Space(INDENT), FILL, theme.grown(250, 284)], gap=28)

    @property
    def _page(self) -> FRect:
        """The room under the tabs, which take the place of a title."""
        return self.body.move(0, 6)

    @property
    def _tab_row(self) -> FRect:
        return rows(inset(self.sheet, MARGIN), [Space(22), 44])[0]

    @property
    def rule_pages(self) -> list[list[str]]:
        room = self._rules_and_points()[0].w

        def height_of(sentence: str) -> float:
            return text.paragraph_height(sentence, theme.BODY, room) + LEAST_GAP

        return split_by_height(rule_words.in_force(self.in_force), height_of, self.body.h)

    def controls(self) -> list[Control]:
        glossary, crib = columns(self.footer, [Space(END_BUTTON + theme.GAP), 140, 160])
        return [
            self.back_button(),
            self.link("glossary", glossary, "Glossary", routes.Glossary(self._given)),
            self.link("crib", crib, "Crib sheet…", routes.CribSheet(self._given)),
            *choices("page", self._tab_row, self.tabs, self.tab, self._show),
            *self.pager.buttons(self.rule_pages if self.tab == "rules" else (), "Previous", "More"),
        ]

    def _show(self, tab: str) -> None:
        self.tab = tab

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        canvas.mark_block(self._tab_row)
        if self.tab == "basics":
            self._basics(canvas, self._page)
        elif self.tab == "rules":
            self._rules(canvas, self._page)
        else:
            draw_keys(canvas, self._page, self.tab)

    def _basics(self, canvas: Canvas, body: FRect) -> None:
        thirds = columns(body, 3, gap=22)
        sections = zip(thirds, rule_words.basics(self.in_force), strict=True)
        for column in thirds:
            canvas.mark_block(column)
        below = max(_section(canvas, column, *section) for column, section in sections)
        lower = body.move_to(y=below + theme.grown(56, 12))
        left, right = columns(lower, [theme.grown(301, 370), FILL], gap=22)
        canvas.mark_block(lower.move_to(h=body.bottom - lower.y))
        _section(canvas, left, "The bowers", rule_words.bowers(self.in_force))
        caption = "WHEN HEARTS ARE TRUMP, FROM HIGH TO LOW"
        canvas.text(caption, (right.x, right.y + 16), theme.CAPTION, theme.MUTED)
        trumps = rule_words.suit_in_order(self.in_force, Suit.HEARTS, Suit.HEARTS)
        step = (right.w - 110) / (len(trumps) - 1)
        for number, card in enumerate(trumps):
            pose = Pose(right.x + 54 + step * number, right.y + 112, 150)
            canvas.card(face_of(card, Suit.HEARTS), pose)

    def _rules(self, canvas: Canvas, body: FRect) -> None:
        column, points = self._rules_and_points()
        pages, room = self.rule_pages, column.w
        (sentences,) = self.pager.shown(pages)
        spare = body.h - sum(text.paragraph_height(s, theme.BODY, room) for s in sentences)
        y, gap = body.y, min(MOST_GAP, spare / len(sentences))
        for sentence in sentences:
            canvas.disc((body.x + 4, y + theme.BODY.line / 2 + 1), 6, theme.MUTED)
            y = canvas.paragraph(sentence, (column.x, y), room) + gap
        self.pager.draw_page_number(canvas, pages)
        self._points(canvas, points)

    def _points(self, canvas: Canvas, column: FRect) -> None:
        canvas.text("Points for a hand", (column.x, column.y + 16), theme.HEADING)
        lines = rule_words.scoring(self.in_force)
        stripes = column.move_to(x=column.x - 8, w=column.w + 8)
        places = rows(stripes, [Space(38), *[theme.grown(34, 40)] * len(lines)], gap=0)
        for number, ((event, points), row) in enumerate(zip(lines, places, strict=True)):
            if number % 2 == 0:
                canvas.box(row, theme.STRIPE, 6)
            canvas.text(event, (column.x, row.centery), room=column.w - 26)
            canvas.text(str(points), (row.right - 10, row.centery), theme.LABEL, anchor="midright")


def _section(canvas: Canvas, column: FRect, heading: str, words: str) -> float:
    canvas.text(heading, (column.x, column.y + 16), theme.HEADING)
    return canvas.paragraph(words, (column.x, column.y + 36), column.w)
