"""Count the hints that give a specific reason, and check what they claim with all cards face up.

    python -m tools.bench.check_hints --decisions 2000 --show 100

The count is of the hint's own move. The claims are checked for every legal move: its reason, with
and without the numbers, and what is wrong with it.
"""

import argparse
import itertools
import random
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from game.ai.levels import LEVELS, choose
from game.coach.appraisal import Appraisal, appraise
from game.coach.reasons import explain, why_worse
from game.engine import PRESETS, EuchreError, Hand, Rules
from game.engine.game import Game
from game.engine.rules import SWITCHES
from tests.support.hints.claims import false_claims

ENOUGH = 0.9
HANDS_A_GAME = 2  # from a random score, so that the ends of games come up often

Decision = tuple[Hand, Appraisal]


def varied_rules(number: int, rng: random.Random) -> Rules:
    """In turn: the two presets, two or three players, and two mixtures of house rules."""
    rules = PRESETS["thirty-two" if number % 5 == 1 else "standard"]
    if number % 5 == 2:
        return rules.with_switches({"players": 2 + number % 2})
    for name in rng.sample(list(SWITCHES), 8) if number % 5 > 2 else ():
        try:
            rules = rules.with_switches({name: rng.choice(SWITCHES[name].values[1:])})
        except EuchreError:
            continue
    return rules


def decisions(seed: int, layouts: int, fixed: Rules | None = None) -> Iterator[Decision]:
    """Positions with a choice, without end, from games between mixed levels.

    The rules vary, unless they are `fixed`.
    """
    rng = random.Random(seed)
    for number in itertools.count():
        rules = fixed or varied_rules(number, rng)
        levels = rng.choices(LEVELS, k=rules.players)
        score = tuple(rng.randrange(rules.target) for _ in range(rules.sides))
        game = Game.start(rules, rng.randrange(10**9), score)
        while True:
            while (seat := game.hand.turn) is not None:
                view = game.hand.view(seat)
                move = view.legal_moves()[0]
                if len(view.legal_moves()) > 1:
                    appraisal = appraise(view, layouts)
                    yield game.hand, appraisal
                    is_expert = levels[seat] == "expert"
                    move = appraisal.best.move if is_expert else choose(levels[seat], view)
                game = game.after(move)
            if game.is_over or len(game.hands) == HANDS_A_GAME:
                break
            game = game.next_hand()


@dataclass
class Tally:
    hints: list[str] = field(default_factory=list)
    titles: Counter[str] = field(default_factory=Counter)
    specific: int = 0
    texts: int = 0
    false: list[str] = field(default_factory=list)


def check(sample: Iterable[Decision]) -> Tally:
    tally = Tally()
    for hand, appraisal in sample:
        assert hand.turn is not None
        view, best = hand.view(hand.turn), appraisal.best.move
        hint = explain(view, best, appraisal)
        tally.hints.append(f"{describe(hand)}\n  {best} | {hint.title} | {hint.text}")
        tally.titles[hint.title] += 1
        tally.specific += hint.is_specific
        for move in view.legal_moves():
            texts = {explain(view, move, appraisal).text, explain(view, move).text}
            texts |= {why_worse(view, move, appraisal)} if move != best else set()
            tally.texts += len(texts)
            for text in sorted(texts):
                for claim in false_claims(hand, move, appraisal, text):
                    tally.false.append(f"{describe(hand)}\n  {move} | {text} | {claim}")
    return tally


def describe(hand: Hand) -> str:
    assert hand.turn is not None
    cards = " ".join(map(str, hand.held[hand.turn]))
    where = f"seat {hand.turn} of {hand.rules.players} with {cards}"
    if not hand.trump:
        return f"{where}; {hand.phase.value}, {hand.upcard} up by {hand.dealer}, {hand.score}"
    trick = " ".join(str(play.card) for play in hand.trick) or "-"
    return f"{where}; {hand.trump} by {hand.maker}{' alone' * hand.alone}; trick {trick}"


def report(tally: Tally, show: int) -> bool:
    """Print the result, and say whether it is good enough."""
    count = len(tally.hints)
    for line in (*random.Random(0).sample(tally.hints, min(show, count)), *tally.false):
        print(line)
    print(f"{tally.specific} of {count} hints are specific ({tally.specific / count:.1%}),")
    print(f"under {len(tally.titles)} titles; {len(tally.false)} false claims", end=" ")
    print(f"in {tally.texts} reasons and objections")
    return not tally.false and tally.specific >= ENOUGH * count


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--decisions", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--layouts", type=int, default=100, help="for each appraisal")
    parser.add_argument("--show", type=int, default=0, help="print so many hints, to be read")
    parser.add_argument("--set", nargs="+", metavar="SWITCH=VALUE", help="only under these rules")
    options = parser.parse_args()
    if min(options.decisions, options.layouts) < 1 or options.show < 0:
        parser.error("--decisions and --layouts start at 1, and --show at 0")
    try:
        fixed = options.set and Rules().with_switches(dict(s.split("=") for s in options.set))
    except ValueError as error:
        parser.error(f"--set takes SWITCH=VALUE: {error}")
    sample = itertools.islice(decisions(options.seed, options.layouts, fixed), options.decisions)
    return 0 if report(check(sample), options.show) else 1


if __name__ == "__main__":
    raise SystemExit(main())
