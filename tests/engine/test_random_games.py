"""What must hold at every moment of every game, under any switches."""

import random
from collections import Counter
from dataclasses import replace
from itertools import combinations, pairwise

import pytest

from game.engine import Hand, IllegalMove, Move
from game.engine.cards import JOKER, make_deck
from game.engine.public_state import Phase
from game.engine.rules import SWITCHES
from game.engine.view import View
from game.records.record import Record
from game.records.record_format import decode, encode
from tests.support.games import BOTS, STANDARD, THIRTY_TWO, known_to, positions, random_rules

RULES = [STANDARD, THIRTY_TWO, *(random_rules(random.Random(seed)) for seed in range(100))]
RARE = ("farm", "redeal", "name", "defend", "give")
DECK = make_deck(32, joker=True)
EVERY_MOVE = [
    *map(Move.parse, ("pass", "redeal", "defend alone", "discard ??", "give ??")),
    *(Move.parse(f"name {suit}") for suit in "CDHS"),
    *(Move.parse(f"call {suit}{alone}") for suit in "CDHSN" for alone in ("", " alone")),
    *(Move(verb, (card,)) for verb in ("discard", "give", "play") for card in DECK),
]


@pytest.fixture(scope="module")
def games():
    """Each game as it stands after every move, to its end."""
    return [list(positions(seed, rules)) for seed, rules in enumerate(RULES)]


@pytest.fixture(scope="module")
def sample(games):
    """For the slower checks: every moment of some plain deals, and of the rarest ones."""
    chosen, taken = [], Counter()
    for seed, moments in enumerate(games):
        for number, hand in enumerate(moments[-1].hands):
            kind = frozenset(move.verb for move in hand.moves if move.verb in RARE)
            taken[kind] += 1
            if (taken[kind] <= 6) if kind else (number == 0 and seed < 40):
                chosen += [game for game in moments if len(game.hands) == number + 1]
    return chosen


def test_the_games_reach_every_switch_and_every_kind_of_hand(games):
    for name, switch in SWITCHES.items():
        assert {getattr(rules, name) for rules in RULES} == set(switch.values)
    hands = [hand for moments in games for hand in moments[-1].hands]
    made = Counter(move.verb for hand in hands for move in hand.moves)
    assert min(made[verb] for verb in RARE) >= 5, made
    assert any(hand.maker is None and not hand.made("redeal") for hand in hands)
    assert any(hand.alone and not hand.turned_down and hand.taker is None for hand in hands)
    assert any(hand.trump == "N" for hand in hands)
    assert any(hand.made("give") and hand.taker == hand.maker for hand in hands)


def test_the_sample_has_every_phase_move_and_table(sample):
    assert {game.hand.phase for game in sample} == set(Phase)
    assert {move.verb for game in sample for move in game.hand.moves} >= set(RARE)
    assert {game.rules.players for game in sample} == {2, 3, 4}


def test_every_game_is_won_as_soon_as_the_rules_say_and_no_sooner(games):
    for moments in games:
        game, rules = moments[-1], moments[-1].rules
        score, winners = [0] * rules.sides, []
        counted = 0
        for hand in game.hands:
            counted += any(hand.points)
            score = [old + new for old, new in zip(score, hand.points, strict=True)]
            best, second = sorted(score, reverse=True)[:2]
            has_won = best >= rules.target and best > second + rules.win_by_two
            ends = counted == rules.hands if rules.hands else has_won
            winners.append((ends, score.index(best) if ends and best > second else None))
        assert game.score == tuple(score)
        assert winners == [(False, None)] * (len(winners) - 1) + [(True, game.winner)]


def test_cards_are_conserved(games):
    for hand in (game.hand for moments in games for game in moments):
        gone = [card for move in hand.moves if move.verb != "give" for card in move.cards]
        left = hand.kitty[3:] if hand.made("farm") else hand.kitty
        left += (hand.upcard,) if hand.taker is None else ()
        held = [card for cards in hand.held for card in cards]
        assert sorted([*held, *gone, *left]) == sorted(hand.rules.deck)


def test_there_is_a_legal_move_until_the_hand_is_over(games):
    for hand in (game.hand for moments in games for game in moments):
        assert bool(hand.legal_moves()) == (hand.turn is not None) == (not hand.is_over)


