"""The chart of one seat's chance of winning, or of its lead in a set number of hands."""

import math

from pygame import FRect, Surface, Vector2

from game.coach import luck, luck_words
from game.coach.review import Review, Step
from game.ui.scenes.review import words
from game.ui.toolkit import theme
from game.ui.toolkit.appearance import cached
from game.ui.toolkit.layout import spread
from game.ui.toolkit.paint import svg, text
from game.ui.toolkit.paint.canvas import Canvas, Point, centred
from game.ui.toolkit.theme import Colour

REACH = theme.SMALLEST_TARGET / 2  # how near a click must be to a mark
LOWEST_TOP = 4  # a chart in points shows at least this lead
MARK = 13
BLEED = 2  # room for the line's thickness


class Chart:
    """Each hand has the same width, and its moves are spread across it."""

    def __init__(self, review: Review, seat: int) -> None:
        self.review, self.seat, self.side = review, seat, review.rules.side(seat)
        self.start = luck.before_and_after(review.hands[0], self.side)[0]
        self.standings = dict(review.standings(seat))
        # Where the chart shows a lead in points, this is the lead at its top edge.
        self.top = max(LOWEST_TOP, 2 * math.ceil(max(map(abs, self.standings.values())) / 2))
        self.errors = review.errors(seat)
        self.turns: dict[Step, float] = {}
        for number in luck.turning_points(review.hands, self.side):
            hand = review.hands[number]
            change = luck_words.as_shown(review.rules, *luck.before_and_after(hand, self.side))
            self.turns[Step(number, len(hand.log))] = change
        self.split = review.split(self.side)
        self.graded = len(review.verdicts)

    def along(self, step: Step) -> float:
        """As a share of the plot's width."""
        hands = self.review.hands
        return (step.hand + (step.move + 1) / (len(hands[step.hand].log) + 1)) / len(hands)

    def up(self, standing: float) -> float:
        """As a share of the plot's height."""
        return 0.5 + standing / (2 * self.top) if self.review.rules.hands else standing

    def point(self, plot: FRect, step: Step) -> Point:
        height = plot.h * self.up(self.standings[step])
        return plot.x + plot.w * self.along(step), plot.bottom - height

    def flags(self, plot: FRect) -> dict[Step, FRect]:
        """The turning points' labels, in a lane above the plot, where they can cover nothing."""
        width, height = theme.grown(48, 58), theme.grown(19, 22)
        xs = [self.point(plot, step)[0] for step in self.turns]
        xs = spread(xs, plot.x + width / 2, plot.right + 12 - width / 2, width + 3)
        boxes = (centred((x, plot.y - MARK / 2 - 1 - height / 2), width, height) for x in xs)
        return dict(zip(self.turns, boxes, strict=True))

    def mark_at(self, plot: FRect, at: Point) -> Step | None:
        """The nearest error or turning point that is within reach."""
        marks = {
            s: Vector2(at).distance_to(self.point(plot, s)) for s in (*self.errors, *self.turns)
        }
        for step, flag in self.flags(plot).items():
            if flag.collidepoint(at):
                return step
            if centred(flag.center, flag.w, 2 * REACH).collidepoint(at):
                marks[step] = min(marks[step], REACH)
        near = (step for step, distance in marks.items() if distance <= REACH)
        return min(near, key=marks.__getitem__, default=None)

    def step_at(self, plot: FRect, at: Point) -> Step:
        share = (at[0] - plot.x) / plot.w
        return min(self.review.steps, key=lambda step: abs(self.along(step) - share))

    def draw(self, canvas: Canvas, plot: FRect, legend: Point, now: Step) -> None:
        x, y = legend
        for label, draw_mark in (("Mistake", _cross), ("Slip", _ring), ("Turning point", _dot)):
            canvas.text(label, (x, y), theme.CAPTION, theme.MUTED, "midright")
            x -= text.width(label, theme.CAPTION) + 11
            draw_mark(canvas, (x, y))
            x -= 18
        self._draw_axes(canvas, plot, now)
        points = ((self.along(step), self.up(value)) for step, value in self.standings.items())
        line = ((0.0, self.up(self.start)), *points)
        size = (canvas.pixels(plot.w), canvas.pixels(plot.h))
        canvas.stamp(_curve(line, size, theme.SIDES[self.side], canvas.scale), plot.center)
        cursor = (plot.x + plot.w * self.along(now), plot.centery)
        canvas.bar(centred(cursor, 2, plot.h + 6), theme.IVORY)
        for step, flag in self.flags(plot).items():
            dot = self.point(plot, step)
            _dotted(canvas, flag.midbottom, dot)
            _dot(canvas, dot)
            canvas.box(flag, theme.GOLD, flag.h / 2)
            change = luck_words.signed_change(self.review.rules, self.turns[step])
            canvas.text(change, flag.center, theme.CAPTION, theme.INK, "center")
        verdicts = self.review.verdicts
        for step in sorted(self.errors, key=lambda step: verdicts[step].loss):
            (_cross if verdicts[step].is_mistake else _ring)(canvas, self.point(plot, step))

    def _draw_axes(self, canvas: Canvas, plot: FRect, now: Step) -> None:
        count, foot = len(self.review.hands), plot.bottom + theme.grown(12, 14)
        width, room = plot.w / count, text.width(str(count), theme.CAPTION) + 6
        every = 1 if width >= room else 5 * math.ceil(room / width / 5)
        for number in range(count):
            band = FRect(plot.x + number * width, plot.y, width, plot.h)
            if number % 2 == 0:
                canvas.box(band, theme.STRIPE, 0)
            is_crowded = (number + 1) % every or abs(number - now.hand) * width < room
            if number == now.hand or not is_crowded:
                ink = theme.IVORY if number == now.hand else theme.MUTED
                canvas.text(str(number + 1), (band.centerx, foot), theme.CAPTION, ink, "center")
        canvas.box(centred(plot.center, plot.w, 1), theme.LINE, 0)
        rules = self.review.rules
        levels = (self.top, 0, -self.top) if rules.hands else (1, 0.5, 0)
        labels = (*(luck_words.standing(rules, level) for level in levels), "Hand")
        for label, y in zip(labels, (plot.y, plot.centery, plot.bottom - 4, foot), strict=True):
            canvas.text(label, (plot.x - 8, y), theme.CAPTION, theme.MUTED, "midright")


