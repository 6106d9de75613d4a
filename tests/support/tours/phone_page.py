"""Every state of the phones' page, for the browser's tests and the screenshots."""

import json
import re
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Page, expect

from game.engine.claims import certain_leads
from game.engine.moves import Verb
from game.engine.public_state import Phase
from game.records.record import Record
from tests.support.browser import button, choose
from tests.support.driver import find_game
from tests.support.games import STANDARD, having, positions
from tests.support.inspection import LONG_NAME
from tests.support.nights import with_made_up_rounds
from tests.support.phone_client import PATIENCE, join
from tests.support.phone_table import PEOPLE, players_for, served

NEVER = 1e9  # so that the bots keep still


@contextmanager
def seated_at(page, game, phones=(0,), names=PEOPLE):
    """The page has seat 0 of this game."""
    record = Record(game, players_for(game.rules, phones, names))
    with (
        tempfile.TemporaryDirectory() as folder,
        served(folder, phones, record=record, pause=NEVER) as laptop,
    ):
        page.goto(laptop.links[0])
        expect(page.locator("#table")).to_be_visible()
        yield laptop


def my_turn(rules, phase, wanted=lambda view: True):
    return find_game(rules, lambda view: view.is_my_turn and view.phase is phase and wanted(view))


def swaps(view):
    return [move for move in view.legal_moves() if move.verb == Verb.FARM]


def must_follow():
    def wanted(view):
        is_third = len(view.trick) == 3 and len(view.tricks) == 1
        has_bower = any(card.is_left_bower(view.trump) for card in view.cards)
        return is_third and has_bower and 1 < len(view.legal_moves()) < 4

    return my_turn(STANDARD, Phase.PLAY, wanted)


def joining(page: Page) -> Iterator[str]:
    with tempfile.TemporaryDirectory() as folder, served(folder, night=True) as laptop:
        first = min(laptop.links)
        page.goto(laptop.links[first].partition("#")[0] + "#" + "0" * 22)
        expect(page.get_by_role("alert")).to_contain_text("no longer")
        yield "code"
        page.get_by_role("textbox").fill(laptop.codes[first])
        button(page, "Join the table").tap()
        expect(page.locator("[data-ready], .night").first).to_be_visible()
        yield "night"
        laptop.table.play_night(with_made_up_rounds(laptop.night, 2), laptop.phones)
        page.reload()
        expect(page.get_by_role("list", name="Standings")).to_be_visible()
        yield "standings"


def bidding(page: Page) -> Iterator[str]:
    with seated_at(page, my_turn(STANDARD, Phase.ROUND_ONE, lambda view: view.dealer == 0)):
        yield "order-up"
        button(page, "Hint").tap()
        expect(page.locator(".advice")).to_be_visible()
        yield "bid-hint"
        page.locator('[data-move^="call"]').first.tap()
        expect(page.locator("#hand li")).to_have_count(6)
        yield "discard"
    with seated_at(page, my_turn(having(no_trump=True), Phase.ROUND_TWO)):
        yield "round-two"
    going_under = having(farmers_hand="go_under")
    with seated_at(page, my_turn(going_under, Phase.ROUND_ONE, lambda view: swaps(view)[1:])):
        page.locator("#hand button:enabled").first.tap()
        yield "go-under"
    with seated_at(page, my_turn(having(defend_alone=True), Phase.DEFEND)):
        yield "defend"


def rare_turns(page: Page) -> Iterator[str]:
    with seated_at(page, my_turn(having(joker=True), Phase.NAME)):
        yield "joker-turned-up"
        page.locator("[data-move]:enabled").first.tap()
        expect(page.locator("#hand li")).to_have_count(5)
        yield "joker-named"
    best = having(partners_best=True)
    with seated_at(page, my_turn(best, Phase.GIVE), (0, 1, 2), ("Ann", "Elizabeth", "Grandma")):
        page.locator("#hand button:enabled").first.tap()
        yield "partners-best"
    with seated_at(page, my_turn(STANDARD, Phase.PLAY, lambda view: certain_leads(view)[1:])):
        yield "claim"
        page.get_by_role("button", name=re.compile("Claim|Finish")).tap()
        expect(page.locator("#hand button:enabled")).to_have_count(0)
    with seated_at(page, my_turn(having(players=2), Phase.PLAY, lambda view: view.trick)):
        yield "two-players"


def playing(page: Page) -> Iterator[str]:
    with seated_at(page, must_follow()) as laptop:
        page.locator("#hand button:enabled").first.tap()
        yield "lifted"
        button(page, "Hint").tap()
        expect(page.locator(".advice")).to_be_visible()
        page.locator("#hand li:has(:disabled)").first.tap()
        yield "refused-hint"
        button(page, "Last trick").tap()
        yield "last-trick"
        page.keyboard.press("Escape")
        button(page, "Menu").tap()
        yield "menu"
        page.keyboard.press("Escape")
        choose(page, str(laptop.match.view(0).legal_moves()[-1]))
        expect(page.locator(".played")).to_have_count(4)
        yield "trick"
    expect(page.locator("#away")).to_contain_text("Away")
    yield "away"
    three = my_turn(having(players=3), Phase.PLAY, lambda view: len(view.trick) == 2)
    with seated_at(page, three, (0, 1), ("Ann", LONG_NAME)):
        yield "three-players"


def coaching(page: Page) -> Iterator[str]:
    def must_not_pass(view):
        trumps = [card for card in view.cards if card.is_trump(view.turned_suit)]
        return view.dealer == 0 and len(trumps) > 3

    with seated_at(page, my_turn(STANDARD, Phase.ROUND_ONE, must_not_pass), (0, 1)) as laptop:
        button(page, "Menu").tap()
        page.get_by_role("switch", name="Tutor").tap()
        expect(page.get_by_role("switch", name="Tutor")).to_be_checked()
        page.keyboard.press("Escape")
        choose(page, "pass")
        expect(page.locator(".advice")).to_contain_text("Better")
        yield "tutor"
        button(page, "Play on").tap()
        expect(page.locator(".advice")).to_be_hidden()
        page.get_by_role("log").evaluate("(log) => log.replaceChildren()")
        with join(laptop.links[1], max_queue=None) as other:
            number = json.loads(other.recv(PATIENCE))["number"]
            other.send(json.dumps({"type": "move", "number": number, "move": "pass"}))
            expect(page.get_by_role("log")).to_contain_text("Bob passed")
            button(page, "Undo").tap()
            expect(button(page, "Never mind")).to_be_visible()
            yield "vote"


def ending(page: Page) -> Iterator[str]:
    games = list(positions(1))
    with seated_at(page, next(game for game in games if game.hand.is_over)):
        yield "result"
    with seated_at(page, games[-1]):
        expect(page.locator("[data-ready]")).to_have_text(re.compile("Rematch"))
        yield "game-over"


TOURS = (joining, bidding, rare_turns, playing, coaching, ending)
