"""What to play to a trick under way. The first convention in `FOLLOWS` that fits is followed."""

from game.ai.book.play_facts import PlayFacts
from game.engine.cards import HAND_SIZE, Card, without
from game.engine.scoring import TRICKS_TO_MAKE, winning_side


def throwaway(facts: PlayFacts) -> Card:
    """The legal card that you will miss least."""
    if facts.can_follow or not facts.side_cards:
        return facts.legal[0]

    def importance(card: Card) -> tuple[int, ...]:
        suit = facts.of_suit(card.suit)
        # Only a suit that the loner may hold can stop the march, and one winner in it will do.
        spare = card != suit[-1] and facts.is_boss(suit[-1]) and facts.view.alone
        useful = not facts.against_loner or not (spare or facts.is_void(facts.maker, card.suit))
        voids = facts.makes_a_void(card)
        guards = len(suit) == 2 and len(facts.above(suit[-1])) == 1 and facts.tricks_left > 2
        # Of two winners, keep the suit that is likelier to be led: the one with more cards out.
        boss, higher = facts.is_boss(card), len(facts.above(card))
        left = len(facts.out_in(card.suit, facts.opponents)) if boss else 0
        return useful, boss, not voids, guards, left, -higher, not facts.partner_threw(card.suit)

    return min(facts.side_cards, key=importance)


def take_the_rest(facts: PlayFacts) -> Card | None:
    """Win this trick, even from partner, if your other cards then take all the rest."""
    if facts.partner_winning and facts.is_sure(facts.best.card):
        return None
    for card in filter(facts.is_sure, facts.winning_cards):
        rest = without(facts.cards, [card])
        if facts.can_draw_trump(rest) and not set(rest) & set(facts.losers):
            return card
    return None


# Partner is winning


def spare_partners_ace(facts: PlayFacts) -> Card | None:
    """Never trump partner's ace."""
    could_trump = facts.winning_cards and not facts.can_follow and facts.side_cards
    if could_trump and facts.partner_winning and facts.best.card.rank == "A":
        return None if facts.best.card.is_trump(facts.trump) else throwaway(facts)
    return None


def partner_has_it(facts: PlayFacts) -> Card | None:
    """No opponent can top partner's card in its suit."""
    return throwaway(facts) if facts.partner_winning and facts.tops_suit(facts.best.card) else None


def leave_it_to_partner(facts: PlayFacts) -> Card | None:
    """Whatever beats partner's card would beat yours too."""
    if (
        facts.partner_winning
        and facts.can_follow
        and 0 < len(facts.winning_cards) < len(facts.legal)
    ):
        mine, partners = facts.winning_cards[-1], facts.best.card
        if facts.above(mine, facts.opponents_behind) == facts.above(
            partners, facts.opponents_behind
        ):
            return facts.legal[0]
    return None


# You could take the trick, but do better not to


def duck_for_the_euchre(facts: PlayFacts) -> Card | None:
    """You need both tricks and your trump is sure of the last, so leave this one to partner."""
    hope = facts.partner_behind or facts.partner_winning
    if not facts.making and facts.tricks_needed == facts.tricks_left == 2 and hope:
        low, high = facts.cards
        if high in facts.boss_trumps and facts.winning_cards == (high,) and not facts.is_boss(low):
            return low
    return None


def save_the_stopper(facts: PlayFacts) -> Card | None:
    """Keep your best trump guarded, so that the loner cannot draw it."""
    if not facts.against_loner or facts.won or facts.can_follow or not facts.side_cards:
        return None
    if (
        facts.winning_cards
        and facts.needs_every_guard
        and not any(map(facts.is_sure, facts.winning_cards))
    ):
        return throwaway(facts)
    return None


def give_partner_a_chance(facts: PlayFacts) -> Card | None:
    """Throw a loser while partner may win the trick, if your trumps should win later anyway."""
    if facts.can_follow or not facts.winning_cards or facts.partner_called or facts.against_loner:
        return None
    if facts.is_boss(facts.winning_cards[0]):
        can_wait = facts.partner_winning or facts.partners_chances > 0
    else:
        has_length = facts.called or len(facts.trumps) > 1
        can_wait = has_length and (facts.partner_winning or facts.partners_chances > 1)
    card = throwaway(facts)
    return card if can_wait and card in facts.losers else None


def second_hand_low(facts: PlayFacts) -> Card | None:
    """A small trump was led, which partner may beat, and your trumps could all be beaten."""
    if (
        facts.led == facts.trump
        and not facts.making
        and facts.partners_chances > 1
        and facts.winning_cards
    ):
        return None if facts.tops_suit(facts.winning_cards[-1]) else facts.legal[0]
    return None


# Taking the trick


def cheapest_winner(facts: PlayFacts) -> Card | None:
    return facts.winning_cards[0] if facts.winning_cards and not facts.opponents_behind else None


def trump_high(facts: PlayFacts) -> Card | None:
    """Use a trump that cannot be overtrumped, if you have enough high ones to spare it."""
    if facts.winning_cards and not facts.can_follow and not facts.is_sure(facts.winning_cards[0]):
        sure = filter(facts.is_sure, facts.winning_cards)
        return next((c for c in sure if facts.can_draw_trump(without(facts.cards, [c]))), None)
    return None


def trump_in(facts: PlayFacts) -> Card | None:
    return facts.winning_cards[0] if facts.winning_cards and not facts.can_follow else None


def take_it(facts: PlayFacts) -> Card | None:
    """Go ahead with the lowest card that no later opponent can top in its suit."""
    return next(filter(facts.tops_suit, facts.winning_cards), None)


def make_them_pay(facts: PlayFacts) -> Card | None:
    # The card that is hardest to beat; of several that are equal, the lowest.
    return min(
        facts.winning_cards,
        key=lambda card: len(facts.above(card, facts.opponents_behind)),
        default=None,
    )


FOLLOWS = (
    take_the_rest,
    spare_partners_ace,
    partner_has_it,
    leave_it_to_partner,
    duck_for_the_euchre,
    save_the_stopper,
    give_partner_a_chance,
    second_hand_low,
    cheapest_winner,
    trump_high,
    trump_in,
    take_it,
    make_them_pay,
    throwaway,
)


# Three players: the defenders are allies for a hand, but rivals for the game.
# This convention comes before all others, on lead too.


def _winner_if(facts: PlayFacts, tricks: int) -> int | None:
    """Who wins the game if the caller takes so many tricks."""
    view = facts.view
    score = tuple(map(sum, zip(view.score, view.points_if(tricks), strict=True)))
    return winning_side(view.rules, score)


def euchre_loses_the_game(facts: PlayFacts) -> bool:
    """Whether a euchre would win it for the other defender, while the caller's point would not."""
    if facts.view.rules.players != 3 or facts.making or facts.lost >= TRICKS_TO_MAKE:
        return False
    return _winner_if(facts, 1) == facts.partner and _winner_if(facts, TRICKS_TO_MAKE) is None


def let_the_caller_make_it(facts: PlayFacts) -> Card | None:
    """Lose tricks if a euchre would win the game for the other defender."""
    if not euchre_loses_the_game(facts):
        return None
    if not facts.won and _winner_if(facts, HAND_SIZE) is not None:
        return None  # the march must be stopped first
    if facts.view.trick and facts.best.seat == facts.maker:
        losing = [card for card in facts.legal if card not in facts.winning_cards]
        return losing[-1] if losing else facts.legal[-1]
    return facts.legal[0]
