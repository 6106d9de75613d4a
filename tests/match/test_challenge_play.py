"""A friend gets the sender's deals, the two games are compared fairly, and forged bots show."""

import json
from dataclasses import replace
from datetime import date
from functools import cache
from pathlib import Path

import pytest

from game.ai import book, cast
from game.engine.game import Game
from game.engine.moves import PASS, Verb
from game.match import Match
from game.match.challenge.checking import odd_bot
from game.match.challenge.pasted import PastedChallenge
from game.match.daily import deals
from game.records.challenge import code
from game.records.challenge.challenge import Challenge, deal_of
from game.records.challenge.comparison import Comparison
from game.records.code_letters import CodeError
from game.records.errors import StoreError
from game.records.record import Player, Record
from game.storage import challenges
from game.storage.database import Database
from tests.support.games import having

SHORT = having(target=5)
BO = Player("Bo")
TABLE = (Player("Ann"), *map(Player.of_character, ("walt", "edie", "gus")))
FIXTURES = Path(__file__).parents[1] / "fixtures"


@pytest.fixture
def database(tmp_path):
    with Database(tmp_path) as database:
        yield database


def finish(match, choose=book.choose, hands=99):
    while not match.is_over and len(match.finished_hands()) < hands:
        if (seat := match.turn) is None:
            match.next_hand()
        elif match.can_claim(seat) and seat in match.people and match.auto_play.claimer is None:
            match.claim(seat, match.move_number)
        elif not match.advance():
            match.submit(seat, choose(match.view(seat)), match.move_number)
    return match.finished_record()


@cache
def game_of(rules, seed, choose=book.choose):
    match = Match(Record(Game.start(rules, seed), TABLE))
    match.auto_play.finish_decided = True
    return finish(match, choose)


def pasted_from(record):
    return PastedChallenge.of(code.write(Challenge.of(record, 0)))


def answer(pasted, choose=book.choose, hands=99):
    match = Match(pasted.challenge.new_record(BO, pasted.code))
    return Comparison(finish(match, choose, hands), pasted.challenge)


def recklessly(view):
    return view.legal_moves()[-1]


def test_the_same_play_gives_a_tie():
    comparison = answer(pasted_from(game_of(SHORT, 1)))
    assert {row.lead for row in comparison.rows} == {0}


def test_games_of_different_lengths_are_compared_over_the_hands_in_both():
    pairs = ((game_of(SHORT, n), game_of(SHORT, n, recklessly)) for n in range(20))
    long, short = next((a, b) for a, b in pairs if len(a.game.hands) > len(b.game.hands))
    fewer, more = len(short.game.hands), len(long.game.hands)
    ahead, behind = answer(pasted_from(short)), answer(pasted_from(long), recklessly)
    assert ahead.shared == behind.shared == fewer
    assert len(ahead.rows) == len(behind.rows) == more
    assert ahead.totals == behind.totals[::-1]
    assert ahead.totals[1] == short.game.score[0] - short.game.score[1]
    assert ahead.record.game.follows_its_seed


def test_cards_from_no_seed_are_dealt_again_after_the_game_is_resumed(database):
    record = game_of(SHORT, 2)
    pasted = pasted_from(replace(record, game=replace(record.game, seed=0)))
    match = pasted.start(database, BO)
    finish(match, hands=1)
    assert finish(Match.resume(database, match.game_id)).game.hands == record.game.hands


def test_a_hand_thrown_in_by_one_of_them_leaves_the_later_deals_alike():
    rules = having(hands=8, stick_the_dealer=False)

    def passing(view):
        return PASS if PASS in view.legal_moves() else view.legal_moves()[0]

    def calling(view):
        calls = [move for move in view.legal_moves() if move.verb == Verb.CALL]
        return calls[0] if calls else book.choose(view)

    timid, bold = game_of(rules, 3, passing), game_of(rules, 3, calling)
    assert len(timid.game.hands) > len(bold.game.hands) == 8
    for sent, choose in ((timid, calling), (bold, passing)):
        comparison = answer(pasted_from(sent), choose)
        played = [deal_of(hand) for hand in comparison.record.game.hands]
        assert len(set(played)) == len(played)
        assert comparison.shared >= 8


def test_nothing_is_told_of_a_hand_before_it_is_played():
    comparison = answer(pasted_from(game_of(SHORT, 1)), hands=2)
    assert len(comparison.rows) == 2
    assert comparison.senders_record().game == Game(0, comparison.challenge.game.hands[:2])


def odd_hands(record):
    challenge = pasted_from(record).challenge
    return {n: odd for n in range(len(record.game.hands)) if (odd := odd_bot(challenge, n))}


@pytest.mark.parametrize("seed", range(4))
def test_an_honest_game_is_confirmed_though_some_cards_played_themselves(seed):
    assert odd_hands(game_of(SHORT, seed)) == {}


def test_a_bot_made_to_throw_a_hand_is_found():
    match = Match(Record(Game.start(SHORT, 1), TABLE))

    def forged(who, view):
        is_forged = who == "gus" and match.hand_number == 3
        return recklessly(view) if is_forged else cast.choose(who, view)

    match.bots = forged
    assert odd_hands(finish(match)) == {2: [3]}


def test_a_day_must_have_that_days_deals():
    day = finish(Match(deals.new_record(date(2026, 1, 2), Player("Ann"))))
    assert pasted_from(day).challenge.day == date(2026, 1, 2)
    assert pasted_from(day).challenge.bots == (None, *deals.BOTS)
    assert all(cast.CAST[bot.name.lower()].level == bot.level for bot in deals.BOTS)
    released = (*day.players[:2], Player("Nora", "steady"), day.players[3])
    assert pasted_from(replace(day, players=released)) == pasted_from(day)
    with pytest.raises(CodeError, match="not the daily deals"):
        pasted_from(replace(day, occasion=deals.occasion(date(2026, 1, 3))))


def test_a_reply_finds_the_game_that_was_sent(database):
    database.add(game_of(having(target=7), 3))
    sent = game_of(SHORT, 3)
    sent_id = database.add(sent)
    reply = pasted_from(answer(pasted_from(sent), recklessly).record)
    assert reply.earlier_game(database, TABLE[0]).id == sent_id
    for _ in range(2):
        challenges.keep(database, reply.code)
    assert [each.name for each in challenges.friends_results(database, sent)] == ["Bo"]


def test_kept_results_open_and_a_newer_versions_are_not_overwritten(database):
    ((key, value),) = json.loads((FIXTURES / "kept-challenges-1.json").read_text()).items()
    database.put_setting(key, value)
    challenge = code.read(value["codes"][0])
    assert challenges.friends_results(database, challenge.senders_record()) == [challenge]
    database.put_setting(key, value | {"version": 2})
    with pytest.raises(StoreError, match="newer version"):
        challenges.keep(database, value["codes"][0])
