"""What the coach may say about a card, and the test of each phrase. See claims.py."""

from collections.abc import Callable

# Opinions and aims, which no one deal can prove or refute.
ADVICE = (
    "may throw away a card that they need",
    "is likely to have high trumps",
    "this helps to pull the opponents' trumps",
    "leading trump tends to help the side that called",
    "which tends to help the side that called",
    "a small one is enough",
    "it can wait(?: for the last trick)?",
    "save it for later",
    "you are unlikely to miss it",
    "a loner needs trumps above all",
    "try to lose tricks",
    "which may win a trick",
    "it may win the loner a trick",
    "this may win, or drive that card out",
    "to trump a later trick",
    "for later",
    "spends a good card",
    "too soon",
    "throw this",
)

CLAIMS: dict[str, Callable[..., object]] = {
    # Your own cards
    "(?:keep|save|spare|lead) your <cards>(?: back)?": lambda o, cards: set(cards) <= set(o.rest),
    "(?:you keep|you still have) your <card>": lambda o, card: card in o.rest,
    "it is your last card": lambda o: not o.rest,
    "you must follow suit": lambda o: o.suit == o.led,
    "(?:it is|throw) your only <suit>": lambda o, suit: o.of(suit, o.mine) == [o.card],
    "(?:once it is gone,|then) you can trump <suit>": lambda o, suit: o.can_void(o.card, suit),
    "misses a chance to empty a suit": lambda o: (
        o.can_void(o.better, o.better.suit) and not o.can_void(o.card, o.suit)
    ),
    "that leaves you one <suit>, and once it is played you can trump <suit>": lambda o, a, b: (
        a == b == o.suit and len(o.of(a, o.rest)) == 1 and o.trumps
    ),
    "the left bower counts as a trump": lambda o: o.card.is_left_bower(o.trump),
    "(?:lead|throw) a <suit>": lambda o, suit: o.suit == suit,
    "(?:it is|throw) the one card that is not a trump": lambda o: o.side_cards == [o.card],
    "(?:it is|throw) your lowest card that is not a trump": lambda o: o.is_lowest(o.side_cards),
    "(?:it is|throw) your lowest card(?! that)": lambda o: o.is_lowest(list(o.mine)),
    "it is your lowest <suit>(?! that)": lambda o, suit: o.is_lowest(o.of(suit, o.mine)),
    "it is your highest trump": lambda o: o.card in o.trumps and not o.over(o.card, o.mine),
    "it is a trump|that (?:leads|spends a|gives up a) trump": lambda o: o.card in o.trumps,
    "that you may need to win a later trick": lambda o: o.rest,
    "all six are trumps": lambda o: len(o.trumps) == 6,
    "you have no trump(?: to give)?": lambda o: not o.trumps,
    "this is your highest card": lambda o: all(
        c.height(o.trump) <= o.card.height(o.trump) for c in o.mine
    ),
    "only a trump beats this ace": lambda o: not o.higher(o.card, o.rules.deck),
    "you save your trumps": lambda o: len(o.of(o.trump, o.rest)) == len(o.trumps) > 1,
    "(?:you have )?no sure winner": lambda o: all(o.higher(c, o.unseen) for c in o.mine),
    "lead low": lambda o: any(c.height("N") > o.card.height("N") for c in o.rest),
    "play a low <suit>": lambda o, suit: o.suit == suit and o.is_low(o.legal),
    "any <suit> will do": lambda o, s: (
        o.suit == s and all(o.is_equal(c) for c in o.legal if c != o.card)
    ),
    "your <cards> are equals(?:: no card still in play ranks between them)?": lambda o, cards: (
        cards[0] == o.card and all(map(o.is_equal, cards[1:]))
    ),
    "throw a spare <suit> and keep your <card>": lambda o, suit, card: (
        card in o.of(suit, o.rest) and o.suit == suit and not o.higher(card, o.theirs)
    ),
    "keep both <suit>: your <card> may win once the <card> is gone": lambda o, suit, mine, top: (
        mine in o.of(suit, o.rest)
        and len(o.of(suit, o.rest)) == 2
        and top in o.higher(mine, o.unseen)
        and set(o.higher(mine, o.theirs)) <= {top}
    ),
    "leaves your <card> with no small <suit> to protect it": lambda o, card, suit: (
        o.of(suit, o.rest) == [card] and o.suit == suit
    ),
    "(?:which has a better chance|lead a card that is unlikely to win anyway)": lambda o: o.higher(
        o.card, o.unseen
    ),
    "keeps a weaker card than it gives up": lambda o: (
        o.better in o.rest and o.higher(o.better, o.unseen)
    ),
    "it is less likely to win a trick than your <cards>": lambda o, cards: (
        o.card.rank != "A" and all(card.rank == "A" and card in o.rest for card in cards)
    ),
    "spends a higher <suit> than you need": lambda o, suit: (
        suit == o.suit and o.card in o.higher(o.better, o.mine)
    ),
    "gives up a likely winner": lambda o: not o.higher(o.card, o.theirs),
    "keeps a stronger card, which is no use to you while you sit out": lambda o: (
        o.hand.sits_out(o.me)
        and not o.card.beats(o.better, o.trump)
        and (o.better in o.trumps or o.better.height(o.trump) > o.card.height(o.trump))
    ),
    # The others' cards
    "no opponent can have a higher <suit>": lambda o, s: (
        s == o.suit and not o.higher(o.card, o.theirs)
    ),
    "or a trump, so they cannot beat it": lambda o: not o.of(o.trump, o.theirs),
    "(?:with no trump )?they cannot beat it": lambda o: o.stands(o.card),
    "no opponent has a trump left|with none of theirs left to pull": lambda o: (
        not o.of(o.trump, o.theirs)
    ),
    "no opponent (?:after you )?can beat (?:it|this one|this)": lambda o: o.stands(o.card),
    "no opponent can beat your <card>": lambda o, c: c in o.rest and not o.over(c, o.theirs),
    "no opponent can top your <card> in its suit": lambda o, c: (
        c in o.rest and not o.higher(c, o.theirs)
    ),
    "no opponent can top your <cards> without trumping": lambda o, cards: all(
        card in o.rest and not o.higher(card, o.theirs) for card in cards
    ),
    "they need a trump to beat it": lambda o: not o.higher(o.card, o.behind),
    "must use up a trump to beat it": lambda o: not o.higher(o.card, o.theirs),
    "an opponent has no <suit>": lambda o, suit: any(
        not o.of(suit, o.hand.held[s]) for s in o.foes
    ),
    "this may make them use up a trump|(?:an opponent )?may trump that": lambda o: o.of(
        o.trump, o.unseen
    ),
    "the loner has no <suit>": lambda o, suit: o.hand.alone and not o.of(suit, o.theirs),
    "your partner has no <suit>, and so may be able to trump it": lambda o, suit: (
        suit == o.suit and o.partners and not o.of(suit, o.partners) and o.of(o.trump, o.unseen)
    ),
    "(?:the )?<card>(?:,| is) the only higher <suit> they can have": lambda o, card, suit: (
        suit == o.suit
        and card in o.higher(o.card, o.unseen)
        and set(o.higher(o.card, o.theirs)) <= {card}
    ),
    "(?:it|this|a small trump) may drive out (?:a higher (?:one|club|diamond|heart|spade)|the)"
    "|it wins or it drives out a higher trump|trump could be beaten": lambda o: o.higher(
        o.card, o.unseen
    ),
    "could lose to a higher <suit>": lambda o, suit: suit == o.suit and o.higher(o.card, o.unseen),
    "your <card> can win later": lambda o, card: card in o.of(o.suit, o.rest),
    "pull their trumps before you lead your <card>": lambda o, card: (
        o.card in o.trumps and card in o.side_cards and not o.higher(card, o.theirs)
    ),
    "even if it loses, it pulls trumps that could beat your <card>": lambda o, card: (
        o.card in o.trumps and card in o.side_cards
    ),
    "any opponent who has a trump must give one up": lambda o: (
        o.card in o.trumps and not o.hand.trick
    ),
    "does little to help your partner's call": lambda o: (
        o.hand.maker == o.partner and o.card not in o.trumps
    ),
    "lead it now, before they run out of <suit> and can trump it": lambda o, suit: (
        suit == o.suit != o.trump
    ),
    # Who called, and what is at stake
    "you called": lambda o: o.hand.maker == o.me,
    "your partner called": lambda o: o.hand.maker == o.partner,
    "your partner picked up the <card>, which beats all your trumps": lambda o, card: (
        o.hand.taker == o.partner and card == o.hand.upcard and not o.over(card, o.mine)
    ),
    "hope your partner can win": lambda o: o.partners,
    "lead one winner now, "
    "or the loner may make you guess whether to keep it or your <card>": lambda o, card: (
        card in o.rest and not o.higher(card, o.theirs) and not o.higher(o.card, o.theirs)
    ),
    "it may stop the loner's march on the last trick"
    "|this trick stops the loner's march": lambda o: o.hand.alone and not o.making and not o.won,
    "this trick stops their march": lambda o: not o.making and not o.won,
    "this trick euchres them": lambda o: not o.making and o.won == 4 - o.most_tricks_euchred,
    "this trick is the third that the call needs": lambda o: (
        o.making and o.won == o.most_tricks_euchred == 2
    ),
    "you need both tricks and your <card> is sure of one": lambda o, card: (
        o.won == 1 and o.rest == [card] and not o.over(card, o.theirs)
    ),
    "for when the loner leads a high trump, so that your <card> can stop the march": (
        lambda o, card: (
            o.hand.alone
            and not o.won
            and len(o.higher(card, o.theirs)) < len(o.of(o.trump, o.rest))
        )
    ),
    "a euchre would win the game for the other defender"
    "|risks a euchre, which would lose you the game": lambda o: o.winner_if(2) == o.partner,
    "the points for this hand are settled, whatever you play": lambda o: (
        len(
            {
                o.hand.points_if(n)
                for n in range(6)
                if 0 <= n - o.hand.tricks_won[o.rules.side(o.hand.maker)] <= len(o.mine)
            }
        )
        == 1
    ),
    # The trick
    "you cannot beat the <card>": lambda o, card: card == o.best and not o.over(card, o.legal),
    "it beats the <card>": lambda o, card: card == o.best and o.card.beats(card, o.trump),
    "it is your lowest <suit> that beats the <card>": lambda o, suit, card: (
        (suit, card) == (o.suit, o.best) and o.is_lowest(o.over(card, o.legal))
    ),
    "spends more than you need": lambda o: (
        o.better.beats(o.best, o.trump) and o.card.beats(o.better, o.trump)
    ),
    "leaves the <card> winning": lambda o, card: card == o.best and not o.card.beats(card, o.trump),
    "you have no <suit>, so (?:trump|beat) the <card>": lambda o, suit, card: (
        (suit, card) == (o.led, o.best)
        and not o.of(suit, o.mine)
        and o.card in o.over(o.best, o.trumps)
    ),
    "no opponent plays after you": lambda o: not o.behind,
    "(?:trump it: )?only a higher trump beats this": lambda o: o.card in o.over(o.best, o.trumps),
    "use a small trump": lambda o: o.is_low(o.over(o.best, o.trumps)) and o.over(o.card, o.rest),
    "this is harder to beat than your <card>": lambda o, card: o.card in o.higher(card, o.mine),
    "this is harder to beat(?! than)": lambda o: o.card.beats(o.best, o.trump),
    "they must spend a higher <suit>(?: or a trump)? to win": lambda o, suit: (
        suit == o.suit and o.behind
    ),
    "is too easily beaten": lambda o: o.is_open(o.card) and o.better.beats(o.card, o.trump),
    "an opponent after you could still beat your <card>": lambda o, c: (
        c in o.legal and o.is_open(c)
    ),
    "you get rid of a weak card": lambda o: o.card in o.side_cards and o.higher(o.card, o.unseen),
    "your partner's <card> is sure to win": lambda o, c: (
        o.partner_leads_with(c) and o.stands(c) and not o.card.beats(c, o.trump)
    ),
    "your partner's <card> is winning so far": lambda o, card: o.partner_leads_with(card),
    "your partner's <card> could still be beaten": lambda o, c: (
        o.partner_leads_with(c) and o.is_open(c)
    ),
    "any card that beats your partner's <card> would beat yours too": lambda o, card: (
        o.partner_leads_with(card)
        and all(o.over(card, o.behind) == o.over(c, o.behind) for c in o.over(card, o.legal))
    ),
    "every card that you may play beats your partner's <card>, so use the lowest": lambda o, card: (
        o.partner_leads_with(card) and o.over(card, o.legal) == o.legal and o.is_lowest(o.legal)
    ),
    "overtakes your own partner": lambda o: (
        o.partner_leads_with(o.best) and o.higher(o.best, [o.card])
    ),
    "trumps your own partner": lambda o: (
        o.partner_leads_with(o.best) and o.card in o.trumps and not o.best.is_trump(o.trump)
    ),
    "does nothing to protect your side's trick": lambda o: (
        o.partner_leads_with(o.best) and o.is_open(o.best) and not o.card.beats(o.best, o.trump)
    ),
    "taking the trick from your partner lets you lead your <card> next": lambda o, card: (
        o.partner_leads_with(o.best) and o.stands(o.card) and card in o.rest
    ),
    "your partner plays after you and may win this trick": lambda o: o.partner in o.to_play,
    "leave this one to your partner": lambda o: (
        o.partner in o.to_play or o.partner_leads_with(o.best)
    ),
}
