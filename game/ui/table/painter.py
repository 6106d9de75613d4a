"""Draws the table, back to front. It changes nothing."""

from typing import TYPE_CHECKING

from game.engine.cards import without
from game.engine.table import Phase
from game.ui import theme, words
from game.ui.paint.canvas import Canvas
from game.ui.table import panels
from game.ui.table.card_layer import draw_cards, draw_tag
from game.ui.table.director import Wait
from game.ui.table.recap import recap
from game.ui.table.seats import draw_seats
from game.ui.table.shot import Moment, Zone, is_folded
from game.ui.table.timeline import Sprite

if TYPE_CHECKING:
    from game.ui.table.scene import TableScene


def paint_table(canvas: Canvas, scene: "TableScene") -> None:
    director, layout, cast = scene.director, scene.layout, scene.cast
    shot, sprites, turn, wait = director.shot, _sprites(scene), scene.turn, director.wait
    is_playing = wait is Wait.MOVE and shot.view.phase is Phase.PLAY
    playable = [move.card for move in shot.view.legal_moves()] if is_playing else shot.view.cards
    refused = without(shot.view.cards, playable)

    canvas.felt()
    panels.draw_score(canvas, layout, shot, cast)
    panels.draw_trump(canvas, layout, shot, cast)
    draw_cards(canvas, [s for s in sprites if not s.in_flight], shot, scene.chosen_card, refused)
    draw_seats(canvas, layout, director.timeline, cast)
    panels.draw_line(
        canvas, layout, turn.refusal or _line(scene), urgent=bool(turn.refusal or turn.unconfirmed)
    )
    draw_cards(canvas, [s for s in sprites if s.in_flight], shot)
    if prompt := scene.prompt:
        prompt.paint(canvas, layout)
    if advice := turn.advice:
        panels.draw_hint(canvas, layout, words.move_words(shot.view, advice.move), advice)
        for sprite in sprites:
            if sprite.slot.zone is Zone.HAND and sprite.card in advice.move.cards:
                draw_tag(canvas, sprite.pose.nudged(-12, -12), "Hint")
    elif wait is Wait.MOVE and scene.session.is_hot_seat and (lines := recap(shot.view, cast)):
        panels.draw_recap(canvas, layout, lines)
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


def _line(scene: "TableScene") -> str:
    shot, cast = scene.director.shot, scene.cast
    view = shot.view
    if shot.moment is Moment.TRICK:
        return f"{cast.does(view.trick_winners[-1], 'take')} the trick"
    if move := scene.turn.unconfirmed:
        return f"{words.move_words(view, move)}? Choose it again to confirm"
    if scene.director.wait is Wait.MOVE and (instruction := cast.instruction(view)):
        return instruction
    if shot.moment is Moment.TURN and scene.director.pace.is_hurrying(view, scene.stage.settings):
        claimer = scene.director.pace.claimer
        reason = (
            "The points are settled"
            if claimer is None
            else cast.does(claimer, "claim") + " the rest"
        )
        return f"{reason}: the cards play themselves"
    if (farm := view.made("farm")) and view.phase is Phase.ROUND_ONE:
        return f"{cast.name(farm.seat)} swapped {words.card_list(farm.move.cards)} with the kitty"
    if view.seat is not None and is_folded(view, view.seat) and not view.is_over:
        return "Your partner plays alone, so you sit this hand out"
    if (keeper := scene.session.keeper) is not None:
        return f"{cast.name(keeper)}, keep the laptop until the table names someone"
    return ""
