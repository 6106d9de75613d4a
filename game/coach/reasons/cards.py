"""The reason for a card: what sets it apart from the one that a learner would play instead."""

from itertools import chain, repeat

from game.ai.book.following import euchre_loses_the_game, let_the_caller_make_it
from game.ai.book.play_facts import PlayFacts
from game.coach.appraisal import Appraisal
from game.coach.option import Option
from game.coach.reasons.card_wording import card_reason
from game.coach.reasons.choice import Cause, Causes, Choice
from game.coach.reasons.discards import discards, gifts
from game.coach.reasons.drawbacks import with_drawback
from game.coach.reasons.follows import follows
from game.coach.reasons.layout_causes import from_the_layouts
from game.coach.reasons.leads import leads
from game.coach.reasons.odds import cost
from game.coach.reasons.reason import Idea, Reason
from game.coach.reasons.ties import why_equal, why_nothing_matters
from game.coach.reasons.wording import sentence, suit_word
from game.engine.cards import Card
from game.engine.public_state import Phase

SLIGHT_GAIN = 0.012  # in points: any less is not worth a reason
LOSE_TRICKS = Cause(
    Idea.LET_CALLER_MAKE_IT,
    "a euchre would win the game for the other defender, so try to lose tricks",
    "That risks a euchre, which would lose you the game",
)
ONE_TRICK_ONLY = LOSE_TRICKS._replace(
    why="a euchre would win the game for the other defender, and a march for the caller, "
    "so aim for just one trick"
)


def for_card(facts: PlayFacts, card: Card, appraisal: Appraisal | None) -> Reason | None:
    same = (card, *facts.equals(card))
    others = [each for each in facts.legal if each not in same]
    if not others:
        return card_reason(facts, card, Idea.ANY_CARD_WILL_DO, why_equal(facts, same))
    if appraisal is None or appraisal.best.move.card not in same:
        choices = sorted((Choice(facts, card, other) for other in others), key=_temptation)
        cause = next(chain(*map(_causes, choices)), None)
        return cause and card_reason(facts, card, cause.idea, cause.why)
    options = {option.move.card: option for option in appraisal.options}
    worse = [
        each for each in options if each in others and _is_worse(facts, options[each], appraisal)
    ]
    tied = _tied(facts, card, appraisal)
    choices = [Choice(facts, card, other, options[other].evidence, tied) for other in worse]
    clear = [choice for choice in choices if not options[choice.other].is_close]
    # A close rival is only worth a word if every clear one is a card that nobody would choose.
    if any(not _wastes_a_trump(choice) for choice in clear):
        choices = clear
    choices.sort(key=lambda choice: (_tie_contradicts(choice), _temptation(choice)))
    found = chain(
        *(zip(repeat(c), _causes(c)) for c in choices),
        *(zip(repeat(c), from_the_layouts(c)) for c in clear),
    )
    if first := next(found, None):
        return _reason_from(*first, appraisal)
    if clear:
        return None
    why = why_nothing_matters(facts, card, appraisal)
    return card_reason(facts, card, Idea.ANY_CARD_WILL_DO, why)._replace(says_tie=True)


def _reason_from(choice: Choice, cause: Cause, appraisal: Appraisal) -> Reason:
    """A cause that a tied card contradicts is not taught: the card to avoid is named instead."""
    facts, card, is_contradicted = choice.facts, choice.card, _tie_contradicts(choice)
    is_low_trump = choice.other in facts.trumps and not facts.is_boss(choice.other)
    if choice.is_lead and (
        (is_low_trump and is_contradicted)
        or (cause.idea is Idea.KEEP_BEST and _higher_is_tied(choice))
    ):
        return card_reason(facts, card, *_lead_to_avoid(choice))._replace(says_tie=True)
    if is_contradicted and (avoid := _card_to_spare(choice)):
        return card_reason(facts, card, *avoid)._replace(says_tie=True)
    is_close = choice.other in choice.tied or is_contradicted
    is_close = is_close and cause.idea is not Idea.DONT_LEAD_UNDER_WINNER
    reason = card_reason(facts, card, cause.idea, cause.why, is_close)
    return with_drawback(reason, facts, card, appraisal)


def against_card(facts: PlayFacts, card: Card, appraisal: Appraisal) -> str:
    """How a card goes wrong; empty if there is no simple answer."""
    best = appraisal.best.move.card
    if best in facts.equals(card):
        return ""
    evidence = next(each.evidence for each in appraisal.options if each.move.card == card)
    choice = Choice(facts, best, card, evidence, _tied(facts, best, appraisal))
    cause = next(chain(_causes(choice), from_the_layouts(choice)), None)
    if cause and cause.idea is Idea.PLAY_THE_ODDS:
        # The best card's reason is shown beside this, and may name the same lie of the cards.
        reason = for_card(facts, best, appraisal)
        cause = None if reason and reason.idea is cause.idea else cause
    return sentence(cause.fault) if cause else ""


