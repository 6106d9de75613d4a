"""Draws the table, back to front. It changes nothing."""

from typing import TYPE_CHECKING

from game.text import table_words
from game.ui.cards.card_layer import draw_cards
from game.ui.cards.layout import LIFT, Layout
from game.ui.cards.seats import draw_seats
from game.ui.cards.snapshot import Moment, Zone
from game.ui.cards.tags import draw_tag
from game.ui.cards.timeline import Sprite
from game.ui.table import notes, panels
from game.ui.table.aids import draw_aids
from game.ui.table.controller import Wait
from game.ui.table.lines import plain_line, trick_note, urgent_line
from game.ui.table.prompts import Prompt
from game.ui.table.recap import recap
from game.ui.toolkit import theme
from game.ui.toolkit.paint.canvas import Canvas

if TYPE_CHECKING:
    from game.ui.scenes.table.scene import TableScene


def paint_table(canvas: Canvas, scene: "TableScene") -> None:
    controller, layout, names = scene.controller, scene.layout, scene.names
    snapshot, wait, turn = controller.snapshot, controller.wait, scene.turn
    if note := _note(scene, layout):
        layout.make_room(note.rect)
    sprites, refused = _sprites(scene, layout), snapshot.barred if wait is Wait.MOVE else ()
    prompt = None if turn.objection else scene.prompt

    canvas.felt()
    panels.draw_score(canvas, layout, snapshot, names)
    panels.draw_trump(canvas, layout, snapshot, names)
    draw_cards(
        canvas, [s for s in sprites if not s.in_flight], snapshot, scene.chosen_card, refused
    )
    draw_seats(canvas, layout, controller.timeline, names, controller.is_thinking_long)
    if not controller.timeline.is_turning:
        draw_aids(canvas, layout, snapshot, scene.coach.aids(snapshot.view.seat))
    for sprite in sprites:
        if turn.advice and sprite.slot.zone is Zone.HAND and sprite.card in turn.advice.move.cards:
            draw_tag(canvas, sprite.pose, "Better" if turn.objection else "Hint", in_fan=True)
    urgent = note.overflow if note and turn.objection else urgent_line(scene)
    line = urgent or ("" if turn.objection else plain_line(scene))
    gap = _gap(wait, prompt, layout, bool(snapshot.view.trick))
    notes.draw_line(canvas, layout, gap, line, bool(urgent))
    draw_cards(canvas, [s for s in sprites if s.in_flight], snapshot)
    if prompt:
        prompt.paint(canvas, layout)
    if note:
        note.draw(canvas)
    if wait is Wait.COVER and (seat := snapshot.view.turn) is not None:
        colour = theme.SIDES[snapshot.view.rules.side(seat)]
        panels.draw_cover(canvas, layout, names.players[seat].name, colour)
    if wait is Wait.RESULT:
        panels.draw_result(canvas, layout, snapshot.view, names, controller.countdown)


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


def _sprites(scene: "TableScene", layout: Layout) -> list[Sprite]:
    sprites, card_drag = scene.controller.timeline.sprites(layout), scene.card_drag
    if scene.controller.wait is not Wait.MOVE:
        return sprites
    return [
        sprite._replace(pose=card_drag.pose(card, sprite.pose), in_flight=card == card_drag.dragged)
        if (card := sprite.card) and sprite.slot.zone is Zone.HAND
        else sprite
        for sprite in sprites
    ]


def _note(scene: "TableScene", layout: Layout) -> notes.Note | None:
    """Above the buttons: the tutor, a hint, a recap or the last trick's story."""
    controller, turn, view, names = scene.controller, scene.turn, scene.view, scene.names
    if advice := turn.advice:
        move = table_words.move_words(view, advice.move)
        if not (turn.objection and turn.pending):
            return notes.hint(layout, move, advice)
        made = (table_words.move_words(view, turn.pending), turn.objection)
        # The lead or the bid leaves the middle of the table free.
        return notes.objection(layout, made, (move, advice.convention.why), not view.trick)
    if controller.wait is Wait.MOVE and scene.match.is_hot_seat and (lines := recap(view, names)):
        return notes.story(layout, "SINCE YOU LAST LOOKED", lines)
    is_wanted = (
        controller.snapshot.moment is Moment.TURN and scene.coach.aids(view.seat).trick_notes
    )
    if view.tricks and is_wanted:
        return notes.story(layout, "THE LAST TRICK", [f"{trick_note(view, names)}."])
    return None
