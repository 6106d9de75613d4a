"""The trials in full; the tests play a few of these games.

python -m tests.support.phone_trials losses --games 100
"""

import argparse
import tempfile
from collections import Counter
from contextlib import closing
from pathlib import Path

from game.coach import appraisal
from game.storage.database import Database
from tests.support.phone_trials.leaks import compare
from tests.support.phone_trials.losses import Trial

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("trial", choices=("leaks", "losses"))
parser.add_argument("--games", type=int, default=100)
parser.add_argument("--seed", type=int, default=0, help="of the first game")
options = parser.parse_args()
appraisal.LAYOUTS = 8  # how good a hint is does not matter here
counts = Counter()
for seed in range(options.seed, options.seed + options.games):
    with tempfile.TemporaryDirectory() as folder:
        if options.trial == "losses":
            counts += Trial(Path(folder), seed).run()
        else:
            with closing(Database(Path(folder))) as database:
                counts += compare(database, seed)
print(", ".join(f"{count:,} {what}" for what, count in counts.items()))
