"""Runs the command that was asked for, and turns its errors into an exit status."""

import sys
from collections.abc import Sequence

from game.cli import terminal
from game.engine import EuchreError
from game.jobs.cores import keep_to_one_core
from game.storage import log

FAULT, BAD_INPUT = 1, 2
# As a shell reports a program that SIGINT or SIGPIPE ended.
INTERRUPTED = 130
PIPE_CLOSED = 141


def run(argv: Sequence[str]) -> int:
    terminal.prepare()
    try:
        with log.keeping_log():
            _dispatch(argv)
        sys.stdout.flush()
    except EuchreError as error:
        terminal.warn(str(error))
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        terminal.drop_output()
        return PIPE_CLOSED
    except OSError as error:  # such as output to a full disk
        terminal.drop_output()
        terminal.warn(str(error))
        return BAD_INPUT
    except Exception as error:
        reported = error if isinstance(error, log.Reported) else log.Reported(log.report(error))
        terminal.warn(str(reported))
        return FAULT
    return 0


def _dispatch(argv: Sequence[str]) -> None:
    keep_to_one_core()
    # Imported here so that Ctrl-C while loading is caught, and each command loads only its own.
    from game.cli import play

    if not argv:
        play.open_menu()
        return
    from game.cli import advise, arguments, game_options, records

    try:
        options = arguments.parse(argv)
    except SystemExit:  # --help or --version has been printed
        return
    match options.command:
        case None:
            play.open_menu()
        case "play" if challenge := game_options.challenge(options):
            play.open_challenge(challenge, options.speed)
        case "play":
            shared = game_options.shared_deal(options)
            rules = shared.rules if shared else game_options.rules(options)
            play.play(
                rules,
                options.seats,
                options.seed,
                options.speed,
                shared,
                options.phones,
                options.listen,
            )
        case "daily":
            from game.cli import daily

            daily.daily(options.date, options.level)
        case "advise":
            advise.serve(game_options.rules(options), options.level, options.explain, options.seed)
        case "ask":
            from game.cli import ask

            named = None if options.rules is None else game_options.named_rules(options.rules)
            ask.ask(options.file, named, dict(options.set), as_json=options.json)
        case "arena":
            from game.cli import arena

            rules = game_options.rules(options)
            arena.levels_match(options.first, options.second, rules, options.deals, options.seed)
        case "replay":
            records.replay(options.file)
        case "open":
            from game.cli import review

            review.show(options.file)
        case "review":
            from game.cli import review

            review.report(options.file, as_json=options.json)
        case "history":
            records.history(as_json=options.json)
        case "backup" | "restore":
            from game.cli import backup

            (backup.back_up if options.command == "backup" else backup.restore)(options.file)
        case "export":
            from game.cli import exporting

            exporting.export(options.id, options.file, force=options.force)