def test_the_deal_moves_left_but_for_a_redeal_and_each_hand_starts_afresh(games):
    for moments in games:
        for before, ended in pairwise(moments[-1].hands):
            hand, players = ended.rewound(0), ended.rules.players
            does_not_count = before.rules.hands and not before.tricks
            steps = 0 if before.moves[-1].verb == "redeal" or does_not_count else 1
            assert hand.dealer == (before.dealer + steps) % players
            first = (Phase.ROUND_ONE, (hand.dealer + 1) % players)
            blind = (Phase.NAME, hand.dealer)
            assert (hand.phase, hand.turn) == (blind if hand.upcard == JOKER else first)
            assert hand.held == hand.dealt != before.dealt


def test_a_view_has_the_right_moves_and_counts_and_rules_out_no_card_that_is_held(sample):
    for hand in (game.hand for game in sample if not game.hand.is_over):
        view = hand.view(hand.turn)
        assert view.legal_moves() == hand.legal_moves()
        for seat, cards in enumerate(hand.held):
            assert view.count(seat) == len(cards)
            assert seat == view.seat or set(cards) <= set(view.could_hold(seat))


def test_the_legal_moves_are_exactly_those_accepted(sample):
    for number, hand in enumerate(game.hand for game in sample):
        if number % (40 if hand.plays else 2):
            continue
        cards = sorted(hand.held[hand.turn or 0])
        accepted = []
        for move in (*EVERY_MOVE, *(Move("farm", three) for three in combinations(cards, 3))):
            try:
                hand.after(move)
                accepted.append(move)
            except IllegalMove as error:
                assert "not allowed now" not in str(error), "a refusal without a reason"
        assert sorted(map(str, accepted)) == sorted(map(str, hand.legal_moves()))


def test_replaying_the_moves_gives_the_same_game(sample):
    for before, game in pairwise(sample):
        if game.hand.log:
            assert game.rewound(len(game.hands) - 1, len(game.hand.log) - 1) == before


def test_a_record_reads_back_in_every_phase(sample, games):
    moments = {}
    for game in sample:
        verbs = tuple(move.verb for move in game.hand.moves if move.verb in RARE)
        moments.setdefault((game.rules.players, game.hand.phase, verbs), game)
    ended = [game[-1] for game in games]
    redealt = [game for game in ended if any(hand.made("redeal") for hand in game.hands)]
    assert redealt
    for game in (*moments.values(), *redealt):
        record = Record(game, BOTS[: game.rules.players])
        assert decode(encode(record)) == record


def test_a_seat_can_rebuild_its_view_from_what_it_saw(sample):
    for number, hand in enumerate(game.hand for game in sample):
        for seat in [number % hand.rules.players] if hand.plays else hand.rules.seats:
            view = hand.view(seat)
            # A loner may be told of the gift in the move itself, or only as a received card.
            told = [
                m.hidden() if m.verb == "give" and seat == hand.maker else m for m in view.moves
            ]
            assert view == View.from_moves(
                hand.rules,
                seat=seat,
                dealer=hand.dealer,
                hand=map(str, view.dealt),
                upcard=str(hand.upcard),
                score=hand.score,
                moves=[Move.parse(str(move)) for move in (told if number % 3 else view.moves)],
                received=map(str, view.received),
            )


def reshuffled(hand, seat, rng):
    """The hand with all that this seat has not seen put elsewhere, in the log too."""
    seen = known_to(hand, seat)
    unseen = [card for card in hand.rules.deck if card not in seen]
    rng.shuffle(unseen)
    swap = dict(pairwise([*unseen, *unseen[:1]]))  # one cycle, so that every card moves

    def moved(cards):
        return tuple(swap.get(card, card) for card in cards)

    log = tuple(t._replace(move=replace(t.move, cards=moved(t.move.cards))) for t in hand.log)
    dealt, held = tuple(map(moved, hand.dealt)), tuple(map(moved, hand.held))
    return replace(hand, dealt=dealt, held=held, kitty=moved(hand.kitty), log=log)


def test_a_view_leaks_nothing(sample):
    rng = random.Random(0)
    for hand in (game.hand for game in sample if len(game.hand.tricks) < 4):
        for seat in (*hand.rules.seats, None):
            other, view = reshuffled(hand, seat, rng), hand.view(seat)
            assert other != hand
            assert vars(other.view(seat)) == vars(view)
            assert not isinstance(view, Hand)


def test_nobody_else_can_tell_which_card_was_discarded_or_given(sample):
    for hand in (game.hand for game in sample if game.hand.phase in (Phase.DISCARD, Phase.GIVE)):
        told = {hand.turn, hand.maker} if hand.phase is Phase.GIVE else {hand.turn}
        outcomes = [hand.after(move) for move in hand.legal_moves()]
        for seat in (*hand.rules.seats, None):
            views = {outcome.view(seat) for outcome in outcomes}
            assert len(views) == (len(outcomes) if seat in told else 1)
