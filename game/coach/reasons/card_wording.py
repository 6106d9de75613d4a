"""Fitting a card's cause, and the notes that go with it, into the room for a reason."""

from game.ai.book.play_facts import PlayFacts
from game.coach.reasons.reason import LONGEST, Idea, Reason
from game.coach.reasons.wording import sentence, suit_word
from game.engine.cards import NO_TRUMP, Card


def card_reason(
    facts: PlayFacts, card: Card, idea: Idea, why: str, is_close: bool = False
) -> Reason:
    """With a word on the left bower and on a tie, as far as there is room."""
    note, said = _left_bower(facts, card), sentence(why)
    tie = " It is a close choice." * is_close
    # If room is short, the note on the left bower matters more than why any card will do.
    brief = sentence(why.partition(":")[0]) if idea is Idea.ANY_CARD_WILL_DO else said
    texts = (f"{note} {said}{tie}", f"{note} {said}", f"{note} {brief}", said + tie)
    text = next((each for each in texts if len(each) <= LONGEST), said).lstrip()
    return Reason(idea, text, says_tie=is_close)


def _left_bower(facts: PlayFacts, card: Card) -> str:
    """Beginners take the left bower for a card of its printed suit, so say where that matters."""
    trick = [play.card for play in facts.view.trick]
    left = next((c for c in (*trick, *facts.cards) if c.is_left_bower(facts.trump)), None)
    if left is None:
        return ""
    printed = suit_word(left, NO_TRUMP)
    if left in trick[:1]:
        return f"The {left.label} is the left bower, so trump was led."
    if left in trick:
        return f"The {left.label} is the left bower, a trump." if left == facts.best.card else ""
    all_equal = left in facts.legal and len(facts.legal) == 1 + len(facts.equals(card))
    # "Your only club" looks false beside the J♣.
    looks_longer = card.suit == left.suit and facts.makes_a_void(card)
    if left == card or all_equal or looks_longer or (trick and facts.led == left.suit):
        return f"Your {left.label} is the left bower: a trump, not a {printed}."
    return ""
