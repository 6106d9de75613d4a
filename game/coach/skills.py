"""The skill that each decision calls on. A puzzle's theme is a skill too."""

from enum import StrEnum

from game.engine.moves import Move, Verb
from game.engine.public_state import Phase
from game.engine.view import View


class Skill(StrEnum):
    """The values are stored, and printed by `euchre review --json`."""

    ORDERING_UP = "ordering_up"
    ROUND_TWO = "round_two"
    GOING_ALONE = "going_alone"
    DISCARDING = "discarding"
    LEADING = "leading"
    MAKING = "playing_as_maker"
    DEFENDING = "defending"

    @property
    def label(self) -> str:
        return self.replace("_", " ").capitalize()


def skill_of(view: View, move: Move, best: Move) -> Skill:
    """A bid counts as going alone when the only question was whether to take partner along."""
    if view.phase is Phase.DEFEND:
        return Skill.GOING_ALONE
    if view.phase in (Phase.DISCARD, Phase.GIVE):
        return Skill.DISCARDING
    if view.phase is not Phase.PLAY:
        if move.verb == best.verb == Verb.CALL and (move.alone or best.alone):
            return Skill.GOING_ALONE
        return Skill.ROUND_TWO if view.phase is Phase.ROUND_TWO else Skill.ORDERING_UP
    if not view.trick:
        return Skill.LEADING
    assert view.seat is not None and view.maker is not None
    is_making = view.rules.side(view.seat) == view.rules.side(view.maker)
    return Skill.MAKING if is_making else Skill.DEFENDING
