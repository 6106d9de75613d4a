"""The menu's picture: the game's name, the best hand there is, and the tray under Play."""

from pygame import FRect

from game.engine.cards import Suit
from game.ui.toolkit import theme
from game.ui.toolkit.layout import inset
from game.ui.toolkit.paint import shapes
from game.ui.toolkit.paint.canvas import Canvas, Point, Shown, centred
from game.ui.toolkit.paint.cards import BEST_HAND
from game.ui.toolkit.widgets import draw_best_hand

MOTTO = "A good partner, and opponents who never peek"
NAME = theme.Type(theme.SERIF, 96, 96)
NAME_HEIGHT = 168  # with the suits and the motto
SUITS = (Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)


def draw_name(canvas: Canvas, place: FRect) -> None:
    x, y = place.centerx, place.y
    canvas.text("Euchre", (x, y + 52), NAME, theme.GOLD, "center")
    for number, suit in enumerate(SUITS):
        pip = shapes.pip(suit, canvas.pixels(19), theme.IVORY)
        canvas.stamp(pip, (x + 30 * (number - 1.5), y + 116))
    for side in (-1, 1):
        draw_rule(canvas, (x + 118 * side, y + 116), 96)
    canvas.text(MOTTO, (x, y + 148), theme.BODY, theme.IVORY, "center")


def draw_rule(canvas: Canvas, centre: Point, width: float) -> None:
    canvas.box(centred(centre, width, 1.5), theme.BRASS, 0)


def draw_fan(canvas: Canvas, place: FRect) -> None:
    """It appears when the cards are ready, so that the menu need not wait for them."""
    if canvas.preload_cards(BEST_HAND):
        card = min(226, place.h * 0.78)
        draw_best_hand(canvas, (place.centerx, place.centery + card), card * 1.1, card, 12.5)


def draw_tray(canvas: Canvas, place: FRect, title: str) -> None:
    """A dark tray with a brass line, which holds the entries that belong together."""
    canvas.panel(place, radius=20, line=2)
    if canvas.shown is not None:
        canvas.shown.append(Shown(place.inflate(theme.GAP, theme.GAP), "tray"))
    head = inset(place, 22).move_to(h=48)
    canvas.text(title, head.center, theme.TITLE, theme.GOLD, "center")
    for side in (-1, 1):
        draw_rule(canvas, (head.centerx + side * (head.w / 4 + 26), head.centery), head.w / 2 - 52)
