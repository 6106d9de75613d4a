"""Why to play one card and not another to a trick under way. The likeliest cause comes first."""

from game.ai.book.play_facts import PlayFacts
from game.coach.evidence import Has
from game.coach.reasons.choice import Cause, Causes, Choice
from game.coach.reasons.discards import discards
from game.coach.reasons.reason import Idea
from game.coach.reasons.wording import suit_word


def follows(choice: Choice) -> Causes:
    facts = choice.facts
    wins, other_wins = (card in facts.winning_cards for card in (choice.card, choice.other))
    if wins and other_wins:
        return _win_high(choice) if choice.is_higher else _win_low(choice)
    if wins:
        return _overtake(choice) if facts.partner_winning else _take(choice)
    if other_wins:
        return _leave_to_partner(choice) if facts.partner_winning else _hold_back(choice)
    return _cannot_win(choice)


def _led(facts: PlayFacts) -> str:
    return suit_word(facts.view.trick[0].card, facts.trump)


def _partner_has_it(facts: PlayFacts) -> str:
    best = facts.best.card
    return f"your partner's {best.label} is {'sure to win' if facts.is_sure(best) else 'winning'}"


def why_not_win(facts: PlayFacts) -> str:
    """Why a card that loses the trick is played to it."""
    if facts.partner_winning:
        return _partner_has_it(facts)
    if facts.winning_cards:
        return "let this trick go"
    if facts.can_follow or facts.trumps:
        return f"you cannot beat the {facts.best.card.label}"
    if facts.led == facts.trump:
        return "you have no trumps"
    return f"you have no {_led(facts)}s and cannot win"


def _cannot_win(choice: Choice) -> Causes:
    facts = choice.facts
    start = f"{why_not_win(facts)}, so"
    if facts.winning_cards and not facts.partner_winning:
        start = "if you let this trick go,"
    for cause in discards(choice):
        yield cause._replace(why=f"{start} {cause.why}")


def _take(choice: Choice) -> Causes:
    """An opponent is winning, and the other card would leave it so."""
    facts, card, behind = choice.facts, choice.card, choice.facts.opponents_behind
    best = facts.best.card
    fault = f"That leaves the {best.label} winning, when you could beat it"
    if not facts.can_follow:
        verb = "overtrump" if best.is_trump(facts.trump) else "trump"
        take, idea = f"you have no {_led(facts)}s, so {verb} the {best.label}", Idea.TRUMP_IT
    else:
        take, idea = f"beat the {best.label}", Idea.TAKE_TRICK
    is_up_to_you = facts.is_sure(card) or (_is_for_all_five(choice) and not facts.partner_behind)
    if is_up_to_you and (settles := _what_it_settles(choice)):
        yield Cause(Idea.TAKE_TRICK_THAT_COUNTS, f"{take}: this trick {settles}", fault)
    if not behind and not facts.partner_behind:
        yield Cause(idea, f"{take}: you play last, so the trick is yours", fault)
    if facts.is_sure(card) and facts.can_follow and not facts.partner_behind:
        why = f"{take}: a low card gives them the trick, and no opponent can beat this"
        yield Cause(idea, why, fault)
    if facts.is_sure(card):
        yield Cause(idea, f"{take}: no opponent can beat this, so take a sure trick", fault)
    if not facts.can_follow:
        if not facts.partner_behind:
            yield Cause(idea, f"{take}: if you throw a card instead, the trick is theirs", fault)
        elif best.suit == facts.led and not facts.above(best, choice.partner):
            yield Cause(idea, f"{take}: your partner cannot beat it by following suit", fault)
        yield Cause(idea, f"{take}: that is surer than hoping that your partner can win", fault)
    if facts.tops_suit(card):
        why = f"{take} with your top {choice.suit}: if you wait, it is likelier to be trumped"
        yield Cause(Idea.TAKE_IT_WHILE_YOU_CAN, why, fault)
    needs = f"{choice.who(*behind)} needs {choice.higher_than(card, behind)}"
    needs += " or a trump" * bool(card not in facts.trumps and facts.out_in(facts.trump, behind))
    if facts.partner_behind:
        yield Cause(Idea.MAKE_THEM_PAY, f"{take}, so that {needs} to win the trick", fault)
    why = f"a low card gives them the trick, so {take}: then {needs} to win"
    yield Cause(Idea.THIRD_HAND_HIGH if len(facts.view.trick) == 2 else idea, why, fault)


def _is_for_all_five(choice: Choice) -> bool:
    facts, evidence = choice.facts, choice.evidence
    return facts.making and not facts.lost and bool(evidence and evidence.is_for_the_march)


def _what_it_settles(choice: Choice) -> str:
    """What your side's winning this trick would settle."""
    facts = choice.facts
    if _is_for_all_five(choice):
        return "keeps alive your chance of all five"
    if facts.tricks_needed == 1:
        return "makes your side's call" if facts.making else "euchres them"
    is_for_the_march = not choice.evidence or choice.evidence.is_for_the_march
    is_threatened = not facts.making and not facts.won and (facts.lost > 1 or facts.against_loner)
    if is_threatened and is_for_the_march:
        return "stops the loner's march" if facts.against_loner else "stops their march"
    if facts.tricks_needed == facts.tricks_left:
        if facts.making:
            return "is one that you cannot afford to lose"
        return "keeps alive your chance of a euchre"
    return ""


