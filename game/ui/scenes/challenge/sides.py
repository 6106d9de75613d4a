"""The two games of a comparison: how each is named, coloured and reviewed."""

from typing import NamedTuple

from game.coach.review import Review
from game.records.challenge.comparison import Comparison, Played
from game.records.portraits import portraits_of
from game.records.record import Record
from game.text.player_names import PlayerNames
from game.ui import routes
from game.ui.toolkit import theme
from game.ui.toolkit.fitted_names import fitted_names
from game.ui.toolkit.theme import Colour

LOSS = (255, 160, 150)  # a blunder's red is too faint on a button


class Side(NamedTuple):
    key: str
    heading: str
    ink: Colour
    record: Record
    seat: int
    names: PlayerNames
    is_yours: bool

    @property
    def portrait(self) -> str:
        return portraits_of(self.record.players)[self.seat]

    def review(self, played: Played) -> routes.Review:
        return routes.Review(Review(self.record, is_yours=self.is_yours), played.number, self.seat)


def sides_of(comparison: Comparison) -> tuple[Side, Side]:
    """Yours, and then the friend's."""
    challenge, yours, theirs = comparison.challenge, comparison.record, comparison.senders_record()
    rules, seat = challenge.game.rules, challenge.seat
    your_names = fitted_names(rules, yours.players)
    their_names = fitted_names(rules, theirs.players, has_you=False)
    return (
        Side("yours", your_names.name(seat), theme.SIDES[0], yours, seat, your_names, True),
        Side("theirs", challenge.sender, theme.SIDES[1], theirs, seat, their_names, False),
    )


def points_ink(points: float) -> Colour:
    return (theme.GRADE_COLOURS["good"] if points > 0 else LOSS) if points else theme.MUTED
