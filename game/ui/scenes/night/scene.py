"""Between rounds: the seating, the score cards and the standings, and at the end the winner."""

from functools import partial
from typing import TYPE_CHECKING, Literal

from pygame import FRect

from game.jobs.thinker import Thinker
from game.match.night import tables, words
from game.match.night.other_tables import OtherTables
from game.records.night import Night, TableId
from game.storage import saved_nights
from game.storage.database import Database
from game.ui import routes
from game.ui.scenes.night import card_page, seating_page
from game.ui.scenes.night.card_page import CardPage
from game.ui.scenes.night.drawing import draw_head
from game.ui.scenes.night.layout import NightLayout
from game.ui.scenes.night.rounds import RoundsScene
from game.ui.scenes.night.standings_page import StandingsPage
from game.ui.scenes.night.winner_page import WinnerPage
from game.ui.toolkit import appearance, theme
from game.ui.toolkit.controls import Control, Look, choices
from game.ui.toolkit.paint.canvas import Canvas
from game.ui.toolkit.scene import Host, Scene, reporting_errors
from game.ui.toolkit.widgets import draw_note

if TYPE_CHECKING:
    from game.phones.lobby import Lobby

Page = Literal["seating", "card", "standings", "winner"]
TITLES: dict[Page, str] = {
    "seating": "Seating",
    "winner": "Winner",
    "card": "Score card",
    "standings": "Standings",
}


