"""Drawing the ladder of trumps and the tracker of cards played."""

from collections.abc import Iterable

from pygame import FRect

from game.engine.cards import JOKER, NO_TRUMP, SUIT_SIGNS, SUITS, Card, Suit
from game.engine.moves import Verb
from game.engine.rules import Rules
from game.engine.view import View
from game.storage.aids import Aids
from game.text.rule_words import suit_in_order
from game.ui.cards.layout import Layout
from game.ui.cards.places import small_plate
from game.ui.cards.snapshot import Moment, TableSnapshot
from game.ui.cards.tags import draw_chip
from game.ui.toolkit import appearance, theme
from game.ui.toolkit.appearance import cached
from game.ui.toolkit.paint import text
from game.ui.toolkit.paint.canvas import Canvas, centred
from game.ui.toolkit.theme import Type, grown

PADDING = 10
SHORT_DECK = 25
COLUMNS = ("Jk", "R", "L", "A", "K", "Q", "J", "10", "9", "8", "7")
BOWERS = ("R", "L")


def cards_gone(view: View) -> set[Card]:
    """Played, or seen by this seat to be out of play."""
    gone = {card for turn in view.log if turn.move.verb != Verb.GIVE for card in turn.move.cards}
    return gone | ({view.upcard} if view.taker is None else set())


def signs_of(suits: Iterable[Suit]) -> str:
    return "".join(SUIT_SIGNS[suit] for suit in sorted(suits))


def _trump(view: View) -> Suit:
    """While the up-card is on offer, the ladder shows what it would mean."""
    return view.trump or (Suit.NONE if view.turned_down else view.turned_suit)


def _heights(snapshot: TableSnapshot, aids: Aids) -> tuple[float, float]:
    """Of the ladder and the tracker, each 0 if it is not shown."""
    view = snapshot.view
    if snapshot.moment in (Moment.DEAL, Moment.RESULT):
        return 0, 0
    ladder = aids.ladder and _trump(view) in SUITS
    tracker = aids.tracker and bool(view.plays or view.trump) and not snapshot.style.open_hands
    if tracker and appearance.current.text_size in ("large", "largest"):
        ladder = False  # there is no room for both, and the tracker's top row is the same
    return grown(64, 77) * ladder, (grown(92, 104) + _heading_height()) * tracker


def _heading_height() -> float:
    return grown(20, 26)


def _heading(canvas: Canvas, panel: FRect, words: str) -> None:
    canvas.text(words, (panel.x + PADDING, panel.y + grown(12, 14)), theme.CAPTION, theme.MUTED)


def aids_panel(layout: Layout, snapshot: TableSnapshot, aids: Aids) -> FRect:
    return layout.aids(sum(_heights(snapshot, aids)))


def draw_aids(canvas: Canvas, layout: Layout, snapshot: TableSnapshot, aids: Aids) -> None:
    view, (ladder, tracker) = snapshot.view, _heights(snapshot, aids)
    if not (ladder or tracker):
        return
    panel = aids_panel(layout, snapshot, aids)
    canvas.keep_together(panel)
    canvas.panel(panel, radius=10)
    if ladder:
        _ladder(canvas, panel, view, _trump(view))
    if tracker:
        if ladder:
            canvas.box(FRect(panel.x + 1, panel.y + ladder, panel.w - 2, 1), theme.TRIM, 0)
        _heading(canvas, panel.move(0, ladder), "Cards still in play")
        _tracker(canvas, panel.move(0, ladder + _heading_height()), view)
        for seat in view.active_seats:
            if seat != view.seat and not canvas.reflows and (voids := view.voids(seat)):
                words = f"No {signs_of(voids)}"
                plate = layout.plate_of(seat, snapshot)
                at = (layout.place(seat, snapshot).fan.x, plate.bottom - small_plate()[1] + 3)
                draw_chip(canvas, words, theme.IVORY, midbottom=at)


def _rank(card: Card) -> str:
    return "Jk" if card == JOKER else card.rank.replace("T", "10")


def _tracked(card: Card, trump: Suit) -> str:
    """The two jacks in trump's row are the right and the left bower."""
    return "R" if card.is_right_bower(trump) else "L" if card.is_left_bower(trump) else _rank(card)


def _ladder(canvas: Canvas, panel: FRect, view: View, trump: Suit) -> None:
    which = "Trumps" if view.trump else f"If {SUIT_SIGNS[trump]} is trump"
    _heading(canvas, panel, f"{which}, high to low")
    cards = suit_in_order(view.rules, trump, trump)
    step = (panel.w - 2 * PADDING) / len(cards)
    for number, card in enumerate(cards):
        x, y = panel.x + PADDING + step * (number + 0.5), panel.y + grown(41, 50)
        suit = trump if card == JOKER else card.suit
        canvas.box(centred((x, y), step - 2, grown(36, 47)), theme.IVORY, 4)
        ink = text.suit_colour(suit)
        canvas.text(_rank(card), (x, y - grown(9, 13)), theme.CAPTION, ink, "center")
        canvas.pip(suit, (x, y + grown(8, 10)), min(grown(15, 23), step - 5))


def _tile_type(rules: Rules) -> Type:
    """A longer deck has more columns in the same room."""
    return theme.LABEL if len(rules.deck) <= SHORT_DECK else theme.CAPTION


@cached(2)
def _grid(
    rules: Rules, trump: Suit, room: float
) -> tuple[dict[Suit, list[tuple[Card, str]]], dict[str, tuple[float, float]]]:
    """Each suit's cards and their labels; and the middle and width of each label's column."""
    suits = sorted(SUITS, key=lambda suit: trump != NO_TRUMP and suit != trump)
    rows = {s: [(c, _tracked(c, trump)) for c in suit_in_order(rules, s, trump)] for s in suits}
    used = {label for row in rows.values() for _, label in row}
    widths = {label: text.width(label, _tile_type(rules)) for label in COLUMNS if label in used}
    if "R" in used:
        widths["R"] = widths["L"] = text.width("J", _tile_type(rules)) + grown(12, 15)
    x, spare, columns = 0.0, (room - sum(widths.values())) / len(widths), {}
    for label, width in widths.items():
        columns[label] = (x + (width + spare) / 2, width + spare)
        x += width + spare
    return rows, columns


def _tracker(canvas: Canvas, panel: FRect, view: View) -> None:
    """A row for each suit and a column for each rank. A card that is gone loses its tile."""
    gone, pitch, left = cards_gone(view), grown(21, 24), panel.x + PADDING + 24
    rows, columns = _grid(view.rules, view.trump, panel.right - 5 - left)
    style = _tile_type(view.rules)
    for number, (suit, row) in enumerate(rows.items()):
        y = panel.y + 13 + pitch * number
        canvas.text(SUIT_SIGNS[suit], (panel.x + PADDING - 1, y), theme.BODY)
        for card, label in row:
            x, width = columns[label]
            if card in gone:
                canvas.text(_rank(card), (left + x, y), theme.SMALL, theme.MUTED, "center")
                continue
            canvas.box(centred((left + x, y + 1.5), width - 2, pitch - 1.5), theme.IVORY, 4)
            # A bower is a jack with its own suit, as on the ladder.
            sign = grown(12, 15) * (label in BOWERS)
            canvas.text(_rank(card), (left + x - sign / 2, y), style, theme.INK, "center")
            if sign:
                canvas.pip(card.suit, (left + x + sign * 0.42, y + 1.5), sign)
