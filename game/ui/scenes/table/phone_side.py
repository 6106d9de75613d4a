"""What a table does for its phones: it takes their moves, and goes on when they ask it to."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

from game.phones.presence import Presence
from game.storage.phone_seating import game_key
from game.text.player_names import PlayerNames
from game.ui import routes
from game.ui.cards.seats import Mood
from game.ui.cards.snapshot import BIDDING, Moment, TableSnapshot
from game.ui.scenes.table.game_over import GameOverScene
from game.ui.scenes.table.undo_vote import UndoVoteScene
from game.ui.table.controller import TableController
from game.ui.table.public_table import Headline, headline
from game.ui.table.status import Wait
from game.ui.toolkit.controls import Control
from game.ui.toolkit.scene import Scene

if TYPE_CHECKING:
    from game.phones.lobby import Lobby

NOTES = {Presence.INVITED: "Not joined", Presence.AWAY: "Away", Presence.BOT: "A bot plays"}


class PhoneSide:
    def __init__(
        self,
        scene: Scene,
        lobby: "Lobby",
        controller: TableController,
        names: PlayerNames,
        end_turn: Callable[[], None],
    ) -> None:
        self._scene, self._host, self._lobby = scene, scene.host, lobby
        self._controller, self._match, self._names = controller, controller.match, names
        self._end_turn = end_turn
        self._game_id = self._match.game_id
        self._seating = self._match.at_laptop, self._match.stand_ins
        self._vote: object = None
        self._news = ""
        lobby.table.undo = self._undo

    @property
    def holds_play(self) -> bool:
        return self._lobby.is_gathering or self._lobby.table.vote is not None

    def update(self, seconds: float) -> None:
        """Whichever scene is on top."""
        lobby, match, controller = self._lobby, self._match, self._controller
        lobby.update(seconds)
        if lobby.is_gathering and self._scene.is_on_top:
            self._host.open(routes.Phones())
        if self._game_id != match.game_id:  # another window has taken the stored game
            self._game_id = match.game_id
            lobby.keep_under(game_key(match.game_id, match.occasion))
        if self._seating != (seating := (match.at_laptop, match.stand_ins)):
            self._seating = seating
            controller.cover()
            self._end_turn()
        self._follow_vote()
        self._say(self._move_on() or lobby.table.news)

    def _follow_vote(self) -> None:
        table = self._lobby.table
        if table.vote and table.vote is not self._vote:
            self._host.open(UndoVoteScene(self._host, self._match, table, self._names))
        self._vote = table.vote

    def _move_on(self) -> str:
        """Returns what the phones want, if that is left to the people at the laptop."""
        table, controller, top = self._lobby.table, self._controller, self._host.scenes[-1]
        is_at_result = top is self._scene and controller.wait is Wait.RESULT
        countdown = controller.countdown
        is_being_read = self._match.at_laptop and (countdown.is_held or countdown.is_reading)
        if table.wants_rematch and self._match.at_laptop:
            return "Everyone on a phone would like a rematch."
        if table.wants_rematch and (is_at_result or isinstance(top, GameOverScene)):
            self._host.go(routes.Rematch(self._match))
        elif table.is_ready and is_at_result and not (is_being_read or self._host.is_speaking):
            controller.leave_result()
        return ""

    def _say(self, news: str) -> None:
        if news and news != self._news:
            self._host.notify(news, 4)
        self._news = news

    def _undo(self, seat: int) -> None:
        """A review may be showing the hand that is about to be in play again."""
        while not self._scene.is_on_top:
            self._host.close()
        self._controller.cover()
        self._controller.undo(seat)
        self._end_turn()

    def _presence(self, seat: int) -> Presence:
        return self._lobby.presence(self._lobby.person_called(self._match.players[seat].name))

    @property
    def is_public(self) -> bool:
        """Whether the table is laid out for watching, with no hand up or about to be."""
        controller = self._controller
        is_uncovered = controller.viewing.viewer is not None
        return not is_uncovered and controller.snapshot.view.seat is None

    def in_toolbar(self, buttons: list[Control]) -> list[Control]:
        """While no hand is up, Phones takes Hint's place; and Undo's, if nobody plays here."""
        if not self.is_public:
            return buttons
        hint, undo, *others = buttons
        if self._match.at_laptop:
            return [self._scene.link("phones", hint.rect, "Phones", routes.Phones()), undo, *others]
        place = hint.rect.union(undo.rect)
        return [self._scene.link("phones", place, "Phones and seats", routes.Phones()), *others]

    def with_notes(self, moods: Mapping[int, Mood], snapshot: TableSnapshot) -> dict[int, Mood]:
        """Under each person's name: why they are not there, or that it is their turn."""
        noted, view = dict(moods), snapshot.view
        for seat in self._match.people:
            note = NOTES.get(self._presence(seat), "")
            is_due = snapshot.moment is Moment.TURN and seat == view.turn
            if is_due and seat in self._match.on_phones:
                note = note or ("To bid" if view.phase in BIDDING else "To play")
            noted[seat] = moods.get(seat, Mood())._replace(note=note)
        return noted

    def headline(self, snapshot: TableSnapshot) -> Headline:
        turn = snapshot.view.turn
        is_away = turn in self._match.on_phones and self._presence(turn) is not Presence.JOINED
        return headline(snapshot, self._names, is_away)
