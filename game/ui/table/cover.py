"""Drawing hot-seat's cover, and what people missed while they looked away."""

from pygame import FRect

from game.engine.view import View
from game.text import table_words
from game.text.player_names import PlayerNames
from game.ui.cards.card_layer import face_of
from game.ui.cards.layout import Layout
from game.ui.cards.snapshot import TableSnapshot
from game.ui.table.notes import write
from game.ui.table.status import Status
from game.ui.toolkit import theme
from game.ui.toolkit.layout import columns
from game.ui.toolkit.paint.canvas import Canvas, Pose, centred
from game.ui.toolkit.paint.cards import ASPECT, GLOW, Face

HOW_TO_LIFT = "Press Space once the others look away."
HEAD, PADDING = 88, 18
CARD, CARD_GAP = 84, 6


def draw_cover(
    canvas: Canvas, layout: Layout, snapshot: TableSnapshot, names: PlayerNames, status: Status
) -> None:
    """It lies over the hand, so that the public table stays in sight."""
    view, inside = snapshot.view, layout.cover_words.inflate(-2 * PADDING, 0)
    assert view.turn is not None
    colour = theme.SIDES[view.rules.side(view.turn)]
    canvas.panel(layout.cover, theme.SHEET, 20, colour, 2)
    news = FRect(inside.x, inside.y + HEAD, inside.w, inside.h - HEAD - 6)
    has_news = bool(view.tricks or status.earlier_hands)
    x, y = inside.centerx, inside.y + (32 if has_news else 78)
    canvas.text(title(view, names, status), (x, y), theme.TITLE, colour, "center", inside.w)
    canvas.text(HOW_TO_LIFT, (x, y + 36), ink=theme.MUTED, anchor="center")
    if has_news:
        canvas.box(news.move_to(h=1), theme.LINE, 0)
    draw_news(canvas, news, snapshot, names, status)


def title(view: View, names: PlayerNames, status: Status) -> str:
    assert view.turn is not None
    return f"{'Back' if status.is_same_person else 'Pass'} to {names.players[view.turn].name}"


def draw_news(
    canvas: Canvas, news: FRect, snapshot: TableSnapshot, names: PlayerNames, status: Status
) -> None:
    if snapshot.view.tricks:
        _draw_last_trick(canvas, news, snapshot, names)
    elif status.earlier_hands:
        _draw_last_result(canvas, news, status.earlier_hands[-1], names)


def draw_closing_tricks(
    canvas: Canvas, layout: Layout, snapshot: TableSnapshot, names: PlayerNames
) -> None:
    """Under a result: the last two tricks, since no cover came after either."""
    view = snapshot.view
    panel = layout.cover_words.move_to(h=140, bottom=layout.cover_words.bottom - 8)
    canvas.panel(panel, theme.SHEET, 16)
    for place, number in zip(columns(panel.inflate(-20, 0), 2, gap=16), (3, 4), strict=True):
        when, winner = "4th" if number == 3 else "5th", names.name(view.trick_winners[number])
        at = (place.centerx, place.y + 22)
        canvas.mark_block(place)
        canvas.text(f"{when} trick: {winner}", at, theme.SMALL, theme.MUTED, "center", place.w)
        _draw_trick(canvas, place.move(0, 14), snapshot, number)


def _draw_last_trick(
    canvas: Canvas, place: FRect, snapshot: TableSnapshot, names: PlayerNames
) -> None:
    view = snapshot.view
    trick, winner = view.tricks[-1], view.trick_winners[-1]
    cards = place.move_to(w=min(place.w - 184, len(trick) * 66), right=place.right)
    words = (
        ("THE LAST TRICK", theme.CAPTION, theme.MUTED),
        (f"{names.name(trick[0].seat)} led", theme.SMALL, theme.IVORY),
        (f"{names.name(winner)} won", theme.LABEL, theme.IVORY),
    )
    for line, (said, style, ink) in enumerate(words, -1):
        at = (place.x, place.centery + line * theme.grown(24, 28))
        canvas.text(said, at, style, ink, room=cards.x - place.x - 6)
    _draw_trick(canvas, cards, snapshot, len(view.tricks) - 1)


def _draw_trick(canvas: Canvas, place: FRect, snapshot: TableSnapshot, number: int) -> None:
    """In the order played, with the winner aglow."""
    view = snapshot.view
    trick, width = view.tricks[number], CARD * ASPECT
    step = min(width + CARD_GAP, (place.w - width) / (len(trick) - 1))
    canvas.keep_together(centred(place.center, step * (len(trick) - 1) + width + 8, CARD + 12))
    for order, (seat, card) in enumerate(trick):
        pose = Pose(place.centerx + (order - (len(trick) - 1) / 2) * step, place.centery, CARD)
        if seat == view.trick_winners[number]:
            pose = pose.nudged(0, -3)
            canvas.card(Face(GLOW), pose)
        canvas.card(face_of(card), pose)


def _draw_last_result(canvas: Canvas, place: FRect, hand: View, names: PlayerNames) -> None:
    story, points = table_words.result(hand, names)
    style = theme.SMALL if theme.grown(0, 1) else theme.BODY
    parts = [(f"Last hand: {story}", style, theme.MUTED), (points, style, theme.IVORY)]
    write(canvas, parts, place, "center")
