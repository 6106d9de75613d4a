"""`euchre replay` and `history`: games that have been played."""

import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path

from game.cli import terminal
from game.cli.storage import open_to_read
from game.engine import PRESETS, Rules
from game.records.files import read_record
from game.records.seating import side_name
from game.storage.database import StoreError, Summary
from game.storage.rule_sets import offered_presets, saved_sets

HEADINGS = ("ID", "Started", "State", "Score", "Moves", "Rules", "Players")


def replay(path: Path) -> None:
    game = read_record(path).game
    points = [hand.points for hand in game.hands if hand.is_over]
    print(json.dumps({"score": game.score, "points": points}))


def history(*, as_json: bool) -> None:
    with open_to_read() as database:
        stored, presets = database.every_game(), PRESETS
        with suppress(StoreError):
            presets = offered_presets(saved_sets(database))
    games = [game for game in stored if isinstance(game, Summary)]
    if damaged := [str(game.id) for game in stored if not isinstance(game, Summary)]:
        which = f"games {', '.join(damaged)} are" if damaged[1:] else f"game {damaged[0]} is"
        terminal.warn(f"{which} damaged and cannot be listed; restoring a backup may mend that")
    if as_json:
        print(json.dumps([_entry(game) for game in games]))
    elif games:
        terminal.print_table([HEADINGS, *(_row(game, presets) for game in games)])
    elif not stored:
        print("No games yet.")


def _entry(game: Summary) -> dict[str, object]:
    return {
        "id": game.id,
        "finished": game.finished,
        "score": game.score,
        "moves": game.moves,
        "players": [asdict(player) for player in game.players],
        "rules": game.rules.switches,
        "started": game.started.isoformat(),
        "updated": game.updated.isoformat(),
    }


def _row(game: Summary, presets: Mapping[str, Rules]) -> tuple[str, ...]:
    sides = (side_name(game.rules, game.players, side) for side in range(game.rules.sides))
    return (
        str(game.id),
        f"{game.started.astimezone():%Y-%m-%d %H:%M}",
        "draw" if game.is_draw else "finished" if game.finished else "unfinished",
        "-".join(map(str, game.score)),
        str(game.moves),
        _rules_name(game.rules, presets),
        " vs ".join(sides),
    )


def _rules_name(rules: Rules, presets: Mapping[str, Rules]) -> str:
    length = {"target": rules.target, "hands": rules.hands}
    alike = (name for name, preset in presets.items() if preset.switches | length == rules.switches)
    name = next(alike, "custom")
    return f"{name}, {rules.hands} hands" if rules.hands else f"{name} to {rules.target}"
