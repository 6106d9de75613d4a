"""Drawing the cards on the table."""

from collections.abc import Collection, Iterable

from game.engine.cards import Card
from game.engine.table import winning_play
from game.ui.paint.canvas import Canvas
from game.ui.paint.cards import BACK, GLOW, Face
from game.ui.table.shot import Moment, Shot, Zone, is_folded
from game.ui.table.tags import draw_trick_tag
from game.ui.table.timeline import Sprite


def face_of(card: Card | None, trump: str = "", dimmed: bool = False) -> Face:
    if card is None:
        return Face(BACK, dimmed=dimmed)
    is_bower = card.is_right_bower(trump) or card.is_left_bower(trump)
    return Face(str(card), trump if is_bower else "", dimmed)


def winning_card(shot: Shot) -> Card | None:
    view = shot.view
    trick = view.tricks[-1] if shot.moment is Moment.TRICK else view.trick
    return winning_play(trick, view.trump).card if trick else None


def draw_cards(
    canvas: Canvas,
    sprites: Iterable[Sprite],
    shot: Shot,
    chosen: Card | None = None,
    refused: Collection[Card] = (),
) -> None:
    view, winning, winner = shot.view, winning_card(shot), None
    # Of cards that lie exactly on each other only the top one shows, or shadows would pile up.
    for sprite in {sprite.pose: sprite for sprite in sprites}.values():
        slot, card = sprite.slot, sprite.card
        is_winning = slot.zone is Zone.TRICK and card == winning and not sprite.in_flight
        if card and (is_winning or card == chosen):
            canvas.card(Face(GLOW), sprite.pose, sprite.squash)
        dimmed = card in refused or (slot.zone is Zone.HAND and is_folded(view, slot.seat))
        canvas.card(face_of(card, view.trump, dimmed), sprite.pose, sprite.squash)
        if card and is_winning:
            winner = sprite
    if winner:
        words = "Wins" if shot.moment is Moment.TRICK else "Winning"
        draw_trick_tag(canvas, winner.pose, words, shot, winner.slot.seat)
