import random
from collections import defaultdict
from concurrent.futures import Executor, Future

import pygame
import pytest

from game.coach.review import Review, Step
from game.engine import Rules
from game.jobs.thinker import Thinker
from game.records import typed_hand
from game.storage.kept_hands import KEPT_HANDS_KEY, kept_hands
from game.ui import routes
from game.ui.scenes.ask import words
from game.ui.scenes.ask.buttons import NO_CARD_DUE
from game.ui.scenes.ask.scene import AskScene
from tests.records.test_typed_hand import random_views
from tests.support.inspection import faults
from tests.support.monkey.steering import kind_of
from tests.support.tours.ask import WHOLE_HAND, open_typed, wait
from tests.support.tours.review import as_watched, played

MORE = ("advice", "why-not")
STRONG = ["card:JH", "card:JD", "card:AH", "card:KH", "card:AC", "card:9H"]


def note(driver):
    scene = driver.manager.scene
    return words.note(scene.state, scene.answers)


def click(driver, *keys):
    for key in keys:
        driver.click(key)


@pytest.fixture
def board(monkeypatch):
    copied = [""]
    monkeypatch.setattr("pygame.scrap.put_text", copied.append)
    monkeypatch.setattr("pygame.scrap.get_text", lambda: copied[-1])
    return copied


@pytest.mark.parametrize(("more", "suit"), [([], "hearts"), (["all-pass"], "diamonds")])
def test_a_bid_in_either_round_takes_under_ten_clicks_from_the_menu(driver, more, suit):
    clicks = ["ask", "seat:3", *STRONG, *more]
    click(driver, *clicks)
    assert len(clicks) < 10 and note(driver).title.endswith(suit) and note(driver).text


def test_the_answer_follows_a_changed_card_and_more_opens(driver):
    click(driver, "ask", *STRONG, "own:9H", "card:JS")
    assert note(driver).title == "Pass"
    click(driver, "advice")
    assert type(driver.manager.scene).__name__ == "AdviceScene"
    driver.picture()


def test_a_frame_never_waits_for_the_answer_and_a_failure_is_told(driver):
    class Never(Executor):
        def submit(self, *_):
            self.future = Future()
            return self.future

    never = Never()
    driver.manager.open(AskScene(driver.manager, driver.database, Thinker(never), None))
    driver.rest()
    click(driver, *STRONG)
    assert note(driver).title == "Thinking…" and driver.manager.is_moving
    never.future.set_exception(RuntimeError())
    wait(driver)
    assert note(driver).title == "No advice"


def test_keys_enter_a_hand_and_a_renege_is_refused_with_the_reason(driver):
    click(driver, "ask")
    for letter in "jhjdahkc10c9hp":
        driver.key(ord(letter))
    click(driver, "plate:3", "bid:call H", "own:KC", "card:AC", "card:9C", "card:9S")
    before = driver.manager.scene.state.entry
    click(driver, "card:QC", "card:JC", "card:TS", "card:JH")
    assert driver.manager.scene.state.refusal == "Clubs were led, and you must follow suit."
    for _ in range(3):
        driver.key(pygame.K_BACKSPACE)
    assert not driver.manager.scene.state.refusal
    assert driver.manager.scene.state.entry == before


def test_each_decision_of_a_whole_hand_is_graded_and_a_click_from_its_position(driver):
    open_typed(driver, WHOLE_HAND)
    assert driver.control("decision:1").note in ("Trick 1: mistake", "Trick 1: blunder")
    click(driver, "decision:1")
    assert [str(play.card) for play in driver.manager.scene.state.view.plays] == ["AS"]
    assert note(driver).title == "Play the 9♣" and "Better: play the" in note(driver).text


def test_copy_and_paste_and_a_bad_paste_loses_nothing(driver, board):
    open_typed(driver, WHOLE_HAND)
    click(driver, "copy", "clear", "paste")
    assert board[-1] == WHOLE_HAND
    board.append("Seat: 7")
    click(driver, "paste")
    assert "line 1 (Seat)" in driver.manager.notice
    assert driver.manager.scene.state.view == typed_hand.read(WHOLE_HAND)


def test_hands_are_kept_reopened_and_deleted_and_unreadable_ones_stay(driver):
    unreadable = [7, {"text": "Seat: 9", "day": "2030-01-01"}]
    driver.database.put_setting(KEPT_HANDS_KEY, unreadable)
    open_typed(driver, WHOLE_HAND)
    click(driver, "keep", "keep", "clear", "kept", "open:0")
    assert driver.manager.scene.state.view == typed_hand.read(WHOLE_HAND)
    click(driver, "kept", "delete:0", "back")
    assert len(kept_hands(driver.database)) == 1
    click(driver, "delete:0", "agree")
    assert driver.database.setting(KEPT_HANDS_KEY) == unreadable


