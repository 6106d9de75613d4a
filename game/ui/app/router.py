"""Builds the scene for each route, and hands it what it needs.

Scenes are imported only when they are asked for: all together they would double the start-up time.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from game.engine.errors import EuchreError
from game.jobs.thinker import Thinker
from game.storage.backup_folder import is_backup
from game.storage.database import Database
from game.ui import routes
from game.ui.toolkit.host import Route
from game.ui.toolkit.scene import Host, Scene

# The loop imports one of these a frame once the menu is showing, so that no click waits for them.
PRELOADED = (
    "game.ai.book",
    "game.match",
    "game.ui.scenes.setup.new_game",
    "game.coach.reasons",
    "game.coach.review",
    "game.ui.scenes.review.scene",
    "game.ui.scenes.review.report",
    "game.ui.scenes.table.scene",
    "game.ui.scenes.daily.calendar",
    "game.ui.scenes.advice.scene",
    "game.ui.scenes.learn.lesson_list",
    "game.ui.scenes.learn.practice_menu",
    "game.ui.scenes.ask.scene",
    "game.ui.scenes.statistics.scene",
    "game.ui.scenes.history.scene",
    "game.ui.scenes.fairness.open_hands",
)


@contextmanager
def _failing_as(prefix: str) -> Iterator[None]:
    try:
        yield
    except EuchreError as error:
        raise routes.CannotOpen(f"{prefix}{error}") from error


def build(route: Route, host: Host, database: Database, thinker: Thinker) -> Scene:
    """Raises `CannotOpen`."""
    match route:
        case routes.Menu():
            from game.ui.scenes.menu.scene import MenuScene

            return MenuScene(host, database, thinker)
        case routes.NewGame():
            from game.ui.scenes.setup.new_game import NewGameScene

            return NewGameScene(host, database)
        case routes.StartGame(rules, players):
            from game.match import Match

            with _failing_as("The game could not be started: "):
                match = Match.start(database, rules, players, open_hands=route.open_hands)
                return build(routes.Table(match, route.phones), host, database, thinker)
        case routes.Rematch(last):
            from game.match import Match
            from game.storage.phone_seating import game_key

            with _failing_as("The game could not be started: "):
                match = Match.start(database, last.rules, last.players, open_hands=last.is_open)
                if host.lobby:
                    host.lobby.keep_under(game_key(match.game_id))
                return build(routes.Table(match), host, database, thinker)
        case routes.Phones() if host.lobby:
            from game.ui.scenes.phones.joining import JoiningScene

            return JoiningScene(host, host.lobby)
        case routes.ResumeGame(game_id):
            from game.match import Match

            with _failing_as("That game could not be opened: "):
                match = Match.resume(database, game_id)
                return build(routes.Table(match), host, database, thinker)
        case routes.Table(match, phones):
            from game.ui.app import lobbies
            from game.ui.scenes.table.scene import TableScene

            lobby = lobbies.for_game(host, database, thinker, match, phones)
            return TableScene(host, database, thinker, match, lobby)
        case routes.Daily():
            from game.ui.scenes.daily.calendar import CalendarScene

            with _failing_as("The daily deals could not be opened: "):
                return CalendarScene(host, database, thinker, route)
        case routes.DailyPar(match, go_on):
            from game.ui.scenes.daily.par import after_hand

            return after_hand(host, thinker, match, go_on)
        case routes.DailyResult(match, review):
            from game.ui.scenes.daily.result import DayResultScene

            with _failing_as("The day’s result could not be opened: "):
                return DayResultScene(host, database, thinker, match, review)
        case routes.HouseRules():
            from game.ui.scenes.setup.house_rules import stored_house_rules

            return stored_house_rules(host, database)
        case routes.Nights() | routes.NewNight() | routes.Night():
            from game.ui.app import lobbies
            from game.ui.scenes.night.opening import night_scene

            with _failing_as("The night could not be opened: "):
                lobby_for = partial(lobbies.for_night, host, database, thinker)
                return night_scene(route, host, database, thinker, lobby_for)
        case routes.Backup():
            from game.ui.scenes.backup.scene import BackupScene

            return BackupScene(host, database)
        case routes.History():
            from game.ui.scenes.history.scene import HistoryScene

            return HistoryScene(host, database, thinker)
        case routes.Statistics(tab):
            from game.ui.scenes.statistics.scene import StatisticsScene

            return StatisticsScene(host, database, thinker, tab)
        case routes.Fairness():
            from game.ui.scenes.fairness.scene import FairnessScene

            return FairnessScene(
                host, database, thinker, route.match.finished_record() if route.match else None
            )
        case routes.OpenHands(match):
            from game.ui.scenes.fairness.open_hands import OpenHandsScene

            if not match.finished_hands():
                raise routes.CannotOpen("You can see all the cards as soon as a hand is over.", 3)
            return OpenHandsScene(host, match, database.load)
        case routes.Report(record, seat):
            from game.coach.review import Review

            with _failing_as("There is no report: "):
                return build(routes.Review(Review(record), seat=seat), host, database, thinker)
        case routes.Review(review, None, seat) if not review.is_unfinished:
            from game.ui.scenes.review.report import ReportScene

            return ReportScene(host, thinker, review, seat)
        case routes.Review(review, hand, seat, move):
            from game.ui.scenes.review.scene import ReviewScene

            return ReviewScene(host, database.add, thinker, review, hand or 0, seat, move)
        case routes.SendChallenge():
            from game.ui.scenes.challenge.share import SendChallengeScene

            with _failing_as(""):
                return SendChallengeScene(host, database, route)
        case routes.FriendsCode(pasted):
            from game.ui.scenes.challenge import opening
            from game.ui.scenes.setup.code_entry import CodeEntryScene

            with _failing_as("That challenge cannot be opened: "):
                challenge = opening.pasted(host, database, thinker, pasted or "")
            return challenge or CodeEntryScene(host, database, pasted=pasted)
        case routes.Comparison():
            from game.ui.scenes.challenge import opening

            with _failing_as(""):
                return opening.results(host, database, thinker, route)
        case routes.HandComparison():
            from game.ui.scenes.challenge import opening

            return opening.one_hand(host, route)
        case routes.ReviewFile(path) if is_backup(path):
            from game.ui.scenes.backup.restore import question

            return question(host, database, path)
        case routes.ReviewFile(path):
            from game.ui.scenes.history.open_file import review_of_file

            review = review_of_file(path, host.scenes[0].hand_in_play())
            return build(routes.Review(review), host, database, thinker)
        case routes.Advice():
            from game.ui.scenes.advice.scene import AdviceScene

            return AdviceScene(host, thinker, route)
        case routes.Ask(view):
            from game.ui.scenes.ask.scene import AskScene

            return AskScene(host, database, thinker, view)
        case routes.Lessons(after, is_finished):
            from game.ui.scenes.learn.lesson_list import LessonListScene

            with _failing_as(""):
                return LessonListScene(host, database, after, is_finished)
        case routes.Lesson(lesson_id):
            from game.ui.scenes.learn.lesson import resume_lesson

            with _failing_as(""):
                return resume_lesson(host, database, lesson_id)
        case routes.Practice():
            from game.ui.scenes.learn.practice_menu import PracticeScene

            return PracticeScene(host, database, thinker)
        case routes.Puzzles(theme, person):
            from game.ui.scenes.learn.practice_menu import start_puzzles

            with _failing_as("The puzzles could not be opened: "):
                return start_puzzles(host, database, thinker, theme, person)
        case routes.Settings(coach_help):
            from game.ui.scenes.settings.scene import SettingsScene

            return SettingsScene(host, database, coach_help)
        case routes.Help():
            from game.ui.scenes.help.scene import HelpScene

            return HelpScene(host, route.rules)
        case routes.Glossary():
            from game.ui.scenes.glossary.scene import GlossaryScene

            return GlossaryScene(host, route.rules)
        case routes.CribSheet():
            from game.ui.scenes.crib_sheet.scene import CribSheetScene

            return CribSheetScene(host, database, route.rules)
    raise TypeError(f"no scene is built for {type(route).__name__}")
