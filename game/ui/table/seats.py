"""Drawing the name plates and what each seat has said."""

from game.ui import theme, words
from game.ui.paint import text
from game.ui.paint.canvas import Canvas, Point, centred
from game.ui.table.layout import PLATE, Layout
from game.ui.table.shot import Moment, Shot, is_folded
from game.ui.table.timeline import Timeline
from game.ui.theme import Colour
from game.ui.words import Cast


def draw_seats(canvas: Canvas, layout: Layout, timeline: Timeline, cast: Cast) -> None:
    shot = timeline.shot
    view = shot.view
    bids = {turn.seat: turn for turn in shot.bids}
    for seat in view.rules.seats:
        place = layout.place(seat, shot)
        _plate(canvas, timeline.plate(layout, seat), shot, cast, seat)
        if timeline.is_turning:
            continue
        if turn := bids.get(seat):
            is_pass = turn.move.verb == "pass"
            fill = theme.IVORY if is_pass else theme.SIDES[view.rules.side(seat)]
            _bubble(canvas, place.bubble, place.plate, words.bubble(view, turn), fill)
        elif seat in (view.maker, view.defender):
            said = words.standing(view, seat)
            _bubble(canvas, place.bubble, place.plate, said, theme.SIDES[view.rules.side(seat)])


def _plate(canvas: Canvas, centre: Point, shot: Shot, cast: Cast, seat: int) -> None:
    view, rect = shot.view, centred(centre, *PLATE)
    to_act, is_out = shot.moment is Moment.TURN and view.turn == seat, is_folded(view, seat)
    edge = theme.GOLD if to_act else theme.LINE
    canvas.box(rect, theme.SHEET, rect.h / 2, edge, 2.5 if to_act else 1)
    name, badge = cast.short_name(seat), (rect.x + 24, rect.centery)
    canvas.disc(badge, 34, theme.FADED if is_out else theme.SIDES[view.rules.side(seat)])
    canvas.text(name[:1].upper(), badge, theme.LABEL, theme.INK, "center")
    note, note_ink = cast.role(seat), theme.MUTED
    if is_out:
        note = "Sitting out"
    elif to_act and cast.players[seat].is_person:
        note, note_ink = "Your turn" if seat == view.seat else "Up next", theme.GOLD
    x, room = rect.x + 48, rect.w - 58
    ink = theme.FADED if is_out else theme.IVORY
    canvas.text(name, (x, rect.centery - 9 * bool(note)), theme.LABEL, ink, room=room)
    canvas.text(note, (x, rect.centery + 10), theme.SMALL, note_ink, room=room)
    if seat == view.dealer:
        chip = centred((rect.right - 26, rect.y - 5), 58, 21)
        canvas.box(chip, theme.IVORY, 11, theme.INK)
        canvas.text("Dealer", chip.center, theme.CAPTION, theme.INK, "center")


def _bubble(canvas: Canvas, centre: Point, plate: Point, said: str, fill: Colour) -> None:
    box = centred(centre, text.width(said, theme.LABEL) + 28, 30)
    if centre[0] != plate[0]:
        box.left = plate[0] + PLATE[0] / 2 + 10
    canvas.box(box, fill, 15)
    canvas.text(said, box.center, theme.LABEL, theme.INK, "center")
