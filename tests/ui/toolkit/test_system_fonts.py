"""Names in letters that the game's typeface lacks."""

import pygame
import pytest

from game.ui import routes
from game.ui.app.notices import NO_FONT
from game.ui.toolkit import theme
from game.ui.toolkit.paint import system_fonts, text
from game.ui.toolkit.paint.runs import runs
from tests.support.games import STANDARD

INSTALLED = pygame.font.match_font
FAMILY = "👨\u200d👩\u200d👧"


@pytest.fixture(autouse=True)
def nothing_remembered():
    caches = (system_fonts.file_with, system_fonts._files, text.lacking, text.width, text.render)

    def forget():
        for cache in (*caches, text.shorten, text.wrap):
            cache.cache_clear()

    forget()
    yield
    forget()


@pytest.fixture
def stand_in_font(tmp_path):
    """A file of our own sans, as if it were the computer's."""
    (path := tmp_path / "Шрифт.ttf").write_bytes(text._font_bytes(theme.REGULAR))
    return str(path)


@pytest.fixture
def every_font(monkeypatch, stand_in_font):
    monkeypatch.setattr(system_fonts, "file_with", lambda *_: stand_in_font)


@pytest.mark.parametrize(
    ("words", "left_to_right"),
    [
        ("李小龍 led J♥", ["李小龍", " led J", "♥"]),
        ("שרה בן-דוד wins", ["דוד", "-", "בן", " ", "שרה", " wins"]),
        ("محمد & علي 10", ["محمد", " & ", "علي", " 10"]),
        ("محمد عب… led", ["…", "عب", " ", "محمد", " led"]),
        ("علي١٢", ["علي", "١٢"]),
        ("علی\u200cرضا", ["علی\u200cرضا"]),
        ("क्षत्रिय", ["क्षत्रिय"]),
        (f"Jo{FAMILY}👍🏽", ["Jo", f"{FAMILY}👍🏽"]),
        ("1\ufe0f\u20e3\u202e♥\ufe0f", ["1", "♥"]),
    ],
    ids=range(9),
)
def test_letters_that_join_stay_together_and_names_run_their_own_way(
    every_font, words, left_to_right
):
    assert [run.letters for run in runs(words, "…".__eq__, False)] == left_to_right


def test_the_first_font_that_has_a_letter_draws_it(driver, monkeypatch, stand_in_font, tmp_path):
    (damaged := tmp_path / "damaged.ttf").write_bytes(b"not a font")
    files = {"segoeui": str(damaged), "dejavusans": stand_in_font}
    monkeypatch.setattr(pygame.font, "match_font", lambda family, is_bold: files.get(family))
    letters = map(chr, range(0x250, 0x2B0))
    letter = next(x for x in letters if text._has(theme.REGULAR, x) > text._has(theme.SERIF, x))
    drawn, own = (text.render(letter, n, 40, theme.IVORY) for n in (theme.SERIF, theme.REGULAR))
    assert drawn.get_bounding_rect().size == own.get_bounding_rect().size
    assert text.lacking(f"{letter}李", theme.SERIF) == "李"


@pytest.mark.parametrize(("family", "word"), [("arabic", "ببببب"), ("devanagari", "क्ष")])
def test_letters_are_joined_in_a_real_font(driver, monkeypatch, family, word):
    if not INSTALLED(f"notosans{family}"):
        pytest.skip("that font is not installed")
    monkeypatch.setattr(pygame.font, "match_font", INSTALLED)
    assert text.width(word, theme.BODY) < 0.7 * sum(text.width(x, theme.BODY) for x in word)


def test_no_font_is_looked_for_with_latin_names(driver, monkeypatch):
    monkeypatch.setattr(pygame.font, "match_font", lambda *_: pytest.fail("it looked"))
    driver.start(STANDARD, 1, ["Zoë", "Łukasz", "Nguyễn", "steady"])
    driver.picture()
    driver.rest()
    assert not driver.manager.notice


def test_with_no_font_the_game_says_so_once(driver):
    driver.start(STANDARD, 1, ["李小龍", "שרה", "steady", "steady"])
    notices = []
    for _ in range(3):
        driver.picture()
        driver.manager.update(60)
        notices.append(driver.manager.notice)
    assert notices == [NO_FONT, "", ""]


@pytest.fixture
def name(driver):
    driver.manager.open(routes.NewGame())
    driver.rest()
    driver.click("name:0")
    return lambda: driver.control("name:0").label


@pytest.mark.parametrize(
    "typed", ["李小龍", "علی\u200cرضا", "प्रिया", f"Jo {FAMILY}❤\ufe0f"], ids=len
)
def test_such_a_name_can_be_typed(driver, every_font, name, typed):
    for letter in typed:
        driver.send(pygame.TEXTINPUT, text=letter)
    driver.picture()
    assert name() == typed


def test_backspace_leaves_no_invisible_part_of_an_emoji(driver, every_font, name):
    driver.send(pygame.TEXTINPUT, text="J👨\u200d👩❤\ufe0f")
    driver.key(pygame.K_BACKSPACE)
    driver.key(pygame.K_BACKSPACE)
    assert name() == "J👨"


def test_a_letter_with_no_font_is_refused_with_the_reason(driver, name):
    driver.send(pygame.TEXTINPUT, text="Li")
    driver.send(pygame.TEXTINPUT, text="李")
    assert name() == "Li" and "no font" in driver.manager.notice
