"""The table and its dialogs, for the screenshots."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import count

import pygame

from game.ai import book
from game.coach import reasons
from game.coach.appraisal import LAYOUTS, appraise
from game.coach.reasons.reason import Advice
from game.engine.claims import certain_leads
from game.engine.game import Game
from game.engine.moves import Verb
from game.engine.public_state import Phase
from game.engine.rules import PRESETS, Rules
from game.engine.view import View
from game.match import Match
from game.records.record import Record
from game.storage.aids import turn_all_on
from game.ui import routes
from game.ui.cards.snapshot import Moment, Zone
from game.ui.table.status import Wait
from tests.support.driver import Driver, find_game, seated
from tests.support.inspection import LONG_NAME

FAMILY = ["Ann", "Zoë Park", LONG_NAME, "Ben"]
LONG_NAMES = [LONG_NAME, "Wolfeschlegel", "Bartholomew Whitworth", "Mohammed"]
# As long as the coach's words get.
LONGEST_ADVICE = (
    "Lead through the strong hand",
    (
        2
        * "Your partner has no diamonds and the makers hold the 10♦, so keep the A♠ back for them. "
    )[: reasons.LONGEST],
)
LONGEST_FAULT = (
    "Calling diamonds would be euchred 45% of the time, and your opponent the dealer would pick "
    "up the right bower with it."
)
STANDARD, THIRTY_TWO = PRESETS["standard"], PRESETS["thirty-two"]


def play_until(driver: Driver, wanted: Callable[[View], object]) -> bool:
    """Play by the book until the table rests on a wanted view; False if the game ends first."""
    controller = driver.table.controller
    while controller.wait is not Wait.END:
        controller.timeline.skip()
        view = controller.snapshot.view
        if wanted(view):
            driver.manager.scene.update(0 if controller.is_moving else 0.2)
            return True
        if controller.wait is Wait.MOVE:
            controller.play(book.choose(view))
        elif controller.wait is Wait.COVER:
            controller.reveal()
        elif controller.wait is Wait.RESULT and controller.viewing.is_passed_round:
            controller.move_on()
        else:
            driver.manager.update(1)
    driver.manager.update(0)
    return False


def is_first_bid(dealer: int, view: View) -> bool:
    return view.is_my_turn and view.dealer == dealer and view.phase is Phase.ROUND_ONE


def bidding(driver: Driver) -> Iterator[str]:
    driver.start(STANDARD, 1)
    driver.until(
        lambda: sum(s.zone is Zone.HAND for s in driver.table.controller.snapshot.slots) > 12
    )
    driver.manager.update(0.07)
    yield "deal"
    for name, dealer in (("order-up", 1), ("assist", 2), ("pick-up", 0)):
        driver.reach(STANDARD, partial(is_first_bid, dealer))
        yield name
    driver.reach(STANDARD, lambda v: v.is_my_turn and v.is_stuck)
    yield "stuck-dealer"
    driver.reach(
        THIRTY_TWO, lambda v: v.is_my_turn and v.turned_down and not v.trump and not v.is_stuck
    )
    driver.key(pygame.K_h)
    yield "round-two"
    driver.key(pygame.K_F1)
    yield "help-rules"
    driver.reach(STANDARD, lambda v: v.is_my_turn and v.phase is Phase.DISCARD)
    yield "discard"


def tricks(driver: Driver) -> Iterator[str]:
    def has_choice(view: View) -> bool:
        return 1 < len(view.legal_moves()) < len(view.cards) and len(view.trick) == 3

    driver.reach(STANDARD, lambda v: has_choice(v) and len(v.tricks) == 1 and min(v.score) > 2)
    driver.key(pygame.K_h)
    driver.rest()
    yield "table"
    legal = [move.card for move in driver.table.view.legal_moves()]
    driver.click(f"play {next(card for card in driver.table.view.cards if card not in legal)}")
    yield "refused"
    driver.click("last")
    yield "last-trick"
    driver.click("back")
    driver.key(pygame.K_RETURN)
    driver.until(lambda: driver.table.controller.snapshot.moment is Moment.TRICK)
    driver.manager.update(0.5)
    yield "trick"
    play_until(driver, lambda v: v.is_over)
    yield "result"
    driver.key(pygame.K_ESCAPE)
    yield "pause"
    driver.database.failure = "the disk is full"
    yield "pause-unsaved"
    driver.database.failure = ""
    driver.rest()
    driver.click("sheet")
    yield "score-sheet"
    driver.reach(
        STANDARD,
        lambda v: v.sits_out(0) and len(v.trick) == 2 and len(v.tricks) == 3,
        [LONG_NAME, *["steady"] * 3],
    )
    yield "loner"
    play_until(driver, lambda v: False)
    driver.manager.update(0.3)
    yield "game-over"
    driver.settle()
    driver.click("rematch")
    driver.start(THIRTY_TWO, 1)
    driver.manager.go(routes.Menu())
    driver.rest()
    yield "menu-continue"


def hot_seat(driver: Driver) -> Iterator[str]:
    driver.reach(
        STANDARD, lambda v: v.turn == 1 and len(v.tricks) == 1 and len(v.trick) == 2, FAMILY
    )
    yield "cover"
    driver.click_at(driver.spot("reveal"))
    driver.manager.update(0.2)
    yield "table-turning"
    driver.settle()
    yield "recap"
    driver.key(pygame.K_RETURN)
    play_until(driver, lambda v: v.is_my_turn and v.seat == 1)
    driver.rest()
    driver.click("undo")
    yield "undo-vote"
    driver.click("back")
    play_until(driver, lambda v: v.is_over)
    yield "everyones-result"
    driver.click("next")
    driver.settle()
    yield "cover-after-result"
    driver.click("reveal")
    driver.settle()
    yield "recap-with-points"
    driver.manager.open(routes.Settings())
    yield "settings-of-one-person"
    game = find_game(STANDARD, lambda v: v.is_my_turn and len(v.trick) == 2 and not v.alone)
    players = seated(STANDARD, ["Ann", "steady", "Ben", "steady"])
    driver.manager.go(routes.Table(Match(Record(game, players, open_hands="partners"))))
    driver.settle()
    yield "shared-cards"


def house_rules(driver: Driver) -> Iterator[str]:
    def may(verb: Verb, count: int = 1) -> Callable[[View], bool]:
        return lambda view: sum(move.verb == verb for move in view.legal_moves()) == count

    def reach(wanted: Callable[[View], object], **switches: object) -> None:
        driver.reach(STANDARD.with_switches(switches), wanted)

    reach(may(Verb.NAME, 4), joker=True)
    yield "joker-name"
    driver.click("name H")
    driver.settle()
    yield "joker-call"
    reach(may(Verb.DEFEND), defend_alone=True)
    yield "defend-alone"
    reach(may(Verb.GIVE, 5), partners_best=True)
    yield "give"
    reach(lambda v: v.is_my_turn and v.received, partners_best=True)
    yield "given"
    reach(may(Verb.FARM, 4), farmers_hand="swap", ace_no_face=True)
    yield "farmer"
    driver.click("flip")
    yield "farmer-choice"
    driver.key(pygame.K_RETURN)
    driver.manager.update(1)
    yield "farmer-shows"
    reach(may(Verb.REDEAL), ace_no_face=True, natural_trump=True)
    yield "ace-no-face"
    driver.click("redeal")
    driver.settle()
    yield "redeal"
    reach(partial(is_first_bid, 2), canadian_loner=True)
    yield "canadian-loner"
    reach(lambda v: v.is_my_turn and v.is_stuck, no_trump=True, round_two_suits="any")
    yield "no-trump-call"
    reach(lambda v: v.is_my_turn and v.trump == "N" and v.trick, no_trump=True)
    yield "no-trump"
    for players in (2, 3):
        reach(lambda v: v.is_my_turn and v.tricks and v.trick and max(v.score) > 6, players=players)
        yield f"players-{players}"


def pace(driver: Driver) -> Iterator[str]:
    driver.reach(Rules(), lambda v: v.is_decided and v.is_my_turn and v.trick and v.count(0) > 1)
    yield "finish"
    driver.reach(STANDARD, lambda v: len(certain_leads(v)) > 2)
    yield "claim"
    for setting in ("confirm_cards", "hold_tricks"):
        driver.manager.change_setting(setting, True)
    driver.reach(STANDARD, lambda v: v.is_my_turn and len(v.trick) == 3)
    driver.key(pygame.K_RETURN)
    yield "confirm"
    driver.key(pygame.K_RETURN)
    driver.settle()
    yield "held-trick"


def coach(driver: Driver) -> Iterator[str]:
    def has_a_pitfall(view: View) -> bool:
        is_open = len(view.trick) == 3 and len(view.tricks) == 1 and len(view.legal_moves()) > 2
        return is_open and all(appraise(view, n).options[-1].loss > 0.9 for n in (4, LAYOUTS))

    turn_all_on(driver.database, "You")
    driver.reach(STANDARD, partial(is_first_bid, 1))
    driver.key(pygame.K_h)
    driver.rest()
    yield "coach-bid"
    driver.key(pygame.K_h)
    yield "coach-bid-choices"
    driver.reach(STANDARD, has_a_pitfall)
    yield "coach-aids"
    driver.click(str(appraise(driver.table.view).options[-1].move))
    yield "coach-tutor"
    driver.click("take-back")
    driver.click("hint")
    yield "coach-choices"
    driver.click("back")
    driver.key(pygame.K_c)
    yield "coach-help"


def crowded(driver: Driver) -> Iterator[str]:
    """The longest names and words, with all the help on."""

    def reach(rules: Rules, wanted: Callable[[View], object]) -> None:
        driver.reach(rules, wanted, LONG_NAMES[: rules.players])
        if driver.table.controller.wait is Wait.COVER:
            driver.click("reveal")
            driver.settle()

    def advise(name: str) -> Iterator[str]:
        turn, moves = driver.table.turn, driver.table.view.legal_moves()
        turn.advice = Advice(moves[0], *LONGEST_ADVICE)
        yield f"{name}-hint"
        turn.pending, turn.objection = moves[-1], LONGEST_FAULT
        yield f"{name}-tutor"
        driver.click("take-back")

    big = THIRTY_TWO.with_switches({"joker": True})
    any_call = THIRTY_TWO.with_switches({"no_trump": True, "round_two_suits": "any"})
    turn_all_on(driver.database, LONG_NAMES[0])
    reach(any_call, lambda v: v.is_my_turn and v.turned_down and not v.trump and v.dealer == 0)
    yield from advise("crowded-bid")
    driver.click("hint")
    yield "crowded-choices"
    reach(big, lambda v: v.is_my_turn and len(v.trick) == 3 and len(v.tricks) == 2 and v.maker == 3)
    yield "crowded-recap"
    yield from advise("crowded-play")
    driver.click("last")
    yield "crowded-last-trick"
    driver.click("back")
    driver.key(pygame.K_c)
    yield "crowded-coach-help"
    reach(big.with_switches({"players": 3}), partial(is_first_bid, 1))
    yield from advise("crowded-three")
    for players in (3, 4):
        rules = STANDARD.with_switches({"players": players, "defend_alone": players == 4})
        reach(rules, lambda v: v.is_over and max(v.score_after) > 9 and max(v.points) > 1)
        yield f"crowded-result-{players}"
        driver.click("next")
        driver.manager.update(0.3)
        yield f"crowded-winners-{players}"
        driver.settle()
        yield f"crowded-game-over-{players}"


def drawn_game() -> Game:
    def played(seed: int) -> Game:
        game = Game.start(Rules(hands=8), seed)
        while not game.is_over:
            hand = game.hand
            game = game.next_hand() if hand.is_over else game.after(hand.legal_moves()[0])
        return game

    return next(game for game in map(played, count()) if game.winner is None)


def five_low_cards() -> Game:
    """Seat 0 is to bid, and holds nothing but nines and tens."""
    games = (Game.start(Rules(farmers_hand="go_under"), seed) for seed in count())
    return next(
        game
        for game in games
        if game.hand.turn == 0 and all(card.rank in "9T" for card in game.hand.dealt[0])
    )


def loner_falls_short(view: View) -> bool:
    return view.is_over and view.alone and view.tricks_won[view.rules.side(view.maker or 0)] == 4


def club_rules(driver: Driver) -> Iterator[str]:
    driver.manager.change_setting("auto_deal", False)
    driver.open_game(five_low_cards())
    yield "go-under"
    driver.click("flip")
    for card in driver.table.view.cards[:3]:
        driver.click(f"pick {card}")
    yield "go-under-picking"
    driver.reach(Rules(loners="must_march", target=21, win_by_two=True), loner_falls_short)
    yield "must-march"
    driver.reach(
        Rules(loners="off", hands=12),
        lambda v: v.is_my_turn and v.turned_down and sum(v.score) > 14,
    )
    yield "twelve-hands-no-loners"
    driver.open_game(drawn_game())
    driver.click("next")
    yield "draw"
