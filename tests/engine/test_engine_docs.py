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


def read(page):
    return (DOCS / page).read_text("utf-8")


def rows(page):
    """The table rows that begin with a name in backticks, by that name."""
    found = re.findall(r"^\| `(\w+)` \| (.*) \|$", read(page), re.MULTILINE)
    return {name: cells.split(" | ") for name, cells in found}


def test_the_example_runs():
    result = doctest.testfile(
        str(DOCS / "developers/engine.md"), module_relative=False, encoding="utf-8"
    )
    assert result.attempted > 0
    assert result.failed == 0


def test_every_public_name_is_described():
    assert set(game.engine.__all__) <= set(rows("developers/engine.md"))


def test_the_table_of_switches_is_the_registry():
    assert rows("developers/switches.md") == {
        name: [
            switch.title.replace("’", "'"),
            ", ".join(map(spell, switch.values)),
            *(spell(getattr(rules, name)) for rules in PRESETS.values()),
        ]
        for name, switch in SWITCHES.items()
    }


def test_every_refused_pair_is_listed():
    page = read("developers/switches.md")
    for name, switch in SWITCHES.items():
        for values, other, other_values, reason in switch.conflicts:
            first, second = (",".join(map(spell, each)) for each in (values, other_values))
            assert f"| `{name}={first}` | `{other}={second}` | {reason} |" in page
            assert reason in read("players/house-rules.md")


def test_the_players_page_has_every_rule_in_the_screens_words_with_the_standard_choice_first():
    row = r"^\| \*\*(.*?)\*\* \| (.*?) \|"
    listed = dict(re.findall(row, read("players/house-rules.md"), re.MULTILINE))
    for name, switch in SWITCHES.items():
        labels = listed[switch.title.replace("’", "'")].split(", ")
        assert sorted(labels) == sorted(option.label for option in switch.options.values())
        assert labels[0] == switch.options[getattr(PRESETS["standard"], name)].label


def test_the_table_of_moves_has_every_verb_in_its_written_form():
    section = read("developers/engine.md").split("## ")[-2]
    cells = re.findall(r"^\| (`.*?`) \|", section, re.MULTILINE)
    texts = [text.strip("`") for cell in cells for text in cell.split(", ")]
    assert [str(Move.parse(text)) for text in texts] == texts
    verbs = {verb for expected, _ in EXPECTED.values() for verb in expected}
    assert {text.split()[0] for text in texts} == verbs
