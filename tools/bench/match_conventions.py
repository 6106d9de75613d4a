"""Measure what a convention gains, in a duplicate match against a book that goes without it.

    python -m tools.bench.match_conventions defend-alone no-trump --seed 9173

On each deal each side plays once with the convention and once without, against the whole book.
Where the two would make the same moves the margin is 0, so those deals need not be played out.
"""

import argparse
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from game.ai import arena, book
from game.ai.book import bidding
from game.ai.book.following import FOLLOWS
from game.ai.book.hand_value import Call
from game.ai.book.leading import LEADS
from game.ai.book.play_facts import PlayFacts
from game.ai.book.weights import weights_for
from game.ai.levels import bot
from game.engine.cards import NO_TRUMP
from game.engine.game import Game
from game.engine.legality import LOW_RANKS
from game.engine.moves import PASS, Move, Verb
from game.engine.public_state import Phase
from game.engine.rules import PRESETS, Rules
from game.engine.scoring import Score
from game.engine.view import View

Rival = Callable[[View, Move], Move]  # what it does where the book would make this move
BIDDING = (Phase.ROUND_ONE, Phase.ROUND_TWO)
STANDARD, THIRTY_TWO = PRESETS["standard"], PRESETS["thirty-two"]


def calling_only(allowed: Callable[[View, Call], bool]) -> Rival:
    """It never swaps or redeals, and weighs only some of the calls."""

    def rival(view: View, move: Move) -> Move:
        if view.phase not in BIDDING or move == PASS:
            return move
        weights = weights_for(view.rules)
        calls = [call for call in bidding.weigh_calls(view, weights) if allowed(view, call)]
        return bidding.call_or_pass(view, calls, weights)[0]

    return rival


def standard_weights(view: View, move: Move) -> Move:
    return bidding.bid(view, weights_for(STANDARD)) if view.phase in BIDDING else move


def never_defends_alone(view: View, move: Move) -> Move:
    return PASS if move.verb == Verb.DEFEND else move


def gives_its_lowest(view: View, move: Move) -> Move:
    return Move(Verb.GIVE, PlayFacts(view).cards[:1]) if move.verb == Verb.GIVE else move


def bids_for_the_target(view: View, move: Move) -> Move:
    unaware = replace(view, rules=replace(view.rules, win_by_two=False))
    return book.choose(unaware) if view.phase in BIDDING else move


def always_plays_to_win(view: View, move: Move) -> Move:
    if move.verb != Verb.PLAY:
        return move
    return book.play(PlayFacts(view), FOLLOWS if view.trick else LEADS)


keeps_its_hand = calling_only(lambda view, call: True)
suits_only = calling_only(lambda view, call: call.move.suit != NO_TRUMP)
never_canadian = calling_only(
    lambda view, call: view.turned_down or view.seat != view.rules.partner(view.dealer)
)
sure_calls = calling_only(lambda view, call: view.is_stuck or call.outlook.makes >= 0.7)
likely_calls = calling_only(lambda view, call: view.is_stuck or call.outlook.is_likely)
sure_loners = calling_only(lambda view, call: not call.move.alone or call.outlook.makes >= 0.9)


class Match(NamedTuple):
    rules: Rules
    rival: Rival
    deals: int
    score: Score | None = None  # with a score, games are played out and counted instead of points
    until: tuple[Phase, ...] = (Phase.DISCARD, Phase.PLAY)  # from here on the two never differ
    low_cards: int = 0  # nor do they unless someone is dealt so many nines and tens


MATCHES = {
    "defend-alone": Match(Rules(defend_alone=True), never_defends_alone, 12000),
    "swap": Match(Rules(farmers_hand="swap"), keeps_its_hand, 6000, low_cards=3),
    "go-under": Match(Rules(farmers_hand="go_under"), keeps_its_hand, 2000, low_cards=3),
    "redeal": Match(Rules(farmers_hand="redeal"), keeps_its_hand, 60000, low_cards=5),
    "ace-no-face": Match(Rules(ace_no_face=True), keeps_its_hand, 20000, low_cards=4),
    "no-trump": Match(Rules(no_trump=True), suits_only, 8000),
    "best-card": Match(Rules(partners_best=True), gives_its_lowest, 600, until=(Phase.PLAY,)),
    "partners-best": Match(Rules(partners_best=True), standard_weights, 2500),
    "joker": Match(Rules(joker=True), standard_weights, 3000),
    "canadian-loner": Match(Rules(canadian_loner=True), never_canadian, 3000),
    "two-players": Match(Rules(players=2), standard_weights, 3000),
    "three-players": Match(Rules(players=3), standard_weights, 2000),
    "win-by-two": Match(Rules(win_by_two=True), bids_for_the_target, 600, (9, 9), ()),
    "cutthroat": Match(Rules(players=3), always_plays_to_win, 300, (8, 5, 5), ()),
    "sure-calls": Match(THIRTY_TWO, sure_calls, 4000),
    "sure-loners": Match(THIRTY_TWO, sure_loners, 4000),
    "likely-calls": Match(THIRTY_TWO, likely_calls, 3000, (9, 9)),
}


def may_differ(match: Match, game: Game) -> bool:
    """Whether the rival could depart from the book in this deal or game."""
    hand = game.hand
    if max(sum(card.rank in LOW_RANKS for card in cards) for cards in hand.dealt) < match.low_cards:
        return False
    while hand.turn is not None and hand.phase not in match.until:
        view = hand.view(hand.turn)
        move = book.choose(view)
        if match.rival(view, move) != move:
            return True
        hand = hand.after(move)
    return bool(match.score or hand.made(Verb.REDEAL))


def measure(match: Match, seed: int) -> tuple[float, float, int]:
    """The book's margin, half the width of its 95% interval, and how many deals were played out."""

    def rival(view: View) -> Move:
        return match.rival(view, book.choose(view))

    result, played = arena.Result(), 0
    even = 1 / match.rules.sides if match.score else 0
    for number in range(match.deals):
        game = Game.start(match.rules, seed * 10**6 + number, match.score)
        if may_differ(match, game):
            result.add(arena.duplicate([rival], [bot("steady")], game, bool(match.score)))
            played += 1
        else:
            result.outcomes.append(even)
    return even - result.mean, result.error, played


def main() -> None:
    parser = argparse.ArgumentParser(description="What each convention gains over going without.")
    parser.add_argument("names", nargs="+", choices=MATCHES)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    for name in args.names:
        match = MATCHES[name]
        gain, error, played = measure(match, args.seed)
        unit = f"games won from {match.score}" if match.score else "points a hand"
        print(f"{name}: {gain:+.4f} ± {error:.4f} {unit}, {match.deals} deals, {played} played")


if __name__ == "__main__":
    main()
