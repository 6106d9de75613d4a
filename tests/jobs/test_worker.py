import subprocess
import sys

import pytest

# Ctrl-C arrives by way of another thread, just after the worker's process is created.
INTERRUPTED_START = """
import _thread, signal, sys
from multiprocessing import resource_tracker, util
from game.jobs.worker import Worker

def spawn_and_interrupt(*args, spawn=util.spawnv_passfds):
    pid = spawn(*args)
    _thread.interrupt_main()
    return pid

signal.signal(signal.SIGINT, signal.default_int_handler)
resource_tracker.ensure_running()
util.spawnv_passfds = spawn_and_interrupt
try:
    Worker()
except KeyboardInterrupt:
    sys.exit(130)
"""


@pytest.mark.skipif(sys.platform == "win32", reason="Windows starts a process in another way")
def test_ctrl_c_while_a_worker_starts_is_obeyed_with_no_traceback():
    done = subprocess.run(
        [sys.executable, "-c", INTERRUPTED_START], capture_output=True, timeout=60
    )
    assert (done.returncode, done.stderr) == (130, b"")
