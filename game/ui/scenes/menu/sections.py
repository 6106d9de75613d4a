"""What lies under Play, under Learn and under Your record."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.ui import routes
from game.ui.scenes.menu.entries import MenuEntry, draw_entries, entry_controls
from game.ui.toolkit import theme
from game.ui.toolkit.controls import Control
from game.ui.toolkit.dialog import FOOT, Dialog
from game.ui.toolkit.host import Route
from game.ui.toolkit.layout import rows
from game.ui.toolkit.paint.canvas import Canvas
from game.ui.toolkit.scene import Host

HEIGHT, GAP = 69, 8
Link = tuple[str, str, str, str, Route]  # an entry's key, icon, label and note, and where it leads
TILES = "Set up your own table, or play for score"


def opening(host: Host, links: Sequence[Link]) -> list[MenuEntry]:
    return [
        MenuEntry(key, icon, label, note, partial(host.open, route))
        for key, icon, label, note, route in links
    ]


class SectionScene(Dialog):
    takes_codes = True

    def __init__(self, host: Host, title: str, links: Sequence[Link]) -> None:
        super().__init__(host)
        self.title = title
        self.entries = opening(host, links)
        self.size = (theme.grown(560, 660), self.head + len(links) * (HEIGHT + GAP) + FOOT)

    def _places(self) -> list[FRect]:
        return rows(self.body, [HEIGHT] * len(self.entries), GAP)

    def controls(self) -> list[Control]:
        return [*entry_controls(self.entries, self._places()), self.back_button()]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        draw_entries(canvas, self, self.entries, self._places())


def ways_to_play() -> list[Link]:
    """The tiles under Play: four at most."""
    return [
        ("new", "table", "New game", "Choose the players and the rules", routes.NewGame()),
        (
            "daily",
            "calendar",
            "The daily deals",
            "Eight hands a day, the same for everyone. Make par!",
            routes.Daily(),
        ),
        (
            "night",
            "cup",
            "Euchre night",
            "Eight or twelve players, and a new partner each round",
            routes.Nights(),
        ),
        (
            "friend",
            "envelope",
            "A friend’s challenge",
            "Paste a message, and play the same cards",
            routes.FriendsCode(),
        ),
    ]


def learn(host: Host) -> SectionScene:
    links: list[Link] = [
        (
            "lessons",
            "book",
            "Lessons",
            "From your first card to a league night",
            routes.Lessons(),
        ),
        (
            "practice",
            "target",
            "Puzzles and drills",
            "One decision at a time, and your own mistakes again",
            routes.Practice(),
        ),
        (
            "ask",
            "question",
            "Ask about a hand",
            "Advice on a hand that you played with real cards",
            routes.Ask(),
        ),
        ("help", "cards", "How to play", "The rules, a glossary and a crib sheet", routes.Help()),
    ]
    return SectionScene(host, "Learn", links)


def record(host: Host) -> SectionScene:
    links: list[Link] = [
        (
            "rating",
            "dial",
            "Rating",
            "How well you decide, beside the four bots",
            routes.Statistics("rating"),
        ),
        (
            "statistics",
            "bars",
            "Statistics",
            "Your wins, your calls and your defence",
            routes.Statistics(),
        ),
        (
            "history",
            "clock",
            "History",
            "Every game, to review or to go on with",
            routes.History(),
        ),
        (
            "fairness",
            "scales",
            "Is the deal fair?",
            "The cards that each seat has had, beside chance",
            routes.Fairness(),
        ),
        (
            "backup",
            "box",
            "Back up and restore",
            "Keep your games safe, or move to a new computer",
            routes.Backup(),
        ),
    ]
    return SectionScene(host, "Your record", links)
