"""A person's rating among the bots, and its split by skill."""

from pygame import FRect

from game.coach.rating.grader import Grader
from game.coach.rating.scale import BOT_PLACES, SETTLED_HANDS, Rating
from game.coach.skills import Skill
from game.text.grade_words import POINTS_MEANING, given_away
from game.text.phrases import capitalised, counted
from game.ui.scenes.statistics import drawing, rating_scale
from game.ui.toolkit import theme
from game.ui.toolkit.controls import Control
from game.ui.toolkit.layout import FILL, Space, columns, rows
from game.ui.toolkit.paint import text
from game.ui.toolkit.paint.canvas import Canvas

NO_LUCK = "Lower is better, and luck plays no part."
NOT_RATED = "Moves made with a hint or an undo do not count, nor do games with open hands."
LONGEST_BAR = 0.05  # a full bar is at least so many points, so that small losses look small


def verdict(rating: Rating) -> str:
    """It names one bot only when the rating is near enough to it."""
    weakest = max(BOT_PLACES, key=BOT_PLACES.__getitem__)
    if all(abs(place - rating.loss) < rating.margin for place in BOT_PLACES.values()):
        words = "too early to tell"
    elif rating.loss - rating.margin > BOT_PLACES[weakest]:
        words = f"working up to the {weakest.capitalize()} bot"
    else:
        words = f"closest to the {rating.level.capitalize()} bot"
    return f"Provisional: {words}" if rating.is_provisional else capitalised(words)


def notes(rating: Rating) -> list[str]:
    certainty = "The gold band shows where the true figure very likely lies."
    if rating.is_provisional:
        more = counted(SETTLED_HANDS - int(rating.hands), "more hand")
        certainty = f"The gold band shows how unsure this is. It settles after about {more}."
    left_out = f"Left out: {counted(rating.left_out, 'move')} with a hint or undo."
    return [f"{POINTS_MEANING} {NO_LUCK}", certainty] + [left_out] * bool(rating.left_out)


class RatingPage:
    def __init__(self, name: str, grader: Grader) -> None:
        self.name, self.grader = name, grader
        self.rating: Rating | None = None

    def controls(self, body: FRect) -> list[Control]:
        return []

    def paint(self, canvas: Canvas, body: FRect) -> None:
        words_height = theme.HEADING.line + theme.BODY.line + 10
        top, bottom = rows(body, [words_height + rating_scale.height() + drawing.PAD, FILL])
        words, scale = rows(drawing.panel(canvas, top), [words_height, FILL], gap=0)
        self._draw_summary(canvas, words)
        rating_scale.draw_scale(canvas, scale, self.rating, self.name)
        if not self.rating:
            inner = drawing.panel(canvas, bottom)
            heading = "A rating from your decisions"
            drawing.draw_message(canvas, inner, heading, f"{POINTS_MEANING} {NOT_RATED}")
            return
        skills, meaning = (drawing.panel(canvas, place) for place in columns(bottom, 2))
        _draw_skills(canvas, skills, self.rating)
        _draw_notes(canvas, meaning, notes(self.rating))

    def _draw_summary(self, canvas: Canvas, room: FRect) -> None:
        heading = "No rating yet"
        line = "Finish a game, and the coach marks your place among the bots."
        if self.grader.waiting:
            line = "The coach is going over your games, and will mark your place in a moment."
        if rating := self.rating:
            games = f"the last {rating.games} games" if rating.games > 1 else "one game"
            heading = verdict(rating)
            line = f"{given_away(rating.loss)}, give or take {rating.margin:.2f}, over {games}."
        y = canvas.paragraph(heading, room.topleft, room.w, theme.HEADING)
        canvas.paragraph(line, (room.x, y - 2), room.w, ink=theme.MUTED)
        if waiting := len(self.grader.waiting):
            at = (room.right, room.y + theme.HEADING.line / 2)
            canvas.text(drawing.grading(waiting), at, theme.SMALL, anchor="midright")


def _draw_notes(canvas: Canvas, inner: FRect, words: list[str]) -> None:
    canvas.text("What it means", (inner.x, inner.y + 16), theme.SUBHEADING)
    y = inner.y + 36
    height = sum(text.paragraph_height(note, theme.BODY, inner.w) + 8 for note in words)
    style = theme.BODY if y + height <= inner.bottom else theme.SMALL
    for note in words:
        y = canvas.paragraph(note, (inner.x, y), inner.w, style, theme.MUTED) + 8


def _draw_skills(canvas: Canvas, inner: FRect, rating: Rating) -> None:
    canvas.text("Where the points go", (inner.x, inner.y + 16), theme.SUBHEADING)
    canvas.text(
        "points a hand", (inner.right, inner.y + 18), theme.CAPTION, theme.MUTED, "midright"
    )
    costliest = max(rating.skills.values())
    lines = rows(inner, [Space(34), *[FILL] * len(Skill)], gap=0)
    for (skill, loss), line in zip(rating.skills.items(), lines, strict=True):
        name, bar, figure = columns(line, [theme.grown(130, 160), FILL, theme.grown(36, 44)])
        label = skill.label
        canvas.text(label, name.midleft, theme.SMALL)
        track = FRect(bar.x, bar.centery - drawing.BAR / 2, bar.w, drawing.BAR)
        shown = round(max(0, loss), 2)
        drawing.draw_bar(canvas, track, min(1, shown / max(costliest, LONGEST_BAR)), drawing.COST)
        canvas.text(f"{shown:.2f}", figure.midright, theme.SMALL, anchor="midright")
