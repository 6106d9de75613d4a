"""A laptop with no window: whole games for phones and bots, on loopback.

    python -m tests.support.phone_table --phones 0 1 --rules '{"joker": true}'

prints each phone's link, and serves until it is interrupted.
"""

import argparse
import json
import tempfile
import threading
import time
from contextlib import contextmanager
from pathlib import Path

from game.engine import Rules
from game.jobs.thinker import Thinker
from game.match import Match
from game.match.night import tables
from game.match.night.other_tables import OtherTables
from game.phones.play.table import PhoneTable
from game.phones.server import PhoneServer
from game.records.record import Player
from game.storage import saved_nights
from game.storage.database import Database
from game.storage.settings import Settings
from tests.support.driver import AtOnce
from tests.support.nights import a_night

PEOPLE = ("Ann", "Bob", "Cleo", "Dev")
BOTS = ("Gus", "Walt", "Nora", "Edie")
QUICK = Settings(think_ahead=False)
FRAME = 1 / 60


def players_for(rules, phones, names=PEOPLE):
    return tuple(
        Player(names[seat]) if seat in phones else Player(BOTS[seat], "steady")
        for seat in rules.seats
    )


class Laptop:
    """Does what the window does for a `PhoneTable`: moves the bots, deals, and starts games."""

    def __init__(self, send, database, phones, thinker=None, pause=0.0):
        self.database, self.phones, self.pause = database, phones, pause
        self.thinker = thinker or Thinker(AtOnce())
        self.table = PhoneTable(send, database, self.thinker, lambda: QUICK)
        self.match = self.night = None
        self._waited, self._seen = 0.0, None

    def play(self, match):
        self.match = match
        self.table.play(match, self.phones)

    def play_night(self, night):
        saved_nights.save(self.database, night)
        OtherTables(self.database, self.thinker, night).update()
        night = saved_nights.find(self.database, night.key)
        self.night, self.match = tables.collect_results(self.database, night), None
        self.table.play_night(self.night, self.phones)

    def frame(self, events=(), seconds=FRAME):
        self.table.update(events, seconds)
        match, table = self.match, self.table
        position = match and (match, match.move_number)
        self._waited = self._waited + seconds if position == self._seen else 0
        self._seen = position
        if table.vote or self._waited < self.pause:
            return
        if match is None:
            if self.night and table.is_ready:
                first = self.night.to_play(with_people=True)[0]
                self.match = tables.sit_down(self.database, self.night, first)
                table.play_night(self.night, self.phones, self.match)
        elif match.is_over and self.night:
            self.play_night(tables.collect_results(self.database, self.night))
        elif table.wants_rematch:
            seed = match.finished_record().game.seed + 1
            self.play(Match.start(self.database, match.rules, match.players, seed))
        elif table.is_ready:
            match.next_hand()
        else:
            match.advance()


@contextmanager
def served(
    folder,
    phones=(0, 1),
    rules=None,
    seed=1,
    names=PEOPLE,
    pause=0.0,
    record=None,
    night=False,
    port=0,
    wakes=True,
):
    """Yields the `Laptop`, running on a thread, with `links` and `codes` by phone.

    `record` is a game to go on from. With `night`, as many people as `phones` play one.
    Unless it `wakes` for each message, it looks once a frame, as a window does while cards move.
    """
    rules, started, stopping, made = rules or Rules(), threading.Event(), threading.Event(), []
    arrived = threading.Event()

    def start(server, database):
        evening = night and a_night(names[: len(phones)], seed=seed, rules=rules)
        laptop = Laptop(server.send, database, evening.people if night else phones, pause=pause)
        if night:
            laptop.play_night(evening)
        elif record:
            laptop.play(Match.from_record(database, record))
        else:
            laptop.play(Match.start(database, rules, players_for(rules, phones, names), seed))
        invitations = {phone: server.invite(phone) for phone in laptop.phones}
        laptop.links = {phone: each.link for phone, each in invitations.items()}
        laptop.codes = {phone: each.code for phone, each in invitations.items()}
        laptop.server = server
        return laptop

    def run():
        server, database = PhoneServer(["127.0.0.1"], port, arrived.set), Database(Path(folder))
        try:
            made.append(laptop := start(server, database))
            started.set()
            before = time.monotonic()
            while not stopping.is_set():
                arrived.wait(FRAME) if wakes else time.sleep(FRAME)
                arrived.clear()
                now = time.monotonic()
                laptop.frame(server.take(), now - before)
                before = now
        finally:
            started.set()
            server.close()
            database.close()

    thread = threading.Thread(target=run, daemon=True)
    thread.start()
    started.wait()
    try:
        yield made[0]
    finally:
        stopping.set()
        thread.join()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--phones", type=int, nargs="+", default=[0, 1], help="their seats")
    parser.add_argument("--rules", type=json.loads, default={}, help="switches, as JSON")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--port", type=int, default=0)
    parser.add_argument("--pause", type=float, default=0.6, help="before a bot's move")
    parser.add_argument("--night", action="store_true")
    options = vars(parser.parse_args())
    options["rules"] = Rules().with_switches(options["rules"])
    with tempfile.TemporaryDirectory() as folder, served(folder, **options) as laptop:
        for phone, link in laptop.links.items():
            print(phone, link, laptop.codes[phone], flush=True)
        threading.Event().wait()


if __name__ == "__main__":
    main()
