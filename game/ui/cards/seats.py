"""Drawing the seats: each one's portrait and name, the dealer's button, and what has been said."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pygame import FRect

from game.engine.moves import Verb
from game.engine.rules import Rules
from game.records.portraits import Expression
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
from game.ui.toolkit.paint.portraits import draw_portrait
from game.ui.toolkit.theme import Colour, Type, grown

ON_BUTTON = Type(theme.BOLD, 13, 15)
ABSENT = (18, 14, 12, 120)  # over the portrait of a seat that sits out


class Mood(NamedTuple):
    """How a seat's portrait looks, and what it is saying."""

    expression: Expression = "calm"
    talk: str = ""  # up to about 40 letters
    note: str = ""  # under its name, in place of the usual one


class _Seat(NamedTuple):
    """All that its plate shows."""

    number: int
    names: PlayerNames
    note: str
    expression: Expression
    is_to_act: bool
    is_out: bool

    @property
    def colour(self) -> Colour:
        return theme.FADED if self.is_out else theme.SIDES[self.names.rules.side(self.number)]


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
    snapshot, is_turning = timeline.landed, timeline.is_turning
    view = snapshot.view
    for seat in view.rules.seats:
        place, mood = layout.place(seat, timeline.snapshot), moods.get(seat, Mood())
        plate = centred(timeline.plate(layout, seat), *layout.plate)
        is_mirrored = plate.centerx > layout.x + plate.w / 2 and bool(place.button)
        note = mood.note or _note(snapshot, names, seat, is_slow)
        to_act, is_out = is_to_act(snapshot, seat), is_folded(view, seat)
        shown = _Seat(seat, names, note, mood.expression, to_act, is_out)
        canvas.reuse(_draw_plate, plate, is_mirrored, shown)
        if seat == view.dealer:
            canvas.reuse(_draw_dealer, plate, place)
        if not is_turning:
            # Once play begins, the trump marker says who called, so talk may take the tag's place.
            is_tagless = hides_bids or (mood.talk and view.plays)
            bid, fill = ("", theme.IVORY) if is_tagless else bid_of(snapshot, seat)
            canvas.reuse(draw_bubble, place, bid, mood.talk, fill, taken if mood.talk else ())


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


def _note(snapshot: TableSnapshot, names: PlayerNames, seat: int, is_slow: bool) -> str:
    view = snapshot.view
    if is_folded(view, seat):
        return "Sitting out"
    if not is_to_act(snapshot, seat):
        return names.role(seat)
    if names.players[seat].is_person:
        return "Your turn" if seat == view.seat else "Up next"
    return "Thinking…" if is_slow else "To bid" if view.phase in BIDDING else "To play"


def _draw_plate(canvas: Canvas, plate: FRect, is_mirrored: bool, seat: _Seat) -> None:
    _draw_name(canvas, plate, is_mirrored, seat)
    face = plate.move_to(w=plate.h, x=plate.right - plate.h if is_mirrored else plate.x)
    canvas.panel(face, theme.GOLD if seat.is_to_act else seat.colour, face.h / 2, None)
    portrait, rules = seat.names.portraits[seat.number], seat.names.rules
    draw_portrait(canvas, portrait, seat.expression, face.center, face.w * 0.92)
    if seat.is_out:
        canvas.disc(face.center, face.w, ABSENT)
    if rules.has_partners:
        at = (face.x + face.w * (0.85 if is_mirrored else 0.15), face.y + face.h * 0.85)
        size, side = 6 + face.w * 0.13, rules.side(seat.number)
        draw_side_mark(canvas, at, size + 4, rules, side, theme.WELL)
        draw_side_mark(canvas, at, size, rules, side, seat.colour)


def _draw_name(canvas: Canvas, plate: FRect, is_mirrored: bool, seat: _Seat) -> None:
    """On a strip that runs out from under the portrait."""
    number, names, note, _, to_act, is_out = seat
    room = max(plate.w - plate.h - 16, text.width(names.role(number), theme.SMALL))
    strip = FRect(plate.x + plate.h / 2, 0, plate.h / 2 + room + 16, small_plate()[1])
    strip.bottom, x, anchor = plate.bottom, plate.x + plate.h + 6, "midleft"
    if is_mirrored:
        strip.right, x, anchor = plate.right - plate.h / 2, plate.right - plate.h - 6, "midright"
    canvas.panel(strip, theme.SHEET, 12, theme.GOLD if to_act else theme.TRIM, 2.5 if to_act else 1)
    y, ink = strip.centery - grown(9, 11) * bool(note), theme.FADED if is_out else theme.IVORY
    canvas.text(names.short_name(number), (x, y), theme.LABEL, ink, anchor, room + 4)
    ink = theme.GOLD if to_act else theme.MUTED
    canvas.text(note, (x, strip.centery + grown(10, 11)), theme.SMALL, ink, anchor, room + 4)


def _draw_dealer(canvas: Canvas, plate: FRect, place: Place) -> None:
    if place.button:
        size = grown(50, 56)
        button = centred(plate.move(place.button).center, size, size)
        canvas.panel(button, theme.IVORY, size / 2, theme.BINDING, 3)
        canvas.text("Dealer", button.center, ON_BUTTON, theme.INK, "center")
    elif place.is_chip_below:
        draw_chip(canvas, "Dealer", theme.IVORY, topleft=(plate.x - 3, plate.bottom - 5))
    else:
        draw_chip(canvas, "Dealer", theme.IVORY, bottomright=(plate.right + 3, plate.y + 5))
