"""The chart of one seat's chance of winning, and the result split into luck and play."""

import io

import pygame
from pygame import FRect, Surface, Vector2

from game.coach import luck
from game.session.review import Review, Step
from game.ui import theme
from game.ui.appearance import cached
from game.ui.paint import text
from game.ui.paint.canvas import Canvas, Point, centred
from game.ui.review import words
from game.ui.theme import Colour
from game.ui.words import Cast

REACH = 14  # how near a click must be to a mark
FLAG, PITCH, LANE = (46, 18), 49, 18  # the labels' size, spacing and height over the plot
BLEED = 2  # room for the line's thickness
STORY = theme.SMALL._replace(normal=13, largest=17)


class Chart:
    """Each hand has the same width, and its moves are spread across it."""

    def __init__(self, review: Review, seat: int) -> None:
        self.review, self.seat, self.side = review, seat, review.rules.side(seat)
        self.start = luck.swing(review.hands[0], self.side)[0]
        self.chances = dict(review.chances(seat))
        self.mistakes = review.mistakes(seat)
        self.turns = {
            Step(number, len(review.hands[number].log)): change
            for number, change in luck.turning_points(review.hands, self.side).items()
        }
        self.split = review.split(self.side)
        self.graded = len(review.verdicts)

    def along(self, step: Step) -> float:
        hands = self.review.hands
        return (step.hand + (step.move + 1) / (len(hands[step.hand].log) + 1)) / len(hands)

    def point(self, plot: FRect, step: Step) -> Point:
        return plot.x + plot.w * self.along(step), plot.bottom - plot.h * self.chances[step]

    def flags(self, plot: FRect) -> dict[Step, FRect]:
        """The turning points' labels, in a lane above the plot, where they can cover nothing."""
        xs = [self.point(plot, step)[0] for step in self.turns]
        xs = spread(xs, plot.x + FLAG[0] / 2, plot.right + 12 - FLAG[0] / 2)
        boxes = (centred((x, plot.y - LANE), *FLAG) for x in xs)
        return dict(zip(self.turns, boxes, strict=True))

    def step_at(self, plot: FRect, at: Point) -> Step:
        """The mark under a click, or else the nearest move."""
        marks = {s: Vector2(at).distance_to(self.point(plot, s)) for s in self.mistakes}
        marks |= {s: Vector2(at).distance_to(self.point(plot, s)) + 2 for s in self.turns}
        marks |= {s: 0 for s, flag in self.flags(plot).items() if flag.collidepoint(at)}
        if marks and min(marks.values()) <= REACH:
            return min(marks, key=marks.__getitem__)
        share = (at[0] - plot.x) / plot.w
        return min(self.review.steps, key=lambda step: abs(self.along(step) - share))

    def draw(self, canvas: Canvas, panel: FRect, plot: FRect, cast: Cast, now: Step) -> None:
        canvas.box(panel, theme.PANEL)
        whose = "Your" if self.seat == cast.you else f"{cast.name(self.seat)}’s"
        at = (panel.x + 14, panel.y + 17)
        canvas.text(f"{whose} chance of winning", at, theme.CAPTION, theme.IVORY)
        x = panel.right - 14
        for label, fill in (("Mistake", words.RED), ("Turning point", theme.GOLD)):
            canvas.text(label, (x, at[1]), theme.CAPTION, theme.MUTED, "midright")
            x -= text.width(label, theme.CAPTION) + 9
            canvas.disc((x, at[1]), 9, fill)
            x -= 16
        self._draw_axes(canvas, plot, now)
        line = ((0.0, self.start), *((self.along(s), chance) for s, chance in self.chances.items()))
        size = (canvas.pixels(plot.w), canvas.pixels(plot.h))
        canvas.stamp(_curve(line, size, theme.SIDES[self.side], canvas.scale), plot.center)
        cursor = (plot.x + plot.w * self.along(now), plot.centery)
        canvas.bar(centred(cursor, 2, plot.h + 6), theme.IVORY)
        for step, flag in self.flags(plot).items():
            dot = self.point(plot, step)
            _dotted(canvas, flag.midbottom, dot)
            canvas.disc(dot, 11, theme.GOLD, theme.INK)
            canvas.box(flag, theme.GOLD, 9)
            change = words.signed(self.turns[step])
            canvas.text(change, flag.center, theme.CAPTION, theme.INK, "center")
        for step in self.mistakes:
            canvas.disc(self.point(plot, step), 11, words.RED, theme.INK)

    def _draw_axes(self, canvas: Canvas, plot: FRect, now: Step) -> None:
        count = len(self.review.hands)
        width = plot.w / count
        for number in range(count):
            band = FRect(plot.x + number * width, plot.y, width, plot.h)
            if number % 2 == 0:
                canvas.box(band, theme.STRIPE, 0)
            is_crowded = width < 18 and ((number + 1) % 5 or abs(number - now.hand) * width < 18)
            if number == now.hand or not is_crowded:
                ink = theme.IVORY if number == now.hand else theme.MUTED
                at = (band.centerx, plot.bottom + 12)
                canvas.text(str(number + 1), at, theme.CAPTION, ink, "center")
        canvas.box(centred(plot.center, plot.w, 1), theme.LINE, 0)
        for label, y in (("100%", plot.y + 2), ("50%", plot.centery), ("0%", plot.bottom - 4)):
            canvas.text(label, (plot.x - 5, y), theme.CAPTION, theme.MUTED, "midright")
        canvas.text("Hand", (plot.x - 5, plot.bottom + 12), theme.CAPTION, theme.MUTED, "midright")

    def draw_split(self, canvas: Canvas, panel: FRect, cast: Cast) -> None:
        canvas.box(panel, theme.PANEL)
        inner, split = panel.inflate(-28, 0), self.split
        if split is None:
            self._draw_progress(canvas, inner)
            return
        title = f"What took it from {split.start:.0%} to {split.end:.0%}"
        canvas.text(title, (inner.x, inner.y + 17), theme.CAPTION)
        rows = words.split_rows(split, cast, self.side)
        for row, (label, change) in enumerate(rows):
            y = inner.y + 37 + 18 * row
            ink = words.GREEN if change > 0 else words.RED if change < 0 else theme.MUTED
            canvas.text(label, (inner.x, y), theme.SMALL, theme.MUTED, room=inner.w - 52)
            canvas.text(words.signed(change), (inner.right, y), theme.CAPTION, ink, "midright")
        story = words.UNGRADED_IN_LUCK if self.review.unknown else words.split_story(rows)
        canvas.paragraph(story, (inner.x, inner.y + 84), inner.w, STORY)

    def _draw_progress(self, canvas: Canvas, inner: FRect) -> None:
        review, total = self.review, len(self.review.questions)
        canvas.text("Luck and play", (inner.x, inner.y + 17), theme.CAPTION)
        if not review.waiting:
            failed = "Some moves could not be graded. Open the review again to retry."
            why = words.NOT_FINISHED if review.is_graded else failed
            canvas.paragraph(why, (inner.x, inner.y + 40), inner.w, theme.SMALL)
            return
        is_bots = review.people and review.mover(review.waiting[0]) not in review.people
        doing = "Grading the bots…" if is_bots else "Grading…"
        canvas.text(doing, (inner.x, inner.y + 56), theme.LABEL)
        track = FRect(inner.x, inner.y + 76, inner.w, 6)
        canvas.bar(track, theme.BUTTON)
        canvas.bar(FRect(track.topleft, (track.w * self.graded / total, track.h)), theme.GOLD)
        count = f"{self.graded} of {total} decisions"
        canvas.text(count, (inner.x, inner.y + 100), theme.SMALL, theme.MUTED)


