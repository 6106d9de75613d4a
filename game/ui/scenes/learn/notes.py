"""Drawing what the coach says in a lesson or a puzzle. It keeps to the corners, off the cards."""

from functools import lru_cache
from typing import NamedTuple

from pygame import FRect, Surface

from game.engine.cards import Cards, Suit
from game.engine.moves import Move
from game.engine.view import View
from game.text.player_names import PlayerNames
from game.ui.cards.layout import Layout
from game.ui.cards.snapshot import TableSnapshot
from game.ui.table import notes as table_notes
from game.ui.table.tally import tally
from game.ui.toolkit import theme
from game.ui.toolkit.colour_key import colour_key
from game.ui.toolkit.paint import svg, text
from game.ui.toolkit.paint.canvas import Canvas, Pose, centred


class CoachNote(NamedTuple):
    heading: str = ""
    words: str = ""
    marked: Cards = ()
    is_warning: bool = False
    told: Move | None = None  # the move that it tells the learner to make
    is_answer: bool = False  # the learner asked for it, so there is no more to show

    def laid_out(self, layout: Layout) -> table_notes.Note:
        """In the corner, above the buttons."""
        parts = [
            (self.heading, theme.LABEL, theme.RED if self.is_warning else theme.BUTTON_HOVER),
            (self.words, theme.BODY, theme.INK),
        ]
        if key := colour_key(self.words):
            parts.append((key, theme.SMALL, theme.INK_SOFT))
        height = table_notes.height_of(parts, layout.corner - 2 * table_notes.PADDING) + 18
        place = layout.hint(height).move_to(bottom=button_places(layout)[0].y - 9)
        return table_notes.Note(place, parts, theme.IVORY)


def button_places(layout: Layout) -> tuple[FRect, FRect]:
    """For Leave, and for Continue or Show answer."""
    row = layout.hint(theme.SMALLEST_TARGET).move_to(bottom=layout.rect.bottom - theme.MARGIN)
    out = row.move_to(w=theme.grown(80, 96))
    return out, FRect(out.right + theme.GAP, row.y, row.w - out.w - theme.GAP, row.h)


def why_not_place(layout: Layout) -> FRect:
    """Above the hand, where the learner's card would have gone."""
    return centred((layout.x, layout.hand_top - 36), theme.grown(170, 200), theme.SMALLEST_TARGET)


def draw_pointer(canvas: Canvas, pose: Pose) -> None:
    """An arrow just above the card's index."""
    tip = pose.nudged(-pose.height * 0.21, -pose.height / 2 - 1)
    canvas.stamp(_arrow(canvas.pixels(theme.grown(36, 42))), tip[:2], "midbottom")


@lru_cache(1)
def _arrow(width: int) -> Surface:
    return svg.picture(
        (width, round(width * 0.75)),
        f'<path d="M2 1H38L20 28Z" transform="scale({width / 40})" fill="rgb{theme.GOLD}"'
        f' stroke="rgb{theme.INK}" stroke-width="2" stroke-linejoin="round"/>',
    )


def draw_progress(canvas: Canvas, layout: Layout, title: str, detail: str) -> None:
    """Under the score: which lesson or drill this is, and how far it has got."""
    under = layout.score_panel(layout.players if layout.players < 4 else 2)
    widest = max(text.width(title, theme.LABEL), text.width(detail, theme.SMALL))
    card = FRect(under.x, under.bottom + 4, min(widest, under.w) + 20, theme.grown(46, 50))
    if layout.players == 3:  # the longer score leaves no room above the player on the left
        card.topleft = layout.trump_panel.move(0, 2).bottomleft
    canvas.panel(card, radius=8)
    (x, y), room = card.move(10, 0).midleft, under.w
    canvas.text(title, (x, y - theme.grown(10, 12)), theme.LABEL, room=room)
    canvas.text(detail, (x, y + theme.grown(10, 11)), theme.SMALL, theme.MUTED, room=room)


def draw_score_cards(canvas: Canvas, layout: Layout, snapshot: TableSnapshot) -> None:
    """The learner's six and four, large enough to count the spots."""
    score = snapshot.score
    panel = layout.aids(150)
    canvas.panel(panel)
    canvas.text("Your score cards", (panel.x + 10, panel.y + 16), theme.CAPTION, theme.MUTED)
    picture = tally(score[0], Suit.HEARTS, canvas.scale * 2.1)
    canvas.stamp(picture, (panel.centerx + 12, panel.centery + 14), "center")


def draw_tricks(canvas: Canvas, layout: Layout, view: View, names: PlayerNames) -> None:
    """For someone who joins a hand in the middle."""
    if not view.tricks:
        return
    row, indent, pitch = theme.grown(22, 26), theme.grown(54, 62), theme.grown(39, 46)
    panel = layout.aids(8 + row * (len(view.tricks) + 1))
    canvas.panel(panel)
    x, y = panel.x + 10, panel.y + 4 + row / 2
    canvas.text("Led by", (x, y), theme.CAPTION, theme.MUTED)
    canvas.text("Each trick, clockwise", (x + indent + 4, y), theme.CAPTION, theme.MUTED)
    for trick in view.tricks:
        y += row
        canvas.text(names.name(trick[0].seat), (x, y), theme.SMALL, theme.MUTED)
        for place, (_, card) in enumerate(trick, 1):
            at = (x + indent - 2 + pitch * place, y)
            canvas.text(card.label, at, theme.SMALL, anchor="midright")
