"""One game in progress. Every change is saved before anyone sees it."""

import secrets
from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from game.ai import book, levels
from game.engine.errors import IllegalMove
from game.engine.game import Game
from game.engine.moves import Move
from game.engine.rules import Rules
from game.engine.scoring import Score
from game.engine.view import View
from game.session.thinker import Thinker
from game.store.database import Database, StoreError
from game.store.record import Mark, Player, Record


class Session:
    """Holds the whole game, and shows only what the viewer may know."""

    def __init__(self, database: Database, game_id: int, record: Record) -> None:
        self._database, self._record = database, record
        self.game_id = game_id
        self.save_error = ""
        self.viewer: int | None = self.people[0] if self.people else None

    @classmethod
    def start(
        cls, database: Database, rules: Rules, players: Sequence[Player], seed: int | None = None
    ) -> "Session":
        game = Game.start(rules, secrets.randbits(52) if seed is None else seed)
        record = Record(game, tuple(players))
        return cls(database, database.add(record), record)

    @classmethod
    def resume(cls, database: Database, game_id: int) -> "Session":
        return cls(database, game_id, database.load(game_id))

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

    def view(self) -> View:
        return self._game.hand.view(self.viewer)

    def finished_hands(self) -> list[View]:
        """What everyone saw of each hand that is over."""
        return [hand.view(None) for hand in self._game.hands if hand.is_over]

    def bot_move(self, thinker: Thinker) -> Move | None:
        """The move of the bot to act, once it has thought."""
        level, hand = self.bot_to_act, self._game.hand
        return thinker.move(level, hand.view(hand.turn)) if level else None

    def play(self, move: Move) -> None:
        """Make the move of the seat to act. Raises `IllegalMove`, and then changes nothing."""
        self._commit(self._game.after(move))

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
        if self.save_error:
            raise StoreError(self.save_error)

    def hint(self) -> book.Advice:
        advice = book.advise(self.view())
        self._commit(self._game, "hint")
        return advice

    @property
    def can_undo(self) -> bool:
        bids = (turn for hand in self._game.hands for turn in hand.log)
        return self.winner is None and any(turn.seat == self.viewer for turn in bids)

    def undo(self) -> None:
        """Go back to the viewer's last decision. A forced card was not one."""
        for number, hand in reversed(list(enumerate(self._game.hands))):
            for index, turn in reversed(list(enumerate(hand.log))):
                if turn.seat == self.viewer:
                    earlier = self._game.rewound(number, index)
                    if len(earlier.hand.legal_moves()) > 1:
                        self._commit(earlier, "undo")
                        return

    @property
    def _game(self) -> Game:
        return self._record.game

    def _commit(self, game: Game, mark: Literal["hint", "undo"] | None = None) -> None:
        marks = self._record.marks
        if mark and self.viewer is not None:
            marks += (Mark(mark, self.viewer, len(game.hands) - 1, len(game.hand.log)),)
        self._record = replace(self._record, game=game, marks=marks)
        try:
            self._database.save(self.game_id, self._record)
            self.save_error = ""
        except StoreError as error:
            # Play goes on: each save holds the whole game, so the next good one catches up.
            self.save_error = str(error)
