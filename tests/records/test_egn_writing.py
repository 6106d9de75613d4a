import json
import random
from dataclasses import replace

import jsonschema
import pytest

from game.engine.game import Game
from game.engine.rules import SWITCHES
from game.engine.switches import spell
from game.records import egn
from game.records.errors import RecordError
from game.records.record import Player, Record
from tests.support.games import (
    PLAYERS,
    STANDARD,
    THIRTY_TWO,
    after,
    dealt,
    having,
    random_rules,
    records,
)
from tests.support.samples import SAMPLES, needs_samples

SCHEMA = SAMPLES / "egn" / "egn-schema-v1.json"
UNSAYABLE = {
    "picker": ["caller"],
    "round_two_suits": ["any"],
    "lone_make_points": [2],
    "super_euchre": [True],
    "win_by_two": [True],
    "natural_trump": [True],
    "farmers_hand": ["redeal"],
    "ace_no_face": [True],
    "loners": ["off", "must_march"],
    "first_lead": ["maker"],
}
SEEDS = range(20)


def sayable_rules(rng):
    rules = random_rules(rng)
    unsaid = [name for name, values in UNSAYABLE.items() if getattr(rules, name) in values]
    unsaid += ["target"] * bool(rules.hands)
    return replace(rules, **{name: getattr(STANDARD, name) for name in unsaid})


def samples(seed):
    """A whole random game, and each of its hands alone, cut off in the bidding and anywhere."""
    rng = random.Random(seed)
    whole = records(seed, sayable_rules(rng))[-1]
    yield whole
    for hand in whole.game.hands:
        bids = len(hand.log) - len(hand.plays)
        hand = replace(hand, score=(0,) * hand.rules.sides)
        for moves in (rng.randint(max(0, bids - 4), bids), rng.randint(0, len(hand.log))):
            yield replace(whole, game=Game(0, (hand.rewound(moves),)))


def facts(record):
    hands = record.game.hands
    deals = [(h.rules, h.dealer, h.score, h.upcard, h.dealt, set(h.kitty), h.log) for h in hands]
    return deals, [h.held for h in hands], [p.name for p in record.players], record.guessed


def of(hand):
    return Record(Game(0, (hand,)), PLAYERS[: hand.rules.players])


@pytest.mark.parametrize("seed", SEEDS)
def test_what_is_written_reads_back_the_same(seed):
    for record in samples(seed):
        assert facts(egn.decode(egn.encode(record))) == facts(record)


@needs_samples
def test_what_is_written_passes_the_public_schema():
    validator = jsonschema.Draft7Validator(json.loads(SCHEMA.read_text()))
    for seed in SEEDS[::2]:
        for record in samples(seed):
            comments = {(0, move): "[?] Mistake" for move in range(len(record.game.hands[0].log))}
            validator.validate(json.loads(egn.encode(record, comments)))


@pytest.mark.parametrize("seed", SEEDS[::2])
def test_with_cards_left_out_only_true_ones_are_known_or_written(seed):
    rng = random.Random(seed)
    for record in samples(seed):
        file = json.loads(egn.encode(record))
        for deal in file["deals"]:
            share, bidding = rng.choice((0, 0, 0.7, 1)), deal["phases"][0]
            for cards in deal["initialState"]["playerCards"]:
                cards[:] = [card for card in cards if rng.random() < share]
            if len(deal["phases"]) > 1 and rng.random() < 0.7:
                bidding.pop("discard", None)
                for texts in bidding.get("callAnnotations", {}).values():
                    texts[:] = [text for text in texts if "discard" not in text]
                if rng.random() < 0.5:
                    swaps = [e for e in bidding.get("cardExchanges", []) if "sender" not in e]
                    bidding["cardExchanges"] = swaps
        once = egn.decode(json.dumps(file))
        for read in (once, egn.decode(egn.encode(once))):
            assert read.game.score == record.game.score
            for number, true in enumerate(record.game.hands):
                hand, guessed = read.game.hands[number], read.guessed_in(number)
                assert hand.plays == true.plays
                places = zip((*hand.dealt, hand.kitty), (*true.dealt, true.kitty), strict=True)
                assert all(set(cards) - guessed <= set(truth) for cards, truth in places)


