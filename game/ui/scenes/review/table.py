"""Drawing the review's table: the open cards, the seats, and the marks on a move."""

from pygame import FRect

from game.coach.grading import Verdict
from game.engine.cards import Cards
from game.engine.moves import Move
from game.text.player_names import PlayerNames
from game.ui.cards.card_layer import face_of, winning_card
from game.ui.cards.seats import draw_seats
from game.ui.cards.snapshot import Moment, TableSnapshot, Zone, is_folded
from game.ui.cards.sprites import Sprite
from game.ui.cards.tags import draw_chip, draw_trick_tag
from game.ui.cards.timeline import Timeline
from game.ui.scenes.review import words
from game.ui.scenes.review.layout import SPACING, ReviewLayout
from game.ui.toolkit import appearance, theme
from game.ui.toolkit.paint.canvas import Canvas, Pose
from game.ui.toolkit.paint.cards import GLOW, Face

LIFT = 9
FRAME = (30, 170, 80)
KEYS = ("Left and Right keys step.", "Click the chart to jump,", "or a name to sit there.")


def draw_table(
    canvas: Canvas,
    layout: ReviewLayout,
    timeline: Timeline,
    names: PlayerNames,
    mover: int | None,
    move: Move | None,
    verdict: Verdict | None,
) -> None:
    snapshot, table = timeline.snapshot, layout.table
    _draw_surround(canvas, layout)
    canvas.text("KITTY", (table.x + 2, table.y + 8), theme.CAPTION, theme.MUTED)
    if any(slot.zone is Zone.SHOWN for slot in snapshot.slots):
        at = (table.right - 6, table.y + 8)
        canvas.text("DISCARDED", at, theme.CAPTION, theme.MUTED, "midright")
    for line, keys in enumerate(KEYS):
        y = table.bottom - 10 - theme.grown(18, 22) * (len(KEYS) - 1 - line)
        canvas.text(keys, (table.x + 2, y), theme.SMALL, theme.MUTED)
    moved = move.cards if move else ()
    better = verdict.better.cards if verdict and verdict.better else ()
    better = better if len(better) == 1 else ()
    sprites = list({sprite.pose: sprite for sprite in timeline.sprites(layout)}.values())
    draw_cards(canvas, sprites, snapshot, moved, better)
    if mover is not None:
        canvas.box(layout.plate_of(mover, snapshot).inflate(8, 7), theme.GOLD, 17)
    draw_seats(canvas, layout, timeline, names)
    winner = winning_card(snapshot) if snapshot.moment is Moment.TRICK else None
    for sprite in sprites:
        if sprite.card and not sprite.in_flight:
            if sprite.card in better:
                _mark_better(canvas, sprite.pose)
            elif sprite.card == winner:
                draw_trick_tag(canvas, sprite.pose, "Wins", snapshot, sprite.slot.seat)


def _draw_surround(canvas: Canvas, layout: ReviewLayout) -> None:
    """The felt, and the leather border on which the chart and the notes lie."""
    canvas.felt()
    window = canvas.rect
    felt = FRect(7, 7, layout.table.right - 5, layout.table.bottom - 3)
    for edge in (
        window.move_to(h=felt.top),
        window.move_to(w=felt.left),
        window.move_to(x=felt.right),
        window.move_to(y=felt.bottom),
    ):
        canvas.bar(edge, theme.SHEET)
    canvas.box(felt.inflate(10, 10), None, 17, theme.SHEET, 6)
    canvas.box(felt.inflate(2, 2), None, 13, theme.BRASS, 2)


def _mark_better(canvas: Canvas, pose: Pose) -> None:
    """A large-print card has no room for the label, so it goes above a frame round the index."""
    if appearance.current.large_print:
        index = pose.rect.move_to(w=SPACING).inflate(5, 4)
        canvas.box(index, None, 6, FRAME, 4)
        draw_chip(canvas, "Better", words.GREEN, midbottom=(index.centerx, index.y + 4))
    else:
        draw_chip(canvas, "Better", words.GREEN, center=pose.nudged(-12, 20)[:2])


def _mark_unknown(canvas: Canvas, pose: Pose) -> None:
    """Where the index would be, which is the part of a card that shows in a fan."""
    at = pose.nudged(14 - pose.rect.w / 2, 17 - pose.height / 2)[:2]
    canvas.disc(at, theme.grown(22, 25), theme.IVORY, theme.INK)
    canvas.text("?", at, theme.LABEL, theme.INK, "center")


def draw_cards(
    canvas: Canvas, sprites: list[Sprite], snapshot: TableSnapshot, moved: Cards, better: Cards
) -> None:
    """As in play, the glow is on the card that is winning, or on one chosen from a hand."""
    winning = winning_card(snapshot)
    lifted = moved if appearance.current.large_print else (*moved, *better)
    for sprite in sprites:
        slot, card, pose = sprite.slot, sprite.card, sprite.pose
        if slot.zone is Zone.HAND and card in lifted:
            pose = pose.nudged(0, -LIFT)
        if card and (card == winning if slot.zone is Zone.TRICK else card in moved):
            canvas.card(Face(GLOW), pose, sprite.squash)
        dimmed = slot.zone is Zone.HAND and is_folded(snapshot.view, slot.seat)
        canvas.card(face_of(card, snapshot.view.trump, dimmed), pose, sprite.squash)
        is_unknown = slot.card is None and slot.zone is not Zone.PILE and not sprite.in_flight
        if is_unknown and not canvas.reflows:
            _mark_unknown(canvas, pose)
