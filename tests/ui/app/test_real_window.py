"""The program itself, in a real window on a virtual screen."""

import os
import shutil
import subprocess
import sys
import time

import pytest

from game.storage.database import Database

pytestmark = pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="needs Xvfb and xdotool"
)


@pytest.fixture
def screen(tmp_path):
    """The environment of a new virtual screen."""
    command = [
        "Xvfb",
        "-displayfd",
        "1",
        "-screen",
        "0",
        "1280x800x24",
        "-nolisten",
        "tcp",
        "-noreset",
        *("-fbdir", str(tmp_path)),
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        env = {
            key: value
            for key, value in os.environ.items()
            if not key.startswith(("SDL_", "WAYLAND"))
        }
        yield env | {
            "DISPLAY": f":{server.stdout.readline().strip()}",
            "EUCHRE_HOME": str(tmp_path),
        }
        server.terminate()


PATCHES = """
import sys, pygame
from game.ui.app.present import present
from game.ui.app.window import open_window

window = open_window((1024, 640))
surface = window.get_surface()
surface.fill((0, 0, 0))
window.flip()
surface.fill((1, 2, 3))
present(window, [pygame.Rect(-5, -5, 15, 25), pygame.Rect(1000, 600, 99, 99)])
print(open(sys.argv[1], "rb").read().count(bytes((3, 2, 1, 0))))
"""


def test_the_display_is_handed_the_patches_and_nothing_else(screen, tmp_path):
    command = [sys.executable, "-c", PATCHES, tmp_path / "Xvfb_screen0"]
    shown = subprocess.check_output(command, env=screen, text=True, timeout=60).split()[-1]
    assert int(shown) == 10 * 20 + 24 * 40


def test_enter_goes_from_the_menu_to_the_end_of_a_game(screen, tmp_path):
    def xdotool(*words):
        subprocess.run(["xdotool", *words], env=screen, check=True, timeout=30)

    with Database(tmp_path) as database:
        database.put_setting("speed", "instant")
        database.put_setting("think_ahead", False)
        database.put_setting("new_game", {"switches": {"target": "5"}})
        game = subprocess.Popen([sys.executable, "-m", "game"], env=screen)
        try:
            xdotool("search", "--sync", "--onlyvisible", "--name", "Euchre", "windowfocus")
            for _ in range(400):
                if any(stored.finished for stored in database.history()):
                    break
                xdotool("key", "Return")
                assert game.poll() is None
                time.sleep(0.33)
            assert max(database.history()[-1].score) >= 5
        finally:
            game.terminate()
            game.wait()
