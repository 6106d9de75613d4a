"""Fit the book's bidding weights to its own play, and rewrite assets/book-weights.json.

    python -m tools.training.fit_bidding --deals 30000 --seed 1

The book bids and plays each deal. Wherever a bid was worth a thought, the deal is also played out
after that bid. Logistic regression then ties the results to what the bidder could see. A run starts
from the weights in force, so run it again after a change to the features or to card play.
"""

import argparse
import json
import random
import re
from collections.abc import Sequence
from typing import NamedTuple

import msgspec
import numpy as np

from game.ai import book
from game.ai.book import bidding, passing, results
from game.ai.book.hand_value import ENDINGS, Features, call_features, turn_name
from game.ai.book.weights import WEIGHTS_FILE, FittedWeights, Rows, fitted_weights, weights_for
from game.engine.cards import JOKER
from game.engine.dealing import deal
from game.engine.hand import Hand
from game.engine.moves import PASS, Move
from game.engine.rules import PRESETS, Rules
from game.engine.view import View

# People pass calls this thin, so the bidding is followed past them too. Without that, a book that
# always called in round one would learn nothing of round two.
THIN_CALL = 0.65
FITTED = (PRESETS["standard"], PRESETS["thirty-two"])  # one for each deck size


class Trial(NamedTuple):
    """A bid, and how the hand ended for the bidder's side."""

    view: View
    move: Move
    tricks: int
    result: int


def play_out(hand: Hand, move: Move) -> Hand:
    hand = hand.after(move)
    while not hand.is_over:
        moves = hand.legal_moves()
        hand = hand.after(book.choose(hand.view(hand.turn)) if moves[1:] else moves[0])
    return hand


def trial(view: View, move: Move, end: Hand) -> Trial:
    assert view.seat is not None
    side = view.rules.side(view.seat)
    return Trial(view, move, end.tricks_won[side], results.result_for(end.points, side))


def try_bids(hand: Hand, rng: random.Random) -> list[Trial]:
    """Follow the book's bidding, and try the other bids that come into question on the way."""
    trials: list[Trial] = []
    passers: list[View] = []
    while True:
        view = hand.view(hand.turn)
        chosen = book.choose(view)
        calls = bidding.weigh_calls(view, weights_for(view.rules))
        for alone in (False, True) if view.rules.may_go_alone else (False,):
            call = next(call for call in calls if call.move.alone == alone)
            # Early seats come up far more often than late ones, and hopeless hands teach little.
            promise = call.outlook.makes**2 * (2 if view.turned_down else 1)
            if call.move != chosen and rng.random() < promise:
                trials.append(trial(view, call.move, play_out(hand, call.move)))
        if chosen == PASS:
            passers.append(view)
        else:
            end = play_out(hand, chosen)
            trials += [trial(view, chosen, end), *(trial(seen, PASS, end) for seen in passers)]
            if view.is_stuck:
                return trials
            if bidding.best_call(view, calls).outlook.makes > THIN_CALL:
                return [*trials, trial(view, PASS, play_out(hand, PASS))]
            passers = [view]
        hand = hand.after(PASS)


def self_play(rules: Rules, deals: int, seed: int) -> list[Trial]:
    rng = random.Random(seed)
    hands = (deal(rules, seed, number, number % rules.players) for number in range(deals))
    return [each for hand in hands if hand.upcard != JOKER for each in try_bids(hand, rng)]


def regress(cases: Sequence[tuple[Features, bool]], prior: Features, pull: float = 1) -> Features:
    """Logistic regression by Newton's method. A weight with little evidence stays at its prior."""
    names = sorted({name for features, _ in cases for name in features} | set(prior))
    x = np.array([[features.get(name, 0) for name in names] for features, _ in cases], float)
    y = np.array([happened for _, happened in cases], float)
    x, start = x.reshape(len(cases), len(names)), np.array([prior.get(n, 0.0) for n in names])
    w = np.zeros(len(names))
    for _ in range(15):
        p = 1 / (1 + np.exp(-x @ w))
        curvature = (x.T * (p * (1 - p))) @ x + pull * np.eye(len(names))
        w += np.linalg.solve(curvature, x.T @ (y - p) - pull * (w - start))
    return dict(zip(names, w.tolist(), strict=True))


def as_rows(columns: Sequence[Features]) -> Rows:
    names = sorted({name for column in columns for name in column})
    return {name: tuple(round(column.get(name, 0), 2) for column in columns) for name in names}


def column(rows: Rows, number: int) -> Features:
    return {name: row[number] for name, row in rows.items()}


def fit_calls(trials: Sequence[Trial], prior: Rows, pull: float = 1) -> Rows:
    columns: list[Features] = []
    for alone in (False, True):
        calls = [
            (call_features(t.view, t.move.suit, alone, t.view.turned_down), t.tricks)
            for t in trials
            if t.move != PASS and t.move.alone == alone
        ]
        for least in ENDINGS[1:]:
            cases = [(hand, tricks >= least) for hand, tricks in calls]
            columns.append(regress(cases, column(prior, len(columns)), pull))
    return as_rows(columns)


def fit_passes(trials: Sequence[Trial], calls: Rows, prior: Rows, pull: float = 1) -> Rows:
    cases: dict[str, list[tuple[Features, bool]]] = {turn: [] for turn in passing.TURNS}
    for view, move, _, result in trials:
        if move == PASS:
            features = passing.pass_features(view, calls)
            for step, least in zip(
                passing.STEPS, results.usual_results(view.rules)[1:], strict=True
            ):
                case = features | {step: 1}, result >= least
                cases[turn_name(view, view.turned_down)].append(case)
    return as_rows([regress(each, column(prior, n), pull) for n, each in enumerate(cases.values())])


def as_json(weights: FittedWeights) -> str:
    """With each row on a line of its own, so that a refit can be read as a diff."""
    text = json.dumps(msgspec.to_builtins(weights), indent=2)
    return re.sub(r"\[([^]]*)]", lambda row: f"[{' '.join(row[1].split())}]", text) + "\n"


def fit(trials: dict[int, list[Trial]]) -> FittedWeights:
    """The weights in force, with new calls and passes. A deck starts from the smaller one's."""
    calls: dict[int, Rows] = {}
    rows: Rows = {}
    for size in sorted(trials):
        calls[size] = rows = fit_calls(trials[size], rows)
    # What one preset never sees, such as a call of the suit turned down, is taken from the other.
    calls = {size: dict(sorted((rows | own).items())) for size, own in calls.items()}
    passes = {size: fit_passes(trials[size], calls[size], {}) for size in calls}
    return msgspec.structs.replace(fitted_weights(), calls=calls, passes=passes)


def main() -> None:
    parser = argparse.ArgumentParser(description="Fit the book's bidding weights by self-play.")
    parser.add_argument("--deals", type=int, default=30000, help="for each deck size")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    if args.deals < 1000:
        parser.error("--deals must be at least 1000 to give usable weights")
    trials = {r.deck_size: self_play(r, args.deals, args.seed) for r in FITTED}
    WEIGHTS_FILE.write_text(as_json(fit(trials)), encoding="utf-8")


if __name__ == "__main__":
    main()
