"""The chart of one seat's chance of winning, and the result split into luck and play."""

import io
from functools import lru_cache

import pygame
from pygame import FRect, Surface, Vector2

from game.coach import luck
from game.session.review import Review, Step
from game.ui import theme
from game.ui.paint import text
from game.ui.paint.canvas import Canvas, Point, centred
from game.ui.review import words
from game.ui.theme import Colour
from game.ui.words import Cast

REACH = 14  # how near a click must be to a mark
BLEED = 2  # room for the line's thickness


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

    def flag(self, plot: FRect, step: Step) -> FRect:
        """A turning point's label: on the roomier side of the line, and clear of earlier ones."""
        x, y = self.point(plot, step)
        away = 1 if self.chances[step] > 0.5 else -1
        box = centred((x, y + 19 * away), 46, 18).clamp(plot.inflate(20, 0))
        earlier = [self.flag(plot, other) for other in self.turns if other < step]
        while box.collidelist(earlier) >= 0:
            box.y += 4 * away
        return box

    def step_at(self, plot: FRect, at: Point) -> Step:
        """The mark under a click, or else the nearest move."""
        marks = {s: Vector2(at).distance_to(self.point(plot, s)) for s in self.mistakes}
        marks |= {s: Vector2(at).distance_to(self.point(plot, s)) + 2 for s in self.turns}
        marks |= {s: 0 for s in self.turns if self.flag(plot, s).collidepoint(at)}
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
        for step, change in self.turns.items():
            canvas.disc(self.point(plot, step), 11, theme.GOLD, theme.INK)
            flag = self.flag(plot, step)
            canvas.box(flag, theme.GOLD, 9)
            canvas.text(words.signed(change), flag.center, theme.CAPTION, theme.INK, "center")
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
        for row, (label, change) in enumerate(split_rows(split, cast, self.side)):
            y = inner.y + 42 + 35 * row
            ink = words.GREEN if change >= 0 else words.RED
            canvas.text(label, (inner.x, y), theme.SMALL, room=inner.w - 52)
            canvas.text(words.signed(change), (inner.right, y), theme.LABEL, anchor="midright")
            track = FRect(inner.x, y + 12, inner.w, 5)
            canvas.box(track, theme.LINE, 2)
            length = min(1, abs(change)) * track.w / 2
            canvas.box(FRect(track.centerx - length * (change < 0), track.y, length, 5), ink, 1)
            canvas.bar(centred(track.center, 1, 9), theme.MUTED)

    def _draw_progress(self, canvas: Canvas, inner: FRect) -> None:
        review, total = self.review, len(self.review.questions)
        canvas.text("Luck and play", (inner.x, inner.y + 17), theme.CAPTION)
        if not review.waiting:
            failed = "Some moves could not be graded. Open the review again to retry."
            canvas.paragraph(failed, (inner.x, inner.y + 40), inner.w, theme.SMALL)
            return
        is_bots = review.people and review.mover(review.waiting[0]) not in review.people
        doing = "Grading the bots…" if is_bots else "Grading…"
        canvas.text(doing, (inner.x, inner.y + 56), theme.LABEL)
        track = FRect(inner.x, inner.y + 76, inner.w, 6)
        canvas.bar(track, theme.BUTTON)
        canvas.bar(FRect(track.topleft, (track.w * self.graded / total, track.h)), theme.GOLD)
        count = f"{self.graded} of {total} decisions"
        canvas.text(count, (inner.x, inner.y + 100), theme.SMALL, theme.MUTED)


def split_rows(split: luck.Split, cast: Cast, side: int) -> list[tuple[str, float]]:
    """Rounded so that the three add up to the change as it is shown."""
    own, others = round(split.own_play, 2), round(split.others_play, 2)
    ours = "Your side’s play" if cast.rules.has_partners else "Your play"
    if cast.you is None or cast.rules.side(cast.you) != side:
        ours = "This side’s play" if cast.rules.has_partners else "Own play"
    rest = round(split.end, 2) - round(split.start, 2) - own - others
    theirs = "Opponent’s play" if cast.rules.players == 2 else "Opponents’ play"
    return [("Luck of the cards", rest), (ours, own), (theirs, others)]


@lru_cache(2)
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
