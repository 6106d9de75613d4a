"""Choosing who sits where, the rules and the bots' levels, for a new game."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.engine.rules import SWITCHES, Rules
from game.engine.switches import Value
from game.records import seating
from game.records.seating import LONGEST_NAME
from game.storage.database import Database
from game.storage.setup import load_setup
from game.text import rule_words
from game.ui import routes
from game.ui.scenes.setup import card_options, seat_plan
from game.ui.scenes.setup.code_entry import CodeEntryScene
from game.ui.scenes.setup.house_rules import HouseRulesScene
from game.ui.scenes.setup.level_choice import LevelRow
from game.ui.scenes.setup.rule_choice import RuleChoice
from game.ui.table.coach_help import NextGameAids
from game.ui.toolkit import theme
from game.ui.toolkit.controls import CHOICE_GAP, Control, button_places, choices
from game.ui.toolkit.dialog import END_BUTTON, WHOLE_SHEET, Dialog
from game.ui.toolkit.fields import TextFields
from game.ui.toolkit.layout import FILL, Size, Space, columns, rows
from game.ui.toolkit.paint.canvas import Canvas, Point
from game.ui.toolkit.scene import Host
from game.ui.toolkit.widgets import draw_heading, draw_note

KINDS = {"person": "Person", "bot": "Bot"}
ROW = 44
SHARING = "The cards are covered when the screen changes hands."


class Places(NamedTuple):
    # Down the left.
    players: FRect
    plan: FRect
    # Down the right.
    presets: FRect
    summary: FRect
    house_rules: FRect
    target: FRect
    partner: FRect
    opponents: FRect
    # In the footer, after Back.
    warning: FRect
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
        return self._places().plan.centerx, super().title_centre[1]

    def _places(self) -> Places:
        side_width = theme.grown(340, 384)
        seats, side = columns(self.body, [FILL, side_width], gap=theme.grown(34, 24))
        # The spaces are for headings, and for the line under a row of levels.
        side_rows: list[Size] = [ROW, 80, ROW, Space(34), ROW, Space(36), ROW, Space(58), ROW]
        footer_columns: list[Size] = [Space(END_BUTTON + 14), FILL, Space(14), side_width]
        return Places(
            *rows(seats, [ROW, FILL]),
            *rows(side, side_rows, gap=0),
            *columns(self.footer, footer_columns),
        )

    def controls(self) -> list[Control]:
        places = self._places()
        code, start = columns(places.buttons, 2)
        return [
            Control("start", start, "Deal", self._start),
            self.back_button(),
            Control("code", code, "Deal code…", self._open_code, note="play a friend’s cards"),
            *self.choice.switch_buttons("players", places.players, " players"),
            *(c for seat in self.rules.seats for c in self._seat_controls(seat, places.plan)),
            *self._corner_buttons(places.plan),
            *self._rule_controls(places),
            *self._target_buttons(places.target),
            *(control for row in self._level_rows(places) for control in row.controls()),
        ]

    def _corner_buttons(self, plan: FRect) -> list[Control]:
        """One above the other, beside the nearest seat."""
        seat = seat_plan.panel(plan, self.rules, 0)
        left = seat.right + theme.GAP
        cards, coach = rows(seat.move_to(x=left, w=plan.right - left), 2, CHOICE_GAP)
        style = card_options.in_brief(self.host.settings.real_cards, self.setup.open_hands)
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

    def _level_rows(self, places: Places) -> list[LevelRow]:
        setup = self.setup
        roles = (
            ("partner", places.partner, setup.partner_bots, setup.partner_level),
            ("opponent", places.opponents, setup.opponent_bots, setup.opponent_level),
        )
        return [
            LevelRow(role, row, len(bots), level, partial(self._level, role))
            for role, row, bots, level in roles
        ]

    def _seat_controls(self, seat: int, plan: FRect) -> list[Control]:
        setup, people = self.setup, self.setup.people
        name_place, kind_place = seat_plan.control_places(plan, self.rules, seat)
        kind = "person" if seat in people else "bot"
        person, bot = choices(f"seat:{seat}", kind_place, KINDS, kind, partial(self._seat, seat))
        if people == [seat]:
            refusal = "The table needs a person. Put one in another seat first."
            bot = replace(bot, enabled=False, refusal=refusal)
        name, default = setup.names_for(seat)[seat], seating.default_name(seat, people)
        return [self.fields.control(f"name:{seat}", name_place, name, default), person, bot]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        places, rules = self._places(), self.rules
        seat_plan.draw(canvas, places.plan, self.setup)
        draw_heading(canvas, "Seats", places.players)
        draw_heading(canvas, "Rules", places.presets)
        draw_heading(canvas, rule_words.heading(rules, "target"), places.target)
        draw_note(canvas, self.choice.summary(places.summary.w, 3), places.summary)
        for row in self._level_rows(places):
            row.draw(canvas)
        draw_note(canvas, rule_words.refusals(rules, "players"), places.warning, theme.GOLD)
        if len(self.setup.people) > 1 and not self.setup.open_hands:
            seat = seat_plan.panel(places.plan, rules, 0)
            beside = seat.move_to(x=places.plan.x, w=seat.x - places.plan.x - theme.GAP)
            draw_note(canvas, SHARING, beside, theme.MUTED)

    def _on_typed(self, key: str, words: str) -> None:
        seat = int(key.removeprefix("name:"))
        self.setup.names_for(seat)[seat] = words
        self.choice.store()

    def _submit(self) -> None:
        self.focus = "start"

    def _seat(self, seat: int, kind: str) -> None:
        self.setup.seat(seat, kind == "person")
        self.choice.store()

    def _level(self, role: str, level: str) -> None:
        setattr(self.setup, f"{role}_level", level)
        self.choice.store()

    def _open_rules(self) -> None:
        self.host.open(HouseRulesScene(self.host, self.choice))

    def _open_card_options(self) -> None:
        self.host.open(card_options.CardOptionsScene(self.host, self.setup, self.choice))

    def _open_code(self) -> None:
        self.host.open(CodeEntryScene(self.host, self.database, self.setup))

    def _start(self) -> None:
        self.coach.store()
        self.host.go(routes.StartGame(self.rules, self.setup.players, self.setup.open_hands))
