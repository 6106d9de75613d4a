"""Drawing the ladder of trumps and the tracker of cards played."""

from pygame import FRect

from game.engine.cards import JOKER, NO_TRUMP, SUIT_NAMES, SUIT_SIGNS, SUITS, Card
from game.engine.view import View
from game.session.coaching import Aids
from game.ui import theme
from game.ui.paint import text
from game.ui.paint.canvas import Canvas, Point, centred
from game.ui.table.layout import PLATE, Layout
from game.ui.table.shot import Moment, Shot

LADDER, TRACKER, ROW, PADDING = 62, 92, 21, 10


def suit_in_order(view: View, suit: str, trump: str) -> list[Card]:
    cards = [card for card in view.rules.deck if card.effective_suit(trump) == suit]
    return sorted(cards, key=lambda card: -card.height(trump))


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
    panel = layout.aids(LADDER * ladder + TRACKER * tracker)
    canvas.box(panel, theme.PANEL)
    if ladder:
        _ladder(canvas, panel, view, trump)
    if tracker:
        _tracker(canvas, panel.move(0, LADDER * ladder), view)
        for seat in view.active_seats:
            if seat != view.seat:
                _voids(canvas, layout.place(seat, shot).plate, view.voids(seat))


def _rank(card: Card) -> str:
    return "Jk" if card == JOKER else card.rank.replace("T", "10")


def _tracked(card: Card, trump: str) -> str:
    """The two jacks in trump's row are the right and the left bower."""
    return "R" if card.is_right_bower(trump) else "L" if card.is_left_bower(trump) else _rank(card)


def _ladder(canvas: Canvas, panel: FRect, view: View, trump: str) -> None:
    heading = (
        "Trumps, high to low" if view.trump else f"If {SUIT_NAMES[trump]} are trump, high to low"
    )
    canvas.text(heading, (panel.x + PADDING, panel.y + 12), theme.CAPTION, theme.MUTED)
    cards = suit_in_order(view, trump, trump)
    step = (panel.w - 2 * PADDING) / len(cards)
    for number, card in enumerate(cards):
        x, y = panel.x + PADDING + step * (number + 0.5), panel.y + 40
        suit = trump if card == JOKER else card.suit
        canvas.box(centred((x, y), step - 2, 34), theme.IVORY, 4)
        canvas.text(_rank(card), (x, y - 8), theme.CAPTION, text.suit_colour(suit), "center")
        canvas.pip(suit, (x, y + 8), 13)


def _tracker(canvas: Canvas, panel: FRect, view: View) -> None:
    """A row for each suit. Cards that are gone are struck out."""
    gone, trump = cards_gone(view), view.trump
    suits = sorted(SUITS, key=lambda suit: trump != NO_TRUMP and suit != trump)
    step = (panel.w - 2 * PADDING - 24) / max(len(suit_in_order(view, s, trump)) for s in suits)
    for row, suit in enumerate(suits):
        y = panel.y + 14 + ROW * row
        canvas.text(SUIT_SIGNS[suit], (panel.x + PADDING - 1, y), theme.BODY)
        for number, card in enumerate(suit_in_order(view, suit, trump)):
            at = (panel.x + PADDING + 24 + step * (number + 0.5), y)
            is_gone = card in gone
            style, ink = (theme.SMALL, theme.MUTED) if is_gone else (theme.LABEL, theme.IVORY)
            canvas.text(_tracked(card, trump), at, style, ink, "center")
            if is_gone:
                canvas.bar(centred(at, 17, 1.5), theme.MUTED)


def _voids(canvas: Canvas, plate: Point, suits: frozenset[str]) -> None:
    if suits:
        words = "No " + "".join(SUIT_SIGNS[suit] for suit in sorted(suits))
        chip = FRect(plate[0] - PLATE[0] / 2 + 4, plate[1] - 39.5, 0, 21)
        chip.w = text.width(words, theme.CAPTION) + 14
        canvas.box(chip, theme.IVORY, 11, theme.INK)
        canvas.text(words, chip.center, theme.CAPTION, theme.INK, "center")
