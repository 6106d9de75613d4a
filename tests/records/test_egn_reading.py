import json

import pytest

from game.engine.cards import parse_cards
from game.records import egn
from game.records.errors import RecordError
from game.records.files import parse, read_record
from tests.support.games import HANDS, having
from tests.support.samples import IS_GIVEN, SAMPLES, needs_samples

PUBLIC = SAMPLES / "egn"
EXPECTED = json.loads((PUBLIC / "expected.json").read_text()) if IS_GIVEN else {}
NAMES = ["Ann", "Bob", "Cy", "Di"]
# The fixtures' deal: Ann orders up hearts, Di discards 9d, and Ann takes four tricks.
DEALT = [[card[0] + card[1].lower() for card in cards.split()] for cards in HANDS]
TRICKS = "Jh 9s Qh 9h, Jd Qc Ts Th, Ah Ad Qd Ks, Kh Kc Kd As, 9c Ac Tc Jc"
LONE_TRICKS = "Jh 9s 9h, Jd Qc Th, Ah Ad Ks, Kh Kc As, 9c Ac Jc"
BEST = {"partners_best": True}


def deal(calls="Order", tricks=TRICKS, start=None, play=None, number=0, **bidding):
    return {
        "dealNumber": number,
        "initialState": {"dealer": 3, "upCard": "9h", **(start or {})},
        "phases": [
            {"phaseNumber": 0, "type": "EUCHRE_BIDDING", "calls": calls.split(), **bidding},
            {
                "phaseNumber": 1,
                "type": "TRICK_PLAY",
                "tricks": [trick.split() for trick in tricks.split(",")],
                **(play or {}),
            },
        ],
    }


def read(*deals, version="1.4", **metadata):
    metadata = {"players": NAMES, "initialScore": [0, 0], **metadata}
    file = {"fileType": "Euchre Game Notation", "version": version, "metadata": metadata}
    return egn.decode(json.dumps({**file, "deals": deals}))


def refusal(*deals, **metadata):
    with pytest.raises(RecordError) as caught:
        read(*deals, **metadata)
    assert "\n" not in str(caught.value)
    return str(caught.value)


def cards(text):
    return set(parse_cards(text.split()))


def known(record, seat):
    return set(record.game.hand.dealt[seat]) - record.guessed_in(0)


@needs_samples
@pytest.mark.parametrize("name", EXPECTED)
def test_the_public_games(name):
    expected = EXPECTED[name]
    if "error" in expected:
        with pytest.raises(RecordError) as caught:
            read_record(PUBLIC / name)
        number, trick, card = expected["error"].split(":")[0].split(", ")
        seat = expected["error"].split("seat ")[1][0]
        name = json.loads((PUBLIC / name).read_bytes())["metadata"]["players"][int(seat)]
        assert f"deal {int(number[-1]) + 1}, {trick}, {card}: {name} " in str(caught.value)
        return
    record = read_record(PUBLIC / name)
    points = [list(hand.points) for hand in record.game.hands if hand.is_over]
    assert {"score": list(record.game.score), "hands": len(points), "points": points} == expected
    assert egn.decode(egn.encode(record)).game.score == record.game.score


def test_hands_are_rebuilt_from_the_plays():
    record = read(deal(discard="9d"), initialScore=[3, 4])
    assert record.game.score == (4, 4)
    assert [player.name for player in record.players] == NAMES
    assert [known(record, seat) for seat in range(4)] == list(map(cards, HANDS))
    assert record.guessed == ()


def test_an_unknown_discard_is_a_guess_and_so_is_the_kitty():
    record = read(deal())
    assert record.guessed == (cards("9D TD JS QS"),)
    assert record.game.hand.made("discard").move.card in record.guessed[0]
    assert known(record, 3) == cards("TH JC AS KS")


