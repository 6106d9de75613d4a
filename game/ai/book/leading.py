"""What to lead. The first convention in `LEADS` that fits is followed."""

from game.ai.book.advice import convention
from game.ai.book.reading import PlayFacts
from game.engine.cards import Card

# The makers


@convention(
    "Run your trumps",
    "No opponent has a trump left, and the {card} may make them throw the wrong card.",
)
def run_trumps(table: PlayFacts) -> Card | None:
    # With the march gone, a trump is better kept to get the lead back.
    keep = table.lost and table.losers
    if table.alone and table.trumps and not table.their_trumps and not keep:
        return table.trumps[-1]
    return None


@convention(
    "Lead trump to partner's call",
    "Partner called, so lead the {card} to help draw the other side's trumps.",
)
def trump_to_partner(table: PlayFacts) -> Card | None:
    if table.partner_called and table.trumps and table.their_trumps:
        # One trick short, a small trump is better kept to take it.
        opening = not table.times_led(table.trump) and table.needed != 1
        if opening or table.boss_trumps:
            return table.trumps[-1]
    return None


@convention("Draw trump", "No opponent can beat the {card}, and it draws any trumps they hold.")
def draw_trump(table: PlayFacts) -> Card | None:
    if table.making and table.boss_trumps and table.their_trumps:
        return table.trumps[-1]
    return None


@convention(
    "Lead up to partner's trump",
    "Partner picked up a trump higher than any of yours, so lead the {card} to it.",
)
def low_to_partners_trump(table: PlayFacts) -> Card | None:
    upcard, trumps = table.view.upcard, table.trumps
    if not (table.called and len(trumps) >= 2 and table.their_trumps and table.partner_has_upcard):
        return None
    if upcard.beats(trumps[-1], table.trump) and (table.is_boss(upcard) or len(trumps) >= 3):
        return trumps[0]
    return None


@convention(
    "Force out the high trump",
    "Lead the {card}: it wins, or it drives out a higher trump while you still hold another.",
)
def force_out_trump(table: PlayFacts) -> Card | None:
    if table.making and table.their_trumps and len(table.trumps) >= 2:
        winners_to_guard = table.called and table.side_winners
        if len(table.trumps) >= 3 or table.tricks_left <= 3 or winners_to_guard:
            return table.trumps[-1]
    return None


# The defenders, who otherwise never lead trump into the makers


@convention(
    "Pull trump for the euchre",
    "No opponent can beat the {card}, and with trumps drawn your side winners can euchre them.",
)
def pull_trump_for_euchre(table: PlayFacts) -> Card | None:
    if not table.making and table.boss_trumps and table.their_trumps and table.side_winners:
        winners = len(table.boss_trumps) + len(table.side_winners)
        return table.trumps[-1] if 1 < table.needed <= winners else None
    return None


@convention(
    "Keep your ace against a loner",
    "Lead the {card} and keep your one winning suit: it may stop the loner on the last trick.",
)
def keep_only_ace(table: PlayFacts) -> Card | None:
    suits = {card.suit for card in table.side_winners}
    if table.against_loner and not table.won and len(suits) == 1:
        others = [card for card in table.losers if card.suit not in suits]
        return min(others, key=table.length, default=None)
    return None


@convention(
    "Lead one of two aces",
    "Lead the {card} now, or the loner's trumps may make you guess which winner to keep.",
)
def one_of_two_aces(table: PlayFacts) -> Card | None:
    if table.against_loner and not table.won and len({c.suit for c in table.side_winners}) > 1:
        return _safest_winner(table)
    return None


# Either side


@convention(
    "Cash a winner",
    "No opponent can hold a higher card in its suit, so only a trump beats the {card}.",
)
def cash_a_winner(table: PlayFacts) -> Card | None:
    return _safest_winner(table)


def _safest_winner(table: PlayFacts) -> Card | None:
    """The side winner that the opponents are likeliest to have to follow."""

    def safety(card: Card) -> tuple[bool, int]:
        return not table.can_be_trumped(card), len(table.out_in(card.suit, table.opponents))

    return max(reversed(table.side_winners), key=safety, default=None)


@convention(
    "Lead to partner's void",
    "Partner has none of this suit, and may be able to trump the {card}.",
)
def to_partners_void(table: PlayFacts) -> Card | None:
    if table.is_void(table.partner, table.trump):
        return None
    return next((card for card in table.losers if table.is_void(table.partner, card.suit)), None)


@convention(
    "Lead a singleton", "Once the {card} is gone you have none of its suit, and can trump it."
)
def lead_singleton(table: PlayFacts) -> Card | None:
    # With a void already, another is worth less than setting up a long suit.
    if table.trumps and len({card.suit for card in table.side_cards}) >= 3:
        singles = (card for card in table.losers if table.length(card) == 1)
        return next((card for card in singles if not table.can_be_trumped(card)), None)
    return None


@convention(
    "Lead a side suit", "Leave trump alone and lead the {card}: it may drive out a higher card."
)
def lead_side_suit(table: PlayFacts) -> Card | None:
    def promise(card: Card) -> tuple[bool, int, int, int]:
        safe, rounds = not table.can_be_trumped(card), table.times_led(card.suit)
        return safe, -rounds, table.length(card), -len(table.above(card))

    return max(reversed(table.losers), key=promise, default=None)


@convention("Only trumps left", "You hold nothing but trumps, and the {card} is the highest.")
def only_trumps(table: PlayFacts) -> Card:
    return table.trumps[-1]


# No trump


@convention("Run your winners", "With no trump, no opponent can beat the {card}.")
def run_winners(table: PlayFacts) -> Card | None:
    return max(table.side_winners, key=lambda c: (table.length(c), table.power(c)), default=None)


@convention(
    "Set up your long suit",
    "Lead the {card}: with no trump, a long suit wins tricks once the higher cards are gone.",
)
def set_up_long_suit(table: PlayFacts) -> Card | None:
    card = max(table.cards, key=lambda card: (table.length(card), table.power(card)))
    return card if table.length(card) > 1 else None


@convention("Keep your high cards", "You have no sure winner, so lead your lowest, the {card}.")
def lead_lowest(table: PlayFacts) -> Card:
    return table.cards[0]


NO_TRUMP_LEADS = (run_winners, set_up_long_suit, lead_lowest)
LEADS = (
    run_trumps,
    trump_to_partner,
    draw_trump,
    low_to_partners_trump,
    force_out_trump,
    pull_trump_for_euchre,
    keep_only_ace,
    one_of_two_aces,
    cash_a_winner,
    to_partners_void,
    lead_singleton,
    lead_side_suit,
    only_trumps,
)
