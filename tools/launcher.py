"""The script that build.spec turns into the executable."""

import multiprocessing
import sys

if __name__ == "__main__":
    # A worker process starts as a copy of the executable, and must not open a game of its own.
    multiprocessing.freeze_support()

    from game.cli import main

    sys.exit(main())