def spread(xs: list[float], low: float, high: float) -> list[float]:
    """Places in the same order, moved apart and within bounds so that labels there fit."""
    places: list[float] = []
    for number, x in enumerate(xs):
        least = places[-1] + PITCH if places else low
        places.append(min(max(x, least), high - PITCH * (len(xs) - 1 - number)))
    return places


def _dotted(canvas: Canvas, start: Point, end: Point) -> None:
    count = max(1, round(Vector2(start).distance_to(end) / 4))
    for number in range(count):
        x, y = Vector2(start).lerp(end, number / count)
        canvas.disc((x, y), 2, theme.GOLD)


@cached(2)
def _curve(line: tuple[Point, ...], size: tuple[int, int], colour: Colour, scale: float) -> Surface:
    """The line and a wash beneath it. Points are shares of the width and the height."""
    (width, height), pad = size, round(BLEED * scale)
    points = " ".join(f"{pad + x * width:.1f},{pad + (1 - y) * height:.1f}" for x, y in line)
    floor, ink = f"{pad + width},{pad + height} {pad},{pad + height}", f"rgb{colour[:3]}"
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width + 2 * pad}"'
        f' height="{height + 2 * pad}">'
        f'<polygon points="{points} {floor}" fill="{ink}" fill-opacity="0.2"/>'
        f'<polyline points="{points}" fill="none" stroke="{ink}" stroke-width="{2 * scale}"'
        ' stroke-linejoin="round"/></svg>'
    )
    return pygame.image.load(io.BytesIO(svg.encode()), "chart.svg").convert_alpha()
