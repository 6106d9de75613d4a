"""Draws what the choices are about: the seat's cards, trump, and the trick so far."""

from pygame import FRect

from game.engine.cards import HAND_SIZE, NO_TRUMP, SUIT_SIGNS, Suit
from game.engine.moves import Move
from game.engine.view import View
from game.ui.cards.card_layer import face_of
from game.ui.cards.sorting import sorted_hand
from game.ui.toolkit import theme
from game.ui.toolkit.paint import text
from game.ui.toolkit.paint.canvas import Canvas, Pose
from game.ui.toolkit.paint.cards import ASPECT, GLOW, Face

CARD, SPACING, LIFT = 92, 33, 8


def hand_width(view: View) -> float:
    return CARD * ASPECT + SPACING * ((len(view.cards) or HAND_SIZE) - 1)


def draw_hand(canvas: Canvas, room: FRect, view: View, picked: Move | None, badges: bool) -> None:
    """The picked move's cards stand out. A dealer who must name trump blind sees only backs."""
    canvas.keep_together(room)
    for number, card in enumerate(sorted_hand(view) or [None] * HAND_SIZE):
        pose = Pose(room.x + CARD * ASPECT / 2 + SPACING * number, room.centery + LIFT / 2, CARD)
        if picked and card in picked.cards:
            pose = pose.nudged(0, -LIFT)
            canvas.card(Face(GLOW), pose)
        canvas.card(face_of(card, view.trump if badges else Suit.NONE), pose)


def draw_facts(canvas: Canvas, beside_title: FRect, title: str, view: View) -> None:
    canvas.text(_trump(view), beside_title.midleft, theme.BODY, theme.MUTED)
    if view.trick:
        played = " ".join(play.card.label for play in view.trick)
        words, room = f"Trick: {played}", (beside_title.w - text.width(title, theme.TITLE)) / 2
        words = words if text.width(words, theme.BODY) < room - theme.GAP else played
        canvas.text(words, beside_title.midright, theme.BODY, theme.MUTED, "midright")


def _trump(view: View) -> str:
    if view.trump:
        return "No trump" if view.trump == NO_TRUMP else f"Trump: {SUIT_SIGNS[view.trump]}"
    return f"{view.upcard.label} turned {'down' if view.turned_down else 'up'}"
