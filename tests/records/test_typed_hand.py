import json
import random
import time
from dataclasses import replace
from pathlib import Path

import pytest

from game.engine import PRESETS, EuchreError, Rules
from game.engine.game import Game
from game.engine.position import Position
from game.engine.public_state import Phase
from game.records import typed_hand
from game.records.typed_hand import read, write
from tests.support.games import random_move, random_rules

RELEASED = (Path(__file__).parents[1] / "fixtures/typed-hands-1.jsonl").read_text("utf-8")
PLAIN = "Seat: 2\nScore: 4-6\nUp: 9♥\nHand: J♥ J♦ A♥ K♣ 10♣\nBids: pass, order\nPlay: A♠\n"
MEANT = Position(
    seat=1,
    dealer=3,
    hand=("JH", "JD", "AH", "KC", "TC"),
    upcard="9H",
    score=(6, 4),
    moves=("pass", "call H", "discard ??", "play AS"),
)


def changed(**values):
    lines = dict(line.split(": ") for line in PLAIN.splitlines()) | values
    return "".join(f"{label}: {value}\n" for label, value in lines.items() if value)


def moves(**values):
    return [str(move) for move in read(changed(**values)).moves]


@pytest.mark.parametrize("line", RELEASED.splitlines(), ids=range(RELEASED.count("\n")))
def test_released_texts_keep_their_meaning(line):
    case = json.loads(line)
    assert read(case["text"]) == Position(**case["position"]).view(Rules(**case["rules"]))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        *(("Seat: 2", f"Seat: {seat}") for seat in ("S2", "2nd", "Second", "second seat")),
        *(("Seat: 2", line) for line in ("S2", "Seat 2", "SEAT : 2", "seat=2", "Seat：\u00a02")),
        *(("4-6", score) for score in ("4 to 6", "4–6", "4 — 6", "4:6", "4, 6")),
        *(("Up:", label) for label in ("Upcard:", "Up-card:", "up card :", "Turned:", "Up")),
        ("Hand:", "Cards:"),
        ("Play:", "Tricks:"),
        ("Play:", "Trick 1:"),
        ("Play: ", "Play:\n\n  "),
        ("Play: ", "Play:\n1. "),
        ("pass, ", "pass\n"),
        *(
            ("J♥ J♦ A♥ K♣ 10♣", hand)
            for hand in (
                "jh,jd,ah,kc,10c",
                "JH, JD, AH, KC, Tc.",
                "J♥️ J♦️ A❤️ K♣️ 10♣️",
                "J♡ J♢ A♡ K♧ 10♧",
                "J♥J♦A♥K♣10♣",
                "J ♥\tJ ♦ A ♥ K ♣ 10 ♣\u200b",
                "JH-JD-AH-KC-TC",
            )
        ),
        *(
            ("pass, order", bids)
            for bids in (
                *("Pass Order it up", "pass,assist", "pass, pick up", "PASS, pick it up"),
                *("pass hearts", "pass, H", "p, ♥️", "passed, called hearts", "pass order hearts"),
            )
        ),
        *(
            ("Seat", f"{title}\n\nSeat")
            for title in ("Hand 3", "Friday: pass or order?", "Play of the week", "Notes: odd")
        ),
    ],
)
def test_every_way_of_typing_it_means_the_same(old, new):
    assert Position.of(read(PLAIN.replace(old, new))) == MEANT


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_every_way_of_saving_it_means_the_same_with_lines_in_any_order(encoding, ending):
    data = ending.join(reversed(PLAIN.splitlines())).encode(encoding)
    assert Position.of(read(typed_hand.as_text(data))) == MEANT


@pytest.mark.parametrize("call", ["Hearts alone", "hearts, alone", "order it up alone", "go alone"])
def test_any_call_may_be_alone(call):
    assert moves(Bids=f"Pass, {call}", Play="") == ["pass", "call H alone"]


def test_the_dealer_discards_and_round_two_names_a_suit():
    dealer = {"Seat": "dealer", "Play": ""}
    assert read(changed(**dealer)).phase is Phase.DISCARD
    assert moves(**dealer, Discard="kc")[-1] == "discard KC"
    assert moves(Bids="pass " * 5 + "♠ alone", Play="")[-1] == "call S alone"


def test_three_scores_run_clockwise_from_yours():
    assert read(changed(Rules="players=3", Score="4-6-2")).score == (2, 4, 6)


