import pytest

from game.engine import PRESETS, EuchreError, Move, Rules
from game.engine.cards import Card, parse_cards
from game.engine.moves import Verb
from game.engine.public_state import Phase
from game.records.typed_hand import read
from game.ui.scenes.ask import bids
from game.ui.scenes.ask.entry import Entry
from tests.records.test_typed_hand import random_views
from tests.support.tours.ask import WHOLE_HAND


def with_cards(entry, cards):
    for card in parse_cards(cards.split()):
        entry = entry.with_card(card)
    return entry


def entered(seat=1):
    return with_cards(Entry(Rules(), seat), "JH JD AH KC 9C 9H")


def test_earlier_passes_are_implied_and_follow_the_seat_in_either_round():
    entry = entered(2)
    assert entry.view.is_my_turn and len(entry.made) == 2
    assert entry.with_seat(0).view.is_my_turn
    later = entry.passed_to(2, round_two=True).with_seat(3).view
    assert later.is_my_turn and later.phase is Phase.ROUND_TWO


def test_the_score_stays_ours_first_in_any_seat_and_cannot_end_the_game():
    entry = entered(0).with_points(0, 9)
    assert (entry.view.score, entry.with_seat(1).view.score) == ((9, 0), (0, 9))
    with pytest.raises(EuchreError, match="would be over"):
        entry.with_points(0, 10)


def test_a_change_keeps_what_fits_and_changing_back_restores_the_rest():
    whole = Entry.of(read(WHOLE_HAND))
    nine, queen = parse_cards(["9C", "QS"])
    assert whole.exchanged(nine, Card.parse("JC")).view.is_over
    assert whole.exchanged(nine, queen).exchanged(queen, nine).view == whole.view
    moved = whole.with_seat(2)
    assert [str(move) for move in moved.made] == ["pass", "call H", "play AS"]
    assert moved.with_seat(1).view == whole.view


def test_an_order_follows_the_up_card():
    entry = entered().after(Move.parse("call H")).exchanged(*parse_cards(["9H", "QS"]))
    assert entry.view.trump == "S"


def test_other_rules_drop_only_the_cards_that_they_lack():
    entry = with_cards(Entry(PRESETS["thirty-two"], 3), "JH JD AH KC 7C 9H")
    entry = entry.with_rules(Rules(players=3))
    assert (len(entry.hand), entry.seat, entry.view) == (4, 2, None)
    assert with_cards(entry, "9C").view.is_my_turn


def test_taking_back_ends_with_an_empty_entry():
    entry = Entry.of(read(WHOLE_HAND))
    for _ in range(22 + 6):
        assert entry.own_cards
        entry = entry.taken_back()
    assert not entry.own_cards


def test_any_hand_under_any_rules_can_be_entered_with_what_is_offered():
    for seed in range(25):
        *_, view = random_views(seed)
        goal = Entry.of(view)
        assert goal.view == view
        entry = Entry(goal.rules, goal.seat, goal.score, goal.hand, goal.upcard)
        for move in goal.moves:
            if move.verb == Verb.FARM:
                entry = next(bid.entry for bid in bids.offered(entry, False) if bid.key == "swap")
                for card in move.cards + (goal.drawn if entry.view.is_my_turn else ()):
                    entry = entry.with_card(card)
            elif move.cards:
                entry = entry.with_card(move.card)
            else:
                entry = {b.key: b.entry for b in bids.offered(entry, move.alone)}[f"bid:{move}"]
        assert entry.view == view
