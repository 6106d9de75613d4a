"""How the players react to what has just happened.

It reads only what everyone has seen: the call, the cards played and the score. The same state
always gives the same reactions, so they need no clock, and undo and resuming need nothing more.
"""

from collections.abc import Sequence
from typing import NamedTuple
from zlib import crc32

from game.engine.outcomes import Outcome, outcome_of
from game.engine.public_state import PublicState, winning_play
from game.records.portraits import Expression, portraits_of
from game.records.record import Player
from game.text import talk
from game.text.talk import Cue

LASTS_CARDS = 2  # a reaction shows until so many more cards have been played


class Reaction(NamedTuple):
    expression: Expression
    talk: str = ""


# Each cue's expression, and the times in a hundred that it brings a remark.
RESPONSES: dict[Cue, tuple[Expression, int]] = {
    Cue.HELLO: ("pleased", 100),
    Cue.CALL: ("calm", 20),
    Cue.ALONE: ("pleased", 80),
    Cue.FACING_LONER: ("surprised", 40),
    Cue.TRUMPED_IN: ("pleased", 12),
    Cue.ACE_TRUMPED: ("surprised", 25),
    Cue.PARTNER_TRICK: ("pleased", 10),
    Cue.MADE: ("pleased", 25),
    Cue.MARCH: ("pleased", 50),
    Cue.LONE_MARCH: ("pleased", 100),
    Cue.PARTNER_LONE_MARCH: ("pleased", 100),
    Cue.EUCHRED_THEM: ("pleased", 50),
    Cue.STOPPED_LONER: ("pleased", 70),
    Cue.EUCHRED: ("dismayed", 70),
    Cue.PARTNER_EUCHRED: ("dismayed", 50),
    Cue.WAS_STOPPED: ("dismayed", 70),
    Cue.SWEPT: ("dismayed", 25),
    Cue.WON: ("pleased", 100),
    Cue.LOST: ("dismayed", 100),
}
# The cues of the caller, the caller's partner and each defender.
RESULT_CUES: dict[Outcome, tuple[Cue, Cue | None, Cue | None]] = {
    Outcome.MADE: (Cue.MADE, Cue.MADE, None),
    Outcome.MARCH: (Cue.MARCH, Cue.MARCH, Cue.SWEPT),
    Outcome.LONE_MARCH: (Cue.LONE_MARCH, Cue.PARTNER_LONE_MARCH, Cue.SWEPT),
    Outcome.LONER_STOPPED: (Cue.WAS_STOPPED, None, Cue.STOPPED_LONER),
    Outcome.EUCHRE: (Cue.EUCHRED, Cue.PARTNER_EUCHRED, Cue.EUCHRED_THEM),
    Outcome.LONER_EUCHRED: (Cue.EUCHRED, Cue.PARTNER_EUCHRED, Cue.EUCHRED_THEM),
}


def reactions(
    state: PublicState, players: Sequence[Player], hand_number: int, is_swept: bool = True
) -> dict[int, Reaction]:
    """By seat. At most one bot speaks, and a person's portrait never does.

    `hand_number` counts from 1. Until the last trick `is_swept`, they react only to that trick.
    """
    if state.is_over and is_swept:
        cues, event = _result_cues(state), "result"
    elif state.maker is None:
        is_opening = hand_number == 1 and not state.turned_down
        cues, event = dict.fromkeys(state.rules.seats if is_opening else (), Cue.HELLO), "hello"
    elif len(state.trick) >= LASTS_CARDS:
        return {}
    elif state.tricks:
        cues, event = _trick_cues(state), "trick"
    else:
        cues, event = _call_cues(state), "call"
    # Not the up-card: a greeting is given while it is still face down.
    played = [str(play.card) for trick in state.tricks for play in trick]
    seen = f"{event} {state.dealer} {state.score} {state.maker} {state.trump} {played}"
    line_number = state.dealer if event == "hello" else hand_number + len(state.tricks)
    shown = _respond(cues, players, seen, line_number)
    return {seat: each for seat, each in shown.items() if each.talk or event != "hello"}


def parting_words(
    state: PublicState, players: Sequence[Player], winner: int | None
) -> tuple[int, str] | None:
    """The seat of a bot that speaks when the game is over, and what it says."""
    if winner is None:
        return None
    rules = state.rules
    cues = {seat: Cue.WON if rules.side(seat) == winner else Cue.LOST for seat in rules.seats}
    # A loser's words are for the winners, and would mock a person who had lost beside it.
    beaten = {rules.side(seat) for seat in rules.seats if players[seat].is_person} - {winner}
    cues = {seat: cue for seat, cue in cues.items() if rules.side(seat) not in beaten}
    shown = _respond(cues, players, f"{state.dealer} {state.score_after}", sum(state.score_after))
    return next(((seat, each.talk) for seat, each in shown.items() if each.talk), None)


def _respond(
    cues: dict[int, Cue], players: Sequence[Player], seen: str, line_number: int
) -> dict[int, Reaction]:
    def roll(seat: int) -> int:
        return crc32(f"{seat} {seen}".encode()) % 100

    shown = {seat: Reaction(RESPONSES[cue][0]) for seat, cue in cues.items()}
    eager = [
        s for s, cue in cues.items() if not players[s].is_person and roll(s) < RESPONSES[cue][1]
    ]
    if eager:
        seat = min(eager, key=lambda seat: roll(seat) / RESPONSES[cues[seat]][1])
        said = talk.line(portraits_of(players)[seat], cues[seat], line_number)
        shown[seat] = shown[seat]._replace(talk=said)
    return shown


def _call_cues(state: PublicState) -> dict[int, Cue]:
    assert state.maker is not None
    if not state.alone:
        return {state.maker: Cue.CALL}
    rules = state.rules
    facing = [seat for seat in rules.seats if rules.side(seat) != rules.side(state.maker)]
    return {state.maker: Cue.ALONE} | dict.fromkeys(facing, Cue.FACING_LONER)


def _trick_cues(state: PublicState) -> dict[int, Cue]:
    """Only a trick that was won by trumping another suit gets a reaction."""
    rules, trump, trick = state.rules, state.trump, state.tricks[-1]
    (winner, best), led = winning_play(trick, trump), trick[0].card.effective_suit(trump)
    if best.effective_suit(trump) == led:
        return {}
    cues = {winner: Cue.TRUMPED_IN}
    ace = next((seat for seat, card in trick if card.rank == "A" and card.suit == led), None)
    if ace is not None:
        cues[ace] = Cue.ACE_TRUMPED
    # A bot neither praises nor scolds a partner who trumped its ace.
    if (partner := rules.partner(winner)) is not None:
        if partner == ace:
            return {}
        cues[partner] = Cue.PARTNER_TRICK
    return cues


def _result_cues(state: PublicState) -> dict[int, Cue]:
    if state.maker is None:
        return {}
    caller, partner, defender = RESULT_CUES[outcome_of(state)]
    rules, cues = state.rules, {}
    for seat in rules.seats:
        is_maker = rules.side(seat) == rules.side(state.maker)
        if cue := caller if seat == state.maker else partner if is_maker else defender:
            cues[seat] = cue
    return cues