def test_given_rules_replace_the_rules_line_and_switches_change_either():
    text = changed(Rules="British, target=7", Bids="order")
    assert read(text, None, {"target": 15}).rules == replace(PRESETS["british"], target=15)
    assert read(text, Rules()).rules == Rules()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "there is no hand in it"),
        (changed(Up=""), "there is no Up line"),
        (changed(Seat="0"), r"line 1 \(Seat\): '0' is not a seat"),
        (changed(Seat="5"), r"line 1 \(Seat\): '5' is not a seat"),
        (changed(Score="4"), r"line 2 \(Score\): '4' is not a score"),
        (changed(Score="-1-4"), r"line 2 \(Score\): '-1-4' is not a score"),
        (changed(Score="10-6"), r"line 2 \(Score\): a game to 10 is already over"),
        (changed(Up="7H"), r"line 3 \(Up\): 7H is not in the 24-card deck"),
        (changed(Up="JH"), r"line 4 \(Hand\): JH is dealt twice"),
        (changed(Hand="JH JD AH KC"), r"line 4 \(Hand\): give the five cards .* not 4"),
        (changed(Hand="JH JD AH KC 1C"), r"line 4 \(Hand\): '1C' is not a card"),
        (changed(Bids="pass, maybe"), r"line 5 \(Bids\): 'maybe' is not a bid"),
        (changed(Bids="pass, spades"), r"line 5 .*by you: Only hearts may be called"),
        (changed(Bids="order, pass"), r"line 5 .*after the end of the bidding: seat 1 has called"),
        (changed(Bids="pass " * 4 + "order"), r"line 5 .*by seat 1: .*name the suit"),
        (changed(Bids="pass " * 8), r"line 5 .*The dealer is stuck"),
        (changed(Bids="pass"), r"line 6 \(Play\): .*you have yet to bid"),
        (changed(Bids="", Play=""), r"line 1 \(Seat\): it is not your turn: seat 1 is to bid"),
        (changed(Play="AS KC"), r"line 6 \(Play\): it is not your turn: seat 3 is to play"),
        (changed(Play="AC JH"), r"line 6 \(Play\): J♥ by you: Clubs were led"),
        (changed(Play="JH"), r"line 6 \(Play\): J♥ by seat 1: That seat cannot hold"),
        (changed(Play="AS KC\nAS"), r"line 7 \(Play\): the A♠ is played twice"),
        (
            changed(Seat="1", Hand="JH JD AH KC AS", Bids="order", Play="AS 9C QC AC"),
            r"line 6 .*Somebody failed to follow a suit",
        ),
        (changed(Play="AS KC 9C QS\nKS TC 9S"), r"line 7 .*by seat 3: .*did not follow spades"),
        (changed(Seat="4"), r"line 6 \(Play\): .*add a Discard line"),
        (changed(Seat="4", Discard="QS"), r"line 7 \(Discard\): .*You don't hold the Q♠"),
        (changed(Discard="KC"), r"line 7 \(Discard\): you had no turn to discard"),
        (changed(Received="QS"), r"line 7 \(Received\): no move brings you the Q♠"),
        (changed(Rules="canadian"), r"line 7 \(Rules\): 'canadian' is not a rule"),
        (changed(Trump="hearts"), r"line 7: 'Trump: hearts' is no line of a hand"),
        (PLAIN + "Seat: 3", r"line 7 \(Seat\): line 1 has already given this"),
        ("Scroe: 4-6\n" + changed(Score=""), "line 1: 'Scroe: 4-6' is no line"),
        ("Points: 4-6\n" + changed(Score=""), "line 1: 'Points: 4-6' is no line"),
    ],
)
def test_a_fault_is_named_by_its_line_and_cause(text, message):
    with pytest.raises(EuchreError, match=message):
        read(text, needs_turn=True)


def test_more_than_the_limit_is_refused_and_the_worst_within_it_is_quick():
    with pytest.raises(EuchreError, match="larger than 20 kB"):
        typed_hand.as_text(b" " * (typed_hand.MAX_BYTES + 1))
    began, room = time.process_time(), typed_hand.MAX_BYTES - len(PLAIN) - 20
    for start in ("", "Bids: ", "Score: ", "Play: ", "Rules: "):
        for filler in ("p ", "1 ", "1-", "a", "a\n", "JH", "a:", "= ", "alone "):
            with pytest.raises(EuchreError):
                read(f"{start}{filler * (room // len(filler))}\n{changed(Seat='9')}")
    assert time.process_time() - began < 10


def random_views(seed):
    """Every seat's view at every turn of a random hand, which the last seat deals."""
    rng = random.Random(seed)
    rules = random_rules(rng)
    score = tuple(rng.randrange(5) for _ in range(rules.sides))
    hand = replace(Game.start(rules, seed).hand, dealer=rules.players - 1, score=score).rewound(0)
    while not hand.is_over:
        yield hand.view(hand.turn)
        hand = hand.after(random_move(hand, rng))
    yield from map(hand.view, rules.seats)


def test_any_position_under_any_rules_survives_writing_and_reading():
    for seed in range(30):
        for view in random_views(seed):
            assert read(write(view), needs_turn=True) == view, write(view)


def test_damaged_text_gives_a_hand_or_one_short_line():
    rng, read_whole = random.Random(0), 0
    texts = [json.loads(line)["text"] for line in RELEASED.splitlines()]
    pieces = [*"\n:,-= 019JXſİ²٣♥\0\ud800", "alone ", "pass ", "name ", "swap ", "Joker", "Up: "]
    for _ in range(3000):
        text = rng.choice(texts)
        for _ in range(rng.randint(1, 3)):
            at, other = rng.randrange(len(text) + 1), rng.choice(texts)
            put = rng.choice(["", rng.choice(pieces), rng.choice(other.splitlines(True))])
            text = text[:at] + put + text[at + rng.choice([0, 0, 1, 3, 12]) :]
        data = text.encode(rng.choice(["utf-8", "utf-8", "utf-16"]), "surrogatepass")
        try:
            view = read(typed_hand.as_text(data))
        except EuchreError as error:
            assert "\n" not in str(error) and len(str(error)) < 600
        else:
            assert read(write(view)) == view
            read_whole += 1
    assert read_whole > 50
