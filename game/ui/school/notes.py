"""Drawing what the coach says in a lesson or a puzzle. It keeps to the corners, off the cards."""

from typing import NamedTuple

from pygame import FRect

from game.engine.cards import Cards
from game.engine.moves import Move
from game.engine.view import View
from game.ui import theme
from game.ui.paint import text
from game.ui.paint.canvas import Canvas, Pose
from game.ui.table.layout import Layout
from game.ui.words import Cast

WIDTH, PADDING, BUTTON = 244, 12, 44
TALLEST = 200  # any more would reach the right-hand player's call
ROOM = WIDTH - 2 * PADDING
ROW = 22


class Note(NamedTuple):
    heading: str = ""
    words: str = ""
    marked: Cards = ()
    is_warning: bool = False
    told: Move | None = None  # the move that it tells the learner to make

    def height(self, style: theme.Type) -> float:
        heading = text.paragraph_height(self.heading, theme.LABEL, ROOM)
        return heading + text.paragraph_height(self.words, style, ROOM) + 20

    @property
    def style(self) -> theme.Type:
        return theme.BODY if self.height(theme.BODY) <= TALLEST else theme.SMALL


def button_places(layout: Layout) -> tuple[FRect, FRect]:
    """The way out, and the way on."""
    x, y = layout.rect.right - theme.MARGIN - WIDTH, layout.rect.bottom - theme.MARGIN - BUTTON
    return FRect(x + 12, y, 80, BUTTON), FRect(x + 102, y, WIDTH - 102, BUTTON)


def draw_note(canvas: Canvas, layout: Layout, note: Note) -> None:
    if not note.words:
        return
    foot, height = button_places(layout)[1], note.height(note.style)
    panel = FRect(foot.right - WIDTH, foot.y - 9 - height, WIDTH, height)
    canvas.box(panel, theme.IVORY)
    x, ink = panel.x + PADDING, theme.RED if note.is_warning else theme.FELT_CENTRE
    y = canvas.paragraph(note.heading, (x, panel.y + 9), ROOM, theme.LABEL, ink)
    canvas.paragraph(note.words, (x, y + 1), ROOM, note.style, theme.INK)


def draw_pointer(canvas: Canvas, pose: Pose) -> None:
    """A dot just above the card's index."""
    canvas.disc(
        pose.nudged(-pose.height * 0.24, -pose.height / 2 - 12)[:2], 16, theme.GOLD, theme.INK
    )


def draw_standing(canvas: Canvas, layout: Layout, title: str, detail: str) -> None:
    """Under the score: which lesson or drill this is, and how far it has got."""
    under = layout.score_panel(layout.players if layout.players < 4 else 2)
    x, y = under.x + 4, under.bottom + 14
    if layout.players == 3:  # the longer score leaves no room above the player on the left
        x, y = layout.trump_panel.x + 4, layout.trump_panel.bottom + 14
    canvas.text(title, (x, y), theme.LABEL, room=under.w)
    canvas.text(detail, (x, y + 21), theme.SMALL, theme.MUTED, room=under.w)


def draw_tricks(canvas: Canvas, layout: Layout, view: View, cast: Cast) -> None:
    """For someone who joins a hand in the middle."""
    if not view.tricks:
        return
    panel = layout.aids(30 + ROW * len(view.tricks))
    canvas.box(panel, theme.PANEL)
    x, y = panel.x + 10, panel.y + 14
    canvas.text("Led by", (x, y), theme.CAPTION, theme.MUTED)
    canvas.text("Tricks so far, clockwise", (x + 54, y), theme.CAPTION, theme.MUTED)
    for trick in view.tricks:
        y += ROW
        canvas.text(cast.name(trick[0].seat), (x, y), theme.SMALL, theme.MUTED)
        for place, (_, card) in enumerate(trick):
            canvas.text(card.label, (x + 88 + 40 * place, y), theme.SMALL, anchor="midright")
