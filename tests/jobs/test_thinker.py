import os
import subprocess
import sys
import time

import pytest

from game.ai import book, cast, levels
from game.engine import PRESETS, Move
from game.engine.game import Game
from game.jobs.thinker import Thinker
from game.jobs.worker import WorkerLost
from game.match.bots import BackgroundBots, warm_up
from tests.support.processes import eventually, needs_proc, running

HAND = Game.start(PRESETS["standard"], 1).hand
VIEW = HAND.view(HAND.turn)


@pytest.fixture
def thinker():
    thinker = Thinker()
    yield thinker
    thinker.close()


@pytest.fixture
def failures():
    return []


@pytest.fixture
def bots(thinker, failures):
    return BackgroundBots(thinker, lambda: failures.append(True))


def once_there(path, answer):
    eventually(path.exists)
    return answer


def expert_is_loaded():
    return {"game.ai.expert.player" in sys.modules}


def worker_id(attempt):
    return os.getpid()


def dies(level, view):
    os._exit(1)


def raises(level, view):
    raise ValueError("no idea")


def hangs(level, view):
    time.sleep(3600)


def cheats(level, view):
    return Move("play", view.cards[:1])


def test_the_expert_is_loaded_ahead_and_moves_as_it_does_here(thinker, bots):
    warm_up(thinker)
    assert eventually(lambda: thinker.ask(expert_is_loaded)) == {True}
    assert eventually(lambda: bots("expert", VIEW)) == levels.choose("expert", VIEW)


def test_asking_never_waits_and_a_stale_answer_is_dropped(thinker, tmp_path):
    assert thinker.ask(once_there, tmp_path / "go", "old") is None
    assert thinker.ask(once_there, tmp_path / "go", "new") is None
    (tmp_path / "go").touch()
    assert eventually(lambda: thinker.ask(once_there, tmp_path / "go", "new")) == "new"


def test_two_functions_do_not_drop_each_others_questions(thinker, bots):
    eventually(lambda: all([thinker.ask(abs, -2), bots("steady", VIEW)]))
    assert thinker.ask(abs, -2) == 2


@pytest.mark.parametrize(("failing", "error"), [(dies, WorkerLost), (raises, ValueError)])
def test_the_book_moves_for_a_bot_that_fails_and_a_new_process_follows(
    thinker, bots, monkeypatch, caplog, failing, error
):
    before = eventually(lambda: thinker.ask(worker_id, 1))
    monkeypatch.setattr(cast, "choose", failing)
    assert eventually(lambda: bots("expert", VIEW)) == book.choose(VIEW)
    assert error.__name__ in caplog.text
    with pytest.raises(error):
        thinker.ask(failing, "expert", VIEW)
    assert eventually(lambda: thinker.ask(worker_id, 2)) not in (before, os.getpid())


@pytest.mark.parametrize(("failing", "reason"), [(hangs, "no answer"), (cheats, "IllegalMove")])
def test_the_book_moves_for_a_bot_that_hangs_or_cheats(
    thinker, bots, failures, monkeypatch, caplog, failing, reason
):
    eventually(lambda: thinker.ask(worker_id, 1))
    with monkeypatch.context() as patch:
        patch.setattr(cast, "choose", failing)
        patch.setattr("game.jobs.background.TIMEOUT", 0.2 if failing is hangs else 60)
        assert eventually(lambda: bots("expert", VIEW)) == book.choose(VIEW)
    assert reason in caplog.text and str(VIEW.upcard) in caplog.text
    assert failures == [True]
    assert eventually(lambda: bots("casual", VIEW)) == levels.choose("casual", VIEW)


@needs_proc
def test_closing_does_not_wait_for_a_thought(thinker):
    worker = eventually(lambda: thinker.ask(worker_id, 1))
    thinker.ask(time.sleep, 3600)
    thinker.close()
    assert worker not in running(os.getsid(0))


def test_short_jobs_share_the_process_and_a_question_waits_for_one_at_most(thinker, tmp_path):
    worker = eventually(lambda: thinker.ask(worker_id, 1))
    assert thinker.in_spare_time(os.getpid).result() == worker
    first, second, third = (
        thinker.in_spare_time(once_there, tmp_path / name, name) for name in "abc"
    )
    assert thinker.ask(abs, -2) in (None, 2)
    (tmp_path / "a").touch()
    assert eventually(lambda: thinker.ask(abs, -2)) == 2
    assert first.result() == "a" and not second.done()
    thinker.drop_spare_work()
    assert second.cancelled() and third.cancelled()
    (tmp_path / "b").touch()
    assert thinker.in_spare_time(os.getpid).result() == worker


def test_spare_work_goes_on_past_a_job_that_fails_or_is_cancelled(thinker):
    failing, cancelled, last = (thinker.in_spare_time(int, text) for text in "x12")
    cancelled.cancel()
    assert last.result() == 2 and isinstance(failing.exception(), ValueError)


ONE_PROCESS = """
import os, psutil
from game.jobs.thinker import Thinker

thinker = Thinker()
worker = thinker.in_spare_time(os.getpid).result()
assert [child.pid for child in psutil.Process().children()] == [worker]
thinker.close()
"""


@pytest.mark.skipif(sys.platform == "win32", reason="there Python may start through a launcher")
def test_thinking_takes_one_process_and_no_more():
    done = subprocess.run([sys.executable, "-c", ONE_PROCESS], capture_output=True, timeout=60)
    assert (done.returncode, done.stderr) == (0, b"")


def test_numpy_waits_until_the_expert_is_needed():
    code = "import sys, game.jobs.thinker, game.cli.arena; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
