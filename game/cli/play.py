"""`euchre` and `euchre play`: the commands that open a window."""

import os
from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.cli import terminal
from game.cli.storage import open_to_play
from game.engine import EuchreError, Rules
from game.records.seating import seat_players, side_name
from game.storage.database import Database

if TYPE_CHECKING:
    from game.match import Match
    from game.records.deal_code import DealCode

NO_DISPLAY = "there is no display to open the table on: start the game from a desktop"


def open_menu() -> None:
    require_display()
    with open_to_play() as database:
        open_window(database)


def open_challenge(code: str, speed: str | None) -> None:
    require_display()
    from game.ui.app import run as app

    with open_to_play() as database:
        app.run(database, speed=speed, challenge=code)


def play(
    rules: Rules,
    seats: Sequence[str] | None,
    seed: int | None,
    speed: str | None,
    shared: "DealCode | None" = None,
    phones: Sequence[str] | None = None,
    listen: str | None = None,
) -> None:
    from game.match import Match, fresh_seed  # these load the bots, which the menu does not need

    players = seat_players(rules, seats)
    on_phones = None
    if phones is not None:
        from game.cli.phones import OnPhones  # the server's libraries load only for this

        on_phones = OnPhones(players, phones, listen)
    elif listen is not None:
        raise EuchreError("--listen is for phones: add --phones with their people's names")
    bots_only = not any(player.is_person for player in players)
    is_shown = has_display()
    if not (is_shown or bots_only):
        raise EuchreError(NO_DISPLAY)
    with open_to_play() as database:
        if shared:
            match = Match.from_record(database, shared.new_record(players, 0, fresh_seed()))
        else:
            match = Match.start(database, rules, players, seed)
        if on_phones:
            on_phones.play(database, match, speed)
        elif is_shown:
            open_window(database, match, speed)
        else:
            match.play_out()
    if bots_only:
        print(terminal.plain(_score_line(match)))


def require_display() -> None:
    if not has_display():
        raise EuchreError(NO_DISPLAY)


def has_display() -> bool:
    # pygame loads only here and below: it is slow to import, and greets on standard output.
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from game.ui.app import window

    if os.environ.get("XDG_RUNTIME_DIR"):
        return window.has_display()
    # While SDL looks for a display, libwayland prints an error of its own if this is not set.
    os.environ["XDG_RUNTIME_DIR"] = os.devnull
    try:
        return window.has_display()
    finally:
        del os.environ["XDG_RUNTIME_DIR"]


def open_window(database: Database, match: "Match | None" = None, speed: str | None = None) -> None:
    from game.ui.app import run as app

    app.run(database, match, speed)


def _score_line(match: "Match") -> str:
    sides = (
        f"{side_name(match.rules, match.players, side)} {points}"
        for side, points in enumerate(match.score)
    )
    score = ", ".join(sides)
    if not match.is_over:  # the window was closed before the bots had finished
        return f"Stopped at {score}"
    return f"Final score: {score}{' (a draw)' if match.winner is None else ''}"
