"""One-line explanations for a beginner: Euchre's own words, and why a trick was won."""

from collections.abc import Collection
from enum import Enum

from game.coach.reasons.reason import Idea
from game.engine.cards import HAND_SIZE, JOKER, SINGULAR_SUIT_NAMES, Suit
from game.engine.moves import Verb
from game.engine.outcomes import is_euchre, is_march
from game.engine.public_state import Phase, Trick, winning_play
from game.engine.rules import Rules
from game.engine.scoring import tricks_to_make
from game.engine.view import View


class Term(Enum):
    """In the order in which they are explained. The values are stored, as the terms seen."""

    TRUMP = "Trump"
    ORDER_IT_UP = "Order it up"
    ASSIST = "Assist"
    BOWERS = "Bowers"
    GOING_ALONE = "Going alone"
    STUCK = "Stuck"
    NEXT = "Next"
    EUCHRED = "Euchred"
    MARCH = "March"
    VOID = "Void"
    BLOCK = "Block"


MEANINGS = {
    Term.TRUMP: "the suit that beats all the others for this hand",
    Term.ORDER_IT_UP: "make the turned card’s suit trump",
    Term.ASSIST: "order the turned card up to your partner, the dealer",
    Term.BOWERS: "the two jacks of trump’s colour, which are its best cards",
    Term.GOING_ALONE: "playing without your partner, for a bigger prize",
    Term.STUCK: "a dealer who has the last word, and may not pass",
    Term.NEXT: "the other suit of the turned-down card’s colour",
    Term.EUCHRED: "the side that named trump took fewer than three tricks",
    Term.MARCH: "taking all five tricks",
    Term.VOID: "holding no card of a suit, so that you may trump it",
    Term.BLOCK: "a call made to fail, so that they cannot go alone",
}
EUCHRED_UNDER_MUST_MARCH = "the makers took fewer than three tricks, or a loner fewer than five"

# The hints that use a term which the table itself may not have shown yet.
IDEAS_USING = {
    Term.GOING_ALONE: {Idea.BLOCK_LONER, Idea.GO_ALONE, Idea.NO_LONER_NEEDED},
    Term.NEXT: {Idea.CALL_NEXT, Idea.WAIT_FOR_NEXT},
    Term.EUCHRED: {
        Idea.DOUBLE_EUCHRE,
        Idea.LET_CALLER_MAKE_IT,
        Idea.SET_TRAP,
        Idea.MORE_TO_LOSE_THAN_TO_WIN,
        Idea.NOT_WITH_GAME_AT_STAKE,
    },
    Term.MARCH: {Idea.KEEP_WINNER_FOR_LONER},
    Term.VOID: {Idea.LEAD_TO_PARTNERS_VOID, Idea.MAKE_VOID},
    Term.BLOCK: {Idea.BLOCK_LONER},
}


def explain(term: Term, rules: Rules) -> str:
    must_march = tricks_to_make(rules, alone=True) == HAND_SIZE
    meaning = EUCHRED_UNDER_MUST_MARCH if must_march and term is Term.EUCHRED else MEANINGS[term]
    return f"{term.value}: {meaning}"


def first_new(terms: Collection[Term], seen: Collection[str]) -> Term | None:
    return next((term for term in Term if term in terms and term.value not in seen), None)


def terms_in(idea: Idea) -> set[Term]:
    return {term for term, ideas in IDEAS_USING.items() if idea in ideas}


def terms_at(view: View, explains_tricks: bool) -> set[Term]:
    """The terms that the table uses on this seat's turn, or for the hand's result."""
    if view.is_over:
        return _terms_in_result(view)
    moves, cards = view.legal_moves(), view.cards
    is_explained = explains_tricks and bool(view.tricks)
    if is_explained:
        cards += (winning_play(view.tricks[-1], view.trump).card,)
    is_naming = view.phase in (Phase.NAME, Phase.ROUND_ONE, Phase.ROUND_TWO) and not view.named
    is_ordering = (
        view.seat is not None
        and view.phase is Phase.ROUND_ONE
        and view.taker_after(view.seat, alone=False) != view.seat
        and any(move.verb == Verb.CALL and not move.alone for move in moves)
    )
    is_dealers_partner = view.seat == view.rules.partner(view.dealer)
    used = {
        Term.TRUMP: is_naming or is_explained,
        Term.ORDER_IT_UP: is_ordering and not is_dealers_partner,
        Term.ASSIST: is_ordering and is_dealers_partner,
        Term.BOWERS: any(card.is_bower(view.trump) for card in cards),
        Term.GOING_ALONE: view.alone or any(move.alone for move in moves),
        Term.STUCK: view.is_stuck,
    }
    return {term for term, is_used in used.items() if is_used}


def _terms_in_result(view: View) -> set[Term]:
    used = {Term.GOING_ALONE: view.alone, Term.EUCHRED: is_euchre(view), Term.MARCH: is_march(view)}
    return {term for term, is_used in used.items() if is_used}


def why_won(trick: Trick, trump: Suit) -> str:
    """The end of a sentence that begins with who took it."""
    card, led = winning_play(trick, trump).card, trick[0].card.effective_suit(trump)
    suit = SINGULAR_SUIT_NAMES[led]
    if card == JOKER:
        return "the Joker is the highest trump of all"
    if card.is_right_bower(trump):
        return f"the {card.label} is the right bower, the top jack"
    if card.is_left_bower(trump):
        return f"the {card.label} is the left bower, a trump above the ace"
    rivals = (
        sum(play.card.effective_suit(trump) == card.effective_suit(trump) for play in trick) - 1
    )
    if card.is_trump(trump):
        if rivals:
            return f"the {card.label} was the highest trump played"
        return f"the {card.label} was the only trump" + f", and beats any {suit}" * (led != trump)
    if rivals:
        return f"the {card.label} was the highest {suit}, and nobody trumped"
    return f"nobody followed the {card.label} or trumped it"