def _tied(facts: PlayFacts, card: Card, appraisal: Appraisal) -> list[Card]:
    """The cards that do as well, but for its equals."""
    close = {each.move.card for each in appraisal.options if each.is_tied}
    return [each for each in facts.legal if each in close - {card, *facts.equals(card)}]


def _is_worse(facts: PlayFacts, option: Option, appraisal: Appraisal) -> bool:
    """A close card counts only if it visibly changes how the hand ends."""
    if not option.is_tied:
        return True
    is_behind = option.loss > max(SLIGHT_GAIN, option.error)
    return is_behind and bool(cost(facts.view, option, appraisal.best))


def _tie_contradicts(choice: Choice) -> bool:
    """Whether a tied card is of the same kind as the worse one, so that its kind is no cause."""
    if choice.is_same_suit or _is_like_other(choice, choice.card):
        return False
    return any(_is_like_other(choice, each) for each in choice.tied)


def _is_like_other(choice: Choice, card: Card) -> bool:
    """Whether it is of the worse card's kind: trump or not, and a winner or not."""
    facts, other = choice.facts, choice.other
    can_win = facts.view.trick and facts.winning_cards
    kinds = facts.trumps, facts.winning_cards if can_win else facts.side_winners
    return card != other and all((card in kind) == (other in kind) for kind in kinds)


def _higher_is_tied(choice: Choice) -> list[Card]:
    """Cards above the worse one in its suit that are good leads: so it is not kept for its rank."""
    facts, other = choice.facts, choice.other
    suited = () if facts.is_boss(other) else facts.of_suit(facts.suit(other))
    return [each for each in suited if each in choice.tied and each.beats(other, facts.trump)]


def _lead_to_avoid(choice: Choice) -> tuple[Idea, str]:
    """Where another of its suit is as good a lead, saving the suit is no cause: name the card."""
    alike = (each for each in choice.tied if _is_like_other(choice, each))
    tied = next(chain(_higher_is_tied(choice), alike))
    why = f"your {tied.label} is about as good a lead, but not {choice.kept}"
    return Idea.BETTER_ODDS, f"{why}, which could lose to {choice.higher_than(choice.other)}"


def _card_to_spare(choice: Choice) -> tuple[Idea, str] | None:
    """Where losing the trick does as well, winning it is no cause: the card that is kept is."""
    facts = choice.facts
    wins = facts.winning_cards if facts.view.trick else ()
    if choice.card not in wins or choice.other in wins:
        return None
    tied = next(each for each in choice.tied if _is_like_other(choice, each))
    why = f"playing to win is about as good as letting this trick go with your {tied.label}"
    if facts.is_boss(choice.other):
        return Idea.KEEP_BEST, f"{why}. Either way, keep {choice.kept}, the top {choice.other_suit}"
    if facts.makes_a_void(tied) and not facts.makes_a_void(choice.other):
        return Idea.BETTER_ODDS, f"{why}, which would let you trump {suit_word(tied, facts.trump)}s"
    return Idea.BETTER_ODDS, f"{why}, but throwing {choice.kept} does worse"


def _wastes_a_trump(choice: Choice) -> bool:
    facts, other = choice.facts, choice.other
    is_lost = facts.view.phase is Phase.DISCARD or (facts.view.trick and not facts.winning_cards)
    return bool(is_lost) and other in facts.trumps and choice.card in facts.side_cards


def _temptation(choice: Choice) -> tuple[bool, ...]:
    """Most first. A beginner wins a trick if they can, leads their best and throws their lowest."""
    facts, card, other = choice.facts, choice.card, choice.other
    is_lower = facts.strength(other)[:2] < facts.strength(card)[:2]
    is_side, is_unlike = other in facts.side_cards, not choice.is_same_suit
    if facts.view.phase is not Phase.PLAY or facts.view.trick:
        wins = bool(facts.view.trick) and other in facts.winning_cards
        draws = wins, is_lower, is_side, is_unlike
    elif card in facts.trumps:
        # A defender's lead of trump is the surprise, whichever trump it is.
        is_higher = facts.making and choice.is_same_suit and not is_lower
        draws = facts.is_boss(other), is_higher, is_side, is_unlike
    else:
        draws = facts.is_boss(other), not is_side and facts.making, is_unlike, is_side
    return tuple(not each for each in draws)


def _causes(choice: Choice) -> Causes:
    facts = choice.facts
    if cause := _against_a_euchre(choice):
        return iter([cause])
    if facts.view.phase is Phase.DISCARD:
        return discards(choice)
    if facts.view.phase is Phase.GIVE:
        return gifts(choice)
    return follows(choice) if facts.view.trick else leads(choice)


def _against_a_euchre(choice: Choice) -> Cause | None:
    """Where a euchre loses the game, the usual reasons, which aim to win tricks, are false."""
    facts, evidence = choice.facts, choice.evidence
    if facts.view.phase is Phase.PLAY and facts.fits(let_the_caller_make_it, choice.card):
        return LOSE_TRICKS
    if not euchre_loses_the_game(facts) or not evidence or evidence.is_for_the_march:
        return None
    return LOSE_TRICKS if let_the_caller_make_it(facts) else ONE_TRICK_ONLY
