"""With hands on phones, the laptop's picture must not depend on any card that it may not show.

As in `test_leaks.py`, a twin gets the same game with the hidden cards shuffled before every move.
Here the moves and hints come from phones.
"""

import random
from dataclasses import replace

import pygame
import pytest

from game.engine import Rules
from game.engine.game import Game
from game.match import Match
from game.records.record import Record
from game.ui.scenes.table.phone_side import PhoneSide
from game.ui.table.status import Wait
from tests.support.driver import Driver, seated
from tests.support.phone_people import join_all, open_table
from tests.support.twins import reshuffled

pytestmark = pytest.mark.usefixtures("hasty_coach")

RULES = Rules(target=5)
TABLES = {
    "phones, the laptop and a bot": (RULES, ["Ann", "Bo", "Cy", "steady"], [0, 2]),
    "one phone and a bot": (Rules(players=2, target=5), ["You", "steady"], [0]),
}
DIALOGS = ("hands", "phones", "review")  # from the pause menu


class Twins:
    def __init__(self, tmp_path, rules, names, seats):
        self.rng, self.frames, self.differing, self.hints = random.Random(3), 0, 0, 0
        self.drivers = [Driver(tmp_path / name, (512, 320), "normal") for name in "ab"]
        self.dialogs, self.phones = list(DIALOGS), []
        record = Record(Game.start(rules, 11, (2, 2)), seated(rules, names))
        for driver in self.drivers:
            driver.manager.change_setting("play_last", False)
            open_table(driver, Match.from_record(driver.database, record), seats)
            self.phones.append(join_all(driver))
        self.tables = [driver.table_scene for driver in self.drivers]

    def put_twin(self, hand):
        real, twin = (table.match for table in self.tables)
        game = real._game
        twin._record = replace(real._record, game=replace(game, hands=(*game.hands[:-1], hand)))
        self.tables[1].lobby.table._game.turn = None  # it has kept the old cards
        self.differing += hand.held != game.hand.held

    def compare(self):
        """Every frame until the table is at rest, or one of a dialog."""
        while True:
            if not Driver.looks_like(*self.drivers):
                raise AssertionError(f"a leak in frame {self.frames}")
            self.frames += 1
            if not self.tables[0].controller.timeline.is_busy:
                return
            for table in self.tables:
                table.controller.timeline.update(0.45)

    def move(self, which, move):
        match, phones = self.tables[which].match, self.phones[which]
        number = match.move_number
        if match.turn in phones:
            phones[match.turn].ask("move", move=str(move))
        else:
            match.submit(match.turn, move, number)
            self.tables[which].input.end_turn()
        assert match.move_number == number + 1

    def look_at(self, key):
        for driver in self.drivers:
            driver.key(pygame.K_ESCAPE)
            driver.manager.scene.activate(key)
            assert len(driver.manager.scenes) == 3
        self.compare()
        for driver in self.drivers:
            del driver.manager.scenes[1:]

    def step(self):
        real = self.tables[0]
        hand, controller = real.match._game.hand, real.controller
        if controller.wait is Wait.RESULT:
            for table in self.tables:
                table.controller.move_on()
            self.put_twin(reshuffled(real.match._game.hand, None, self.rng))
        elif controller.viewing.person_waiting is not None:
            self.put_twin(reshuffled(hand, hand.turn, self.rng))
            for table in self.tables:
                table.controller.reveal()
        else:
            if controller.wait is Wait.PHONE and real.match.finished_hands() and self.dialogs:
                self.look_at(self.dialogs.pop())
            elif controller.wait is Wait.PHONE and len(hand.tricks) == 2 and not self.hints:
                for phones in self.phones:
                    phones[hand.turn].ask("hint")
                    self.hints += bool(phones[hand.turn].sees(lambda screen: screen["advice"]))
                self.compare()
            self.move(0, self.rng.choice([m for m in hand.legal_moves() if not m.alone]))
            other = reshuffled(real.match._game.hand, controller.viewing.viewer, self.rng)
            self.put_twin(other.rewound(len(hand.log)))
            self.move(1, other.moves[-1])
        self.compare()

    def play(self):
        try:
            self.put_twin(reshuffled(self.tables[0].match._game.hand, None, self.rng))
            self.compare()
            while self.tables[0].controller.wait is not Wait.END:
                self.step()
        finally:
            for driver in self.drivers:
                driver.manager.lobby.close()
                driver.database.close()


@pytest.mark.parametrize("table", TABLES)
def test_no_frame_of_a_whole_game_shows_a_card_that_is_on_a_phone(tmp_path, table):
    twins = Twins(tmp_path, *TABLES[table])
    twins.play()
    assert twins.frames > 100 and twins.differing > 20
    assert twins.hints and not twins.dialogs


def test_a_planted_leak_in_the_headline_is_caught(tmp_path, monkeypatch):
    """It says so when the person to play has only one card that they may."""
    headline = PhoneSide.headline

    def telling(side, snapshot):
        line, match = headline(side, snapshot), side._match
        is_forced = match.turn in match.on_phones and len(match.view(match.turn).legal_moves()) == 1
        return line._replace(under="No choice") if is_forced else line

    monkeypatch.setattr(PhoneSide, "headline", telling)
    with pytest.raises(AssertionError, match="a leak"):
        Twins(tmp_path, *TABLES["phones, the laptop and a bot"]).play()


def test_a_planted_leak_of_a_phones_whole_hand_is_caught(tmp_path, monkeypatch):
    twins = Twins(tmp_path, *TABLES["one phone and a bot"])
    monkeypatch.setattr(Match, "open_hands", lambda match: (match.view(0).cards, ()))
    with pytest.raises(AssertionError, match="a leak"):
        twins.play()