@pytest.mark.parametrize(
    ("start", "tricks", "discard"),
    [
        ({"playerCards": DEALT}, TRICKS, "9D"),
        ({"kitty": ["Td", "Js", "Qs"]}, TRICKS, "9D"),
        ({}, "Jh 9s Qh Th, Jd Qc Ts 9d, Ah Ad Qd Ks, Kh Kc Kd As, 9c Ac Tc Jc", "9H"),
        ({"playerCards": DEALT}, "Jh 9s Qh Th, Jd Qc Ts 9d", "9H"),
    ],
)
def test_a_discard_that_can_be_worked_out_is_no_guess(start, tricks, discard):
    record = read(deal(start=start, tricks=tricks))
    assert (str(record.game.hand.made("discard").move.card), record.guessed) == (discard, ())


def test_a_discard_that_the_plays_do_not_yet_show_is_a_guess():
    record = read(deal(start={"playerCards": DEALT}, tricks="Jh 9s Qh 9h"))
    assert record.guessed == ({record.game.hand.made("discard").move.card},)


def test_a_loners_partner_stays_unknown():
    record = read(deal(tricks=LONE_TRICKS, play={"isAlone": True}, discard="9d"))
    assert (record.game.score, known(record, 2)) == ((1, 0), set())
    assert len(record.guessed[0]) == 8


def test_a_dealer_who_sits_out_may_have_a_discard_on_record():
    record = read(deal("Pass Order", "", isAlone=True, discard="9d"))
    assert (record.game.hand.taker, known(record, 3)) == (None, cards("9D"))


def test_guesses_keep_to_voids():
    hand = read(deal(tricks="Jh 9s Ts Td", discard="9h")).game.hand
    assert not any(card.is_trump("H") for seat in (1, 2, 3) for card in hand.held[seat])


def test_voids_that_no_deal_allows_are_a_renege_without_naming_a_guess():
    start = {"playerCards": [["Jh", "9c", "Tc", "Jc", "Qc"]], "upCard": "9d"}
    assert refusal(deal("Pass Pass Pass Pass h", "Jh 9s Ts Td", start)) == (
        "deal 1, trick 1, card 4: Di reneges: must follow suit to"
        " the J♥ (hearts), but plays the 10♦, and no deal of the unseen cards allows it"
    )


@pytest.mark.parametrize(
    ("start", "tricks"), [({}, "Jh 9s Ts 9h, Jd Qc Qh Th"), ({"playerCards": DEALT}, "Jh 9s Ts")]
)
def test_a_renege_names_its_deal_trick_and_player(start, tricks):
    thrown_in = deal("Pass " * 8, "", {"dealer": 2}, number=6)
    assert refusal(thrown_in, deal("Order", tricks, start, number=7), ruleset={"std": False}) == (
        "deal 2 (dealNumber 7), trick 1, card 3: Cy reneges:"
        " must follow suit to the J♥ (hearts), but plays the 10♠ while holding the Q♥"
    )


def test_a_seat_tells_equal_names_apart():
    renege = deal(tricks="Jh 9s Ts", start={"playerCards": DEALT})
    assert "Cy (seat 2) reneges" in refusal(renege, players=["Cy", "Bob", "Cy", "Di"])


def test_other_spellings_of_cards():
    spelled = TRICKS.replace("Jh", "R").replace("Jd", "L").replace("9s", "NS").replace("Qh", "Qt")
    hands = [["R", "Xx", "Xh", "Ag"], [], [], []]
    other = deal(tricks=spelled.replace("Ad", "An"), start={"playerCards": hands})
    assert read(other).game.hand.plays == read(deal()).game.hand.plays


def test_version_1_0_and_players_as_objects():
    start = {"kitty": ["", "", ""], "player_cards": [[], [], DEALT[2], []]}
    old = deal(tricks="Jh", start=start, play={"initialLead": 0})
    record = read(old, version="1.0.0", matchId="x", players=[{"name": name} for name in NAMES])
    assert (known(record, 2), record.players[1].name) == (cards(HANDS[2]), "Bob")


@pytest.mark.parametrize(
    "deals", [[], [{**deal(), "phases": []}], [deal("", "")], [deal("Pass", "")], [deal(tricks="")]]
)
def test_a_record_may_stop_anywhere(deals):
    record = read(*deals, initialScore=[2, 5])
    assert (record.game.score, record.game.hand.is_over) == ((2, 5), False)
    assert not any(known(record, seat) for seat in range(4))
    assert (record.game.hand.upcard in record.guessed[0]) == (not deals)


