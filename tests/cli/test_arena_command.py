"""`euchre arena`, and how the commands that start workers end."""

import os
import re
import signal

import pytest

from game.ai import arena, levels
from game.engine import Rules
from game.jobs.cores import cores
from tests.support.processes import eventually, needs_proc, running, workers

MATCH = ("arena", "steady", "casual", "--deals", "100000")


def test_the_report(euchre):
    options = "Steady beginner --deals 12 --seed 4 --set players=3"
    status, out, err = euchre("arena", *options.split())
    sides = [levels.bot("steady")], [levels.bot("beginner")]
    result = arena.match(*sides, Rules(players=3), 12, seed=4, workers=1)
    assert status == 0 and "/12" in err
    assert f"steady against beginner: {result.mean:+.3f} ± {result.error:.3f} points" in out
    calls = result.tallies[1].rate("calls", "hands")
    assert re.search(rf"^beginner +{calls:.1%} .* ms .* ms$", out, re.MULTILINE)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("steady", "B"),
        ("steady wizard", "expert"),
        ("steady casual --deals 1", "from 2 to"),
        ("steady casual --deals many", "from 2 to"),
        ("steady casual --set target=9", "target cannot be"),
    ],
)
def test_bad_input(euchre, arguments, cause):
    status, out, err = euchre("arena", *arguments.split())
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


@needs_proc
@pytest.mark.may_skip
@pytest.mark.skipif(cores() == 1, reason="one core needs no workers")
def test_a_lost_worker_ends_the_match_with_its_cause(spawn):
    process = spawn(*MATCH)
    os.kill(eventually(lambda: workers(process.pid))[0], signal.SIGKILL)
    out, err = process.communicate(timeout=60)
    assert (process.returncode, out) == (2, b"")
    assert err.endswith(b"euchre: a worker process ended before it had finished\n")


@needs_proc
@pytest.mark.may_skip
@pytest.mark.parametrize("command", [MATCH, ()], ids=["arena", "window"])
@pytest.mark.parametrize("ctrl_c", [True, False], ids=["ctrl-c", "kill"])
def test_no_process_is_left_behind(spawn, command, ctrl_c):
    if command and cores() == 1:
        pytest.skip("one core needs no workers")
    process = spawn(*command, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    eventually(lambda: len(workers(process.pid)) == (cores() if command else 1))
    if ctrl_c:
        os.killpg(process.pid, signal.SIGINT)
    else:
        process.kill()
    _, err = process.communicate(timeout=60)
    eventually(lambda: not running(process.pid))
    if ctrl_c:
        assert process.returncode == 130 and b"Traceback" not in err
