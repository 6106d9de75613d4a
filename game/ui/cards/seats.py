"""Drawing the name plates and what each seat has said."""

from typing import NamedTuple

from pygame import FRect

from game.engine.moves import Verb
from game.engine.rules import Rules
from game.text import table_words
from game.text.player_names import PlayerNames
from game.ui.cards.layout import Layout, Place
from game.ui.cards.snapshot import BIDDING, Moment, TableSnapshot, is_folded
from game.ui.cards.tags import draw_chip
from game.ui.cards.timeline import Timeline
from game.ui.toolkit import theme
from game.ui.toolkit.paint import text
from game.ui.toolkit.paint.canvas import Canvas, Point, centred
from game.ui.toolkit.paint.portraits import Expression
from game.ui.toolkit.theme import Colour, grown


class Mood(NamedTuple):
    """How a seat's portrait looks, and what it is saying."""

    expression: Expression = "calm"
    talk: str = ""  # up to about 40 letters


def draw_seats(
    canvas: Canvas,
    layout: Layout,
    timeline: Timeline,
    names: PlayerNames,
    is_slow: bool = False,
    hides_bids: bool = False,
) -> None:
    """`is_slow` means that the bot to act has been thinking for a while."""
    snapshot = timeline.landed
    view = snapshot.view
    bids = {turn.seat: turn for turn in snapshot.bids}
    for seat in view.rules.seats:
        place = layout.place(seat, timeline.snapshot)
        plate = centred(timeline.plate(layout, seat), *layout.plate)
        _plate(canvas, plate, snapshot, names, seat, is_slow)
        if seat == view.dealer and place.is_chip_below:
            draw_chip(canvas, "Dealer", theme.IVORY, topleft=(plate.x - 3, plate.bottom - 5))
        elif seat == view.dealer:
            draw_chip(canvas, "Dealer", theme.IVORY, bottomright=(plate.right + 3, plate.y + 5))
        if timeline.is_turning or hides_bids:
            continue
        if turn := bids.get(seat):
            is_pass = turn.move.verb == Verb.PASS
            fill = theme.IVORY if is_pass else theme.SIDES[view.rules.side(seat)]
            _bubble(canvas, layout, place, table_words.bid_label(view, turn), fill)
        elif seat in (view.maker, view.defender):
            said = table_words.caller_tag(view, seat)
            _bubble(canvas, layout, place, said, theme.SIDES[view.rules.side(seat)])


def draw_side_mark(
    canvas: Canvas, centre: Point, size: float, rules: Rules, side: int, fill: Colour
) -> None:
    """One partnership is round and the other square, here and in the score."""
    if rules.has_partners and side:
        canvas.box(centred(centre, size * 0.88, size * 0.88), fill, size / 8)
    else:
        canvas.disc(centre, size, fill)


def initial(name: str) -> str:
    """“Player 1” and “Player 2” go by their numbers."""
    return name[-1] if name[-2:-1] == " " and name[-1].isdigit() else name[:1].upper()


def _plate(
    canvas: Canvas,
    rect: FRect,
    snapshot: TableSnapshot,
    names: PlayerNames,
    seat: int,
    is_slow: bool,
) -> None:
    view, side = snapshot.view, snapshot.view.rules.side(seat)
    to_act, is_out = snapshot.moment is Moment.TURN and view.turn == seat, is_folded(view, seat)
    edge = theme.GOLD if to_act else theme.LINE
    canvas.box(rect, theme.SHEET, rect.h / 2, edge, 3 if to_act else 1)
    name, badge = names.short_name(seat), (rect.x + rect.h / 2 + 1, rect.centery)
    fill = theme.FADED if is_out else theme.SIDES[side]
    draw_side_mark(canvas, badge, 34, view.rules, side, fill)
    canvas.text(initial(name), badge, theme.LABEL, theme.INK, "center")
    note = names.role(seat)
    if is_out:
        note = "Sitting out"
    elif to_act and names.players[seat].is_person:
        note = "Your turn" if seat == view.seat else "Up next"
    elif to_act:
        note = "Thinking…" if is_slow else "To bid" if view.phase in BIDDING else "To play"
    x = badge[0] + 23
    room, ink = rect.right - x - 6, theme.FADED if is_out else theme.IVORY
    canvas.text(name, (x, rect.centery - grown(9, 11) * bool(note)), theme.LABEL, ink, room=room)
    ink = theme.GOLD if to_act else theme.MUTED
    canvas.text(note, (x, rect.centery + grown(10, 11)), theme.SMALL, ink, room=room)


def _bubble(canvas: Canvas, layout: Layout, place: Place, said: str, fill: Colour) -> None:
    box = centred(place.bubble, text.width(said, theme.LABEL) + 28, grown(30, 34))
    if place.bubble[0] > place.plate[0]:
        box.left = place.plate[0] + layout.plate[0] / 2 + 10
    elif place.bubble[0] < place.plate[0]:
        box.right = place.bubble[0]
    canvas.box(box, fill, box.h / 2, theme.INK)
    canvas.text(said, box.center, theme.LABEL, theme.INK, "center")
