"""Choosing who sits where, the rules and the bots' levels, for a new game."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from game.engine.rules import PRESETS, Rules
from game.records import seating
from game.records.seating import LONGEST_NAME
from game.storage.database import Database
from game.storage.setup import load_setup
from game.text import rule_words
from game.ui import routes
from game.ui.scenes.setup import seat_plan
from game.ui.scenes.setup.code_entry import CodeEntryScene
from game.ui.scenes.setup.house_rules import HouseRulesScene
from game.ui.scenes.setup.level_choice import LevelRow
from game.ui.scenes.setup.rule_choice import RuleChoice
from game.ui.toolkit import theme
from game.ui.toolkit.controls import Control, choices
from game.ui.toolkit.dialog import WHOLE_SHEET, Dialog
from game.ui.toolkit.fields import TextFields
from game.ui.toolkit.layout import columns
from game.ui.toolkit.paint.canvas import Canvas, Point
from game.ui.toolkit.scene import Host
from game.ui.toolkit.widgets import draw_heading, draw_note

KINDS = {"person": "Person", "bot": "Bot"}
ROW = 44
SHARING = "The cards are covered when the screen changes hands."


class NewGameScene(Dialog):
    title = "New game"
    size = WHOLE_SHEET

    def __init__(self, host: Host, database: Database) -> None:
        super().__init__(host)
        self.database = database
        self.fields: TextFields = TextFields(self._on_typed, self._submit, LONGEST_NAME)
        self.setup = load_setup(database)
        self.choice = RuleChoice(host, database, self.setup)

    @property
    def rules(self) -> Rules:
        return self.setup.rules

    @property
    def plan(self) -> FRect:
        """Where the seats are drawn, under the choice of how many."""
        body, top = self.body, ROW + 10
        width = body.w - self._side_row(0).w - theme.grown(34, 24)
        return FRect(body.x, body.y + top, width, body.h - top)

    @property
    def title_centre(self) -> Point:
        return self.plan.centerx, super().title_centre[1]

    @property
    def footer(self) -> FRect:
        """Tall enough for a button with a note."""
        return super().footer.move_to(h=theme.grown(48, 56))

    def _side_row(self, y: float) -> FRect:
        body, width = self.body, theme.grown(340, 384)
        return FRect(body.right - width, body.y + y, width, ROW)

    def controls(self) -> list[Control]:
        choice = self.choice
        code, start = columns(self._side_row(0).move_to(y=self.footer.y, h=self.footer.h), 2)
        how_many = FRect(self.body.topleft, (self.plan.w, ROW))
        # Beside the presets, the saved set in use or else the newest.
        names = [*PRESETS, *sorted(choice.saved, key=lambda name: name != self.setup.preset)[:1]]
        places = columns(self._side_row(0), len(names), gap=6)
        return [
            Control("start", start, "Deal", self._start),
            self.back_button(),
            Control("code", code, "Deal code…", self._open_code, note="play a friend’s cards"),
            *choice.switch_buttons("players", how_many, " players"),
            *(control for seat in self.rules.seats for control in self._seat_controls(seat)),
            *map(choice.set_button, names, places),
            Control("rules", self._side_row(124), "House rules…", self._open_rules),
            *choice.switch_buttons("target", self._side_row(202)),
            *(control for row in self._level_rows() for control in row.controls()),
        ]

    def _level_rows(self) -> list[LevelRow]:
        setup = self.setup
        roles = (
            ("partner", 282, setup.partner_bots, setup.partner_level),
            ("opponent", 384, setup.opponent_bots, setup.opponent_level),
        )
        return [
            LevelRow(role, self._side_row(y), len(bots), level, partial(self._level, role))
            for role, y, bots, level in roles
        ]

    def _seat_controls(self, seat: int) -> list[Control]:
        setup, people = self.setup, self.setup.people
        name_place, kind_place = seat_plan.rows(self.plan, self.rules, seat)
        kind = "person" if seat in people else "bot"
        person, bot = choices(f"seat:{seat}", kind_place, KINDS, kind, partial(self._seat, seat))
        if people == [seat]:
            refusal = "The table needs a person. Put one in another seat first."
            bot = replace(bot, enabled=False, refusal=refusal)
        name, default = setup.names_for(seat)[seat], seating.default_name(seat, people)
        return [self.fields.control(f"name:{seat}", name_place, name, default), person, bot]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        plan, side = self.plan, self._side_row(0)
        seat_plan.draw(canvas, plan, self.setup)
        draw_heading(canvas, "Seats", self.body)
        draw_heading(canvas, "Rules", side)
        draw_heading(canvas, "Game to", self._side_row(202))
        between = FRect(side.bottomleft, (side.w, 80))
        draw_note(canvas, self.choice.summary(side.w, 3), between)
        for row in self._level_rows():
            row.draw(canvas)
        back = self.back_button().rect
        beside_back = FRect(back.right + 14, back.y, side.x - back.right - 28, back.h)
        draw_note(canvas, rule_words.refusals(self.rules, "players"), beside_back, theme.GOLD)
        if len(self.setup.people) > 1:
            seat = seat_plan.panel(plan, self.rules, 0)
            corner = FRect(plan.x, seat.y, seat.x - plan.x - 10, seat.h)
            draw_note(canvas, SHARING, corner, theme.MUTED)

    def _on_typed(self, key: str, words: str) -> None:
        seat = int(key.removeprefix("name:"))
        self.setup.names_for(seat)[seat] = words
        self.choice.remember()

    def _submit(self) -> None:
        self.focus = "start"

    def _seat(self, seat: int, kind: str) -> None:
        self.setup.seat(seat, kind == "person")
        self.choice.remember()

    def _level(self, role: str, level: str) -> None:
        setattr(self.setup, f"{role}_level", level)
        self.choice.remember()

    def _open_rules(self) -> None:
        self.host.open(HouseRulesScene(self.host, self.choice))

    def _open_code(self) -> None:
        self.host.open(CodeEntryScene(self.host, self.database, self.setup))

    def _start(self) -> None:
        self.host.go(routes.StartGame(self.rules, self.setup.players))