class NightScene(Scene):
    def __init__(
        self,
        host: Host,
        database: Database,
        thinker: Thinker,
        night: Night,
        route: routes.Night,
        lobby: "Lobby | None" = None,
    ) -> None:
        super().__init__(host)
        self.lobby = lobby
        self._database, self._thinker = database, thinker
        self.night = night
        self._person = min(night.people, key=lambda n: night.players[n].name != route.person)
        self._player = self._person  # whose card is on show
        self.page: Page = "winner" if night.is_over else "seating"
        self._other_tables = route.other_tables or OtherTables(database, thinker, night)
        self._show(tables.collect_results(database, night))

    def _show(self, night: Night) -> None:
        """The end of a round turns to the standings, and the end of the night to its winner."""
        before, self.night = self.night, night
        has_just_ended = night.is_over and not before.is_over
        if has_just_ended or night.rounds_played != before.rounds_played:
            self.page, self.focus = "winner" if night.is_over else "standings", ""
            self.host.block_input()
        if has_just_ended:
            self.host.play_sound("win")
        self._other_tables.follow(night)
        if self.lobby:
            self.lobby.play(None, night)
        self._standings, self._card = StandingsPage(night), CardPage(night, self._player)
        may_move = bool(self.host.pace) and not self.host.settings.reduced_motion
        self._winner = WinnerPage(night, has_just_ended and may_move) if night.is_over else None
        self._games = {
            table: tables.stored_game(self._database, night, table)
            for table in night.to_play(with_people=True)
        }

    @property
    def is_moving(self) -> bool:
        if self._winner:
            return bool(self._winner.confetti_left)
        return self._has_begun and self._other_tables.is_playing

    @property
    def _has_begun(self) -> bool:
        """The other tables deal when the first of the people do."""
        night = self.night
        tables_done = len(night.tables(0)) - len(night.unfinished(night.rounds_played))
        return bool(tables_done) or any(self._games.values())

    def update(self, seconds: float) -> None:
        if self._winner:
            self._winner.update(seconds)
        elif self._has_begun and self._other_tables.update():
            self._reload()

    def serve_phones(self, seconds: float) -> None:
        assert self.lobby
        self.lobby.update(seconds)
        if self.is_on_top and self.lobby.is_gathering:
            self.host.open(routes.Phones())
        elif self.is_on_top and self.lobby.table.is_ready and self._games:
            self._sit_down(min(self._games))

    def _reload(self) -> None:
        if night := saved_nights.find(self._database, self.night.key):
            self._show(night)
        else:
            self.host.notify("Another window has deleted that night.")
            self.back()

    # Controls

    @property
    def layout(self) -> NightLayout:
        return NightLayout(self.host.rect)

    @property
    def pinned(self) -> FRect:
        return self.layout.footer

    def controls(self) -> list[Control]:
        layout = self.layout
        pages = {page: title for page, title in TITLES.items() if self._has(page)}
        controls = [
            self._main_button(layout.main),
            *choices("page", layout.tabs(len(pages)), pages, self.page, self._turn_to),
            *self._page_controls(layout.page),
            Control("menu", layout.menu, "Main menu", self.back),
        ]
        if self.night.is_over:
            controls.append(self.link("nights", layout.second, "All nights", routes.Nights()))
        else:
            controls.append(Control("rounds", layout.second, "Change rounds…", self._change_rounds))
        if self.lobby:
            controls.append(self.link("phones", layout.phones, "Phones", routes.Phones()))
        return controls

    def _has(self, page: Page) -> bool:
        night = self.night
        shown = {"seating": not night.is_over, "winner": night.is_over, "card": True}
        return shown.get(page, bool(night.rounds_played))

    def _main_button(self, place: FRect) -> Control:
        night, round_ = self.night, self.night.rounds_played + 1
        if night.is_over and self.page == "winner":
            return Control("go", place, "Final standings", partial(self._turn_to, "standings"))
        if night.is_over:
            return self.link("go", place, "Another night", routes.NewNight())
        if self.page != "seating":
            label = f"Seating for round {round_}"
            return Control("go", place, label, partial(self._turn_to, "seating"))
        if not self._games:
            # It keeps the focus, so that Enter cannot leave the night by accident.
            return Control("go", place, "Waiting for the others…", lambda: None)
        table = min(self._games, key=lambda table: self._games[table] is None)
        what = f"table {table.number + 1}" if len(night.people) > 1 else f"round {round_}"
        label = f"{'Go on with' if self._games[table] else 'Play'} {what}"
        return Control("go", place, label, partial(self._sit_down, table))

    def _page_controls(self, area: FRect) -> list[Control]:
        if self.page == "seating":
            panels = seating_page.panels(self.night, area)
            return [
                Control(f"table:{t.number}", panels[t], "", partial(self._sit_down, t), Look.ROW)
                for t in self._games
            ]
        if self.page == "standings":
            return [
                Control(f"player:{s.player}", place, "", partial(self._card_of, s.player), Look.ROW)
                for s, place in self._standings.lines(area)
            ]
        return self._card_controls(area) if self.page == "card" else []

    def _card_controls(self, area: FRect) -> list[Control]:
        night, place = self.night, card_page.buttons_place(area)
        people, player = night.people, self._player
        controls = []
        if people != [player]:
            following = min(people, key=lambda person: (person <= player, person))
            label = "Next person’s card" if len(people) > 1 else "Your card"
            controls.append(Control("person", place, label, partial(self._card_of, following)))
            place = place.move(0, -place.h - 8)
        played = [line.table for line in self._card.lines if line.hands]
        if player in people and played:
            label = f"Review round {played[-1].round + 1}"
            controls.append(Control("report", place, label, partial(self._report, played[-1])))
        return controls

    # Actions

    def _turn_to(self, page: Page) -> None:
        self.page = page
        self.host.block_input()

    def _card_of(self, player: int) -> None:
        self._player, self._card = player, CardPage(self.night, player)
        self._turn_to("card")

    def _sit_down(self, table: TableId) -> None:
        with reporting_errors(self.host, "That table could not be opened"):
            self.host.go(routes.Table(tables.sit_down(self._database, self.night, table)))

    def _report(self, table: TableId) -> None:
        with reporting_errors(self.host, "That round could not be opened"):
            if game := tables.stored_game(self._database, self.night, table):
                seat = self.night.seats(table).index(self._player)
                self.host.open(routes.Report(self._database.load(game.id), seat))
            else:
                self.host.notify("That round’s game has been deleted from your history.")

    def _change_rounds(self) -> None:
        self.host.open(RoundsScene(self.host, self.night, self._set_rounds))

    def _set_rounds(self, rounds: int) -> None:
        with reporting_errors(self.host, "The rounds could not be changed"):
            night = saved_nights.find(self._database, self.night.key) or self.night
            self._show(tables.change_rounds(self._database, night, rounds))

    def back(self) -> None:
        self._thinker.drop_spare_work()
        self.host.go(routes.Menu())

    # Drawing

    def paint(self, canvas: Canvas) -> None:
        canvas.felt()
        night, layout = self.night, self.layout
        area = layout.page
        when = words.day(night) if night.is_over else words.progress(night)
        draw_head(canvas, layout, when, self._line())
        canvas.mark_block(area)
        if self.page == "seating":
            statuses = {table: self._status(table) for table in seating_page.panels(night, area)}
            seating_page.draw(canvas, night, area, statuses)
        elif self.page == "standings":
            self._standings.draw(canvas, area)
            if not self.lobby:  # with phones, their button takes this room
                draw_note(canvas, "Choose a player to see their card.", layout.note, theme.MUTED)
        elif self.page == "card":
            self._card.draw(canvas, area)
        elif self._winner:
            self._winner.draw(canvas, area)

    def _line(self) -> str:
        if self.page == "seating":
            return words.where_to_sit(self.night)
        if self.page == "standings":
            return words.state_of_play(self.night, self._person)
        if self.page == "winner":
            return words.best_person(self.night)
        return words.TIES_WITHOUT_RINGS if appearance.current.is_double else words.TIES

    def _status(self, table: TableId) -> str:
        if table in self._games or not self._has_begun:
            game = self._games.get(table)
            return words.people_status(game.score if game else None)
        return words.table_status(self.night, table, self._other_tables.hands_played(table))
