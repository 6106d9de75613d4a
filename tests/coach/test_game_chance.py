import random
import subprocess
import sys

import pytest

from game.ai.expert.chances import game_chances
from game.coach.game_chance import game_chance
from game.engine import PRESETS


@pytest.mark.parametrize("win_by_two", [False, True])
@pytest.mark.parametrize("name", [name for name, rules in PRESETS.items() if not rules.hands])
def test_the_chance_of_the_game_is_the_one_in_the_experts_table(name, win_by_two):
    rules, chooser = PRESETS[name].with_switches({"win_by_two": win_by_two}), random.Random(0)
    for _ in range(50):
        score = tuple(chooser.randrange(rules.target + 5) for _ in range(rules.sides))
        dealer = chooser.randrange(rules.players)
        found = [game_chance(rules, score, dealer, side) for side in range(rules.sides)]
        assert found == pytest.approx(game_chances(rules, score, dealer), abs=1e-12)


STANDING = """
import sys
from game.coach.luck import before_and_after
from game.engine import Rules
from game.engine.game import Game

assert 0.4 < before_and_after(Game.start(Rules(), 1).hand, 0)[0] < 0.6
assert "numpy" not in sys.modules
"""


def test_a_standing_needs_no_numpy():
    subprocess.run([sys.executable, "-c", STANDING], check=True)
