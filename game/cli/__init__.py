"""The `euchre` command."""

import gc
import sys
from collections.abc import Sequence

__all__ = ["main"]


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command, and return its exit status."""
    argv = sys.argv[1:] if argv is None else argv
    if not argv:
        gc.disable()  # loading leaves little to collect; the loop turns it on after the first frame
    try:
        from game.cli import commands

        return commands.run(argv)
    finally:
        gc.enable()
