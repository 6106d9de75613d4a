"""The routes: how a scene asks for a scene of another folder.

Give one to `host.open` or `host.go`. `game.ui.app.router` builds the scene for each.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from game.engine.moves import Move
from game.engine.rules import Rules
from game.engine.view import View
from game.records.record import FaceUp, Player, Record
from game.ui.toolkit.scene import NOTICE_SECONDS, Route

if TYPE_CHECKING:  # slow to import, and the menu does not need them
    from game.coach import review as coach_review
    from game.coach.appraisal import Appraisal
    from game.coach.skills import Skill
    from game.match import Match
    from game.match.night.other_tables import OtherTables
    from game.text.player_names import PlayerNames


class CannotOpen(Exception):
    """A route's scene cannot be built. The player stays where they are, and sees the message."""

    def __init__(self, message: str, seconds: float = NOTICE_SECONDS) -> None:
        super().__init__(message)
        self.seconds = seconds


class Menu(Route):
    pass


class NewGame(Route):
    """The form for choosing seats and rules."""


@dataclass(frozen=True)
class StartGame(Route):
    """The table, with a game that is dealt afresh."""

    rules: Rules
    players: Sequence[Player]
    open_hands: FaceUp = False
    phones: Sequence[int] = ()  # the seats that are on phones


@dataclass(frozen=True)
class Rematch(Route):
    """A fresh game for the same players, each where they were playing."""

    match: "Match"


class Phones(Route):
    """The codes by which phones join the open table or night, and who plays where."""


@dataclass(frozen=True)
class ResumeGame(Route):
    """The table, with a stored game."""

    game_id: int


@dataclass(frozen=True)
class Table(Route):
    """The table, with a game that has already been set up."""

    match: "Match"
    phones: Sequence[int] = ()  # in a new game, the seats that are on phones


class HouseRules(Route):
    """The rules that new games and new nights are played by."""


class Nights(Route):
    """The Euchre nights that are kept; or the form for a first one."""


class NewNight(Route):
    pass


@dataclass(frozen=True)
class Night(Route):
    """A Euchre night between its rounds, or at its end."""

    key: str
    person: str = ""  # the name of whoever's score card comes first
    # From a table that has just finished: its game's id and grades, and the tables around it.
    just_played: "tuple[int, coach_review.Review] | None" = None
    other_tables: "OtherTables | None" = None


@dataclass(frozen=True)
class Daily(Route):
    """The calendar of the daily deals."""

    day: date | None = None  # by default, today
    person: Player | None = None  # by default, whoever was last chosen there


@dataclass(frozen=True)
class DailyPar(Route):
    """The hand that has just ended, beside the Expert's play of it."""

    match: "Match"
    go_on: Callable[[], None]


@dataclass(frozen=True)
class DailyResult(Route):
    match: "Match"
    review: "coach_review.Review"


class Backup(Route):
    """Back up and restore."""


class History(Route):
    pass


@dataclass(frozen=True)
class Statistics(Route):
    tab: Literal["games", "rating"] = "games"


@dataclass(frozen=True)
class Fairness(Route):
    match: "Match | None" = None


@dataclass(frozen=True)
class OpenHands(Route):
    """All the cards of a game's finished hands."""

    match: "Match"


@dataclass(frozen=True)
class Review(Route):
    review: "coach_review.Review"
    hand: int | None = None  # by default, it begins with the report
    seat: int | None = None  # by default, the first person's
    move: int | None = None  # of that hand, with its reason showing


@dataclass(frozen=True)
class Report(Route):
    """The report on a game's finished hands, which leads on to their review."""

    record: Record
    seat: int | None = None  # by default, the first person's


@dataclass(frozen=True)
class SendChallenge(Route):
    """A finished game as a message to copy."""

    record: Record
    seat: int | None = None  # by default, the first person's
    boast: str = ""  # the message's first sentence, in place of the usual one


@dataclass(frozen=True)
class FriendsCode(Route):
    """The box for a deal code or a challenge. A pasted challenge opens at once."""

    pasted: str | None = None


@dataclass(frozen=True)
class Comparison(Route):
    """A finished game beside the results that friends have sent for its cards."""

    record: Record
    ends_game: bool = False  # it lies over that game's table, and leaves for the menu


@dataclass(frozen=True)
class HandComparison(Route):
    """The hand just played in a challenge, beside the sender's."""

    match: "Match"
    go_on: Callable[[], None]


@dataclass(frozen=True)
class ReviewFile(Route):
    path: Path


@dataclass(frozen=True)
class Advice(Route):
    """A hint's More: how each choice fares, why not another, an example, and who holds what."""

    view: View  # of the seat to act
    names: "PlayerNames"
    appraisal: "Appraisal | None" = None  # by default, it is worked out in the background
    move: Move | None = None  # the legal move to ask about first


@dataclass(frozen=True)
class Ask(Route):
    view: View | None = None  # a seat's, to start from


@dataclass(frozen=True)
class Lessons(Route):
    """The list of lessons."""

    after: str = ""  # the key of the lesson that has just been left or finished
    is_finished: bool = False


@dataclass(frozen=True)
class Lesson(Route):
    """One lesson, at the part where it was left. Give it to `host.go`."""

    lesson_id: str  # its key, such as "bowers"


class Practice(Route):
    pass


@dataclass(frozen=True)
class Puzzles(Route):
    """Puzzles on one theme, at a person's own level. Give it to `host.go`."""

    theme: "Skill"
    person: str  # the name under which the results are kept


@dataclass(frozen=True)
class Settings(Route):
    coach_help: Callable[[], None] | None = None  # a table's; by default, the next game's


@dataclass(frozen=True)
class Help(Route):
    rules: Rules | None = None  # the rules in force, if there are any


@dataclass(frozen=True)
class Glossary(Route):
    rules: Rules | None = None  # the rules in force, if there are any


@dataclass(frozen=True)
class CribSheet(Route):
    rules: Rules | None = None  # by default, those last chosen for a new game
