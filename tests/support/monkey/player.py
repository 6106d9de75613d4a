"""What the monkey does: it explores, plays whole games, and must always get back to the menu."""

import random
from collections.abc import Callable
from contextlib import suppress

import msgspec
import pygame

from game.ai.levels import LEVELS
from game.engine.errors import RulesConflict
from game.engine.rules import SWITCHES, Rules
from game.match.night.tables import sit_down
from game.phones.presence import Presence
from game.records.night import HANDS
from game.storage.aids import Aids, save_aids
from game.storage.setup import SETUP_KEY, Setup
from game.ui.scenes.menu.scene import MenuScene
from game.ui.scenes.night.scene import NightScene
from game.ui.scenes.table.scene import TableScene
from game.ui.toolkit.controls import Control, Look
from tests.support.challenges import last_hands
from tests.support.driver import spot_on
from tests.support.monkey import Fault
from tests.support.monkey.gestures import Gestures
from tests.support.monkey.steering import Explorer, place_of
from tests.support.monkey.window import Window
from tests.support.nights import step
from tests.support.phone_people import Phone

GAMES = ("solo games", "hot-seat games", "games with house rules")
TOOLBAR = ("hint", "undo", "last", "menu", "leave")
STEPS_TO_MENU = 25  # steps
EXPLORING = 600  # events at a stretch
LONGEST_GAME = 2500
WITH_PHONES = 400


