"""The statistics that are kept for each game."""

from game.stats import dealt, results

# Statistics are stored for each game in the table `tallies`, so that no screen has to replay
# every game. The keys are stored too: a value that changes its shape needs a new key.
STATS = {dealt.KIND: dealt.of_game, results.KIND: results.of_game}
