"""The look and the talk of each seat, for the cards that have landed."""

from collections.abc import Mapping

from game.match.reactions import reactions
from game.text import talk
from game.text.player_names import PlayerNames
from game.ui.cards.seats import Mood
from game.ui.cards.snapshot import Moment, TableSnapshot


class Moods:
    """Remembered from frame to frame, until another card lands."""

    def __init__(self, names: PlayerNames) -> None:
        self._players = names.players
        self._landed: TableSnapshot | None = None
        self._moods: dict[int, Mood] = {}
        for player, character in zip(names.players, names.portraits, strict=True):
            if not player.is_person:
                talk.lines_of(character)  # read now, and not while a card is in flight

    def of(self, landed: TableSnapshot, hand_number: int, talks: bool) -> Mapping[int, Mood]:
        if landed is not self._landed:
            shown = reactions(
                landed.view, self._players, hand_number, landed.moment is Moment.RESULT
            )
            self._landed, self._moods = landed, {seat: Mood(*each) for seat, each in shown.items()}
        return {
            seat: mood if talks else Mood(mood.expression) for seat, mood in self._moods.items()
        }