def _dot(canvas: Canvas, at: Point) -> None:
    canvas.disc(at, MARK, theme.GOLD, theme.INK)


def _ring(canvas: Canvas, at: Point) -> None:
    canvas.disc(at, MARK - 3, theme.INK, theme.GRADE_COLOURS["slip"])


def _cross(canvas: Canvas, at: Point) -> None:
    canvas.stamp(_cross_picture(canvas.pixels(MARK + 2)), at)


def _dotted(canvas: Canvas, start: Point, end: Point) -> None:
    count = max(1, round(Vector2(start).distance_to(end) / 4))
    for number in range(count):
        x, y = Vector2(start).lerp(end, number / count)
        canvas.disc((x, y), 2, theme.GOLD)


@cached(2)
def _curve(line: tuple[Point, ...], size: tuple[int, int], colour: Colour, scale: float) -> Surface:
    """The line, shaded beneath. Points are shares of the width and the height."""
    (width, height), pad = size, round(BLEED * scale)
    points = " ".join(f"{pad + x * width:.1f},{pad + (1 - y) * height:.1f}" for x, y in line)
    floor, ink = f"{pad + width},{pad + height} {pad},{pad + height}", f"rgb{colour[:3]}"
    return svg.picture(
        (width + 2 * pad, height + 2 * pad),
        f'<polygon points="{points} {floor}" fill="{ink}" fill-opacity="0.2"/>'
        f'<polyline points="{points}" fill="none" stroke="{ink}" stroke-width="{2 * scale}"'
        ' stroke-linejoin="round"/>',
    )


@cached(2)
def _cross_picture(size: int) -> Surface:
    strokes = (
        f'<path d="M3 3L12 12M12 3L3 12" transform="scale({size / 15})" stroke="rgb{colour}"'
        f' stroke-width="{width}" stroke-linecap="round"/>'
        for colour, width in ((theme.INK, 6), (words.RED, 3.2))
    )
    return svg.picture((size, size), "".join(strokes))
