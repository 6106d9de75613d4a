"""What the monkey does in turn. Exploring alone would seldom stay to the end of these."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import cycle

import msgspec
import pygame

from game.match.night.tables import sit_down
from game.phones.presence import Presence
from game.records.night import HANDS
from game.storage.setup import SETUP_KEY, Setup
from game.ui.scenes.backup.waiting import WaitingScene
from game.ui.scenes.menu.welcome import WelcomeScene
from game.ui.scenes.night.scene import NightScene
from game.ui.scenes.table.scene import TableScene
from tests.support.challenges import last_hands
from tests.support.monkey import Fault
from tests.support.monkey.exploring import explore
from tests.support.monkey.gestures import DAY
from tests.support.monkey.player import LONGEST_GAME, Monkey
from tests.support.nights import step
from tests.support.phone_people import Phone

WITH_PHONES = 400  # events
# Each of these costs as much as all else. Neither divides the round, so each errand gets a turn.
DOUBLE_EVERY, SPEECH_EVERY = 17, 19


def play_a_day(monkey: Monkey) -> None:
    monkey.window.clock.seconds += DAY
    monkey.go_to_menu()
    monkey.press("daily", "play")
    _play_and_compare(monkey, "ParScene", "DayResultScene")


def answer_a_challenge(monkey: Monkey) -> None:
    """Its clipboard holds only what it has copied, and those cards it has played already."""
    monkey.go_to_menu()
    pygame.scrap.put_text(last_hands(monkey.chooser.randrange(1 << 30)))
    monkey.gestures.key(pygame.K_v, pygame.KMOD_LCTRL)
    monkey.press("start")
    _play_and_compare(monkey, "OneHandScene", "ResultsScene")


def _play_and_compare(monkey: Monkey, after_hand: str, after_game: str) -> None:
    window = monkey.window
    table, until = window.manager.base, window.count + LONGEST_GAME
    if not isinstance(table, TableScene):
        raise Fault(f"a dead end: the way to {after_game} stops at {window.name}")
    while window.manager.base is table and window.count < until and window.name != after_game:
        luck = monkey.chooser.random()
        if window.name not in ("TableScene", after_hand):
            monkey.leave_dialog()
        elif luck < 0.05:
            monkey.gestures.anything(stay=True)
        elif window.name == after_hand and luck < 0.5:
            window.wait(3)
            monkey.try_something()
        elif monkey.moves and luck < 0.2:
            monkey.gestures.use(monkey.chooser.choice(monkey.moves))
        elif monkey.moves:
            monkey.move_on()
        else:
            monkey.let_time_pass()
    _look_round(monkey, after_game)


def _look_round(monkey: Monkey, scene: str) -> None:
    """At a scene that the menu has no short way to, and at those that it opens."""
    window = monkey.window
    depth = len(window.manager.scenes)
    for _ in range(12):
        window.wait(1)
        if window.name == scene:
            monkey.try_something(but=("menu", "back"))
        elif len(window.manager.scenes) > depth:
            monkey.gestures.key(pygame.K_ESCAPE)
        else:
            return


def play_a_night(monkey: Monkey) -> None:
    """It sets one up and plays the end of a round, which is often the night's only one."""
    window = monkey.window
    monkey.go_to_menu()
    monkey.set_up("solo games")  # with nobody on a phone
    monkey.press("night", "new", "guest:7", "back", "guest:0", "back")
    guests, luck = window.manager.scene.guests, monkey.chooser.random()
    if luck < 0.3 and len(guests.people) < guests.size:  # else Back would leave the setting up
        monkey.press("person", "back")
    elif luck < 0.7 and len(guests.people) > 1:  # from the last night
        monkey.press("guest:1", "remove")
    monkey.press(*["fewer"] * monkey.chooser.choice((0, 12)), "start", "rounds", "back")
    if not isinstance(scene := window.manager.base, NightScene):
        raise Fault(f"a dead end: Euchre night and Start lead to {window.name}")
    for table in scene.night.to_play(with_people=True):
        match = sit_down(window.manager.database, scene.night, table)
        while not match.is_over:
            if match.hand_number == HANDS and len(match.public_view().tricks) == 3:
                break
            step(match)
    until = window.count + LONGEST_GAME
    while window.count < until and window.name not in ("MenuScene", "JoiningScene"):
        if isinstance(scene := window.manager.scene, NightScene) and scene.night.rounds_played:
            break
        if isinstance(scene, NightScene) and not scene.night.to_play(with_people=True):
            window.wait(10)  # for the other tables
        elif window.name not in ("TableScene", "NightScene"):
            monkey.gestures.key(pygame.K_ESCAPE)
        elif window.name == "TableScene" and monkey.chooser.random() < 0.05:
            monkey.gestures.anything(stay=True)
        elif monkey.moves:
            monkey.move_on()
        else:
            monkey.let_time_pass()
    _look_round(monkey, "NightScene")


