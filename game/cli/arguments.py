"""What may be typed after `euchre`."""

import argparse
import os
from collections.abc import Sequence
from datetime import date, datetime
from pathlib import Path
from typing import NoReturn

from game import __version__
from game.ai.levels import LEVELS
from game.engine import PRESETS, EuchreError
from game.engine.rules import SWITCHES
from game.engine.switches import spell
from game.storage.settings import SPEEDS
from game.text.phrases import capitalised

MOST_DEALS = 1_000_000
SWITCH_HELP = "switches:\n" + "\n".join(
    f"  {name:20}{', '.join(map(spell, switch.values))}" for name, switch in SWITCHES.items()
)


class Parser(argparse.ArgumentParser):
    """Refuses in one line, without argparse's usage text."""

    def error(self, message: str) -> NoReturn:
        raise EuchreError(f"{message}; see {self.prog} --help")


def parser() -> Parser:
    # An abbreviation that works today would break when an option is added.
    top = Parser(
        prog="euchre",
        description="Euchre Table. With no command, it opens the menu;"
        " with just the name of a .euchre or .egn file, it opens that game for review.",
        epilog="Set EUCHRE_HOME to keep saved games and settings in a folder of your choice.",
        allow_abbrev=False,
    )
    top.add_argument("--version", action="version", version=f"Euchre Table {__version__}")
    commands = top.add_subparsers(dest="command", title="commands", metavar="COMMAND")

    def command(name: str, purpose: str) -> Parser:
        return commands.add_parser(
            name,
            help=purpose,
            description=f"{capitalised(purpose)}.",
            formatter_class=argparse.RawDescriptionHelpFormatter,
            allow_abbrev=False,
        )

    play = command("play", "go straight to a new table")
    play.add_argument(
        "--seats",
        type=lambda text: text.split(","),
        metavar="A,B,C,D",
        help=f"one for each player, clockwise: a person's name or a level ({', '.join(LEVELS)});"
        " bots alone play to the end and print the score"
        " (default: you, an expert partner and steady opponents)",
    )
    play.add_argument(
        "--phones",
        type=lambda text: text.split(","),
        metavar="A,B",
        help="the people of --seats who play on phones. Each one's address is printed,"
        " and the deal comes when all have joined",
    )
    play.add_argument(
        "--listen",
        metavar="ADDRESS[:PORT]",
        help="where phones join; port 0 is any free one"
        " (default: this computer's home-network addresses, on port 8024)",
    )
    add_rules(play)
    play.add_argument("--seed", type=int, metavar="N", help="the same number gives the same deals")
    play.add_argument(
        "--code",
        nargs="+",
        metavar="CODE",
        help="play a friend's cards: a deal code, a challenge, or a message with one in it."
        " It brings its own rules, and the first of --seats takes the friend's seat",
    )
    play.add_argument("--speed", type=str.lower, choices=list(SPEEDS), help="how fast cards move")

    daily = command("daily", "play a day's eight deals, the same for everyone")
    daily.add_argument(
        "--date", type=_day, metavar="YYYY-MM-DD", help="today or earlier (default: today)"
    )
    daily.add_argument(
        "--as",
        dest="level",
        type=str.lower,
        choices=LEVELS,
        help="a bot plays your seat unseen, and its cards, points and par are printed as JSON",
    )

    advise = command("advise", "answer each JSON position on standard input with a move")
    advise.add_argument(
        "--level",
        type=str.lower,
        choices=LEVELS,
        help="(default: steady; with --explain, the move that the table's hint gives)",
    )
    advise.add_argument(
        "--explain",
        action="store_true",
        help="add the reason, and each legal move's chance of winning the game"
        " (with a set number of hands, its points)",
    )
    advise.add_argument(
        "--seed", type=int, default=0, metavar="N", help="draw another sample of layouts"
    )
    add_rules(advise)

    ask = command("ask", "get advice on a typed hand, or grades if it is typed to its end")
    ask.add_argument(
        "file",
        metavar="FILE",
        help="lines like 'Seat: 2', 'Score: 4-6', 'Up: 9H', 'Hand: JH JD AH KC 9C',"
        " 'Bids: pass, order' and 'Play: AS'; - reads standard input",
    )
    ask.add_argument("--json", action="store_true", help="print JSON instead of sentences")
    add_rules(ask)

    arena = command("arena", "play two levels against each other on duplicate deals")
    for name, metavar in (("first", "A"), ("second", "B")):
        arena.add_argument(
            name, type=str.lower, choices=LEVELS, metavar=metavar, help=", ".join(LEVELS)
        )
    arena.add_argument(
        "--deals",
        type=deal_count,
        default=1000,
        metavar="N",
        help="each is played from every side (default: %(default)s)",
    )
    add_rules(arena)
    arena.add_argument("--seed", type=int, metavar="N", help="the same number gives the same deals")

    replay = command("replay", "check a record, and print its score and points as JSON")
    replay.add_argument("file", type=Path, metavar="FILE", help="a .euchre or .egn file")

    review = command("review", "grade every decision in a record")
    review.add_argument("file", type=Path, metavar="FILE", help="a .euchre or .egn file")
    review.add_argument("--json", action="store_true", help="print JSON instead of tables")

    history = command("history", "list the stored games, newest first")
    history.add_argument("--json", action="store_true", help="print JSON instead of a table")

    export = command("export", "write a stored game to a file")
    export.add_argument("id", type=int, metavar="ID", help="the game's number in the history")
    export.add_argument(
        "file",
        type=Path,
        metavar="FILE",
        help="a name that ends in .euchre, or in .egn for Euchre Game Notation with grades",
    )
    export.add_argument(
        "--force",
        action="store_true",
        help="replace FILE without a word; otherwise you are asked at a terminal,"
        " and a script's old file is kept as FILE.bak",
    )

    backup = command("backup", "write all the games, results and settings to one file")
    backup.add_argument(
        "file", type=Path, metavar="FILE", help="a new file, or a folder to put a dated one in"
    )

    restore = command("restore", "add what a backup holds; nothing that is here is lost")
    restore.add_argument("file", type=Path, metavar="FILE", help="a backup, or another euchre.db")
    return top


