"""A result's words, and what the bots make of it."""

import re
from dataclasses import replace

import pytest

from game.ai.cast import CAST
from game.engine import PRESETS
from game.engine.outcomes import Outcome
from game.match.reactions import parting_words, reactions
from game.text.player_names import PlayerNames
from game.text.result_words import Tone, result_of
from game.text.talk import Cue, lines_of
from tests.support.driver import seated
from tests.support.games import positions
from tests.support.tours.moments import finished

STANDARD = PRESETS["standard"]
THREE = STANDARD.with_switches({"players": 3})
BOT = "steady"


@pytest.mark.parametrize(
    ("outcome", "seats", "tone", "headline"),
    [
        (Outcome.EUCHRE, ["Ann", BOT, BOT, BOT], Tone.GLAD, "You euchred them!"),
        (Outcome.EUCHRE, [BOT, BOT, BOT, "Ann"], Tone.SORRY, "You were euchred"),
        (Outcome.EUCHRE, ["Ann", BOT, "Cy", BOT], Tone.GLAD, "You euchred them!"),
        (Outcome.EUCHRE, ["Ann", "Ben", BOT, BOT], Tone.EVEN, "Ben is euchred!"),
        (Outcome.EUCHRE, [BOT] * 4, Tone.EVEN, "{maker} is euchred!"),
        (Outcome.EUCHRE, ["Ann", BOT, BOT], Tone.GLAD, "You euchred {maker}!"),
        (Outcome.LONER_STOPPED, ["Ann", BOT, BOT, BOT], Tone.GLAD, "You stopped the loner!"),
        (Outcome.LONER_STOPPED, [BOT, "Ben", BOT, BOT], Tone.SORRY, "Your loner was stopped"),
        (Outcome.LONE_MARCH, [BOT, "Ben", BOT, BOT], Tone.GLAD, "Your lone march!"),
        (Outcome.LONE_MARCH, [BOT, "Ben", BOT, "Di"], Tone.GLAD, "Ben’s lone march!"),
    ],
)
def test_a_result_is_told_from_the_side_of_those_who_look(outcome, seats, tone, headline):
    rules = STANDARD if len(seats) == 4 else THREE
    players = seated(rules, seats)
    result = result_of(finished(outcome, 1, rules).hand.view(None), PlayerNames(rules, players))
    assert (result.tone, result.headline) == (tone, headline.format(maker=players[1].name))


def test_each_character_has_short_lines_of_its_own_that_name_no_suit_or_play():
    said = [line for who in CAST for cue in Cue for line in lines_of(who)[cue]]
    assert len(set(said)) == len(said) >= 2 * len(CAST) * len(Cue)
    hint = re.compile(r"\b(hearts|spades?|clubs?|diamonds?|bowers?|lead|void|my hand)\b", re.I)
    assert not [line for line in said if len(line) > 40 or hint.search(line)]


@pytest.mark.parametrize("rules", [STANDARD, THREE])
def test_reactions_are_the_same_from_every_seat_and_talk_is_only_now_and_then(rules):
    players, talks = seated(rules, None), []
    for game in positions(3, rules):
        shown = reactions(game.hand.view(None), players, len(game.hands))
        assert all(reactions(game.hand.view(s), players, len(game.hands)) == shown for s in (0, 1))
        speakers = [seat for seat, each in shown.items() if each.talk]
        assert len(speakers) <= 1 and 0 not in speakers
        talks.append(bool(speakers))
    assert 0 < sum(talks) < len(talks) / 3


def test_a_beaten_partner_does_not_congratulate_the_person_beside_it():
    players = seated(STANDARD, ["Ann", BOT, BOT, BOT])
    table = finished(Outcome.MADE, 1).hand.view(0)
    tables = [replace(table, score=(points, 9)) for points in range(10)]
    assert {parting_words(each, players, 1)[0] for each in tables} == {1, 3}
    assert 2 in {parting_words(each, players, 0)[0] for each in tables}
