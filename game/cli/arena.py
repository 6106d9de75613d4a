"""`euchre arena`: a duplicate match, with a progress bar and a report."""

import secrets
from collections.abc import Sequence

from game.ai import arena, levels
from game.cli import progress, terminal
from game.engine import Rules

HEADINGS = ("Side", "Calls", "Loners", "Euchred", "Mean time", "99% within")
KEY = "Calls are a share of the hands; loners and euchres, of the calls. Times are for a decision."


def levels_match(first: str, second: str, rules: Rules, deals: int, seed: int | None) -> None:
    sides = [(level, [levels.bot(level)]) for level in (first, second)]
    run_match(sides, rules, deals, secrets.randbelow(10**9) if seed is None else seed)


def run_match(
    sides: Sequence[tuple[str, arena.Side]],
    rules: Rules,
    deals: int,
    seed: int,
    *,
    first_deal: int = 0,
    whole_games: bool = False,
    workers: int | None = None,
) -> None:
    """Play a match between two named sides, and print how it went."""
    names, (first, second) = zip(*sides, strict=True)
    unit = "game" if whole_games else "deal"
    with progress.bar(deals, unit, smoothing=0.05) as bar:
        result = arena.match(
            first,
            second,
            rules,
            deals,
            seed=seed,
            first_deal=first_deal,
            whole_games=whole_games,
            workers=workers,
            progress=bar.update,
        )
    if whole_games:
        margin = f"wins {result.mean:.1%} ± {result.error:.1%} of games"
    else:
        margin = f"{result.mean:+.3f} ± {result.error:.3f} points a hand"
    print(f"{names[0]} against {names[1]}: {margin} (95% interval)")
    print(f"{deals:,} {unit}s, each played from every side; seed {seed}\n")
    terminal.print_table([HEADINGS, *map(_row, names, result.tallies)])
    print(f"\n{KEY}")


def _row(name: str, tally: arena.SideTally) -> list[str]:
    rates = (
        tally.rate("calls", "hands"),
        tally.rate("loners", "calls"),
        tally.rate("euchres", "calls"),
    )
    times = tally.mean_seconds, tally.slow_seconds
    return [name, *(f"{rate:.1%}" for rate in rates), *(f"{1000 * t:.2f} ms" for t in times)]
