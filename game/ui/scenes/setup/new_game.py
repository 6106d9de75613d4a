"""Choosing who sits where, and the rules, for a new game."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.engine.rules import SWITCHES, Rules
from game.engine.switches import Value
from game.records.seating import LONGEST_NAME
from game.storage.database import Database
from game.storage.setup import load_setup
from game.text import rule_words
from game.ui import routes
from game.ui.scenes.setup import card_options, card_table
from game.ui.scenes.setup.code_entry import CodeEntryScene
from game.ui.scenes.setup.house_rules import HouseRulesScene
from game.ui.scenes.setup.rule_choice import RuleChoice
from game.ui.scenes.setup.seat import SeatScene
from game.ui.table.coach_help import NextGameAids
from game.ui.toolkit import theme
from game.ui.toolkit.controls import CHOICE_GAP, Control, Look, button_places
from game.ui.toolkit.dialog import END_BUTTON, WHOLE_SHEET, Dialog
from game.ui.toolkit.fields import TextFields
from game.ui.toolkit.layout import FILL, Size, Space, columns, rows
from game.ui.toolkit.paint.canvas import Canvas, Point
from game.ui.toolkit.scene import Host
from game.ui.toolkit.widgets import draw_heading, draw_note

ROW = 44
HOW_TO = "Click a face to change who sits there, or to play on a phone."
PHONES = "After Deal, each phone scans a code."
PARTNERS = "Partners can share their cards: see Cards…"
SHARING = "The cards are covered when the screen changes hands."


class Places(NamedTuple):
    table: FRect
    # Down the right.
    players: FRect
    presets: FRect
    summary: FRect
    house_rules: FRect
    target: FRect
    options: FRect
    # In the footer, after Back.
    note: FRect
    buttons: FRect


class NewGameScene(Dialog):
    title = "New game"
    size = WHOLE_SHEET

    def __init__(self, host: Host, database: Database) -> None:
        super().__init__(host)
        self.database = database
        self.fields: TextFields = TextFields(self._on_typed, self._submit, LONGEST_NAME)
        self.setup = load_setup(database)
        self.choice = RuleChoice(host, database, self.setup)
        self.coach = NextGameAids(database, self.setup)

    @property
    def rules(self) -> Rules:
        return self.setup.rules

    @property
    def footer(self) -> FRect:
        """Tall enough for a button with a note."""
        return super().footer.move_to(h=theme.grown(48, 56))

    @property
    def title_centre(self) -> Point:
        return self._places().players.centerx, super().title_centre[1]

    def _places(self) -> Places:
        side_width, body = theme.grown(340, 384), self.body
        table, side = columns(body, [FILL, side_width], gap=theme.grown(34, 20))
        table = table.union(table.move(0, -56))  # up beside the title
        # The spaces are for headings.
        top: list[Size] = [Space(26), ROW, Space(42), ROW, FILL, ROW, Space(42), ROW]
        footer_columns: list[Size] = [Space(END_BUTTON + 14), FILL, Space(14), side_width]
        return Places(
            table,
            *rows(side, [*top, Space(22), self.footer.h, Space(6)], gap=0),
            *columns(self.footer, footer_columns),
        )

    def controls(self) -> list[Control]:
        places = self._places()
        code, start = columns(places.buttons, 2)
        return [
            Control("start", start, "Deal", self._start),
            self.back_button(),
            Control("code", code, "Deal code…", self._open_code, note="play a friend’s cards"),
            *self._seat_controls(places.table),
            *self.choice.switch_buttons("players", places.players),
            *self._rule_controls(places),
            *self._target_buttons(places.target),
            *self._option_buttons(places.options),
        ]

    def _option_buttons(self, row: FRect) -> list[Control]:
        cards, coach = columns(row, 2)
        style = card_options.in_brief(self.host.settings.real_cards, self.setup.is_open)
        aids = "help is on" if self.coach.any_is_on else "help is off"
        open_switches = partial(self.coach.open_switches, self.host)
        return [
            Control("cards", cards, "Cards…", self._open_card_options, note=style),
            Control("coach", coach, "Coach…", open_switches, note=aids),
        ]

    def _rule_controls(self, places: Places) -> list[Control]:
        choice, house_rules = self.choice, places.house_rules
        presets = button_places(places.presets, [choice.title(name) for name in choice.presets])
        controls = list(map(choice.set_button, choice.presets, presets))
        if choice.saved:  # the one in use, or else the newest
            name = min(choice.saved, key=lambda name: name != self.setup.preset)
            saved, house_rules = columns(house_rules, 2, CHOICE_GAP)
            controls.append(choice.set_button(name, saved))
        return [*controls, Control("rules", house_rules, "House rules…", self._open_rules)]

    def _target_buttons(self, row: FRect) -> list[Control]:
        """With a set number of hands none is on, and choosing one goes back to a target."""
        buttons, targets = self.choice.switch_buttons("target", row), SWITCHES["target"].values
        return [
            replace(button, on=button.on and not self.rules.hands, action=partial(self._play_to, n))
            for button, n in zip(buttons, targets, strict=True)
        ]

    def _play_to(self, target: Value) -> None:
        self.choice.change("hands", 0)
        self.choice.change("target", target)

    def _seat_controls(self, table: FRect) -> Iterator[Control]:
        for seat, player in enumerate(self.setup.players):
            place = card_table.seat_places(table, self.rules, seat)
            button = place.whole if player.character else place.face
            yield Control(
                f"seat:{seat}", button, player.name, partial(self._open_seat, seat), Look.CARD
            )
            if not player.character:
                typed = self.setup.names_for(seat)[seat]
                yield self.fields.control(f"name:{seat}", place.name, typed, player.name)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        places, rules = self._places(), self.rules
        card_table.draw(canvas, places.table, self.setup, self.highlighted())
        draw_heading(canvas, "Players", places.players)
        draw_heading(canvas, "Rules", places.presets)
        draw_heading(canvas, rule_words.heading(rules, "target"), places.target)
        draw_note(canvas, self.choice.summary(places.summary.w, 3), places.summary)
        if warning := rule_words.refusals(rules, "players"):
            draw_note(canvas, warning, places.note, theme.GOLD)
        elif self.setup.phones:
            draw_note(canvas, PHONES, places.note, theme.MUTED)
        else:
            is_shared = len(self.setup.people) > 1 and not self.setup.is_open
            sharing = PARTNERS if self.setup.may_share else SHARING
            draw_note(canvas, sharing if is_shared else HOW_TO, places.note, theme.MUTED)

    def _on_typed(self, key: str, words: str) -> None:
        self.setup.rename(int(key.removeprefix("name:")), words)
        self.choice.store()

    def _submit(self) -> None:
        self.focus = "start"

    def _open_seat(self, seat: int) -> None:
        self.host.open(SeatScene(self.host, self.choice, seat))

    def _open_rules(self) -> None:
        self.host.open(HouseRulesScene(self.host, self.choice))

    def _open_card_options(self) -> None:
        self.host.open(card_options.CardOptionsScene(self.host, self.setup, self.choice))

    def _open_code(self) -> None:
        self.host.open(CodeEntryScene(self.host, self.database, self.setup))

    def _start(self) -> None:
        self.coach.store()
        self.setup.remember_portraits()
        self.choice.store()
        self.host.go(
            routes.StartGame(self.rules, self.setup.players, self.setup.is_open, self.setup.phones)
        )
