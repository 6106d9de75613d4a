"""The pages about the engine say what it does."""

import doctest
import re
from pathlib import Path

import game.engine
from game.engine import PRESETS, Move
from game.engine.legality import EXPECTED
from game.engine.rules import SWITCHES
from game.engine.switches import spell

DOCS = Path(__file__).parents[2] / "docs"


def rows(page):
    """The table rows that begin with a name in backticks, by that name."""
    found = re.findall(r"^\| `(\w+)` \| (.*) \|$", (DOCS / page).read_text("utf-8"), re.MULTILINE)
    return {name: cells.split(" | ") for name, cells in found}


def test_the_example_runs():
    result = doctest.testfile(
        str(DOCS / "developers/engine.md"), module_relative=False, encoding="utf-8"
    )
    assert result.attempted > 0
    assert result.failed == 0


def test_every_public_name_is_described():
    assert set(game.engine.__all__) <= set(rows("developers/engine.md"))


def test_the_table_of_switches_is_true_and_has_all_that_tell_the_presets_apart():
    table = rows("players/rules.md")
    for name, cells in table.items():
        values = [spell(getattr(rules, name)) for rules in PRESETS.values()]
        assert cells[1:] == [", ".join(map(spell, SWITCHES[name].values)), *values]
    for name in SWITCHES.keys() - table.keys():
        assert len({getattr(rules, name) for rules in PRESETS.values()}) == 1


def test_the_table_of_moves_has_every_verb_in_its_written_form():
    section = (DOCS / "developers/engine.md").read_text("utf-8").split("## ")[-2]
    cells = re.findall(r"^\| (`.*?`) \|", section, re.MULTILINE)
    texts = [text.strip("`") for cell in cells for text in cell.split(", ")]
    assert [str(Move.parse(text)) for text in texts] == texts
    verbs = {verb for expected, _ in EXPECTED.values() for verb in expected}
    assert {text.split()[0] for text in texts} == verbs
