"""One run of the monkey, from an empty folder to a report."""

import tempfile
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from game.ui.toolkit import theme
from tests.support.monkey import Fault, memory
from tests.support.monkey.errands import in_turn
from tests.support.monkey.player import GAMES, Monkey
from tests.support.monkey.sandbox import Clock, sandbox
from tests.support.monkey.steering import all_scenes
from tests.support.monkey.window import OCCASIONS, Window

FEWEST_SAMPLES, SAMPLE_EVERY = 4, 25_000
WANTED = (
    *(*GAMES, *OCCASIONS.values(), "moves from phones", "backups made", "backups restored"),
    *("frames at twice the size", "things said"),
)


@dataclass(frozen=True)
class Report:
    events: Counter[str]
    scenes: Counter[str]
    totals: Counter[str]
    missed: list[str]  # scenes never reached, and whatever else is `WANTED` and was never done
    samples: list[memory.Sample]


@contextmanager
def start_monkey(seed: int) -> Iterator[Monkey]:
    """Whatever goes wrong inside comes out as a `Fault` that names the seed and the event."""
    clock, errors = Clock(), list[str]()
    with tempfile.TemporaryDirectory(prefix="monkey-") as name:
        folder = Path(name).resolve()
        with (
            sandbox(folder, clock, seed, errors),
            closing(Window(folder, clock, seed, errors)) as window,
        ):
            try:
                yield Monkey(window, seed)
            except Exception as error:
                what = error if isinstance(error, Fault) else f"a crash: {error!r}"
                raise Fault(f"seed {seed}, event {window.count}: {what}") from error


def missed(window: Window) -> list[str]:
    return sorted(all_scenes() - window.reached) + [k for k in WANTED if not window.totals[k]]


def run(
    events: int,
    seed: int,
    extra: int = 0,
    tell: Callable[[memory.Sample], None] = lambda sample: None,
) -> Report:
    """At least so many events, and up to `extra` more while anything has been missed."""
    stretches = max(FEWEST_SAMPLES, events // SAMPLE_EVERY)
    samples: list[memory.Sample] = []
    with start_monkey(seed) as monkey:
        window = monkey.window
        errands = in_turn(monkey)
        for stretch in range(1, stretches + 1):
            window.restarts = stretch <= stretches // 2
            while window.count < events * stretch / stretches:
                next(errands)()
            monkey.go_to_menu()
            window.resize(theme.SMALLEST, 1)
            window.forget_the_last()
            samples.append(memory.sample(window.count))
            tell(samples[-1])
        memory.check(samples)
        while missed(window) and window.count < events + extra:
            next(errands)()
        return Report(window.events, window.scenes, window.totals, missed(window), samples)
