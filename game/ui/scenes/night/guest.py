"""Changing one guest: a person's name and face, or which bot has a place."""

import math
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.match.night.guests import GuestList
from game.records.portraits import PEOPLE_PORTRAITS
from game.records.seating import LONGEST_NAME
from game.ui.scenes.night import tiles
from game.ui.toolkit import theme
from game.ui.toolkit.controls import Control, Look
from game.ui.toolkit.dialog import Dialog
from game.ui.toolkit.fields import TextFields
from game.ui.toolkit.layout import FILL, Space, columns, rows
from game.ui.toolkit.paint.canvas import Canvas
from game.ui.toolkit.paint.portraits import draw_portrait
from game.ui.toolkit.scene import Host
from game.ui.toolkit.where_to_play import where_to_play
from game.ui.toolkit.widgets import draw_heading, draw_note

ALL_COMING = "Every bot is coming already, but a person can take this place."


class PersonScene(Dialog):
    title = "Who is playing?"
    size = (580, 594)

    def __init__(self, host: Host, guests: GuestList, number: int) -> None:
        super().__init__(host)
        self._guests, self._number = guests, number
        self.fields: TextFields = TextFields(self._rename, self.back, LONGEST_NAME)

    def _places(self) -> list[FRect]:
        return rows(self.body, [Space(24), 46, 44, Space(40), FILL])

    def _faces(self) -> dict[str, FRect]:
        places = tiles.places(self._places()[2], len(PEOPLE_PORTRAITS), 4)
        return dict(zip(PEOPLE_PORTRAITS, places, strict=True))

    def controls(self) -> list[Control]:
        guests, number = self._guests, self._number
        typed, default = guests.people[number].name, guests.default_name(number)
        remove = self.footer.move_to(w=220)
        return [
            self.fields.control("name", self._places()[0], typed, default),
            *where_to_play(self._places()[1], number in guests.on_phones, self._put_on_phone),
            *(
                Control(f"face:{face}", place, "", partial(self._choose, face), Look.ROW)
                for face, place in self._faces().items()
            ),
            Control(
                "remove", remove, "A bot instead", self._remove, enabled=len(guests.people) > 1
            ),
            Control("back", self.main_button_place, "Done", self.back),
        ]

    def _rename(self, key: str, name: str) -> None:
        people = self._guests.people
        people[self._number] = replace(people[self._number], name=name)

    def _choose(self, portrait: str) -> None:
        people = self._guests.people
        people[self._number] = replace(people[self._number], portrait=portrait)

    def _put_on_phone(self, is_on_phone: bool) -> None:
        self._guests.on_phones.discard(self._number)
        if is_on_phone:
            self._guests.on_phones.add(self._number)

    def _remove(self) -> None:
        self.back()
        self._guests.remove_person(self._number)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        name, _, faces = self._places()
        draw_heading(canvas, "Name", name)
        draw_heading(canvas, "Face", faces)
        for face, place in self._faces().items():
            is_chosen = face == self._guests.people[self._number].portrait
            canvas.box(place, theme.IVORY if is_chosen else theme.WELL, 11, theme.LINE)
            draw_portrait(canvas, face, "pleased" if is_chosen else "calm", place.center, 104)


class BotScene(Dialog):
    ACROSS, TILE = 5, 160

    def __init__(self, host: Host, guests: GuestList, number: int) -> None:
        super().__init__(host)
        self._guests, self._number = guests, number
        self._at_home = guests.bots_at_home
        self.title = f"Who takes {guests.bots[number].name}’s place?"
        lines = math.ceil(len(self._at_home) / self.ACROSS)
        self.size = (740, 170 + (lines * self.TILE or 60))

    def _tiles(self) -> list[FRect]:
        count = len(self._at_home)
        across = min(count, self.ACROSS)
        (area,) = columns(self.body, [Space(), self.body.w * across / self.ACROSS, Space()])
        return tiles.places(area, count, across) if count else []

    def controls(self) -> list[Control]:
        return [
            self.back_button("Cancel"),
            *(
                Control(f"bot:{n}", place, "", partial(self._invite, n), Look.ROW)
                for n, place in enumerate(self._tiles())
            ),
            Control("person", self.footer_right(220), "A person…", self._person),
        ]

    def _invite(self, number: int) -> None:
        self._guests.bots[self._number] = self._at_home[number]
        self.back()

    def _person(self) -> None:
        self._guests.add_person(self._number)
        self.back()
        self.host.open(PersonScene(self.host, self._guests, len(self._guests.people) - 1))

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        tiles.draw_tiles(canvas, self._at_home, self._tiles())
        if not self._at_home:
            draw_note(canvas, ALL_COMING, self.body)
