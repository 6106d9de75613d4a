"""Hands and games for tests to look at. Everything here is seeded."""

import random
from contextlib import suppress
from dataclasses import replace
from functools import cache

from game.engine import PRESETS, Hand, Move
from game.engine.errors import RulesConflict
from game.engine.game import Game
from game.engine.moves import Verb
from game.engine.public_state import Phase
from game.engine.rules import SWITCHES
from game.records.files import record_text, write_text
from game.records.record import Player, Record

STANDARD = PRESETS["standard"]
THIRTY_TWO = PRESETS["thirty-two"]
BOTS = tuple(Player(name, "steady") for name in ("South", "West", "North", "East"))
PLAYERS = (Player("Zoë"), *BOTS[1:])

# Seat 0 has the top hearts; only seat 1 cannot follow a heart. The 9♥ is turned up.
HANDS = ("JH JD AH KH 9C", "AC KC QC AD 9S", "QH TC KD QD TS", "TH JC AS KS 9D")

# One of each setting that came after the first release.
LATER_RULES = [
    {"hands": 8},
    {"hands": 12},
    {"target": 21},
    {"farmers_hand": "go_under"},
    {"loners": "off"},
    {"loners": "must_march"},
    {"lone_march_points": 3},
    {"lone_march_points": 5},
    {"first_lead": "maker"},
]

REFUSED = [
    *(
        {"players": players, name: "left_of_loner" if name == "loner_lead" else True}
        for players in (2, 3)
        for name in ("canadian_loner", "defend_alone", "partners_best", "loner_lead")
    ),
    {"joker": True, "no_trump": True},
    *(
        {"farmers_hand": way, "deck_size": size}
        for way in ("swap", "redeal", "go_under")
        for size in (28, 32)
    ),
    *({"ace_no_face": True, "deck_size": size} for size in (28, 32)),
    {"defend_alone": True, "lone_euchre_points": 4},
    {"first_lead": "maker", "loner_lead": "left_of_loner"},
    *(
        {"loners": "off", name: value}
        for name, value in (
            ("canadian_loner", True),
            ("defend_alone", True),
            ("partners_best", True),
            ("loner_lead", "left_of_loner"),
            ("lone_make_points", 2),
            ("lone_euchre_points", 4),
            ("lone_march_points", 3),
            ("lone_march_points", 5),
        )
    ),
]


def having(**switches):
    return STANDARD.with_switches(switches)


def dealt(rules=STANDARD, hands=HANDS, upcard="9H", dealer=3, **more):
    return Hand.from_cards(rules, dealer, [cards.split() for cards in hands], upcard, **more)


def after(hand, moves):
    """The hand after moves written as `pass, call H`."""
    for move in filter(None, moves.split(",")):
        hand = hand.after(Move.parse(move))
    return hand


def legal(hand):
    return [str(move) for move in hand.legal_moves()]


def played_out(hand):
    while not hand.is_over:
        hand = hand.after(hand.legal_moves()[0])
    return hand


def known_to(hand, seat):
    """The cards that a seat has seen, worked out without the engine's views."""
    is_blind = hand.phase is Phase.NAME and seat == hand.dealer
    seen = {hand.upcard, *(() if seat is None or is_blind else hand.dealt[seat])}
    for actor, _, move in hand.log:
        if move.verb in (Verb.PLAY, Verb.FARM) or (move.verb == Verb.GIVE and seat == hand.maker):
            seen |= set(move.cards)
        if move.verb == Verb.FARM and actor == seat:
            seen |= set(hand.kitty[:3])
        if move.verb == Verb.REDEAL:
            seen |= set(hand.dealt[actor])
    return seen


def random_rules(rng):
    """Any allowed rule set. Switches are set in a random order, so that none crowds out another."""
    rules = STANDARD
    for name in rng.sample(list(SWITCHES), len(SWITCHES)):
        # Half of the tables seat four, since so many rules need a partner.
        values = (*SWITCHES[name].values, 4) if name == "players" else SWITCHES[name].values
        with suppress(RulesConflict):
            rules = replace(rules, **{name: rng.choice(values)})
    return rules


def random_move(hand, rng):
    """Mostly passes while bidding, or round two would hardly ever come. Takes most rare chances."""
    moves = hand.legal_moves()
    rare = [move for move in moves if move.verb in (Verb.FARM, Verb.REDEAL)]
    if rare and rng.random() < 0.7:
        return rng.choice(rare)
    if hand.phase in (Phase.ROUND_ONE, Phase.ROUND_TWO) and rng.random() < 0.7:
        return moves[0]
    return rng.choice(moves)


def positions(seed, rules=STANDARD):
    """A random game as it stands after each move and each deal, to its end."""
    rng, game = random.Random(seed), Game.start(rules, seed)
    yield game
    while not game.is_over:
        game = game.next_hand() if game.hand.is_over else game.after(random_move(game.hand, rng))
        yield game


def records(seed, rules=STANDARD, players=PLAYERS):
    return [Record(game, players[: rules.players]) for game in positions(seed, rules)]


def write_record(path, record):
    write_text(path, record_text(record))


@cache
def drawn_game():
    """A game of eight hands that ends level."""
    games = (records(seed, having(hands=8))[-1] for seed in range(200))
    return next(record for record in games if len(set(record.game.score)) == 1)
