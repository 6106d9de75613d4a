"""Among several people, the speech is the same however the cards that are not public lie.

That includes the cards of the person whose hand is on the screen.
"""

import random
from dataclasses import replace

import pygame
import pytest

from game.engine import PRESETS
from game.match import Match
from game.ui import routes
from game.ui.speech.speaker import Speaker
from game.ui.table.narrator import TableNarrator
from game.ui.table.status import Wait
from tests.support.driver import Driver, seated
from tests.support.twins import reshuffled

HANDS = 2
STANDARD = PRESETS["standard"]
HOUSE = STANDARD.with_switches({"partners_best": True, "defend_alone": True, "joker": True})
TABLES = {
    "two people and two bots": (STANDARD, ["Ann", "steady", "Ben", "steady"], set()),
    "four people with house rules": (HOUSE, ["Ann", "Ben", "Cy", "Di"], set()),
    "one person at the laptop, one on a phone": (STANDARD, ["Ann", "Ben", "steady", "steady"], {1}),
}
QUESTIONS = (pygame.K_F3, pygame.K_F4, pygame.K_F5, pygame.K_F6, pygame.K_F7, pygame.K_F8)
# None of these makes a move, since a card has to be confirmed.
LOOKING = (pygame.K_TAB, pygame.K_RIGHT, pygame.K_1, pygame.K_2, *QUESTIONS)
HINTS = (pygame.K_h, pygame.K_F3, pygame.K_h, pygame.K_DOWN, *QUESTIONS)


class Twins:
    def __init__(self, tmp_path, rules, seats, on_phones):
        self.rng, self.heard, self.other_hands, self.hints = random.Random(3), [], 0, 0
        self.drivers = [Driver(tmp_path / name) for name in "ab"]
        for driver in self.drivers:
            driver.manager.change_setting("speech", True)
            driver.manager.change_setting("confirm_cards", True)
            driver.manager.change_setting("play_last", False)
            match = Match.start(driver.database, rules, seated(rules, seats), 11)
            match.on_phones = set(on_phones)
            driver.manager.go(routes.Table(match))
        self.tables = [driver.table_scene for driver in self.drivers]

    def compare(self):
        for driver in self.drivers:
            driver.manager.speaker.follow()
        first, second = (driver.manager.speaker.voice.heard() for driver in self.drivers)
        if first != second:
            raise AssertionError(f"a leak: “{first}” and “{second}”")
        self.heard.append(first)

    def press(self, keys):
        for key in keys:
            for driver in self.drivers:
                driver.manager._blocked_for = 0
                driver.key(key)
            self.compare()

    def step(self):
        real, twin = self.tables
        if real.controller.wait is Wait.RESULT:
            for table in self.tables:
                table.controller.move_on()
            return
        hand, game = real.match._game.hand, real.match._game
        move = self.rng.choice(hand.legal_moves())
        other = reshuffled(hand.after(move), None, self.rng)
        before = other.rewound(len(hand.log))
        twin.match._record = replace(
            real.match._record, game=replace(game, hands=(*game.hands[:-1], before))
        )
        for table in self.tables:
            table.controller.cover()
            table.input.reset()
        self.compare()
        if real.controller.viewing.person_waiting is not None:
            self.look_at_the_cards()
            self.other_hands += before.held[hand.turn] != hand.held[hand.turn]
        for table, made in zip(self.tables, (move, other.moves[-1]), strict=True):
            table.match.submit(hand.turn, made, table.match.move_number)
            table.input.end_turn()

    def look_at_the_cards(self):
        for table in self.tables:
            table.controller.reveal()
        self.compare()
        self.press(self.rng.sample(LOOKING, 3))
        if not self.hints and self.tables[0].table.view.trick:
            self.hints += 1
            self.press(HINTS)
            for driver in self.drivers:
                driver.manager.close_private_scenes()
        if self.tables[0].table.view.tricks and self.rng.random() < 0.1:
            self.press([pygame.K_l, pygame.K_F3, pygame.K_l])
        self.press([pygame.K_ESCAPE, pygame.K_F3, pygame.K_ESCAPE] * (self.rng.random() < 0.1))

    def play(self):
        try:
            while self.tables[0].match.hand_number <= HANDS:
                self.compare()
                self.step()
        finally:
            for driver in self.drivers:
                driver.database.close()


@pytest.mark.parametrize("table", TABLES)
def test_nothing_said_tells_of_a_private_card(tmp_path, table):
    twins = Twins(tmp_path, *TABLES[table])
    twins.play()
    heard = " ".join(twins.heard)
    assert twins.other_hands > 5 and twins.hints
    assert heard.count("took the trick") >= 10 and "Pass to Ann" in heard
    assert "not read aloud" in heard and "hold:" not in heard and "Hint:" not in heard


PLANTED = {
    "the focused card": (TableNarrator, "name_of", lambda self, control: None),
    "the viewer's discard": (TableNarrator, "_view", property(lambda self: self._landed.view)),
    "the hint's page": (Speaker, "_heard_scene", lambda self: self._host.scenes[-1]),
    "the phones": (TableNarrator, "is_overheard", False),
}


@pytest.mark.parametrize("leak", PLANTED)
def test_a_planted_leak_is_caught(tmp_path, monkeypatch, leak):
    monkeypatch.setattr(*PLANTED[leak])
    table = [*TABLES.values()][2 if leak == "the phones" else 1]
    with pytest.raises(AssertionError, match="a leak"):
        Twins(tmp_path, *table).play()
