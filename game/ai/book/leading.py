"""What to lead. The first convention in `LEADS` that fits is followed."""

from game.ai.book.play_facts import PlayFacts
from game.engine.cards import Card

# The makers


def _is_first_round(facts: PlayFacts) -> bool:
    """Whether trump has yet to be led, and you have a partner who may hold some."""
    return not facts.times_led(facts.trump) and not facts.is_void(facts.partner, facts.trump)


def run_trumps(facts: PlayFacts) -> Card | None:
    """Alone, with their trumps gone, lead yours: they may throw the wrong card."""
    # Once the march is lost, keep a trump to win the lead back.
    keep = facts.lost and facts.losers
    if facts.alone and facts.trumps and not facts.their_trumps and not keep:
        return facts.trumps[-1]
    return None


def trump_to_partner(facts: PlayFacts) -> Card | None:
    """Partner called, so help to draw the other side's trumps."""
    if facts.partner_called and facts.trumps and facts.their_trumps:
        lone_and_small = len(facts.trumps) == 1 and len(facts.above(facts.trumps[0])) > 2
        if facts.caller_was_stuck and lone_and_small:
            return None  # partner may be no stronger than they are, so keep it for trumping in
        # If one more trick makes the call, keep a small trump to take it.
        opening = not facts.times_led(facts.trump) and facts.tricks_needed != 1
        if opening or facts.boss_trumps:
            return facts.trumps[-1]
    return None


def draw_trump(facts: PlayFacts) -> Card | None:
    if facts.making and facts.boss_trumps and facts.their_trumps:
        # With few trumps and no side winner to protect, yours are worth more for trumping in.
        thin = len(facts.trumps) <= 2 and not facts.side_winners and facts.tricks_left > 3
        return None if thin and _is_first_round(facts) else facts.trumps[-1]
    return None


def low_to_partners_trump(facts: PlayFacts) -> Card | None:
    """Partner picked up a trump higher than any of yours, so a small one will do."""
    upcard, trumps = facts.view.upcard, facts.trumps
    if not (facts.called and len(trumps) >= 2 and facts.their_trumps and facts.partner_has_upcard):
        return None
    if upcard.beats(trumps[-1], facts.trump) and (facts.is_boss(upcard) or len(trumps) >= 3):
        return trumps[0]
    return None


def force_out_trump(facts: PlayFacts) -> Card | None:
    """It wins, or it drives out a higher trump while you still hold another."""
    if facts.making and facts.their_trumps and len(facts.trumps) >= 2:
        winners_to_guard = facts.called and facts.side_winners
        if len(facts.trumps) >= 3 or facts.tricks_left <= 3 or winners_to_guard:
            # Partner may win the first round, so a small trump will do for that.
            return facts.trumps[0 if _is_first_round(facts) and facts.side_cards else -1]
    return None


# The defenders, who otherwise never lead trump into the makers


def pull_trump_for_euchre(facts: PlayFacts) -> Card | None:
    """With their trumps drawn, your side winners can euchre them."""
    if not facts.making and facts.boss_trumps and facts.their_trumps and facts.side_winners:
        winners = len(facts.boss_trumps) + len(facts.side_winners)
        return facts.trumps[-1] if 1 < facts.tricks_needed <= winners else None
    return None


def keep_only_ace(facts: PlayFacts) -> Card | None:
    """Keep your one winning suit: it may stop the loner on the last trick."""
    suits = {card.suit for card in facts.side_winners}
    if facts.against_loner and not facts.won and len(suits) == 1:
        others = [card for card in facts.losers if card.suit not in suits]
        return min(others, key=facts.length, default=None)
    return None


def one_of_two_aces(facts: PlayFacts) -> Card | None:
    """Lead one now, or the loner's trumps may make you guess which to keep."""
    if facts.against_loner and not facts.won and len({c.suit for c in facts.side_winners}) > 1:
        return cash_a_winner(facts)
    return None


def low_against_a_loner(facts: PlayFacts) -> Card | None:
    """With no winner, lead low from a long suit, and keep a king: it may stop the march."""
    if not facts.against_loner or facts.view.tricks or facts.side_winners:
        return None

    def worth(card: Card) -> tuple[bool, int]:
        return len(facts.above(facts.of_suit(card.suit)[-1])) == 1, -facts.length(card)

    return min(facts.losers, key=worth, default=None)


# Either side


def trump_before_the_last_card(facts: PlayFacts) -> Card | None:
    """You need both tricks, for a euchre or a lone march, so their trumps must go first."""
    needs_both = not facts.lost if facts.alone else not facts.making and facts.tricks_needed == 2
    if facts.tricks_left == 2 and needs_both and facts.trumps and facts.side_cards:
        return facts.trumps[-1]
    return None


def cash_a_winner(facts: PlayFacts) -> Card | None:
    """The side winner that the opponents are likeliest to have to follow."""

    def safety(card: Card) -> tuple[bool, int]:
        return not facts.can_be_trumped(card), len(facts.out_in(card.suit, facts.opponents))

    return max(reversed(facts.side_winners), key=safety, default=None)


def to_partners_void(facts: PlayFacts) -> Card | None:
    if facts.is_void(facts.partner, facts.trump):
        return None
    return next((card for card in facts.losers if facts.is_void(facts.partner, card.suit)), None)


def lead_singleton(facts: PlayFacts) -> Card | None:
    # With a void already, another is worth less than setting up a long suit.
    if facts.trumps and len({card.suit for card in facts.side_cards}) >= 3:
        singles = (card for card in facts.losers if facts.length(card) == 1)
        return next((card for card in singles if not facts.can_be_trumped(card)), None)
    return None


def lead_side_suit(facts: PlayFacts) -> Card | None:
    """It may drive out a higher card. Partner is weak in a suit that they threw away."""

    def promise(card: Card) -> tuple[bool, bool, int, int, int]:
        safe, rounds = not facts.can_be_trumped(card), facts.times_led(card.suit)
        has_help = not facts.partner_threw(card.suit)
        return safe, has_help, -rounds, facts.length(card), -len(facts.above(card))

    return max(reversed(facts.losers), key=promise, default=None)


def only_trumps(facts: PlayFacts) -> Card:
    return facts.trumps[-1]


# No trump


def run_winners(facts: PlayFacts) -> Card | None:
    return max(facts.side_winners, key=lambda c: (facts.length(c), facts.strength(c)), default=None)


def set_up_long_suit(facts: PlayFacts) -> Card | None:
    """A long suit wins tricks once the higher cards are gone."""
    card = max(facts.cards, key=lambda card: (facts.length(card), facts.strength(card)))
    return card if facts.length(card) > 1 else None


def lead_lowest(facts: PlayFacts) -> Card:
    return facts.cards[0]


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
    low_against_a_loner,
    trump_before_the_last_card,
    cash_a_winner,
    to_partners_void,
    lead_singleton,
    lead_side_suit,
    only_trumps,
)
