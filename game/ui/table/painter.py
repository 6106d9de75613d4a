"""Draws the table, back to front. It changes nothing."""

from typing import TYPE_CHECKING

from game.engine.cards import without
from game.engine.table import Phase
from game.ui import theme, words
from game.ui.paint.canvas import Canvas
from game.ui.table import panels
from game.ui.table.aids import draw_aids
from game.ui.table.card_layer import draw_cards, draw_tag
from game.ui.table.director import Wait
from game.ui.table.lines import plain_line, trick_note, urgent_line
from game.ui.table.recap import recap
from game.ui.table.seats import draw_seats
from game.ui.table.shot import Moment, Zone
from game.ui.table.timeline import Sprite

if TYPE_CHECKING:
    from game.ui.table.scene import TableScene


def paint_table(canvas: Canvas, scene: "TableScene") -> None:
    director, layout, cast = scene.director, scene.layout, scene.cast
    shot, sprites, wait = director.shot, _sprites(scene), director.wait
    is_playing = wait is Wait.MOVE and shot.view.phase is Phase.PLAY
    playable = [move.card for move in shot.view.legal_moves()] if is_playing else shot.view.cards
    refused = without(shot.view.cards, playable)

    canvas.felt()
    panels.draw_score(canvas, layout, shot, cast)
    panels.draw_trump(canvas, layout, shot, cast)
    draw_cards(canvas, [s for s in sprites if not s.in_flight], shot, scene.chosen_card, refused)
    draw_seats(canvas, layout, director.timeline, cast)
    if not director.timeline.is_turning:
        draw_aids(canvas, layout, shot, scene.coach.aids(shot.view.seat))
    urgent = urgent_line(scene)
    at = (layout.x, layout.banner.bottom + 28) if wait is Wait.RESULT else layout.line
    panels.draw_line(canvas, at, urgent or plain_line(scene), bool(urgent))
    draw_cards(canvas, [s for s in sprites if s.in_flight], shot)
    if (prompt := scene.prompt) and not scene.turn.objection:
        prompt.paint(canvas, layout)
    _draw_corner(canvas, scene, sprites)
    if wait is Wait.COVER and (seat := shot.view.turn) is not None:
        colour = theme.SIDES[shot.view.rules.side(seat)]
        panels.draw_cover(canvas, layout, cast.players[seat].name, colour)
    if wait is Wait.RESULT:
        panels.draw_result(canvas, layout, shot.view, cast, director.countdown)


def _sprites(scene: "TableScene") -> list[Sprite]:
    sprites, grip = scene.director.timeline.sprites(scene.layout), scene.grip
    if scene.director.wait is not Wait.MOVE:
        return sprites
    return [
        sprite._replace(pose=grip.pose(card, sprite.pose), in_flight=card == grip.dragged)
        if (card := sprite.card) and sprite.slot.zone is Zone.HAND
        else sprite
        for sprite in sprites
    ]


def _draw_corner(canvas: Canvas, scene: "TableScene", sprites: list[Sprite]) -> None:
    """Above the buttons: the tutor, a hint, a recap or the last trick's story."""
    layout, turn, view, cast = scene.layout, scene.turn, scene.view, scene.cast
    is_due = scene.director.wait is Wait.MOVE
    if advice := turn.advice:
        move = words.move_words(view, advice.move)
        if turn.objection and turn.pending:
            made, why = words.move_words(view, turn.pending), advice.convention.why
            # The lead or the bid leaves the middle of the table free.
            panels.draw_objection(
                canvas, layout, (made, turn.objection), (move, why), not view.trick
            )
        else:
            panels.draw_hint(canvas, layout, move, advice)
        for sprite in sprites:
            if sprite.slot.zone is Zone.HAND and sprite.card in advice.move.cards:
                draw_tag(
                    canvas, sprite.pose.nudged(-12, -12), "Better" if turn.objection else "Hint"
                )
    elif is_due and scene.session.is_hot_seat and (lines := recap(view, cast)):
        panels.draw_recap(canvas, layout, "SINCE YOU LAST LOOKED", lines)
    elif (
        view.tricks
        and scene.director.shot.moment is Moment.TURN
        and scene.coach.aids(view.seat).trick_notes
    ):
        panels.draw_recap(canvas, layout, "THE LAST TRICK", [f"{trick_note(view, cast)}."])
