import json
from pathlib import Path

import pytest

from tests.support.tours.ask import WHOLE_HAND

HAND = "Seat: 2\nScore: 4-6\nUp: 9♥\nHand: J♥ J♦ A♥ K♣ 9♣\nBids: pass, order\nPlay: A♠\n"


def test_json_is_what_advise_explains_with_the_request(euchre):
    status, out, _ = euchre("ask", "-", "--json", "--set", "target=7", stdin=HAND.encode())
    answer = json.loads(out)
    request = answer.pop("position")
    assert (status, request) == (
        0,
        {
            "seat": 1,
            "dealer": 3,
            "hand": ["JH", "JD", "AH", "KC", "9C"],
            "upcard": "9H",
            "score": [6, 4],
            "moves": ["pass", "call H", "discard ??", "play AS"],
        },
    )
    advised = euchre("advise", "--explain", "--set", "target=7", stdin=json.dumps(request).encode())
    assert answer == json.loads(advised[1])


def test_plain_advice_repeats_the_position_and_lists_every_move(euchre):
    Path("hand.txt").write_text(HAND, "utf-16")
    status, out, _ = euchre("ask", "hand.txt")
    assert status == 0 and out.startswith("Trick 1. You called hearts. Seat 1 played the A♠.")
    assert all(f"Play the {card} " in out for card in ("J♥", "J♦", "A♥", "K♣", "9♣"))


def test_a_whole_hand_is_graded(euchre):
    out = euchre("ask", "-", stdin=WHOLE_HAND.encode())[1]
    assert "You called hearts. The makers took three tricks: 1 point to you." in out
    assert "Trick 3: play the A♥. " in out
    graded = json.loads(euchre("ask", "-", "--json", stdin=WHOLE_HAND.encode())[1])
    assert graded["points"] == [0, 1]
    assert [d["made"] for d in graded["decisions"]] == ["call H", "play 9C", "play AH", "play JH"]
    assert graded["decisions"][1]["grade"] in ("mistake", "blunder")


@pytest.mark.parametrize(
    ("arguments", "stdin", "cause"),
    [
        (["-"], HAND.replace("A♠", "A♠ K♣"), "standard input: line 6 (Play): it is not your turn"),
        (["-"], "x" * 30_000, "larger than 20 kB"),
        (["missing.txt"], "", "cannot read missing.txt"),
        (["-", "--rules", "nobody's"], HAND, "there are no rules named"),
    ],
    ids=range(4),
)
def test_bad_input_gives_one_line(euchre, arguments, stdin, cause):
    status, out, err = euchre("ask", *arguments, stdin=stdin.encode())
    assert (status, out, err.count("\n")) == (2, "", 1) and cause in err


def test_suits_are_letters_where_the_output_has_no_signs(spawn):
    out, _ = spawn("ask", "-", PYTHONIOENCODING="cp1252").communicate(HAND.encode())
    assert b"Seat 1 played the AS." in out
