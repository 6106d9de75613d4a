"""Drawing the seats: each one's portrait and name, the dealer's button, and what has been said."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pygame import FRect

from game.engine.moves import Verb
from game.engine.rules import Rules
from game.text import table_words
from game.text.player_names import PlayerNames
from game.ui.cards.bubbles import draw_bubble
from game.ui.cards.layout import Layout
from game.ui.cards.places import Place, small_plate
from game.ui.cards.snapshot import BIDDING, Moment, TableSnapshot, is_folded
from game.ui.cards.tags import draw_chip
from game.ui.cards.timeline import Timeline
from game.ui.toolkit import theme
from game.ui.toolkit.paint import text
from game.ui.toolkit.paint.canvas import Canvas, Point, centred
from game.ui.toolkit.paint.portraits import Expression, draw_portrait
from game.ui.toolkit.theme import Colour, Type, grown

ON_BUTTON = Type(theme.BOLD, 13, 15)
ABSENT = (18, 14, 12, 120)  # over the portrait of a seat that sits out


class Mood(NamedTuple):
    """How a seat's portrait looks, and what it is saying."""

    expression: Expression = "calm"
    talk: str = ""  # up to about 40 letters
    note: str = ""  # under its name, in place of the usual one


def draw_seats(
    canvas: Canvas,
    layout: Layout,
    timeline: Timeline,
    names: PlayerNames,
    is_slow: bool = False,
    hides_bids: bool = False,
    moods: Mapping[int, Mood] = {},
    taken: Sequence[FRect] = (),
) -> None:
    """`is_slow` means that the bot to act has thought for a while. Talk keeps off `taken`."""
    snapshot = timeline.landed
    view, portraits = snapshot.view, names.portraits
    for seat in view.rules.seats:
        place, mood = layout.place(seat, timeline.snapshot), moods.get(seat, Mood())
        plate = centred(timeline.plate(layout, seat), *layout.plate)
        is_mirrored = plate.centerx > layout.x + plate.w / 2 and bool(place.button)
        _name(canvas, plate, is_mirrored, snapshot, names, seat, is_slow, mood.note)
        face = plate.move_to(w=plate.h, x=plate.right - plate.h if is_mirrored else plate.x)
        _ring(canvas, face, snapshot, seat)
        draw_portrait(canvas, portraits[seat], mood.expression, face.center, face.w * 0.92)
        _marks(canvas, face, is_mirrored, snapshot, seat)
        if seat == view.dealer:
            _dealer(canvas, plate, place)
        if not timeline.is_turning:
            # Once play begins, the trump marker says who called, so talk may take the tag's place.
            is_tagless = hides_bids or (mood.talk and view.plays)
            bid, fill = ("", theme.IVORY) if is_tagless else bid_of(snapshot, seat)
            draw_bubble(canvas, place, bid, mood.talk, fill, taken)


def draw_side_mark(
    canvas: Canvas, centre: Point, size: float, rules: Rules, side: int, fill: Colour
) -> None:
    """One partnership is round and the other square, here and in the score."""
    if rules.has_partners and side:
        canvas.box(centred(centre, size * 0.88, size * 0.88), fill, size / 8)
    else:
        canvas.disc(centre, size, fill)


def is_to_act(snapshot: TableSnapshot, seat: int) -> bool:
    return snapshot.moment is Moment.TURN and snapshot.view.turn == seat


def bid_of(snapshot: TableSnapshot, seat: int) -> tuple[str, Colour]:
    view = snapshot.view
    colour = theme.SIDES[view.rules.side(seat)]
    if turn := {turn.seat: turn for turn in snapshot.bids}.get(seat):
        is_pass = turn.move.verb == Verb.PASS
        return table_words.bid_label(view, turn), theme.IVORY if is_pass else colour
    is_caller = seat in (view.maker, view.defender)
    return table_words.caller_tag(view, seat) if is_caller else "", colour


def _colour(snapshot: TableSnapshot, seat: int) -> Colour:
    view = snapshot.view
    return theme.FADED if is_folded(view, seat) else theme.SIDES[view.rules.side(seat)]


def _ring(canvas: Canvas, face: FRect, snapshot: TableSnapshot, seat: int) -> None:
    colour = theme.GOLD if is_to_act(snapshot, seat) else _colour(snapshot, seat)
    canvas.panel(face, colour, face.h / 2, None)


def _marks(
    canvas: Canvas, face: FRect, is_mirrored: bool, snapshot: TableSnapshot, seat: int
) -> None:
    """What lies over a portrait: a shade if the seat sits out, and its partnership's mark."""
    rules = snapshot.view.rules
    if is_folded(snapshot.view, seat):
        canvas.disc(face.center, face.w, ABSENT)
    if rules.has_partners:
        at = (face.x + face.w * (0.85 if is_mirrored else 0.15), face.y + face.h * 0.85)
        size, side = 6 + face.w * 0.13, rules.side(seat)
        draw_side_mark(canvas, at, size + 4, rules, side, theme.WELL)
        draw_side_mark(canvas, at, size, rules, side, _colour(snapshot, seat))


def _name(
    canvas: Canvas,
    plate: FRect,
    is_mirrored: bool,
    snapshot: TableSnapshot,
    names: PlayerNames,
    seat: int,
    is_slow: bool,
    other_note: str,
) -> None:
    """On a strip that runs out from under the portrait."""
    view, note = snapshot.view, names.role(seat)
    to_act, is_out = is_to_act(snapshot, seat), is_folded(view, seat)
    room = max(plate.w - plate.h - 16, text.width(note, theme.SMALL))
    strip = FRect(plate.x + plate.h / 2, 0, plate.h / 2 + room + 16, small_plate()[1])
    strip.bottom, x, anchor = plate.bottom, plate.x + plate.h + 6, "midleft"
    if is_mirrored:
        strip.right, x, anchor = plate.right - plate.h / 2, plate.right - plate.h - 6, "midright"
    canvas.panel(strip, theme.SHEET, 12, theme.GOLD if to_act else theme.TRIM, 2.5 if to_act else 1)
    if other_note:
        note = other_note
    elif is_out:
        note = "Sitting out"
    elif to_act and names.players[seat].is_person:
        note = "Your turn" if seat == view.seat else "Up next"
    elif to_act:
        note = "Thinking…" if is_slow else "To bid" if view.phase in BIDDING else "To play"
    y, ink = strip.centery - grown(9, 11) * bool(note), theme.FADED if is_out else theme.IVORY
    canvas.text(names.short_name(seat), (x, y), theme.LABEL, ink, anchor, room + 4)
    ink = theme.GOLD if to_act else theme.MUTED
    canvas.text(note, (x, strip.centery + grown(10, 11)), theme.SMALL, ink, anchor, room + 4)


def _dealer(canvas: Canvas, plate: FRect, place: Place) -> None:
    if place.button:
        size = grown(50, 56)
        button = centred(plate.move(place.button).center, size, size)
        canvas.panel(button, theme.IVORY, size / 2, theme.BINDING, 3)
        canvas.text("Dealer", button.center, ON_BUTTON, theme.INK, "center")
    elif place.is_chip_below:
        draw_chip(canvas, "Dealer", theme.IVORY, topleft=(plate.x - 3, plate.bottom - 5))
    else:
        draw_chip(canvas, "Dealer", theme.IVORY, bottomright=(plate.right + 3, plate.y + 5))
