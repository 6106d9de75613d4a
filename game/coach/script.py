"""How far a lesson's deal has got."""

from dataclasses import dataclass, replace

from game.ai import book
from game.coach.lessons import LessonDeal, LessonStep, moves_in
from game.engine.moves import Move
from game.engine.view import View


@dataclass(frozen=True)
class Script:
    deal: LessonDeal
    number: int = 0  # of the step
    made: int = 0  # the bots' moves within it

    @property
    def step(self) -> LessonStep | None:
        """None once the deal is finished."""
        return self.deal.steps[self.number] if self.number < len(self.deal.steps) else None

    def next_step(self) -> "Script":
        return Script(self.deal, self.number + 1)

    def bot_move(self, view: View) -> Move | None:
        """From the view of the seat to act. None while the table waits for the learner."""
        step = self.step
        if step and step.bots:
            return moves_in(step.bots)[self.made]
        if step and step.play_on and view.turn:
            return book.choose(view)
        return None

    def after_move(self, view: View) -> "Script":
        """After anyone's move, which has led to this view."""
        step = self.step
        assert step is not None
        goes_on = not view.is_over if step.play_on else self.made + 1 < len(moves_in(step.bots))
        return replace(self, made=self.made + 1) if goes_on else self.next_step()
