"""The rules screen, and the rules in words."""

from contextlib import suppress
from dataclasses import replace
from itertools import pairwise

import pygame
import pytest

from game.engine import PRESETS, Rules
from game.engine.errors import RulesConflict
from game.engine.rules import SWITCHES
from game.engine.switches import spell
from game.storage.rule_sets import RULE_SETS_KEY, save_set, saved_sets
from game.text import rule_words
from game.ui.scenes.help.scene import HelpScene
from game.ui.toolkit import theme
from game.ui.toolkit.paint import text
from game.ui.toolkit.paint.canvas import Canvas
from tests.support.inspection import faults
from tests.support.tours.rules import EVERYTHING, click, type_in

CONFLICTS = [
    ((name, conflict.values), (conflict.other, conflict.other_values), conflict.reason)
    for name, switch in SWITCHES.items()
    for conflict in switch.conflicts
]
UNUSED = [(name, case) for name, switch in SWITCHES.items() for case in switch.unused]
VALUES = {name: switch.values for name, switch in SWITCHES.items()}
GROUP_OF = {name: switch.group.value for name, switch in SWITCHES.items()}


@pytest.fixture
def shown(driver, monkeypatch):
    """Draws the screen, checks that no line is cut short, and gives each line's place."""
    lines, draw = [], Canvas.text

    def spy(self, words, at, style=theme.BODY, ink=theme.IVORY, anchor="midleft", room=None):
        assert room is None or text.width(words, style) <= room, words
        lines.append((words, *at))
        draw(self, words, at, style, ink, anchor, room)

    def look():
        lines.clear()
        driver.picture()
        return list(lines)

    monkeypatch.setattr(Canvas, "text", spy)
    return look


def choose(driver, switch, value):
    key = f"{switch}:{spell(value)}"
    click(driver, f"group:{GROUP_OF[switch]}")
    if key not in {control.key for control in driver.manager.scene.controls()}:
        click(driver, "page-forward")
    click(driver, key)


def test_the_lead_against_a_loner_is_said_to_be_unused_when_the_maker_leads(driver, shown):
    click(driver, "new", "rules")
    choose(driver, "first_lead", "maker")
    assert any("does not count when the maker leads" in words for words, _, _ in shown())


def neighbours(rules):
    for switch, values in VALUES.items():
        for value in set(values) - {getattr(rules, switch)}:
            with suppress(RulesConflict):
                yield switch, rules.with_switches({switch: value})


def test_every_value_of_every_switch_can_be_chosen(driver):
    driver.manager.change_setting("text_size", "largest")
    click(driver, "new", "rules")
    for switch, values in VALUES.items():
        for value in (*values, getattr(Rules(), switch)):
            choose(driver, switch, value)
            assert driver.manager.scene.rules == Rules(**{switch: value})
            assert not faults(driver.manager)


@pytest.mark.parametrize(("one", "other", "reason"), CONFLICTS)
def test_a_refused_choice_is_greyed_out_with_the_reason(driver, shown, one, other, reason):
    click(driver, "new", "rules")
    driver.manager.change_setting("text_size", "largest")
    for (first, (allowed, *_)), (second, refused) in ((one, other), (other, one)):
        choose(driver, first, allowed)
        for value in refused:
            choose(driver, second, value)
            assert not driver.control(f"{second}:{spell(value)}").enabled
        assert driver.manager.scene.rules == Rules(**{first: allowed})
        driver.manager.update(10)  # the reason outlasts the notice
        assert reason in " ".join(words for words, _, _ in shown())
        assert not faults(driver.manager)
        choose(driver, first, getattr(Rules(), first))


@pytest.mark.parametrize(("switch", "case"), UNUSED)
def test_an_unused_switch_says_so(driver, shown, switch, case):
    driver.manager.change_setting("text_size", "largest")
    click(driver, "new", "rules")
    choose(driver, case.other, case.other_values[0])
    click(driver, f"group:{GROUP_OF[switch]}")
    warning = rule_words.refusals(driver.manager.scene.rules, switch) or case.sentence
    assert warning in " ".join(words for words, _, _ in shown())
    assert not faults(driver.manager)


def test_a_group_with_more_switches_than_fit_is_paged(driver, monkeypatch):
    many = ["players", "target", "win_by_two", "hands", "joker", "super_euchre", "picker"]
    monkeypatch.setattr(rule_words, "switches_in", lambda group: many)
    driver.manager.change_setting("text_size", "largest")
    click(driver, "new", "rules", "group:The game")
    seen = []
    for _ in range(3):
        seen += [control.key.partition(":")[0] for control in driver.manager.scene.controls()]
        assert not faults(driver.manager)
        driver.click("page-forward")
    assert [key for key in dict.fromkeys(seen) if key in SWITCHES] == many


def test_new_game_offers_a_game_to_21_and_a_way_back_from_fixed_hands(driver, shown):
    click(driver, "new", "target:21")
    assert driver.manager.scene.rules == Rules(target=21)
    click(driver, "rules", "group:The game", "hands:8", "back")
    assert not driver.control("target:21").on
    assert "GAME TO (NOT USED WITH 8 HANDS)" in [words for words, _, _ in shown()]
    click(driver, "target:5")
    assert driver.manager.scene.rules == Rules(target=5)


def test_the_british_preset_brings_its_own_target_and_four_players(driver):
    click(driver, "new", "players:3", "target:5", "preset:thirty-two")
    assert driver.manager.scene.rules == replace(PRESETS["thirty-two"], players=3, target=5)
    click(driver, "preset:british")
    assert driver.manager.scene.rules == PRESETS["british"]
    click(driver, "preset:standard")
    assert driver.manager.scene.rules == Rules()


