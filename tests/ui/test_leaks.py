"""Two games that differ only in what the viewer may not know must look the same, pixel for pixel.

A game is played in one driver. Before each step a twin gets the same game with the hidden cards
shuffled, and both take that step; then every frame of its motion is compared.
"""

import random
from dataclasses import replace

import pygame
import pytest

from game.engine import PRESETS
from game.engine.public_state import Phase
from game.match import Match
from game.text import table_words
from game.ui import routes
from game.ui.cards.seats import Mood
from game.ui.cards.snapshot import Zone, snapshot_of
from game.ui.table import controller
from game.ui.table.moods import Moods
from game.ui.table.status import Wait
from tests.support.driver import Driver, seated
from tests.support.twins import reshuffled

STANDARD = PRESETS["standard"].with_switches({"target": 5})
HOUSE = STANDARD.with_switches(
    {"partners_best": True, "defend_alone": True, "farmers_hand": "swap", "joker": True}
)
WEIGHTS = {"pass": 1.5, "farm": 20}
TABLES = {
    "two people and two bots": (STANDARD, ["Ann", "steady", "Ben", "steady"]),
    "two people": (STANDARD.with_switches({"players": 2}), ["Ann", "Ben"]),
    "three people": (STANDARD.with_switches({"players": 3}), ["Ann", "Ben", "Cy"]),
    "four people": (STANDARD, ["Ann", "Ben", "Cy", "Di"]),
    "four people with house rules": (HOUSE, ["Ann", "Ben", "Cy", "Di"]),
}


@pytest.fixture(autouse=True)
def quick_hints(monkeypatch):
    """A hastier coach may never be sure enough of a worse move to show an example."""
    monkeypatch.setattr("game.coach.appraisal.LAYOUTS", 4)


def submit(scene, move):
    scene.match.submit(scene.match.turn, move, scene.match.move_number)
    scene.input.end_turn()


class Twins:
    def __init__(self, tmp_path, rules, seats, seed):
        self.rng, self.frames, self.differing = random.Random(seed), 0, 0
        self.verbs, self.examples, self.moods = set(), 0, set()
        self.drivers = [Driver(tmp_path / name, (512, 320), "normal") for name in "ab"]
        players = seated(rules, seats)
        for driver in self.drivers:
            driver.manager.go(routes.Table(Match.start(driver.database, rules, players, seed)))
        self.tables = [driver.table_scene for driver in self.drivers]

    def put_twin(self, hand):
        real, twin = (table.match for table in self.tables)
        game = real._game
        twin._record = replace(real._record, game=replace(game, hands=(*game.hands[:-1], hand)))
        self.differing += hand.held != game.hand.held

    def compare(self):
        """Every frame until the table is at rest."""
        while True:
            if not Driver.looks_like(*self.drivers):
                raise AssertionError(f"a leak in frame {self.frames}")
            self.frames += 1
            self.moods.update(self.tables[0]._moods._moods.values())
            if not self.tables[0].controller.timeline.is_busy:
                return
            for table in self.tables:
                table.controller.timeline.update(0.13)

    def compare_advice(self):
        """More, an example and Who has what? all show unseen cards, but never the real ones."""
        for key in (pygame.K_h, pygame.K_s, pygame.K_RIGHT, pygame.K_ESCAPE, pygame.K_w):
            for driver in self.drivers:
                if key == pygame.K_h or len(driver.manager.scenes) > 1:
                    driver.key(key)
                    driver.rest()
            self.compare()
            self.examples += key == pygame.K_s and len(self.drivers[0].manager.scenes) == 3
        for driver in self.drivers:
            driver.manager.close_private_scenes()

    def step(self):
        real, twin = self.tables
        hand, wait, rng = real.match._game.hand, real.controller.wait, self.rng
        if wait is Wait.RESULT:
            for table in self.tables:
                table.controller.move_on()
            self.put_twin(reshuffled(real.match._game.hand, None, rng))
            if real.controller.wait is not Wait.END:
                self.compare()
        elif real.controller.viewing.person_waiting is not None:
            self.put_twin(reshuffled(hand, hand.turn, rng))
            for table in self.tables:
                table.controller.reveal()
            self.compare()
            if rng.random() < 0.3:
                for driver in self.drivers:
                    driver.key(pygame.K_h)
                self.compare()
                if self.examples < 2:
                    self.compare_advice()
        else:
            moves = hand.legal_moves()
            move = rng.choices(moves, [WEIGHTS.get(m.verb, 1) for m in moves])[0]
            self.verbs.add(move.verb)
            submit(real, move)
            # The twin makes its own move, which may be another card if it is a private one.
            other = reshuffled(real.match._game.hand, real.controller.viewing.viewer, rng)
            if move.verb == "redeal":
                other = real.match._game.hand
            self.put_twin(other.rewound(len(hand.log)))
            submit(twin, other.moves[-1])
            self.compare()

    def play(self, until=Wait.END):
        self.compare()
        try:
            while self.tables[0].controller.wait is not until:
                self.step()
        finally:
            for driver in self.drivers:
                driver.database.close()