def _win_low(choice: Choice) -> Causes:
    facts, card, behind = choice.facts, choice.card, choice.facts.opponents_behind
    best, keep = facts.best.card.label, f"keep {choice.kept} for another trick"
    fault = f"That spends a high {choice.suit} where a lower one would do"
    if facts.partner_winning and facts.winning_cards == facts.legal:
        why = f"every card that you may play beats your partner's {best}, so play low and {keep}"
        yield Cause(Idea.WIN_CHEAPLY, why, fault)
    if facts.partner_winning:
        yield from (cause._replace(fault=fault) for cause in _overtake(choice))
        return
    if not facts.can_follow:
        trump = f"you have no {_led(facts)}s"
        if facts.is_sure(card):
            why = f"{trump}, so trump low: this is enough to win, and you keep {choice.kept}"
            yield Cause(Idea.TRUMP_LOW, why, fault)
        if len(behind) == 1 and choice.chance(behind, Has.TRUMP_FOR, facts.led) < 0.5:
            why = f"{trump}, so trump low and keep {choice.kept}: {choice.who(*behind)}"
            why += " is unlikely to overtrump"
            yield Cause(Idea.TRUMP_LOW, why, fault)
        why = f"{trump}, so trump low: it may be overtrumped, but you {keep}"
        yield Cause(Idea.TRUMP_LOW, why, fault)
    if facts.is_sure(card):
        yield Cause(Idea.WIN_CHEAPLY, f"this is enough to win the trick, so {keep}", fault)
    yield Cause(Idea.WIN_CHEAPLY, f"this already beats the {best}, so {keep}", fault)


def _win_high(choice: Choice) -> Causes:
    facts, card, other = choice.facts, choice.card, choice.other
    behind = facts.opponents_behind
    if len(facts.above(other, behind)) > len(facts.above(card, behind)):
        who, fault = choice.who(*behind), "That is too easily beaten by a player still to come"
        this = _harder(choice)
        if not facts.can_follow:
            out = "is" if all(facts.is_void(seat, facts.led) for seat in behind) else "may be"
            why = f"{who} {out} out of {_led(facts)}s too and could overtrump {choice.kept}, {this}"
            yield Cause(Idea.TRUMP_HIGH, why, fault)
        idea = Idea.THIRD_HAND_HIGH if len(facts.view.trick) == 2 else Idea.PLAY_HIGH
        yield Cause(idea, f"{who} plays after you and could beat {choice.kept}, {this}", fault)
    elif card in facts.trumps and choice.shows(choice.partner, Has.SUIT, facts.trump):
        why = f"win with the high trump, and keep {choice.kept} to lead to your partner's trumps"
        yield Cause(Idea.PLAY_HIGH, why, "That keeps a trump that may clash with your partner's")


def _harder(choice: Choice) -> str:
    if choice.facts.is_sure(choice.card):
        return "but cannot beat this"
    is_top = choice.facts.tops_suit(choice.card)
    return "but needs a trump to beat this" if is_top else "and this is harder to beat"


def _overtake(choice: Choice) -> Causes:
    facts, card, behind = choice.facts, choice.card, choice.facts.opponents_behind
    best = facts.best.card
    trumps_it = card in facts.trumps and not best.is_trump(facts.trump)
    if behind and not facts.is_sure(best):
        verb = "trump" if facts.tops_suit(best) else "beat"
        risk = f"{choice.who(*behind)} plays after you and could {verb} your partner's {best.label}"
        fault = "That relies on a card that may not hold the trick"
        if facts.is_sure(card):
            yield Cause(Idea.HELP_PARTNER, f"{risk}, but cannot beat this", fault)
        if trumps_it:
            yield Cause(
                Idea.HELP_PARTNER, f"{risk}, so trump it: it takes a higher trump to win", fault
            )
        if len(facts.above(card, behind)) < len(facts.above(best, behind)):
            yield Cause(Idea.HELP_PARTNER, f"{risk}, {_harder(choice)}", fault)
    fault = "That leaves your partner to lead, when the lead is better in your hand"
    take = "take the trick from your partner, so that you can lead"
    safe = (each for each in facts.side_winners if not facts.can_be_trumped(each))
    if winners := [each for each in (*safe, *facts.boss_trumps) if each != card]:
        yield Cause(Idea.TAKE_LEAD, f"{take} your {winners[-1].label} next", fault)
    if facts.making and facts.their_trumps and set(choice.rest) & set(facts.trumps):
        yield Cause(Idea.TAKE_LEAD, f"{take} a trump next and draw theirs", fault)


