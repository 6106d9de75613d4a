from functools import partial

import pytest

from game.ai import arena
from game.ai.levels import bot
from game.engine import PRESETS, EuchreError, IllegalMove, Move, Rules
from game.engine.dealing import deal
from tools.bench.match_bots import at_random, side

STEADY = bot("steady")
match = partial(arena.match, seed=3, workers=1)


def test_the_result_is_the_same_for_any_number_of_workers_and_in_parts():
    play = partial(match, side("casual+steady"), side("beginner"), Rules())
    done = []
    one, three = play(40), play(40, workers=3, progress=done.append)
    assert one.outcomes == three.outcomes == play(9).outcomes + play(31, first_deal=9).outcomes
    assert any(one.outcomes) and sum(done) == 40
    assert [tally.counts for tally in one.tallies] == [tally.counts for tally in three.tallies]


@pytest.mark.parametrize("rules", [*PRESETS.values(), Rules(players=2), Rules(players=3, target=5)])
def test_a_bot_draws_with_itself(rules):
    assert match([STEADY], [STEADY], rules, 6).outcomes == pytest.approx([0] * 6)
    games = match([STEADY], [STEADY], rules, 2, whole_games=True)
    assert games.outcomes == pytest.approx([1 / rules.sides] * 2)


def test_of_three_players_the_first_takes_each_seat_against_the_mean_of_the_others():
    rules, margins, calls, euchres = Rules(players=3), [0] * 5, 0, 0
    for number in range(5):
        for seat in range(3):
            hand = deal(rules, 3, number, number % 3)
            while not hand.is_over:
                hand = hand.after(
                    (at_random if hand.turn == seat else STEADY)(hand.view(hand.turn))
                )
            points = hand.points
            margins[number] += (points[seat] - (points[seat - 1] + points[seat - 2]) / 2) / 3
            calls += hand.maker == seat
            euchres += hand.maker == seat and not points[seat]
    result = match([at_random], [STEADY], rules, 5)
    assert result.outcomes == pytest.approx(margins)
    first, second = (tally.counts for tally in result.tallies)
    assert (first["hands"], first["calls"], first["euchres"]) == (15, calls, euchres)
    assert (second["hands"], second["calls"]) == (30, 15 - calls)


def test_each_bot_of_a_side_has_its_own_seat_and_only_choices_are_timed():
    views = [], []

    def noting(number, view):
        views[number].append(view)
        return STEADY(view)

    result = match([partial(noting, 0), partial(noting, 1)], [STEADY], Rules(), 4)
    assert [{view.seat for view in seen} for seen in views] == [{0, 1}, {2, 3}]
    assert all(len(view.legal_moves()) > 1 for view in views[0] + views[1])
    assert len(result.tallies[0].seconds) == len(views[0] + views[1])


def test_a_redeal_is_played_out():
    rules, redeal, redeals = Rules(ace_no_face=True), Move.parse("redeal"), []

    def eager(view):
        if redeal in view.legal_moves():
            redeals.append(view)
            return redeal
        return view.legal_moves()[0]

    number = next(n for n in range(9999) if redeal in deal(rules, 3, n, n % 4).legal_moves())
    result = match([eager], [eager], rules, 2, first_deal=number)
    assert redeals and sum(tally.counts["calls"] for tally in result.tallies) == 4


def test_the_statistics():
    result = arena.Result([1, -1] * 50 + [0])
    assert (result.mean, result.error) == (0, pytest.approx(1.96 / 101**0.5))
    tally = arena.SideTally(seconds=list(range(200, 0, -1)))
    assert (tally.mean_seconds, tally.slow_seconds) == (100.5, 198)


def cheats(view):
    return Move.parse("play JH")


def test_an_illegal_move_in_a_worker_ends_the_match():
    with pytest.raises(IllegalMove):
        match([cheats], [STEADY], Rules(), 100, workers=2)


def test_a_match_that_cannot_be_played_is_refused():
    with pytest.raises(EuchreError, match="2 bots do not fit a side of 1"):
        match([STEADY] * 2, [STEADY], Rules(players=2), 2)
    with pytest.raises(EuchreError, match="at least 2 deals"):
        match([STEADY], [STEADY], Rules(), 1)
    with pytest.raises(EuchreError, match="at least 1 worker"):
        match([STEADY], [STEADY], Rules(), 2, workers=0)
    with pytest.raises(EuchreError, match="no bot 'wizard'"):
        side("steady+wizard")
