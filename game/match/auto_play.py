"""The cards that a match plays for a person: forced ones, a claim, the rest of a decided hand."""

from game.ai import book
from game.engine.claims import certain_leads
from game.engine.hand import Hand
from game.engine.moves import Move, Verb
from game.engine.public_state import Phase, PublicState
from game.engine.view import View


class AutoPlay:
    def __init__(self, people: tuple[int, ...]) -> None:
        self.play_last = False
        self.play_forced = False
        self.finish_decided = False
        self.claimer: int | None = None
        self._people = people
        self._claimed_leads: list[Move] = []
        self._is_paused = False
        self._was_asked_to_finish = False

    def finish(self) -> None:
        """Play the rest of this hand, once its points are settled."""
        self._was_asked_to_finish, self._is_paused = True, False

    def claim(self, view: View) -> None:
        self.claimer, self._is_paused = view.seat, False
        self._claimed_leads = [Move(Verb.PLAY, (card,)) for card in certain_leads(view)]

    def is_finishing(self, state: PublicState) -> bool:
        """Whether the rest of the hand is played automatically, for everyone."""
        if self._is_paused or state.phase is not Phase.PLAY:
            return False
        is_wanted = self.finish_decided or self._was_asked_to_finish
        return self.claimer is not None or (is_wanted and state.is_decided)

    def is_due(self, hand: Hand) -> bool:
        """Whether the next card is played automatically."""
        if self.is_finishing(hand):
            return True
        if self._is_paused or hand.phase is not Phase.PLAY or hand.turn is None:
            return False
        if hand.count(hand.turn) == 1 and (self.play_last or self.play_forced):
            return len(self._people) > 1 or hand.turn in self._people
        # Among people, any other card would tell the table that there was no choice.
        return self.play_forced and self._people == (hand.turn,) and len(hand.legal_moves()) == 1

    def move(self, view: View) -> Move:
        return self._claimed_leads[0] if view.seat == self.claimer else book.choose(view)

    def after_move(self, seat: int, move: Move) -> None:
        if seat == self.claimer and move == self._claimed_leads[0]:
            del self._claimed_leads[0]
        elif seat == self.claimer or (self._is_paused and seat in self._people):
            self.reset()

    def reset(self) -> None:
        self.claimer, self._is_paused, self._was_asked_to_finish = None, False, False

    def pause(self) -> None:
        """Wait for a person's move. Otherwise an undone move would at once be made again."""
        self.reset()
        self._is_paused = True
