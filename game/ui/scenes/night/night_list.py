"""The nights that are kept: those to go on with, and then those that are over."""

from functools import partial

from pygame import FRect

from game.match.night import tables, words
from game.match.night.standings import standings
from game.records.night import Night
from game.storage import saved_nights
from game.storage.database import Database
from game.ui import routes
from game.ui.scenes.night.drawing import PERSON_FILL, draw_face
from game.ui.toolkit import theme
from game.ui.toolkit.controls import Control, Look
from game.ui.toolkit.dialog import WHOLE_SHEET, Dialog, QuestionScene
from game.ui.toolkit.layout import FILL, Space, columns, rows
from game.ui.toolkit.paging import Pager
from game.ui.toolkit.paint.canvas import Canvas
from game.ui.toolkit.scene import Host, reporting_errors

PER_PAGE = 5
DELETE = "Its score cards and standings will be gone. The rounds that you finished stay in History."


class NightLine:
    def __init__(self, night: Night) -> None:
        self.night = night
        self.heading = f"{words.day(night)}  ·  {words.progress(night)}"
        self.note = words.summary(night)
        first = standings(night)[0].player if night.rounds_played else night.people[0]
        self.face = night.players[first]


class NightListScene(Dialog):
    title = "Euchre nights"
    size = WHOLE_SHEET

    def __init__(self, host: Host, database: Database, nights: list[Night]) -> None:
        super().__init__(host)
        self._database, self.nights = database, sorted(nights, key=lambda night: night.is_over)
        self._pager = Pager(self, PER_PAGE)
        self._lines: dict[str, NightLine] = {}  # by key, for the pages that have been shown

    def _shown(self) -> list[tuple[NightLine, FRect, FRect]]:
        """Each line, with its place and that of its Delete button."""
        shown = []
        for night, row in self._pager.placed(self.nights, rows(self.body, PER_PAGE, 8)):
            if night.key not in self._lines:
                self._lines[night.key] = NightLine(night)
            place, delete = columns(row, [FILL, 110])
            shown.append((self._lines[night.key], place, delete.inflate(0, 46 - delete.h)))
        return shown

    def controls(self) -> list[Control]:
        (pages,) = columns(self.footer, [Space(), 240, Space()])
        controls = []
        for number, (line, place, delete) in enumerate(self._shown()):
            go = partial(self.host.go, routes.Night(line.night.key))
            controls += [
                Control(f"night:{number}", place, "", go, Look.ROW),
                Control(f"delete:{number}", delete, "Delete", partial(self._ask, line.night)),
            ]
        new = self.link("new", self.main_button_place, "New night", routes.NewNight())
        can_go_on = bool(self.nights) and not self.nights[0].is_over
        controls = [*controls, new] if can_go_on else [new, *controls]
        pages_buttons = self._pager.buttons(self.nights, "Newer", "Older", pages)
        return [*controls, self.back_button(), *pages_buttons]

    def _ask(self, night: Night) -> None:
        delete = partial(self._delete, night)
        self.host.open(
            QuestionScene(self.host, "Delete this night?", DELETE, "Keep it", "Delete", delete)
        )

    def _delete(self, night: Night) -> None:
        with reporting_errors(self.host, "The night could not be deleted"):
            tables.delete(self._database, night)
            # Whatever lies under this list may show the night, or offer to continue its game.
            self.host.go(routes.Menu())
            if saved_nights.nights(self._database):
                self.host.open(routes.Nights())

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        for line, place, _ in self._shown():
            is_over, y = line.night.is_over, place.centery
            canvas.box(place, theme.WELL if is_over else PERSON_FILL, 11, theme.LINE)
            draw_face(canvas, line.face, (place.x + 48, y), 70, "pleased" if is_over else "calm")
            x, room = place.x + 98, place.w - 110
            canvas.text(line.heading, (x, y - 15), theme.SUBHEADING)
            canvas.text(line.note, (x, y + 15), theme.BODY, theme.MUTED, room=room)
            action = "See results" if is_over else "Go on"
            if canvas.reflows:
                canvas.text(action, (x, y + 35), theme.LABEL, theme.GOLD)
            else:
                canvas.text(action, (place.right - 18, y - 15), theme.LABEL, theme.GOLD, "midright")
