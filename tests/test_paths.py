from pathlib import Path

import platformdirs
import pytest
from platformdirs.macos import MacOS
from platformdirs.unix import Unix

from game.paths import data_folder

MANUAL = Path(__file__).parent.parent / "docs" / "developers" / "files.md"


@pytest.mark.parametrize(("name", "system"), [("Linux", Unix), ("macOS", MacOS)])
def test_the_data_is_where_the_manual_says(name, system, tmp_path, monkeypatch):
    monkeypatch.setattr(platformdirs, "PlatformDirs", system)
    monkeypatch.delenv("EUCHRE_HOME", raising=False)
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    rows = [row for row in MANUAL.read_text(encoding="utf-8").splitlines() if name in row]
    assert f"| {name} | `~/{data_folder().relative_to(Path.home()).as_posix()}` |" in rows
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    assert data_folder() == tmp_path / "euchre-table"
    assert any("`$XDG_DATA_HOME/euchre-table`" in row for row in rows)
