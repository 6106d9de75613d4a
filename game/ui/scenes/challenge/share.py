"""A finished game as a message to copy."""

from pygame import FRect

from game.records.challenge.challenge import LONGEST_NAME, Challenge
from game.records.record import person_seats
from game.storage.challenges import friends_results, keep_name, last_name
from game.storage.database import Database
from game.text.challenge_message import message
from game.ui import routes
from game.ui.scenes.challenge.results import ResultsScene
from game.ui.toolkit import clipboard, theme
from game.ui.toolkit.controls import Control, choices
from game.ui.toolkit.dialog import Dialog
from game.ui.toolkit.fields import TextFields
from game.ui.toolkit.fitted_names import fitted_names
from game.ui.toolkit.layout import FILL, Space, columns, inset, rows
from game.ui.toolkit.paint import text
from game.ui.toolkit.paint.canvas import Canvas
from game.ui.toolkit.scene import Host, reporting_errors

ADVICE = "Your friend gets your cards and your bots, and then you can compare, hand by hand."
COPIED = "Copied. Now paste it into a text message, a chat or an email."
NOT_COPIED = "Copying does not work here. In History, Export can save the game as a file."
CODE_LINES = 3


class SendChallengeScene(Dialog):
    title = "Challenge a friend"

    def __init__(self, host: Host, database: Database, route: routes.SendChallenge) -> None:
        """Raises `EuchreError` if the game cannot be sent."""
        super().__init__(host)
        self.size = (theme.grown(800, 940), theme.grown(440, 510))
        self._database, self.record, self._boast = database, route.record, route.boast
        self._has_friends = bool(friends_results(database, route.record))
        self.fields: TextFields = TextFields(self._on_typed, self._copy, LONGEST_NAME)
        self._choose(route.record.first_person if route.seat is None else route.seat)

    def _choose(self, seat: int) -> None:
        self.seat, self._own_name = seat, Challenge.of(self.record, seat).name
        self._on_typed("name", self._own_name or last_name(self._database)[:LONGEST_NAME])

    def _on_typed(self, key: str, name: str) -> None:
        self.name, self.is_copied = name, False
        self.message = message(Challenge.of(self.record, self.seat, name), self._boast)

    def _copy(self) -> None:
        self.is_copied = clipboard.copy(self.message)
        if not self.is_copied:
            self.host.notify(NOT_COPIED)
        if not self._own_name:
            with reporting_errors(self.host, "Your name could not be kept for next time"):
                keep_name(self._database, self.name)

    def _places(self) -> list[FRect]:
        """For the sender, the message and the advice."""
        return rows(self.body, [Space(6), 48, Space(16), FILL, Space(10), theme.BODY.line + 6])

    def _sender_places(self) -> list[FRect]:
        """For a label, and for a name to type or the people to choose from."""
        return columns(self._places()[0], [theme.grown(70, 80), FILL])

    def controls(self) -> list[Control]:
        place, people = self._sender_places()[1], person_seats(self.record.players)
        if len(people) > 1:
            names = fitted_names(self.record.game.rules, self.record.players)
            labels = {seat: names.name(seat) for seat in people}
            sender = choices("seat", place, labels, self.seat, self._choose)
        else:
            hint = "Type your name, if you like"
            sender = [self.fields.control("name", place, self.name, hint)]
        compare, copy = columns(self.footer, [Space(), 220, 220])
        label = "Copied" if self.is_copied else "Copy the message"
        controls = [Control("copy", copy, label, self._copy), *sender, self.back_button()]
        if self._has_friends and not any(isinstance(s, ResultsScene) for s in self.host.scenes):
            route = routes.Comparison(self.record)
            controls.append(self.link("compare", compare, "Friends’ results", route))
        return controls

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        _, box, advice = self._places()
        canvas.text("From", self._sender_places()[0].midleft, theme.LABEL)
        canvas.box(box, theme.IVORY, 16)
        room = inset(box, 22, 16)
        words, code = self.message.rsplit("\n", 1)
        y = canvas.paragraph(words, room.topleft, room.w, theme.LABEL, theme.INK) + 10
        width = theme.FIGURE_WIDTH if canvas.reflows else room.w
        wrapped = text.wrap(code.replace("-", " "), theme.BODY, width - 60)
        lines = [line.replace(" ", "-") for line in wrapped]
        if len(lines) > CODE_LINES:
            lines[CODE_LINES - 1 :] = ["and more lines like these"]
        for number, line in enumerate(lines):
            at = (room.x, y + theme.BODY.line * (number + 0.5))
            canvas.text(line, at, ink=theme.INK_SOFT)
        words, ink = (COPIED, theme.GOLD) if self.is_copied else (ADVICE, theme.MUTED)
        canvas.text(words, advice.center, theme.BODY, ink, "center", advice.w)
