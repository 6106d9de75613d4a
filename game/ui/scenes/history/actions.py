"""What can be done with one stored game."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import date

from pygame import FRect

from game.coach.review import Review
from game.engine.errors import EuchreError
from game.jobs.thinker import Thinker
from game.match import Match
from game.storage.database import Database, Summary, UnreadableGame
from game.text.phrases import counted
from game.ui import routes
from game.ui.scenes.history import words
from game.ui.scenes.history.export import ExportScene
from game.ui.scenes.history.rows import Details
from game.ui.toolkit import theme
from game.ui.toolkit.controls import Control
from game.ui.toolkit.dialog import QuestionScene
from game.ui.toolkit.scene import Host, reporting_errors

FOLDER_KEY = "export_folder"
NOT_OPENED = "That game could not be opened"
# Why a button is disabled: a note on it, and a sentence for whoever clicks it anyway.
ENABLED = ("", "")
NO_HAND = ("No hand is over yet", "A hand is laid open only once it is over.")
ONLY_BOTS = ("Only bots played", "Only bots played this game. Review it to take a seat.")
COPIED = (
    "Its cards were copied",
    "This game began with cards from another game or a deal code, so it cannot be dealt again.",
)


class Actions:
    """Each action reads the game afresh, since another window may have played on."""

    def __init__(
        self,
        host: Host,
        database: Database,
        thinker: Thinker,
        game: Summary | UnreadableGame,
        on_delete: Callable[[], None],
    ) -> None:
        self.database, self.thinker = database, thinker
        self.host, self.game, self.on_delete = host, game, on_delete
        self._is_over = False  # if it is, Challenge a friend takes the place of Continue
        heading = f"Game {game.id}"
        self.details = Details(heading, [words.UNREADABLE])
        try:
            record = database.load(game.id)
        except EuchreError as error:
            why = ("", f"{NOT_OPENED}: {error}")
            self._disabled = dict.fromkeys(("continue", "review", "hands", "again", "export"), why)
            return
        played = record.game
        self._is_over = played.is_over
        count = sum(hand.is_over for hand in played.hands)
        heading += f" · {counted(count, 'hand') if count else 'no hands'}"
        if not played.seed_deals(0):
            self.details = Details(heading, [words.COPIED_START])
        elif isinstance(game, Summary):
            self.details = Details(heading, words.details(game), theme.MUTED)
        else:
            self.details = Details(heading, [words.UNREADABLE])
        self._disabled = {
            "continue": ENABLED,
            "review": ENABLED if count else NO_HAND,
            "hands": ENABLED if count else NO_HAND,
            "again": ENABLED if played.follows_its_seed else COPIED,
        }
        if not any(player.is_person for player in record.players):
            self._disabled |= {"continue": ONLY_BOTS, "again": ONLY_BOTS}

    def controls(self, places: Sequence[FRect]) -> list[Control]:
        buttons = (
            ("challenge", "Challenge a friend", self._challenge)
            if self._is_over
            else ("continue", "Continue", self._continue),
            ("review", "Review", self._review),
            ("hands", "See all hands", self._open_hands),
            ("again", "Same deals again", self._again),
            ("export", "Export…", self._export),
            ("delete", "Delete…", self.ask_to_delete),
        )
        controls = []
        for (key, label, act), place in zip(buttons, places, strict=True):
            note, why = self._disabled.get(key, ENABLED)
            controls.append(
                Control(key, place, label, act, note=note, enabled=not why, refusal=why)
            )
        return controls

    def open(self) -> None:
        """What Enter or a double click on the game does."""
        if self._is_over or self._disabled["continue"] != ENABLED:
            self._review()
        else:
            self._continue()

    def _continue(self) -> None:
        self.host.go(routes.ResumeGame(self.game.id))

    def _challenge(self) -> None:
        with reporting_errors(self.host, NOT_OPENED):
            self.host.open(routes.SendChallenge(self.database.load(self.game.id)))

    def _review(self) -> None:
        with reporting_errors(self.host, NOT_OPENED):
            self.host.open(routes.Review(Review(self.database.load(self.game.id))))

    def _open_hands(self) -> None:
        with reporting_errors(self.host, NOT_OPENED):
            self.host.open(routes.OpenHands(Match.resume(self.database, self.game.id)))

    def _again(self) -> None:
        host, database = self.host, self.database
        with reporting_errors(host, NOT_OPENED):
            host.go(routes.Table(Match.again(database, database.load(self.game.id))))
            host.notify("This is a new game with the same deals. The other is kept as it was.", 4)

    def _export(self) -> None:
        host, game, folder = self.host, self.game, ""
        begun = game.started.astimezone() if isinstance(game, Summary) else date.today()
        name = f"Euchre {begun:%Y-%m-%d} game {game.id}"
        with suppress(EuchreError):
            folder = str(self.database.setting(FOLDER_KEY))
        with reporting_errors(host, NOT_OPENED):
            record = self.database.load(game.id)
            host.open(ExportScene(host, self.thinker, record, name, folder, self._exported))

    def _exported(self, folder: str, name: str) -> None:
        self.database.put_setting(FOLDER_KEY, folder)
        self.details = Details(f"Saved in {folder}", [name])

    def ask_to_delete(self) -> None:
        game, which = self.game, words.UNREADABLE
        if isinstance(game, Summary):
            day = words.day(game.updated, date.today())
            which = f"{words.players(game)}, {words.score(game)} ({day})."
        question = f"{which} It will leave the history and the statistics."
        question += " Only a backup can bring it back."
        answers = ("No, keep it", "Yes, delete it")
        self.host.open(
            QuestionScene(self.host, "Delete this game?", question, *answers, self._delete)
        )

    def _delete(self) -> None:
        with reporting_errors(self.host, "Not deleted"):
            self.database.delete(self.game.id)
            self.host.notify("The game was deleted.", 2.5)
        self.on_delete()
