"""Two phones in Chromium, a person at the real table, and a bot."""

import pytest
from playwright.sync_api import expect

from game.ai import book
from game.match import Match
from game.text.prompts import needs_flip
from game.ui.table.status import Wait
from tests.support.browser import SIZES, accessibility_faults, button, choose, phone
from tests.support.driver import Driver, seated
from tests.support.games import having
from tests.support.phone_people import open_table, wait_for

RULES = having(target=5)
RELOAD_AFTER = 12  # moves made on phones


@pytest.fixture
def driver(tmp_path):
    driver = Driver(tmp_path)
    yield driver
    if driver.manager.lobby:
        driver.manager.lobby.close()
    driver.database.close()


def catch_up(driver, page):
    driver.manager.update(0)
    number = driver.manager.lobby.table._number
    expect(page.locator("#table")).to_have_attribute("data-number", str(number))


def move_on_phone(driver, page):
    match = driver.match
    view, before = match.view(match.turn), match.move_number
    catch_up(driver, page)
    offered = page.locator("button[data-move]:enabled").evaluate_all(
        "(buttons) => buttons.map((button) => button.dataset.move)"
    )
    assert sorted(offered) == sorted(map(str, view.legal_moves()))
    move = book.choose(view)
    choose(page, str(move))
    wait_for(driver.manager, lambda: match.move_number > before)
    assert match.view(view.seat).log[len(view.log)].move == move


def move_at_laptop(driver):
    view = driver.match.view(driver.match.turn)
    move = book.choose(view)
    driver.rest()
    if needs_flip(view, move):
        driver.table.controller.play(move)
    elif driver.table.controller.wait is Wait.MOVE:
        driver.click(str(move))


def reload(driver, page):
    def cards():
        return page.locator("#hand").aria_snapshot()

    catch_up(driver, page)
    held = cards()
    page.reload()
    wait_for(driver.manager, page.locator("#table").is_visible)
    assert cards() == held


@pytest.mark.usefixtures("axe")
def test_a_whole_game_with_a_reload_in_the_middle(browser, driver):
    match = Match.start(driver.database, RULES, seated(RULES, ["Ann", "Bo", "Cleo", "steady"]), 3)
    driver.manager.change_setting("auto_deal", False)
    open_table(driver, match, [0, 1])
    manager, lobby = driver.manager, driver.manager.lobby
    with phone(browser, SIZES[0]) as ann, phone(browser, SIZES[3]) as bo:
        pages, typed = (ann, bo), lobby.invitation(1)
        ann.goto(lobby.invitation(0).link)
        wait_for(manager, ann.get_by_text("You’re in, Ann").is_visible)
        assert accessibility_faults(ann) == []
        bo.goto(f"http://{typed.short_address}")
        bo.get_by_role("textbox").fill(typed.code)
        button(bo, "Join the table").tap()
        wait_for(manager, lambda: not lobby.missing)
        driver.until(lambda: not lobby.is_gathering)

        controller, on_phones, at_laptop = driver.table.controller, 0, 0
        while not match.is_over:
            driver.until(lambda: controller.wait is not Wait.NOTHING)
            if match.turn in (0, 1) and not match.is_automatic:
                if on_phones == RELOAD_AFTER:
                    reload(driver, pages[match.turn])
                move_on_phone(driver, pages[match.turn])
                on_phones += 1
            elif controller.wait is Wait.COVER:
                controller.reveal()
            elif controller.wait is Wait.MOVE:
                move_at_laptop(driver)
                at_laptop += 1
            elif controller.wait is Wait.RESULT and not match.is_over:
                for page in pages:
                    catch_up(driver, page)
                    expect(page.get_by_role("log")).to_contain_text("Score:")
                    page.locator("[data-ready]").tap()
                wait_for(manager, lambda: match.turn is not None)
            else:
                driver.rest()

        assert on_phones > RELOAD_AFTER and at_laptop > 5
        for side, page in enumerate(pages):
            catch_up(driver, page)
            tone = "glad" if side == match.winner else "sorry"
            expect(page.locator("[data-final]")).to_have_attribute("data-tone", tone)
            assert page.locator(".pad-row b").first.inner_text() == str(match.score[side])
            assert accessibility_faults(page) == []
