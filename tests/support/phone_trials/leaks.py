"""A game beside its twin, in which all that one seat may not know is shuffled at every move.

In the twin nobody else asks for a hint or tries a refused card, and the seed is another.
"""

import json
import random
from collections import Counter
from dataclasses import replace
from unittest import mock

from game.engine.game import Game
from game.jobs.thinker import Thinker
from game.match import Match
from game.phones.events import Joined, Received
from game.phones.play.table import PhoneTable
from tests.support.driver import AtOnce
from tests.support.games import random_move
from tests.support.phone_table import QUICK
from tests.support.phone_trials.games import offered, some_game
from tests.support.twins import reshuffled


class Leak(AssertionError):
    pass


class Watched:
    """A table, and all that it sends to one seat."""

    def __init__(self, database, record, phones, seat):
        self.match, self.seat, self.sent, self.screens = Match(record), seat, [], {}
        self.match.auto_play.play_last = True
        self.table = PhoneTable(self._send, database, Thinker(AtOnce()), lambda: QUICK)
        with mock.patch("secrets.randbits", return_value=1000):
            self.table.play(self.match, phones)
        self.table.update(map(Joined, phones), 0)

    def _send(self, phone, text):
        self.screens[phone] = text
        if phone == self.seat:
            self.sent.append(text.encode())

    @property
    def game(self):
        return self.match.record_for_log().game

    @property
    def screen(self):
        return json.loads(self.screens[self.seat])

    def hold(self, hand):
        game = replace(self.game, hands=(*self.game.hands[:-1], hand))
        self.match._record = replace(self.match.record_for_log(), game=game)

    def ask(self, phone, **request):
        request = {"number": 1000 + self.match.move_number, **request}
        self.table.update([Received(phone, json.dumps(request))], 0)

    def move(self, move):
        mover, number = self.match.turn, self.match.move_number
        if mover == self.seat and not self.match.is_automatic:
            self.ask(mover, type="move", move=str(move))
            if self.match.move_number == number:  # the tutor has objected
                self.ask(mover, type="move", move=str(move), insist=True)
            assert self.match.move_number == number + 1
        else:
            self.match.submit(mover, move, number)
            self.table.update([], 0)


def compare(database, seed, is_short=False):
    """Raises `Leak` at the first byte that differs. Returns counts of what was compared."""
    rng = random.Random(seed)
    record, phones = some_game(rng, is_short)
    seat, counts = rng.choice(phones), Counter(games=1)
    other = Game(record.game.seed + 1, (reshuffled(record.game.hand, seat, rng),))
    both = real, twin = [
        Watched(database, each, phones, seat) for each in (record, replace(record, game=other))
    ]
    for each in both:
        each.ask(seat, type="tutor", on=seed % 4 == 3)
    while True:
        if real.sent != twin.sent:
            raise Leak(f"seed {seed}, seat {seat}:\n{real.sent[-1:]}\n{twin.sent[-1:]}")
        counts.update(screens=len(real.sent), shuffled=real.game.hand != twin.game.hand)
        real.sent, twin.sent = [], []
        if real.match.is_over:
            return counts
        _aside(rng, both, phones)
        _step(rng, real, twin)


def _aside(rng, both, phones):
    """What people do besides moving."""
    real, chance = both[0], rng.random()
    seat, mover = real.seat, real.match.turn
    if mover in phones and mover != seat and chance < 0.1:
        real.ask(mover, type="move", move=f"play {rng.choice(real.match.view(mover).unseen)}")
        real.ask(mover, type="hint")
    elif chance < 0.13:
        # Hints, and cards that the seat may not hold, in and out of turn.
        card = rng.choice(real.match.view(seat).unseen)
        for each in both:
            each.ask(seat, type="move", move=f"play {card}")
            each.ask(seat, type="hint")
    elif chance < 0.145:
        asker, agrees = rng.choice(phones), rng.random() < 0.7
        for each in both:
            each.ask(asker, type="undo")
            while vote := each.table.vote:
                each.ask(vote.waiting[0], type="vote", vote=vote.number, agrees=agrees)
    elif chance < 0.16:
        for each in both:
            each.table.update([Joined(seat)], 0)


def _step(rng, real, twin):
    if real.match.turn is None:
        real.match.next_hand()
        twin.match.next_hand()
        twin.hold(reshuffled(real.game.hand, real.seat, rng))
        real.table.update([], 0)
        twin.table.update([], 0)
        return
    if real.match.turn == real.seat and not real.match.is_automatic:
        moves = {each["move"] for each in offered(real.screen) if each["type"] == "move"}
        assert moves == set(map(str, real.game.hand.legal_moves())), "a legal move has no button"
    real.move(random_move(real.game.hand, rng))
    # The move may show the seat new cards, so it is the position after it that is shuffled.
    after = reshuffled(real.game.hand, real.seat, rng)
    twin.hold(after.rewound(len(after.log) - 1))
    twin.move(after.moves[-1])