def test_the_review_sends_only_what_the_mover_knew(driver):
    review, step = Review(played(Rules(), 3, 2), bots=False), Step(1, 9)
    driver.manager.open(routes.Review(review, 0))
    driver.manager.scene.go(step)
    driver.rest()
    click(driver, "ask")
    sent, known = driver.manager.scene.state.view, review.position(step).view(review.mover(step))
    assert sent.is_my_turn and typed_hand.write(sent) == typed_hand.write(known)


def test_the_review_sends_no_guessed_card(driver):
    record = as_watched(played(Rules(), 3, 1))
    review = Review(record, bots=False)
    driver.manager.open(routes.Review(review, 0))
    driver.manager.scene.go(min(review.unknown))
    assert not driver.control("ask").enabled


@pytest.mark.parametrize("seed", range(2))
def test_random_clicks_under_random_rules_leave_the_screen_whole(driver, board, monkeypatch, seed):
    monkeypatch.setattr("game.coach.appraisal.LAYOUTS", 8)
    rng = random.Random(seed)
    driver.manager.change_setting("text_size", "largest")
    views = list(random_views(seed))
    for view in (views[0], *rng.sample(views, 3), views[-1]):
        open_typed(driver, typed_hand.write(view))
        scene = driver.manager.scene
        for step in range(30):
            kinds = defaultdict(list)
            for control in scene.focusable():
                kinds[kind_of(control)].append(control)
            kind = rng.choice(sorted(set(kinds) - {"back", "clear", "rules", "kept", *MORE}))
            rng.choice(kinds[kind]).action()
            driver.rest()
            if step % 10 == 0:
                assert faults(driver.manager) == []


def test_the_tricks_so_far_are_listed_while_the_others_play(driver):
    open_typed(driver, WHOLE_HAND[: WHOLE_HAND.index("K♠")])
    scene = driver.manager.scene
    assert words.note(scene.state, scene.answers).lines == (
        "Trick 1: A♠ 9♣ 9♠ 10♠ (seat 1 won)",
        "Trick 2: A♣ K♣ 10♣ Q♣ (seat 1 won)",
    )


@pytest.mark.parametrize(
    ("card", "reason"),
    [("KC", "The K♣ is yours, and it is not your turn."), ("9H", "The 9♥ was turned down")],
)
def test_a_card_that_another_seat_cannot_hold_is_refused_with_where_it_is(driver, card, reason):
    open_typed(driver, "Seat: 2\nUp: 9H\nHand: JH JD AH KC 9C\nBids: pass pass pass pass spades")
    click(driver, f"card:{card}")
    assert driver.manager.scene.state.refusal.startswith(reason)


@pytest.mark.parametrize(
    ("lines", "greyed"),
    [
        ("Score: 9-4", {"more:0"}),
        ("Score: 10-9\nRules: win_by_two=true", {"more:0", "less:1"}),
        ("Score: 9-4\nRules: hands=8", set()),
    ],
)
def test_a_button_that_would_end_the_game_is_greyed_out_with_the_reason(driver, lines, greyed):
    open_typed(driver, f"Seat: 2\nUp: 9H\nHand: JH JD AH KC 9C\n{lines}")
    buttons = [driver.control(key) for key in ("less:0", "more:0", "less:1", "more:1")]
    assert {button.key: button.refusal for button in buttons if not button.enabled} == (
        dict.fromkeys(greyed, "A game to 10 would be over at that score.")
    )


def test_why_not_opens_on_another_move_even_if_all_are_tied(driver, monkeypatch):
    monkeypatch.setattr("game.coach.option.Option.is_close", True)
    click(driver, "ask", *STRONG, "why-not")
    scene = driver.manager.scene
    assert scene.picked == scene.rows[1].move


def test_a_card_may_be_typed_in_capitals_or_on_the_keypad_and_a_refusal_is_told(driver):
    click(driver, "ask")
    for key in (pygame.K_LSHIFT, pygame.K_j, pygame.K_LSHIFT, pygame.K_h):
        driver.key(key)
    for key in (pygame.K_KP1, pygame.K_KP0, pygame.K_s, pygame.K_KP9, pygame.K_c):
        driver.key(key)
    assert [str(card) for card in driver.manager.scene.state.entry.hand] == ["JH", "TS", "9C"]
    click(driver, "card:AH", "card:KH", "card:9H")
    driver.key(pygame.K_a)
    driver.key(pygame.K_s)
    assert driver.manager.notice == NO_CARD_DUE
