"""The README's animation."""

import pytest
from PIL import Image, ImageChops

from game.engine.public_state import Phase
from tests.support.driver import Driver
from tools.art import animation


def test_the_seed_still_shows_a_hint_a_call_and_the_left_bower(tmp_path):
    driver = Driver(tmp_path, (256, 160), "normal")
    frames = animation.play(driver)
    view, marks = driver.table.view, driver.database.load(driver.match.game_id).marks
    driver.database.close()
    assert 12 <= len(frames) * animation.FRAME_MS / 1000 <= 15
    assert [mark.kind for mark in marks] == ["hint"]
    assert (view.phase, view.maker, view.trick_winners) == (Phase.PLAY, 0, (0,))
    assert dict(view.tricks[0])[0].is_left_bower(view.trump)


def test_the_file_loops_and_keeps_each_frame_and_its_time(tmp_path):
    first = Image.new("RGB", (8, 8), (20, 100, 60))
    second = first.copy()
    second.putpixel((3, 3), (200, 32, 40))
    animation.save([first, first, second], tmp_path / "a.gif")
    with Image.open(tmp_path / "a.gif") as film:
        assert (film.info["loop"], film.info["duration"]) == (0, 2 * animation.FRAME_MS)
        film.seek(1)
        assert ImageChops.difference(film.convert("RGB"), second).getbbox() is None


@pytest.mark.parametrize(("file", "cause"), [("gone/a.gif", "no folder"), ("a.png", "a .gif file")])
def test_a_bad_name_is_refused_before_the_work(tmp_path, capsys, file, cause):
    with pytest.raises(SystemExit):
        animation.main([str(tmp_path / file)])
    assert cause in capsys.readouterr().err
