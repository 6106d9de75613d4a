"""Drawing the cards on the table."""

from collections.abc import Collection, Iterable

from game.engine.cards import Card, Suit
from game.engine.public_state import winning_play
from game.ui.cards.snapshot import Moment, TableSnapshot, Zone, is_folded
from game.ui.cards.sprites import Sprite
from game.ui.cards.tags import draw_trick_tag
from game.ui.toolkit.paint.canvas import Canvas
from game.ui.toolkit.paint.cards import BACK, GLOW, Face


def face_of(card: Card | None, trump: Suit = Suit.NONE, dimmed: bool = False) -> Face:
    if card is None:
        return Face(BACK, dimmed=dimmed)
    is_bower = card.is_right_bower(trump) or card.is_left_bower(trump)
    return Face(str(card), trump if is_bower else Suit.NONE, dimmed)


def winning_card(snapshot: TableSnapshot) -> Card | None:
    view = snapshot.view
    trick = view.tricks[-1] if snapshot.moment is Moment.TRICK else view.trick
    if snapshot.style.is_real and snapshot.moment is not Moment.TRICK:
        return None
    return winning_play(trick, view.trump).card if trick else None


def winning_tag(snapshot: TableSnapshot) -> str:
    return "Wins" if snapshot.moment is Moment.TRICK else "Winning"


def draw_cards(
    canvas: Canvas,
    sprites: Iterable[Sprite],
    snapshot: TableSnapshot,
    chosen: Card | None = None,
    refused: Collection[Card] = (),
    tags_winner: bool = True,
) -> None:
    view, winning, winner = snapshot.view, winning_card(snapshot), None
    badges = Suit.NONE if snapshot.style.is_real else view.trump
    # Of cards that lie exactly on each other only the top one shows, or shadows would pile up.
    for sprite in {sprite.pose: sprite for sprite in sprites}.values():
        slot, card = sprite.slot, sprite.card
        is_winning = slot.zone is Zone.TRICK and card == winning and not sprite.in_flight
        if card and (is_winning or card == chosen):
            canvas.card(Face(GLOW), sprite.pose, sprite.squash)
        dimmed = card in refused or (slot.zone is Zone.HAND and is_folded(view, slot.seat))
        canvas.card(face_of(card, badges, dimmed), sprite.pose, sprite.squash)
        if card and is_winning:
            winner = sprite
    if winner and tags_winner:
        draw_trick_tag(canvas, winner.pose, winning_tag(snapshot), snapshot, winner.slot.seat)
