"""A tour of the new game, the rules, the help and the settings, for `tools.art.screenshots`."""

from collections.abc import Iterator

import pygame

from game.engine.rules import Rules
from game.engine.switches import Group
from game.storage.rule_sets import save_set
from game.ui import routes
from game.ui.scenes.help.scene import HelpScene
from game.ui.scenes.settings.words import TABS
from tests.support.driver import Driver
from tests.support.inspection import LONG_NAME

# As many as can go together.
EVERYTHING = Rules(
    picker="caller",
    round_two_suits="any",
    lone_make_points=2,
    super_euchre=True,
    target=11,
    win_by_two=True,
    loner_lead="left_of_loner",
    canadian_loner=True,
    defend_alone=True,
    natural_trump=True,
    farmers_hand="swap",
    ace_no_face=True,
    joker=True,
    partners_best=True,
)


def click(driver: Driver, *keys: str) -> None:
    for key in keys:
        driver.click(key)


def seat(driver: Driver, number: int, kind: str) -> None:
    """Put a "person" or a "bot" in a seat of the new game."""
    click(driver, f"seat:{number}", f"kind:{kind}", "back")


def type_in(driver: Driver, key: str, words: str) -> None:
    driver.click(key)
    for letter in words:
        driver.send(pygame.TEXTINPUT, text=letter)


def rules_screens(driver: Driver) -> Iterator[str]:
    driver.manager.go(routes.Menu())
    driver.rest()
    click(driver, "new")
    seat(driver, 1, "person")
    seat(driver, 2, "person")
    type_in(driver, "name:0", "Zoë Ann")
    type_in(driver, "name:1", "Zoë Ann")
    type_in(driver, "name:2", LONG_NAME)
    driver.click("players:4")
    yield "new-game-people"
    click(driver, "players:3")
    yield "new-game-three"
    click(driver, "players:2")
    seat(driver, 1, "bot")
    yield "new-game-two"
    click(driver, "rules")
    yield "rules-sets-empty"
    click(driver, "group:Going alone")
    yield "rules-no-partners"
    for number in range(4):
        rules = Rules(players=3, deck_size=32, joker=bool(number % 2))
        save_set(driver.database, f"Lake house {number + 1}", rules)
    click(driver, "save")
    type_in(driver, "name", "Grandma’s")
    yield "rules-save"
    save_set(driver.database, "Grandma’s", Rules())
    click(driver, "save")
    yield "rules-replace"
    click(driver, "agree")
    save_set(driver.database, "Grandma’s", EVERYTHING)
    click(driver, "back", "back", "new", "preset:Grandma’s")
    driver.manager.update(10)
    yield "new-game-saved"
    click(driver, "rules")
    yield "rules-sets"
    click(driver, "delete:Grandma’s")
    yield "rules-delete"
    click(driver, "back", "group:Trump", "natural_trump:false")
    for group in Group:
        click(driver, f"group:{group.value}")
        yield f"rules-{group.value.lower().replace(' ', '-')}"
    three = Rules(players=3, deck_size=32, joker=True)
    for name, rules in (("everything", EVERYTHING), ("three", three)):
        driver.manager.open(HelpScene(driver.manager, rules))
        driver.rest()
        yield f"help-rules-{name}"
        if "page-forward" in (control.key for control in driver.manager.scene.controls()):
            click(driver, "page-forward")
            yield f"help-rules-{name}-more"
    click(driver, "page:basics")
    yield "help-basics-three"
    click(driver, "page:more")
    yield "help-more-keys"
    click(driver, "page:coach")
    yield "help-coach-keys"
    click(driver, "page:speech")
    yield "help-speech-keys"
    driver.manager.go(routes.Menu())
    driver.rest()
    yield from _settings(driver)
    yield from _club_rules(driver)


def _club_rules(driver: Driver) -> Iterator[str]:
    click(driver, "new", "preset:british")
    yield "new-game-british"
    click(driver, "rules", "group:The game", "hands:8")
    yield "rules-fixed-hands"
    click(driver, "group:Points")
    yield "rules-british-points"
    click(driver, "group:Going alone", "loners:must_march", "back")
    yield "new-game-fixed-hands"
    driver.key(pygame.K_F1)
    driver.rest()
    yield "help-rules-club"
    click(driver, "back", "rules", "preset:standard", "group:The game", "hands:0")
    click(driver, "group:Going alone", "loners:off")
    yield "rules-no-loners"
    click(driver, "loners:allowed", "back", "back")


def _settings(driver: Driver) -> Iterator[str]:
    click(driver, "settings", "large_print", "four_colour")
    yield "settings-large-print"
    driver.manager.open(HelpScene(driver.manager, Rules(deck_size=32, joker=True)))
    driver.rest()
    click(driver, "page:basics")
    yield "help-large-print"
    click(driver, "back")
    click(driver, "large_print", "four_colour")
    for tab in list(TABS)[1:]:
        click(driver, f"tab:{tab}")
        if tab == "sound":
            click(driver, "volume:6")
        yield f"settings-{tab}"
    click(driver, "back")
