"""Lists that are shown a page at a time."""

import pygame

from game.ui.toolkit.dialog import Dialog
from game.ui.toolkit.paging import Pager, split_by_height


def test_the_page_keys_and_the_wheel_turn_pages_and_leave_the_focus_alone(driver):
    dialog = Dialog(driver.manager)
    pager = Pager(dialog, 2)
    dialog.controls = lambda: [dialog.back_button(), *pager.buttons("abcde", "Up", "Down")]
    driver.manager.open(dialog)
    for _ in range(3):
        driver.key(pygame.K_PAGEDOWN)
    assert (pager.shown("abcde"), dialog.focused().key) == ("e", "back")
    driver.send(pygame.MOUSEWHEEL, x=0, y=1)
    assert pager.shown("abcde") == "cd"
    driver.rest()
    driver.click("page-back")
    assert (pager.shown("abcde"), dialog.focused().key) == ("ab", "page-forward")


def test_an_item_that_is_too_tall_has_a_page_to_itself_and_no_page_is_empty():
    assert split_by_height([9, 2, 3, 1], float, 5) == [[9], [2, 3], [1]]
