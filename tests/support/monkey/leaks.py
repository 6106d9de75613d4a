"""Watches which cards are drawn or named, against what the person looking may know."""

import re
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any
from weakref import WeakSet

import pygame
from pygame import Surface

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
from game.ui.toolkit import appearance
from game.ui.toolkit.controls import Control
from game.ui.toolkit.paint import card_renderer
from game.ui.toolkit.paint.canvas import LARGEST_CARD, Canvas, Pose
from game.ui.toolkit.paint.cards import BACK, BEST_HAND, GLOW, CardSpec, Face
from game.ui.toolkit.scene import Scene
from tests.support.monkey import Fault

ORIGINAL_HEIGHT = card_renderer.height_for(LARGEST_CARD)
AT_A_TABLE = (TableScene, ExerciseScene)
# They name and show unseen cards, but are given nothing except a view.
FROM_A_VIEW = (AdviceScene, ExampleScene, HoldingsScene)
CARD_NAME = re.compile(r"(?:10|[789JQKA])[♣♦♥♠]")
# Their cards are examples or ornaments, and come from no game.
EXAMPLES = ("HelpScene", "GlossaryScene", "SettingsScene")
ORNAMENTS = {"GameOverScene": BEST_HAND, "FairnessScene": BEST_HAND}


@contextmanager
def asked_once(scene: Scene) -> Iterator[None]:
    """While nothing changes, a scene need list its controls only once."""
    lists = ["controls", "focusable", *["_toolbar"] * isinstance(scene, TableScene)]
    names = [name for name in lists if name not in vars(scene)]
    vars(scene).update({name: _once(getattr(scene, name)) for name in names})
    try:
        yield
    finally:
        for name in names:
            del vars(scene)[name]


def _once(ask: Callable[[], list[Control]]) -> Callable[[], list[Control]]:
    answers: list[list[Control]] = []

    def answer() -> list[Control]:
        if not answers:
            answers.append(ask())
        return answers[0].copy()

    return answer


class RecordingCanvas(Canvas):
    """Notes the cards and the words. With `paints` off it spares itself the pixels."""

    def __init__(self, surface: Surface) -> None:
        super().__init__(surface)
        self.paints = True
        self.layers: dict[
            Scene | None, tuple[set[str], list[str]]
        ] = {}  # None is the manager's own
        self._faces: set[str] = set()
        self._lines: list[str] = []
        self._in_paragraph = False

    def watch(self, manager: SceneManager, paints: bool) -> None:
        """Draw a frame, and note what each scene puts in it."""
        self.paints, self.layers, scenes = paints, {}, list(manager.scenes)
        for scene in scenes:
            vars(scene)["draw"] = partial(self._draw, scene)
        try:
            self._faces, self._lines = self.layers[None] = set(), []
            manager.draw()
            if appearance.current.is_double:  # all else was noted for its scene, as it recorded
                self.layers[None] = set(), [manager.notice]
        finally:
            for scene in scenes:
                del vars(scene)["draw"]

    def _draw(self, scene: Scene, canvas: Canvas) -> None:
        above = self._faces, self._lines
        self._faces, self._lines = self.layers.setdefault(scene, (set(), []))
        if canvas is not self and "card" not in vars(canvas):
            for recorder in {canvas, canvas.in_place}:
                self._overhear(recorder)
        with asked_once(scene):
            type(scene).draw(scene, canvas)
        self._faces, self._lines = above

    def _overhear(self, recorder: Canvas) -> None:
        """At twice the size a scene draws on a recorder, from which its page is made."""
        kind = type(recorder)

        def card(face: Face, *args: Any, **named: Any) -> None:
            self._note(face)
            kind.card(recorder, face, *args, **named)

        def text(words: str, *args: Any, **named: Any) -> None:
            self._lines.append(words)
            kind.text(recorder, words, *args, **named)

        vars(recorder).update(card=card, text=text)

    def _note(self, face: Face) -> None:
        if not face.name.startswith((BACK, GLOW)):
            self._faces.add(face.name)

    def _picture(self, spec: CardSpec, original: Surface) -> Surface:
        return super()._picture(spec, original) if self.paints else original

    def _original(self, file: Path) -> Surface:
        """One size serves every window, as it does in a real one just after a resize."""
        return card_renderer.original(file, ORIGINAL_HEIGHT)

    def card(self, face: Face, pose: Pose, squash: float = 1) -> None:
        self._note(face)
        if self.paints:
            super().card(face, pose, squash)

    def text(self, words: str, *args: Any, **named: Any) -> None:
        if not self._in_paragraph:
            self._lines.append(words)
        if self.paints:
            super().text(words, *args, **named)

    def paragraph(self, words: str, *args: Any, **named: Any) -> float:
        self._lines.append(words)
        self._in_paragraph = True
        below = super().paragraph(words, *args, **named)
        self._in_paragraph = False
        return below

    def dim(self) -> None:
        if self.paints:
            super().dim()

    def felt(self, is_table: bool = False) -> None:
        if self.paints:
            super().felt(is_table)

    def box(self, *args: Any, **named: Any) -> None:
        if self.paints:
            super().box(*args, **named)

    def relief(self, *args: Any, **named: Any) -> None:
        if self.paints:
            super().relief(*args, **named)

    def slow_picture(self, key: Hashable, make: Callable[[], Surface]) -> Surface | None:
        return make() if self.paints else None  # as a real window answers until it is ready

    def _put(self, picture: Surface, place: pygame.Rect) -> None:
        if self.paints:
            super()._put(picture, place)

    def pip(self, *args: Any, **named: Any) -> None:
        if self.paints:
            super().pip(*args, **named)


def known(view: View) -> set[Card]:
    return set(view.rules.deck).difference(view.unseen).union(view.shown)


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
                    if labels & set(CARD_NAME.findall(line)) and not self._teaches(table, line):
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
