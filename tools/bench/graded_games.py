"""Games of the four levels, graded as a person's are, and kept in a folder for `check_rating`.

python -m tools.bench.graded_games FOLDER --games 80
"""

import argparse
import random
from dataclasses import replace
from pathlib import Path

import msgspec
from tqdm import tqdm

from game.ai.levels import LEVELS, choose
from game.coach.appraisal import Appraisal
from game.coach.grading import Verdict, judge
from game.coach.option import Option
from game.coach.review import Review
from game.engine import Rules
from game.engine.dealing import deal
from game.engine.game import Game
from game.engine.moves import Move
from game.records import record_format
from game.records.record import Player, Record


class Saved(msgspec.Struct):
    record: str
    # For each decision, each move with its value, loss and error. The best comes first.
    options: list[list[tuple[str, float, float, float]]]


def play(number: int) -> Record:
    """One player of each level, seated at random."""
    rules, chooser = Rules(), random.Random(f"rating/{number}")
    levels, seed = chooser.sample(LEVELS, len(LEVELS)), chooser.getrandbits(52)
    game = Game(seed, (deal(rules, seed, 0, number % rules.players),))
    while True:
        hand = game.hand
        while (seat := hand.turn) is not None:
            # The grader's seed is 0, so the Expert is not graded on the layouts that it chose by.
            hand = hand.after(choose(levels[seat], hand.view(seat), seed=number + 1))
        game = replace(game, hands=(*game.hands[:-1], hand))
        if game.is_over:
            return Record(game, tuple(Player(level.title(), level) for level in levels))
        game = game.next_hand()


def grade(record: Record) -> Saved:
    verdicts = [judge(view, move) for view, move, _ in Review(record).decisions.values()]
    options = [
        [(str(o.move), float(o.value), float(o.loss), float(o.error)) for o in v.appraisal.options]
        for v in verdicts
    ]
    return Saved(record_format.encode(record).decode(), options)


def read(path: Path) -> Review:
    saved = msgspec.json.decode(path.read_bytes(), type=Saved)
    review = Review(record_format.decode(saved.record.encode()))
    for (step, made), figures in zip(review.decisions.items(), saved.options, strict=True):
        options = tuple(
            Option(Move.parse(move), value, 0, None, None, loss, error)
            for move, value, loss, error in figures
        )
        review.verdicts[step] = Verdict(made.view, made.move, Appraisal(options))
    return review


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="games that are already there are kept")
    parser.add_argument("--games", type=int, default=80)
    parser.add_argument("--first", type=int, default=0, help="the number of the first game")
    args = parser.parse_args()
    args.folder.mkdir(parents=True, exist_ok=True)
    for number in tqdm(range(args.first, args.first + args.games), unit="game", mininterval=2):
        if not (path := args.folder / f"{number:04}.json").exists():
            path.write_bytes(msgspec.json.encode(grade(play(number))))


if __name__ == "__main__":
    main()
