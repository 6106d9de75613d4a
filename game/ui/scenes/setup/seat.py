"""Choosing who sits in one seat: a bot by its face, or a person with a name and a portrait."""

from dataclasses import replace
from typing import NamedTuple

from pygame import FRect

from game.records.portraits import portraits_of
from game.records.seating import LONGEST_NAME
from game.storage.character_records import CharacterRecord, character_records
from game.ui.scenes.setup.bot_choice import BotChoice
from game.ui.scenes.setup.portrait_choice import PortraitChoice
from game.ui.scenes.setup.rule_choice import RuleChoice
from game.ui.toolkit.controls import Control, choices
from game.ui.toolkit.dialog import END_BUTTON, WHOLE_SHEET, Dialog
from game.ui.toolkit.fields import TextFields
from game.ui.toolkit.layout import FILL, Space, columns, inset, rows
from game.ui.toolkit.paint.canvas import Canvas
from game.ui.toolkit.scene import Host, reporting_errors
from game.ui.toolkit.where_to_play import where_to_play
from game.ui.toolkit.widgets import draw_heading

KINDS = {"bot": "A bot", "person": "A person"}
NEEDS_A_PERSON = "The table needs a person. Put one in another seat first."


class Places(NamedTuple):
    kinds: FRect
    bots: FRect
    name: FRect
    where: FRect
    portraits: FRect
    note: FRect


class SeatScene(Dialog):
    size = WHOLE_SHEET

    def __init__(self, host: Host, choice: RuleChoice, seat: int) -> None:
        super().__init__(host)
        self.choice, self.setup, self.seat = choice, choice.setup, seat
        self.fields: TextFields = TextFields(self._on_typed, self.back, LONGEST_NAME)
        self.records: dict[str, CharacterRecord] = {}
        self._read_seat()
        self.focus = next(tile.key for tile in self._gallery().controls() if tile.on)

    @property
    def is_person(self) -> bool:
        return self.seat in self.setup.people

    def _read_seat(self) -> None:
        """The records are those of the bot's partner, or else of the first person."""
        if self.is_person:
            self.title = "Choose a name and a portrait"
            return
        people, partner = self.setup.people, self.setup.rules.partner(self.seat)
        self.title = "Choose a partner" if partner in people else "Choose an opponent"
        person = self.setup.players[next((s for s in people if s == partner), people[0])]
        with reporting_errors(self.host, "Your record could not be read"):
            self.records = character_records(self.choice.database, person.name)

    def _places(self) -> Places:
        kinds, page = rows(self.body, [44, FILL], gap=4)
        details, portraits = rows(page, [Space(28), 44, Space(36), FILL])
        name, where = columns(details, 2, gap=30)
        (note,) = columns(self.footer, [Space(END_BUTTON + 24), FILL])
        return Places(inset(kinds, (kinds.w - 360) / 2), page, name, where, portraits, note)

    def _gallery(self) -> BotChoice | PortraitChoice:
        places, players = self._places(), self.setup.players
        if bot := players[self.seat].bot:
            return BotChoice(places.bots, bot, self.records, self._choose_bot)
        faces = portraits_of(players)
        owners = {face: player.name for face, player in zip(faces, players, strict=True)}
        return PortraitChoice(places.portraits, faces[self.seat], owners, self._choose_portrait)

    def controls(self) -> list[Control]:
        places, setup, seat = self._places(), self.setup, self.seat
        kind = "person" if self.is_person else "bot"
        bot, person = choices("kind", places.kinds, KINDS, kind, self._choose_kind)
        if setup.people == [seat]:
            bot = replace(bot, enabled=False, refusal=NEEDS_A_PERSON)
        controls = [self.back_button("Done"), bot, person]
        if self.is_person:
            default = setup.players[seat].name
            controls.append(self.fields.control("name", places.name, setup.names[seat], default))
            controls += where_to_play(places.where, seat in setup.phones, self._put_on_phone)
        return controls + self._gallery().controls()

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        places = self._places()
        if self.is_person:
            draw_heading(canvas, "Name", places.name)
            draw_heading(canvas, "Where their cards are", places.where)
            draw_heading(canvas, "Portrait", places.portraits)
        self._gallery().draw(canvas, self.highlighted(), places.note)

    def _on_typed(self, key: str, words: str) -> None:
        self.setup.rename(self.seat, words)
        self.choice.store()

    def _choose_kind(self, kind: str) -> None:
        self.setup.seat(self.seat, kind == "person")
        self.choice.store()
        self._read_seat()

    def _put_on_phone(self, is_on_phone: bool) -> None:
        self.setup.put_on_phone(self.seat, is_on_phone)
        self.choice.store()

    def _choose_bot(self, who: str) -> None:
        self.setup.choose_bot(self.seat, who)
        self.choice.store()
        self.back()

    def _choose_portrait(self, portrait: str) -> None:
        self.setup.choose_portrait(self.seat, portrait)
        self.choice.store()
