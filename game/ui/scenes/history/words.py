"""What the history says about a stored game."""

from collections.abc import Mapping
from datetime import date, datetime
from math import inf

from game.engine.rules import Rules
from game.records.record import PRACTICE, person_seats
from game.stats import statistics
from game.storage.database import Summary
from game.text.phrases import counted
from game.text.rule_words import rules_title
from game.ui.toolkit import theme
from game.ui.toolkit.fitted_names import fitted_names
from game.ui.toolkit.paint import text

EMPTY_LIST = {
    "all": ("No games yet", "Every game that you play is kept here, move by move."),
    "unfinished": ("No unfinished games", "If you leave a game before its end, it waits here."),
    "finished": ("No finished games", "Play a game to its end, and you can look back on it here."),
    "practice": (
        "No practice games are waiting",
        "If you leave a game begun with Play from here or a deal code, it waits here.",
    ),
}
UNREADABLE = "This game cannot be read."
COPIED_START = "It began with copied cards, so the statistics count it as neither won nor lost."


def _side_names(game: Summary, side: int, room: float) -> str:
    """Never "You", since several people share the list. `room` is for each name."""
    names = fitted_names(game.rules, game.players)
    return " & ".join(
        text.shorten(names.short_name(seat), theme.LABEL, room) for seat in names.seats(side)
    )


def our_side(game: Summary) -> int | None:
    """The side that the people play on. None if there are none, or they play each other."""
    sides = {game.rules.side(seat) for seat in person_seats(game.players)}
    return sides.pop() if len(sides) == 1 else None


def we_won(game: Summary) -> bool:
    return game.winner is not None and game.winner == our_side(game)


def outcome(game: Summary) -> str:
    if not game.finished:
        return "Unfinished"
    if game.is_draw:
        return "Draw"
    if our_side(game) is None:
        return "Finished"
    return "Won" if we_won(game) else "Lost"


def _sides(game: Summary) -> list[int]:
    """Ours first, or else the winners."""
    first = game.winner if our_side(game) is None else our_side(game)
    return sorted(range(game.rules.sides), key=lambda side: side != first)


def score(game: Summary) -> str:
    return "–".join(str(game.score[side]) for side in _sides(game))


def players(game: Summary, room: float = inf) -> str:
    """In the order of `score`. If it does not fit, every long name is shortened."""
    verb = "beat" if game.winner is not None and our_side(game) is None else "against"
    for each in (inf, room / 5, room / 6):
        first, *others = (_side_names(game, side, each) for side in _sides(game))
        line = f"{first} {verb} {' and '.join(others)}"
        if text.width(line, theme.LABEL) <= room:
            break
    return line


def rule_set(rules: Rules, saved: Mapping[str, Rules]) -> str:
    """By the name that the statistics give it."""
    return rules_title(*statistics.rule_set(tuple(rules.switches.items()), saved))


def length(rules: Rules) -> str:
    return counted(rules.hands, "hand") if rules.hands else f"to {rules.target}"


def marks(game: Summary) -> list[str]:
    if game.occasion and game.occasion.kind == "daily":
        return ["Daily deals"]
    if game.open_hands:  # beside this, other help hardly matters
        return ["Shared cards" if game.open_hands == "partners" else "Open hands"]
    if game.occasion == PRACTICE:
        return ["Practice"]
    helped = ["Hints"] * game.had_hints + ["Undo or replay"] * game.had_undo
    named = {"night": ["Euchre night"], "challenge": ["Challenge"]}
    return helped or named.get(game.occasion.kind if game.occasion else "", [])


def details(game: Summary) -> list[str]:
    """What is shown beside the list for the selected game."""
    names, seats = fitted_names(game.rules, game.players), enumerate(game.players)
    bots = [f"{names.short_name(s)}: {bot.level.capitalize()}" for s, bot in seats if bot.level]
    return [f"Begun {calendar_day(game.started)}", *bots]


def calendar_day(when: datetime) -> str:
    when = when.astimezone()
    return f"{when.day} {when:%b %Y}"


def day(when: datetime, today: date) -> str:
    ago = (today - when.astimezone().date()).days
    return {0: "Today", 1: "Yesterday"}.get(ago, calendar_day(when))


def shown_range(top: int, shown: int, total: int) -> str:
    if shown == total:
        return counted(total, "game")
    return f"{top + 1:,}–{top + shown:,} of {total:,}"
