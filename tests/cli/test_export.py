import io
import json
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import pytest

from game.ai import book
from game.cli import exporting, main
from game.coach.exporting import Export
from game.coach.grading import Grade, judge
from game.engine.game import Game
from game.engine.moves import Move
from game.jobs.thinker import Thinker
from game.records.errors import StoreError
from game.records.files import read_record
from game.records.record import Mark, Record
from game.storage.database import Database
from tests.support.games import BOTS, THIRTY_TWO, after, dealt, played_out

# Seat 0 passes with the four best hearts, and plays the rest thoughtlessly too.
POOR = Record(Game(1, (played_out(after(dealt(), "pass")),)), BOTS)


@pytest.fixture(autouse=True)
def games(home):
    with Database(home) as database:
        database.add(POOR)
        database.add(replace(POOR, game=Game(1, (dealt(THIRTY_TWO),))))


def files():
    return {path.name: path.read_text() for path in Path().iterdir() if path.is_file()}


class Keyboard(io.TextIOWrapper):
    def isatty(self):
        return True


@pytest.fixture
def at_a_terminal(capsys, monkeypatch):
    def run(*arguments, typed):
        monkeypatch.setattr(sys, "stdin", Keyboard(io.BytesIO(typed)))
        monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
        return main(list(arguments)), capsys.readouterr().err

    return run


def test_egn_has_the_grades_and_replays(euchre):
    status, out, err = euchre("export", "1", "Zoë's game.EGN")
    assert (status, out) == (0, "") and "decision" in err
    assert read_record(Path("Zoë's game.EGN")).game.hand.log == POOR.game.hand.log
    assert json.loads(euchre("replay", "Zoë's game.EGN")[1])["score"] == list(POOR.game.score)
    bidding = json.loads(files()["Zoë's game.EGN"])["deals"][0]["phases"][0]
    (comment,) = bidding["callAnnotations"]["0"]
    assert comment.startswith("[??] Blunder: pass (seat 0). Better: call H")


def test_a_screen_gets_the_grades_in_the_background():
    job, thinker = Export(POOR, Path("a.egn")), Thinker(ThreadPoolExecutor(1))
    assert job.progress == 0
    while not job.work(thinker):
        time.sleep(0.005)
    thinker.close()
    job.write()
    text, grades = files()["a.egn"], [made.grade for made in job.review.verdicts.values()]
    assert job.progress == 1 and text.count("(seat ") == len(job.review.decisions)
    assert text.count("Best: ") == grades.count(Grade.BEST) > 0


@pytest.mark.parametrize(
    ("usual", "marks", "start"),
    [
        ("pass", (), "[!] Best: call H alone (seat 0). It beats the usual pass by "),
        ("call H alone", (), "Best: call H alone (seat 0)."),
        ("pass", (Mark("hint", 0, 0, 0),), "Best: call H alone (seat 0)."),
    ],
)
def test_a_great_play_is_one_that_the_book_would_miss_and_that_had_no_help(
    monkeypatch, usual, marks, start
):
    hand = dealt()
    verdict = judge(hand.view(0), Move.parse("call H alone"))
    record = Record(Game(1, (played_out(hand.after(verdict.move)),)), BOTS, marks=marks)
    job = Export(record, Path("a.egn"))
    job.review.verdicts[0, 0] = verdict
    monkeypatch.setattr(book, "choose", lambda view: Move.parse(usual))
    bidding = json.loads(job.text())["deals"][0]["phases"][0]
    assert bidding["callAnnotations"]["0"][0].startswith(start)


def test_a_rule_that_egn_lacks_is_refused_and_nothing_changes(euchre):
    Path("a.egn").write_text("old")
    status, _, err = euchre("export", "2", "a.egn")
    assert (status, err.count("\n"), files()) == (2, 1, {"a.egn": "old"})
    assert "picker=caller" in err


def test_a_script_replaces_the_file_and_keeps_each_old_one(euchre):
    for old, backup in (("one", "a.euchre.bak"), ("two", "a.euchre.2.bak")):
        Path("a.euchre").write_text(old)
        said = f"euchre: replaced a.euchre; the old file is now {backup}\n"
        assert euchre("export", "1", "a.euchre", stdin=b"n\n") == (0, "", said)
        assert (sys.stdin.read(), files()[backup]) == ("n\n", old)
    before = files()
    assert euchre("export", "1", "a.euchre") == (0, "", "")
    assert files() == before and len(before) == 3
    assert read_record(Path("a.euchre")) == POOR


def test_a_failed_write_leaves_only_the_old_file(euchre, monkeypatch):
    def full(path, text):
        raise StoreError("No space left on device")

    monkeypatch.setattr(exporting, "write_text", full)
    Path("a.euchre").write_text("old")
    assert (euchre("export", "1", "a.euchre")[0], files()) == (2, {"a.euchre": "old"})


@pytest.mark.parametrize("typed", [b"\n", b"n\n", b"", b"\xff\n"])
def test_a_terminal_is_asked_and_no_is_the_default(at_a_terminal, typed):
    Path("a.euchre").write_text("old")
    status, err = at_a_terminal("export", "1", "a.euchre", typed=typed)
    assert (status, files()) == (2, {"a.euchre": "old"})
    assert err.startswith("a.euchre already exists. Replace it? [y/N] ")


@pytest.mark.parametrize(("flags", "typed"), [((), b"Y\n"), (("--force",), b"n\n")])
def test_yes_or_force_replaces_with_no_copy(at_a_terminal, flags, typed):
    Path("a.euchre").write_text("old")
    status, err = at_a_terminal("export", "1", "a.euchre", *flags, typed=typed)
    assert (status, list(files()), bool(err)) == (0, ["a.euchre"], not flags)
    assert read_record(Path("a.euchre")) == POOR
