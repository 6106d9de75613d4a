"""The review's table when text is twice the size."""

from pygame import FRect

from game.coach.grading import Verdict
from game.engine.moves import Move
from game.text.player_names import PlayerNames
from game.ui.cards.board_layout import BoardLayout, board_for
from game.ui.cards.card_layer import face_of
from game.ui.cards.snapshot import TableSnapshot, Zone
from game.ui.cards.timeline import Timeline
from game.ui.scenes.review.table import draw_cards
from game.ui.table import board
from game.ui.toolkit import theme
from game.ui.toolkit.paint.canvas import Canvas, Pose

ASIDE = {Zone.KITTY: "Kitty", Zone.SHOWN: "Discarded"}


def open_board(window: FRect, players: int) -> BoardLayout:
    layout = board_for(window.size, players).copy()
    layout.spread_hands()
    return layout


def draw_board(
    canvas: Canvas,
    layout: BoardLayout,
    timeline: Timeline,
    names: PlayerNames,
    move: Move | None,
    verdict: Verdict | None,
) -> None:
    snapshot, moved = timeline.snapshot, move.cards if move else ()
    better = verdict.better.cards if verdict and verdict.better else ()
    sprites = [
        sprite for sprite in timeline.sprites(layout) if sprite.slot.zone in (Zone.HAND, Zone.TRICK)
    ]
    draw_cards(canvas, sprites, snapshot, moved, better)
    if not snapshot.view.trump:
        is_known = any(slot.card == snapshot.view.upcard for slot in snapshot.slots)
        upcard = face_of(
            snapshot.view.upcard if is_known else None, dimmed=snapshot.view.turned_down
        )
        canvas.card(upcard, Pose(*layout.marker.center, layout.marker.h))
    board.draw_trump(canvas, layout, snapshot, names, hides_bids=False)
    board.draw_score(canvas, layout, snapshot, names)
    board.draw_seats(canvas, layout, timeline, names, hides_bids=False)
    if not timeline.is_busy:
        board.draw_winner(canvas, layout, snapshot)
    for sprite in sprites:
        if (sprite.card,) == better:
            board.draw_chip(canvas, "Better", sprite.pose.rect.move(-14, 4).midbottom)


def draw_cards_aside(canvas: Canvas, place: FRect, snapshot: TableSnapshot) -> None:
    """The board has no room for these, so they are named in the column."""
    canvas.mark_block(place)
    y = place.y
    for zone, heading in ASIDE.items():
        if cards := [slot.card for slot in snapshot.slots if slot.zone is zone]:
            names = " ".join(card.label if card else "?" for card in cards)
            y = canvas.paragraph(f"{heading}: {names}", (place.x, y), place.w, theme.BODY)
