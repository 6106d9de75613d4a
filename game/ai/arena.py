"""Duplicate matches: each deal is played once from every side's seats, so luck cancels out."""

import random
import statistics
import time
from collections import Counter, deque
from collections.abc import Callable, Generator, Iterable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from functools import partial
from queue import SimpleQueue

from game.ai.levels import Bot
from game.engine.dealing import deal
from game.engine.errors import EuchreError
from game.engine.game import Game
from game.engine.hand import Hand
from game.engine.rules import Rules
from game.engine.scoring import net_points
from game.jobs.cores import cores
from game.jobs.worker import Worker

Side = Sequence[Bot]  # a bot for each of its seats, or one for them all
LARGEST_BATCH = 4  # deals; few, so that the progress bar moves and the cores finish together


@dataclass
class SideTally:
    """How one side of a match played. Of three players, each seat counts a hand of its own."""

    counts: Counter[str] = field(default_factory=Counter)  # hands, calls, loners and euchres
    seconds: list[float] = field(default_factory=list)  # processor time of each move with a choice

    def rate(self, part: str, whole: str) -> float:
        return self.counts[part] / max(self.counts[whole], 1)

    @property
    def mean_seconds(self) -> float:
        return statistics.fmean(self.seconds or [0])

    @property
    def slow_seconds(self) -> float:
        """The 99th percentile."""
        return sorted(self.seconds or [0])[(99 * len(self.seconds) - 1) // 100]


@dataclass
class Result:
    # For each deal, the first side's net points a hand; for each game, the share that it won.
    outcomes: list[float] = field(default_factory=list)
    tallies: tuple[SideTally, SideTally] = field(default_factory=lambda: (SideTally(), SideTally()))

    @property
    def mean(self) -> float:
        return statistics.fmean(self.outcomes)

    @property
    def error(self) -> float:
        """Half the width of the mean's 95% interval."""
        return float(1.96 * statistics.stdev(self.outcomes) / len(self.outcomes) ** 0.5)

    def add(self, other: "Result") -> None:
        self.outcomes += other.outcomes
        for mine, theirs in zip(self.tallies, other.tallies, strict=True):
            mine.counts += theirs.counts
            mine.seconds += theirs.seconds


def match(
    first: Side,
    second: Side,
    rules: Rules,
    deals: int,
    *,
    seed: int,
    first_deal: int = 0,
    whole_games: bool = False,
    workers: int | None = None,
    progress: Callable[[int], object] = lambda deals: None,
) -> Result:
    """Play so many deals from 0-0, or so many whole games, by default on every core.

    Only the times depend on `workers`. With one, the match is played in this process; with more,
    the bots must be picklable. `progress` hears how many more deals are done.
    """
    if deals < 2:
        raise EuchreError(f"it takes at least 2 deals to give an interval, not {deals}")
    if workers is not None and workers < 1:
        raise EuchreError(f"it takes at least 1 worker to play a match, not {workers}")
    _seated(first, second, rules, 0)
    workers, numbers = min(workers or cores(), deals), range(first_deal, first_deal + deals)
    size = 1 if whole_games else max(1, min(LARGEST_BATCH, deals // (8 * workers)))
    batches = (numbers[start : start + size] for start in range(0, deals, size))
    play, total = partial(_play_batch, first, second, rules, seed, whole_games), Result()
    with closing(_in_order(play, batches, workers)) as results:
        for result in results:
            total.add(result)
            progress(len(result.outcomes))
    return total


def duplicate(first: Side, second: Side, start: Game, whole_game: bool) -> Result:
    """Play one deal or game with `first` on each side in turn, and `second` on the others."""
    result, rules, outcomes = Result(), start.rules, list[float]()
    for side in range(rules.sides):
        tallies = [result.tallies[rules.side(seat) != side] for seat in rules.seats]
        bots, game = _seated(first, second, rules, side), start
        while True:
            game = Game(game.seed, (*game.hands[:-1], _play_hand(game.hand, bots, tallies)))
            if game.is_over or not (whole_game or _is_dealt_again(game.hand)):
                break
            game = game.next_hand()
        outcomes.append(
            _share_won(game, side) if whole_game else net_points(game.hand.points, side)
        )
    result.outcomes.append(statistics.fmean(outcomes))
    return result


def _is_dealt_again(hand: Hand) -> bool:
    """Whether a finished hand does not count."""
    return hand.next_dealer == hand.dealer


def _share_won(game: Game, side: int) -> float:
    """The sides that draw share the game."""
    best = max(game.score)
    return (game.score[side] == best) / game.score.count(best)


def _seated(first: Side, second: Side, rules: Rules, side: int) -> dict[int, Bot]:
    seated: dict[int, Bot] = {}
    for bots, is_first in ((first, True), (second, False)):
        seats = [seat for seat in rules.seats if (rules.side(seat) == side) == is_first]
        if len(bots) not in (1, len(seats)):
            raise EuchreError(f"{len(bots)} bots do not fit a side of {len(seats)}")
        seated |= {seat: bots[number % len(bots)] for number, seat in enumerate(seats)}
    return seated


def _play_hand(hand: Hand, bots: dict[int, Bot], tallies: list[SideTally]) -> Hand:
    while (seat := hand.turn) is not None:
        move, *others = hand.legal_moves()
        if others:
            view, start = hand.view(seat), time.process_time()
            move = bots[seat](view)
            tallies[seat].seconds.append(time.process_time() - start)
        hand = hand.after(move)
    for side in range(0 if _is_dealt_again(hand) else hand.rules.sides):
        tallies[side].counts["hands"] += 1
        if hand.maker is not None and hand.rules.side(hand.maker) == side:
            tallies[side].counts.update(calls=1, loners=hand.alone, euchres=not hand.points[side])
    return hand


def _play_batch(
    first: Side, second: Side, rules: Rules, seed: int, whole_games: bool, numbers: range
) -> Result:
    result = Result()
    for number in numbers:
        later_deals = random.Random(f"{seed}/{number}/game").getrandbits(52)
        start = Game(later_deals, (deal(rules, seed, number, number % rules.players),))
        result.add(duplicate(first, second, start, whole_games))
    return result


def _in_order(
    play: Callable[[range], Result], batches: Iterable[range], workers: int
) -> Generator[Result, None, None]:
    if workers == 1:
        yield from map(play, batches)
        return
    idle: SimpleQueue[Worker] = SimpleQueue()

    def send_out(batch: range) -> Result:
        worker = idle.get()
        try:
            return worker.call(play, batch)
        finally:
            idle.put(worker)

    with ExitStack() as stack:
        threads = ThreadPoolExecutor(workers)
        stack.callback(threads.shutdown, cancel_futures=True)
        for _ in range(workers):
            idle.put(worker := Worker())
            stack.callback(worker.stop)
        # Only so many are queued, however long the match.
        queued: deque[Future[Result]] = deque()
        for batch in batches:
            queued.append(threads.submit(send_out, batch))
            if len(queued) > 8 * workers:
                yield queued.popleft().result()
        yield from (future.result() for future in queued)