def test_partners_best_with_the_gift_left_out():
    tricks = LONE_TRICKS.replace("9c Ac Jc", "Qh Ac Jc")
    listed = {"playerCards": [DEALT[0], [], [], []]}
    sure = read(deal("Order", tricks, listed, isAlone=True, discard="9d"), ruleset=BEST)
    assert [str(move) for move in sure.game.hand.moves[2:4]] == ["give QH", "discard 9C"]
    assert (known(sure, 0), known(sure, 2)) == (cards(HANDS[0]), cards("QH"))
    unsure = read(deal("Order", tricks, isAlone=True, discard="9d"), ruleset=BEST)
    assert (unsure.game.score, known(unsure, 0), known(unsure, 2)) == ((4, 0), set(), set())


def test_partners_best_with_the_sender_left_out():
    gift = [{"receiver": 0, "cards": ["Qh"]}]
    hand = read(deal(tricks="", isAlone=True, cardExchanges=gift), ruleset=BEST).game.hand
    assert str(hand.moves[-1]) == "give QH"


def test_a_farmers_swap_is_worked_out_from_the_hand():
    start = {"playerCards": [["9c", "9d", "9s", "Ah", "Kh"]]}
    swap = [{"receiver": 0, "cards": ["Jh", "Jd", "Qh"]}]
    hand = read(deal("Order", "Jh", start, cardExchanges=swap), ruleset={"farmers": True}).game.hand
    assert (str(hand.moves[0]), set(hand.held[0])) == ("farm 9C 9D 9S", cards("JD QH AH KH"))
    assert "cardExchanges" in refusal(deal(cardExchanges=swap), ruleset={"farmers": True})
    assert "farmers=true" in refusal(deal("Order", "Jh", start, cardExchanges=swap))


@pytest.mark.parametrize(
    ("key", "value", "switch", "ours"),
    [
        ("std", False, "stick_the_dealer", False),
        ("min_rank", 7, "deck_size", 32),
        ("min_rank", 8, "deck_size", 28),
        ("winning_score", 11, "target", 11),
        ("canadian", True, "canadian_loner", True),
        ("loner_lead", "LEFT_OF_LONER", "loner_lead", "left_of_loner"),
        ("loner_euchred_score", 4, "lone_euchre_points", 4),
        ("defend_alone", True, "defend_alone", True),
        ("farmers", True, "farmers_hand", "swap"),
        ("partners_best", True, "partners_best", True),
        ("joker", True, "joker", True),
        ("allow_no_trump", True, "no_trump", True),
        ("num_deals", 0, "target", 10),
        ("num_deals", 8, "hands", 8),
        ("num_deals", 12, "hands", 12),
        ("winning_score", 21, "target", 21),
        ("go_under", True, "farmers_hand", "go_under"),
        ("loner_march_score", 3, "lone_march_points", 3),
        ("loner_march_score", 5, "lone_march_points", 5),
    ],
)
def test_their_rules_become_ours(key, value, switch, ours):
    assert read(ruleset={key: value}).game.rules == having(**{switch: ours})


@pytest.mark.parametrize(
    "ruleset",
    [
        {"min_rank": 6},
        {"winning_score": 12},
        {"num_deals": 9},
        {"winning_score": 0},
        {"go_under": True, "min_rank": 7},
        {"num_players": 6},
        {"loner_march_score": 6},
        {"loner_euchred_score": 3},
        {"fast_break": True, "four_trick_tokens": True},
        {"joker": True, "allow_no_trump": True},
        {"defend_alone": True, "loner_euchred_score": 4},
        {"std": 1},
        {"railroad": True},
    ],
    ids=str,
)
def test_rules_that_we_cannot_play_are_refused_by_name(ruleset):
    message = refusal(ruleset=ruleset)
    assert all(f"{key}={json.dumps(value)}" in message for key, value in ruleset.items())


