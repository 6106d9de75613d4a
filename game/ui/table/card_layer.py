"""Drawing the cards on the table."""

from collections.abc import Collection, Iterable

from pygame import FRect

from game.engine.cards import Card
from game.engine.table import winning_play
from game.ui import appearance, theme
from game.ui.paint import text
from game.ui.paint.canvas import Canvas, Point, Pose
from game.ui.paint.cards import BACK, GLOW, Face
from game.ui.table.shot import Moment, Shot, Zone, is_folded
from game.ui.table.timeline import Sprite
from game.ui.theme import Colour


def face_of(card: Card | None, trump: str = "", dimmed: bool = False) -> Face:
    if card is None:
        return Face(BACK, dimmed=dimmed)
    is_bower = card.is_right_bower(trump) or card.is_left_bower(trump)
    return Face(str(card), trump if is_bower else "", dimmed)


def winning_card(shot: Shot) -> Card | None:
    view = shot.view
    trick = view.tricks[-1] if shot.moment is Moment.TRICK else view.trick
    return winning_play(trick, view.trump).card if trick else None


def draw_chip(canvas: Canvas, words: str, fill: Colour, **place: Point) -> None:
    """A word on a small label, placed by any of its rectangle's points."""
    box = FRect(0, 0, text.width(words, theme.CAPTION) + 16, theme.grown(21, 25)).move_to(**place)
    canvas.box(box, fill, box.h / 2, theme.INK)
    canvas.text(words, box.center, theme.CAPTION, theme.INK, "center")


def draw_tag(canvas: Canvas, pose: Pose, words: str) -> None:
    """A label across the foot of a card; or under it, where large print fills the whole side."""
    down = pose.height / 2 + (8 if appearance.current.large_print else -14)
    draw_chip(canvas, words, theme.GOLD, center=pose.nudged(-10, down)[:2])


def draw_cards(
    canvas: Canvas,
    sprites: Iterable[Sprite],
    shot: Shot,
    chosen: Card | None = None,
    refused: Collection[Card] = (),
) -> None:
    view, winning = shot.view, winning_card(shot)
    # Of cards that lie exactly on each other only the top one shows, or shadows would pile up.
    for sprite in {sprite.pose: sprite for sprite in sprites}.values():
        slot, card = sprite.slot, sprite.card
        is_winning = slot.zone is Zone.TRICK and card == winning and not sprite.in_flight
        if card and (is_winning or card == chosen):
            canvas.card(Face(GLOW), sprite.pose, sprite.squash)
        dimmed = card in refused or (slot.zone is Zone.HAND and is_folded(view, slot.seat))
        canvas.card(face_of(card, view.trump, dimmed), sprite.pose, sprite.squash)
        if card and is_winning:
            draw_tag(canvas, sprite.pose, "Wins" if shot.moment is Moment.TRICK else "Winning")
