"""The Seating page: each table with its four players, and how its game stands."""

from collections.abc import Mapping

from pygame import FRect

from game.records.night import Night, TableId
from game.ui.scenes.night.drawing import PERSON_FILL, draw_face
from game.ui.toolkit import appearance, theme
from game.ui.toolkit.layout import FILL, columns, inset, rows
from game.ui.toolkit.paint.canvas import Canvas

WOOD, WOOD_EDGE = (132, 86, 48), theme.BRASS
STATUS_HEIGHT = 46
AROUND = ((0, 1), (-1, 0), (0, -1), (1, 0))  # the seats, clockwise from the nearest


def panels(night: Night, area: FRect) -> dict[TableId, FRect]:
    tables = night.tables(night.rounds_played)
    return dict(zip(tables, columns(area, len(tables)), strict=True))


def draw(canvas: Canvas, night: Night, area: FRect, statuses: Mapping[TableId, str]) -> None:
    waiting = night.to_play(with_people=True)
    for table, panel in panels(night, area).items():
        canvas.box(panel, PERSON_FILL if table in waiting else theme.PANEL, edge=theme.TRIM)
        canvas.bar(FRect(panel.x + 16, panel.bottom - STATUS_HEIGHT, panel.w - 32, 1), theme.TRIM)
        seats = panel.move_to(h=panel.h - STATUS_HEIGHT)
        (_table_in_lines if canvas.reflows else _table)(canvas, night, table, seats)
        ink = theme.GOLD if table in waiting else theme.MUTED
        at = (panel.centerx, panel.bottom - STATUS_HEIGHT / 2)
        canvas.text(statuses[table], at, theme.LABEL, ink, "center", panel.w - 20)


def _table_in_lines(canvas: Canvas, night: Night, table: TableId, room: FRect) -> None:
    """At double size a round table would be taller than the window."""
    heading, first, against, second = rows(inset(room, 10), [40, 60, 30, 60])
    canvas.text(f"Table {table.number + 1}", heading.midleft, theme.HEADING)
    canvas.text("against", against.midleft, theme.SMALL, theme.MUTED)
    for side, line in enumerate((first, second)):
        partners = night.players_at(table)[side::2]
        *faces, names = columns(line, [36, 36, FILL])
        canvas.mark_block(line)
        for player, face in zip(partners, faces, strict=True):
            draw_face(canvas, player, face.center, face.w)
        ink = theme.GOLD if any(player.is_person for player in partners) else theme.IVORY
        words = " & ".join(player.name for player in partners)
        canvas.text(words, names.midleft, theme.LABEL, ink, room=names.w)


def _table(canvas: Canvas, night: Night, table: TableId, room: FRect) -> None:
    is_wide = room.w > 400
    face, top = (84, 168) if is_wide else (76, 148)
    reach, (x, y) = (top + face) / 2 - 6, room.center
    canvas.disc((x, y), top, WOOD, WOOD_EDGE)
    canvas.disc((x, y), top - 20, theme.FELTS[appearance.current.felt][0], theme.WELL)
    canvas.text("TABLE", (x, y - 20), theme.CAPTION, theme.IVORY, "center")
    canvas.text(str(table.number + 1), (x, y + 10), theme.TITLE, theme.IVORY, "center")
    for seat, (player, (right, down)) in enumerate(
        zip(night.players_at(table), AROUND, strict=True)
    ):
        centre = (x + right * reach, y + down * reach)
        draw_face(canvas, player, centre, face, ring=theme.SIDES[seat % 2])
        beyond = (face / 2 + 20) * (-1 if down < 0 else 1)
        width = 2 * (room.w / 2 - reach) - 8 if right else room.w - 40
        ink = theme.GOLD if player.is_person else theme.IVORY
        canvas.text(player.name, (centre[0], centre[1] + beyond), theme.LABEL, ink, "center", width)
