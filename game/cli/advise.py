"""`euchre advise`: the bot protocol. Each line in gets exactly one line out."""

import codecs
import json
import sys

import msgspec

from game.ai.levels import choose
from game.engine import EuchreError, Move, Rules
from game.engine.scoring import winning_side
from game.engine.view import View


class Request(msgspec.Struct):
    """Other keys are ignored."""

    seat: int
    dealer: int
    hand: list[str]
    upcard: str
    score: list[int] | None = None
    moves: list[str] = []
    received: list[str] = []


def serve(rules: Rules, level: str) -> None:
    # As bytes, so that a line that is not UTF-8 spoils only its own answer.
    for line in sys.stdin.buffer:
        print(json.dumps(answer(rules, level, line)), flush=True)


def answer(rules: Rules, level: str, line: bytes) -> dict[str, str]:
    try:
        return {"move": str(choose(level, _view(rules, _request(line))))}
    except EuchreError as error:
        return {"error": str(error)}


def _request(line: bytes) -> Request:
    try:
        return msgspec.json.decode(line.removeprefix(codecs.BOM_UTF8).decode(), type=Request)
    except UnicodeError:
        raise EuchreError("the request is not UTF-8 text") from None
    except msgspec.ValidationError as error:
        raise EuchreError(f"bad request: {error}") from None
    except (msgspec.DecodeError, RecursionError) as error:
        raise EuchreError(f"a request is one JSON object on one line: {error}") from None


def _view(rules: Rules, request: Request) -> View:
    view = View.from_moves(
        rules,
        seat=request.seat,
        dealer=request.dealer,
        hand=request.hand,
        upcard=request.upcard,
        score=request.score,
        moves=map(Move.parse, request.moves),
        received=request.received,
    )
    if winning_side(rules, view.score) is not None:
        raise EuchreError(f"a game to {rules.target} is already over at {list(view.score)}")
    if view.is_over:
        raise EuchreError("the hand is over")
    if not view.is_my_turn:
        raise EuchreError(f"it is seat {view.turn}'s turn, not seat {view.seat}'s")
    return view