@pytest.mark.parametrize(
    ("deals", "metadata", "cause"),
    [
        (["AAAA"], {}, "deal 1 is packed in base64"),
        ([], {"version": "2.0"}, "version '2.0', and this program reads 1.x"),
        ([], {"version": "10.4"}, "version '10.4'"),
        ([], {"ruleset": {"num_deals": 9}}, "num_deals=9 (only 0, 8 or 12)"),
        ([deal(play={"penalty": 2})], {"version": "1.7"}, "cannot read 'penalty' in a deal"),
        ([deal(play={"type": "MELD"})], {"version": "1.7"}, "EGN 1.7 is newer than this program"),
        ([deal("PASS Ordr")], {}, "says 'Ordr'"),
        ([], {"players": ["A" * 65, *NAMES[1:]]}, "a name may have 64 letters"),
        ([], {"players": NAMES[1:]}, "there are 3 players"),
        ([], {"initialScore": [10, 3]}, "already over"),
        ([], {"initialScore": [-1, 3]}, "initialScore"),
        ([deal()] * 101, {}, "length <= 100"),
        ([deal()], {"initialScore": [9, 0], "finalScore": [9, 2]}, "the deals come to [10, 0]"),
        ([deal(), deal()], {"initialScore": [9, 0]}, "the game was already over"),
        ([deal(), deal()], {}, "the dealer must be seat 0"),
        ([deal(tricks="Jh"), deal()], {}, "the deal before it is not finished"),
        ([deal(start={"dealer": 4})], {}, "the dealer must be 0 to 3"),
        ([deal(start={"upCard": "Xx"})], {}, "upCard 'Xx'"),
        ([deal(start={"upCard": "9t"})], {}, "upCard '9t'"),
        ([deal(start={"upCard": "B"})], {"ruleset": {"joker": True}}, "dealer must name a suit"),
        ([deal(start={"playerCards": [["9h"]]})], {}, "9H is dealt twice"),
        ([deal(start={"playerCards": DEALT[::-1]})], {}, "cannot play the J♥, which Di holds"),
        ([deal("Pass " * 8, "")], {}, "Di may not say 'Pass'. The dealer is stuck"),
        ([deal("Pass " * 4 + "x", "")], {}, "says 'x'"),
        ([deal("Pass " * 4 + "n", "")], {}, "no call of no trump"),
        ([deal("Pass " * 4 + "h", "")], {}, "turned down"),
        ([deal("Pass " * 4 + "s", "", discard="9d")], {}, "nobody picked the upCard up"),
        ([deal("Pass Order", "")], {"ruleset": {"canadian": True}}, "only by going alone"),
        ([deal("Order Pass")], {}, "after the bidding is over"),
        ([deal("Pass")], {}, "nobody has called trump"),
        ([deal(aloneDefender=1)], {}, "aloneDefender"),
        ([deal(cardExchanges=[{"sender": 1, "receiver": 2, "cards": []}])], {}, "cardExchanges"),
        ([deal(tricks="Jh Xx")], {}, "Bob plays 'Xx'"),
        ([deal(tricks="Jh Ag")], {}, "plays 'Ag'"),
        ([deal(tricks="11h")], {}, "'11h' is not a card"),
        ([deal(tricks="7h")], {}, "not in the 24-card deck"),
        ([deal(tricks="Jh Jh")], {}, "played already"),
        ([deal(tricks="9h")], {}, "the up-card, which Di picked up"),
        ([deal(discard="Ks")], {}, "which was discarded"),
        ([deal(tricks="Jh 9s, Jd")], {}, "trick 1 must have 4 cards, not 2"),
        ([deal(isAlone=True)], {}, "trick 1 must have 3 cards, not 4"),
        ([deal(tricks=TRICKS + ", Js")], {}, "more than five tricks"),
        ([deal(play={"initialLead": 2})], {}, "initialLead is 2"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_its_cause(deals, metadata, cause):
    assert cause in refusal(*deals, **metadata)


@pytest.mark.parametrize("text", ["", "[]", "{}", "\ud800", '{"a":' * 100_000], ids=len)
def test_text_that_is_no_game(text):
    with pytest.raises(RecordError, match="not valid EGN"):
        egn.decode(text)


@pytest.mark.parametrize(
    ("ruleset", "switches"),
    [
        ({"farmers": True, "go_under": False}, {"farmers_hand": "swap"}),
        ({"go_under": True, "farmers": False}, {"farmers_hand": "go_under"}),
        ({"go_under": True, "farmers": True}, {"farmers_hand": "go_under"}),
        ({"num_deals": 8, "winning_score": 0}, {"hands": 8}),
        ({"num_deals": 0, "winning_score": 7, "fast_break": False}, {"target": 7}),
    ],
    ids=str,
)
def test_keys_that_bear_on_one_rule(ruleset, switches):
    assert read(ruleset=ruleset).game.rules == having(**switches)


def test_a_game_cannot_end_by_both_deals_and_score():
    assert "both num_deals and winning_score" in refusal(
        ruleset={"num_deals": 8, "winning_score": 10}
    )


@pytest.mark.parametrize("version", ["1.5", "1.6", "1.6.2", "1.12"])
def test_a_later_version_is_read_if_its_content_is_understood(version):
    later = deal(play={"misdeal": False}, callAnnotations={"0": ["[!] Bold."]})
    later["alternativeLines"] = [{"branchIndex": 0, "phases": []}]
    for phase in later["phases"]:
        del phase["phaseNumber"]
    details = {"date": "", "teamNames": ["Us", "Them"], "ruleset": {"railroad": False}}
    record = read(later, version=version, **details)
    assert record == read(deal()) and record.game.score == (1, 0)


@pytest.mark.parametrize("typed", [str.upper, str.lower, " {}\xa0".format])
@pytest.mark.parametrize("calls", ["Order", "Pass Pass Pass Pass s"])
def test_calls_and_cards_are_read_in_any_case_and_with_spaces(calls, typed):
    clean, untidy = deal(calls, "R L Qt Tt"), deal(calls, start={"upCard": typed("9h")})
    untidy["phases"][0]["calls"] = list(map(typed, calls.split()))
    untidy["phases"][1]["tricks"] = [list(map(typed, ["R", "L", "Qt", "Tt"]))]
    assert read(untidy) == read(clean)


@pytest.mark.parametrize("points", [3, 4, 5])
def test_a_lone_march_scores_what_the_file_says(points):
    tricks = "Jh 9s 9h, Jd Qc Th, Ah Ad Ks, Kh Kc As, Ac 9c Jc"
    record = read(deal(tricks=tricks, isAlone=True), ruleset={"loner_march_score": points})
    assert record.game.score == egn.decode(egn.encode(record)).game.score == (points, 0)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b'{"fileType": "Euchre Match Notation", "games": [{}, {}, {}]}', "a match of 3 games"),
        (b'{"fileType": "Euchre Match Notation", "version": "9"}', "reads single games"),
        (b"\x00\n\x14Euchre Game Notation\x12\x031.6", "binary EGN (.egnb): save it as .egn"),
        (b"\x01\n\x14Euchre Game Notation\x12\x031.2", "binary EGN"),
        (b"\n\x14Euchre Game Notation\x12\x051.0.0", "binary EGN"),
        (b"\x02\n\x15Euchre Match Notation\x12\x031.1", "a match in binary form"),
    ],
)
def test_a_match_or_a_binary_file_is_named_for_what_it_is(data, cause):
    with pytest.raises(RecordError) as caught:
        parse(data)
    assert cause in str(caught.value)


@pytest.mark.parametrize("saved", [float, str])
def test_a_whole_number_may_be_saved_with_a_point_or_as_text(saved):
    ruleset = {"winning_score": saved(7), "loner_lead": " left_of_loner"}
    record = read(deal(start={"dealer": saved(3)}), initialScore=[saved(2), 0], ruleset=ruleset)
    assert record.game.rules == having(target=7, loner_lead="left_of_loner")
    assert record.game.score == (3, 0)


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b"```json\n{}\n```", "with '```json'"), (b'{"format": NaN}', "NaN in place of a number")],
)
def test_what_spoils_a_file_is_quoted(data, cause):
    with pytest.raises(RecordError, match=cause):
        parse(data)