def play_with_phones(monkey: Monkey) -> None:
    """Two phones join on loopback, and ask for whatever their screens offer."""
    window, pick = monkey.window, monkey.chooser
    monkey.go_to_menu()
    setup = Setup(person_seats=[0, 1, 2], phone_seats=[0, 2])
    window.manager.database.put_setting(SETUP_KEY, msgspec.to_builtins(setup))
    for key in ("new", "start", "trouble", "back", "person:1", "back"):
        window.wait(1)
        monkey.press(key)
    if not (lobby := window.manager.lobby) or window.name != "JoiningScene":
        raise Fault(f"a dead end: a game with phones begins at {window.name}")
    # A card can be played and taken back within a request, so the checks follow every frame.
    join = partial(Phone, window.manager, frame=partial(window.wait, 0))
    phones = {person: join(person) for person in lobby.missing}
    table, until = window.manager.base, window.count + WITH_PHONES
    assert isinstance(table, TableScene)
    while window.manager.base is table and window.count < until:
        match, luck = table.match, pick.random()
        joined = [person for person in phones if lobby.presence(person) is Presence.JOINED]
        for person in lobby.missing:  # the monkey has given them a new code
            if lobby.invitation(person):
                if person in phones:
                    phones[person].socket.close()
                phones[person] = join(person)
        if window.name != "TableScene":
            window.wait(1)
            monkey.leave_dialog()
        elif luck < 0.15:
            monkey.gestures.anything(stay=True)
        elif luck < 0.3 and joined:
            phones[pick.choice(joined)].ask(pick.choice(("undo", "undo", "hint", "ready")))
            window.wait(0.1)
        elif (seat := match.turn) in joined:
            number = match.move_number
            phones[seat].ask("move", move=str(pick.choice(match.view(seat).legal_moves())))
            window.totals["moves from phones"] += match.move_number > number
            window.wait(0.1)
            if luck < 0.5:  # at once, as after a slip
                phones[seat].ask("undo")
                window.wait(0.1)
        elif monkey.moves:
            monkey.gestures.use(pick.choice(monkey.moves))
        else:
            monkey.let_time_pass()
    monkey.go_to_menu()
    monkey.set_up("solo games")
    for phone in phones.values():
        phone.socket.close()


def play_with_real_cards(monkey: Monkey) -> None:
    """It looks at a seat and at the cards' options, and plays on until it has reneged."""
    window = monkey.window
    monkey.go_to_menu()
    monkey.set_up("solo games")
    window.manager.change_setting("real_cards", False)
    monkey.press("new", "seat:1", "back", "cards", "real_cards", "back", "start")
    table, until = window.manager.base, window.count + LONGEST_GAME
    while window.manager.base is table and window.count < until:
        if window.name in ("RenegeScene", "GameOverScene"):
            break
        if window.manager.scene is not table:
            monkey.gestures.key(pygame.K_ESCAPE)
        elif monkey.moves:
            monkey.move_on()
        else:
            monkey.let_time_pass()
    window.manager.change_setting("real_cards", False)


def back_up_and_restore(monkey: Monkey) -> None:
    """It restores the backup from its last such errand, so that deleted games come back."""
    window = monkey.window
    monkey.go_to_menu()
    older = sorted(window.folder.glob("*.euchre-backup"))
    monkey.press("record", "backup", "back_up", "save")
    _wait_for_the_disk(monkey, "backups made", "Your backup is ready")
    if older:
        window.send(pygame.DROPFILE, file=str(monkey.chooser.choice(older)))
    else:
        monkey.press("restore")
        monkey.press(window.controls[0].key)
    monkey.press("agree")
    _wait_for_the_disk(monkey, "backups restored", "The backup is restored")
    for file in older:
        file.unlink()


def _wait_for_the_disk(monkey: Monkey, total: str, title: str) -> None:
    monkey.window.wait(1)
    scene = monkey.window.manager.scene
    if not isinstance(scene, WaitingScene) or scene.title != title:
        words = getattr(scene, "paragraphs", monkey.window.manager.notice)
        raise Fault(f"{monkey.window.name} says {words!r}, and not {title!r}")
    monkey.window.totals[total] += 1
    monkey.press("back")


def be_welcomed(monkey: Monkey) -> None:
    """The game itself asks only once."""
    manager = monkey.window.manager
    manager.open(WelcomeScene(manager, manager.database))
    _look_round(monkey, "WelcomeScene")


def play_a_game(monkey: Monkey) -> None:
    monkey.play_a_game()
    _look_round(monkey, "GameOverScene")


ROUND = (
    *(explore, play_a_game, explore, answer_a_challenge, play_with_phones, explore, play_a_game),
    *(explore, play_a_night, back_up_and_restore, explore, play_a_day, explore, play_a_game),
    *(play_with_real_cards, explore, be_welcomed, play_a_game),
)


def in_turn(monkey: Monkey) -> Iterator[Callable[[], None]]:
    for number, errand in enumerate(cycle(ROUND)):
        monkey.choose_settings(number % DOUBLE_EVERY == 3, number % SPEECH_EVERY == 4)
        yield partial(errand, monkey)
