"""Keys as real keyboards send them: with modifiers, on other layouts and through input methods."""

import pygame
import pytest

from game.ui import routes
from game.ui.app.keyboard import key_of
from game.ui.toolkit import scene as scenes
from tests.support.games import STANDARD

ALT_GRS = [pygame.KMOD_RALT, pygame.KMOD_MODE, pygame.KMOD_LCTRL | pygame.KMOD_RALT]
HELD = [pygame.KMOD_LCTRL, pygame.KMOD_RCTRL, pygame.KMOD_LGUI, pygame.KMOD_LALT, *ALT_GRS]


def press(driver, key, mod=0, place=0, text=""):
    key = ord(key) if isinstance(key, str) else key
    driver.send(pygame.KEYDOWN, key=key, mod=mod, scancode=place)
    if text:
        driver.send(pygame.TEXTINPUT, text=text)
    driver.send(pygame.KEYUP, key=key, mod=mod, scancode=place)
    driver.rest()


@pytest.fixture
def table(driver):
    driver.reach(STANDARD, lambda view: view.is_my_turn and view.trick)
    return driver


@pytest.fixture
def field(driver):
    """A scene with the focus in an empty text field, which `typed` follows."""
    driver.manager.open(routes.Glossary())
    driver.manager.scene.focus = "find"
    driver.rest()
    return driver.manager.scene


def record(driver):
    return driver.database.load(driver.match.game_id)


def state(driver):
    return record(driver), driver.manager.settings, list(driver.manager.scenes)


def test_a_key_with_cmd_ctrl_or_alt_is_not_the_plain_key(table):
    before = state(table)
    for mod in HELD:
        for key in (
            *"hmulscp12345 ",
            pygame.K_ESCAPE,
            pygame.K_F1,
            pygame.K_F11,
            pygame.K_KP_ENTER,
        ):
            press(table, key, mod)
            assert state(table) == before, (mod, key)
    press(table, "h", pygame.KMOD_CAPS | pygame.KMOD_NUM | pygame.KMOD_LSHIFT)
    assert [mark.kind for mark in record(table).marks] == ["hint"]


def test_alt_enter_is_full_screen_and_plays_no_card(table):
    moves = table.match.move_number
    press(table, pygame.K_RETURN, pygame.KMOD_LALT)
    assert table.manager.settings.full_screen and table.match.move_number == moves


@pytest.mark.parametrize(
    ("sent", "place", "meant"),
    [
        ("р", pygame.KSCAN_H, "h"),  # Russian
        ("μ", pygame.KSCAN_M, "m"),  # Greek
        (";", pygame.KSCAN_Q, "q"),
        ("'", pygame.KSCAN_W, "w"),  # Hebrew
        ("ส", pygame.KSCAN_L, "l"),  # Thai
        ("h", pygame.KSCAN_J, "h"),  # Dvorak
        (",", pygame.KSCAN_M, ","),  # French
        ("é", pygame.KSCAN_2, "2"),
        ("ğ", pygame.KSCAN_E, "ğ"),  # Turkish F
        ("х", pygame.KSCAN_LEFTBRACKET, "х"),
    ],
)
def test_shortcuts_are_found_on_any_layout(sent, place, meant):
    assert key_of(pygame.Event(pygame.KEYDOWN, key=ord(sent), scancode=place)) == ord(meant)


def test_a_russian_keyboard_takes_a_hint(table):
    press(table, "р", place=pygame.KSCAN_H)
    assert [mark.kind for mark in record(table).marks] == ["hint"]


@pytest.mark.parametrize("mod", [pygame.KMOD_LCTRL, pygame.KMOD_RGUI])
@pytest.mark.parametrize("letter", "vм")
def test_cmd_v_and_ctrl_v_paste_on_any_layout(driver, field, monkeypatch, mod, letter):
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: " left\r\nbower\n")
    press(driver, letter, mod, pygame.KSCAN_V, text=letter)
    assert field.typed == "left bower"
    driver.manager.go(routes.Menu())
    press(driver, letter, mod, pygame.KSCAN_V)
    assert driver.control("code")


def test_a_paste_that_is_too_long_is_refused_and_the_field_is_kept(driver, field, monkeypatch):
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: "bower " * 100_000)
    press(driver, "j", text="j")
    press(driver, "v", pygame.KMOD_LCTRL)
    assert field.typed == "j" and driver.manager.notice


@pytest.mark.parametrize("mod", [*ALT_GRS, pygame.KMOD_LCTRL | pygame.KMOD_LALT, pygame.KMOD_LALT])
def test_alt_gr_and_option_type_and_do_not_paste(driver, field, monkeypatch, mod):
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: "pasted")
    press(driver, "l", mod, text="ł")
    press(driver, "v", mod, text="@")
    assert field.typed == "ł@"


def test_the_letter_of_a_shortcut_is_not_typed(driver, field):
    press(driver, "f", pygame.KMOD_LALT, text="f")
    press(driver, "f", text="f")
    assert field.typed == "f"


def test_an_m_in_a_deal_code_does_not_mute(driver):
    driver.manager.open(routes.FriendsCode())
    press(driver, "m", text="m")
    assert driver.manager.settings.sound and driver.control("code").label == "M"


def test_an_input_method_shows_its_word_and_keeps_its_keys(driver, field, monkeypatch):
    drawn = {}
    monkeypatch.setattr(scenes, "draw_control", lambda _, c, *how: drawn.update({c.key: c.label}))
    press(driver, "z", text="z")
    driver.send(pygame.TEXTEDITING, text="oe", start=2, length=0)
    driver.manager.draw()
    assert drawn["find"] == "zoe"
    for key in (pygame.K_BACKSPACE, pygame.K_ESCAPE):
        press(driver, key)
    press(driver, pygame.K_RETURN, text="oë")
    assert driver.manager.scene is field and field.typed == "zoë"
    press(driver, pygame.K_BACKSPACE)
    assert field.typed == "zo"
