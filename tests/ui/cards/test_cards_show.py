"""No tag, chip or plate lies on what tells a face-up card: its rank, its suit or its badge."""

from dataclasses import replace
from types import SimpleNamespace

import pygame
import pytest

from game.coach.lessons import all_lessons
from game.coach.reasons.reason import Advice
from game.engine.cards import without
from game.engine.moves import Move
from game.engine.public_state import Phase
from game.storage.aids import turn_all_on
from game.ui.scenes.review.table import draw_table
from game.ui.table.status import Wait
from game.ui.toolkit import appearance, theme
from game.ui.toolkit.paint import deck
from game.ui.toolkit.paint.canvas import Canvas, Pose, centred
from game.ui.toolkit.paint.cards import BACK, GLOW, Face
from tests.support.games import STANDARD, having
from tests.support.tours.learn import read_on
from tests.support.tours.review import played, show

# The middle, width and height of the rank and the suit, on a card of 250 by 350.
USUAL = {"rank": (31, 38, 44, 50), "suit": (31, 92, 37, 37)}
LARGE = {"rank": (59, 76, 90, 117), "suit": (59, 204, 90, 98)}
TALLEST_LABEL = 110


class Watcher(Canvas):
    """It draws nothing, and notes each label that comes down on a card's marks."""

    def __init__(self, surface):
        super().__init__(surface)
        self.marks, self.covered, self.said = [], [], []

    def card(self, face, pose, squash=1):
        if face.name == GLOW or face.name.startswith(BACK):
            return
        marks = dict(LARGE if appearance.current.large_print else USUAL)
        if face.badge:
            x, y, size = deck.badge_place()
            marks["badge"] = (x, y, size, size)
        unit = pose.height / 350
        for name, (x, y, width, height) in marks.items():
            middle = pose.nudged((x - 125) * unit, (y - 175) * unit)[:2]
            place = centred(middle, width * unit - 2, height * unit - 2)
            self.marks.append((f"{face.name} {name}", place))

    def box(self, rect, fill, *style):
        if fill and rect.h < TALLEST_LABEL:
            self.covered += [(name, rect) for name, place in self.marks if place.colliderect(rect)]

    def text(self, words, *place, **style):
        self.said.append(words)

    def stamp(self, *picture):
        pass

    def felt(self, is_table=False):
        pass

    def relief(self, *shape):
        pass


def watched(driver):
    driver.manager.scene.paint(watcher := Watcher(driver.manager.canvas.surface))
    return watcher


@pytest.fixture(
    params=[("normal", False), ("largest", False), ("normal", True), ("largest", True)], ids=str
)
def any_print(driver, request):
    size, is_large = request.param
    driver.manager.change_setting("text_size", size)
    driver.manager.change_setting("large_print", is_large)
    driver.manager.change_setting("four_colour", is_large)


def is_bower(card, view):
    return card.is_right_bower(view.trump) or card.is_left_bower(view.trump)


def test_a_covered_badge_would_be_noticed(driver):
    driver.manager.change_setting("large_print", True)
    watcher = Watcher(driver.manager.canvas.surface)
    watcher.card(Face("JH", "H"), Pose(125, 175, 350))
    watcher.box(pygame.FRect(20, 300, 80, 25), theme.GOLD)
    assert [name for name, _ in watcher.covered] == ["JH badge"]


def test_at_the_table(driver, any_print):
    turn_all_on(driver.database, "You")
    driver.manager.change_setting("hold_tricks", True)
    said = set()
    for dealt in range(4):
        driver.reach(
            STANDARD,
            lambda v, n=dealt: (
                v.is_my_turn
                and v.phase is Phase.PLAY
                and len(v.trick) == n
                and not v.tricks
                and any(is_bower(move.card, v) for move in v.legal_moves())
            ),
        )
        table = driver.table
        for move in table.view.legal_moves():
            table.turn.advise(table.controller.snapshot, Advice(move, "Why", "Because."))
            said.update((watcher := watched(driver)).said)
            assert not watcher.covered
        driver.table_scene.coach.set_aids(0, replace(driver.table_scene.coach.aids(0), tutor=False))
        driver.click(str(next(m for m in table.view.legal_moves() if is_bower(m.card, table.view))))
        driver.until(lambda: driver.table.controller.wait is Wait.SWEEP)
        said.update((watcher := watched(driver)).said)
        assert not watcher.covered
    assert {"Hint", "Winning", "Wins"} <= said


def test_in_a_lesson(driver, any_print):
    driver.start_lesson(next(one for one in all_lessons() if "bowers" in one.title))
    read_on(driver)
    assert (watcher := watched(driver)).marks and not watcher.covered


@pytest.mark.parametrize("players", [2, 3, 4])
def test_in_the_review(driver, any_print, players):
    scene, said = show(driver, played(having(players=players), 5, players)), set()
    review = scene.review
    for step in review.steps:
        scene.go(step)
        mover, move = review.mover(step), review.move(step)
        held = review.position(step).held[mover] if move and move.verb == "play" else ()
        for better in (
            None,
            *(Move("play", (card,)) for card in without(held, move.cards if move else ())),
        ):
            watcher, verdict = (
                Watcher(driver.manager.canvas.surface),
                SimpleNamespace(better=better),
            )
            draw_table(watcher, scene.layout, scene.timeline, scene.names, mover, move, verdict)
            said.update(watcher.said)
            assert not watcher.covered, (step, better)
    assert {"Better", "Wins", "Dealer"} <= said
