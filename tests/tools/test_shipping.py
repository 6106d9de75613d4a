import os
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path
from unittest.mock import Mock

import pytest
from PIL import Image

from game.cli import main
from tests.support.processes import eventually
from tools.release import archive, icons, launcher, licences, smoke_test

PACKAGING = Path(__file__).parents[2] / "packaging"
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="is about the Linux build")
on_a_desktop = pytest.mark.skipif(
    not all(map(shutil.which, ["gio", "update-mime-database", "desktop-file-validate"])),
    reason="needs a Linux desktop's tools",
)


@pytest.mark.parametrize("ending", icons.SIZES)
def test_an_icon_is_the_green_tile_with_clear_corners(tmp_path, ending):
    with Image.open(icons.write(tmp_path / f"icon{ending}")) as icon:
        picture = icon.convert("RGBA")
        assert picture.width == icons.SIZES[ending][0]
        assert picture.getpixel((0, 0))[3] == 0
        red, green, blue, alpha = picture.getpixel((picture.width // 2, picture.width // 10))
        assert green > max(red, blue) and alpha == 255
        if ending == ".ico":
            assert {width for width, _ in icon.info["sizes"]} == set(icons.SIZES[ending])


def test_the_licences_cover_what_is_inside_and_no_more():
    modules = ["game.cli", "json", "numpy.linalg", "pygame", "font_source_sans_pro"]
    text = licences.text(modules, ["pygame_ce.libs/libSDL2-2-50d1.0.so.0", "libpng16-16.dll"])
    for words in ("PYTHON SOFTWARE", "NumPy Developers", "OPEN FONT", "LESSER", "Lantinga", "PNG"):
        assert words in text
    assert "tqdm" not in text and "WavPack" not in text


def test_a_library_with_no_known_licence_stops_the_build():
    with pytest.raises(licences.Unlicensed, match=r"for libreadline\.so\.8, libzstd\.so\.1:"):
        licences.text([], ["libreadline.so.8", "libzstd.so.1", "libz.1.dylib"])


def test_each_notice_belongs_to_a_library():
    named = {name for library in licences.LIBRARIES.values() for name in library.get("texts", [])}
    assert named == {path.stem for path in (PACKAGING / "licences").iterdir()}


@on_linux
def test_anyone_can_run_what_a_private_account_packed(tmp_path):
    built = tmp_path / "euchre"
    built.mkdir(0o700)
    (built / "euchre").touch(0o700)
    (built / "LICENSE.txt").touch(0o600)
    with tarfile.open(archive.pack(built)) as packed:
        found = {member.name: (member.mode, member.uname) for member in packed}
    assert found == {
        "euchre": (0o755, ""),
        "euchre/euchre": (0o755, ""),
        "euchre/LICENSE.txt": (0o644, ""),
    }


@on_a_desktop
@pytest.mark.parametrize("name", ["jeux de société", '50% "off" $5 `a` b\\c & it\'s'])
def test_the_menu_entry_opens_a_game_file_from_any_folder_and_can_be_removed(tmp_path, name):
    folder = shutil.copytree(PACKAGING / "linux", tmp_path / name)
    (folder / "desktop" / "euchre-table.png").touch()
    program = folder / launcher.TITLE
    program.write_text('#!/bin/sh\nprintf %s "$1" > "$HOME/part"; mv "$HOME/part" "$HOME/opened"\n')
    program.chmod(0o755)
    home = tmp_path / "my home"

    def run(*command):
        bare = {"PATH": os.environ["PATH"], "HOME": str(home), "LANG": "C.UTF-8"}
        subprocess.run(command, env=bare, check=True)

    run(folder / "add-to-menu.sh")
    run("desktop-file-validate", *home.rglob("*.desktop"))
    for game in (home / "last night.euchre", home / "club.egn"):
        game.write_text("{}")
        run("gio", "open", game)
        eventually((home / "opened").exists)
        assert (home / "opened").read_text() == str(game)
        (home / "opened").unlink()
    run(folder / "add-to-menu.sh", "--remove")
    assert not list(home.rglob("*euchre-table*")) + list(home.rglob("x-euchre*"))


@pytest.mark.parametrize(
    ("program", "errors", "opener", "expected"),
    [
        ("Euchre Table", "file", "", True),
        ("Euchre Table.exe", "none", "", True),
        ("euchre", "file", launcher.BUNDLE_ID, True),
        ("euchre", "file", "com.apple.Terminal", False),
        ("euchre.exe", "none", "", False),
        ("Euchre Table", "pipe", "", False),
        pytest.param("Euchre Table", "terminal", "", False, marks=on_linux),
    ],
)
def test_only_the_icon_gets_a_message_box(tmp_path, monkeypatch, program, errors, opener, expected):
    ends = os.openpty() if errors == "terminal" else os.pipe()
    with os.fdopen(ends[0]), os.fdopen(ends[1], "w") as read, (tmp_path / "log").open("w") as file:
        monkeypatch.setattr(sys, "stderr", {"file": file, "none": None}.get(errors, read))
        monkeypatch.setattr(sys, "argv", [str(tmp_path / program)])
        monkeypatch.setenv("__CFBundleIdentifier", opener)
        is_from_icon = launcher.started_from_icon()
        monkeypatch.undo()
    assert is_from_icon == expected


def test_the_message_box_gives_the_reason_for_a_refusal_only(tmp_path, monkeypatch, capsys):
    shown = []
    monkeypatch.setattr("game.ui.app.alert.show", shown.append)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("EUCHRE_HOME", str(tmp_path))
    assert launcher.run_showing_errors(lambda: main(["--version"])) == 0
    assert launcher.run_showing_errors(lambda: main(["lost.euchre"])) == 2
    (message,) = shown
    assert "lost.euchre" in message
    assert "lost.euchre" in capsys.readouterr().err


@pytest.mark.parametrize("error", [OSError, EOFError])
def test_a_worker_whose_game_has_gone_ends_without_an_error_to_show(monkeypatch, error):
    monkeypatch.setattr("multiprocessing.freeze_support", Mock(side_effect=error))
    with pytest.raises(SystemExit):
        launcher.work_if_worker()


def test_the_smoke_test_notices_a_failure_that_the_game_only_logs(tmp_path):
    (tmp_path / "data").mkdir()
    smoke_test.check_logs(tmp_path)
    (tmp_path / "data" / "euchre.log").write_text("thinking failed")
    with pytest.raises(smoke_test.SmokeTestError, match="thinking failed"):
        smoke_test.check_logs(tmp_path)
