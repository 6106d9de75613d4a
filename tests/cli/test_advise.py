"""The bot protocol."""

import json
import signal
import sys

import pytest

from game.ai.levels import choose
from game.engine import Rules
from game.storage.database import Database
from game.storage.rule_sets import save_set
from tests.support.games import STANDARD, THIRTY_TWO, dealt, played_out, positions

GOOD = {
    "seat": 0,
    "dealer": 3,
    "hand": ["JH", "JD", "AH", "KH", "9C"],
    "upcard": "9H",
    "score": [0, 0],
    "moves": [],
}
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX pipes and signals")


def line(**changes):
    return json.dumps(GOOD | changes).encode() + b"\n"


def request(view):
    return line(
        seat=view.seat,
        dealer=view.dealer,
        hand=list(map(str, view.dealt)),
        upcard=str(view.upcard),
        score=view.score,
        moves=list(map(str, view.moves)),
        received=list(map(str, view.received)),
    )


def answers(euchre, stdin, *options):
    status, out, err = euchre("advise", *options, stdin=stdin)
    assert (status, err) == (0, "")
    return [json.loads(answer) for answer in out.splitlines()]


@pytest.mark.parametrize(
    ("rules", "options"),
    [
        (STANDARD, ""),
        (THIRTY_TWO, "--rules Thirty-Two --level STEADY"),
        (
            STANDARD.with_switches({"deck_size": 28, "target": 7}),
            "--set Deck_Size=28 --set target=7",
        ),
        (Rules(players=3, joker=True), "--set players=3 --set joker=true"),
        (Rules(players=2, no_trump=True), "--set players=2 --set no_trump=true"),
    ],
)
def test_it_makes_the_move_that_the_level_makes_at_the_table(euchre, rules, options):
    hands = [game.hand for game in positions(3, rules) if not game.hand.is_over]
    views = [hand.view(hand.turn) for hand in hands]
    moves = answers(euchre, b"".join(map(request, views)), *options.split())
    assert moves == [{"move": str(choose("steady", view))} for view in views]


def test_any_case_tens_unknown_keys_and_a_last_line_without_its_end(euchre):
    typed = line(
        hand=["10h", "9s", "qs", "Kd", "9c"],
        seat=1,
        moves=["CALL h", "Discard ??", "play ah"],
        legal=["play 9S"],
    )
    assert answers(euchre, typed.strip()) == [{"move": "play TH"}]


def test_it_takes_saved_rules_by_name(euchre, home):
    with Database(home) as database:
        save_set(database, "Grandma's", Rules(joker=True))
    blind = line(seat=3, hand=[], upcard="XX")
    assert answers(euchre, blind, "--rules", "GRANDMA’S")[0]["move"].startswith("name ")


def test_a_dealer_names_a_suit_for_the_joker_without_the_hand(euchre):
    hands = ([], ["JH", "JD", "AH", "KH", "QH"], ["JS", "JC", "AS", "KS", "QS"])
    requests = [line(seat=3, hand=hand, upcard="XX") for hand in hands]
    requests.append(line(seat=3, hand=[], upcard="XX", moves=["name H"]))
    blind, red, black, late = answers(euchre, b"".join(requests), "--set", "joker=true")
    assert blind == red == black
    assert blind["move"].startswith("name ")
    assert "must be dealt 5 cards" in late["error"]


def test_a_given_card_is_known_only_to_the_loner(euchre):
    moves = ["call H alone", "discard ??", "give ??"]
    requests = (
        line(moves=moves, received=["AS"]),
        line(moves=moves),
        line(seat=1, hand=["TH", "9S", "QS", "KD", "TC"], moves=[*moves, "discard ??", "play JH"]),
    )
    loner, untold, defender = answers(euchre, b"".join(requests), "--set", "partners_best=true")
    assert loner == {"move": "discard 9C"}
    assert "must be listed as received" in untold["error"]
    assert defender == {"move": "play TH"}


def test_a_farmer_bids_on_the_cards_received(euchre):
    farmer = {"hand": ["9C", "9D", "9S", "TH", "QH"], "moves": ["farm 9C 9D 9S"]}
    requests = [line(**farmer, received=drawn.split()) for drawn in ("JH JD AH", "TC TD TS")]
    strong, weak = answers(euchre, b"".join(requests), "--set", "farmers_hand=swap")
    assert strong["move"].startswith("call H")
    assert weak == {"move": "pass"}


WHOLE_HAND = list(map(str, played_out(dealt()).view(0).moves))
BAD = [
    (b"call H\n", "one JSON object"),
    (b"\n", "one JSON object"),
    (b'{"x":' * 100_000 + b"\n", "one JSON object"),
    (b'{"seat": "\xff"}\n', "not UTF-8"),
    (b"[1]\n", "Expected `object`"),
    (b"{}\n", "missing required field `seat`"),
    (line(seat="0"), "$.seat"),
    (line(seat=True), "$.seat"),
    (line(hand="JH JD"), "$.hand"),
    (line(moves=[1]), "$.moves[0]"),
    (line(dealer=10**30), "the dealer must be 0 to 3"),
    (line(hand=["JH"]), "must be dealt 5 cards"),
    (line(upcard="ZZ"), "'ZZ' is not a card"),
    (line(upcard="JH"), "JH is dealt twice"),
    (line(upcard="7H"), "not in the 24-card deck"),
    (line(score=[1, 2, 3]), "the score must be 2 whole numbers"),
    (line(score=[10, 2]), "already over"),
    (line(moves=["fold"]), "'fold' is not a move"),
    (line(moves=["pass", "call S"]), "move 2 (call S) by seat 1: Only hearts"),
    (line(moves=["pass"]), "it is seat 1's turn, not seat 0's"),
    (line(moves=WHOLE_HAND), "the hand is over"),
    (line(moves=[*WHOLE_HAND, "pass"]), "(pass): The hand is over"),
]


@pytest.mark.parametrize(("bad", "reason"), BAD, ids=[reason for _, reason in BAD])
def test_a_bad_request_gets_an_error_and_the_next_is_served(euchre, bad, reason):
    refusal, answer = answers(euchre, bad + line())
    assert list(refusal) == ["error"]
    assert reason in refusal["error"]
    assert answer["move"].startswith("call H")


def ask(process):
    process.stdin.write(line())
    process.stdin.flush()
    return json.loads(process.stdout.readline())


def test_each_answer_is_flushed_with_no_pygame_and_no_files(spawn, home):
    process = spawn("advise", PYTHONPROFILEIMPORTTIME="1")
    assert ask(process)["move"].startswith("call H")
    out, imports = process.communicate()
    assert (process.returncode, out) == (0, b"")
    assert b"game.engine" in imports
    assert b"pygame" not in imports
    assert not home.exists()


@posix_only
def test_a_closed_pipe_ends_it_quietly(spawn):
    process = spawn("advise")
    process.stdout.close()
    process.stdin.write(line())
    process.stdin.close()
    assert (process.stderr.read(), process.wait()) == (b"", 141)


@posix_only
def test_ctrl_c_ends_it_quietly(spawn):
    # A test run in the background ignores SIGINT, and a child would inherit that.
    inherited = signal.signal(signal.SIGINT, signal.default_int_handler)
    process = spawn("advise")
    signal.signal(signal.SIGINT, inherited)
    ask(process)
    process.send_signal(signal.SIGINT)
    assert (process.stderr.read(), process.wait()) == (b"", 130)
