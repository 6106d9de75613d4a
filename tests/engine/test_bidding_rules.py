"""The house rules about the deal and the bidding. Seat 3 deals; the 9♥ is usually turned up."""

from itertools import combinations

import pytest

from game.engine import EuchreError, IllegalMove, Move, legality
from game.engine.cards import JOKER, Card, make_deck, parse_cards
from game.engine.dealing import deal, packets
from game.engine.game import Game
from game.engine.public_state import Phase
from game.engine.view import View
from tests.support.games import HANDS, STANDARD, after, dealt, having, legal, played_out

ROUND_TWO = "pass," * 4
SWAP = having(farmers_hand="swap")
FARMERS = ("9C 9D 9S AH KH", "TC TD TH TS AC", "JH JD QH KC QC", "JC JS AS KS QS")


def holding(rules, cards, seat=0, upcard="QH"):
    """A hand in which one seat's cards are given, and the rest are dealt in the deck's order."""
    rest = [str(card) for card in rules.deck if str(card) not in (*cards.split(), upcard)]
    hands = [" ".join(rest[start : start + 5]) for start in (0, 5, 10)]
    hands.insert(seat, cards)
    return dealt(rules, hands, upcard)


def calls(hand):
    return "".join(move.suit for move in hand.legal_moves() if move.suit and not move.alone)


def offered(hand, verb):
    return [text for text in legal(hand) if text.startswith(verb)]


def test_natural_trump_counts_neither_the_left_bower_nor_the_joker():
    hand = holding(having(natural_trump=True, joker=True), "JD XX AC KC 9C")
    assert legal(hand) == ["pass"]
    assert calls(after(hand, ROUND_TWO)) == "CD"
    assert calls(holding(having(joker=True), "JD XX AC KC 9C")) == "H"
    with pytest.raises(IllegalMove, match="must hold a card printed with a heart"):
        after(hand, "call H alone")


@pytest.mark.parametrize(("stuck", "suits"), [(True, "CDS"), (False, "C")])
def test_natural_trump_ignores_the_turned_card_and_spares_only_a_stuck_dealer(stuck, suits):
    hand = holding(having(natural_trump=True, stick_the_dealer=stuck), "AC KC QC TC 9C", seat=3)
    assert legal(after(hand, "pass," * 3)) == ["pass"]
    assert calls(after(hand, "pass," * 7)) == suits


def test_the_picker_may_discard_the_natural_trump():
    hand = holding(having(natural_trump=True, picker="caller"), "9H KC QC TC 9C")
    assert after(hand, "call H, discard 9H").phase is Phase.PLAY


def test_natural_trump_is_waived_for_no_trump_and_a_turned_joker():
    hand = holding(having(natural_trump=True, no_trump=True), "AC KC QC TC 9C")
    assert calls(after(hand, ROUND_TWO)) == "CN"
    hand = holding(having(natural_trump=True, joker=True), "AC KC QC TC 9C", 3, "XX")
    assert calls(after(hand, "name H")) == "H"


def test_a_farmer_draws_the_three_cards_under_the_turned_one_and_then_bids():
    hand = dealt(having(farmers_hand="swap", joker=True), FARMERS, kitty=["KD", "XX", "QD", "AD"])
    assert offered(hand, "farm") == ["farm 9C 9D 9S"]
    hand = after(hand, "farm 9s 9c 9d")
    assert hand.held[0] == parse_cards(["AH", "KH", "KD", "XX", "QD"])
    assert (hand.turn, legal(hand)) == (0, ["pass", "call H", "call H alone"])
    views = [hand.view(seat) for seat in (0, 1, 2, 3, None)]
    assert {str(view.moves[0]) for view in views} == {"farm 9C 9D 9S"}
    assert [view.received for view in views] == [hand.kitty[:3], (), (), (), ()]


def test_a_farmer_with_four_of_a_rank_chooses_three():
    threes = ["TC TD TH", "TC TD TS", "TC TH TS", "TD TH TS"]
    assert offered(after(dealt(SWAP, FARMERS), "pass"), "farm") == [f"farm {t}" for t in threes]


def test_natural_trump_is_judged_after_the_swap():
    hands = ("9C 9D 9S AC KC", "TC TD TH TS AD", "JH JD QH KD QC", "JC JS AS KS QS")
    hand = dealt(having(farmers_hand="swap", natural_trump=True), hands)
    assert (calls(hand), calls(after(hand, "farm 9C 9D 9S"))) == ("", "H")


