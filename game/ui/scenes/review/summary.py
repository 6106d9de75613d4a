"""Drawing the words round the chart: its title, and the result split into luck and play."""

from pygame import FRect

from game.engine.rules import Rules
from game.text.player_names import PlayerNames
from game.ui.scenes.review import words
from game.ui.scenes.review.chart import Chart
from game.ui.scenes.review.layout import ReviewLayout
from game.ui.toolkit import theme
from game.ui.toolkit.paint.canvas import Canvas


def draw_summary(canvas: Canvas, layout: ReviewLayout, chart: Chart, names: PlayerNames) -> None:
    review, split, area = chart.review, chart.split, layout.split
    whose = "Your" if chart.seat == names.you else f"{names.name(chart.seat)}’s"
    title = f"{whose} {'lead in points' if review.rules.hands else 'chance of winning'}"
    if split:
        title += ": a draw" if review.is_draw else f": {words.from_to(review.rules, split)}"
        rows = words.split_rows(split, names, chart.side)
        _draw_rows(canvas, area, review.rules, rows)
        story = words.UNGRADED_IN_LUCK if review.unknown else words.split_story(rows)
    elif review.waiting:
        _draw_progress(canvas, area, chart)
        story = words.SPLIT_TO_COME
    else:
        why = words.NOT_FINISHED if review.is_graded else words.GRADING_FAILED
        canvas.paragraph(why, area.topleft, area.w, theme.SMALL)
        story = ""
    canvas.box(FRect(layout.chart.x, area.y + 6, 1, area.h - 12), theme.LINE, 0)
    canvas.text(title, layout.title.midleft, theme.CAPTION)
    canvas.text(story, layout.story.midleft, theme.SMALL, room=layout.story.w)


def _draw_rows(canvas: Canvas, area: FRect, rules: Rules, rows: list[tuple[str, float]]) -> None:
    for number, (label, change) in enumerate(rows):
        y = area.centery + (number - 1) * theme.grown(24, 27)
        ink = words.GREEN if change > 0 else words.RED if change < 0 else theme.MUTED
        canvas.text(label, (area.x, y), theme.SMALL, theme.MUTED)
        canvas.text(words.signed(rules, change), (area.right, y), theme.CAPTION, ink, "midright")


def _draw_progress(canvas: Canvas, area: FRect, chart: Chart) -> None:
    review, total, (x, y) = chart.review, len(chart.review.decisions), area.midleft
    is_bots = review.people and review.mover(review.waiting[0]) not in review.people
    canvas.text("Grading the bots…" if is_bots else "Grading…", (x, y - 24), theme.LABEL)
    canvas.bar(FRect(x, y - 3, area.w, 6), theme.BUTTON)
    canvas.bar(FRect(x, y - 3, area.w * chart.graded / total, 6), theme.GOLD)
    canvas.text(f"{chart.graded} of {total} decisions", (x, y + 22), theme.SMALL, theme.MUTED)
