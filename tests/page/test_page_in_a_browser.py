"""What a person can do on the page, in Chromium."""

import re

import pytest
from playwright.sync_api import expect

from game.engine.public_state import Phase
from game.phones.files import Files, listed_files
from game.text.spoken import card_name
from tests.support.browser import (
    SIZES,
    accessibility_faults,
    button,
    choose,
    layout_faults,
    phone,
    resize,
)
from tests.support.games import STANDARD, having
from tests.support.phone_table import served
from tests.support.tours.phone_page import coaching, must_follow, my_turn, playing, seated_at, swaps

MARKUP = "<img src=x>&amp;"


@pytest.mark.usefixtures("axe")
@pytest.mark.parametrize("tour", [playing, coaching])
def test_every_state_is_accessible_and_fits_the_smallest_phone(page, tour):
    """The screenshots' tool makes the same checks on every tour."""
    faults, sizes = [], [SIZES[0], SIZES[3]]
    resize(page, sizes[0])
    for name in tour(page):
        found = layout_faults(page) + accessibility_faults(page)
        sizes.reverse()
        resize(page, sizes[0])
        faults += [f"{name}: {fault}" for fault in found + layout_faults(page)]
    assert not faults, "\n".join(faults)


@pytest.mark.usefixtures("axe")
def test_the_checks_find_planted_faults(page):
    with seated_at(page, must_follow()):
        button(page, "Menu").evaluate(
            "(menu) => { menu.textContent = ''; menu.style.transform = 'scale(0.5)'; }"
        )
        assert [fault for fault in layout_faults(page) if "small" in fault]
        assert [fault for fault in accessibility_faults(page) if "button-name" in fault]


def test_a_first_load_is_under_a_megabyte_and_all_from_the_laptop(page):
    asked = []
    page.on("request", lambda request: asked.append(request))
    with seated_at(page, must_follow()) as laptop:
        expect(page.locator(".seat svg")).to_have_count(4)
        layout_faults(page)
        home = laptop.links[0].partition("#")[0]
        assert all(request.url.startswith(home) for request in asked)
        assert 100_000 < sum(request.sizes()["responseBodySize"] for request in asked) < 1_000_000


def test_a_whole_game_needs_under_a_megabyte():
    """The page, the fonts, a deck of 33 and every portrait."""
    files = Files()
    used = [path for path in listed_files() if not re.match("/cards/(large|four-colour)/", path)]
    assert sum(len(files.get(path).gzipped) for path in used) < 1_000_000


def test_one_tap_lifts_a_second_plays_and_a_refused_card_says_why(page):
    game = must_follow()
    view = game.hand.view(0)
    move, other = view.legal_moves()[:2]
    bower = next(card for card in view.cards if card.is_left_bower(view.trump))
    with seated_at(page, game) as laptop:
        expect(page.get_by_role("log")).to_contain_text("left bower")
        expect(button(page, card_name(bower, view.trump))).to_be_visible()
        refused = page.locator("#hand li:has(:disabled)").first
        refused.tap()
        reason = refused.locator("button").get_attribute("aria-description")
        expect(page.get_by_role("log")).to_contain_text(reason)
        expect(page.locator("#status")).to_have_attribute("data-tone", "refusal")

        for each in (other, move):
            button(page, card_name(each.card, view.trump)).tap()
        expect(page.locator("[aria-pressed=true]")).to_have_attribute("data-move", str(move))
        assert laptop.match.view(0) == view
        page.keyboard.press("Enter")
        expect(page.locator(".played")).to_have_count(4)
        assert laptop.match.view(0).log[-1].move == move
        expect(page.locator("#status")).to_be_focused()


def test_a_seat_keeps_its_name_and_tag_and_reduced_motion_stills_everything(page):
    game = my_turn(STANDARD, Phase.PLAY, lambda view: view.maker == 0)
    with seated_at(page, game, (0, 1), ("Ann", "Grandma")):
        layout_faults(page)
        name = page.locator('[data-place="left"] .plate b')
        assert name.evaluate("(name) => name.scrollWidth <= name.clientWidth")
        face, tag = (
            page.locator(f'[data-place="bottom"] {part}').bounding_box()
            for part in (".face", ".tag")
        )
        assert 0 <= tag["x"] - face["x"] - face["width"] < 20
        moving = """(parts) => parts.map((part) => getComputedStyle(part))
            .filter((style) => style.animationName != "none" || style.transitionDuration != "0s")"""
        assert page.locator("#table :not(.talk)").evaluate_all(moving + ".length") == 0