@pytest.mark.parametrize("table", TABLES)
def test_no_frame_of_a_whole_game_shows_what_the_viewer_may_not_know(tmp_path, table):
    twins = Twins(tmp_path, *TABLES[table], seed=11)
    twins.play()
    assert twins.frames > 300
    assert twins.differing > 40 and twins.examples
    assert len({mood.expression for mood in twins.moods}) > 1
    assert any(mood.talk for mood in twins.moods) == ("bots" in table)
    assert twins.verbs >= ({"discard", "give", "defend"} if "house" in table else {"discard"})


def test_nor_does_a_hand_with_text_at_twice_the_size(tmp_path):
    twins = Twins(tmp_path, *TABLES["two people and two bots"], seed=11)
    for driver in twins.drivers:
        driver.manager.change_setting("text_size", "double")
    twins.play(until=Wait.RESULT)
    assert twins.frames > 50 and twins.differing > 10


def test_a_planted_leak_of_the_slot_is_caught(tmp_path, monkeypatch):
    """A card that leaves a hidden hand from its sorted place shows how the hand is sorted."""
    play, slot = Match.submit, [0]

    def note_the_slot(match, seat, move, number):
        hand = match._game.hand
        slot[0] = sorted(hand.held[hand.turn]).index(move.card) if hand.phase is Phase.PLAY else 0
        play(match, seat, move, number)

    def with_a_gap(view, bottom, style):
        """The last back, which is the one that leaves, is moved to the played card's place."""
        snapshot = snapshot_of(view, bottom, style=style)
        leaving = (Zone.HAND, view.turn, view.count(view.turn or 0) - 1)
        slots = [s._replace(number=slot[0]) if s[:3] == leaving else s for s in snapshot.slots]
        return replace(snapshot, slots=tuple(slots))

    monkeypatch.setattr(Match, "submit", note_the_slot)
    monkeypatch.setattr(controller, "snapshot_of", with_a_gap)
    with pytest.raises(AssertionError, match="a leak"):
        Twins(tmp_path, *TABLES["four people"], seed=11).play()


def test_a_planted_leak_of_the_discard_is_caught(tmp_path, monkeypatch):
    """The note on the up-card gives away whether the dealer kept it."""
    twins = Twins(tmp_path, *TABLES["two people"], seed=11)

    def telling(table, names):
        (match,) = (scene.match for scene in twins.tables if scene.table.names is names)
        hand = match._game.hand
        return "kept" if hand.taker is not None and hand.upcard in hand.held[hand.taker] else ""

    monkeypatch.setattr(table_words, "upcard_note", telling)
    with pytest.raises(AssertionError, match="a leak"):
        twins.play()


def test_a_planted_leak_in_a_bots_face_is_caught(tmp_path, monkeypatch):
    """A bot smiles while it holds a jack."""
    twins = Twins(tmp_path, *TABLES["two people and two bots"], seed=11)

    def telling(moods, *_):
        (match,) = (s.match for s in twins.tables if moods in (s._moods, s._last_moods))
        has_jack = any(card.rank == "J" for card in match._game.hand.held[1])
        return {1: Mood("pleased" if has_jack else "calm")}

    monkeypatch.setattr(Moods, "of", telling)
    with pytest.raises(AssertionError, match="a leak"):
        twins.play()
