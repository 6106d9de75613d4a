"""One game in progress. Every change is saved before anyone sees it."""

import secrets
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from game.ai import cast
from game.engine.cards import Cards
from game.engine.claims import certain_leads
from game.engine.errors import EuchreError, IllegalMove
from game.engine.game import Game
from game.engine.hand import Hand
from game.engine.moves import Move
from game.engine.rules import Rules
from game.engine.scoring import Score
from game.engine.view import View
from game.match import undo
from game.match.auto_play import AutoPlay
from game.match.bots import Bots
from game.match.errors import StaleMove, WrongSeat
from game.records.challenge.code import with_next_hand
from game.records.errors import GameGone, SaveConflict
from game.records.record import FaceUp, Mark, Occasion, Player, Record, person_seats
from game.storage.database import Database

PLAYED_FOR_SCORE = ("daily", "challenge")
STAND_IN = "steady"  # the level that plays for a person who has gone


def fresh_seed() -> int:
    return secrets.randbits(52)  # which any reader of JSON holds exactly


class MoveMade(NamedTuple):
    """What listeners are told of a move. The views are a spectator's."""

    before: View
    after: View
    is_finishing: bool  # it was one of the cards that finish a claimed or decided hand


class Match:
    """Holds the whole game, and hands out only views. Without a database nothing is stored."""

    def __init__(self, record: Record, database: Database | None = None, game_id: int = 0) -> None:
        self._record, self._database = record, database
        self.game_id = game_id
        self.people = tuple(person_seats(record.players))
        # People who are not at the laptop: those on phones, and those for whom a bot plays.
        self.on_phones: set[int] = set()
        self.stand_ins: set[int] = set()
        # It rises with every move, deal and undo, so no two positions share a number.
        self.move_number = 0
        self.bots: Bots = cast.choose
        self.auto_play = AutoPlay(self.people)
        self.listeners: list[Callable[[MoveMade], None]] = []

    @classmethod
    def from_record(cls, database: Database, record: Record) -> "Match":
        """Store the record as a new game, and go on from where it stands."""
        return cls(record, database, database.add(record))

    @classmethod
    def start(
        cls,
        database: Database,
        rules: Rules,
        players: Sequence[Player],
        seed: int | None = None,
        open_hands: FaceUp = False,
    ) -> "Match":
        game = Game.start(rules, fresh_seed() if seed is None else seed)
        return cls.from_record(database, Record(game, tuple(players), open_hands=open_hands))

    @classmethod
    def again(cls, database: Database, played: Record) -> "Match":
        """The same deals. Their cards have been seen, so it counts as undone from the start."""
        if not (played.game.is_over or cls(played).allows_help):
            raise EuchreError("it is played once for score, so finish it first")
        marks = (Mark("undo", seat, 0, 0) for seat in person_seats(played.players))
        game = Game.start(played.game.rules, played.game.seed)
        fresh = replace(played, game=game, marks=tuple(marks), guessed=(), occasion=None)
        return cls.from_record(database, fresh)

    @classmethod
    def resume(cls, database: Database, game_id: int) -> "Match":
        return cls(database.load(game_id), database, game_id)

    @property
    def save_error(self) -> str:
        """Why moves are not reaching the disk just now; usually empty."""
        return self._database.failure if self._database else ""

    @property
    def rules(self) -> Rules:
        return self._game.rules

    @property
    def players(self) -> tuple[Player, ...]:
        return self._record.players

    @property
    def at_laptop(self) -> tuple[int, ...]:
        return tuple(s for s in self.people if s not in self.on_phones and s not in self.stand_ins)

    @property
    def occasion(self) -> Occasion | None:
        return self._record.occasion

    @property
    def allows_help(self) -> bool:
        """False in a game that is played once for score: it has no hints and no undo."""
        return self.occasion is None or self.occasion.kind not in PLAYED_FOR_SCORE

    @property
    def score(self) -> Score:
        return self._game.score

    @property
    def is_over(self) -> bool:
        return self._game.is_over

    @property
    def winner(self) -> int | None:
        """The side that has won. None until the game is over, and after a draw."""
        return self._game.winner

    @property
    def hand_number(self) -> int:
        """From 1. In a game of fixed length, a hand that is thrown in keeps its number."""
        *earlier, _ = self._game.hands
        return 1 + sum(hand.maker is not None or not self.rules.hands for hand in earlier)

    @property
    def turn(self) -> int | None:
        """The seat to act; None between hands."""
        return self._game.hand.turn

    @property
    def bot_to_act(self) -> str | None:
        """The character, or else the level, of the bot whose turn it is."""
        if self.turn in self.stand_ins:
            return STAND_IN
        return None if self.turn is None else self.players[self.turn].bot

    @property
    def is_automatic(self) -> bool:
        """Whether the next card plays itself, though it may be a person's."""
        return self.auto_play.is_due(self._game.hand)

    def view(self, seat: int | None) -> View:
        return self._game.hand.view(seat)

    def public_view(self) -> View:
        return self.view(None)

    @property
    def is_open(self) -> FaceUp:
        """Whether the game is played with hands face up: every one, or the two partners'."""
        return self._record.open_hands

    def open_hands(self) -> tuple[Cards, ...]:
        """Each seat's cards, for the screen alone; nothing unless the game is played face up."""
        shown = self.people if self.is_open == "partners" else self.rules.seats
        hands = (self.view(seat).cards if seat in shown else () for seat in self.rules.seats)
        return tuple(hands) if self.is_open else ()

    def finished_hands(self) -> list[View]:
        """What everyone saw of each hand that is over."""
        return [hand.view(None) for hand in self._game.hands if hand.is_over]

    def finished_record(self) -> Record:
        """The hands that are over, with every card. Without the seed, it tells of no later deal."""
        if self.is_over:
            return self._record
        hands = tuple(hand for hand in self._game.hands if hand.is_over)
        return replace(self._record, game=Game(0, hands))

    def hands_for_grading(self) -> tuple[Hand, ...]:
        """Every card, so that moves can be graded as they are made. Never for the screen."""
        return self._game.hands

    def record_for_log(self) -> Record:
        """Every card, so that a fault can be reproduced. Never for the screen."""
        return self._record

    def submit(self, seat: int, move: Move, move_number: int) -> None:
        """Make a move that was chosen at `move_number`. It is the only way in for any move.

        Raises `StaleMove`, `WrongSeat` or the engine's `IllegalMove`, and then changes nothing.
        """
        self._check_turn(seat, move_number)
        before = self.public_view()
        is_finishing = self.auto_play.is_finishing(before)
        self._move_on_to(self._game.after(move))
        self.auto_play.after_move(seat, move)
        made = MoveMade(before, self.public_view(), is_finishing)
        for listener in self.listeners:
            listener(made)

    def think(self) -> None:
        """Let the bot to act start thinking, ahead of `advance`."""
        self._unattended_move()

    def advance(self) -> bool:
        """Make the next move if it is automatic, or a bot's and ready. True if one was made."""
        seat, move = self.turn, self._unattended_move()
        if seat is None or move is None:
            return False
        if seat in self.stand_ins:
            self.mark_hint(seat)  # so that the person is not rated on it
        self.submit(seat, move, self.move_number)
        return True

    def next_hand(self) -> None:
        self._move_on_to(with_next_hand(self._record))
        self.auto_play.reset()

    def play_out(self) -> None:
        """Deal and play until the game is over, or has to wait for someone."""
        while not self.is_over:
            if self.turn is None:
                self.next_hand()
            elif not self.advance():
                return

    def can_claim(self, seat: int) -> bool:
        """Whether the seat is on lead, and sure to win all of two or more tricks that are left."""
        return seat == self.turn and len(certain_leads(self.view(seat))) > 1

    def claim(self, seat: int, move_number: int) -> None:
        """Have the rest of the hand played automatically. Raises as `submit` does."""
        self._check_turn(seat, move_number)
        if not self.can_claim(seat):
            raise IllegalMove("The rest of the tricks cannot be claimed")
        self.auto_play.claim(self.view(seat))

    def can_finish(self, seat: int) -> bool:
        """Whether it is the seat's turn, and no way of playing the rest could change the points."""
        return seat == self.turn and self._game.hand.is_decided

    def finish(self, seat: int, move_number: int) -> None:
        """Have the rest of a settled hand played automatically. Raises as `submit` does."""
        self._check_turn(seat, move_number)
        if not self.can_finish(seat):
            raise IllegalMove("The points of this hand are not settled yet")
        self.auto_play.finish()

    def mark_hint(self, seat: int, tried: Move | None = None) -> None:
        """Note in the record that the seat had help with this move, and what it `tried` first."""
        if not self.allows_help:
            raise IllegalMove("This game is played without hints")
        self._save(self._marked(self._game, "hint", seat, tried))

    def can_undo(self, seat: int) -> bool:
        has_moved = any(turn.seat == seat for hand in self._game.hands for turn in hand.log)
        return has_moved and not self.is_over and self.allows_help

    def undo_voters(self, seat: int) -> list[int]:
        """The other people who should agree before this seat's move is undone."""
        return [s for s in undo.voters(self._game, seat, self.people) if s not in self.stand_ins]

    def undo(self, seat: int) -> None:
        """Go back to the seat's last decision."""
        if not self.can_undo(seat):
            raise IllegalMove("There is no move to take back")
        earlier = undo.before_last_decision(self._game, seat, self.people)
        if earlier is not self._game:
            self.move_number += 1
            # Without the move, a mark at the very start would say that the deals were seen before.
            tried = None if earlier.move_count else self._game.hands[0].log[0].move
            self._save(self._marked(earlier, "undo", seat, tried))
        self.auto_play.pause()

    @property
    def _game(self) -> Game:
        return self._record.game

    def _check_turn(self, seat: int, move_number: int) -> None:
        if move_number != self.move_number:
            raise StaleMove("The game has moved on since that was chosen")
        if seat != self.turn:
            raise WrongSeat("It is not that seat's turn")

    def _unattended_move(self) -> Move | None:
        if self.is_automatic:
            return self.auto_play.move(self.view(self.turn))
        who = self.bot_to_act
        return self.bots(who, self.view(self.turn)) if who else None

    def _move_on_to(self, game: Game) -> None:
        self.move_number += 1
        self._save(replace(self._record, game=game))

    def _marked(
        self, game: Game, kind: Literal["hint", "undo"], seat: int, tried: Move | None = None
    ) -> Record:
        mark = Mark(kind, seat, len(game.hands) - 1, len(game.hand.log), tried)
        return replace(self._record, game=game, marks=(*self._record.marks, mark))

    def _save(self, record: Record) -> None:
        self._record = record
        if self._database is None:
            return
        try:
            self._database.save(self.game_id, record)
        except SaveConflict as conflict:
            # A new seed, or the other window would tell of the deals to come.
            self._record = replace(record, game=replace(record.game, seed=fresh_seed()))
            if not self.allows_help:  # with other deals, it is no longer that day or challenge
                self._record = replace(self._record, occasion=None)
            self.game_id = self._database.add(self._record)
            why = "Another window has changed that game"
            if isinstance(conflict, GameGone):
                why = "That game is no longer among the saved games"
            notice = f"{why}, so this table is now a game of its own."
            self._database.notice = f"{self._database.notice} {notice}".lstrip()
