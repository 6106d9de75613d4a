"""One game in progress. Every change is saved before anyone sees it."""

import secrets
from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from game.ai import book, levels
from game.engine.errors import IllegalMove
from game.engine.game import Game
from game.engine.moves import Move, Verb
from game.engine.rules import Rules
from game.engine.scoring import Score
from game.engine.view import View
from game.jobs.thinker import Thinker
from game.match.viewing import Viewing
from game.records.errors import SaveConflict
from game.records.record import Mark, Player, Record
from game.storage.database import Database


def fresh_seed() -> int:
    return secrets.randbits(52)  # which any reader of JSON holds exactly


class Match:
    """Holds the whole game, and shows only what the viewer may know."""

    def __init__(self, database: Database | None, game_id: int, record: Record) -> None:
        self._database, self._record = database, record
        self.game_id = game_id
        self._viewing = Viewing(self.people)

    @classmethod
    def from_record(cls, database: Database, record: Record) -> "Match":
        """Store the record as a new game, and go on from where it stands."""
        return cls(database, database.add(record), record)

    @classmethod
    def start(
        cls, database: Database, rules: Rules, players: Sequence[Player], seed: int | None = None
    ) -> "Match":
        game = Game.start(rules, fresh_seed() if seed is None else seed)
        record = Record(game, tuple(players))
        return cls(database, database.add(record), record)

    @classmethod
    def again(cls, database: Database, played: Record) -> "Match":
        """The same deals. Their cards have been seen, so it counts as undone from the start."""
        marks = (Mark("undo", seat, 0, 0) for seat, p in enumerate(played.players) if p.is_person)
        game = Game.start(played.game.rules, played.game.seed)
        record = Record(game, played.players, tuple(marks))
        return cls(database, database.add(record), record)

    @classmethod
    def resume(cls, database: Database, game_id: int) -> "Match":
        return cls(database, game_id, database.load(game_id))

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
    def people(self) -> tuple[int, ...]:
        return tuple(seat for seat, player in enumerate(self.players) if player.is_person)

    @property
    def score(self) -> Score:
        return self._game.score

    @property
    def winner(self) -> int | None:
        return self._game.winner

    @property
    def bot_to_act(self) -> str | None:
        """The level of the bot whose turn it is."""
        turn = self._game.hand.turn
        return None if turn is None else self.players[turn].level

    @property
    def is_hot_seat(self) -> bool:
        return self._viewing.is_hot_seat

    @property
    def viewer(self) -> int | None:
        """The seat whose cards may show, if any."""
        return self._viewing.viewer

    @property
    def person_waiting(self) -> int | None:
        """The person whose turn it is, while their cards are still face down."""
        turn = self._game.hand.turn
        return turn if turn in self.people and turn != self.viewer else None

    @property
    def needs_cover(self) -> bool:
        return self.person_waiting is not None and self._viewing.needs_cover(self.person_waiting)

    @property
    def keeper(self) -> int | None:
        """Who should keep the laptop while the bots play, since they may be next again."""
        holder = self._viewing.holder
        waits = self.viewer is None and holder is not None and not self._viewing.needs_cover(holder)
        return holder if waits and self.bot_to_act else None

    def reveal(self) -> None:
        """Show the cards of the person whose turn it is."""
        if self.person_waiting is not None:
            self._viewing.reveal(self.person_waiting)

    def cover(self) -> None:
        """In hot-seat, hide every hand until someone asks for theirs."""
        self._viewing.cover()

    def view(self) -> View:
        return self._game.hand.view(self.viewer)

    def public_view(self) -> View:
        return self._game.hand.view(None)

    def finished_hands(self) -> list[View]:
        """What everyone saw of each hand that is over."""
        return [hand.view(None) for hand in self._game.hands if hand.is_over]

    def finished_record(self) -> Record:
        """The hands that are over, with every card. Without the seed, it tells of no later deal."""
        hands = tuple(hand for hand in self._game.hands if hand.is_over)
        return replace(self._record, game=Game(0, hands))

    def record_for_log(self) -> Record:
        """Every card, so that a fault can be reproduced. Never for the screen."""
        return self._record

    def bot_move(self, thinker: Thinker) -> Move | None:
        """The move of the bot to act, once it has thought."""
        level, hand = self.bot_to_act, self._game.hand
        return thinker.move(level, hand.view(hand.turn)) if level else None

    def play(self, move: Move) -> None:
        """Make the move of the seat to act. Raises `IllegalMove`, and then changes nothing."""
        self._commit(self._game.after(move))
        self._viewing.after_move(self._game.hand)

    def formal_move(self) -> Move:
        """A card for the seat to act, when the choice no longer matters."""
        hand = self._game.hand
        return book.advise(hand.view(hand.turn)).move

    def next_hand(self) -> None:
        self._commit(self._game.next_hand())

    def play_out(self) -> None:
        """Let a table of bots finish the game."""
        while self.winner is None:
            hand = self._game.hand
            if hand.is_over:
                self.next_hand()
            elif level := self.bot_to_act:
                self.play(levels.choose(level, hand.view(hand.turn)))
            else:
                raise IllegalMove("It is a person's turn")

    def mark_hint(self) -> None:
        """Note in the record that the viewer had help with this move."""
        self._commit(self._game, "hint", self.viewer)

    @property
    def undoer(self) -> int | None:
        """The person whose move Undo would take back: whoever had the laptop last."""
        seat = self._viewing.holder
        has_moved = any(turn.seat == seat for hand in self._game.hands for turn in hand.log)
        return seat if has_moved and self.winner is None else None

    def undo_crosses(self) -> list[int]:
        """The other people who have a say in Undo: it would take back a move of theirs, or
        let the undoer choose again after seeing new cards."""
        earlier = self._before_last_decision()
        undone = [turn for hand in self._game.hands for turn in hand.log][earlier.move_count :]
        was_laid_open = self._game.hands[len(earlier.hands) - 1].is_over
        has_seen_more = bool(undone) and (
            was_laid_open or undone[0].move.verb in (Verb.NAME, Verb.FARM)
        )
        movers = {turn.seat for turn in undone}
        return [s for s in self.people if s != self.undoer and (has_seen_more or s in movers)]

    def undo(self) -> None:
        seat, earlier = self.undoer, self._before_last_decision()
        if self.undo_crosses() or self.viewer is None:
            self.cover()
        if earlier is not self._game:
            self._commit(earlier, "undo", seat)

    def _before_last_decision(self) -> Game:
        """A forced move was no decision; but in hot-seat the others must not learn that."""
        seat = self.undoer
        for number, hand in reversed(list(enumerate(self._game.hands))):
            for index, turn in reversed(list(enumerate(hand.log))):
                if turn.seat == seat:
                    earlier = self._game.rewound(number, index)
                    in_secret = self.is_hot_seat and earlier.hand.count(turn.seat) > 1
                    if in_secret or len(earlier.hand.legal_moves()) > 1:
                        return earlier
        return self._game

    @property
    def _game(self) -> Game:
        return self._record.game

    def _commit(
        self, game: Game, mark: Literal["hint", "undo"] | None = None, seat: int | None = None
    ) -> None:
        marks = self._record.marks
        if mark and seat is not None:
            marks += (Mark(mark, seat, len(game.hands) - 1, len(game.hand.log)),)
        self._record = replace(self._record, game=game, marks=marks)
        if self._database is None:
            return
        try:
            self._database.save(self.game_id, self._record)
        except SaveConflict:
            # A new seed, or the other window would tell of the deals to come.
            self._record = replace(self._record, game=replace(game, seed=fresh_seed()))
            self.game_id = self._database.add(self._record)
            self._database.notice = (
                "Another window has changed that game, so this table is now a game of its own."
            )