@pytest.mark.parametrize("name", ["british", "BRITISH"])
def test_rules_saved_before_the_british_preset_keep_their_name(driver, name):
    driver.database.put_setting(RULE_SETS_KEY, [{"name": name, "rules": {"target": 7}}])
    click(driver, "new", f"preset:{name}")
    assert driver.manager.scene.rules == Rules(target=7)
    click(driver, "rules")
    sets = [c.label for c in driver.manager.scene.controls() if c.key.startswith("preset:")]
    assert sets == ["Standard", "Thirty-two", name]
    click(driver, "group:Trump", "joker:true", "save", "save", "agree")
    assert saved_sets(driver.database) == {name: Rules(target=7, joker=True)}
    click(driver, f"delete:{name}", "agree", "preset:british")
    assert driver.manager.scene.rules == PRESETS["british"]


def test_rules_are_chosen_saved_and_played_with_the_keys_alone(driver):
    def press(*keys):
        for key in keys:
            for _ in range(40):
                if driver.manager.scene.focused().key != key:
                    driver.key(pygame.K_TAB)
            assert driver.manager.scene.focused().key == key
            driver.key(pygame.K_RETURN)
            driver.rest()

    press("new", "rules", "group:Trump", "joker:true", "save")
    driver.send(pygame.TEXTINPUT, text="Grandma's")
    press("name", "back")
    assert driver.manager.scene.choice.summary(300, 1) == "Grandma's, with no changes."
    press("preset:standard", "preset:Grandma's", "start")
    assert saved_sets(driver.database) == {"Grandma's": Rules(joker=True)}
    assert driver.table.rules == Rules(joker=True)


def test_replacing_and_deleting_ask_first(driver):
    save_set(driver.database, "Grandma's", Rules(joker=True))
    click(driver, "new", "target:5", "rules", "save")
    type_in(driver, "name", "GRANDMA’S")
    click(driver, "save", "back")
    assert saved_sets(driver.database) == {"Grandma's": Rules(joker=True)}
    click(driver, "save", "agree", "delete:GRANDMA’S", "back")
    assert saved_sets(driver.database) == {"GRANDMA’S": Rules(target=5)}
    click(driver, "delete:GRANDMA’S", "agree")
    assert saved_sets(driver.database) == {}
    assert driver.manager.scene.choice.summary(300, 1) == "Standard, with a game to 5."


@pytest.mark.parametrize(
    ("name", "cause"), [("", "empty"), ("Standard", "preset"), ("British", "preset")]
)
def test_a_name_that_cannot_be_saved_is_explained(driver, name, cause):
    click(driver, "new", "rules", "save")
    type_in(driver, "name", name)
    driver.click("save")
    assert cause in driver.manager.notice
    assert (driver.manager.scene.focused().key, saved_sets(driver.database)) == ("name", {})


@pytest.mark.parametrize("rules", [*PRESETS.values(), EVERYTHING, Rules(players=3)])
def test_changing_any_one_switch_changes_the_rules_in_force(driver, shown, rules):
    def page(rules):
        driver.manager.scenes[1:] = [HelpScene(driver.manager, rules)]
        return [words for words, _, _ in shown()]

    before = page(rules)
    for switch, changed in neighbours(rules):
        is_unused = bool(rules.why_unused(switch))
        assert (page(changed) == before) == is_unused, switch


def test_the_rules_in_force_fit_with_every_switch_on(driver, shown):
    for rules in (EVERYTHING, *(changed for _, changed in neighbours(EVERYTHING))):
        driver.manager.scenes[1:] = [scene := HelpScene(driver.manager, rules)]
        heights = sorted(y for _, x, y in shown() if x == scene.body.x + 18)
        assert heights[-1] + theme.BODY.size / 2 <= scene.body.bottom
        assert min(low - high for high, low in pairwise(heights)) > theme.BODY.size * 1.25


def test_with_the_largest_text_the_rules_in_force_run_on_and_none_is_lost(driver, shown):
    driver.manager.change_setting("text_size", "largest")
    driver.manager.open(scene := HelpScene(driver.manager, EVERYTHING))
    driver.rest()
    read = []
    for _ in range(2):
        read += [words for words, x, _ in shown() if x == scene.body.x + 18]
        driver.click("page-forward")
    assert " ".join(read) == " ".join(rule_words.in_force(EVERYTHING))
    assert scene.focused().key == "page-back"


def test_points_for_a_lone_defender_and_for_three_players():
    assert rule_words.scoring(EVERYTHING)[-2:] == [
        ("A lone defender’s euchre", 4),
        ("… by taking all 5", 8),
    ]
    assert rule_words.scoring(Rules(players=3)) == [
        ("The maker takes 3 or 4", 1),
        ("The maker takes all 5", 3),
        ("A euchre, to each defender", 2),
    ]


def test_the_points_follow_the_rules_for_loners():
    def lone_lines(**switches):
        return rule_words.scoring(Rules(**switches))[3:]

    assert lone_lines(loners="off") == []
    assert lone_lines(loners="must_march", lone_march_points=5) == [
        ("A loner takes all 5", 5),
        ("Euchring a loner", 2),
    ]
    assert "alone" not in str(rule_words.basics(Rules(loners="off")))


def test_with_fixed_hands_the_rules_in_force_name_no_target_and_the_dealer_stays():
    said = " ".join(rule_words.in_force(Rules(hands=8, stick_the_dealer=False)))
    assert "after 8 hands" in said and "10 points" not in said
    assert "the same player deals again" in said


@pytest.mark.parametrize("players", SWITCHES["players"].values)
def test_how_to_play_speaks_of_partners_only_when_there_are_some(players):
    words = " ".join(words for _, words in rule_words.basics(Rules(players=players)))
    assert ("partner" in words) == ("alone" in words) == (players == 4)
