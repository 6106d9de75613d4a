"""Typing or pasting a friend's deal code, and starting the game that it holds."""

from dataclasses import replace

import pygame
from pygame import FRect

from game.engine.errors import EuchreError
from game.engine.rules import Rules
from game.match import Match, fresh_seed
from game.match.challenge.pasted import PastedChallenge
from game.records import deal_code
from game.records.challenge import letters as challenge_letters
from game.records.code_letters import LONGEST, CodeError
from game.records.code_search import NoCode, found_in
from game.records.deal_code import DealCode
from game.storage.database import Database
from game.storage.setup import Setup, load_setup
from game.text.rule_words import set_title
from game.ui import routes
from game.ui.scenes.setup.rule_choice import summed_up
from game.ui.toolkit import clipboard, theme
from game.ui.toolkit.controls import Control, Look
from game.ui.toolkit.dialog import Dialog
from game.ui.toolkit.fields import TextFields
from game.ui.toolkit.layout import FILL, Space, columns, rows
from game.ui.toolkit.paint.canvas import Canvas
from game.ui.toolkit.paint.text import can_show
from game.ui.toolkit.scene import Host

ADVICE = "Paste your friend’s whole message, or type a deal code."
TOO_LONG_TO_TYPE = "That begins a challenge. Copy your friend’s whole message, and choose Paste."
WHERE = "For a code of your own, choose See all hands after any hand, then Deal code."


class CodeEntryScene(Dialog):
    title = "Play a friend’s cards"
    size = (800, 390)

    def __init__(
        self, host: Host, database: Database, setup: Setup | None = None, pasted: str | None = None
    ) -> None:
        super().__init__(host)
        self.database, self.setup = database, setup or load_setup(database)
        self.fields: TextFields = TextFields(
            self._on_typed, self._submit, 2 * LONGEST, "That is too long to be a deal code."
        )
        self._on_typed("code", "")
        self.focus = "code" if setup else "paste"  # from the menu, it is mostly a message
        if pasted is not None:
            self._take(pasted)

    @property
    def rules(self) -> Rules | None:
        return self.code.rules if self.code else None

    def _on_typed(self, key: str, words: str) -> None:
        """A code is read as it is typed, but its fault is shown only after Deal or Paste."""
        self.typed, self.fault = words.upper(), ""
        try:
            self.code: DealCode | None = deal_code.read(found_in(words))
        except CodeError:
            self.code = None

    def _places(self) -> list[FRect]:
        """For the advice, the code, and what is said of the code."""
        return rows(self.body, [Space(4), 42, 52, Space(20), FILL], gap=0)

    def controls(self) -> list[Control]:
        field, paste = columns(self._places()[1], [FILL, 130], gap=14)
        return [
            # Never selected: coming back to correct one letter must not wipe out the rest.
            Control("code", field, self.typed, lambda: None, Look.FIELD, "Type the code here"),
            Control("paste", paste, "Paste", self._paste),
            self.back_button(),
            Control("start", self.main_button_place, "Deal", self._submit),
        ]

    @property
    def is_typing(self) -> bool:
        return True  # letters go to the code, wherever the focus is

    def on_text(self, letters: str) -> None:
        if letters.strip():
            self.focus = "code"
        super().on_text(letters)

    def on_key(self, key: int, shift: bool = False) -> None:
        if key == pygame.K_BACKSPACE:
            self.focus = "code"
        super().on_key(key, shift)

    def on_ctrl_key(self, key: int) -> None:
        if key == pygame.K_v:
            self._paste()

    def _paste(self) -> None:
        self._take(clipboard.paste())

    def _take(self, message: str) -> None:
        try:
            if challenge_letters.is_in(message):
                self._on_typed("code", "")
                self.host.open(routes.FriendsCode(PastedChallenge.of(message).code))
                return
            found = found_in(message)
        except NoCode:
            found = ""
        except CodeError as error:
            self.fault = str(error)
            return
        if found and len(found) <= 2 * LONGEST and all(map(can_show, found)):
            self._on_typed("code", found)
            self._check()
        else:
            self.fault = "There is no code to paste. Copy it first, or type it in."

    def _check(self) -> None:
        if challenge_letters.is_in(self.typed):
            self.fault, self.focus = TOO_LONG_TO_TYPE, "paste"
            return
        try:
            deal_code.read(found_in(self.typed))
            self.focus = "start"
        except CodeError as error:
            self.fault, self.focus = str(error), "code"

    def _submit(self) -> None:
        self._check()
        try:
            if self.code:
                match, setup = self._started(self.code), self.setup
                names = {setup.players[seat].name for seat in setup.phones}
                phones = [seat for seat in match.people if match.players[seat].name in names]
                self.host.go(routes.Table(match, phones))
        except EuchreError as error:
            self.fault = f"The game could not be started: {error}"

    def _started(self, code: DealCode) -> Match:
        """A stored game with the usual players, the first person in the sharer's seat."""
        setup = replace(self.setup)
        setup.use(code.rules)
        record = code.new_record(setup.players, setup.people[0], fresh_seed())
        return Match.from_record(self.database, replace(record, open_hands=self.setup.is_open))

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        advice, _, result = self._places()
        canvas.paragraph(ADVICE, advice.topleft, advice.w, centre=True)
        at, room = result.topleft, result.w
        if self.fault:
            canvas.paragraph(self.fault, at, room, theme.LABEL, theme.GOLD, centre=True)
        elif code := self.code:
            what = "one hand, and then fresh deals" if code.hand else "every deal of a game"
            y = canvas.paragraph(f"The code is good: {what}.", at, room, theme.LABEL, centre=True)
            rules = summed_up(set_title("standard"), Rules(), code.rules, room - 60, 2)
            canvas.paragraph(f"Rules: {rules}", (result.x, y + 6), room, theme.SMALL, centre=True)
        else:
            canvas.paragraph(WHERE, at, room, ink=theme.MUTED, centre=True)
