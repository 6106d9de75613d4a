"""A review of a file that leaves cards unknown depends on no guess."""

import random
from contextlib import suppress
from dataclasses import replace
from functools import cache

import pygame
import pytest

from game.cli import review as command
from game.coach.review import Review, Step
from game.engine import EuchreError, Hand
from game.engine.game import Game
from game.records.record import Player, Record
from game.ui.cards.snapshot import Zone
from game.ui.scenes.review import words
from game.ui.scenes.review.scene import CANNOT_PLAY
from game.ui.scenes.review.snapshots import open_snapshot
from tests.support.games import STANDARD, after, dealt, having, played_out, records
from tests.support.tours.review import as_watched, show

PEOPLE = tuple(map(Player, ("Ann", "Ben", "Cy", "Di")))
# Seat 3 deals, and here it discards the 9♦ and plays the up-card.
HANDS = {
    "pick-up": played_out(after(dealt(), "call H, discard 9D")),
    "loner": played_out(after(dealt(), "call H alone, discard 9D")),
    "gift": played_out(
        after(dealt(having(partners_best=True)), "call H alone, discard 9D, give KD, discard KD")
    ),
    "unfinished": after(dealt(), "call H, discard 9D, play 9C, play AC, play TC, play JC"),
}


@pytest.fixture(autouse=True)
def quick(monkeypatch):
    monkeypatch.setattr("game.coach.review.LAYOUTS", 20)


@cache
def watched(name):
    return as_watched(Record(Game(0, (HANDS[name],)), PEOPLE))


def guessed_again(record):
    """The same file, with every unknown card somewhere else."""
    hand, cards, rng = record.game.hand, sorted(record.guessed[0]), random.Random(0)
    while True:
        swap = dict(zip(cards, rng.sample(cards, len(cards)), strict=True))

        def swapped(some, swap=swap):
            return tuple(swap.get(card, card) for card in some)

        if any(old == new for old, new in swap.items()):
            continue
        with suppress(EuchreError):
            hands, kitty = map(swapped, hand.dealt), swapped(hand.kitty)
            other = Hand.from_cards(hand.rules, hand.dealer, hands, hand.upcard, kitty)
            for move in hand.moves:
                other = other.after(replace(move, cards=swapped(move.cards)))
            return replace(record, game=Game(0, (other,)))


def everything_shown(driver, record, capsys, monkeypatch):
    monkeypatch.setattr(command, "read_record", lambda _: record)
    for as_json in (False, True):
        command.report(None, as_json=as_json)
        yield capsys.readouterr().out
    scene = show(driver, record)
    driver.until(lambda: scene.review.is_graded)
    for step in scene.review.steps:
        scene.go(step)
        for asks_why in {False, step in scene.review.decisions}:
            scene.asks_why = asks_why
            yield hash(pygame.image.tobytes(driver.picture(), "RGB"))


@pytest.mark.parametrize("name", HANDS)
def test_another_guess_changes_no_grade_no_word_and_no_pixel(driver, capsys, monkeypatch, name):
    one, other = watched(name), guessed_again(watched(name))
    assert one.game != other.game
    first = list(everything_shown(driver, one, capsys, monkeypatch))
    assert first == list(everything_shown(driver, other, capsys, monkeypatch))
    assert len(set(first)) > len(HANDS[name].log)


def test_only_those_whose_cards_are_all_known_are_graded():
    def graded(name):
        return {view.seat for view, _, _ in Review.of_file(watched(name)).decisions.values()}

    assert graded("pick-up") == {0, 1, 2}
    assert graded("loner") == {0, 1}
    gift = Review(watched("gift"))  # the loner's call came before the unknown gift
    assert [step.move for step in gift.decisions if gift.mover(step) == 0] == [0]
    assert graded("unfinished") == set()


def test_a_move_without_a_grade_says_which_card_is_missing(driver):
    scene = show(driver, watched("pick-up"))
    review = scene.review
    steps = sorted(review.unknown)
    said = [words.why_unknown(scene.names, review.position(s), review.hidden(s)) for s in steps]
    assert "all the cards that Di held" in said[0] and "the card that Di discarded" in said[1]


def test_an_up_card_that_may_have_been_discarded_is_not_shown_in_the_hand():
    review = Review.of_file(watched("unfinished"))

    def dealers(step):
        slots = open_snapshot(review, step, 0).slots
        return [str(s.card) for s in slots if (s.zone, s.seat) == (Zone.HAND, 3) and s.card]

    assert dealers(Step(0, 1)) == ["9H", "JC"] and dealers(Step(0, 2)) == ["JC"]


def test_play_from_here_says_why_it_is_off(driver):
    scene = show(driver, watched("pick-up"))
    driver.click("play")
    assert driver.manager.scene is scene and driver.manager.notice == CANNOT_PLAY
    with pytest.raises(EuchreError, match="unknown"):
        scene.review.play_from(Step(0, 0), 0, seed=99)


def test_playing_on_from_a_known_hand_stores_no_earlier_guess(driver):
    record = next(r for r in records(4, STANDARD) if len(r.game.hands) == 2 and r.game.hand.is_over)
    review = Review(replace(record, guessed=(as_watched(record).guessed[0], frozenset())))
    stored = driver.database.load(driver.database.add(review.play_from(Step(1, 2), 0, seed=99)))
    assert stored.game.hands == (record.game.hand.rewound(2),)
