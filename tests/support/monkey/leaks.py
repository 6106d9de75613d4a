"""Watches which cards are drawn or named, against what the person looking may know."""

import re
from weakref import WeakSet

import pygame

from game.engine import PRESETS
from game.engine.cards import Card
from game.engine.hand import Hand
from game.engine.view import View
from game.match.daily.par import Par
from game.text.spoken import aloud
from game.ui.app.manager import SceneManager
from game.ui.scenes.advice.example import ExampleScene
from game.ui.scenes.advice.holdings import HoldingsScene
from game.ui.scenes.advice.scene import AdviceScene
from game.ui.scenes.ask.scene import AskScene
from game.ui.scenes.history.open_file import OpenFileScene
from game.ui.scenes.learn.exercise import ExerciseScene
from game.ui.scenes.learn.puzzle import PuzzleScene
from game.ui.scenes.table.scene import TableScene
from game.ui.toolkit.paint.cards import BEST_HAND
from game.ui.toolkit.scene import Scene
from tests.support.monkey import Fault
from tests.support.monkey.recording import RecordingCanvas

AT_A_TABLE = (TableScene, ExerciseScene)
# They name and show unseen cards, but are given nothing except a view.
FROM_A_VIEW = (AdviceScene, ExampleScene, HoldingsScene)
CARD_NAME = re.compile(r"(?:10|[789JQKA])[♣♦♥♠]")
# Their cards are examples or ornaments, and come from no game.
EXAMPLES = ("HelpScene", "GlossaryScene", "SettingsScene")
ORNAMENTS = {"GameOverScene": BEST_HAND, "FairnessScene": BEST_HAND}


def known(view: View) -> set[Card]:
    return set(view.rules.deck).difference(view.unseen).union(view.shown)


def _recalled(table: TableScene | ExerciseScene, line: str) -> set[str]:
    """The cover tells of the last hand, and names the cards that were shown for a redeal."""
    if not line.startswith("Last hand:") or isinstance(table, PuzzleScene):
        return set()
    earlier = table.match._game.hands[-2:-1]
    return {card.label for hand in earlier for card in known(hand.view(None))}


def whole_hands(scene: Scene) -> list[Hand]:
    """Those that a scene was given. Without any, it has no business laying cards open."""
    owned = [*vars(scene).values(), *getattr(getattr(scene, "review", None), "hands", ())]
    owned += [each.hands for each in owned if isinstance(each, Par)]
    owned += [part for each in owned if isinstance(each, tuple | list) for part in each]
    return [each for each in owned if isinstance(each, Hand)]


