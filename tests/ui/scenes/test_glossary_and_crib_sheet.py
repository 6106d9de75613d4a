"""The glossary, and the crib sheet."""

import html
import re

import pygame
import pytest

from game.coach import glossary
from game.coach.crib_sheet import crib_sheet
from game.coach.glossary_entries import ENTRIES, TOPICS, search
from game.engine.rules import PRESETS, Rules
from game.storage.rule_sets import save_set
from game.text import rule_words
from game.ui import routes
from game.ui.scenes.crib_sheet.scene import FILE_NAME

# Words of the hints and the lessons that a beginner would not know.
JARGON = """trick, lead, follow suit, kitty, maker, caller, defender, loner, discard, overtrump,
overtake, guard, stopper, winner, loser, throw, cash, cover, pull, draw trump, trap, donating, duck,
third seat, second hand, third hand, turned card, round two, farmer, joker, no trump, ally, renege,
table talk, left bower, side ace, lead through, switch colour, natural trump, partner's best"""


@pytest.fixture
def opened(monkeypatch):
    pages = []
    monkeypatch.setattr("webbrowser.open", lambda page: not pages.append(page))
    return pages


def test_every_term_has_an_entry():
    for word in (*re.split(r",\s", JARGON), *(term.value for term in glossary.Term)):
        assert search(word), word
    assert {term.value for term in glossary.Term} <= {entry.name for entry in ENTRIES}


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("TRUMP", "Trump"),
        (" voids ", "Void"),
        ("up-card", "Turned card"),
        ("farmers", "Farmer’s hand"),
    ],
)
def test_a_search_puts_the_word_itself_first(typed, name):
    assert search(typed)[0].name == name


def test_the_pages_hold_every_entry_and_typing_searches(driver):
    driver.manager.open(routes.Help())
    driver.rest()
    driver.click("glossary")
    scene = driver.manager.scene
    driver.send(pygame.TEXTINPUT, text="march")
    assert scene.pages[0][0].name == "March"
    for topic, entries in TOPICS.items():
        driver.click(f"topic:{topic}")
        assert tuple(entry for page in scene.pages for entry in page) == entries


@pytest.mark.parametrize("rules", [*PRESETS.values(), Rules(players=3, stick_the_dealer=True)])
def test_the_sheet_states_the_rules_and_needs_no_other_file(rules):
    page = crib_sheet(rules, "Ours")
    assert all(sentence in html.unescape(page) for sentence in rule_words.in_force(rules))
    assert all(f"{html.escape(e)}<td>{points}" in page for e, points in rule_words.scoring(rules))
    assert not re.search(r"src=|href=|url\(|<script", page)


def test_it_is_saved_and_opened_with_the_name_as_text(driver, export_folders, opened):
    rules, name = Rules(joker=True, target=7), "<b>$aim</b> & Zoë’s"
    save_set(driver.database, name, rules)
    driver.manager.open(routes.CribSheet(rules))
    driver.rest()
    driver.click("save")
    path = export_folders["Documents"] / FILE_NAME
    page = path.read_text(encoding="utf-8")
    assert opened == [path.as_uri()]
    assert html.escape(name) in page and "<b>" not in page and "7 points to win" in page


def test_a_sheet_that_cannot_be_saved_says_why(driver, export_folders, opened):
    driver.manager.open(routes.CribSheet())
    driver.rest()
    export_folders["Documents"].rmdir()
    driver.click("save")
    assert "could not be saved: cannot write" in driver.manager.notice and not opened
