"""A record as JSON. Reading replays every move, so whatever is read is a legal game."""

import codecs
from typing import TYPE_CHECKING, Annotated, Literal

import msgspec

from game.engine import EuchreError, Move, Rules
from game.engine.checks import check_seat
from game.engine.switches import Value
from game.records.code_rules import FIRST_SWITCHES
from game.records.errors import RecordError
from game.records.record import FaceUp, Mark, Occasion, OccasionKind, Player, Record
from game.records.written_deal import WrittenDeal

if TYPE_CHECKING:  # the menu does not wait for it
    from game.engine.hand import Hand

FORMAT = "euchre-table-record"
VERSION = 2

Count = Annotated[int, msgspec.Meta(ge=0)]


# The file's own classes, so that those in record.py can change without changing the format.
class _Header(msgspec.Struct):
    format: str
    version: Annotated[int, msgspec.Meta(ge=1)]


class _Player(msgspec.Struct):
    name: str
    level: str | None = None
    character: str | msgspec.UnsetType = msgspec.UNSET
    portrait: str | msgspec.UnsetType = msgspec.UNSET


class _Mark(msgspec.Struct, omit_defaults=True):
    kind: Literal["hint", "undo"]
    seat: int
    hand: Count
    move: Count
    tried: str | None = None


class _Occasion(msgspec.Struct, omit_defaults=True):
    kind: OccasionKind
    key: str = ""


class _File(_Header, kw_only=True):
    rules: dict[str, Value]
    players: list[_Player]
    seed: int
    starting_score: list[int] | None = None
    deals: Annotated[list[WrittenDeal], msgspec.Meta(min_length=1)]
    marks: list[_Mark] = []
    # New in version 2. Each is left unset unless it is needed, so that other records stay at 1.
    open_hands: FaceUp | msgspec.UnsetType = msgspec.UNSET
    occasion: _Occasion | msgspec.UnsetType = msgspec.UNSET


def stored_switches(rules: Rules) -> dict[str, Value]:
    """A later switch is left out at its default, so that a version without it can read the rest."""
    kept = FIRST_SWITCHES.keys() | rules.changed_switches.keys()
    return {name: value for name, value in rules.switches.items() if name in kept}


def encode(record: Record) -> bytes:
    """The record as UTF-8 JSON on one line."""
    if any(record.guessed):
        raise RecordError("some of its cards are unknown, and a .euchre record needs every card")
    game, occasion = record.game, record.occasion
    file = _File(
        format=FORMAT,
        version=1,
        rules=stored_switches(game.rules),
        players=[_written_player(player) for player in record.players],
        seed=game.seed,
        starting_score=list(game.hands[0].score),
        deals=[_written(hand) for hand in game.hands],
        marks=[_written_mark(mark) for mark in record.marks],
        open_hands=record.open_hands or msgspec.UNSET,
        occasion=_Occasion(occasion.kind, occasion.key) if occasion else msgspec.UNSET,
    )
    has_faces = any(player.character or player.portrait for player in record.players)
    if has_faces or record.open_hands or occasion:
        file.version = 2
    try:
        return msgspec.json.encode(file)
    except UnicodeError:
        raise RecordError("a player's name is not valid Unicode text") from None


def decode(data: bytes) -> Record:
    """Raises `RecordError`, naming the deal and the move at fault."""
    from game.records.replaying import replayed_game  # the menu does not wait for it

    file = _parsed(data.removeprefix(codecs.BOM_UTF8))
    try:
        rules = Rules().with_switches(file.rules)
        if len(file.players) != rules.players:
            raise RecordError(f"there must be {rules.players} players, not {len(file.players)}")
        marks = tuple(_read_mark(rules, mark) for mark in file.marks)
        game = replayed_game(rules, file.seed, file.starting_score, file.deals)
    except EuchreError as error:
        raise RecordError(str(error)) from None
    players = tuple(_read_player(player) for player in file.players)
    occasion = Occasion(file.occasion.kind, file.occasion.key) if file.occasion else None
    return Record(game, players, marks, open_hands=file.open_hands or False, occasion=occasion)


def _written_player(player: Player) -> _Player:
    character, portrait = player.character or msgspec.UNSET, player.portrait or msgspec.UNSET
    return _Player(player.name, player.level, character, portrait)


def _read_player(player: _Player) -> Player:
    return Player(player.name, player.level, player.character or None, player.portrait or None)


def _written_mark(mark: Mark) -> _Mark:
    tried = str(mark.tried) if mark.tried else None
    return _Mark(mark.kind, mark.seat, mark.hand, mark.move, tried)


def _read_mark(rules: Rules, mark: _Mark) -> Mark:
    check_seat(rules, mark.seat, "seat of a mark")
    tried = Move.parse(mark.tried) if mark.tried else None
    return Mark(mark.kind, mark.seat, mark.hand, mark.move, tried)


def _written(hand: "Hand") -> WrittenDeal:
    return WrittenDeal(
        dealer=hand.dealer,
        hands=[list(map(str, cards)) for cards in hand.dealt],
        upcard=str(hand.upcard),
        kitty=list(map(str, hand.kitty)),
        moves=list(map(str, hand.moves)),
    )


def _parsed(data: bytes) -> _File:
    try:
        # The header comes first, because a newer version may have any other shape.
        header = msgspec.json.decode(data, type=_Header)
        if header.format != FORMAT:
            raise RecordError(f"not a game record: its format is {header.format!r}, not {FORMAT!r}")
        if header.version > VERSION:
            raise RecordError(
                f"this record is version {header.version}, and this program reads up to"
                f" version {VERSION}: update Euchre Table"
            )
        return msgspec.json.decode(data, type=_File)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise RecordError(f"not a game record: {error}") from None
