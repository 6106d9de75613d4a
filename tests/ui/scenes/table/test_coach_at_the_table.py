import random
from dataclasses import replace

import pygame
import pytest

from game.coach import appraisal, glossary
from game.coach.glossary import Term, why_won
from game.coach.reasons.reason import Idea
from game.engine import PRESETS
from game.engine.cards import Card
from game.engine.game import Game
from game.engine.moves import PASS
from game.engine.public_state import Play
from game.match import coach
from game.storage.aids import Aids, load_aids, save_aids, turn_all_on
from game.text import table_words
from game.text.player_names import PlayerNames
from game.ui.scenes.advice.scene import AdviceScene
from game.ui.table.aids import cards_gone
from game.ui.table.lines import CHECKING, urgent_line
from game.ui.table.prompts import prompt_for
from game.ui.table.status import Wait
from tests.support.driver import seated

STANDARD = PRESETS["standard"]


def holds_rubbish(view):
    """Going alone on this would be a real mistake."""
    no_trump = not any(card.is_trump(view.upcard.suit) for card in view.cards)
    return view.is_my_turn and not view.log and no_trump and max(view.score) < 5


def go_alone(driver):
    driver.click_at(driver.spot(f"call {driver.table.view.upcard.suit} alone"))


def stored(driver):
    return driver.database.load(driver.match.game_id)


@pytest.fixture
def kept(monkeypatch):
    mistakes = []
    monkeypatch.setattr(
        coach, "remember_mistake", lambda db, name, view, move, found: mistakes.append((name, move))
    )
    return mistakes


@pytest.mark.parametrize(("answer", "moves"), [("take-back", 0), ("play-on", 1)])
def test_the_tutor_stops_a_real_mistake_before_anyone_answers_it(driver, kept, answer, moves):
    save_aids(driver.database, "You", Aids(tutor=True))
    driver.reach(STANDARD, holds_rubbish)
    go_alone(driver)
    driver.manager.update(5)
    assert driver.table.turn.objection and str(driver.table.turn.advice.move) == "pass"
    assert not stored(driver).game.hand.log and len(kept) == 1
    driver.click_at(driver.spot(answer))
    assert len(stored(driver).game.hand.log) == moves and not driver.table.turn.objection
    assert [(mark.kind, mark.tried) for mark in stored(driver).marks] == [("hint", kept[0][1])]


def test_a_slow_tutor_says_that_it_is_checking_and_leaves_no_empty_prompt(driver, monkeypatch):
    driver.reach(STANDARD, holds_rubbish)
    monkeypatch.setattr(coach.Coach, "objection", lambda *_: None)
    go_alone(driver)
    picture = driver.table.picture(None)
    assert (picture.prompt, picture.line.words) == (None, CHECKING)


def test_the_tutor_is_quiet_after_a_good_move(driver, kept):
    save_aids(driver.database, "You", Aids(tutor=True))
    driver.reach(STANDARD, holds_rubbish)
    driver.key(pygame.K_p)
    assert len(stored(driver).game.hand.log) == 1 and not kept and not stored(driver).marks


def test_without_the_tutor_a_mistake_is_only_kept_for_practice(driver, kept):
    driver.manager.change_setting("think_ahead", True)
    driver.reach(STANDARD, holds_rubbish)
    go_alone(driver)
    driver.rest()
    assert stored(driver).game.hand.alone
    assert [(name, move.alone) for name, move in kept] == [("You", True)]


def test_a_hint_is_worked_out_while_the_player_thinks(driver, monkeypatch):
    asked, appraise = [], appraisal.appraise
    monkeypatch.setattr(appraisal, "appraise", lambda *args: asked.append(args) or appraise(*args))
    driver.manager.change_setting("think_ahead", True)
    driver.reach(STANDARD, holds_rubbish)
    assert len(asked) == 1 and not stored(driver).marks
    driver.key(pygame.K_h)
    assert len(asked) == 1 and driver.table.turn.advice


def test_if_thinking_fails_the_book_gives_the_hint_and_play_goes_on(driver, monkeypatch):
    monkeypatch.setattr(appraisal, "appraise", lambda *args: 1 / 0)
    turn_all_on(driver.database, "You")
    driver.reach(STANDARD, holds_rubbish)
    driver.key(pygame.K_h)
    assert str(driver.table.turn.advice.move) == "pass"
    assert driver.table.turn.advice.title == "Too weak to call"
    go_alone(driver)
    assert stored(driver).game.hand.alone


