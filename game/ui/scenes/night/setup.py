"""Setting up a night: who comes, how many rounds, and by which rules."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.engine.rules import Rules
from game.match.night import words
from game.match.night.guests import GuestList
from game.records import rotation
from game.records.night import Night, night_rules
from game.storage import phone_seating, saved_nights
from game.storage.database import Database
from game.storage.setup import load_setup
from game.text.phrases import counted
from game.ui import routes
from game.ui.scenes.night import tiles
from game.ui.scenes.night.guest import BotScene, PersonScene
from game.ui.toolkit import theme
from game.ui.toolkit.controls import Control, Look, choices
from game.ui.toolkit.dialog import END_BUTTON, WHOLE_SHEET, Dialog
from game.ui.toolkit.layout import FILL, Size, Space, columns, inset, rows
from game.ui.toolkit.paint import text
from game.ui.toolkit.paint.canvas import Canvas
from game.ui.toolkit.scene import Host, reporting_errors
from game.ui.toolkit.widgets import draw_heading, draw_note

ROW = 44
ABOUT = "A new partner each round. The highest personal total wins."


class Places(NamedTuple):
    guests: FRect
    size: FRect
    person: FRect
    rounds: FRect
    length: FRect
    house_rules: FRect
    rules_note: FRect


class NewNightScene(Dialog):
    title = "Euchre night"
    size = WHOLE_SHEET
    head = 76

    def __init__(self, host: Host, database: Database, last: Night | None) -> None:
        super().__init__(host)
        self._database = database
        setup = load_setup(database)
        self._house_rules = setup.rules
        self.guests = GuestList.like(last) if last else GuestList.around(setup.players)
        self.guests.put_on_phones([setup.players[seat].name for seat in setup.phones])

    @property
    def rules(self) -> Rules:
        return night_rules(self._house_rules)

    def on_return(self) -> None:
        self._house_rules = load_setup(self._database).rules

    def _places(self) -> Places:
        (body,) = rows(self.body, [Space(22), FILL])
        guests, side = columns(body, [FILL, theme.grown(320, 350)], 24)
        sizes: list[Size] = [ROW, Space(6), ROW, Space(34), ROW, 58, Space(26), ROW, Space(8), FILL]
        return Places(guests, *rows(side, sizes, 0))

    def _tiles(self) -> list[FRect]:
        return tiles.places(self._places().guests, self.guests.size, 4)

    def controls(self) -> list[Control]:
        places, guests = self._places(), self.guests
        sizes = {size: f"{size} players" for size in rotation.SIZES}
        eight, twelve = choices("size", places.size, sizes, guests.size, guests.resize)
        if not guests.fits(rotation.SIZES[0]):
            eight = replace(eight, enabled=False, refusal="There are more than eight people.")
        fewer, more = columns(places.rounds, [84, Space(), 84])
        can_add = guests.size > len(guests.people)
        rounds, most = guests.rounds, rotation.most_rounds(guests.size)
        return [
            Control("start", self.main_button_place, "Start", self._start),
            self.back_button(),
            eight,
            twelve,
            Control("person", places.person, "Add a person…", self._add_person, enabled=can_add),
            Control("fewer", fewer, "Fewer", partial(self._add_rounds, -1), enabled=rounds > 1),
            Control("more", more, "More", partial(self._add_rounds, 1), enabled=rounds < most),
            self.link("rules", places.house_rules, "House rules…", routes.HouseRules()),
            *(
                Control(f"guest:{number}", place, "", partial(self._change, number), Look.ROW)
                for number, place in enumerate(self._tiles())
            ),
        ]

    def _change(self, number: int) -> None:
        people = len(self.guests.people)
        if number < people:
            self.host.open(PersonScene(self.host, self.guests, number))
        else:
            self.host.open(BotScene(self.host, self.guests, number - people))

    def _add_rounds(self, step: int) -> None:
        self.guests.rounds += step
        if self.guests.rounds in (1, rotation.most_rounds(self.guests.size)):
            self.focus = "fewer" if step > 0 else "more"  # the other is now greyed out

    def _add_person(self) -> None:
        self.guests.add_person()
        self._change(len(self.guests.people) - 1)

    def _start(self) -> None:
        with reporting_errors(self.host, "The night could not be started"):
            night = self.guests.start(self._house_rules)
            saved_nights.save(self._database, night)
            if phones := self.guests.phones_in(night):
                key = phone_seating.night_key(night.key)
                phone_seating.save(self._database, key, phone_seating.Seating.of(phones))
            self.host.go(routes.Night(night.key))

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        places, guests = self._places(), self.guests
        draw_heading(canvas, "Who is coming? Choose a face to change it", places.guests)
        tiles.draw_tiles(canvas, guests.players, self._tiles(), guests.on_phones)
        draw_heading(canvas, "Players", places.size)
        draw_heading(canvas, "Length", places.rounds)
        rounds = counted(guests.rounds, "round")
        canvas.text(rounds, places.rounds.center, theme.HEADING, anchor="center")
        draw_note(canvas, words.length(guests.size, guests.rounds), places.length, theme.MUTED)
        draw_heading(canvas, "Rules", places.house_rules)
        x, y, room, _ = places.rules_note
        y = canvas.paragraph(self._rules_in_brief(room), (x, y), room, theme.SMALL, centre=True)
        set_aside = words.rules_set_aside(self._house_rules)
        canvas.paragraph(set_aside, (x, y + 4), room, theme.SMALL, theme.GOLD, centre=True)
        draw_note(canvas, ABOUT, inset(self.footer, END_BUTTON + 20), theme.MUTED)

    def _rules_in_brief(self, room: float) -> str:
        """In two lines. Changes that do not fit are counted."""
        forms = words.rules_in_brief(self.rules)
        return next((f for f in forms if len(text.wrap(f, theme.SMALL, room)) <= 2), forms[-1])
