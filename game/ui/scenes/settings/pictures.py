"""What the settings look like: a corner of the table, and a small picture for each choice."""

from pygame import FRect

from game.engine.cards import Suit
from game.engine.moves import Move
from game.engine.rules import Rules
from game.engine.view import View
from game.storage.settings import FULL_VOLUME
from game.ui.cards.card_layer import face_of
from game.ui.cards.sorting import sorted_hand
from game.ui.toolkit import appearance, theme
from game.ui.toolkit.paint.canvas import Canvas, Pose
from game.ui.toolkit.paint.cards import BACK, Face

# The dealer has picked up. It has every suit, and pairs of a suit, so that any order shows.
SAMPLE = View.from_moves(
    Rules(), seat=0, dealer=0, hand=["JS", "AH", "TH", "QC", "KD"], upcard="AS"
).after(Move.parse("call S"))


def draw_preview(canvas: Canvas, room: FRect, is_real: bool) -> None:
    centre, edge = theme.FELTS[appearance.current.felt]
    canvas.keep_together(room)
    canvas.box(room, centre, 18, edge, 6)
    for step in range(-2, 3):
        pose = Pose(room.centerx + 30 * step, room.y + 74 + 2 * step**2, 104, 5 * step)
        canvas.card(Face(BACK), pose)
    canvas.text("Spades are trump", (room.centerx, room.y + 168), theme.LABEL, anchor="center")
    hand, badges = (SAMPLE.cards, Suit.NONE) if is_real else (sorted_hand(SAMPLE), SAMPLE.trump)
    for number, card in enumerate(hand):
        out = number - (len(hand) - 1) / 2
        pose = Pose(room.centerx + 57 * out, room.bottom - 120 + 2 * out**2, 156, 3 * out)
        canvas.card(face_of(card, badges), pose)


def draw_felt(felt: str, canvas: Canvas, room: FRect) -> None:
    centre, edge = theme.FELTS[felt]
    canvas.box(room, centre, 8, edge, 3)


def draw_back(back: str, canvas: Canvas, room: FRect) -> None:
    canvas.card(Face(f"{BACK}:{back}"), Pose(*room.center, min(room.h, 120)))


def draw_volume(chosen: int, step: int, canvas: Canvas, room: FRect) -> None:
    """One stair. Those up to the chosen volume are solid, and the others hollow."""
    height = room.h * step / FULL_VOLUME
    if step:
        stair = FRect(room.x + 4, room.bottom - height, room.w - 8, height)
        ink = theme.INK if step == chosen else theme.IVORY
        canvas.box(stair, ink if step <= chosen else None, 5, ink, 1.5)
