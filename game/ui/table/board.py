"""Drawing trump, the score and the seats when text is twice the size."""

from collections.abc import Mapping

from pygame import FRect

from game.text.phrases import counted
from game.text.player_names import PlayerNames
from game.ui.cards import seats
from game.ui.cards.board_layout import BoardLayout
from game.ui.cards.card_layer import winning_card, winning_tag
from game.ui.cards.snapshot import TableSnapshot, Zone
from game.ui.cards.timeline import Timeline
from game.ui.table import panels
from game.ui.table.aids import signs_of
from game.ui.toolkit import theme
from game.ui.toolkit.paint import text
from game.ui.toolkit.paint.canvas import Canvas, Point
from game.ui.toolkit.theme import Colour, doubled

LABEL, SMALL, CAPTION = map(doubled, (theme.LABEL, theme.SMALL, theme.CAPTION))
TRUMP, NUMBER = doubled(theme.SUBHEADING), doubled(theme.HEADING)
LINE = 32


def draw_trump(
    canvas: Canvas,
    layout: BoardLayout,
    snapshot: TableSnapshot,
    names: PlayerNames,
    hides_bids: bool,
) -> None:
    view, (x, y, room, _) = snapshot.view, layout.trump_words
    if view.trump:
        panels.draw_marker(canvas, layout.marker, view.trump)
    ink = theme.GOLD if view.trump else theme.IVORY
    canvas.text(panels.trump_title(view.trump), (x, y + 22), TRUMP, ink, room=room)
    notes = [] if hides_bids else panels.trump_notes(snapshot, names)
    for number, note in enumerate(notes):
        if text.width(note, SMALL) <= room:  # or else it is in the column
            canvas.text(note, (x, y + 59 + LINE * number), SMALL, theme.IVORY)


def long_trump_notes(layout: BoardLayout, snapshot: TableSnapshot, names: PlayerNames) -> list[str]:
    notes = panels.trump_notes(snapshot, names)
    return [note for note in notes if text.width(note, SMALL) > layout.trump_words.w]


def draw_score(
    canvas: Canvas, layout: BoardLayout, snapshot: TableSnapshot, names: PlayerNames
) -> None:
    rules, score = snapshot.view.rules, snapshot.score
    pad = layout.score_panel(rules.sides)
    canvas.panel(pad, theme.PAPER, 8, None)
    for side in range(rules.sides):
        y, ink = pad.y + 2 + layout.score_row * (side + 0.5), theme.SIDE_INKS[side]
        left, room = pad.x + 10 + 24 * rules.has_partners, pad.w - 76 - 24 * rules.has_partners
        if rules.has_partners:
            seats.draw_side_mark(canvas, (pad.x + 18, y), 18, rules, side, ink)
        canvas.text(text.shorten(names.side(side), LABEL, room), (left, y), LABEL, ink)
        canvas.text(str(score[side]), (pad.right - 8, y - 1), NUMBER, theme.INK, "midright")


def draw_seats(
    canvas: Canvas,
    layout: BoardLayout,
    timeline: Timeline,
    names: PlayerNames,
    hides_bids: bool,
) -> None:
    """Each has its name, its tricks or its part in the deal, and its bid where its card will go."""
    snapshot = timeline.landed
    view = snapshot.view
    for seat in view.rules.seats:
        plate, side = layout.plate_of(seat, timeline.snapshot), view.rules.side(seat)
        to_act = seats.is_to_act(snapshot, seat)
        fill, ink = (theme.GOLD, theme.INK) if to_act else (theme.SHEET, theme.IVORY)
        canvas.panel(plate, fill, 10, theme.SIDES[side], 3)
        name = text.shorten(names.short_name(seat), LABEL, plate.w - 10)
        canvas.text(name, (plate.centerx, plate.y + 22), LABEL, ink, "center")
        note = "Dealer" if seat == view.dealer else ""
        if view.plays:
            note = counted(view.trick_winners.count(seat), "trick")
        if view.sits_out(seat):
            note = "Sits out"
        canvas.text(note, (plate.centerx, plate.bottom - 21), SMALL, ink, "center")
        said, bid_fill = ("", fill) if hides_bids or view.plays else seats.bid_of(snapshot, seat)
        if not timeline.is_turning and not any(s.zone is Zone.SHOWN for s in snapshot.slots):
            top = layout.place(seat, timeline.snapshot).trick.rect.top
            _draw_bid(canvas, said, plate.move_to(y=top + 2), bid_fill)


def _draw_bid(canvas: Canvas, said: str, place: FRect, fill: Colour) -> None:
    if said:
        lines = text.wrap(said, SMALL, place.w - 6)
        canvas.panel(place.move_to(h=LINE * len(lines) + 12), fill, 12, None)
        for number, line in enumerate(lines):
            at = (place.centerx, place.y + 5 + LINE * (number + 0.5))
            canvas.text(line, at, SMALL, theme.INK, "center")


def seat_notes(
    snapshot: TableSnapshot, names: PlayerNames, moods: Mapping[int, seats.Mood], has_tracker: bool
) -> list[str]:
    """What the seats have no room for: notes, talk, and the suits that they lack."""
    view, notes = snapshot.view, []
    for seat in view.rules.seats:
        name, mood = names.name(seat), moods.get(seat, seats.Mood())
        notes += [f"{name}: {mood.note}"] * bool(mood.note)
        notes += [f"{name}: “{mood.talk}”"] * bool(mood.talk)
        if has_tracker and seat != view.seat and (voids := view.voids(seat)):
            notes.append(f"{name} has no {signs_of(voids)}")
    return notes


def draw_chip(canvas: Canvas, words: str, foot: Point) -> None:
    box = FRect(0, 0, text.width(words, CAPTION) + 16, 36).move_to(midbottom=foot)
    canvas.box(box, theme.GOLD, 12, theme.INK)
    canvas.text(words, box.move(0, -1).center, CAPTION, theme.INK, "center")


def draw_winner(canvas: Canvas, layout: BoardLayout, snapshot: TableSnapshot) -> None:
    card = winning_card(snapshot)
    for slot in snapshot.slots:
        if card and slot.card == card and slot.zone is Zone.TRICK:
            foot = layout.pose(slot, snapshot).rect.move(0, 10).midbottom
            draw_chip(canvas, winning_tag(snapshot), foot)


def draw_over_hand(
    canvas: Canvas, layout: BoardLayout, title: str, under: str, ink: Colour
) -> None:
    """For hot-seat's cover, and for the headline when the hands are on phones."""
    panel = layout.cover
    canvas.panel(panel, theme.SHEET, 20, ink, 2)
    room, body = panel.w - 24, doubled(theme.BODY)
    style = doubled(theme.TITLE)
    if text.width(title, style) > room:
        style = NUMBER
    top = panel.centery - (style.line + text.paragraph_height(under, body, room)) / 2
    canvas.text(title, (panel.centerx, top + style.line / 2), style, ink, "center", room)
    canvas.paragraph(under, (panel.x + 12, top + style.line), room, body, centre=True)
