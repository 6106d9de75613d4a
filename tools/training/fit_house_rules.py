"""Fit the book's corrections for the house rules, and rewrite assets/book-weights.json.

    python -m tools.training.fit_house_rules

Each rule is fitted by itself on top of `standard`. A run ignores the corrections in force, so the
same deals and seed give the same file. Run it after `tools.training.fit_bidding`.
"""

import argparse
import random
from collections.abc import Iterator
from dataclasses import replace

import msgspec

from game.ai import book
from game.ai.book.hand_value import ENDINGS, Features, defence_features
from game.ai.book.weights import (
    WEIGHTS_FILE,
    BidWeights,
    FittedWeights,
    Rows,
    corrected,
    fitted_weights,
    weights_for,
)
from game.engine.cards import NO_TRUMP
from game.engine.dealing import deal
from game.engine.hand import Hand
from game.engine.moves import DEFEND_ALONE, PASS
from game.engine.public_state import Phase
from game.engine.rules import Rules
from tools.training import fit_bidding as fit

# Each rule that is fitted, and its share of the deals: the more it changes, the more it needs.
SHARES = {
    "players=2": 3,
    "players=3": 2,
    "joker=true": 0.75,
    "partners_best=true": 1,
}
LONERS_ONLY = ("partners_best=true",)  # it changes nothing for a call with partner
PULL = 5  # towards the weights of `standard`, which rest on far more deals


def use(calls: dict[str, Rows], passes: dict[str, Rows]) -> None:
    """Make the book bid with these corrections."""
    in_force = fitted_weights()
    in_force.call_corrections, in_force.pass_corrections = calls, passes
    weights_for.cache_clear()


def changes(fitted: Rows, base: Rows) -> Rows:
    rows = corrected(fitted, {name: tuple(-n for n in row) for name, row in base.items()})
    return {name: row for name, row in rows.items() if max(map(abs, row)) > 0.005}


def fit_rule(key: str, deals: int, seed: int) -> BidWeights:
    """Two rounds of self-play. Passes are fitted to the last, as they depend on how others bid."""
    switch, value = key.split("=")
    rules = Rules().with_switches({switch: value})
    use({}, {})
    base, trials = weights_for(rules), []
    for number, count in enumerate((deals // 3, deals - deals // 3)):
        latest = fit.self_play(rules, count, 2 * seed + number)
        trials += latest
        telling = [t for t in trials if t.move.alone or key not in LONERS_ONLY]
        calls = fit.fit_calls(telling, base.calls, PULL)
        passes = fit.fit_passes(latest, calls, base.passes, PULL)
        found = BidWeights(changes(calls, base.calls), changes(passes, base.passes))
        use({key: found.calls}, {key: found.passes})
    return found


def bidding(rules: Rules, deals: int, seed: int) -> Iterator[Hand]:
    """Each position of the book's own bidding, and the one after the call."""
    use({}, {})
    for number in range(deals):
        hand = deal(rules, seed, number, number % rules.players)
        while not hand.trump:
            yield hand
            # The book bids as under `standard`, since it has no weights yet for the new option.
            hand = hand.after(book.choose(replace(hand.view(hand.turn), rules=Rules())))
        yield hand


def fit_no_trump(deals: int, seed: int) -> Rows:
    rng, trials = random.Random(seed), []
    for hand in bidding(Rules(no_trump=True), deals, seed):
        for move in hand.legal_moves():
            if move.suit == NO_TRUMP:
                view = hand.view(hand.turn)
                aces = sum(card.rank == "A" for card in view.cards)
                if rng.random() < (0.03, 0.15, 1)[min(aces, 2)]:
                    trials.append(fit.trial(view, move, fit.play_out(hand, move)))
    return fit.fit_calls(trials, {})


def fit_defence(deals: int, seed: int) -> Rows:
    rng = random.Random(seed)
    cases: dict[bool, list[tuple[Features, int]]] = {False: [], True: []}
    for called in bidding(Rules(defend_alone=True), deals, seed):
        for hand in (called, called.after(PASS)) if called.phase is Phase.DEFEND else ():
            view = hand.view(hand.turn)
            # Few hands are strong enough to think of it, so most of the others are skipped.
            if sum(card.is_trump(hand.trump) for card in view.cards) >= 2 or rng.random() < 0.15:
                declined = hand if hand is not called else called.after(PASS)
                for move, start in ((PASS, declined), (DEFEND_ALONE, hand)):
                    tricks = fit.trial(view, move, fit.play_out(start, move)).tricks
                    cases[move.alone].append((defence_features(view, move.alone), tricks))
    return fit.as_rows(
        [
            fit.regress([(features, tricks >= least) for features, tricks in cases[alone]], {})
            for alone in (False, True)
            for least in ENDINGS[1:]
        ]
    )


def fit_all(deals: int, seed: int) -> FittedWeights:
    """The weights in force, with new corrections and new weights for defence."""
    in_force = fitted_weights()
    before = in_force.call_corrections, in_force.pass_corrections
    try:
        found = {key: fit_rule(key, int(deals * share), seed) for key, share in SHARES.items()}
        calls = {key: each.calls for key, each in found.items()}
        calls["no_trump=true"] = fit_no_trump(5 * deals, seed)
        defence = fit_defence(8 * deals, seed)
    finally:
        use(*before)
    passes = {key: each.passes for key, each in found.items()}
    return msgspec.structs.replace(
        in_force, call_corrections=calls, pass_corrections=passes, defence=defence
    )


def main() -> None:
    parser = argparse.ArgumentParser(description="Fit the book's corrections for house rules.")
    parser.add_argument("--deals", type=int, default=1500, help="for a typical rule")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    if args.deals < 1000:
        parser.error("--deals must be at least 1000 to give usable weights")
    WEIGHTS_FILE.write_text(fit.as_json(fit_all(args.deals, args.seed)), encoding="utf-8")


if __name__ == "__main__":
    main()
