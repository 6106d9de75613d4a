import xml.etree.ElementTree as ET

import pygame
import pytest

from tools.art import draw_cards
from tools.art.deck import large_print
from tools.art.deck.cards import TWO_INKS, files
from tools.art.deck.curves import warped
from tools.art.deck.indices import index
from tools.art.deck.sheet import render
from tools.art.deck.svg import document

DRAWINGS = files()
FACES = [rank + suit for rank in "789TJQKA" for suit in "CDHS"]
BACKS = ["back", "back-lattice", "back-sunburst", "back-waves"]
COURTS = [name for name in FACES if name[0] in "JQK"]

# The loader skips anything else without a word.
ELEMENTS = {"svg", "g", "path"}
ATTRIBUTES = {"width", "height", "viewBox", "transform", "d", "fill", "stroke"} | {
    "fill-rule",
    "stroke-width",
    "stroke-linecap",
    "stroke-linejoin",
}


def picture(name):
    return render(DRAWINGS[f"cards/{name}.svg"], 350)


def pixels(surface):
    return pygame.surfarray.array3d(surface).astype(int)


def test_the_deck_is_complete_and_no_two_drawings_are_alike():
    deck = [*FACES, "XX", *(f"four-colour/{name}" for name in FACES if name[1] != "S")]
    names = [*deck, *(f"large/{name}" for name in deck), *BACKS, *(f"suit-{s}" for s in "CDHS")]
    assert set(DRAWINGS) == {f"cards/{name}.svg" for name in names} | {"icon.svg"}
    assert len(set(DRAWINGS.values())) == len(DRAWINGS)


def test_the_committed_files_are_what_the_tool_writes(tmp_path):
    def contents(folder):
        found = [*folder.glob("cards/**/*.*"), folder / "icon.svg"]
        return {file.relative_to(folder): file.read_text() for file in found}

    draw_cards.write_assets(tmp_path)
    made, committed = contents(tmp_path), contents(draw_cards.ASSETS)
    stale = [name for name in made | committed if made.get(name) != committed.get(name)]
    assert not stale, "run python -m tools.art.draw_cards"


@pytest.mark.parametrize("name", DRAWINGS)
def test_a_drawing_is_small_and_uses_only_what_the_loader_draws(name):
    assert len(DRAWINGS[name]) < 60_000
    for element in ET.fromstring(DRAWINGS[name]).iter():
        assert element.tag.rpartition("}")[2] in ELEMENTS
        assert set(element.attrib) <= ATTRIBUTES


@pytest.mark.parametrize("name", FACES)
def test_the_index_stands_alone_in_the_corner_that_a_fan_shows(name):
    alone = render(document(250, 350, index(*name, TWO_INKS[name[1]])), 350)
    ink = alone.subsurface(0, 0, 250, 175).get_bounding_rect()
    assert pygame.Rect(0, 0, 58, 112).contains(ink)
    assert ink.height > 90

    card = picture(name)
    blank = pygame.Surface(card.get_size())
    blank.fill(card.get_at((5, 60)))
    blank.blit(alone, (0, 0))
    corner = (slice(8, 58), slice(8, 108))
    assert abs(pixels(card)[corner] - pixels(blank)[corner]).max() < 8


@pytest.mark.parametrize("name", FACES)
def test_a_large_index_fills_the_strip_that_a_fan_shows(name):
    alone = render(document(250, 350, large_print.index(*name, TWO_INKS[name[1]])), 350)
    ink = alone.get_bounding_rect()
    assert pygame.Rect(8, 8, 104, 254).contains(ink)
    assert ink.height > 235

    card = picture(f"large/{name}")
    blank = pygame.Surface(card.get_size())
    blank.fill(card.get_at((5, 60)))
    blank.blit(alone, (0, 0))
    strip = (slice(8, 116), slice(8, 342))
    assert abs(pixels(card)[strip] - pixels(blank)[strip]).max() < 8


@pytest.mark.parametrize("name", [*BACKS, "large/XX", *(f"large/{name}" for name in COURTS)])
def test_a_trimmed_picture_leaves_the_border_clean_and_the_corners_round(name):
    card = render(DRAWINGS[f"cards/{name}.svg"], 420)  # at this size the loader adds a row
    paper = pygame.mask.from_threshold(card, "white", (96, 96, 128))
    marks = pygame.mask.from_surface(card)
    marks.erase(paper, (0, 0))
    assert all(map(pygame.Rect(10, 10, 280, 400).contains, marks.get_bounding_rects()))
    assert not any(card.get_at((x, y)).a for x in (2, 297) for y in (2, 417))


@pytest.mark.parametrize(("rank", "count"), [("7", 7), ("8", 8), ("9", 9), ("T", 10)])
@pytest.mark.parametrize("suit", "CDHS")
@pytest.mark.parametrize(("folder", "left"), [("", 60), ("large/", 116)])
def test_a_number_card_shows_that_many_separate_pips(rank, count, suit, folder, left):
    middle = picture(folder + rank + suit).subsurface(left, 10, 130, 330)
    ink = pygame.mask.from_threshold(middle, "black", (255, 128, 128))
    assert len(ink.connected_components()) == count


@pytest.mark.parametrize("name", [*COURTS, "XX", "back"])
def test_a_double_ended_card_looks_the_same_upside_down(name):
    card = pixels(picture(name))
    differing = abs(card - card[::-1, ::-1]).max(axis=2) > 96
    assert differing.mean() < 0.03  # the belt's pattern runs one way


@pytest.mark.parametrize("suit", "CDHS")
def test_a_suit_sign_is_white_and_fills_its_square(suit):
    sign = render(DRAWINGS[f"cards/suit-{suit}.svg"], 140)
    assert sign.get_size() == (100, 100)
    assert sign.get_bounding_rect().height >= 96
    assert (pixels(sign)[pygame.surfarray.array_alpha(sign) == 255] == 255).all()


def test_a_warped_path_is_written_in_short_relative_steps():
    assert warped("M0 0L10 .25Q5-5 0 0Z", lambda p: 2 * p + 1) == "M1 0l20 .5q-10-10.5-20-.5z"


def test_the_contact_sheet_holds_a_suit_to_a_row(tmp_path):
    draw_cards.main(["--sheet", str(tmp_path / "sheet.png")])
    sheet = pygame.image.load(tmp_path / "sheet.png")
    assert (sheet.get_width() // 250, sheet.get_height() // 367) == (8, 16)


@pytest.mark.parametrize(("file", "cause"), [("gone/a.png", "no folder"), ("a.txt", "a .png file")])
def test_a_sheet_that_cannot_be_saved_is_refused_with_the_cause(file, cause, tmp_path, capsys):
    with pytest.raises(SystemExit, match="2"):
        draw_cards.main(["--sheet", str(tmp_path / file)])
    assert cause in capsys.readouterr().err