class LeakChecker:
    """Keeps its own account of who is looking, from the covers offered and the input sent."""

    def __init__(self) -> None:
        self._scene: Scene | None = None
        self._from_files: WeakSet[Scene] = WeakSet()
        self._table: TableScene | ExerciseScene | None = None
        self._ask_notices: list[str] = []  # they stay up a moment after that screen is closed
        self._lifted: int | None = None  # who last lifted the cover, while they may still be there
        self._offered: int | None = None
        self._position: tuple[int, int] = (0, 0)
        self._hand: Hand | None = None
        self._leaving: list[Hand] = []  # undone or over, with cards still on their way out
        self._sayable: set[Card] | None = None  # at the last look, if the table was then speaking
        self._last_said = ""

    def follow(self, manager: SceneManager, keys: set[str], event: pygame.Event | None) -> None:
        """After every event, or after time has passed. `keys` are the controls on offer."""
        kind = event.type if event else None
        if kind in (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED):
            self._lifted = None
        is_opening = kind == pygame.DROPFILE or isinstance(self._scene, OpenFileScene)
        if is_opening and manager.scene is not self._scene:
            self._from_files.add(manager.scene)
        self._scene = manager.scene
        key = event.key if event and kind == pygame.KEYDOWN else None
        self._follow_table(manager, keys, kind == pygame.MOUSEBUTTONUP or key == pygame.K_SPACE)

    def _follow_table(self, manager: SceneManager, keys: set[str], was_answer: bool) -> None:
        table = manager.base if isinstance(manager.base, AT_A_TABLE) else None
        if table is not self._table:
            self._table, self._lifted, self._offered = table, None, None
            self._position, self._hand, self._leaving = (0, 0), None, []
        if table is None or isinstance(table, PuzzleScene):
            return
        game = table.match._game
        position = (len(game.hands), len(game.hand.log))
        if self._hand and (position < self._position or position[0] > self._position[0]):
            self._leaving.append(self._hand)
        if not table.controller.timeline.is_busy:
            self._leaving = []
        self._position, self._hand = position, game.hand
        is_covered = manager.scene is table and "reveal" in keys
        if is_covered:
            self._lifted = None
        elif was_answer and self._offered is not None and manager.scene is table:
            self._lifted = self._offered
        if game.hand.turn in table.match.people and game.hand.turn != self._lifted:
            self._lifted = None
        self._offered = game.hand.turn if is_covered else None

    def listen(self, said: str | None) -> None:
        """A dialog's speech reads what is drawn, but a table has words of its own."""
        table, before, self._sayable = self._table, self._sayable, None
        if said is not None and isinstance(table, TableScene) and self._scene is table:
            self._sayable, turn = self._may_know(table), table.table.turn
            if said and before is not None and said not in self._last_said:  # F4 repeats
                reasons = aloud(f"{turn.objection} {turn.advice and turn.advice.why}").lower()
                for card in sorted(set(table.rules.deck) - self._sayable - before):
                    if (name := aloud(card.label)) in said.lower() and name not in reasons:
                        raise Fault(f"a leak: the voice names {card.label} in {said!r}")
        self._last_said = said or self._last_said

    def _check_asking(self, scene: AskScene) -> None:
        """It shows the whole deck and whatever is entered, so what counts is where it came from."""
        below = scene.host.scenes[scene.host.scenes.index(scene) - 1]
        openers = ("MenuScene", "SectionScene", "ReviewScene")
        if whole_hands(scene) or type(below).__name__ not in openers:
            raise Fault("a leak: AskScene was given more than a view of a finished hand")

    def check(self, canvas: RecordingCanvas) -> None:
        notices = canvas.layers[None][1]
        if asking := next((each for each in canvas.layers if isinstance(each, AskScene)), None):
            self._ask_notices = list(notices)
            self._check_asking(asking)
            return
        if notices == self._ask_notices:
            notices.clear()
        table = self._table
        hidden = set(table.rules.deck) - self._may_know(table) if table else set()
        notations, labels = set(map(str, hidden)), {card.label for card in hidden}
        for scene, (faces, lines) in canvas.layers.items():
            name = type(scene).__name__ if scene else "a notice"
            if isinstance(scene, FROM_A_VIEW):
                self._check_view(scene)
            elif scene and scene is not table and (hands := whole_hands(scene)):
                if any(self._is_in_play(scene, hand) for hand in hands):
                    raise Fault(f"a leak: {name} was given a hand that is still in play")
                if any(self._is_to_come(hand) for hand in hands):
                    raise Fault(f"a leak: {name} was given a deal that is yet to be played")
            elif table and name not in EXAMPLES:
                if shown := notations.intersection(faces).difference(ORNAMENTS.get(name, ())):
                    raise Fault(f"a leak: {name} shows {' '.join(sorted(shown))}")
                for line in lines:
                    named = set(CARD_NAME.findall(line)) - _recalled(table, line)
                    if labels & named and not self._teaches(table, line):
                        raise Fault(f"a leak: {name} names a hidden card in {line!r}")

    def _check_view(self, scene: AdviceScene | ExampleScene | HoldingsScene) -> None:
        name, table = type(scene).__name__, self._table
        if whole_hands(scene) or scene.pending._args[0] is not scene.view:
            raise Fault(f"a leak: {name} asks about more than a view")
        if table is None or not isinstance(table.host.scenes[1], AdviceScene):
            return  # opened from a review or a typed hand
        if isinstance(table, PuzzleScene):
            allowed = table.view
        else:
            allowed = table.match._game.hand.view(self._viewer(table))
        if scene.view != allowed:
            raise Fault(f"a leak: {name} has a view that is not the viewer's")

    def _is_in_play(self, scene: Scene, hand: Hand) -> bool:
        """A file may end in mid-hand and be shown, unless that hand is on the table."""
        table = self._hand
        is_on_the_table = table is not None and not table.is_over and table.dealt == hand.dealt
        return not hand.is_over and (is_on_the_table or scene not in self._from_files)

    def _is_to_come(self, hand: Hand) -> bool:
        """The Expert's day and a friend's game have the deals that the person has yet to play."""
        table = self._table
        if not isinstance(table, TableScene) or not table.match.occasion:
            return False
        # With house rules a friend may have had a deal that the person's game has passed over.
        kind = table.match.occasion.kind
        is_in_step = kind == "daily" or (kind == "challenge" and table.rules == PRESETS["standard"])
        has_file = any(scene in self._from_files for scene in table.host.scenes)
        if table.match.is_over or has_file or not is_in_step:
            return False
        played = [(each.upcard, each.kitty) for each in table.match._game.hands if each.is_over]
        return (hand.upcard, hand.kitty) not in played

    def _viewer(self, table: TableScene | ExerciseScene) -> int | None:
        people = [seat for seat, each in enumerate(table.table.names.players) if each.is_person]
        if isinstance(table, TableScene) and table.match.is_open:
            return table.table.view.seat  # no cover is lifted: the table turns by itself
        is_watched = isinstance(table, TableScene) and list(table.match.at_laptop) != people
        if is_watched and self._lifted not in table.match.at_laptop:
            return None
        return people[0] if len(people) == 1 and not is_watched else self._lifted

    def _may_know(self, table: TableScene | ExerciseScene) -> set[Card]:
        if isinstance(table, PuzzleScene):
            return known(table.view)
        hands = (table.match._game.hand, *self._leaving)
        face_up = {True: table.rules.seats, "partners": table.match.people}
        seats = face_up.get(table.match.is_open, [self._viewer(table)])
        return set().union(*(known(hand.view(seat)) for hand in hands for seat in seats))

    def _teaches(self, table: TableScene | ExerciseScene, line: str) -> bool:
        """The coach's reasons may name a card that is still out. They are made from a view."""
        turn, note = table.table.turn, getattr(table, "note", None)
        reasons = [turn.objection, turn.advice and turn.advice.why, note and note.words]
        return self._viewer(table) is not None and any(line in (why or "") for why in reasons)
