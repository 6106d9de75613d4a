"""Why the choice of a card does not matter, in terms of what a beginner can see."""

from collections.abc import Sequence

from game.ai.book import results
from game.ai.book.play_facts import PlayFacts
from game.coach.appraisal import Appraisal
from game.coach.reasons.follows import why_not_win
from game.coach.reasons.wording import listed_cards
from game.engine.cards import RANKS, Card
from game.engine.public_state import Phase

SURE, NEARLY_SURE = 0.99, 0.9
SELDOM = 0.06  # of the layouts: cards that end differently more often than this are a guess


def why_equal(facts: PlayFacts, cards: Sequence[Card]) -> str:
    """Names what has become of the cards that seem to rank between them."""
    gone = [c for c in _between(facts, cards, facts.view.rules.deck) if c not in facts.cards]
    gaps = [f"the {card.label} is out of play" for card in gone]
    ranks = [RANKS.index(card.rank) for card in cards if card.rank in RANKS]
    jack = Card("J", facts.suit(cards[0])) if min(ranks) < RANKS.index("J") < max(ranks) else None
    if jack and jack.is_trump(facts.trump) and not any(card.rank == "J" for card in cards):
        gaps.insert(0, f"the {jack.label} is a bower")
    if len(gone) > 1:
        why = "the cards between them are out of play"
    elif gaps:
        why = f"{' and '.join(gaps)}, so nothing ranks between them"
    else:
        why = "they are next in rank, so they win and lose to the same cards"
    return f"your {listed_cards(sorted(cards, key=facts.strength))} are equals: {why}"


def why_nothing_matters(facts: PlayFacts, card: Card, appraisal: Appraisal) -> str:
    """For cards that are all tied, though not all equals."""
    if facts.view.phase is not Phase.PLAY:
        why = "it hardly matters which card you part with"
        if facts.making and all((option.march or 0) > SURE for option in appraisal.options):
            return f"{why}: any five of these should take every trick"
        return why
    if result := _foregone(facts, appraisal):
        return f"{result}, whatever you play"
    is_throw = bool(facts.view.trick) and not facts.winning_cards
    differs = max((o.evidence.differs for o in appraisal.options if o.evidence), default=0)
    if differs > SELDOM and not _nearly_settled(facts, appraisal):
        if is_throw:
            return f"{why_not_win(facts)}, and which card to keep for later is a guess"
        if facts.view.trick and facts.winning_cards != facts.legal:
            if facts.partner_winning and not facts.is_sure(best := facts.best.card):
                why = f"your partner's {best.label} may hold the trick"
                return f"it is a guess: {why}, so beating it is safer but spends a good card"
            return "it is a guess: playing to win now, or saving the card, comes out about even"
        return f"it is a guess: {_why_a_guess(facts)}"
    why = _why_alike(facts, appraisal)
    if not is_throw and not why:
        return "whatever you play, your chances are about the same"
    why = why and f": {why}"
    if not is_throw:
        return f"it hardly matters which you play{why}"
    own, lowest, highest = (facts.strength(c)[:2] for c in (card, facts.legal[0], facts.legal[-1]))
    if own == lowest != highest:
        return f"{why_not_win(facts)}, so play your lowest, though it hardly matters{why}"
    return f"{why_not_win(facts)}, and it hardly matters which you play{why}"


def _why_a_guess(facts: PlayFacts) -> str:
    """Names the two plans that come out even, where there are two."""
    if len({facts.suit(card) for card in facts.legal}) == 1:
        return "your high card is harder to beat now, but may win later if you save it"
    if not facts.view.trick and facts.side_cards:
        if facts.side_winners and facts.their_trumps:
            risk = f"your {facts.side_winners[-1].label} could be trumped if you lead it"
            if facts.trumps:
                return f"{risk}, but a trump lead uses up one of yours"
            return f"{risk}, but may never win if you wait"
        if facts.trumps and facts.their_trumps:
            return "a trump lead pulls their trumps, but spends one that you could trump with"
        if not facts.trumps and not facts.side_winners:
            return "you have no trump or top card to lead, and no suit is safer than another"
    return "each card does best against some hands, and you cannot tell which they hold"


def _foregone(facts: PlayFacts, appraisal: Appraisal) -> str:
    """The result of the hand, if it is all but certain."""
    options, view = appraisal.options, facts.view
    if all((option.made or 0) < 1 - SURE for option in options):
        return "a euchre looks certain"
    if all((option.march or 0) > SURE for option in options):
        return f"{'your side' if facts.making else 'they'} should take all five"
    if any((option.made or 0) <= SURE for option in options):
        return ""
    point = "your point looks safe" if facts.making else "they look sure of their point"
    if facts.lost if facts.making else facts.won:
        defenders = "they have" if facts.making else "your side has"
        return f"{defenders} a trick, so nobody can take all five, and {point}"
    if view.rules.sides == 2 and results.points_needed(view)[not facts.making] == 1:
        return f"one point ends the game, so a march adds nothing, and {point}"
    is_open = any((option.march or 0) >= 1 - SURE for option in options)
    return "" if is_open else f"{point}, with no march"


def _nearly_settled(facts: PlayFacts, appraisal: Appraisal) -> str:
    """Why little is left to play for, if the march is gone and a euchre is unlikely."""
    is_likely = all((option.made or 0) > NEARLY_SURE for option in appraisal.options)
    if not is_likely or not (facts.lost if facts.making else facts.won):
        return ""
    if not facts.making:
        return "the march is stopped, and a euchre is unlikely"
    if facts.tricks_needed == 1:
        return "your side needs just one more trick, and should get it either way"
    return "the march is gone, and your point is nearly safe"


def _why_alike(facts: PlayFacts, appraisal: Appraisal) -> str:
    legal = facts.legal
    if facts.tricks_left == len(legal) == 2 and len(facts.trumps) == 1:
        return "your one trump can win only one trick, whether you play it now or last"
    if why := _nearly_settled(facts, appraisal):
        return why
    if len({facts.suit(card) for card in legal}) == 1:
        between = _between(facts, legal, facts.out)
        low, high = legal[0].label, legal[-1].label
        if not between:
            return f"no card still out ranks between your {low} and {high}"
        if len(between) == 1:
            return f"your {high} is better than your {low} only against the {between[0].label}"
    if set(legal) <= set(facts.losers):
        return "none of these cards is likely to win a later trick"
    if facts.alone and not facts.lost and facts.tricks_left == 2 and not facts.view.trick:
        return "a march needs both of your cards to win, in either order"
    if not set(legal) & set(facts.trumps) and facts.their_trumps:
        return "the trumps that are left will decide this hand"
    return ""


def _between(facts: PlayFacts, cards: Sequence[Card], among: Sequence[Card]) -> list[Card]:
    """Those that rank between the lowest and the highest of these cards of one suit."""
    heights = [card.height(facts.trump) for card in cards]
    suited = (card for card in among if facts.suit(card) == facts.suit(cards[0]))
    return [card for card in suited if min(heights) < card.height(facts.trump) < max(heights)]