def test_help_is_for_one_person_and_private_in_hot_seat(driver):
    driver.reach(STANDARD, holds_rubbish, ["Ann", "Ben", "Cy", "Di"])
    driver.key(pygame.K_c)
    driver.rest()
    for key in ("person:1", "tracker", "back", "reveal"):
        driver.click(key)
    assert (
        load_aids(driver.database, "ben").tracker and not driver.table_scene.coach.aids(0).tracker
    )
    driver.key(pygame.K_h)
    driver.key(pygame.K_h)
    assert isinstance(driver.manager.scene, AdviceScene)
    driver.send(pygame.WINDOWFOCUSLOST)
    assert driver.manager.scene is driver.table_scene and driver.table.controller.wait is Wait.COVER


def test_a_word_is_explained_once_and_the_result_waits_while_it_is_read(driver):
    others = tuple(term.value for term in Term if term is not Term.MARCH)
    save_aids(driver.database, "You", Aids(terms=True, terms_seen=others))
    driver.reach(
        STANDARD, lambda v: v.is_over and v.tricks_won[v.maker % 2] == 5 and not any(v.score)
    )
    driver.manager.update(60)
    assert driver.table.turn.term is Term.MARCH and driver.table.controller.wait is Wait.RESULT
    driver.click("next")
    assert "March" in load_aids(driver.database, "You").terms_seen


@pytest.mark.parametrize("four_colour", [False, True])
def test_a_new_word_leaves_the_instruction_in_sight(driver, four_colour):
    driver.manager.change_setting("four_colour", four_colour)
    driver.reach(STANDARD, lambda v: v.is_my_turn and v.trick and len(v.legal_moves()) == 2)
    table = driver.table
    table.turn.term = Term.BOWERS
    instruction, _, term = urgent_line(table.snapshot, table.names, table.turn, Wait.MOVE)
    assert term.startswith("Bowers: ") and ("♥♦ or ♠♣" in term) == four_colour
    assert instruction == table_words.instruction(table.view, table.names) != ""


SPELLINGS = {
    Term.ORDER_IT_UP: "order it up",
    Term.ASSIST: "assist",
    Term.GOING_ALONE: "alone",
    Term.STUCK: "stuck",
    Term.EUCHRED: "euchred",
    Term.MARCH: "march",
}


@pytest.mark.parametrize("switches", [{}, {"players": 3}, {"picker": "caller"}, {"joker": True}])
def test_the_terms_of_a_position_are_those_in_its_prompt_or_result(switches):
    rules, chooser, met = STANDARD.with_switches(switches), random.Random(0), set()
    names = PlayerNames(rules, seated(rules, None))
    for seed in range(60):
        hand = Game.start(rules, seed).hand
        while True:
            view, said = hand.view(hand.turn), None
            if hand.is_over:
                said = [table_words.headline(view), *table_words.result(view, names)]
            elif prompt := prompt_for(view, names, flipped=False):
                said = [prompt.title, prompt.detail, *(o.label for r in prompt.rows for o in r)]
            if said:
                used = {t for t, word in SPELLINGS.items() if word in " ".join(said).lower()}
                assert glossary.terms_at(view, False) & SPELLINGS.keys() == used, said
                met |= used
            if hand.is_over:
                break
            moves = hand.legal_moves()
            hand = hand.after(chooser.choices(moves, [12 if m == PASS else 1 for m in moves])[0])
    assert len(met) >= 3


def test_a_hint_brings_the_terms_of_its_idea():
    assert glossary.terms_in(Idea.CALL_NEXT) == {Term.NEXT}
    assert glossary.first_new(glossary.terms_in(Idea.BLOCK_LONER), ["Going alone"]) is Term.BLOCK


def test_the_tracker_marks_only_what_the_seat_has_seen_go(driver):
    driver.reach(STANDARD, lambda v: v.taker == 1 and len(v.plays) > 5)
    view = driver.table.view
    assert cards_gone(view) == {play.card for play in view.plays}
    assert view.upcard in cards_gone(replace(view, taker=None))


@pytest.mark.parametrize(
    ("cards", "reason"),
    [
        ("AH JD 9H", "the J♦ is the left bower"),
        ("AS 9H KS", "the 9♥ was the only trump, and beats any spade"),
        ("AS 9H QH", "the Q♥ was the highest trump played"),
        ("9S KS AC", "the K♠ was the highest spade, and nobody trumped"),
        ("9S AD AC", "nobody followed the 9♠"),
    ],
)
def test_why_a_trick_was_won(cards, reason):
    trick = tuple(Play(seat, Card.parse(card)) for seat, card in enumerate(cards.split()))
    assert why_won(trick, "H").startswith(reason)