@pytest.mark.parametrize(
    ("hand", "moves", "reason"),
    [
        (dealt(STANDARD, FARMERS), "farm 9C 9D 9S", "no farmer's swap"),
        (dealt(having(farmers_hand="redeal"), FARMERS), "farm 9C 9D 9S", "no farmer's swap"),
        (dealt(SWAP, FARMERS), "farm 9C 9D 9S, pass, farm TC TD TH", "only one swap"),
        (dealt(SWAP, FARMERS), "farm 9C 9C 9D", "three nines or three tens"),
        (dealt(SWAP, FARMERS), "farm TC TD TH", "You don't hold the 10♣"),
        (dealt(SWAP, FARMERS), ROUND_TWO + "farm 9C 9D 9S", "name a suit"),
        (dealt(SWAP, FARMERS), "call H, discard QS, farm 9C 9D 9S", "Trump is made"),
        (holding(SWAP, "9C 9D TS AH KH"), "farm 9C 9D TS", "three nines or three tens"),
        (holding(SWAP, "9C 9D 9S TC TD"), "redeal", "no redeal"),
        (holding(having(ace_no_face=True), "AC 9D 9S TC TD"), ROUND_TWO + "redeal", "name a suit"),
        (holding(having(ace_no_face=True), "KC 9D 9S TC TD"), "redeal", "needs one ace with four"),
    ],
)
def test_swaps_and_redeals_that_are_refused(hand, moves, reason):
    with pytest.raises(IllegalMove, match=reason):
        after(hand, moves)


@pytest.mark.parametrize(
    ("switches", "verb", "count"),
    [
        ({"farmers_hand": "swap"}, "farm", 1560),
        ({"farmers_hand": "redeal"}, "redeal", 56),
        ({"ace_no_face": True}, "redeal", 280),
        ({"farmers_hand": "redeal", "ace_no_face": True}, "redeal", 336),
    ],
)
def test_how_many_hands_qualify(switches, verb, count):
    table = dealt(having(**switches))
    hands = (h for h in combinations(make_deck(24), 5) if sum(c.rank in "9T" for c in h) >= 3)
    assert sum(verb in {m.verb for m in legality.legal_moves(table, h)} for h in hands) == count


@pytest.mark.parametrize(
    ("switch", "cards"),
    [({"farmers_hand": "redeal"}, "9C 9D TS TH TC"), ({"ace_no_face": True}, "9C 9D TS TH AC")],
)
def test_a_redeal_shows_the_hand_scores_nothing_and_keeps_the_dealer(switch, cards):
    assert offered(after(holding(STANDARD, cards, seat=1), "pass"), "redeal") == []
    hand = after(holding(having(**switch), cards, seat=1), "pass")
    assert {"pass", "redeal"} <= set(legal(hand))
    assert hand.view(0).shown == ()
    hand = after(hand, "redeal")
    assert {hand.view(seat).shown for seat in (0, 1, 2, 3, None)} == {hand.dealt[1]}
    again = Game(5, (hand,)).next_hand().hand
    assert again == deal(hand.rules, 5, number=1, dealer=3, score=(0, 0))


def test_a_redeal_is_judged_on_the_hand_as_dealt_and_anothers_swap_does_not_bar_it():
    rules = having(farmers_hand="swap", ace_no_face=True)
    hands = ("9C 9D 9S AH TC", "KC KD KH KS AC", "JH JD QH AD QC", "JC JS AS QD QS")
    hand = dealt(rules, hands)
    assert {"farm 9C 9D 9S", "redeal"} <= set(legal(hand))
    hand = after(hand, "farm 9C 9D 9S")
    assert sorted(card.rank for card in hand.held[0]) == list("ATTTT")
    assert legal(hand) == ["pass", "call H", "call H alone"]
    hands = ("9C 9D 9S AH KC", "TC TD TH TS AC", *hands[2:])
    assert offered(after(dealt(rules, hands), "farm 9C 9D 9S, pass"), "redeal") == ["redeal"]


def test_a_thrown_in_hand_counts_as_a_deal():
    hand = after(dealt(having(stick_the_dealer=False)), "pass," * 8)
    assert Game(5, (hand,)).next_hand().hand == deal(hand.rules, 5, number=1, dealer=0)


@pytest.mark.parametrize("size", [24, 28, 32])
def test_the_joker_is_one_more_card_in_any_deck(size):
    assert having(deck_size=size, joker=True).deck == (*having(deck_size=size).deck, JOKER)
    with pytest.raises(EuchreError, match=f"XX is not in the {size}-card deck"):
        dealt(having(deck_size=size), upcard="XX")


def test_the_joker_is_the_highest_trump_and_follows_only_trump():
    hands = (HANDS[0], "AC KC QC AD XX", *HANDS[2:])
    hand = after(dealt(having(joker=True), hands), "call H, discard 9D")
    assert legal(after(hand, "play JH")) == ["play XX"]
    assert "play XX" not in legal(after(hand, "play 9C"))
    assert after(hand, "play JH, play XX, play QH, play TH").turn == 1
    led = after(hand, "play 9C, play AC, play TC, play JC, play XX")
    assert legal(led) == ["play QH"]


