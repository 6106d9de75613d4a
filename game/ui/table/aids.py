"""Drawing the ladder of trumps and the tracker of cards played."""

from pygame import FRect

from game.engine.cards import JOKER, NO_TRUMP, SUIT_SIGNS, SUITS, Card
from game.engine.view import View
from game.session.coaching import Aids
from game.ui import theme
from game.ui.paint import text
from game.ui.paint.canvas import Canvas, centred
from game.ui.rule_words import suit_in_order
from game.ui.table.card_layer import draw_chip
from game.ui.table.layout import Layout
from game.ui.table.shot import Moment, Shot
from game.ui.theme import grown

PADDING = 10


def cards_gone(view: View) -> set[Card]:
    """Played, or seen by this seat to be out of play."""
    gone = {card for turn in view.log if turn.move.verb != "give" for card in turn.move.cards}
    return gone | ({view.upcard} if view.taker is None else set())


def draw_aids(canvas: Canvas, layout: Layout, shot: Shot, aids: Aids) -> None:
    view = shot.view
    if shot.moment in (Moment.DEAL, Moment.RESULT):
        return
    # While the up-card is on offer, the ladder shows what it would mean.
    trump = view.trump or ("" if view.turned_down else view.turned_suit)
    ladder, tracker = (
        aids.ladder and trump in SUITS,
        aids.tracker and bool(view.plays or view.trump),
    )
    if not (ladder or tracker):
        return
    ladder_height = grown(62, 72) * ladder
    panel = layout.aids(ladder_height + grown(92, 104) * tracker)
    canvas.box(panel, theme.PANEL)
    if ladder:
        _ladder(canvas, panel, view, trump)
    if tracker:
        _tracker(canvas, panel.move(0, ladder_height), view)
        for seat in view.active_seats:
            if seat != view.seat and (voids := view.voids(seat)):
                plate = centred(layout.place(seat, shot).plate, *layout.plate)
                words = "No " + "".join(SUIT_SIGNS[suit] for suit in sorted(voids))
                draw_chip(canvas, words, theme.IVORY, bottomleft=(plate.x + 4, plate.y + 5))


def _rank(card: Card) -> str:
    return "Jk" if card == JOKER else card.rank.replace("T", "10")


def _tracked(card: Card, trump: str) -> str:
    """The two jacks in trump's row are the right and the left bower."""
    return "R" if card.is_right_bower(trump) else "L" if card.is_left_bower(trump) else _rank(card)


def _ladder(canvas: Canvas, panel: FRect, view: View, trump: str) -> None:
    heading = (
        "Trumps, high to low" if view.trump else f"If {SUIT_SIGNS[trump]} is trump, high to low"
    )
    canvas.text(heading, (panel.x + PADDING, panel.y + grown(12, 14)), theme.CAPTION, theme.MUTED)
    cards = suit_in_order(view.rules, trump, trump)
    step = (panel.w - 2 * PADDING) / len(cards)
    for number, card in enumerate(cards):
        x, y = panel.x + PADDING + step * (number + 0.5), panel.y + grown(40, 48)
        suit = trump if card == JOKER else card.suit
        canvas.box(centred((x, y), step - 2, grown(34, 40)), theme.IVORY, 4)
        canvas.text(
            _rank(card), (x, y - grown(8, 10)), theme.CAPTION, text.suit_colour(suit), "center"
        )
        canvas.pip(suit, (x, y + grown(8, 10)), grown(13, 15))


def _tracker(canvas: Canvas, panel: FRect, view: View) -> None:
    """A row for each suit. Cards that are gone are struck out."""
    gone, trump = cards_gone(view), view.trump
    suits = sorted(SUITS, key=lambda suit: trump != NO_TRUMP and suit != trump)
    step = (panel.w - 2 * PADDING - 26) / max(
        len(suit_in_order(view.rules, s, trump)) for s in suits
    )
    for row, suit in enumerate(suits):
        y = panel.y + 14 + grown(21, 24) * row
        canvas.text(SUIT_SIGNS[suit], (panel.x + PADDING - 1, y), theme.BODY)
        for number, card in enumerate(suit_in_order(view.rules, suit, trump)):
            at = (panel.x + PADDING + 26 + step * (number + 0.5), y)
            is_gone = card in gone
            style, ink = (theme.SMALL, theme.MUTED) if is_gone else (theme.LABEL, theme.IVORY)
            canvas.text(_tracked(card, trump), at, style, ink, "center")
            if is_gone:
                canvas.bar(centred(at, grown(17, 21), 1.5), theme.MUTED)
