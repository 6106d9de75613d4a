"""Draws the table, back to front. It changes nothing."""

from typing import TYPE_CHECKING

from game.ui import words
from game.ui.paint.canvas import Canvas
from game.ui.table import panels
from game.ui.table.card_layer import draw_cards, draw_tag
from game.ui.table.seats import draw_seats
from game.ui.table.shot import Moment, Zone
from game.ui.table.timeline import Sprite

if TYPE_CHECKING:
    from game.ui.table.scene import TableScene


def paint_table(canvas: Canvas, scene: "TableScene") -> None:
    director, layout, cast = scene.director, scene.layout, scene.cast
    shot, sprites = director.shot, _sprites(scene)
    playable = [move.card for move in shot.view.legal_moves() if move.cards]
    refused = set(shot.view.cards) - set(playable) if playable and director.awaits_move else ()

    canvas.felt()
    panels.draw_score(canvas, layout, shot, cast)
    panels.draw_trump(canvas, layout, shot, cast)
    draw_cards(canvas, [s for s in sprites if not s.in_flight], shot, scene.chosen_card, refused)
    draw_seats(canvas, layout, shot, cast)
    panels.draw_line(canvas, layout, scene.refusal or _line(scene), urgent=bool(scene.refusal))
    draw_cards(canvas, [s for s in sprites if s.in_flight], shot)
    if prompt := scene.prompt:
        prompt.paint(canvas, layout)
    if advice := scene.advice:
        panels.draw_hint(canvas, layout, words.move_words(shot.view, advice.move), advice)
        for sprite in sprites:
            if sprite.slot.zone is Zone.HAND and sprite.card in advice.move.cards:
                draw_tag(canvas, sprite.pose.nudged(-16, -12), "Hint")
    if director.shows_result:
        panels.draw_result(canvas, layout, shot.view, cast)


def _sprites(scene: "TableScene") -> list[Sprite]:
    sprites, grip = scene.director.timeline.sprites(scene.layout), scene.grip
    if not scene.director.awaits_move:
        return sprites
    return [
        sprite._replace(pose=grip.pose(card, sprite.pose), in_flight=card == grip.dragged)
        if (card := sprite.card) and sprite.slot.zone is Zone.HAND
        else sprite
        for sprite in sprites
    ]


def _line(scene: "TableScene") -> str:
    shot, cast = scene.director.shot, scene.cast
    view = shot.view
    if shot.moment is Moment.TRICK:
        return f"{cast.does(view.trick_winners[-1], 'take')} the trick"
    if scene.director.awaits_move:
        return cast.instruction(view)
    if view.seat is not None and view.sits_out(view.seat) and not view.is_over:
        return "Your partner is going alone, so you sit this hand out"
    return ""
