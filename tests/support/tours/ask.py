"""Asking about a hand, for the screenshots."""

from collections.abc import Iterator

from game.records import typed_hand
from game.ui import routes
from tests.support.driver import Driver

WHOLE_HAND = """Seat: 2
Score: 4-6
Up: 9♥
Hand: J♥ J♦ A♥ K♣ 9♣
Bids: pass, order
Play: A♠ 9♣ 9♠ 10♠
      A♣ K♣ 10♣ Q♣
      K♠ A♥ Q♠ J♠
      J♥ 10♥ 9♥ Q♥
      J♦ 9♦ K♥ 10♦
"""
LARGEST_DECK = """Rules: thirty-two, joker=true, partners_best=true
Seat: dealer
Up: 7♠
Hand: Joker J♥ A♥ 8♦ 7♣
Bids: pass, pass, pass, pass, pass, pass, pass
"""
THREE_PLAYERS = """Rules: players=3, farmers_hand=swap, ace_no_face=true
Seat: 1
Score: 4-6-9
Up: A♠
Hand: 9♣ 9♦ 9♥ 10♦ A♥
"""


def open_typed(driver: Driver, text: str) -> None:
    driver.manager.go(routes.Menu())
    driver.manager.notify("")
    driver.manager.open(routes.Ask(typed_hand.read(text)))
    wait(driver)


def wait(driver: Driver) -> None:
    driver.rest()
    driver.until(lambda: not driver.manager.is_moving)


def ask(driver: Driver) -> Iterator[str]:
    driver.click("learn")
    driver.click("ask")
    yield "ask-empty"
    for key in ("seat:2", "card:JH", "card:JD", "card:AH", "card:KC", "card:9C", "card:9H"):
        driver.click(key)
    yield "ask-bid"
    driver.click("own:JH")
    driver.click("card:TS")
    yield "ask-changing"
    for key in ("change", "bid:call H", "card:AS"):
        driver.click(key)
    yield "ask-play"
    driver.click("keep")
    driver.click("kept")
    yield "ask-kept"
    driver.click("back")
    driver.click("rules")
    yield "ask-rules"
    open_typed(driver, WHOLE_HAND[: WHOLE_HAND.index("9♦")])
    driver.click("card:AS")
    yield "ask-refused"
    open_typed(driver, WHOLE_HAND)
    yield "ask-graded"
    driver.click("decision:1")
    yield "ask-decision"
    open_typed(driver, LARGEST_DECK)
    yield "ask-33-cards"
    open_typed(driver, THREE_PLAYERS)
    yield "ask-three-players"