def _leave_to_partner(choice: Choice) -> Causes:
    facts, other, behind = choice.facts, choice.other, choice.facts.opponents_behind
    best, has_it = facts.best.card, _partner_has_it(facts)
    trumps_it = other in facts.trumps and not best.is_trump(facts.trump)
    idea = Idea.DONT_TRUMP_PARTNER if trumps_it else Idea.DONT_OVERTAKE_PARTNER
    if trumps_it and best.rank == "A":
        idea = Idea.DONT_TRUMP_PARTNERS_ACE
    fault = (
        f"That {'trumps' if trumps_it else 'overtakes'} your own partner, and wastes a good card"
    )
    low = "play low" if facts.can_follow else f"throw a {choice.suit}"
    is_only_void = list(filter(facts.makes_a_void, facts.legal)) == [choice.card]
    if is_only_void and not facts.can_follow and len(facts.side_cards) > 1:
        low = f"throw your only {choice.suit}"
    save = f"so {low} and save {choice.kept} for another trick"
    if facts.tops_suit(best):
        yield Cause(idea, f"{has_it}, {save}", fault)
    yield from _keep_the_stopper(choice)
    if not trumps_it and facts.above(other, behind) == facts.above(best, behind):
        why = f"whatever beats your partner's {best.label} would beat {choice.kept} too, so {low}"
        yield Cause(idea, why, fault)
    yield from _keep_the_sure_trick(choice)
    yield Cause(idea, f"your partner's {best.label} may hold the trick, {save}", fault)


def _keep_the_stopper(choice: Choice) -> Causes:
    facts = choice.facts
    if facts.making or facts.won or choice.other not in facts.trumps[:-1] or facts.can_follow:
        return
    if facts.needs_every_guard:
        stopper = facts.trumps[-1].label
        why = f"keep {choice.kept} to play under a high trump, so that your {stopper} can stop"
        why += " a march"
        yield Cause(Idea.KEEP_GUARD, why, "That leaves your best trump open to being drawn")


def _keep_the_sure_trick(choice: Choice) -> Causes:
    facts = choice.facts
    if choice.other not in facts.boss_trumps:
        return
    sure, fault = f"{choice.kept} will win a trick whenever you play it", "That spends a sure trick"
    if facts.partner_behind or facts.partner_winning:
        both = facts.tricks_needed == facts.tricks_left == 2
        why = f"{sure}, so give your partner a chance at this one"
        why = f"you need both tricks, and {why}" if both else why
        yield Cause(Idea.KEEP_SURE_TRICK, why, f"{fault} on one that your partner might win")
    elif choice.card in facts.losers:
        yield Cause(Idea.KEEP_SURE_TRICK, f"{sure}, so get rid of a loser first", f"{fault} early")


def _hold_back(choice: Choice) -> Causes:
    """An opponent is winning, and the other card would beat it."""
    facts, other, behind = choice.facts, choice.other, choice.facts.opponents_behind
    best, kept = facts.best.card, choice.kept
    low = "play low" if facts.can_follow else f"throw a {choice.suit}"
    partner_may_win = facts.partner_behind and _partner_may_win(facts)
    yield from _keep_the_sure_trick(choice)
    yield from _keep_the_stopper(choice)
    if not facts.can_follow and not facts.is_sure(other):
        seat = choice.likeliest(behind, Has.TRUMP_FOR, facts.led)
        if known := choice.trumpers(facts.view.trick[0].card, behind):
            why = f"{choice.who(known[0])} is out of {_led(facts)}s too and could overtrump {kept}"
        elif seat is not None:
            why = f"{choice.who(seat)} may be out of {_led(facts)}s too and could overtrump {kept}"
        # Anyone may be out of a suit: that is a lesser cause than a partner who may win.
        if known or (seat is not None and not partner_may_win):
            yield Cause(Idea.HOLD_BACK, f"{why}, so save it", "That may lose a trump for nothing")
    if partner_may_win:
        idea = Idea.SECOND_HAND_LOW if len(facts.view.trick) == 1 else Idea.HOLD_BACK
        why = (
            f"your partner plays after you and may beat the {best.label}, so {low} and save {kept}"
        )
        yield Cause(idea, why, "That spends a good card on a trick that your partner might win")
    if not facts.is_sure(other):
        why = f"{choice.who(*behind)} plays after you and could beat {kept}, so save it for later"
        yield Cause(Idea.HOLD_BACK, why, "That may lose a good card for nothing")
    if choice.card in facts.losers and other in facts.trumps:
        why = f"get rid of a loser on this trick, and keep {kept} to win a later one"
        yield Cause(Idea.HOLD_BACK, why, "That uses up a trump and leaves you with a weak card")
    if not behind:
        why = f"let them have this one: they must then lead, and {kept} plays after their card"
        yield Cause(Idea.HOLD_BACK, why, "That wins now, but leaves you to make an awkward lead")


def _partner_may_win(facts: PlayFacts) -> bool:
    assert facts.partner is not None
    cards = facts.out_in(facts.led, [facts.partner]) + facts.out_in(facts.trump, [facts.partner])
    return any(card.beats(facts.best.card, facts.trump) for card in cards)