def test_picking_cards_narrows_the_swaps_down_to_one(page):
    game = my_turn(having(farmers_hand="go_under"), Phase.ROUND_ONE, lambda view: swaps(view)[1:])
    swap = swaps(game.hand.view(0))[-1]
    with seated_at(page, game) as laptop:
        for card in swap.cards:
            button(page, card_name(card)).tap()
        page.locator(".swaps button").tap()  # fails if there are several
        expect(page.locator(".swaps")).to_have_count(0)
        assert laptop.match.view(0).log[-1].move == swap


def test_the_table_votes_on_an_undo_and_names_stay_text(browser, page):
    game = my_turn(STANDARD, Phase.ROUND_ONE, lambda view: not view.log)
    with seated_at(page, game, (0, 1), (MARKUP, "Bo")) as laptop, phone(browser) as other:
        other.goto(laptop.links[1])
        other.locator(".pad").tap()  # a page may not buzz until it has been touched
        assert other.evaluate("buzzes") == 0
        choose(page, "pass")
        expect(other.locator('[data-move="pass"]')).to_be_enabled()
        assert other.evaluate("buzzes") == 1
        choose(other, "pass")
        expect(page.get_by_role("log")).to_contain_text("Bo passed")
        button(page, "Undo").tap()
        expect(other.locator(".panel")).to_contain_text(MARKUP)
        assert other.locator('img[src="x"]').count() == 0
        button(other, "Yes, take it back").tap()
        expect(page.locator('[data-move="pass"]')).to_be_enabled()
        assert not laptop.match.view(0).log


def test_the_text_size_and_deck_outlast_a_reload(page):
    with seated_at(page, must_follow()):
        normal = page.locator(".now").bounding_box()["height"]
        button(page, "Menu").tap()
        button(page, "Largest").tap()
        for name in ("Large print", "Four colours"):
            page.get_by_role("switch", name=name).tap()
        page.reload()
        expect(page.locator('#hand img[src^="/cards/large/four-colour/"]').first).to_be_visible()
        assert page.locator(".now").bounding_box()["height"] > normal * 1.2
        resize(page, SIZES[0])
        assert layout_faults(page) == []


def test_a_phone_that_is_away_cannot_move_and_comes_back_by_itself(page):
    laptop_is_there, sockets = True, []

    def relay(socket):
        sockets.append(socket)
        socket.connect_to_server() if laptop_is_there else socket.close()

    page.route_web_socket(re.compile("/ws$"), relay)
    with seated_at(page, must_follow()):
        laptop_is_there = False
        sockets[-1].close()
        expect(page.locator("#away")).to_contain_text("Away")
        assert page.locator("[data-move]:enabled").count() == 0
        laptop_is_there = True
        expect(page.locator("#away")).to_be_empty()
        assert page.locator("[data-move]:enabled").count() > 0


def test_a_short_code_as_people_type_it_and_a_seat_opened_twice(page, tmp_path):
    with served(tmp_path, (0,)) as laptop:
        code, address = laptop.codes[0].replace(" ", ""), laptop.links[0].partition("#")[0]
        page.goto(address)
        wrong = f"{(int(code) + 1) % 10**6:06}"
        for typed, answer in ((code[:5], "six digits"), (wrong, "not right")):
            page.get_by_role("textbox").fill(typed)
            page.keyboard.press("Enter")
            expect(page.get_by_role("alert")).to_contain_text(answer)
        page.get_by_role("textbox").fill(f" {code[:3]}-{code[3:]} ")
        page.keyboard.press("Enter")
        expect(page.locator("#table")).to_be_visible()
        assert page.url == laptop.links[0]

        second = page.context.new_page()
        second.goto(address)
        button(second, "Back to Ann’s seat").tap()
        button(page, "Play here instead").tap()
        expect(page.locator("#table")).to_be_visible()
        expect(second.locator("#table")).to_be_hidden()
