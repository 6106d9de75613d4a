"""`euchre advise`: the bot protocol. Each line in gets exactly one line out."""

import codecs
import json
import sys

import msgspec

from game.ai.levels import choose
from game.coach.appraisal import appraise
from game.coach.reasons import explain, why_worse
from game.engine import EuchreError, Rules
from game.engine.position import Position
from game.engine.scoring import winning_side
from game.engine.view import View

USUAL_LEVEL = "steady"


def serve(rules: Rules, level: str | None, explains: bool = False, seed: int = 0) -> None:
    # As bytes, so that a line that is not UTF-8 spoils only its own answer.
    for line in sys.stdin.buffer:
        print(json.dumps(answer(rules, level, line, explains, seed)), flush=True)


def answer(
    rules: Rules, level: str | None, line: bytes, explains: bool = False, seed: int = 0
) -> dict[str, object]:
    try:
        view = _view(rules, _request(line))
        if explains:
            return explained(view, level, seed)
        return {"move": str(choose(level or USUAL_LEVEL, view, seed))}
    except EuchreError as error:
        return {"error": str(error)}


def explained(view: View, level: str | None = None, seed: int = 0) -> dict[str, object]:
    """With no level, the move is that of the table's hint."""
    appraisal = appraise(view, seed=seed)
    move = choose(level, view, seed) if level else appraisal.best.move
    tied = appraisal.tied_with(move)
    others = (o.move for o in appraisal.options if o.move != move and o.move not in tied)
    return {
        "move": str(move),
        "why": explain(view, move, appraisal).text,
        "tied": [str(other) for other in tied],
        "against": {str(other): why_worse(view, other, appraisal) for other in others},
        "values": {str(option.move): round(option.value, 4) for option in appraisal.options},
    }


def _request(line: bytes) -> Position:
    try:
        return msgspec.json.decode(line.removeprefix(codecs.BOM_UTF8).decode(), type=Position)
    except UnicodeError:
        raise EuchreError("the request is not UTF-8 text") from None
    except msgspec.ValidationError as error:
        raise EuchreError(f"bad request: {error}") from None
    except (msgspec.DecodeError, RecursionError) as error:
        raise EuchreError(f"a request is one JSON object on one line: {error}") from None


def _view(rules: Rules, request: Position) -> View:
    view = request.view(rules)
    if winning_side(rules, view.score) is not None:
        raise EuchreError(f"a game to {rules.target} is already over at {list(view.score)}")
    if view.is_over:
        raise EuchreError("the hand is over")
    if not view.is_my_turn:
        raise EuchreError(f"it is seat {view.turn}'s turn, not seat {view.seat}'s")
    return view