@pytest.mark.parametrize("picker", ["dealer", "caller"])
def test_a_turned_joker_is_named_blind_then_called_and_taken(picker):
    hand = dealt(having(joker=True, picker=picker), upcard="XX")
    assert (hand.turn, legal(hand)) == (3, ["name C", "name D", "name H", "name S"])
    assert (hand.view(3).cards, hand.view(3).dealt) == ((), ())
    assert set(hand.dealt[3]) <= set(hand.view(3).unseen)
    hand = after(hand, "name S")
    assert (hand.turn, legal(hand)) == (3, ["call S", "call S alone"])
    assert hand.view(3).cards == hand.dealt[3]
    hand = after(hand, "call S")
    assert (hand.maker, hand.trump, hand.held[3]) == (3, "S", (*hand.dealt[3], JOKER))
    assert after(hand, "discard 9D").turn == 0


def test_a_turned_joker_leaves_no_chance_to_swap_or_redeal():
    rules = having(joker=True, farmers_hand="swap", ace_no_face=True)
    hand = holding(rules, "9C 9D 9S TC AH", seat=3, upcard="XX")
    assert legal(after(hand, "name S")) == ["call S", "call S alone"]


def test_no_trump_is_called_in_round_two_only_also_by_a_stuck_dealer():
    hand = dealt(having(no_trump=True))
    both = ["call N", "call N alone"]
    assert [offered(after(hand, "pass," * n), "call N") for n in range(8)] == [[]] * 4 + [both] * 4
    with pytest.raises(IllegalMove, match="no call of no trump"):
        after(dealt(), ROUND_TWO + "call N")


def test_no_trump_has_no_bowers_and_only_the_suit_led_wins():
    hand = after(dealt(having(no_trump=True)), ROUND_TWO + "call N")
    assert after(hand, "play JH, play AC, play QH, play TH").turn == 2
    assert legal(after(hand, "play JD")) == ["play AD"]
    for suit in "CDHS":
        cards = [Card(rank, suit) for rank in "789TJQKA"]
        assert all(a.beats(b, "N") and not b.beats(a, "N") for b, a in combinations(cards, 2))
    assert not any(card.is_trump("N") for card in make_deck(32))


@pytest.mark.parametrize(
    ("players", "order"),
    [(2, [(1, 3), (0, 2), (1, 2), (0, 3)]), (3, [(1, 3), (2, 2), (0, 3), (1, 2), (2, 3), (0, 2)])],
)
def test_a_small_table_deals_bids_and_plays_in_turn_and_never_alone(players, order):
    rules = having(players=players)
    assert packets(rules, dealer=0) == order
    hand = deal(rules, 1, 0, dealer=0)
    assert [len(cards) for cards in hand.held] == [5] * players
    for seat in [*range(1, players), 0] * 2:
        last = hand
        assert (hand.turn, any(move.alone for move in hand.legal_moves())) == (seat, False)
        hand = hand.after(hand.legal_moves()[0])
    assert last.is_stuck
    assert [play.seat for play in played_out(hand).tricks[0]] == [*range(1, players), 0]


@pytest.mark.parametrize(
    ("moves", "received", "reason"),
    [
        ("farm 9C 9D 9S", "", "must be listed as received"),
        ("farm 9C 9D 9S", "KD QD AH", "AH is dealt twice"),
        ("pass", "KD", "no move brings this seat the received card KD"),
        ("pass, farm TC TD TH, farm TC TD TS", "", "cannot hold the 10♣"),
        ("pass, farm TC TD TH, redeal", "", "who has swapped may not ask"),
        ("call H alone, discard ??, give ??", "", "must be listed as received"),
        ("call H alone, discard ??, give AH", "", "cannot hold the A♥"),
        ("call H alone, discard ??, give QH", "JH", "no move brings this seat"),
    ],
)
def test_a_story_that_cannot_be_true_is_refused(moves, received, reason):
    with pytest.raises(EuchreError, match=reason):
        View.from_moves(
            having(farmers_hand="swap", ace_no_face=True, partners_best=True),
            seat=0,
            dealer=3,
            hand=FARMERS[0].split(),
            upcard="9H",
            moves=map(Move.parse, moves.split(",")),
            received=received.split(),
        )


@pytest.mark.parametrize("text", ["name N", "farm 9C 9D", "defend", "redeal H", "give", "call X"])
def test_moves_that_cannot_be_read(text):
    with pytest.raises(EuchreError, match="is not a move"):
        Move.parse(text)
