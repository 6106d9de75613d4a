"""Send random input through every scene: python -m tests.support.monkey --events N --seed S

It fails on a crash, a logged error, a dead end, a hidden card shown or named, growth in memory,
a scene that it never reached, or something that it never did: each kind of game, a day's deals,
a challenge, a game of a night, a move from a phone, a backup, a restore, doubled text and speech.
An event is one pygame event or one step of the clock. The same arguments give the same run, all
in a temporary folder.

To be quick it cheapens these things:
- It draws every new state but only 1 in 50 of the other frames. Most frames are laid out and
  watched without making pixels: it paints each scene's first two, and then 1 in 200.
  Cards are scaled from pictures of one size.
- The clock moves in steps of up to seconds, so only a few frames of each motion are seen.
- Thinking is done in this process, and the answers are held back. The Expert plays by its policy
  alone, and the coach takes one look at 32 layouts (more for a puzzle). It weighs them
  by the bids and plays for one move in four. Most drills are asked again.
- Most windows have one of four sizes, and most games go to 5 points.
- Speech and doubled text are turned on for one errand in 19 and one in 17.
"""

import argparse
import sys
import time
import traceback
from collections import Counter

from tests.support.monkey import Fault
from tests.support.monkey.memory import Sample
from tests.support.monkey.run import run


def listed(counts: Counter[str]) -> str:
    return ", ".join(f"{name} {count:,}" for name, count in counts.most_common())


def main() -> int:
    parser = argparse.ArgumentParser(
        "python -m tests.support.monkey",
        description=__doc__,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--events", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=0)
    arguments, began = parser.parse_args(), time.monotonic()

    def tell(sample: Sample) -> None:
        print(
            f"{sample.events:>9,} events {time.monotonic() - began:5.0f} s"
            f" {sample.objects:>9,} objects {sample.megabytes:5.0f} MB",
            flush=True,
        )

    try:
        report = run(arguments.events, arguments.seed, tell=tell)
    except Fault as fault:
        traceback.print_exception(fault.__cause__)
        print(f"Failed: {fault}", file=sys.stderr)
        return 1
    print(f"\nEvents ({report.events.total():,}): {listed(report.events)}")
    print(f"\nFrames of {len(report.scenes)} scenes: {listed(report.scenes)}")
    print(f"\nIn all: {listed(report.totals)}")
    if report.missed:
        print(f"Failed: seed {arguments.seed} missed {', '.join(report.missed)}", file=sys.stderr)
        return 1
    print("\nNo crash, no dead end, no leak, no growth.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
