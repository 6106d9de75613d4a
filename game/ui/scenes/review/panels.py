"""Drawing the review's two panels: the hand, score and trump, and the words round the chart."""

from pygame import FRect

from game.coach import luck_words
from game.coach.review import Review, Step
from game.engine.cards import NO_TRUMP, SUIT_SIGNS
from game.engine.rules import Rules
from game.engine.view import View
from game.text import table_words
from game.text.player_names import PlayerNames
from game.ui.scenes.review import words
from game.ui.scenes.review.chart import Chart
from game.ui.scenes.review.layout import HEADER_BUTTONS, ReviewLayout, header_line
from game.ui.toolkit import theme
from game.ui.toolkit.paint.canvas import Canvas

PADDING = 14


def hand_title(review: Review, step: Step) -> str:
    return f"Hand {step.hand + 1} of {len(review.hands)}"


def draw_header(
    canvas: Canvas, panel: FRect, review: Review, step: Step, view: View, names: PlayerNames
) -> None:
    canvas.panel(panel, theme.PAPER, 9, None)
    canvas.box(panel.move_to(h=HEADER_BUTTONS), theme.BINDING, 9)
    title = hand_title(review, step)
    canvas.text(title, (panel.centerx, panel.y + HEADER_BUTTONS / 2), theme.LABEL, anchor="center")
    left, right = panel.x + PADDING, panel.right - PADDING
    y = panel.y + HEADER_BUTTONS + header_line() / 2 + 2
    score = view.score_after if review.mover(step) is None else view.score
    for side, points in enumerate(score):
        canvas.text(
            names.side(side), (left, y), theme.LABEL, theme.SIDE_INKS[side], room=panel.w - 56
        )
        canvas.text(str(points), (right, y), theme.LABEL, theme.INK, "midright")
        y += header_line()
    line = table_words.upcard_note(view, names)
    if view.trump:
        trump = "No trump" if view.trump == NO_TRUMP else f"Trump {SUIT_SIGNS[view.trump]}"
        line = f"{trump} · {table_words.caller_note(view, names)}"
    elif view.upcard in review.guessed[step.hand]:
        line = "The up-card is unknown"
    canvas.text(line, (left, y), theme.SMALL, theme.INK_SOFT, room=panel.w - 20)


def draw_summary(canvas: Canvas, layout: ReviewLayout, chart: Chart, names: PlayerNames) -> None:
    review, split, area = chart.review, chart.split, layout.split
    whose = "Your" if chart.seat == names.you else f"{names.name(chart.seat)}’s"
    chances = "chance of winning" if chart.seat == names.you else "chances"
    title = f"{whose} {'lead in points' if review.rules.hands else chances}"
    if split:
        title += ": a draw" if review.is_draw else f": {luck_words.from_to(review.rules, split)}"
        rows = luck_words.split_rows(split, names, chart.side)
        _draw_rows(canvas, area, review.rules, rows)
        story = luck_words.split_story(split, names, chart.side)
        story = luck_words.UNGRADED_IN_LUCK if review.unknown else story
    elif review.waiting:
        _draw_progress(canvas, area, chart)
        story = words.SPLIT_TO_COME
    else:
        why = words.NOT_FINISHED if review.is_graded else words.GRADING_FAILED
        canvas.paragraph(why, area.topleft, area.w, theme.SMALL)
        story = ""
    canvas.box(FRect(layout.chart.x, area.y + 6, 1, area.h - 12), theme.LINE, 0)
    canvas.text(title, layout.title.midleft, theme.CAPTION, theme.GOLD)
    canvas.text(story, layout.story.midleft, theme.SMALL, room=layout.story.w)


def _draw_rows(canvas: Canvas, area: FRect, rules: Rules, rows: list[tuple[str, float]]) -> None:
    for number, (label, change) in enumerate(rows):
        y = area.centery + (number - 1) * theme.grown(24, 27)
        ink = words.GREEN if change > 0 else words.RED if change < 0 else theme.MUTED
        canvas.text(label, (area.x, y), theme.SMALL, theme.MUTED)
        canvas.text(
            luck_words.signed_change(rules, change), (area.right, y), theme.CAPTION, ink, "midright"
        )


def _draw_progress(canvas: Canvas, area: FRect, chart: Chart) -> None:
    review, total, (x, y) = chart.review, len(chart.review.decisions), area.midleft
    is_bots = review.people and review.mover(review.waiting[0]) not in review.people
    canvas.text("Grading the bots…" if is_bots else "Grading…", (x, y - 24), theme.LABEL)
    canvas.progress(FRect(x, y - 3, area.w, 6), chart.graded / total, theme.BUTTON)
    canvas.text(f"{chart.graded} of {total} decisions", (x, y + 22), theme.SMALL, theme.MUTED)
