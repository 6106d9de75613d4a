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
    related = (each for each in evidence.parts if _suit_of(facts, each) in suits)
    holding = max(related, key=evidence.explains)
    if evidence.explains(holding) > SHOWN:
        case, stake = _described(choice, holding), _stake(facts, evidence)
        do = (
            f"lead a {choice.suit} and keep {choice.kept}"
            if choice.is_lead and not choice.is_same_suit
            else f"keep {choice.kept}"
        )
        why = f"{do}: you {stake} more often that way, mostly when {case}"
        yield Cause(Idea.PLAY_THE_ODDS, why, f"That goes wrong mostly when {case}")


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
