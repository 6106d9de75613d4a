"""The cause of last resort for a card: what the search's layouts show the other seats to hold."""

from game.ai.book.play_facts import PlayFacts
from game.coach.evidence import Evidence, Has, Holding
from game.coach.reasons.choice import SHOWN, Cause, Causes, Choice
from game.coach.reasons.reason import Idea
from game.coach.reasons.wording import suit_word
from game.engine.cards import Card, Suit


def from_the_layouts(choice: Choice) -> Causes:
    """When no rule of thumb fits: the holding that accounts for most of the gain."""
    evidence = choice.evidence
    if evidence is None:
        return
    facts = choice.facts
    suits = (facts.suit(choice.card), facts.suit(choice.other), facts.trump)
    # Among so many holdings, one in an unrelated suit can come first by chance.
    worded = (each for each in evidence.parts if each.has is not Has.HIGHER_THAN)
    related = (each for each in worded if _suit_of(facts, each) in suits)
    holding = max(related, key=evidence.explains)
    if evidence.explains(holding) > SHOWN:
        case, stake = _described(choice, holding), _stake(facts, evidence)
        do = f"keep {_kept(choice)}"
        if choice.is_lead and not choice.is_same_suit:
            do = f"lead a {choice.suit} and {do}"
        why = f"{do}: you {stake} more often that way, mostly when {case}"
        yield Cause(Idea.PLAY_THE_ODDS, why, f"That goes wrong mostly when {case}")


def _kept(choice: Choice) -> str:
    """A low card that lies under a winner is kept for its suit, not for itself."""
    facts, other = choice.facts, choice.other
    top = facts.of_suit(facts.suit(other))[-1]
    is_covered = top != other and top in facts.side_winners and not choice.is_same_suit
    return f"your {choice.other_suit}s" if is_covered else choice.kept


def _suit_of(facts: PlayFacts, holding: Holding) -> Suit:
    return facts.suit(holding.what) if isinstance(holding.what, Card) else holding.what


def _described(choice: Choice, holding: Holding) -> str:
    who, what = choice.who(*holding.seats), holding.what
    if isinstance(what, Card):
        return f"{who} has {choice.unseen(what)}"
    suit = suit_word(Card("A", what), choice.facts.trump)
    words = {
        Has.SUIT: f"has a {suit}",
        Has.NONE_OF: f"has no {suit}s",
        Has.TRUMP_FOR: f"can trump {suit}s",
        Has.TWO_OF: f"has two {suit}s or more",
    }
    return f"{who} {words[holding.has]}"


def _stake(facts: PlayFacts, evidence: Evidence) -> str:
    if evidence.is_for_the_march:
        return "take every trick" if facts.making else "stop their march"
    return "make the call" if facts.making else "euchre them"
