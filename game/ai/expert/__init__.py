"""The Expert: a policy trained by self-play, beliefs about the hidden cards, and rollouts."""

import os

# One core is for thinking; the others are for the table. This must come before numpy loads.
for _name in ("OPENBLAS_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
    os.environ.setdefault(_name, "1")
