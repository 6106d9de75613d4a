"""Whatever is in a file, a reader gives a game or our own error. The examples are seeded."""

import json
import os
from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.coach.review import Review
from game.records import egn, record_format
from game.records.errors import RecordError
from game.records.files import parse, record_text
from game.ui.cards.snapshot import Zone
from game.ui.scenes.review.snapshots import open_snapshot
from tests.support.games import STANDARD, having, records

seeded = settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=int(os.environ.get("FUZZ_EXAMPLES", "150")),
    suppress_health_check=list(HealthCheck),
)

HOUSE = having(partners_best=True, defend_alone=True, farmers_hand="swap", joker=True)


def last_hands(seed, rules, wanted):
    record = next(r for s in range(seed, 99) for r in records(s, rules) if wanted(r.game))
    return replace(record, game=replace(record.game, hands=record.game.hands[-2:]))


GAMES = [
    records(1, STANDARD)[35],
    records(2, having(players=3, deck_size=28, no_trump=True))[12],
    *(
        last_hands(0, HOUSE, lambda game, verb=verb: game.hand.is_over and game.hand.made(verb))
        for verb in ("give", "farm", "name", "defend")
    ),
]


def without_hands(text):
    """As most EGN files are."""
    file = json.loads(text)
    for deal in file["deals"]:
        deal["initialState"].pop("playerCards", None)
        deal["phases"][0].pop("discard", None)
    return json.dumps(file)


TEXTS = {
    "euchre": [record_text(game) for game in GAMES],
    "egn": [text for game in GAMES for text in (egn.encode(game), without_hands(egn.encode(game)))],
}
WORDS = [
    *("Pass", "Order", "c", "h", "n", "x", "Xx", "Xh", "Jt", "Ag", "R", "L", "B", "9c", "Jh", "As"),
    *("pass", "redeal", "call H alone", "discard ??", "play XX", "name S", "JH", "7C", "", "1.4"),
]
KEYS = [
    *("isAlone", "discard", "aloneDefender", "cardExchanges", "playerCards", "kitty", "sender"),
    *("initialLead", "finalScore", "joker", "num_players", "min_rank", "starting_score", "marks"),
]
VALUES = st.recursive(
    st.sampled_from(WORDS)
    | st.integers(-1, 11)
    | st.sampled_from([None, True, False, 10**30, 0.5, float("nan"), "\ud800", "\0\n\x1b\u202e"])
    | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from(KEYS), inner),
    max_leaves=5,
)


def places(value):
    """Each container in a JSON value, with each of its keys."""
    if isinstance(value, dict | list):
        for key in list(value) if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places(value[key])


@st.composite
def mutated(draw, kind):
    file = json.loads(draw(st.sampled_from(TEXTS[kind])))
    for _ in range(draw(st.integers(1, 3))):
        found, rng = list(places(file)), draw(st.randoms(use_true_random=True))
        (part, key), how = rng.choice(found), rng.choice(("set", "drop", "copy", "add"))
        if how == "set":
            part[key] = draw(VALUES)
        elif how == "drop":
            del part[key if isinstance(part, dict) else slice(key, rng.choice((key + 1, None)))]
        elif how == "copy":
            other, its_key = rng.choice([p for p in found if type(p[0][p[1]]) is type(part[key])])
            part[key] = json.loads(json.dumps(other[its_key]))
        elif isinstance(part, dict):
            part[rng.choice(KEYS)] = draw(VALUES)
        else:
            part.insert(key, draw(VALUES))
    return json.dumps(file).encode()


@st.composite
def damaged(draw, kind):
    encoding = draw(st.sampled_from(["utf-8", "utf-16", "utf-16-be", "cp1252"]))
    data = bytearray(draw(st.sampled_from(TEXTS[kind])).encode(encoding))
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.integers(0, len(data)))
        data[start : start + draw(st.sampled_from([0, 1, 2, 50, 9999]))] = draw(
            st.binary(max_size=3)
        )
    return bytes(data)


def check(data):
    """A game must be fit to review, and an error fit to print."""
    for reader in (record_format.decode, lambda data: egn.decode(data.decode("latin-1"))):
        with suppress(RecordError):
            reader(data)
    try:
        record = parse(data)
    except RecordError as error:
        assert str(error) and str(error).isprintable() and len(str(error)) < 2000
        return
    review = Review.of_file(record)
    review.standings(0)
    for step in review.steps[::-9]:
        # Who was dealt a card may be a guess even though it is played: see partner's best.
        shown = {s.card for s in open_snapshot(review, step, 0).slots if s.zone is not Zone.TRICK}
        assert shown.isdisjoint(record.guessed_in(step.hand))


@pytest.mark.parametrize("kind", TEXTS)
def test_the_files_that_are_mutated_are_good_ones(kind):
    assert all(parse(text.encode()).game.move_count > 10 for text in TEXTS[kind])


@seeded
@given(st.binary() | st.binary().map(lambda data: b'{"format":' + data))
def test_any_bytes(data):
    check(data)


@pytest.mark.parametrize("kind", TEXTS)
@seeded
@given(st.data())
def test_damaged_bytes(kind, data):
    check(data.draw(damaged(kind)))


@pytest.mark.parametrize("kind", TEXTS)
@seeded
@given(st.data())
def test_mutated_structure(kind, data):
    check(data.draw(mutated(kind)))
