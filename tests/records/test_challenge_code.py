"""A challenge's code gives back the very game, however the message was treated on the way."""

import json
import random
import textwrap
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest

from game.ai.cast import CAST
from game.ai.levels import LEVELS
from game.engine.errors import EuchreError
from game.engine.game import Game
from game.records import deal_code, record_format
from game.records.challenge import code, letters
from game.records.challenge.challenge import Challenge
from game.records.code_letters import ALPHABET, CodeError
from game.records.code_search import NoCode
from game.records.portraits import PEOPLE_PORTRAITS
from game.records.record import Mark, Occasion, Player, Record
from game.text.challenge_message import message
from tests.support.games import PLAYERS, STANDARD, dealt, having, played_out, random_rules, records

FIXTURE = Path(__file__).parents[1] / "fixtures" / "challenges-1.jsonl"
RECORD = records(1, having(target=5))[-1]
CHALLENGE = Challenge.of(RECORD, 0)
CODE, MESSAGE = code.write(CHALLENGE), message(CHALLENGE)


def digits(challenge):
    return [*code._header(challenge), *code._play(challenge.game)]


@pytest.mark.parametrize(
    "line", FIXTURE.read_text("utf-8").splitlines(), ids=lambda line: line[10:27]
)
def test_a_pinned_code_keeps_its_meaning(line):
    pinned = json.loads(line)
    challenge = code.read(pinned["code"])
    record = record_format.decode(json.dumps(pinned["record"]).encode())
    assert challenge.game == record.game
    assert (
        code.write(Challenge.of(record, pinned["seat"])) == code.write(challenge) == pinned["code"]
    )


def test_every_bot_and_portrait_has_a_number():
    assert set(code.BOTS) >= {*LEVELS, *CAST}
    assert set(code.PORTRAITS) >= set(PEOPLE_PORTRAITS)


@pytest.mark.parametrize("seed", range(8))
def test_a_game_under_any_rules_comes_back_whole(seed):
    rules = replace(random_rules(random.Random(seed)), hands=0, target=5, win_by_two=False)
    record = records(-(3**seed), rules)[-1]
    challenge = code.read(message(Challenge.of(record, 0)))
    assert (challenge.game, challenge.name) == (record.game, "Zoë")
    assert challenge.bots[1].level == "steady"


def test_a_game_without_a_seed_carries_its_cards():
    game = Game(0, (played_out(dealt(score=(9, 9))),))
    assert code.read(code.write(Challenge.of(Record(game, PLAYERS), 0))).game == game


def test_it_says_what_help_the_sender_had_and_who_else_played():
    players = (Player("Ann"), Player.of_character("vera"), Player("Bo"), Player("Cy"))
    marks = (Mark("hint", 0, 0, 0), Mark("undo", 2, 0, 0))
    occasion = Occasion("daily", "2027-02-03")
    record = replace(RECORD, players=players, marks=marks, open_hands=True, occasion=occasion)
    read = code.read(code.write(Challenge.of(record, 2)))
    assert (read.had_hints, read.had_undo, read.open_hands) == (True, True, True)
    assert (read.name, read.other_people, read.day) == ("Bo", [0, 3], date(2027, 2, 3))
    assert [player.bot for player in read.players(Player("Di"))] == [
        "expert",
        "vera",
        None,
        "steady",
    ]


def test_a_whole_game_is_short_and_its_words_name_no_card():
    words, written = message(Challenge.of(records(2, STANDARD)[-1], 0)).split("\n")
    assert len(written) < 150
    assert not set(words) & set("♣♦♥♠")


@pytest.mark.parametrize(
    "text",
    [
        CODE,
        MESSAGE.lower(),
        MESSAGE.replace("-", " "),
        MESSAGE.replace("-", ""),
        MESSAGE.replace("-", "\u2011\u200b"),
        f"[9:41] Zoë: “{MESSAGE}” see you at 8 😀",
        textwrap.indent(textwrap.fill(MESSAGE, 17, break_on_hyphens=False), "> > "),
        MESSAGE.replace("0", "O").replace("1", "l").replace("\n", "\r\n"),
        f"{MESSAGE}\n> {MESSAGE}",
        f"{MESSAGE[:-20]}… Read more\n{MESSAGE}",
        f"{deal_code.for_seed(STANDARD, 1, 0)} {MESSAGE}",
    ],
    ids=range(11),
)
def test_it_is_found_however_the_message_was_treated(text):
    assert letters.is_in(text)
    assert letters.found_in(text) == CODE


def test_the_score_comes_from_the_replay_and_not_from_the_words():
    assert code.read(f"I won 99–0.\n{CODE}").game.score == RECORD.game.score


def test_any_one_changed_letter_is_refused():
    for at, letter in enumerate(CODE):
        if letter != "-":
            damaged = CODE[:at] + ALPHABET[ALPHABET.index(letter) - 1] + CODE[at + 1 :]
            with pytest.raises(CodeError, match=r"damaged|cut short"):
                code.read(damaged)


def newer_bot():
    found = digits(CHALLENGE)
    found[[base for _, base in found].index(code.BOT_VALUES)] = (len(code.BOTS), code.BOT_VALUES)
    return letters.spelled(found)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (MESSAGE[:-7], "cut short"),
        (CODE[:5], "cut short"),
        (CODE[6:], "start of this challenge’s code is missing"),
        (CODE[:30] + "K" + CODE[30:], "a letter was changed, added or lost"),
        (MESSAGE + message(replace(CHALLENGE, name="Bo")), "more than one challenge"),
        (letters.spelled(digits(CHALLENGE), version="2"), "newer version"),
        (newer_bot(), "newer version"),
        (letters.spelled(digits(CHALLENGE)[:-30]), "altered.*moves stop in hand"),
        (letters.spelled([*digits(CHALLENGE), (5, 9)]), "altered.*after the game is over"),
        (MESSAGE + " " * 10_000, "over 10,000 characters"),
    ],
    ids=range(10),
)
def test_a_bad_message_is_refused_with_its_cause(text, cause):
    assert letters.is_in(text)
    with pytest.raises(CodeError, match=cause):
        code.read(text)


def test_ordinary_words_and_deal_codes_are_no_challenge():
    text = f"Euchre challenge! I had J J A K Q: {deal_code.for_hand(RECORD.game.hand, 0)}"
    assert not letters.is_in(text)
    with pytest.raises(NoCode):
        code.read(text)


def test_any_contents_with_a_good_check_give_a_game_or_a_cause():
    rng, refused = random.Random(0), 0
    for _ in range(150):
        try:
            assert code.read(letters.spelled([(rng.getrandbits(400), 2**400)])).game.is_over
        except CodeError:
            refused += 1
    assert refused > 100


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        (records(1)[30], "once it is over"),
        (replace(RECORD, guessed=(frozenset(STANDARD.deck[:1]),)), "not known"),
        (replace(RECORD, players=(PLAYERS[0], *[Player("X", "wizard")] * 3)), "no bot called"),
        (replace(RECORD, game=replace(RECORD.game, seed=2**300)), "does not fit"),
    ],
)
def test_a_game_that_cannot_be_sent_says_why(record, cause):
    with pytest.raises(EuchreError, match=cause):
        code.write(Challenge.of(record, 0))
