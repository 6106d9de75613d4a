"""A game over a network that drops, delays and repeats, on a laptop that keeps being killed."""

import json
import random
from collections import Counter, defaultdict
from contextlib import closing

from game.match import Match
from game.phones.events import Joined, Left, Received
from game.storage.database import Database
from tests.support.phone_table import Laptop
from tests.support.phone_trials.games import offered, some_game

DROP, REPEAT, DELAY = 0.1, 0.15, 0.2  # of messages, each way
LONGEST_DELAY = 60  # frames; so a message can outlive the laptop that it was meant for
RELOAD, KILL_BETWEEN_FRAMES = 0.004, 0.002  # of frames
KILL_IN_A_SAVE = 0.005  # just before it, and as often just after
PATIENCE = 5  # frames until a page sends a request again
MOST_FRAMES = 50_000
FRAME_SECONDS = 0.5


class Loss(AssertionError):
    pass


class Killed(BaseException):
    pass


def position(record):
    """No two moments of a game share one, whatever has been undone."""
    undos = sum(mark.kind == "undo" for mark in record.marks)
    return undos, len(record.game.hands), len(record.game.hand.log)


class Ledger:
    """Checks each save against what was tapped, and on which position. It reads no move numbers."""

    def __init__(self, record, phones, counts):
        self.saved, self._phones, self._counts = record, phones, counts
        self.tapped = defaultdict(set)  # by position and seat
        self.undo_taps = Counter()

    def check(self, record, is_automatic):
        old, hand = self.saved, self.saved.game.hand
        if position(record)[0] > position(old)[0]:
            asker = record.marks[-1].seat
            self.undo_taps[asker] -= 1
            self._require(self.undo_taps[asker] >= 0, "an undo was made twice")
            self._counts["undos"] += 1
        elif record.game != old.game and not hand.is_over:
            move = record.game.hand.moves[-1]
            self._require(record.game == old.game.after(move), "the game did not go one move on")
            if hand.turn in self._phones and not is_automatic:
                tapped = self.tapped.pop((position(old), hand.turn), ())
                self._require(str(move) in tapped, f"{move} was not chosen for this position")
                self._counts["moves"] += 1
        self.saved = record

    def check_stored(self, record):
        self._require(record == self.saved, "the stored game is not the one that was accepted")

    def _require(self, is_so, fault):
        if not is_so:
            raise Loss(f"{fault}, at {position(self.saved)}")


class Page:
    def __init__(self):
        self.screen = self.position = self.unanswered = None
        self.waited = 0


class Trial:
    def __init__(self, folder, seed, is_short=False):
        self.folder, self.rng, self.counts = folder, random.Random(seed), Counter(games=1)
        record, self.phones = some_game(self.rng, is_short)
        self.ledger, self.pages = Ledger(record, self.phones, self.counts), {}
        self.frame, self.on_the_way, self.events = 0, defaultdict(list), []
        with closing(Database(folder)) as database:
            self.game_id = database.add(record)

    def run(self):
        """Raises `Loss`, or returns counts of what happened."""
        while not self.ledger.saved.game.is_over:
            with closing(Database(self.folder)) as database:
                try:
                    self._serve(database)
                except Killed:
                    self.counts["kills"] += 1
        with closing(Database(self.folder)) as database:
            self.ledger.check_stored(database.load(self.game_id))
        return self.counts

    def _serve(self, database):
        match, save = Match.resume(database, self.game_id), database.save
        self.ledger.check_stored(match.record_for_log())

        def checked_save(game_id, record):
            self._maybe_kill(KILL_IN_A_SAVE)
            save(game_id, record)
            self.ledger.check(record, match.auto_play.is_due(self.ledger.saved.game.hand))
            self._maybe_kill(KILL_IN_A_SAVE)

        def send(phone, text):
            self.ledger.check_stored(match.record_for_log())  # saved before anyone sees it
            self._post((phone, text, position(self.ledger.saved)))

        database.save = checked_save
        laptop = Laptop(send, database, self.phones)
        laptop.play(match)
        self.events = [Joined(phone) for phone in self.phones]
        while not match.is_over:
            self.frame += 1
            if self.frame > MOST_FRAMES:
                raise Loss(f"the game is stuck at {position(self.ledger.saved)}")
            self._maybe_kill(KILL_BETWEEN_FRAMES)
            self._deliver()
            for phone in self.phones:
                self._use(phone, self.pages.setdefault(phone, Page()))
            events, self.events = self.events, []
            laptop.frame(events, FRAME_SECONDS)

    def _maybe_kill(self, chance):
        if self.rng.random() < chance:
            raise Killed

    def _post(self, message):
        rng = self.rng
        if rng.random() < DROP:
            self.counts["dropped"] += 1
            return
        copies = 1 + (rng.random() < REPEAT)
        self.counts["repeated"] += copies - 1
        for _ in range(copies):
            delay = rng.randint(1, LONGEST_DELAY) * (rng.random() < DELAY)
            self.counts["delayed"] += bool(delay)
            self.on_the_way[self.frame + 1 + delay].append(message)

    def _deliver(self):
        for message in self.on_the_way.pop(self.frame, ()):
            if isinstance(message, Received):
                self.events.append(message)
            else:
                phone, text, shown = message
                page = self.pages[phone]
                page.screen, page.position, page.unanswered = json.loads(text), shown, None
                page.waited = 0

    def _use(self, phone, page):
        page.waited += 1
        if self.rng.random() < RELOAD or page.waited > 3 * PATIENCE:
            self.counts["reloads"] += 1
            self.pages[phone] = Page()
            self.events += [Left(phone), Joined(phone)]
        elif page.unanswered:
            if page.waited % PATIENCE == 0:
                self._post(page.unanswered)
        elif page.screen and (request := self._tap(page.screen)):
            if request["type"] == "move":
                self.ledger.tapped[page.position, phone].add(request["move"])
            self.ledger.undo_taps[phone] += request["type"] == "undo"
            page.unanswered = Received(phone, json.dumps(request))
            self._post(page.unanswered)

    def _tap(self, screen):
        rng, requests = self.rng, offered(screen)
        rare = [each for each in requests if each["type"] in ("undo", "hint")]
        usual = [each for each in requests if each not in rare]
        if rare and rng.random() < 0.004:
            return rng.choice(rare)
        if not usual:
            return None
        if len(usual) == 1 and usual[0]["type"] == "vote" and rng.random() < 0.95:
            return None  # the asker seldom withdraws
        passes = [each for each in usual if each.get("move") == "pass"]
        return rng.choice(passes if passes and rng.random() < 0.6 else usual)
