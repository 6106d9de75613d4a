"""The routes: how a scene asks for a scene of another folder.

Give one to `host.open` or `host.go`. `game.ui.app.router` builds the scene for each.
"""

from collections.abc import Callable, Sequence
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from game.engine.moves import Move
from game.engine.rules import Rules
from game.records.record import FaceUp, Player, Record
from game.ui.toolkit.host import NOTICE_SECONDS, Route

if TYPE_CHECKING:  # slow to import, and the menu does not need them
    from game.coach import review as coach_review
    from game.coach.appraisal import Appraisal
    from game.coach.skills import Skill
    from game.engine.view import View
    from game.match import Match
    from game.match.night.other_tables import OtherTables
    from game.text.player_names import PlayerNames


class CannotOpen(Exception):
    """A route's scene cannot be built. The player stays where they are, and sees the message."""

    def __init__(self, message: str, seconds: float = NOTICE_SECONDS) -> None:
        super().__init__(message)
        self.seconds = seconds


class Menu(Route, frozen=True):
    pass


class NewGame(Route, frozen=True):
    """The form for choosing seats and rules."""


class StartGame(Route, frozen=True):
    """The table, with a game that is dealt afresh."""

    rules: Rules
    players: Sequence[Player]
    open_hands: FaceUp = False
    phones: Sequence[int] = ()  # the seats that are on phones


class Rematch(Route, frozen=True):
    """A fresh game for the same players, each where they were playing."""

    match: "Match"


class Phones(Route, frozen=True):
    """The codes by which phones join the open table or night, and who plays where."""


class ResumeGame(Route, frozen=True):
    """The table, with a stored game."""

    game_id: int


class Table(Route, frozen=True):
    """The table, with a game that has already been set up."""

    match: "Match"
    phones: Sequence[int] = ()  # in a new game, the seats that are on phones


class HouseRules(Route, frozen=True):
    """The rules that new games and new nights are played by."""


class Nights(Route, frozen=True):
    """The Euchre nights that are kept; or the form for a first one."""


class NewNight(Route, frozen=True):
    pass


class Night(Route, frozen=True):
    """A Euchre night between its rounds, or at its end."""

    key: str
    person: str = ""  # the name of whoever's score card comes first
    # From a table that has just finished: its game's id and grades, and the tables around it.
    just_played: "tuple[int, coach_review.Review] | None" = None
    other_tables: "OtherTables | None" = None


class Daily(Route, frozen=True):
    """The calendar of the daily deals."""

    day: date | None = None  # by default, today
    person: Player | None = None  # by default, whoever was last chosen there


class DailyPar(Route, frozen=True):
    """The hand that has just ended, beside the Expert's play of it."""

    match: "Match"
    go_on: Callable[[], None]


class DailyResult(Route, frozen=True):
    match: "Match"
    review: "coach_review.Review"


class Backup(Route, frozen=True):
    """Back up and restore."""


class History(Route, frozen=True):
    pass


class Statistics(Route, frozen=True):
    tab: Literal["games", "rating"] = "games"


class Fairness(Route, frozen=True):
    match: "Match | None" = None


class OpenHands(Route, frozen=True):
    """All the cards of a game's finished hands."""

    match: "Match"


class Review(Route, frozen=True):
    review: "coach_review.Review"
    hand: int | None = None  # by default, it begins with the report
    seat: int | None = None  # by default, the first person's
    move: int | None = None  # of that hand, with its reason showing


class Report(Route, frozen=True):
    """The report on a game's finished hands, which leads on to their review."""

    record: Record
    seat: int | None = None  # by default, the first person's


class SendChallenge(Route, frozen=True):
    """A finished game as a message to copy."""

    record: Record
    seat: int | None = None  # by default, the first person's
    boast: str = ""  # the message's first sentence, in place of the usual one


class FriendsCode(Route, frozen=True):
    """The box for a deal code or a challenge. A pasted challenge opens at once."""

    pasted: str | None = None


class Comparison(Route, frozen=True):
    """A finished game beside the results that friends have sent for its cards."""

    record: Record
    ends_game: bool = False  # opened over that game's table, so Back goes to the menu


class HandComparison(Route, frozen=True):
    """The hand just played in a challenge, beside the sender's."""

    match: "Match"
    go_on: Callable[[], None]


class ReviewFile(Route, frozen=True):
    path: Path


class Advice(Route, frozen=True):
    """A hint's More: how each choice fares, why not another, an example, and who holds what."""

    view: "View"  # of the seat to act
    names: "PlayerNames"
    appraisal: "Appraisal | None" = None  # by default, it is worked out in the background
    move: Move | None = None  # the legal move to ask about first


class Ask(Route, frozen=True):
    view: "View | None" = None  # a seat's, to start from


class Lessons(Route, frozen=True):
    """The list of lessons."""

    after: str = ""  # the key of the lesson that has just been left or finished
    is_finished: bool = False


class Lesson(Route, frozen=True):
    """One lesson, at the part where it was left. Give it to `host.go`."""

    lesson_id: str  # its key, such as "bowers"


class Practice(Route, frozen=True):
    pass


class Puzzles(Route, frozen=True):
    """Puzzles on one theme, at a person's own level. Give it to `host.go`."""

    theme: "Skill"
    person: str  # the name under which the results are kept


class Settings(Route, frozen=True):
    coach_help: Callable[[], None] | None = None  # a table's; by default, the next game's


class Help(Route, frozen=True):
    rules: Rules | None = None  # the rules in force, if there are any


class Glossary(Route, frozen=True):
    rules: Rules | None = None  # the rules in force, if there are any


class CribSheet(Route, frozen=True):
    rules: Rules | None = None  # by default, those last chosen for a new game
