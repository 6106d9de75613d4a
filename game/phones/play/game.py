"""One match, and what the seats on phones do to it."""

from collections.abc import Callable, Collection
from dataclasses import replace

from game.engine.errors import NotationError
from game.engine.moves import Move
from game.match import Match
from game.match.coach import Coach
from game.phones.play import requests
from game.phones.play.requests import Request
from game.phones.play.turn import PhoneTurn
from game.phones.play.undoing import Undoing, Words
from game.text.player_names import PlayerNames

NOT_UNDERSTOOD = "The laptop did not understand that. Reload this page."
NOT_YOUR_TURN = "It is not your turn."


class PhoneGame:
    def __init__(
        self, match: Match, coach: Coach, first_number: int, undo: Callable[[int], None]
    ) -> None:
        self.match, self.coach, self._first_number = match, coach, first_number
        self.undoing = Undoing(match, first_number, undo, self._tell_everyone)
        self.seats: Collection[int] = ()  # those on phones
        self.notices: dict[int, str] = {}  # by seat, until the game moves on
        self.news: Words | None = None  # how the last vote ended
        self.turn: PhoneTurn | None = None
        self._seen = match.move_number

    @property
    def number(self) -> int:
        return self._first_number + self.match.move_number

    def names(self, seat: int | None) -> PlayerNames:
        return PlayerNames(self.match.rules, self.match.players, reader=seat)

    def turn_of(self, seat: int) -> PhoneTurn | None:
        """None unless the seat may move just now."""
        is_free = self.undoing.vote is None and not self.match.is_automatic
        return self.turn if self.turn and self.turn.seat == seat and is_free else None

    def catch_up(self) -> None:
        """With whatever has happened to the match, here or at the laptop."""
        match = self.match
        if self._seen != match.move_number:
            self._seen, self.notices, self.news = match.move_number, {}, None
            self.coach.reload_aids()
            self.undoing.recount()
        if (seat := match.turn) is None or seat not in self.seats:
            self.turn = None
        elif self.turn is None or self.turn.move_number != match.move_number:
            self.turn = PhoneTurn(match, self.coach, seat)

    def update(self, seconds: float) -> None:
        self.undoing.update(seconds)
        self.catch_up()
        turn = self.turn and self.turn_of(self.turn.seat)
        self.coach.update(turn.view if turn and self.match.allows_help else None)
        if turn:
            turn.update()
            self._after(turn)

    def handle(self, seat: int, request: Request) -> None:
        """A request that is late or repeated changes nothing."""
        self.catch_up()
        self.coach.reload_aids()
        self.notices.pop(seat, None)
        match request:
            case requests.Tutor(on):
                if self.match.allows_help and (aids := self.coach.aids(seat)).tutor != on:
                    self.coach.set_aids(seat, replace(aids, tutor=on))
            case requests.Vote(number, agrees):
                if self.undoing.vote and self.undoing.vote.number == number:
                    self.undoing.answer(seat, agrees)
            case requests.Undo(number):
                if self.undoing.may_ask(seat, number - self._first_number):
                    self.undoing.ask(seat)
            case _ if request.number != self.number:
                pass
            case _ if turn := self.turn_of(seat):
                self._take_turn(turn, request)
                self._after(turn)
            case requests.Play() if seat != self.match.turn:
                self.notices[seat] = NOT_YOUR_TURN
        self.catch_up()

    def may_undo(self, seat: int) -> bool:
        return self.undoing.may_ask(seat, self.match.move_number)

    def _take_turn(self, turn: PhoneTurn, request: Request) -> None:
        match, seat = self.match, turn.seat
        match request:
            case requests.Play(_, notation, insists):
                try:
                    move = Move.parse(notation)
                except NotationError:
                    self.notices[seat] = NOT_UNDERSTOOD
                    return
                if refusal := turn.view.refusal(move):
                    self.notices[seat] = refusal
                else:
                    turn.choose(move, insists)
            case requests.Hint():
                turn.hint()
            case requests.TakeBack():
                turn.take_back()
            case requests.Claim() if match.can_claim(seat):
                match.claim(seat, turn.move_number)
            case requests.Finish() if match.can_finish(seat):
                match.finish(seat, turn.move_number)

    def _after(self, turn: PhoneTurn) -> None:
        if self.match.move_number != turn.move_number:
            self.undoing.moved(turn.seat)
            self.catch_up()

    def _tell_everyone(self, words: Words) -> None:
        self._seen, self.notices, self.news = self.match.move_number, {}, words
