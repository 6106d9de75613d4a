"""Sending a challenge, pasting one and comparing the results, for the screenshots."""

from collections.abc import Iterator
from dataclasses import replace

from game.match import Match
from game.records.record import Mark, Player
from game.ui import routes
from tests.support.challenges import anns_game, paste, play_a_hand, played_out, sent
from tests.support.driver import Driver
from tests.support.inspection import LONG_NAME
from tests.support.tours.review import STANDARD, played


def checked(driver: Driver) -> None:
    driver.until(lambda: not driver.manager.scene.is_moving)


def challenge(driver: Driver) -> Iterator[str]:
    manager, record = driver.manager, anns_game()
    manager.open(routes.SendChallenge(record))
    yield "challenge-send"
    manager.close()
    paste(driver, sent(record)[:-9])
    yield "challenge-cut-short"
    paste(driver, sent(record))
    checked(driver)
    yield "challenge-invitation"
    driver.click("start")
    play_a_hand(driver)
    driver.click("next")
    yield "challenge-one-hand"
    match = Match.resume(driver.database, driver.match.game_id)
    manager.go(routes.Menu())
    manager.open(routes.Comparison(played_out(Match(match.record_for_log())), ends_game=True))
    driver.rest()
    checked(driver)
    yield "challenge-results"
    driver.click("page-forward")
    yield "challenge-results-end"

    rules = STANDARD.with_switches({"no_trump": True, "target": 5})
    family = played(rules, 3, 99, [LONG_NAME, "beginner", "Ben", "steady"])
    manager.go(routes.Menu())
    driver.database.add(family)
    manager.open(routes.SendChallenge(family))
    yield "challenge-send-hot-seat"
    manager.close()
    bots = (family.players[0], Player("Walt", "steady"), *family.players[2:])
    marks = (Mark("hint", 0, 0, 0), Mark("undo", 0, 0, 0))
    paste(driver, sent(replace(family, players=bots, marks=marks)))
    checked(driver)
    yield "challenge-played-and-altered"
    driver.click("compare")
    checked(driver)
    yield "challenge-results-altered"
