import random
import subprocess
import sys

import pytest

from game.ai import book, cast, levels, styles
from game.ai.cast import CAST
from game.engine import PRESETS, Rules
from game.engine.dealing import deal
from game.engine.errors import EuchreError
from game.engine.game import Game
from game.match import Match
from game.records.record import Player, Record
from tests.support.tours.rules import EVERYTHING
from tools.bench.character_styles import Deal, players_of, rate

# The rate that each style moves, and which way.
SHOWS_IN = {
    "bold": ("calls", 1),
    "careful": ("calls", -1),
    "loners": ("alone", 1),
    "next": ("next", 1),
    "team": ("alone", -1),
}


@pytest.mark.parametrize("level", levels.LEVELS)
def test_each_style_moves_its_rate_the_right_way(level):
    deals = [Deal(level, 7, number) for number in range(16 if level == "expert" else 30)]
    counts = {who: [one.counts(who) for one in deals] for who in players_of(level)}
    for who in players_of(level)[1:]:
        name, way = SHOWS_IN[CAST[who].style]
        assert way * (rate(counts[who], name)[0] - rate(counts[level], name)[0]) > 0, who


@pytest.mark.parametrize(
    "rules",
    [*PRESETS.values(), EVERYTHING, Rules(players=2), Rules(players=3), Rules(hands=8)],
)
def test_every_style_bids_legally_under_any_rules(rules):
    chooser = random.Random(1)
    for number in range(12):
        hand = deal(rules, 5, number, number % rules.players)
        while not hand.is_over and not hand.trick:
            view = hand.view(hand.turn)
            usual = book.choose(view)
            moves = [styles.restyled(style, view, usual) for style in styles.STYLES]
            assert set(moves) <= set(view.legal_moves())
            hand = hand.after(chooser.choice([*moves, view.legal_moves()[0]]))


def test_a_match_asks_for_the_characters_move():
    def bids(players):
        match = Match(Record(Game.start(Rules(), 2), players))
        match.play_out()
        return [hand.maker for hand in match.finished_hands()]

    assert bids((Player.of_character("gus"),) * 4) != bids((Player("Gus", "casual"),) * 4)


def test_a_plain_level_is_unchanged_and_a_character_is_no_level():
    hand = deal(Rules(), 1, 0, 0)
    view = hand.view(hand.turn)
    assert cast.choose("casual", view) == levels.choose("casual", view)
    with pytest.raises(EuchreError, match="no level"):
        levels.choose("gus", view)


def test_the_cast_loads_no_bot():
    check = "import sys, game.ai.cast; assert not {'numpy', 'game.ai.book'} & set(sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], timeout=60).returncode == 0
