"""What to play to a trick under way. The first convention in `FOLLOWS` that fits is followed."""

from game.ai.book.advice import convention
from game.ai.book.play_facts import PlayFacts
from game.engine.cards import HAND_SIZE, Card, without
from game.engine.scoring import TRICKS_TO_MAKE, winning_side


def throwaway(facts: PlayFacts) -> Card:
    """The legal card that you will miss least."""
    if facts.can_follow or not facts.side_cards:
        return facts.legal[0]

    def importance(card: Card) -> tuple[bool, bool, bool, bool, int]:
        suit = facts.of_suit(card.suit)
        # Only a suit that the loner may hold can stop the march, and one winner in it will do.
        spare = card != suit[-1] and facts.is_boss(suit[-1]) and facts.view.alone
        useful = not facts.against_loner or not (spare or facts.is_void(facts.maker, card.suit))
        voids = bool(facts.trumps) and len(suit) == 1
        guards = len(suit) == 2 and len(facts.above(suit[-1])) == 1 and facts.tricks_left > 2
        return useful, facts.is_boss(card), not voids, guards, -len(facts.above(card))

    return min(facts.side_cards, key=importance)


def why_that_card(facts: PlayFacts, card: Card) -> str:
    """What made this card the `throwaway`."""
    if facts.can_follow or not facts.side_cards:
        return "it is the lowest that you may play"
    if len(facts.side_cards) == 1:
        return "your other cards are all trumps"
    if facts.against_loner and facts.is_void(facts.maker, card.suit):
        return "the loner has none of its suit"
    if facts.is_boss(card) and not facts.losers:
        return "you have no loser, so a winner must go"
    if facts.is_boss(card):
        return "one winner in its suit is enough"
    if facts.trumps and facts.length(card) == 1:
        return "then you can trump its suit"
    return "it is the card you will miss least"


@convention(
    "Take the rest",
    "No opponent can beat the {card}, and with the lead your other cards can take the rest.",
)
def take_the_rest(facts: PlayFacts) -> Card | None:
    if facts.partner_winning and facts.is_sure(facts.best.card):
        return None
    for card in filter(facts.is_sure, facts.winning_cards):
        rest = without(facts.cards, [card])
        if facts.can_draw_trump(rest) and not set(rest) & set(facts.losers):
            return card
    return None


# Partner is winning


@convention(
    "Never trump partner's ace",
    "Only a trump beats partner's ace, so keep yours. Throw the {card}: {because}.",
    why_that_card,
)
def spare_partners_ace(facts: PlayFacts) -> Card | None:
    could_trump = facts.winning_cards and not facts.can_follow and facts.side_cards
    if could_trump and facts.partner_winning and facts.best.card.rank == "A":
        return None if facts.best.card.is_trump(facts.trump) else throwaway(facts)
    return None


@convention(
    "Overtake cheaply",
    "Every card that you may play beats partner's, so spend the lowest, the {card}.",
)
def overtake_cheaply(facts: PlayFacts) -> Card | None:
    if (
        facts.partner_winning
        and facts.tops_suit(facts.best.card)
        and facts.winning_cards == facts.legal
    ):
        return facts.legal[0]
    return None


@convention(
    "Partner has it",
    "No opponent can top partner's card in its suit. Play the {card}: {because}.",
    why_that_card,
)
def partner_has_it(facts: PlayFacts) -> Card | None:
    return throwaway(facts) if facts.partner_winning and facts.tops_suit(facts.best.card) else None


@convention(
    "Don't overtake partner",
    "Whatever beats partner's card would beat yours too, so play the {card}.",
)
def leave_it_to_partner(facts: PlayFacts) -> Card | None:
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


@convention(
    "Duck for the euchre",
    "You need both tricks and your trump is sure of the last, so try the {card} on this one.",
)
def duck_for_the_euchre(facts: PlayFacts) -> Card | None:
    hope = facts.partner_behind or facts.partner_winning
    if not facts.making and facts.tricks_needed == facts.tricks_left == 2 and hope:
        low, high = facts.cards
        if high in facts.boss_trumps and facts.winning_cards == (high,) and not facts.is_boss(low):
            return low
    return None


@convention(
    "Save the stopper",
    "Keep your best trump guarded, so that the loner cannot draw it, and throw the {card}.",
)
def save_the_stopper(facts: PlayFacts) -> Card | None:
    if not facts.against_loner or facts.won or facts.can_follow or not facts.side_cards:
        return None
    if (
        facts.winning_cards
        and facts.needs_every_guard
        and not any(map(facts.is_sure, facts.winning_cards))
    ):
        return throwaway(facts)
    return None


