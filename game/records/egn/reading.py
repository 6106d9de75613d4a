"""EGN text as a record. Every move goes through the engine, so what is read is a legal game."""

from game.engine import EuchreError, Rules
from game.engine.game import Game
from game.engine.public_state import Phase
from game.engine.scoring import Score, winning_side
from game.records.egn.deals import MoveError, read_deal
from game.records.egn.missing_cards import complete
from game.records.egn.notation import UNKNOWN
from game.records.egn.parsing import parse_file
from game.records.egn.ruleset import read_ruleset
from game.records.egn.schema import LONGEST_NAME, Deal, Metadata, Start, shortened
from game.records.errors import RecordError
from game.records.record import Player, Record
from game.records.replaying import why_no_next_deal

SEED = 0  # EGN has none


def decode(text: str) -> Record:
    """Raises `RecordError`, naming the deal, the trick and the player at fault."""
    file = parse_file(text)
    rules = read_ruleset(file.metadata.ruleset)
    players = _players(rules, file.metadata)
    names = _names_for_errors([player.name for player in players])
    score = _starting_score(rules, file.metadata)
    game, guessed = Game(SEED, ()), []
    # A game always has a hand, so a file with no deals gets one of which nothing is known.
    for number, deal in enumerate(file.deals or [Deal(0, Start(0, UNKNOWN), [])], 1):
        if isinstance(deal, str):
            raise RecordError(f"deal {number} is packed in base64: only plain deals can be read")
        place = f"deal {number}"
        if deal.deal_number != number - 1:
            place += f" (dealNumber {deal.deal_number})"
        try:
            if game.hands and (reason := why_no_next_deal(game, deal.initial_state.dealer)):
                raise RecordError(reason)
            hand, guesses = complete(read_deal(rules, score, deal, names))
        except MoveError as error:
            raise RecordError(f"{place}, {_described(error, names)}") from None
        except EuchreError as error:
            raise RecordError(f"{place}: {error}") from None
        game, score = Game(SEED, (*game.hands, hand)), hand.score_after
        guessed.append(guesses)
    final = file.metadata.final_score
    if final and game.is_over and tuple(final) != score[: len(final)]:
        raise RecordError(f"finalScore is {final}, but the deals come to {list(score)}")
    return Record(game, players, guessed=tuple(guessed) if any(guessed) else ())


def _players(rules: Rules, metadata: Metadata) -> tuple[Player, ...]:
    names = [player if isinstance(player, str) else player.name for player in metadata.players]
    if len(names) != rules.players:
        raise RecordError(f"num_players is {rules.players}, but there are {len(names)} players")
    for name in names:
        if len(name) > LONGEST_NAME:
            raise RecordError(
                f"a name may have {LONGEST_NAME} letters, and {shortened(name, 12)!r} has more"
            )
    return tuple(map(Player, names))


def _starting_score(rules: Rules, metadata: Metadata) -> Score:
    score = tuple(metadata.initial_score)
    if not any(score):  # EGN has room for two numbers, even with three sides
        return (0,) * rules.sides
    if len(score) != rules.sides:
        raise RecordError(f"initialScore must have {rules.sides} numbers, not {len(score)}")
    if winning_side(rules, score) is not None:
        raise RecordError(f"initialScore is {list(score)}, so the game is already over")
    return score


def _names_for_errors(names: list[str]) -> list[str]:
    return [
        (name if name.isprintable() else repr(name))
        + f" (seat {seat})" * (names.count(name) > 1 or not name.strip())
        for seat, name in enumerate(names)
    ]


def _described(error: MoveError, names: list[str]) -> str:
    state = error.state
    assert state.turn is not None
    when = "bidding"
    if state.phase is Phase.PLAY:
        when = f"trick {len(state.tricks) + 1}, card {len(state.trick) + 1}"
    return f"{when}: {names[state.turn]} {error}"