def parse(argv: Sequence[str]) -> argparse.Namespace:
    """One word that is no command opens a file, if it looks like a file's name."""
    word = argv[0] if len(argv) == 1 else ""
    try:
        return parser().parse_args(argv)
    except EuchreError:
        is_path = Path(word).suffix or Path(word).name != word or os.path.isfile(word)  # noqa: PTH113
        if is_path and not word.startswith("-"):
            return argparse.Namespace(command="open", file=Path(word))
        raise


def add_rules(command: argparse.ArgumentParser) -> None:
    command.epilog = SWITCH_HELP
    command.add_argument(
        "--rules",
        metavar="NAME",
        help=f"a preset ({', '.join(PRESETS)}) or rules that you have saved (default: standard)",
    )
    command.add_argument(
        "--set",
        type=_switch,
        action="append",
        default=[],
        metavar="SWITCH=VALUE",
        help="change one of those rules; may be repeated",
    )


def deal_count(text: str) -> int:
    """One deal would give no interval."""
    if not (text.isdecimal() and 2 <= int(text) <= MOST_DEALS):
        raise argparse.ArgumentTypeError(f"give a number from 2 to {MOST_DEALS}, not {text!r}")
    return int(text)


def _day(text: str) -> date:
    try:
        return datetime.strptime(text.strip(), "%Y-%m-%d").date()
    except ValueError:
        problem = f"give a real date as year-month-day, like 2026-12-25, not {text!r}"
        raise argparse.ArgumentTypeError(problem) from None


def _switch(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError(f"write SWITCH=VALUE, like target=7, not {text!r}")
    return name.lower(), value
