"""A few games of each trial. `python -m tests.support.phone_trials` plays more."""

from collections import Counter
from contextlib import closing

import msgspec
import pytest

from game.match import Match
from game.phones.play.game import PhoneGame
from game.phones.play.game_screen import GameScreen
from game.storage.database import Database
from tests.support.phone_trials.leaks import Leak, compare
from tests.support.phone_trials.losses import Loss, Trial


@pytest.fixture(autouse=True)
def quick_coach(monkeypatch):
    monkeypatch.setattr("game.coach.appraisal.LAYOUTS", 8)


@pytest.fixture
def database(tmp_path):
    with closing(Database(tmp_path)) as opened:
        yield opened


@pytest.mark.parametrize("seed", [0, 2])
def test_a_phone_gets_the_same_bytes_wherever_the_hidden_cards_lie(database, seed):
    counts = compare(database, seed, is_short=True)
    assert counts["shuffled"] > counts["screens"] / 2 > 15


def holds_a_jack(game, seat):
    other = game.match.view(game.match.rules.left_of(seat))
    return " " * any(card.rank == "J" for card in other.cards)


PLANTED = {
    "a space if the next seat holds a jack": holds_a_jack,
    "the seed": lambda game, _: str(game.match.record_for_log().game.seed),
    "another's hint": lambda game, _: "?" * bool(game.turn and game.turn.advice),
}


@pytest.mark.parametrize("leak", PLANTED)
def test_a_planted_leak_is_found(database, monkeypatch, leak):
    status = GameScreen._status
    monkeypatch.setattr(
        GameScreen, "_status", lambda self: status(self) + PLANTED[leak](self._game, self._seat)
    )
    with pytest.raises(Leak):
        compare(database, 0, is_short=True)


def test_each_accepted_move_is_made_once_whatever_the_network_and_the_laptop_do(tmp_path):
    counts = sum((Trial(tmp_path, seed, is_short=True).run() for seed in range(3)), Counter())
    assert {*counts} >= {"moves", "dropped", "delayed", "repeated", "reloads", "kills", "undos"}


def test_a_table_that_ignored_the_numbers_would_be_found(tmp_path, monkeypatch):
    handle = PhoneGame.handle

    def heedless(self, seat, request):
        if hasattr(request, "number"):
            request = msgspec.structs.replace(request, number=self.number)
        handle(self, seat, request)

    monkeypatch.setattr(PhoneGame, "handle", heedless)
    with pytest.raises(Loss, match=r"not chosen|twice"):
        Trial(tmp_path, 0).run()


def test_a_move_that_was_shown_but_not_saved_would_be_found(tmp_path, monkeypatch):
    monkeypatch.setattr(Match, "_save", lambda self, record: setattr(self, "_record", record))
    with pytest.raises(Loss, match="stored game"):
        Trial(tmp_path, 0).run()
