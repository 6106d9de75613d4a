"""What to play to a trick under way. The first convention in `FOLLOWS` that fits is followed."""

from game.ai.book.advice import convention
from game.ai.book.reading import PlayFacts
from game.engine.cards import Card, without


def throwaway(table: PlayFacts) -> Card:
    """The legal card that you will miss least."""
    if table.can_follow or not table.side_cards:
        return table.legal[0]

    def worth(card: Card) -> tuple[bool, bool, bool, bool, int]:
        suit = table.of_suit(card.suit)
        # Only a suit that the loner may hold can stop the march, and one winner in it will do.
        spare = card != suit[-1] and table.is_boss(suit[-1]) and table.view.alone
        useful = not table.against_loner or not (spare or table.is_void(table.maker, card.suit))
        voids = bool(table.trumps) and len(suit) == 1
        guards = len(suit) == 2 and len(table.above(suit[-1])) == 1 and table.tricks_left > 2
        return useful, table.is_boss(card), not voids, guards, -len(table.above(card))

    return min(table.side_cards, key=worth)


def why_that_card(table: PlayFacts, card: Card) -> str:
    """What made this card the `throwaway`."""
    if table.can_follow or not table.side_cards:
        return "it is the lowest that you may play"
    if len(table.side_cards) == 1:
        return "your other cards are all trumps"
    if table.against_loner and table.is_void(table.maker, card.suit):
        return "the loner has none of its suit"
    if table.is_boss(card) and not table.losers:
        return "you have no loser, so a winner must go"
    if table.is_boss(card):
        return "one winner in its suit is enough"
    if table.trumps and table.length(card) == 1:
        return "then you can trump its suit"
    return "it is the card you will miss least"


@convention(
    "Take the rest",
    "No opponent can beat the {card}, and with the lead your other cards can take the rest.",
)
def take_the_rest(table: PlayFacts) -> Card | None:
    if table.partner_winning and table.is_sure(table.best.card):
        return None
    for card in filter(table.is_sure, table.takers):
        rest = without(table.cards, [card])
        if table.can_draw_trump(rest) and not set(rest) & set(table.losers):
            return card
    return None


# Partner is winning


@convention(
    "Never trump partner's ace",
    "Only a trump beats partner's ace, so keep yours. Throw the {card}: {because}.",
    why_that_card,
)
def spare_partners_ace(table: PlayFacts) -> Card | None:
    could_trump = table.takers and not table.can_follow and table.side_cards
    if could_trump and table.partner_winning and table.best.card.rank == "A":
        return None if table.best.card.is_trump(table.trump) else throwaway(table)
    return None


@convention(
    "Overtake cheaply",
    "Every card that you may play beats partner's, so spend the lowest, the {card}.",
)
def overtake_cheaply(table: PlayFacts) -> Card | None:
    if table.partner_winning and table.holds(table.best.card) and table.takers == table.legal:
        return table.legal[0]
    return None


@convention(
    "Partner has it",
    "No opponent can top partner's card in its suit. Play the {card}: {because}.",
    why_that_card,
)
def partner_has_it(table: PlayFacts) -> Card | None:
    return throwaway(table) if table.partner_winning and table.holds(table.best.card) else None


@convention(
    "Don't overtake partner",
    "Whatever beats partner's card would beat yours too, so play the {card}.",
)
def leave_it_to_partner(table: PlayFacts) -> Card | None:
    if table.partner_winning and table.can_follow and 0 < len(table.takers) < len(table.legal):
        mine, partners = table.takers[-1], table.best.card
        if table.above(mine, table.behind) == table.above(partners, table.behind):
            return table.legal[0]
    return None


# You could take the trick, but do better not to


@convention(
    "Duck for the euchre",
    "You need both tricks and your trump is sure of the last, so try the {card} on this one.",
)
def duck_for_the_euchre(table: PlayFacts) -> Card | None:
    hope = table.partner_behind or table.partner_winning
    if not table.making and table.needed == table.tricks_left == 2 and hope:
        low, high = table.cards
        if high in table.boss_trumps and table.takers == (high,) and not table.is_boss(low):
            return low
    return None


@convention(
    "Save the stopper",
    "Keep your best trump guarded, so that the loner cannot draw it, and throw the {card}.",
)
def save_the_stopper(table: PlayFacts) -> Card | None:
    if not table.against_loner or table.won or table.can_follow or not table.side_cards:
        return None
    if table.takers and table.needs_every_guard and not any(map(table.is_sure, table.takers)):
        return throwaway(table)
    return None


@convention(
    "Give partner a chance",
    "Partner plays after you and may win this trick, so keep your trumps and throw the {card}.",
)
def give_partner_a_chance(table: PlayFacts) -> Card | None:
    if table.called and table.partner_behind and table.takers and not table.can_follow:
        assert table.partner is not None
        card = throwaway(table)
        if card in table.losers and table.above(table.best.card, [table.partner]):
            return card
    return None


@convention(
    "Second hand low",
    "Partner still plays and your trumps could all be beaten, so follow with the {card}.",
)
def second_hand_low(table: PlayFacts) -> Card | None:
    if table.led == table.trump and not table.making and table.partner_behind and table.takers:
        return None if table.holds(table.takers[-1]) else table.legal[0]
    return None


# Taking the trick


@convention(
    "Cheapest winner",
    "No opponent plays after you, and the {card} is your lowest card that wins.",
)
def cheapest_winner(table: PlayFacts) -> Card | None:
    return table.takers[0] if table.takers and not table.behind else None


@convention(
    "Trump high",
    "The {card} cannot be overtrumped, and you have high trumps enough to spare it.",
)
def trump_high(table: PlayFacts) -> Card | None:
    if table.takers and not table.can_follow and not table.is_sure(table.takers[0]):
        sure = filter(table.is_sure, table.takers)
        return next((c for c in sure if table.can_draw_trump(without(table.cards, [c]))), None)
    return None


@convention(
    "Trump in", "You cannot follow suit, and the {card} is your lowest trump that goes ahead."
)
def trump_in(table: PlayFacts) -> Card | None:
    return table.takers[0] if table.takers and not table.can_follow else None


@convention(
    "Take it while you can",
    "The {card} goes ahead, and no opponent after you can play higher in its suit.",
)
def take_it(table: PlayFacts) -> Card | None:
    return next(filter(table.holds, table.takers), None)


@convention("Make them pay", "The {card} goes ahead, and makes them spend a higher card to win.")
def make_them_pay(table: PlayFacts) -> Card | None:
    # Of cards that are as good as each other, the lowest.
    return min(table.takers, key=lambda card: len(table.above(card, table.behind)), default=None)


# You cannot take the trick


@convention(
    "Follow low", "You cannot beat the best card so far, so follow with your lowest, the {card}."
)
def follow_low(table: PlayFacts) -> Card | None:
    return table.legal[0] if table.can_follow else None


@convention(
    "Throw to a void",
    "You cannot take this trick, and without the {card} you can trump its suit.",
)
def throw_to_a_void(table: PlayFacts) -> Card | None:
    card = throwaway(table)
    return card if table.trumps and card in table.losers and table.length(card) == 1 else None


@convention("Throw off", "You cannot take this trick. Throw the {card}: {because}.", why_that_card)
def throw_off(table: PlayFacts) -> Card:
    return throwaway(table)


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
