import xml.etree.ElementTree as ET

import pygame

from game.records.portraits import BOT_PORTRAITS, PEOPLE_PORTRAITS
from game.ui.toolkit.paint.portraits import EXPRESSIONS
from tests.tools.test_deck import ATTRIBUTES, ELEMENTS
from tools.art import draw_portraits


def contents(folder):
    return {file.stem: file.read_text() for file in folder.glob("*.svg")}


def test_the_committed_files_are_what_the_tool_writes(tmp_path):
    draw_portraits.write_assets(tmp_path)
    made, committed = contents(tmp_path), contents(draw_portraits.FOLDER)
    stale = [name for name in made | committed if made.get(name) != committed.get(name)]
    assert not stale, "run python -m tools.art.draw_portraits"


def test_the_set_is_complete_and_small_and_uses_only_what_the_loader_draws():
    drawings = contents(draw_portraits.FOLDER)
    assert set(drawings) == {*BOT_PORTRAITS, *PEOPLE_PORTRAITS}
    assert sum(map(len, drawings.values())) < 500_000
    for drawing in drawings.values():
        elements = list(ET.fromstring(drawing).iter())
        assert tuple(e.get("class") for e in elements if e.get("class")) == 2 * EXPRESSIONS
        for element in elements:
            assert element.tag.rpartition("}")[2] in ELEMENTS
            assert set(element.attrib) <= ATTRIBUTES | {"class", "display"}


def test_the_contact_sheet_holds_two_portraits_to_a_row(tmp_path, monkeypatch):
    three = dict(list(contents(draw_portraits.FOLDER).items())[:3])
    monkeypatch.setattr(draw_portraits, "drawings", lambda: three)
    draw_portraits.main(["--sheet", str(tmp_path / "sheet.png")])
    sheet = pygame.image.load(tmp_path / "sheet.png")
    assert (sheet.get_width() // 800, sheet.get_height() // 200) == (2, 2)
