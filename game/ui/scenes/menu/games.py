"""The menu's two ways straight to a table: Continue, and Deal."""

from functools import partial

from game.phones.preload import preload
from game.records.portraits import portraits_of
from game.records.record import OccasionKind
from game.storage.database import Database, Summary
from game.storage.setup import Setup
from game.text.phrases import counted
from game.ui import routes
from game.ui.scenes.menu.entries import MenuEntry, room_for_words
from game.ui.toolkit import theme
from game.ui.toolkit.fitted_names import fitted_names
from game.ui.toolkit.paint import text
from game.ui.toolkit.scene import Host

OCCASIONS: dict[OccasionKind, str] = {
    "daily": "Continue the daily deals",
    "challenge": "Continue the challenge",
    "night": "Continue Euchre night",
}


def continue_entry(host: Host, database: Database, width: float) -> MenuEntry | None:
    """For the last unfinished game, unless a night has since been left between two of its games."""
    for game in database.page("all", 0, 1):
        if game.finished and game.occasion and (entry := _night_entry(host, database, game)):
            return entry
    unfinished = database.page("unfinished", 0, 3)
    return _game_entry(host, unfinished[0], width) if unfinished else None


def _night_entry(host: Host, database: Database, game: Summary) -> MenuEntry | None:
    from game.records.night import key_of  # most starts need neither
    from game.storage import saved_nights

    key = key_of(game.occasion)
    if not key or not (night := saved_nights.find(database, key)) or night.is_over:
        return None
    go, note = partial(host.go, routes.Night(key)), "Back to the tables and the standings"
    return MenuEntry("continue", "arrow", OCCASIONS["night"], note, go)


def _game_entry(host: Host, game: Summary, width: float) -> MenuEntry:
    names = fitted_names(game.rules, game.players)
    named = "  ·  ".join(f"{names.side(side)} {points}" for side, points in enumerate(game.score))
    note = _fitting(room_for_words(width), named, f"The score is {'–'.join(map(str, game.score))}")
    label = OCCASIONS.get(game.occasion.kind, "Continue") if game.occasion else "Continue"
    return MenuEntry("continue", "arrow", label, note, partial(host.go, routes.ResumeGame(game.id)))


def deal_entry(host: Host, setup: Setup, width: float) -> MenuEntry:
    """A game with the players and rules that were last chosen."""
    rules, players = setup.rules, setup.players
    first = setup.people[0]
    others = [rules.left_of(first, step) for step in range(1, rules.players)]
    portraits = portraits_of(players)
    length = counted(rules.hands, "hand") if rules.hands else f"to {rules.target}"
    if setup.is_open:
        length += ", shared cards" if setup.is_open == "partners" else ", open hands"
    length += ", with phones" * bool(setup.phones)
    notes = [f"{rules.players} players, {length}", length.capitalize()]
    if (partner := rules.partner(first)) is not None:
        notes.insert(0, f"With {players[partner].name}, {length}")
    note = _fitting(room_for_words(width, len(others)), *notes)
    if setup.phones:
        preload()
    deal = partial(host.go, routes.StartGame(rules, players, setup.is_open, setup.phones))
    return MenuEntry(
        "deal", "cards", "Deal a game", note, deal, tuple(portraits[s] for s in others)
    )


def _fitting(room: float, *notes: str) -> str:
    """The first that fits, or else the last."""
    return next((note for note in notes if text.width(note, theme.SMALL) <= room), notes[-1])
