"""The phones at a table. It outlives a match, so that they follow a rematch or a night."""

import secrets
from collections.abc import Callable, Collection, Iterable

import msgspec
from msgspec.structs import replace

from game.jobs.thinker import Thinker
from game.match import Match
from game.match.coach import Coach
from game.phones.events import Event, Joined, Left, Received
from game.phones.play import requests
from game.phones.play.announcing import announcement
from game.phones.play.game import PhoneGame
from game.phones.play.game_screen import GameScreen
from game.phones.play.night_screen import night_page, night_status
from game.phones.play.screen import Button, Screen
from game.phones.play.turn import appraise_for_phone
from game.phones.play.waiting import Readiness, UndoVote
from game.records.night import Night, TableId
from game.records.record import PRACTICE
from game.storage.database import Database
from game.storage.settings import Settings
from game.text.phrases import listed


def fresh_number() -> int:
    """Where a match's numbers start, so that none comes again after the laptop is restarted."""
    return secrets.randbits(52)


class PhoneTable:
    """A *phone* is the server's number for it: the seat, or in a night the player's number.

    It makes the phones' moves and no others. Bots, deals and rematches are its owner's to start.
    """

    def __init__(
        self,
        send: Callable[[int, str], None],
        database: Database,
        thinker: Thinker,
        settings: Callable[[], Settings] = Settings,
    ) -> None:
        self._send, self._database, self._thinker = send, database, thinker
        self._settings = settings
        self.undo: Callable[[int], None] | None = None  # in place of the match's, to animate it
        self.present: set[int] = set()
        self._names: dict[int, str] = {}
        self._seats: dict[int, int] = {}  # of the phones in the match
        self._game: PhoneGame | None = None
        self._night: Night | None = None
        self._in_play: TableId | None = None
        self._idle_number = fresh_number()
        self._readiness, self._ready_at = Readiness(), 0
        self._shown: dict[int, Screen] = {}
        self._owed: set[int] = set()  # the phones that must get a screen, even an unchanged one
        self._state: object = None

    def gather(self, names: dict[int, str]) -> None:
        """Before the game: tell each of these phones, by its person's name, that it has joined."""
        self._set(None, None, names, {})

    def play(self, match: Match, phones: Collection[int]) -> None:
        """An ordinary game. Call it again whenever a seat changes hands."""
        names = {seat: match.players[seat].name for seat in phones}
        self._set(match, None, names, {seat: seat for seat in phones})

    def play_night(self, night: Night, phones: Collection[int], match: Match | None = None) -> None:
        """Call it whenever the night changes. Phones that are not in `match` show the standings."""
        tables = (table for round_ in range(night.rounds) for table in night.tables(round_))
        self._in_play = next(
            (t for t in tables if match and night.occasion(t) == match.occasion), None
        )
        seated = night.seats(self._in_play) if self._in_play else ()
        seats = {phone: seated.index(phone) for phone in phones if phone in seated}
        self._set(match, night, {phone: night.players[phone].name for phone in phones}, seats)

    def update(self, events: Iterable[Event], seconds: float) -> None:
        """Once a frame, with what the server has taken in. Only screens that change are sent."""
        self._catch_up()
        for event in events:
            self._take(event)
        if self._game:
            self._game.update(seconds)
        self._catch_up()
        self._readiness.update(seconds)
        state = self._current_state()
        if state != self._state or self._owed:
            changed = self.present if state != self._state else self._owed
            for phone in sorted(changed & self.present & self._names.keys()):
                self._show(phone)
            self._state, self._owed = state, set()

    @property
    def away(self) -> set[int]:
        """The match's seats whose phones are not connected."""
        return {seat for phone, seat in self._seats.items() if phone not in self.present}

    @property
    def is_busy(self) -> bool:
        """Whether `update` has work to do though nothing arrives: the coach, or a time limit."""
        game, is_timing = self._game, self._readiness.is_timing and not self._is_game_over
        if game is None:
            return is_timing
        is_thinking = game.coach.is_busy or bool(game.turn and game.turn.awaits_coach)
        return is_timing or is_thinking or self.vote is not None

    @property
    def is_ready(self) -> bool:
        """Whether the phones are done with a hand's result, or with the night's standings."""
        self._catch_up()
        return not self._is_game_over and self._readiness.is_enough(self._asked_to_move_on())

    @property
    def wants_rematch(self) -> bool:
        self._catch_up()
        return self._is_game_over and self._readiness.is_unanimous(self._asked_to_move_on())

    @property
    def vote(self) -> UndoVote | None:
        """While there is one, let no bot move and deal no hand."""
        return self._game.undoing.vote if self._game else None

    def ask_undo(self, seat: int) -> None:
        """For a person at the laptop."""
        if self._game:
            self._game.undoing.ask(seat)

    def answer_undo(self, seat: int, agrees: bool) -> None:
        """For a person at the laptop who is in `vote.waiting`, or who asked."""
        if self._game:
            self._game.undoing.answer(seat, agrees)

    @property
    def news(self) -> str:
        """How the last vote ended, for the laptop to say; empty once the game moves on."""
        game = self._game
        return game.news(game.names(None)) if game and game.news else ""

    @property
    def _number(self) -> int:
        return self._game.number if self._game else self._idle_number

    @property
    def _is_game_over(self) -> bool:
        return bool(self._game and self._game.match.is_over)

    def _set(
        self, match: Match | None, night: Night | None, names: dict[int, str], seats: dict[int, int]
    ) -> None:
        if match is None:
            if self._game or _next_table(night) != _next_table(self._night):
                self._idle_number = fresh_number()
            self._game = None
        elif not self._game or self._game.match is not match:
            self._game = self._new_game(match)
        self._night, self._names, self._seats, self._state = night, dict(names), seats, None
        if self._game:
            self._game.seats = set(seats.values())
            self._game.undoing.recount()

    def _new_game(self, match: Match) -> PhoneGame:
        def thinks_ahead() -> bool:
            return self._settings().think_ahead

        coach = Coach(self._database, self._thinker, match, thinks_ahead, appraise_for_phone)
        return PhoneGame(match, coach, fresh_number(), lambda seat: (self.undo or match.undo)(seat))

    def _catch_up(self) -> None:
        if self._game:
            self._game.catch_up()
        if self._ready_at != self._number or self.vote:
            self._readiness, self._ready_at = Readiness(), self._number

    def _take(self, event: Event) -> None:
        match event:
            case Joined(phone):
                self.present.add(phone)
                self._owed.add(phone)
                self._shown.pop(phone, None)
            case Left(phone):
                self.present.discard(phone)
            case Received(phone, text):
                self._owed.add(phone)
                request = requests.read_request(text)
                if isinstance(request, requests.Ready):
                    self._catch_up()
                    if request.number == self._number and phone in self._may_move_on():
                        self._readiness.ready.add(phone)
                elif request and self._game and phone in self._seats:
                    self._game.handle(self._seats[phone], request)

    def _may_move_on(self) -> Collection[int]:
        if self._game:
            match = self._game.match
            is_due = match.turn is None and not self.vote
            is_last = match.is_over and match.occasion not in (None, PRACTICE)
            return self._seats if is_due and not is_last else ()
        table = _next_table(self._night)
        return self._names.keys() & self._night.seats(table) if self._night and table else ()

    def _asked_to_move_on(self) -> set[int]:
        return self.present.intersection(self._may_move_on())

    def _current_state(self) -> object:
        """Whatever can change a screen, apart from the phone's own requests."""
        state = self._number, self._settings(), {*self.present}, {*self._readiness.ready}
        if not (game := self._game):
            return state
        turn, vote, match = game.turn, self.vote, game.match
        coaching = turn and (turn.advice, turn.pending, turn.objection)
        return (
            state,
            match.players,
            match.is_automatic,
            coaching,
            vote and (vote.number, *vote.waiting),
            game.news,
        )

    def _show(self, phone: int) -> None:
        old, new = self._shown.get(phone), self._screen(phone)
        if new != old or phone in self._owed:
            self._shown[phone] = new
            told = replace(new, announce=announcement(old, new))
            self._send(phone, msgspec.json.encode(told).decode())

    def _screen(self, phone: int) -> Screen:
        name, night = self._names[phone], self._night
        in_play = self._in_play if self._game else None
        if self._game and phone in self._seats:
            screen = GameScreen(
                self._game, self._seats[phone], self._settings(), self.away
            ).screen()
        elif night:
            screen = Screen(
                number=self._idle_number, name=name, status=night_status(night, phone, in_play)
            )
        else:
            screen = Screen(
                number=self._idle_number,
                name=name,
                status="You have your seat. The game will start soon.",
            )
        if night:
            screen = replace(screen, night=night_page(night, phone, in_play))
        if phone not in self._may_move_on():
            return screen
        label = "Rematch" if self._is_game_over else "Next hand" if self._game else "Ready to play"
        if phone not in self._readiness.ready:
            return replace(
                screen,
                actions=[Button("ready", label, requests.Ready(self._number), is_ready=True)],
            )
        others = [self._names[p] for p in sorted(self._asked_to_move_on() - self._readiness.ready)]
        status = f"Waiting for {listed(others) if others else 'the table'}"
        return replace(screen, status=status, actions=[Button("ready", label, None, is_ready=True)])


def _next_table(night: Night | None) -> TableId | None:
    return next(iter(night.to_play(with_people=True)), None) if night else None
