"""A pasted challenge: the result to beat, and the way to the table."""

from pygame import FRect

from game.engine.rules import Rules
from game.jobs.thinker import Thinker
from game.match.challenge.pasted import PastedChallenge
from game.match.daily.days import usual_people
from game.records.portraits import portraits_of
from game.records.record import Player
from game.storage import challenges
from game.storage.database import Database
from game.text import challenge_message, challenge_words, rule_words
from game.text.phrases import counted, listed
from game.ui import routes
from game.ui.scenes.challenge.check import BotCheck
from game.ui.toolkit import theme
from game.ui.toolkit.controls import Control
from game.ui.toolkit.dialog import END_BUTTON, Dialog
from game.ui.toolkit.fitted_names import fit_name
from game.ui.toolkit.layout import FILL, Size, Space, columns, inset, rows
from game.ui.toolkit.paint import text
from game.ui.toolkit.paint.canvas import Canvas
from game.ui.toolkit.paint.portraits import draw_portrait
from game.ui.toolkit.scene import Host, reporting_errors

FACE, SENDERS_FACE = 84, 100
MOST_RULES = 3


class InvitationScene(Dialog):
    def __init__(
        self,
        host: Host,
        database: Database,
        thinker: Thinker,
        pasted: PastedChallenge,
        person: Player,
    ) -> None:
        super().__init__(host)
        self._database, self._pasted, self.challenge = database, pasted, pasted.challenge
        self._people = list(dict.fromkeys([person, *usual_people(database)]))
        self._person, self._earlier = person, pasted.earlier_game(database, person)
        self.work = self.check = BotCheck(thinker, self.challenge)
        self.title = f"A challenge from {self.challenge.name or 'a friend'}"
        self.size = (theme.grown(820, 980), theme.grown(560, 626))

    @property
    def rules(self) -> Rules:
        return self.challenge.game.rules

    @property
    def _is_played(self) -> bool:
        return self._earlier is not None and self._earlier.record.game.is_over

    def controls(self) -> list[Control]:
        sizes: list[Size] = [END_BUTTON, Space(), 210, 210]
        _, second, main = columns(self.footer, sizes)
        if self._is_played:
            buttons = [Control("compare", main, "Compare results", self._compare)]
        elif self._earlier:
            buttons = [Control("start", main, "Continue", self._continue)]
        else:
            buttons = [Control("start", main, "Deal", self._start)]
        if self._is_played and not self.challenge.day:
            buttons.append(Control("start", second, "Play them again", self._start))
        elif len(self._people) > 1 and (self.challenge.day or not self._earlier):
            name, note = fit_name(self._person.name), "change the player"
            buttons.append(Control("person", second, name, self._next_person, note=note))
        return [*buttons, self.back_button("Not now")]

    def _next_person(self) -> None:
        person = self._people[(self._people.index(self._person) + 1) % len(self._people)]
        with reporting_errors(self.host, "That player’s games could not be read"):
            self._earlier, self._person = self._pasted.earlier_game(self._database, person), person

    def _keep(self) -> None:
        with reporting_errors(self.host, "Your friend’s result could not be kept"):
            challenges.keep(self._database, self._pasted.code)

    def _compare(self) -> None:
        assert self._earlier
        self._keep()
        self.host.close()
        self.host.open(routes.Comparison(self._earlier.record))

    def _continue(self) -> None:
        assert self._earlier
        self._keep()
        self.host.go(routes.ResumeGame(self._earlier.id))

    def _start(self) -> None:
        self._keep()
        with reporting_errors(self.host, "The game could not be started"):
            match = self._pasted.start(self._database, self._person, self._is_played)
            self.host.go(routes.Table(match))

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        banner, faces, terms = rows(self.body, [theme.grown(128, 152), FACE + 62, FILL], 14)
        canvas.box(banner, theme.WELL, theme.RADIUS, theme.LINE)
        face, story = columns(inset(banner, 20, 14), [SENDERS_FACE, FILL], 20)
        sender = portraits_of(self.challenge.senders_record().players)[self.challenge.seat]
        draw_portrait(canvas, sender, "pleased", face.center, SENDERS_FACE)
        said, ink = self.check.words, self.check.ink
        height = text.paragraph_height(said, theme.SMALL, story.w)
        result, check = rows(story, [Space(), 44, height, Space()], 2)
        words = f"{self.challenge.sender} {challenge_message.result(self.challenge)}"
        style = theme.NUMBER if text.width(words, theme.NUMBER) < result.w else theme.SUBHEADING
        canvas.text(words, result.midleft, style, theme.GOLD, room=result.w)
        canvas.paragraph(said, check.topleft, check.w, theme.SMALL, ink)
        self._paint_bots(canvas, faces)
        y = canvas.paragraph(self._terms(), terms.topleft, terms.w, centre=True)
        notes = f"{self._rules()} {challenge_words.helps(self.challenge)}".strip()
        canvas.paragraph(notes, (terms.x, y + 6), terms.w, theme.SMALL, theme.MUTED, centre=True)

    def _paint_bots(self, canvas: Canvas, room: FRect) -> None:
        rules, seat = self.rules, self.challenge.seat
        players = self.challenge.players(self._person)
        faces = portraits_of(players)
        others = [rules.left_of(seat, step) for step in rules.seats[1:]]
        places = columns(room, [Space(), *[230] * len(others), Space()])
        for other, place in zip(others, places, strict=True):
            bot, x = players[other], place.centerx
            if canvas.reflows:
                canvas.box(place, theme.WELL)
            draw_portrait(canvas, faces[other], "calm", (x, place.y + FACE / 2 + 4), FACE)
            role = "Partner" if other == rules.partner(seat) else "Opponent"
            y = place.y + FACE + 22
            canvas.text(bot.name, (x, y), theme.LABEL, anchor="center")
            line = f"{role} · {str(bot.level).capitalize()}"
            canvas.text(line, (x, y + theme.SMALL.line + 2), theme.SMALL, theme.MUTED, "center")

    def _terms(self) -> str:
        if self._is_played:
            return "You have played these cards already, so you can compare your results now."
        if self._earlier:
            return "You have begun these cards already. Finish your game, and then compare."
        seat = f"You get {challenge_words.friend(self.challenge)}’s cards, with no hints or undo."
        if self.challenge.day:
            return f"{seat} It counts as your game for that day."
        return f"{seat} The better score wins."

    def _rules(self) -> str:
        changes = rule_words.differences(self.rules, Rules())
        if len(changes) > MOST_RULES:
            return f"Standard rules, with {counted(len(changes), 'change')}: F1 lists them."
        return f"Standard rules, with {listed(changes)}." if changes else "Standard rules."