@pytest.mark.parametrize("switch", SWITCHES)
def test_every_switch_is_carried_or_refused_by_name(switch):
    for value in SWITCHES[switch].values:
        record = of(Game.start(having(**{switch: value}), 1).hand)
        if value in UNSAYABLE.get(switch, []):
            with pytest.raises(RecordError, match=f"the rule {switch}={spell(value)};"):
                egn.encode(record)
        else:
            assert egn.decode(egn.encode(record)).game.rules == record.game.rules


def test_a_refusal_names_every_rule():
    names = "picker=caller, round_two_suits=any, lone_make_points=2, super_euchre=true;"
    with pytest.raises(RecordError, match=names):
        egn.encode(of(dealt(THIRTY_TWO)))


def test_a_deal_as_others_will_read_it():
    moves = "call H alone, pass, defend alone, discard 9D, give QH, discard 9C, play JH, play 9H"
    hand = after(dealt(having(defend_alone=True, partners_best=True)), moves)
    comments = {(0, 0): "on the call", (0, 3): "on the discard", (0, 7): "on the nine"}
    (deal,) = json.loads(egn.encode(of(hand), comments))["deals"]
    assert deal["initialState"]["playerCards"][0] == ["Jh", "Jd", "Ah", "Kh", "9c"]
    assert deal["phases"] == [
        {
            "type": "EUCHRE_BIDDING",
            "phaseNumber": 0,
            "calls": ["Order"],
            "isAlone": True,
            "aloneDefender": 3,
            "discard": "9d",
            "cardExchanges": [{"sender": 2, "receiver": 0, "cards": ["Qh"]}],
            "callAnnotations": {"0": ["on the call", "on the discard", "Seat 0: discard 9C"]},
        },
        {
            "type": "TRICK_PLAY",
            "phaseNumber": 1,
            "tricks": [["Jh", "9h"]],
            "playAnnotations": {"1": ["on the nine"]},
        },
    ]


def test_a_turned_joker_is_the_dealers_call():
    hand = after(dealt(having(joker=True), upcard="XX"), "name S")
    called = after(hand, "call S, discard 9D")
    calls = json.loads(egn.encode(of(called)))["deals"][0]["phases"][0]["calls"]
    assert calls == ["Pass", "Pass", "Pass", "s"]
    for record in map(of, (hand, called)):
        assert facts(egn.decode(egn.encode(record))) == facts(record)


def test_games_that_do_not_fit_are_refused():
    record = of(dealt())
    for unfit, cause in [
        (replace(record, game=Game(0, record.game.hands * 101)), "100 deals"),
        (replace(record, players=(Player("A" * 65), *PLAYERS[1:])), "64 letters"),
        (replace(record, players=(Player("\ud800"), *PLAYERS[1:])), "not valid Unicode"),
        (of(Game.start(having(players=3), 1, (1, 0, 0)).hand), "players=3"),
    ]:
        with pytest.raises(RecordError, match=cause):
            egn.encode(unfit)


def test_a_set_number_of_hands_is_written_with_no_winning_score():
    record = records(3, having(hands=8, target=11, win_by_two=True))[-1]
    file = json.loads(egn.encode(record))
    ruleset = file["metadata"]["ruleset"]
    assert ruleset["num_deals"] == 8 and "winning_score" not in ruleset
    game = egn.decode(json.dumps(file)).game
    assert game.is_over and list(game.score) == file["metadata"]["finalScore"]
    file["deals"].append(file["deals"][-1])
    with pytest.raises(RecordError, match="already over: it is a game of 8 hands"):
        egn.decode(json.dumps(file))


def test_going_under_with_mixed_cards_is_read_with_or_without_our_comment():
    hands = ("JH JD 9C 9S TS", "AC KC QC AD AH", "QH TC KD QD KH", "TH JC AS KS 9D")
    record = of(after(dealt(having(farmers_hand="go_under"), hands), "farm 9C 9S TS, pass"))
    file = json.loads(egn.encode(record))
    assert file["metadata"]["ruleset"]["go_under"] and "farmers" not in file["metadata"]["ruleset"]
    assert facts(egn.decode(json.dumps(file))) == facts(record)
    del file["deals"][0]["phases"][0]["callAnnotations"]
    assert facts(egn.decode(json.dumps(file))) == facts(record)


def test_cards_may_be_written_with_suit_signs():
    record = of(after(dealt(), "call H, discard TH, play JH"))
    text = egn.encode(record).replace('"Th"', '"10♥"').replace('"Jh"', '"J♥"')
    assert facts(egn.decode(text)) == facts(record)
