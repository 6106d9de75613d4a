"""The pages about the engine say what it does."""

import doctest
import re
from pathlib import Path

import game.engine
from game.engine import PRESETS
from game.engine.rules import SWITCHES, spell

DOCS = Path(__file__).parents[2] / "docs"


def rows(page):
    """The table rows that begin with a name in backticks, by that name."""
    found = re.findall(r"^\| `(\w+)` \| (.*) \|$", (DOCS / page).read_text("utf-8"), re.MULTILINE)
    return {name: cells.split(" | ") for name, cells in found}


def test_the_example_runs():
    result = doctest.testfile(str(DOCS / "engine.md"), module_relative=False, encoding="utf-8")
    assert result.attempted > 0
    assert result.failed == 0


def test_every_public_name_is_described():
    assert set(game.engine.__all__) <= set(rows("engine.md"))


def test_the_table_of_switches_is_true():
    assert {name: cells[1:] for name, cells in rows("rules.md").items()} == {
        name: [", ".join(map(spell, values)), *(spell(getattr(r, name)) for r in PRESETS.values())]
        for name, values in SWITCHES.items()
        if len(values) > 1
    }