@convention(
    "Give partner a chance",
    "Partner plays after you and may win this trick, so keep your trumps and throw the {card}.",
)
def give_partner_a_chance(facts: PlayFacts) -> Card | None:
    if facts.called and facts.partner_behind and facts.winning_cards and not facts.can_follow:
        assert facts.partner is not None
        card = throwaway(facts)
        if card in facts.losers and facts.above(facts.best.card, [facts.partner]):
            return card
    return None


@convention(
    "Second hand low",
    "Partner still plays and your trumps could all be beaten, so follow with the {card}.",
)
def second_hand_low(facts: PlayFacts) -> Card | None:
    if (
        facts.led == facts.trump
        and not facts.making
        and facts.partner_behind
        and facts.winning_cards
    ):
        return None if facts.tops_suit(facts.winning_cards[-1]) else facts.legal[0]
    return None


# Taking the trick


@convention(
    "Cheapest winner",
    "No opponent plays after you, and the {card} is your lowest card that wins.",
)
def cheapest_winner(facts: PlayFacts) -> Card | None:
    return facts.winning_cards[0] if facts.winning_cards and not facts.opponents_behind else None


@convention(
    "Trump high",
    "The {card} cannot be overtrumped, and you have high trumps enough to spare it.",
)
def trump_high(facts: PlayFacts) -> Card | None:
    if facts.winning_cards and not facts.can_follow and not facts.is_sure(facts.winning_cards[0]):
        sure = filter(facts.is_sure, facts.winning_cards)
        return next((c for c in sure if facts.can_draw_trump(without(facts.cards, [c]))), None)
    return None


@convention(
    "Trump in", "You cannot follow suit, and the {card} is your lowest trump that goes ahead."
)
def trump_in(facts: PlayFacts) -> Card | None:
    return facts.winning_cards[0] if facts.winning_cards and not facts.can_follow else None


@convention(
    "Take it while you can",
    "The {card} goes ahead, and no opponent after you can play higher in its suit.",
)
def take_it(facts: PlayFacts) -> Card | None:
    return next(filter(facts.tops_suit, facts.winning_cards), None)


@convention("Make them pay", "The {card} goes ahead, and makes them spend a higher card to win.")
def make_them_pay(facts: PlayFacts) -> Card | None:
    # The card that is hardest to beat; of several that are equal, the lowest.
    return min(
        facts.winning_cards,
        key=lambda card: len(facts.above(card, facts.opponents_behind)),
        default=None,
    )


# You cannot take the trick


@convention(
    "Follow low", "You cannot beat the best card so far, so follow with your lowest, the {card}."
)
def follow_low(facts: PlayFacts) -> Card | None:
    return facts.legal[0] if facts.can_follow else None


@convention(
    "Throw to a void",
    "You cannot take this trick, and without the {card} you can trump its suit.",
)
def throw_to_a_void(facts: PlayFacts) -> Card | None:
    card = throwaway(facts)
    return card if facts.trumps and card in facts.losers and facts.length(card) == 1 else None


@convention("Throw off", "You cannot take this trick. Throw the {card}: {because}.", why_that_card)
def throw_off(facts: PlayFacts) -> Card:
    return throwaway(facts)


FOLLOWS = (
    take_the_rest,
    spare_partners_ace,
    overtake_cheaply,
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
    follow_low,
    throw_to_a_void,
    throw_off,
)


# Three players: the defenders are allies for a hand, but rivals for the game.
# This convention comes before all others, on lead too.


def _winner_if(facts: PlayFacts, tricks: int) -> int | None:
    """Who wins the game if the caller takes so many tricks."""
    view = facts.view
    score = tuple(map(sum, zip(view.score, view.points_if(tricks), strict=True)))
    return winning_side(view.rules, score)


@convention(
    "Let the caller make it",
    "A euchre would win the game for the other defender, so try to lose tricks: play the {card}.",
)
def let_the_caller_make_it(facts: PlayFacts) -> Card | None:
    if facts.view.rules.players != 3 or facts.making or facts.lost >= TRICKS_TO_MAKE:
        return None
    if _winner_if(facts, 1) != facts.partner or _winner_if(facts, TRICKS_TO_MAKE) is not None:
        return None
    if not facts.won and _winner_if(facts, HAND_SIZE) is not None:
        return None  # the march must be stopped first
    if facts.view.trick and facts.best.seat == facts.maker:
        losing = [card for card in facts.legal if card not in facts.winning_cards]
        return losing[-1] if losing else facts.legal[-1]
    return facts.legal[0]
