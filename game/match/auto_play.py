"""The moves that the table makes for a person, by their settings."""

from game.engine.claims import certain_leads
from game.engine.moves import Move, Verb
from game.engine.public_state import Phase
from game.engine.view import View
from game.match.match import Match
from game.storage.settings import Settings


class AutoPlay:
    def __init__(self, match: Match) -> None:
        self.match = match
        self.claimer: int | None = None
        self._leads: list[Move] = []
        self._is_paused = False

    def may_claim(self, view: View, settings: Settings) -> bool:
        return settings.offer_claim and len(certain_leads(view)) > 1

    def claim(self, view: View) -> None:
        self.claimer = view.seat
        self._leads = [Move(Verb.PLAY, (card,)) for card in certain_leads(view)]

    def is_hurrying(self, view: View, settings: Settings) -> bool:
        """Whether the rest of the hand is a formality, which plays itself."""
        if self._is_paused or view.phase is not Phase.PLAY:
            return False
        return self.claimer is not None or (settings.finish_decided and view.is_decided)

    def is_automatic(self, view: View, settings: Settings) -> bool:
        """Whether the table will make the next move, though it may be a person's."""
        if self.is_hurrying(view, settings):
            return True
        if self._is_paused or not settings.play_forced or view.phase is not Phase.PLAY:
            return False
        if self.match.is_hot_seat:
            # Only everyone's last card: any other would tell the table that there was no choice.
            return view.turn is not None and view.count(view.turn) == 1
        return len(view.legal_moves()) == 1

    def next_move(self, view: View) -> Move:
        if view.turn == self.claimer:
            return self._leads.pop(0)
        return self.match.formal_move()

    def reset(self) -> None:
        self.claimer, self._is_paused = None, False

    def pause(self) -> None:
        """After Undo, wait for the person: or the move would just be made again."""
        self.claimer, self._is_paused = None, True
