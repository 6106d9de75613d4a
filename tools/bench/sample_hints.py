"""Print hints from varied games, for someone to read and judge.

    python -m tools.bench.sample_hints --count 200 --seed 1

Seats run from 1, left of the dealer, to the dealer. A score is us-them.
"""

import argparse
import itertools
import random
from collections.abc import Callable, Iterator

from game.ai.levels import LEVELS, choose
from game.coach.appraisal import Appraisal, appraise
from game.coach.option import Option
from game.coach.reasons import explain, why_worse
from game.engine import Move, Rules
from game.engine.dealing import deal
from game.engine.hand import Hand
from game.engine.moves import Verb
from game.engine.public_state import Phase
from game.engine.rules import SWITCHES
from game.engine.view import View
from tools.bench.check_hints import varied_rules

KINDS: dict[str, Callable[[View], bool]] = {
    "all": lambda view: True,
    "bids": lambda view: not view.trump or view.phase is Phase.DEFEND,
    "cards": lambda view: bool(view.trump) and view.phase is not Phase.DEFEND,
}
TAKEN = 0.25  # of the decisions, so that few come from one hand


def positions(seed: int, kind: str = "all") -> Iterator[Hand]:
    """Positions with a choice, without end. A quarter of the tables have unusual rules."""
    rng = random.Random(seed)
    for number in itertools.count():
        rules = varied_rules(rng.randrange(1, 11), rng) if number % 4 == 3 else Rules()
        levels = rng.choices(LEVELS, k=rules.players)
        score = tuple(rng.randrange(rules.target) for _ in range(rules.sides))
        hand = deal(rules, rng.randrange(10**9), 0, rng.choice(rules.seats), score)
        while hand.turn is not None and not hand.is_decided:
            view = hand.view(hand.turn)
            if kind == "bids" and not KINDS[kind](view):
                break
            if len(view.legal_moves()) > 1 and KINDS[kind](view) and rng.random() < TAKEN:
                yield hand
            hand = hand.after(choose(levels[hand.turn], view))


def _name(move: Move) -> str:
    return " ".join(card.label for card in move.cards) if len(move.cards) == 1 else str(move)


def _position(view: View) -> str:
    assert view.seat is not None
    rules, side = view.rules, view.rules.side(view.seat)

    def seat(number: int) -> str:
        return f"S{(number - view.dealer - 1) % rules.players + 1}"

    score = "-".join(map(str, view.score[side:] + view.score[:side]))
    house = [f"{n}={now}" for n in SWITCHES if (now := getattr(rules, n)) != getattr(Rules(), n)]
    cards = " ".join(card.label for card in sorted(view.cards, key=lambda card: card.suit))
    lines = [
        f"You are {seat(view.seat)}{' (dealer)' * (view.seat == view.dealer)}, {score}, "
        f"{view.upcard.label} {'turned down' if view.turned_down else 'up'}, "
        f"phase {view.phase.value}, holding {cards}" + f" [{' '.join(house)}]" * bool(house)
    ]
    bids = [f"{seat(t.seat)} {t.move}" for t in view.log if t.move.verb != Verb.PLAY]
    if any(turn.move.verb != Verb.PASS for turn in view.log):
        lines.append(f"bids: {', '.join(bids)}")
    tricks = (
        " ".join(f"{seat(p.seat)}:{p.card.label}" for p in t) for t in (*view.tricks, view.trick)
    )
    if view.phase is Phase.PLAY:
        lines.append(f"tricks: {' | '.join(trick or 'your lead' for trick in tricks)}")
    return "\n  ".join(lines)


def _figures(option: Option) -> str:
    made = f" (made {option.made:.0%}, march {option.march:.0%})" if option.made is not None else ""
    return f"{_name(option.move)} {option.value:.3f}{made}"


def described(view: View, appraisal: Appraisal, most: int = 6) -> str:
    best = appraisal.best.move
    hint, tied = explain(view, best, appraisal), appraisal.tied_with(best)
    lines = [
        _position(view),
        f"values: {'; '.join(map(_figures, appraisal.options[:most]))}",
        f"HINT {_name(best)} | {hint.title} | {hint.text}",
    ]
    if tied:
        lines.append(f"tied: {', '.join(map(_name, tied))}")
    if other := next((o.move for o in appraisal.options[1:] if o.move not in tied), None):
        lines.append(f"against {_name(other)}: {why_worse(view, other, appraisal)}")
    return "\n  ".join(lines)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--count", type=int, default=60)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--kind", choices=KINDS, default="all")
    options = parser.parse_args()
    if options.count < 1:
        parser.error("--count starts at 1")
    print("Seats run from S1, left of the dealer. A score is us-them. A value is the chance of the")
    print("game (points, with a set number of hands). Made and march are the makers' chances.")
    for number, hand in zip(
        range(options.count), positions(options.seed, options.kind), strict=False
    ):
        assert hand.turn is not None
        view = hand.view(hand.turn)
        print(f"{number + 1}. {described(view, appraise(view))}")


if __name__ == "__main__":
    main()
