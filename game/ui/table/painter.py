"""Draws the table, back to front. It changes nothing."""

from pygame import FRect

from game.ui.cards.board_layout import BoardLayout
from game.ui.cards.card_layer import draw_cards
from game.ui.cards.layout import LIFT, Layout
from game.ui.cards.seats import draw_seats
from game.ui.cards.snapshot import Zone
from game.ui.cards.tags import draw_tag
from game.ui.table import cover, notes, panels
from game.ui.table.aids import aids_panel, draw_aids
from game.ui.table.board_painter import paint_board
from game.ui.table.picture import Picture
from game.ui.table.prompts import Prompt
from game.ui.table.public_table import draw_headline
from game.ui.table.result_banner import draw_result
from game.ui.table.status import Wait
from game.ui.table.upcoming import draw_upcoming
from game.ui.toolkit.paint.canvas import Canvas


def paint_table(canvas: Canvas, picture: Picture) -> None:
    layout, timeline, names, wait = picture.layout, picture.timeline, picture.names, picture.wait
    if isinstance(layout, BoardLayout):
        paint_board(canvas, layout, picture)
        return
    snapshot, sprites, status = timeline.landed, picture.sprites, picture.status
    refused = snapshot.barred if wait is Wait.MOVE else ()

    canvas.felt(is_table=True)
    panels.draw_score(canvas, layout, snapshot, names, status.hand_number, timeline.result_age)
    canvas.reuse(panels.draw_trump, layout, snapshot, names, picture.hides_bids)
    draw_cards(canvas, [s for s in sprites if not s.in_flight], snapshot, picture.chosen, refused)
    is_slow, taken = status.is_thinking_long, _taken(picture)
    draw_seats(canvas, layout, timeline, names, is_slow, picture.hides_bids, picture.moods, taken)
    if not timeline.is_turning:
        canvas.reuse(draw_aids, layout, snapshot, picture.aids)
    for sprite in sprites:
        if sprite.slot.zone is Zone.HAND and sprite.card in picture.advised:
            draw_tag(canvas, sprite.pose, picture.advice_tag, in_fan=True)
    if picture.headline:
        draw_headline(canvas, layout, picture.headline)
    gap = _gap(wait, picture.prompt, layout, bool(snapshot.view.trick))
    canvas.reuse(notes.draw_line, layout, gap, picture.line)
    draw_cards(canvas, [s for s in sprites if s.in_flight], snapshot)
    if picture.prompt:
        picture.prompt.paint(canvas, layout)
    if picture.note:
        picture.note.draw(canvas)
    if wait is Wait.COVER:
        cover.draw_cover(canvas, layout, snapshot, names, status)
    has_room = wait is Wait.RESULT and not picture.line.words
    if has_room and status.is_passed_round and snapshot.view.tricks:
        cover.draw_closing_tricks(canvas, layout, snapshot, names)
    if (age := timeline.result_age) is not None and wait in (Wait.NOTHING, Wait.RESULT):
        draw_result(canvas, layout.banner, snapshot.view, names, status.countdown, age)
    elif timeline.is_busy:
        canvas.rehearse(draw_upcoming, layout, timeline.last, names, picture.last_moods)


def _taken(picture: Picture) -> list[FRect]:
    """What a bot's talk must keep off."""
    if not any(mood.talk for mood in picture.moods.values()):
        return []
    layout, prompt, note = picture.layout, picture.prompt, picture.note
    snapshot = picture.timeline.snapshot
    taken = [layout.score_panel(picture.names.rules.sides), layout.trump_panel]
    taken += [sprite.pose.rect for sprite in picture.timeline.at_rest(layout) if sprite.card]
    taken += [aids_panel(layout, snapshot, picture.aids)]
    taken += [prompt.rect(layout)] if prompt else []
    taken += [note.rect] if note else []
    return taken + [layout.banner] * (picture.timeline.result_age is not None)


def _gap(wait: Wait, prompt: Prompt | None, layout: Layout, is_led: bool) -> tuple[float, float]:
    """The top and the foot of the room between the play and the hand."""
    own, other = layout.places[0].trick, layout.places[1].trick
    if prompt:
        return prompt.rect(layout).bottom + 4, layout.hand_top
    if wait is Wait.MOVE:  # the viewer's place in the trick is empty, and a card is lifted
        return other.rect.bottom if is_led else layout.y - 40, layout.hand_top - LIFT
    if wait is Wait.RESULT:
        return layout.banner.bottom + 8, layout.rect.bottom
    return own.rect.bottom + 2, layout.hand_top + 10
