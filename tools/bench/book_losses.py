"""Where the book player loses most to the Expert, by convention and situation.

    python -m tools.bench.book_losses --deals 300 --seed 1

The book plays every seat. Wherever the Expert's policy would move otherwise, a search values both
moves. The search does not pick the better move, so its noise adds nothing to a loss on average.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from tqdm import tqdm

from game.ai import book
from game.ai.book.hand_value import bidding_seat
from game.ai.book.play_facts import PlayFacts
from game.ai.expert import player
from game.cli import arguments, game_options
from game.coach.appraisal import appraise
from game.engine.dealing import deal
from game.engine.errors import EuchreError
from game.engine.hand import Hand
from game.engine.moves import Move
from game.engine.public_state import Phase
from game.engine.view import View


class Loss(NamedTuple):
    points: float
    view: View
    move: Move
    experts_move: Move

    def __str__(self) -> str:
        view = self.view
        cards, moves = " ".join(map(str, view.cards)), ", ".join(map(str, view.moves))
        return (
            f"{self.points:.2f}: {self.move}, not {self.experts_move}. "
            f"Seat {view.seat} holds {cards}; up-card {view.upcard}; after {moves or 'the deal'}"
        )


def situation(view: View) -> str:
    """What decides the book's move, and for whom."""
    if view.phase is not Phase.PLAY:
        return f"{view.phase.value}, {bidding_seat(view)}"
    facts = PlayFacts(view)
    convention = next(each for each in book.conventions(view) if each(facts))
    if facts.making:
        role = "loner" if facts.alone else "caller" if facts.called else "caller's partner"
    else:
        role = "against a loner" if facts.against_loner else "defender"
    return f"{convention.__name__}, {role}, card {len(view.trick) + 1} of the trick"


def losses(hand: Hand, layouts: int) -> Iterator[Loss]:
    while hand.turn is not None and not hand.is_decided:
        view = hand.view(hand.turn)
        move, other = book.choose(view), player.choose(view, player.Effort(layouts=0))
        if other != move:
            values = appraise(view, layouts)
            yield Loss(values.of(move).loss - values.of(other).loss, view, move, other)
        hand = hand.after(move)


def total(group: list[Loss]) -> float:
    return sum(loss.points for loss in group)


def main() -> None:
    parser = argparse.ArgumentParser(description="Where the book loses most to the Expert.")
    parser.add_argument("--deals", type=arguments.deal_count, default=300)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--layouts", type=int, default=60)
    parser.add_argument("--top", type=int, default=12, help="how many situations to list")
    parser.add_argument("--examples", type=int, default=3, help="for each situation")
    arguments.add_rules(parser)
    args = parser.parse_args()
    if args.layouts < 1:
        parser.error("--layouts must be at least 1")
    try:
        rules = game_options.rules(args)
    except EuchreError as error:
        parser.error(str(error))
    groups: dict[str, list[Loss]] = defaultdict(list)
    for number in tqdm(range(args.deals), disable=None):
        for loss in losses(deal(rules, args.seed, number, rules.players - 1), args.layouts):
            groups[situation(loss.view)].append(loss)
    in_all = sum(map(total, groups.values())) / args.deals
    print(f"Points lost a deal, by all seats together: {in_all:.3f}. The last seat deals.")
    for name, group in sorted(groups.items(), key=lambda item: -total(item[1]))[: args.top]:
        print(f"{total(group) / args.deals:.3f}  {name} ({len(group)} moves)")
        for loss in sorted(group, key=lambda loss: -loss.points)[: args.examples]:
            print(f"       {loss}")


if __name__ == "__main__":
    main()
