"""Small JSON values worked out from each record, so that no screen has to replay every game.

The database stores them whenever a hand ends. One whose shape changes needs a new name.
"""

from collections.abc import Callable

from game.records.record import Record
from game.stats import dealt, results

TALLIES: dict[str, Callable[[Record], object]] = {
    dealt.KIND: dealt.tally,
    results.KIND: results.tally,
}
