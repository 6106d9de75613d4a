"""Drawing the review's table: the open cards, the seats, and the marks on a move."""

from game.coach.grading import Verdict
from game.engine.cards import Cards
from game.engine.moves import Move
from game.ui import theme
from game.ui.paint.canvas import Canvas, Pose
from game.ui.paint.cards import GLOW, Face
from game.ui.review import words
from game.ui.review.layout import ReviewLayout
from game.ui.table.card_layer import draw_chip, face_of, winning_card
from game.ui.table.seats import draw_seats
from game.ui.table.shot import Moment, Zone, is_folded
from game.ui.table.timeline import Timeline
from game.ui.theme import Colour
from game.ui.words import Cast

LIFT = 9
KEYS = ("Left and Right keys step.", "Click the chart to jump,", "or a name to sit there.")


def draw_cloth(
    canvas: Canvas,
    layout: ReviewLayout,
    timeline: Timeline,
    cast: Cast,
    mover: int | None,
    move: Move | None,
    verdict: Verdict | None,
) -> None:
    shot, cloth = timeline.shot, layout.cloth
    canvas.felt()
    canvas.text("KITTY", (cloth.x + 2, cloth.y + 8), theme.CAPTION, theme.MUTED)
    if any(slot.zone is Zone.SHOWN for slot in shot.slots):
        at = (cloth.right - 6, cloth.y + 8)
        canvas.text("DISCARDED", at, theme.CAPTION, theme.MUTED, "midright")
    for line, keys in enumerate(KEYS):
        y = cloth.bottom - 10 - theme.grown(18, 22) * (len(KEYS) - 1 - line)
        canvas.text(keys, (cloth.x + 2, y), theme.SMALL, theme.MUTED)
    moved = move.cards if move else ()
    better = verdict.better.cards if verdict and verdict.better else ()
    tags = _draw_cards(canvas, layout, timeline, moved, better if len(better) == 1 else ())
    if mover is not None:
        ring = layout.plate_of(mover, shot).inflate(7, 7)
        canvas.box(ring, theme.GOLD, ring.h / 2)
    draw_seats(canvas, layout, timeline, cast)
    for pose, label, fill in tags:
        draw_chip(canvas, label, fill, center=pose[:2])


def _mark_unknown(canvas: Canvas, pose: Pose) -> None:
    """Where the index would be, which is the part of a card that shows in a fan."""
    at = pose.nudged(14 - pose.rect.w / 2, 17 - pose.height / 2)[:2]
    canvas.disc(at, theme.grown(22, 25), theme.IVORY, theme.INK)
    canvas.text("?", at, theme.LABEL, theme.INK, "center")


def _draw_cards(
    canvas: Canvas, layout: ReviewLayout, timeline: Timeline, moved: Cards, better: Cards
) -> list[tuple[Pose, str, Colour]]:
    """Returns the tags, which go over everything else."""
    shot, tags = timeline.shot, list[tuple[Pose, str, Colour]]()
    for sprite in {sprite.pose: sprite for sprite in timeline.sprites(layout)}.values():
        slot, card, pose = sprite.slot, sprite.card, sprite.pose
        if slot.zone is Zone.HAND and card in (*moved, *better):
            pose = pose.nudged(0, -LIFT)
        if card in moved:
            canvas.card(Face(GLOW), pose, sprite.squash)
        dimmed = slot.zone is Zone.HAND and is_folded(shot.view, slot.seat)
        canvas.card(face_of(card, shot.view.trump, dimmed), pose, sprite.squash)
        if slot.card is None and slot.zone is not Zone.PILE and not sprite.in_flight:
            _mark_unknown(canvas, pose)
        if card in better and not sprite.in_flight:
            tags.append((pose.nudged(-12, 21), "Better", words.GREEN))
        elif shot.moment is Moment.TRICK and card == winning_card(shot) and not sprite.in_flight:
            tags.append((pose.nudged(0, 30), "Wins", theme.IVORY))
    return tags