class Monkey:
    def __init__(self, window: Window, seed: int) -> None:
        self.window, self.chooser = window, random.Random(f"{seed}/errands")
        self.gestures, self.explorer = Gestures(window, self.chooser), Explorer(self.chooser)

    def go_to_menu(self) -> None:
        """By Esc and the pause menu alone."""
        window = self.window
        for _ in range(STEPS_TO_MENU):
            if isinstance(window.manager.scene, MenuScene):
                return
            if not self._press(lambda control: control.label == "Main menu"):
                self.gestures.key(pygame.K_ESCAPE)
                window.wait(1)
        raise Fault(f"a dead end: there is no way from {window.name} to the menu")

    def explore(self) -> None:
        window, until = self.window, self.window.count + EXPLORING
        self._choose_slow_settings()
        while window.count < until:
            luck = self.chooser.random()
            if len(window.controls) == 1 and window.manager.is_moving and luck < 0.95:
                window.wait(3)  # for thinking, when the only choice is to give up
            elif luck < 0.3:
                self.gestures.anything()
            elif window.controls:
                self._try_something()
            else:
                self._let_time_pass()

    def play_a_game(self, events: int = LONGEST_GAME) -> None:
        """It ends on the final score, unless a stray click has led elsewhere."""
        window = self.window
        self.go_to_menu()
        self._set_up(min(GAMES, key=window.totals.__getitem__))
        self._press(lambda control: control.key == "new")
        self._press(lambda control: control.key == "start")
        table, until = window.manager.scene, window.count + events
        if not isinstance(table, TableScene):
            raise Fault(f"a dead end: New game and Deal lead to {window.name}")
        while window.manager.base is table and window.count < until:
            luck = self.chooser.random()
            if window.manager.scene is not table:
                if table.match.is_over:
                    return
                self._leave_dialog()
            elif luck < 0.12:
                self.gestures.anything(stay=True)
            elif not window.controls:
                self._let_time_pass()
            elif luck < 0.24:
                self._try_something()
            else:
                moves = [control for control in window.controls if control.key not in TOOLBAR]
                first = moves[: 1 if luck < 0.5 else None]  # often a pass, so that bids go round
                self.gestures.use(self.chooser.choice(first))

    def play_a_day(self) -> None:
        """Exploring alone would seldom stay for all eight of the daily deals."""
        window = self.window
        self.go_to_menu()
        for key in ("daily", "play"):
            self._press(lambda control, key=key: control.key == key)
        table, until = window.manager.base, window.count + LONGEST_GAME
        while window.manager.base is table and window.count < until:
            moves = [control for control in window.controls if control.key not in TOOLBAR]
            if window.name == "DayResultScene":
                return
            if window.name not in ("TableScene", "ParScene"):
                self.gestures.key(pygame.K_ESCAPE)
            elif self.chooser.random() < 0.05:
                self.gestures.anything(stay=True)
            elif moves:
                self._move_on(moves)
            else:
                self._let_time_pass()

    def answer_a_challenge(self) -> None:
        """Its clipboard holds only what it has copied, and those cards it has played already."""
        window = self.window
        self.go_to_menu()
        pygame.scrap.put_text(last_hands(self.chooser.randrange(1000)))
        self.gestures.key(pygame.K_v, pygame.KMOD_LCTRL)
        self._press(lambda control: control.key == "start")
        table, until = window.manager.base, window.count + LONGEST_GAME
        while window.manager.base is table and window.count < until:
            moves = [control for control in window.controls if control.key not in TOOLBAR]
            if window.name in ("ResultsScene", "MenuScene"):
                return
            if window.name not in ("TableScene", "OneHandScene"):
                self.gestures.key(pygame.K_ESCAPE)
            elif self.chooser.random() < 0.05:
                self.gestures.anything(stay=True)
            elif moves:
                self.gestures.use(self.chooser.choice(moves[: self.chooser.choice((1, None))]))
            else:
                self._let_time_pass()

    def play_a_night(self) -> None:
        """It sets one up and plays the end of a round, which exploring would seldom stay for."""
        window, database = self.window, self.window.manager.database
        self.go_to_menu()
        self._set_up("solo games")  # with nobody on a phone
        for key in ("night", "new", "guest:7", "person", "back", "start", "rounds", "back"):
            self._press(lambda control, key=key: control.key == key)
        if not isinstance(scene := window.manager.scene, NightScene):
            raise Fault(f"a dead end: Euchre night and Start lead to {window.name}")
        for table in scene.night.to_play(with_people=True):
            match = sit_down(database, scene.night, table)
            while match.hand_number < HANDS or len(match.public_view().tricks) < 3:
                step(match)
        until = window.count + LONGEST_GAME
        while window.count < until and window.name != "MenuScene":
            moves = [control for control in window.controls if control.key not in TOOLBAR]
            if isinstance(scene := window.manager.scene, NightScene) and scene.night.rounds_played:
                break
            if isinstance(scene, NightScene) and not scene.night.to_play(with_people=True):
                window.wait(10)  # for the other tables
            elif window.name not in ("TableScene", "NightScene"):
                self.gestures.key(pygame.K_ESCAPE)
            elif window.name == "TableScene" and self.chooser.random() < 0.05:
                self.gestures.anything(stay=True)
            elif moves:
                self._move_on(moves)
            else:
                self._let_time_pass()
        for _ in range(10):
            if window.name == "NightScene":
                self._try_something(but=("menu", "report"))
        self.go_to_menu()
        self._press(lambda control: control.key == "night")

    def play_with_phones(self) -> None:
        """Two phones join on loopback, and ask for whatever their screens offer."""
        window, pick = self.window, self.chooser
        self.go_to_menu()
        setup = Setup(person_seats=[0, 1, 2], phone_seats=[0, 2])
        window.manager.database.put_setting(SETUP_KEY, msgspec.to_builtins(setup))
        for key in ("new", "start", "trouble", "back", "person:1", "back"):
            window.wait(1)
            self._press(lambda control, key=key: control.key == key)
        if not (lobby := window.manager.lobby) or window.name != "JoiningScene":
            raise Fault(f"a dead end: a game with phones begins at {window.name}")
        phones = {person: Phone(window.manager, person) for person in lobby.missing}
        table, until = window.manager.base, window.count + WITH_PHONES
        assert isinstance(table, TableScene)
        while window.manager.base is table and window.count < until:
            match, luck = table.match, pick.random()
            joined = [person for person in phones if lobby.presence(person) is Presence.JOINED]
            moves = [c for c in window.controls if c.key not in (*TOOLBAR, "phones")]
            for person in lobby.missing:  # the monkey has given them a new code
                if lobby.invitation(person):
                    phones[person] = Phone(window.manager, person)
            if window.name != "TableScene":
                window.wait(1)
                self._leave_dialog()
            elif luck < 0.15:
                self.gestures.anything(stay=True)
            elif luck < 0.3 and joined:
                phones[pick.choice(joined)].ask(pick.choice(("undo", "undo", "hint", "ready")))
                window.wait(0.1)
            elif match.turn in joined:
                move = pick.choice(match.view(match.turn).legal_moves())
                phones[match.turn].ask("move", move=str(move))
                window.wait(0.1)
            elif moves:
                self.gestures.use(pick.choice(moves))
            else:
                self._let_time_pass()
        self.go_to_menu()
        self._set_up("solo games")
        for phone in phones.values():
            phone.socket.close()

    def play_with_real_cards(self) -> None:
        """It looks at a seat and at the cards' options, and plays on until it has reneged."""
        window = self.window
        self.go_to_menu()
        self._set_up("solo games")
        window.manager.change_setting("real_cards", False)
        for key in ("new", "seat:1", "back", "cards", "real_cards", "back", "start"):
            self._press(lambda control, key=key: control.key == key)
        table, until = window.manager.base, window.count + LONGEST_GAME
        while window.manager.base is table and window.count < until:
            if window.name in ("RenegeScene", "GameOverScene"):
                break
            if window.manager.scene is not table:
                self.gestures.key(pygame.K_ESCAPE)
            elif moves := [control for control in window.controls if control.key not in TOOLBAR]:
                self._move_on(moves)
            else:
                self._let_time_pass()
        window.manager.change_setting("real_cards", False)

    def _move_on(self, moves: list[Control]) -> None:
        """The first control, unless it may lead back here: a renege, or the tutor's advice."""
        onward = [c for c in moves if c.look is Look.CARD or c.key == "play-on"]
        self.gestures.use(self.chooser.choice(onward or moves[:1]))

    def _leave_dialog(self) -> None:
        window = self.window
        if window.name != "PauseScene" and len(window.manager.scenes) == 2 and self._is_curious():
            self._try_something(but=("play",))
        else:
            self.gestures.key(pygame.K_ESCAPE)

    def _is_curious(self) -> bool:
        return bool(self.window.controls) and self.chooser.random() < 0.6

    def _try_something(self, but: tuple[str, ...] = ()) -> None:
        window, place = self.window, place_of(self.window)
        control = self.explorer.choose(place, [c for c in window.controls if c.key not in but])
        self.gestures.use(control)
        self.explorer.note(place, control, place_of(window))

    def _let_time_pass(self) -> None:
        self.window.wait(self.chooser.choice((0.1, 0.6, 2, 2)))

    def _press(self, wanted: Callable[[Control], bool]) -> bool:
        if self.window.manager.is_input_blocked:
            self.window.wait(1)
        control = next(filter(wanted, self.window.controls), None)
        if control:
            self.gestures.click(spot_on(self.window.manager, control))
        return control is not None

    def _set_up(self, kind: str) -> None:
        """Store a table as though it were the last one chosen, which New game then offers."""
        pick, database = self.chooser, self.window.manager.database
        rules = Rules(players=pick.choice((2, 3, 4, 4, 4)), target=5)
        if kind == "games with house rules":
            for name in pick.sample(sorted(SWITCHES.keys() - {"players", "target"}), 10):
                with suppress(RulesConflict):
                    rules = rules.with_switches({name: pick.choice(SWITCHES[name].values[1:])})
        is_shared = kind == "hot-seat games" or (kind != "solo games" and pick.random() < 0.4)
        people = pick.sample(rules.seats, pick.randint(2, rules.players) if is_shared else 1)
        levels = pick.choices(LEVELS, (3, 3, 3, 1), k=2)
        setup = Setup(
            person_seats=sorted(people), partner_level=levels[0], opponent_level=levels[1]
        )
        setup.use(rules)
        database.put_setting(SETUP_KEY, msgspec.to_builtins(setup))
        for seat in people:
            ladder, tracker, notes, terms = (pick.random() < 0.4 for _ in range(4))
            aids = Aids(ladder, tracker, notes, terms, tutor=pick.random() < 0.12)
            save_aids(database, setup.players[seat].name, aids)
        self.window.manager.change_setting("think_ahead", pick.random() < 0.08)
        self._choose_slow_settings()

    def _choose_slow_settings(self) -> None:
        """Speech and doubled text each cost as much as all else, so they are seldom left on."""
        manager, pick = self.window.manager, self.chooser
        manager.change_setting("speech", pick.random() < 0.04)
        size = pick.choices(("normal", "largest", "double"), (18, 6, 1))[0]
        manager.change_setting("text_size", size)
        self.window.wait(0)
