"""The game that --rules, --set and --code ask for."""

import argparse

from game.cli.storage import open_to_read
from game.engine import PRESETS, EuchreError, Rules
from game.engine.rules import FIRST_PRESETS
from game.paths import DATABASE_NAME, data_folder
from game.records import deal_code
from game.records.challenge import letters
from game.records.code_search import found_in
from game.storage.rule_sets import folded, offered_presets, saved_sets


def rules(options: argparse.Namespace) -> Rules:
    """The rules that --rules and --set ask for."""
    name = "standard" if options.rules is None else options.rules
    return named_rules(name).with_switches(dict(options.set))


def challenge(options: argparse.Namespace) -> str | None:
    """The challenge's code, if --code has one."""
    message = " ".join(options.code or ())
    if not letters.is_in(message):
        return None
    _refuse_rules(options)
    if options.seats is not None:
        raise EuchreError("a challenge brings its own bots: leave out --seats")
    if options.phones is not None or options.listen is not None:
        raise EuchreError("a challenge is played on this computer: leave out --phones and --listen")
    from game.match.challenge.pasted import PastedChallenge  # this loads the bots

    return PastedChallenge.of(message).code


def _refuse_rules(options: argparse.Namespace) -> None:
    others = {"--rules": options.rules, "--set": options.set or None, "--seed": options.seed}
    if clashes := [flag for flag, value in others.items() if value is not None]:
        raise EuchreError(f"a code brings its own rules and cards: leave out {', '.join(clashes)}")


def shared_deal(options: argparse.Namespace) -> deal_code.DealCode | None:
    """What --code holds, if it was given."""
    if options.code is None:
        return None
    _refuse_rules(options)
    shared = deal_code.read(found_in(" ".join(options.code)))
    if options.seats is not None and len(options.seats) != (players := shared.rules.players):
        raise EuchreError(f"this code needs {players} seats, not {len(options.seats)}")
    return shared


def named_rules(name: str) -> Rules:
    known, wanted = dict(PRESETS), folded(name)
    # Looking for a name should not make any files.
    if wanted not in FIRST_PRESETS and (data_folder() / DATABASE_NAME).exists():
        with open_to_read() as database:
            saved = saved_sets(database)
        known = offered_presets(saved) | saved
    for candidate, found in known.items():
        if folded(candidate) == wanted:
            return found
    raise EuchreError(f"there are no rules named {name!r}: choose from {', '.join(known)}")
