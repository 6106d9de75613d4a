"""Getting ready for real cards: the glossary and the crib sheet."""

from collections.abc import Iterator
from unittest.mock import patch

import pygame

from game import paths
from game.engine.rules import PRESETS
from game.storage.rule_sets import save_set
from game.ui import routes
from tests.support.driver import Driver


def glossary(driver: Driver) -> Iterator[str]:
    driver.manager.open(routes.Glossary())
    driver.rest()
    yield "glossary"
    driver.click("topic:House rules")
    yield "glossary-house-rules"
    driver.click("find")
    driver.send(pygame.TEXTINPUT, text="bower")
    yield "glossary-search"
    driver.send(pygame.TEXTINPUT, text="bird")
    yield "glossary-nothing-found"
    save_set(driver.database, "Friday at Gran’s", PRESETS["british"])
    usual = {"Documents": driver.database.path.parent}
    with patch.object(paths, "usual_folders", lambda: usual), patch("webbrowser.open"):
        driver.click("crib")
        yield "crib-sheet"
        driver.click("save")
    yield "crib-sheet-saved"
