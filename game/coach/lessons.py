"""The lessons, read from assets/lessons. See docs/developers/add-a-lesson.md."""

import random
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from game.engine.cards import HAND_SIZE, Card, Cards, parse_cards, without
from game.engine.errors import EuchreError
from game.engine.hand import Hand
from game.engine.moves import Move, Verb
from game.engine.rules import Rules
from game.engine.view import View
from game.paths import asset

Name = Literal["You", "Walt", "Nora", "Edie"]
NAMES: tuple[Name, ...] = ("You", "Walt", "Nora", "Edie")  # clockwise
RULES = Rules()
ASK, OTHER = "ask", "other"


def moves_in(text: str) -> tuple[Move, ...]:
    """Moves between commas. A card by itself is played."""
    words = (word.strip() for word in text.split(",") if word.strip())
    return tuple(Move.parse(f"play {word}" if len(word) == 2 else word) for word in words)


class LessonStep(Struct, frozen=True, forbid_unknown_fields=True):
    """It has one of `say`, `bots`, `ask` and `play_on`."""

    say: str = ""
    bots: str = ""
    ask: str = ""
    play_on: str = ""
    right: str = ""  # the first that is legal is the one taught; the others are as good
    why: str = ""  # the taught move's reason, for Show answer
    wrong: dict[str, str] = {}
    tells: tuple[str, ...] = ()  # the notes that give the move away: `ask`, and keys of `wrong`
    point: str = ""  # cards to mark
    clear: bool = False  # sweep the trick up before speaking

    def __post_init__(self) -> None:
        if sum(map(bool, (self.say, self.bots, self.ask, self.play_on))) != 1:
            raise ValueError("a step needs one of say, bots, ask and play_on")
        if not bool(self.ask) == bool(self.right) == bool(self.why):
            raise ValueError("ask, right and why go together")
        if unknown := set(self.tells) - {ASK, *self.wrong}:
            raise ValueError(f"tells names {min(unknown)!r}, which is not ask or a key of wrong")
        for moves in (self.bots, self.right, *self.wrong.keys() - {OTHER}):
            moves_in(moves)
        parse_cards(self.point.split())

    @property
    def words(self) -> str:
        return self.say or self.ask or self.play_on

    @property
    def marked(self) -> Cards:
        return parse_cards(self.point.split())

    def accepted(self, view: View) -> tuple[Move, ...]:
        legal = view.legal_moves()
        return tuple(move for move in moves_in(self.right) if move in legal) if self.ask else legal

    def objection(self, view: View, move: Move) -> str:
        """Why the learner should try again; empty if the move is accepted."""
        if refusal := view.refusal(move):
            return f"{refusal}."
        if move in self.accepted(view):
            return ""
        answer = self.wrong[self._answer_to(move)]
        return answer.replace("{card}", move.card.label) if move.cards else answer

    def told(self, view: View, tried: Move | None = None) -> Move | None:
        """The move that the words, or the answer to a wrong try, tell the learner to make."""
        if self.play_on:
            return Move(Verb.PLAY, self.marked[:1]) if self.marked else None
        is_answer = tried in view.legal_moves()
        if ASK in self.tells or (tried and is_answer and self._answer_to(tried) in self.tells):
            return self.accepted(view)[0]
        return None

    def _answer_to(self, move: Move) -> str:
        return next((key for key in self.wrong if key != OTHER and move in moves_in(key)), OTHER)


class LessonDeal(Struct, frozen=True, forbid_unknown_fields=True):
    dealer: Name
    upcard: str
    hands: dict[Name, str]
    steps: tuple[LessonStep, ...] = msgspec.field(name="step")
    score: tuple[int, int] = (0, 0)
    before: str = ""  # moves that are already made when it opens
    points: tuple[int, int] | None = None  # what the words promise, however it is played
    ladder: bool = False  # show the order of the trumps
    hide_bids: bool = False  # for a learner who has not met bidding yet
    real_cards: bool = False  # nothing is sorted, dimmed or badged, so nothing tells the answer
    score_cards: bool = False  # show your team's six and four, large

    def __post_init__(self) -> None:
        if not self.steps or not self.steps[-1].say:
            raise ValueError("a deal must end with something to say")
        self.opening()

    def opening(self) -> Hand:
        """Hands that are given in part are filled from the rest of the deck."""
        hands = [list(parse_cards(self.hands.get(name, "").split())) for name in NAMES]
        named = [Card.parse(self.upcard), *(card for cards in hands for card in cards)]
        rest = list(without(RULES.deck, named))
        random.Random(0).shuffle(rest)
        for cards in hands:
            cards += [rest.pop() for _ in range(HAND_SIZE - len(cards))]
        hand = Hand.from_cards(RULES, NAMES.index(self.dealer), hands, named[0], score=self.score)
        for move in moves_in(self.before):
            hand = hand.after(move)
        return hand


class _File(Struct, forbid_unknown_fields=True):
    title: str
    summary: str
    deal: tuple[LessonDeal, ...]
    advanced: bool = False


@dataclass(frozen=True)
class Lesson:
    key: str  # progress is saved under it, so it leaves out the file's number
    title: str
    summary: str
    deals: tuple[LessonDeal, ...]
    is_advanced: bool  # for someone who knows the rules

    def part_to_open(self, reached: Mapping[str, int]) -> int:
        """Where it was left, unless another release gave it more parts than it has now."""
        part = reached.get(self.key, 0)
        return part if part < len(self.deals) else 0


def read_lesson(path: Path) -> Lesson:
    try:
        file = msgspec.convert(tomllib.loads(path.read_text(encoding="utf-8")), _File)
    except (OSError, ValueError, msgspec.ValidationError) as error:
        raise EuchreError(f"the lesson {path.name} cannot be read: {error}") from None
    key = path.stem.partition("-")[2]
    return Lesson(key, file.title, file.summary, file.deal, file.advanced)


@cache
def all_lessons() -> tuple[Lesson, ...]:
    return tuple(map(read_lesson, sorted(asset("lessons").glob("*.toml"))))


def find_lesson(key: str) -> Lesson:
    for lesson in all_lessons():
        if lesson.key == key:
            return lesson
    raise EuchreError(f"there is no lesson called {key!r}")
