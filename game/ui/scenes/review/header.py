"""Drawing the top of the column: which hand this is, the score and trump."""

from pygame import FRect

from game.coach.review import Review, Step
from game.engine.cards import NO_TRUMP, SUIT_SIGNS
from game.engine.view import View
from game.text import table_words
from game.text.player_names import PlayerNames
from game.ui.toolkit import theme
from game.ui.toolkit.paint.canvas import Canvas

PADDING = 14
BUTTONS = 52  # the room for Earlier and Later


def _pitch() -> float:
    return theme.grown(21, 25)


def header_height(sides: int) -> float:
    return BUTTONS + _pitch() * (sides + 1) + 4


def draw_header(
    canvas: Canvas, panel: FRect, review: Review, step: Step, view: View, names: PlayerNames
) -> None:
    canvas.box(panel, theme.PANEL)
    title = f"Hand {step.hand + 1} of {len(review.hands)}"
    canvas.text(title, (panel.centerx, panel.y + 29), theme.LABEL, anchor="center")
    left, right, y = panel.x + PADDING, panel.right - PADDING, panel.y + BUTTONS + _pitch() / 2
    score = view.score_after if review.mover(step) is None else view.score
    for side, points in enumerate(score):
        canvas.text(names.side(side), (left, y), theme.LABEL, theme.SIDES[side], room=panel.w - 56)
        canvas.text(str(points), (right, y), theme.LABEL, anchor="midright")
        y += _pitch()
    line = table_words.upcard_note(view, names)
    if view.trump:
        trump = "No trump" if view.trump == NO_TRUMP else f"Trump {SUIT_SIGNS[view.trump]}"
        line = f"{trump} · {table_words.caller_note(view, names)}"
    elif view.upcard in review.guessed[step.hand]:
        line = "The up-card is unknown"
    canvas.text(line, (left, y), theme.SMALL, theme.MUTED, room=panel.w - 20)
