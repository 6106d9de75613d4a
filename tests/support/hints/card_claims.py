"""What the coach may say about a card, and the test of each phrase. See claims.py."""

from collections.abc import Callable

from game.engine.cards import Card

WHO = "your partner|an opponent|your opponent|the (?:caller|loner|player on your (?:left|right))"


def seats_named(o, text):
    text, left = text.lower(), o.rules.left_of(o.me)
    if text == "your partner":
        return [seat for seat in o.hand.active_seats if seat == o.partner]
    if text.endswith(("caller", "loner")):
        return [o.hand.maker] * (o.hand.alone == text.endswith("loner"))
    if text.endswith("left"):
        return [seat for seat in o.foes if seat == left]
    if text.endswith("right"):
        return [seat for seat in o.foes if o.rules.left_of(seat) == o.me]
    return o.foes


def _is_out(o, seats, suit):
    return any(not o.of(suit, o.hand.held[seat]) for seat in seats)


def _plays_later(o, seats):
    return bool(o.to_play.intersection(seats))


def _is_top(o, card):
    return not o.higher(card, o.theirs)


def _could_top(o, cards, card):
    return any(each in o.higher(card, [*o.unseen, o.hand.upcard]) for each in cards)


def _only_ones_above(o, cards, card, held):
    return _could_top(o, cards, card) and set(o.higher(card, held)) <= set(cards)


def _count_out(o, suit):
    """How many of a side suit are unaccounted for."""
    return len([card for card in o.of(suit, o.unseen) if card != o.hand.upcard])


def _fewer_beat(o, card, other):
    def above(each):
        return [c for c in o.higher(each, o.unseen) if c != o.hand.upcard]

    return _is_top(o, card) or len(above(card)) < len(above(other))


def _in_play(o):
    others = o.held_by(seat for seat in o.hand.active_seats if seat != o.me)
    return [*others, *(play.card for play in o.hand.trick)]


def _between(o, cards):
    """Those that rank between the lowest and the highest card that may be played."""
    return [
        c
        for c in o.of(o.suit, cards)
        if o.over(c, o.legal) and any(c.beats(m, o.trump) for m in o.legal)
    ]


def _is_through_caller(o):
    return (
        not o.hand.trick
        and o.hand.next_active(o.me) == o.hand.maker
        and o.partners
        and not o.making
    )


def _all(o, result, is_likely):
    chances = [getattr(option, result) for option in o.appraisal.options]
    return min(chances) > 0.99 if is_likely else max(chances) < 0.01


# Opinions and aims, which no one deal can prove or refute.
ADVICE = (
    "a loner needs trumps above all",
    "try to lose tricks",
    "a winner is worth more than an empty suit",
    "either way",
    "may be long in it",
    "can then throw a weak card",
    "gives your partner less chance to throw a weak card",
    "may give them a cheap trick",
    "a trump lead would draw your partner's trumps too",
    "which helps the makers",
    "leading trump usually helps the side that called",
    "they are less likely to trump this suit",
    "(?:even a small one )?may (?:yet )?win(?: a trick| this| later)?",
    "which (?:has more chance later|is more likely to win a trick|might win later)",
    "which could win a trick",
    "(?:to|could) win (?:a later (?:trick|one)|a trick later)",
    "(?:to|could) win (?:the lead back|late on)",
    "for (?:another trick|later|nothing)",
    "(?:is|it is) (?:likelier|less likely) to (?:be trumped|win|trump this|have one)",
    "the longer you wait, the likelier it is to be trumped",
    "if you wait",
    "is the likeliest to win a trick",
    "take a sure trick",
    "is surer than hoping that your partner can win",
    "(?:(?:if you )?let this trick go|let them have this one: they must then lead)",
    "plays after their card",
    "that suit is up to you",
    "cannot lead one",
    "the next one may win too",
    "(?:they|it) may win later if another player leads the suit",
    "may be able to trump this",
    "who may then overtrump",
    "may have none left and trump this",
    "this may cost them a trump",
    "it protects your other cards",
    "may never win if you wait",
    "before they can use them",
    "before they can trump it",
    "keep it until trumps are gone",
    "it may stop the loner's march on the last trick",
    "lead one now, or you must guess which to keep for last",
    "it may win or force out a high card",
    "it may be overtrumped",
    "(?:save|keep) it",
    "if you lead it",
    "to keep the lead",
    "(?:could lose|give up) the lead",
    "get rid of a loser(?: on this trick)?",
    "to lead to your partner's trumps",
    "may hold the trick",
    # How a card goes wrong
    "leaves you (?:further from emptying a suit|with a weak card|to make an awkward lead)",
    "may (?:let them win the trick cheaply|let them win with a small trump)",
    "may (?:lose a good card|force you to throw a winner away)",
    "may leave your partner with an awkward lead",
    "may spend two of your side's (?:high )?trumps on one trick",
    "(?:and )?wastes a good card",
    "spends a good card on a trick that your partner might win",
    "on one that your partner might win",
    "keeps a (?:card that is more often beaten|trump that may clash with your partner's)",
    "relies on a card that may not hold the trick",
    "leaves your partner to lead, when the lead is better in your hand",
    "leaves your (?:best trump open to being drawn|weaker card for the last trick)",
    "leaves the opponents their trumps, to use on your side's winners",
    "lets them keep their trumps",
    "offers them a trick with any trump",
    "puts off a trick that you need",
    "misses a chance for your partner to trump",
    "gives your partner less chance to trump",
    "uses up your best hope for the end",
    "does nothing to set up a winner",
    "throws away a card with a fair chance",
    "suit is more easily trumped",
    "card is more often beaten",
    "you may need to regain the lead",
    "too soon",
    r"\b(?:first|now|then|early|may|but you)\b",
)

CLAIMS: dict[str, Callable[..., object]] = {
    # Your own cards
    "(?:(?:you )?keep|save|you still have|you can lead) <mine>(?: back| next)?": lambda o, card: (
        card in o.rest
    ),
    "you keep your <cards>": lambda o, cards: set(cards) <= set(o.rest),
    r"<card> \(the left bower\)": lambda o, card: card.is_left_bower(o.trump),
    "your <card> is the left bower: a trump, not a <suit>": lambda o, card, suit: (
        card in o.mine and card.is_left_bower(o.trump) and card.suit == suit
    ),
    "the <card> is the left bower, a trump": lambda o, card: card.is_left_bower(o.trump),
    "the <card> is the left bower, so trump was led": lambda o, card: (
        card.is_left_bower(o.trump) and o.hand.trick[0].card == card
    ),
    "it is your last card": lambda o: not o.rest,
    "you must follow suit": lambda o: o.suit == o.led,
    "the left bower counts as a trump": lambda o: o.card.is_left_bower(o.trump),
    "(?:it is|throw|lead) your only <suit>": lambda o, suit: o.of(suit, o.mine) == [o.card],
    "then you can trump <suit>": lambda o, suit: o.can_void(o.card, suit) and len(o.rest) > 1,
    "misses a chance to empty a suit": lambda o: o.can_void(o.better, o.better.suit),
    "leaves you a <suit>, so you must follow that suit and cannot trump it": lambda o, suit: (
        o.can_void(o.better, suit)
    ),
    "shorten your <suit>: once the other one is gone, you can trump <suit>": lambda o, a, b: (
        a == b == o.suit and len(o.of(a, o.rest)) == 1 and o.trumps
    ),
    "(?<!you can )(?:lead a|throw a|spare a|try the|lead|give a) <suit>": lambda o, suit: (
        o.suit == suit
    ),
    "(?:play|throw) a low <suit>|lead a small <suit>": lambda o, a, b: (
        o.suit == (a or b) and o.higher(o.card, o.rest)
    ),
    "play low|lead low(?! from)|trump low|risk the low one"
    "|a small trump draws theirs too": lambda o: o.higher(o.card, o.rest),
    "lead high|win with the high trump": lambda o: any(
        o.card.beats(card, o.trump) for card in o.of(o.suit, o.rest)
    ),
    "throw a spare <suit>": lambda o, suit: o.suit == suit and o.of(suit, o.rest),
    "(?:throw|lead) a loser|(?:throw|lead) the weaker card": lambda o: o.higher(o.card, o.unseen),
    "throw a lower card and keep <mine>": lambda o, card: (
        o.card.height(o.trump) < card.height(o.trump)
    ),
    "gives up a higher card than you need to": lambda o: (
        o.better.height(o.trump) < o.card.height(o.trump)
    ),
    "keep every trump": lambda o: o.trumps and o.card not in o.trumps,
    "keep (?:both|your) <suit>(?: together)?|leave <suit> alone": lambda o, a, b: (
        len(o.of(a or b, o.rest)) > 1
    ),
    "after <mine>": lambda o, card: card in o.rest,
    "leave <suit> to your partner, who may hold one": lambda o, suit: (
        o.suit == suit and o.partners and o.of(suit, o.unseen)
    ),
    "in case <suit> are led": lambda o, suit: o.of(suit, o.rest),
    "keep <mine>(?= in case)": lambda o, card: not o.higher(card, o.rest),
    "they are likelier to hold a higher <suit> than a higher <suit>, "
    "so this has more chance than <mine>": lambda o, a, b, card: (
        card in o.of(a, o.rest) and b == o.suit and o.higher(card, o.unseen)
    ),
    "leaves you weaker if <suit> are led|gives up a <suit>": lambda o, a, b: o.suit == (a or b),
    "leaves you nothing in that suit": lambda o: not o.of(o.suit, o.rest),
    "(?:wastes|spends|uses up|lose) a trump|draws your own side's trumps": lambda o: (
        o.card in o.trumps
    ),
    "(?:wastes a higher|spends your high|spends a high) <suit>(?: where a lower one would do)?": (
        lambda o, suit: suit == o.suit and o.card in o.higher(o.better, o.mine)
    ),
    "leaves your <card> with no small <suit> to protect it": lambda o, card, suit: (
        o.of(suit, o.rest) == [card] and o.suit == suit
    ),
    "your <cards> are equals": lambda o, cards: (
        o.card in cards and all(o.is_equal(card) for card in cards if card != o.card)
    ),
    "the <card> is a bower": lambda o, card: card.rank == "J" and card.is_trump(o.trump),
    "the <card> is out of play": lambda o, card: (
        card in _between(o, o.rules.deck) and card not in _in_play(o)
    ),
    "nothing ranks between them|the cards between them are out of play": lambda o: (
        set(_between(o, _in_play(o))) <= set(o.mine)
    ),
    "they are next in rank, so they win and lose to the same cards": lambda o: (
        set(_between(o, o.rules.deck)) <= set(o.mine)
    ),
    "no card still out ranks between your <cards>": lambda o, cards: (
        set(cards) <= set(o.legal) and not _between(o, o.theirs + o.partners)
    ),
    "<mine> is better than <mine> only against the <card>": lambda o, high, low, card: (
        high in o.higher(low, o.legal)
        and card in _between(o, o.rules.deck)
        and set(_between(o, o.theirs + o.partners)) <= {card}
    ),
    "your one trump can win only one trick, whether you play it now or last": lambda o: (
        len(o.trumps) == 1 and len(o.mine) == 2
    ),
    "play your lowest": lambda o: o.is_lowest(o.legal) or o.is_lowest(o.side_cards),
    "none of these cards is likely to win a later trick": lambda o: all(
        card in o.side_cards and o.higher(card, o.unseen) for card in o.legal
    ),
    "the trumps that are left will decide this hand": lambda o: (
        not o.of(o.trump, o.legal) and o.of(o.trump, [*o.unseen, o.hand.upcard])
    ),
    "your side needs just one more trick, and should get it either way": lambda o: (
        o.making
        and o.won == o.most_tricks_euchred
        and all(each.made > 0.9 for each in o.appraisal.options)
    ),
    "the march is stopped, and a euchre is unlikely": lambda o: (
        not o.making and o.won and all(each.made > 0.9 for each in o.appraisal.options)
    ),
    "the march is gone, and your point is nearly safe": lambda o: (
        o.making
        and o.won < len(o.hand.tricks)
        and all(each.made > 0.9 for each in o.appraisal.options)
    ),
    "your high card is harder to beat now, but may win later if you save it": lambda o: (
        o.legal == o.of(o.suit, o.legal)
        and (not o.hand.trick or o.over(o.best, o.legal) == o.legal)
    ),
    "do not lead low from under <mine>": lambda o, card: (
        not o.hand.trick and card in o.side_cards and _is_top(o, card)
    ),
    "lead your one loser while your partner may still have a trump for it": lambda o: (
        o.side_cards == [o.card] and o.higher(o.card, o.unseen) and o.partners
    ),
    "playing to win is about as good as letting this trick go with <mine>": lambda o, card: (
        o.card.beats(o.best, o.trump)
        and not card.beats(o.best, o.trump)
        and o.appraisal.of(o.with_card(card)).is_close
    ),
    "<mine> may win after <mine>": lambda o, low, high: (
        {low, high} <= set(o.of(high.suit, o.rest)) and _is_top(o, high)
    ),
    "any five of these should take every trick": lambda o: o.making and _all(o, "march", True),
    "beating it is safer but spends a good card": lambda o: o.behind and o.over(o.best, o.legal),
    "a march needs both of your cards to win, in either order": lambda o: (
        o.hand.alone and o.making and o.won == 3 and len(o.mine) == 2
    ),
    "you can lead a trump next and draw theirs": lambda o: o.making and o.of(o.trump, o.rest),
    "a march for the caller, so aim for just one trick": lambda o: (
        not o.won and o.winner_if(5) == o.hand.maker
    ),
    "they have a trick, so nobody can take all five": lambda o: (
        o.making and o.won < len(o.hand.tricks) and _all(o, "made", True)
    ),
    "your side has a trick, so nobody can take all five": lambda o: o.won and _all(o, "made", True),
    "one point ends the game, so a march adds nothing": lambda o: o.wins_with(
        o.rules.side(o.hand.maker), 1
    ),
    "this trick keeps alive your chance of all five": lambda o: (
        o.making and o.won == len(o.hand.tricks)
    ),
    "this trick keeps alive your chance of a euchre": lambda o: (
        not o.making and o.won + len(o.mine) == 5 - o.most_tricks_euchred
    ),
    "keep <mine> to trump with: if you lead it, it could lose to <high>": lambda o, card, high: (
        card in o.of(o.trump, o.rest) and _could_top(o, high, card)
    ),
    "<mine> is about as good a lead, but not <mine>, which could lose to <high>": (
        lambda o, tied, poor, high: (
            o.appraisal.of(o.with_card(tied)).is_close
            and o.appraisal.of(o.with_card(poor)).loss > 0
            and _could_top(o, high, poor)
        )
    ),
    "only one <suit> is still out": lambda o, suit: len(o.of(suit, o.theirs)) <= 1,
    "a trump lead uses up one of yours"
    "|a trump lead pulls their trumps, but spends one that you could trump with": lambda o: (
        o.trumps and not o.hand.trick
    ),
    "you have no trump or top card to lead": lambda o: (
        not o.trumps and all(o.higher(card, o.unseen) for card in o.mine)
    ),
    "lead trump through the caller, who must play before your partner": lambda o: (
        o.card in o.trumps and _is_through_caller(o)
    ),
    "(?<!who )must play before your partner": _is_through_caller,
    "<who> may have no <suit>": lambda o, seats, suit: seats and suit == o.suit,
    "defenders seldom lead trump, but here": lambda o: not o.making and o.card in o.trumps,
    "leaves their trumps in, while you have a winner to protect": lambda o: (
        o.card in o.side_cards and any(_is_top(o, card) for card in o.side_cards)
    ),
    "you sit out": lambda o: o.hand.sits_out(o.me),
    "give your highest trump": lambda o: o.card in o.trumps and not o.over(o.card, o.mine),
    "you have no trump to give, and your highest card": lambda o: (
        not o.trumps and all(c.height(o.trump) <= o.card.height(o.trump) for c in o.mine)
    ),
    "keeps a stronger card, which is no use to you": lambda o: (
        not o.card.beats(o.better, o.trump)
        and (o.better in o.trumps or o.better.height(o.trump) > o.card.height(o.trump))
    ),
    # How high a card stands
    "<mine>, the top <suit>(?: left)?|<mine> covers <suit>": lambda o, a, b, c, d: (
        _is_top(o, a or c) and (a or c) in o.of(b or d, o.rest)
    ),
    "(?:lead|with) your top <suit>|this is the top <suit>": lambda o, a, b: (
        o.suit == (a or b) and not o.higher(o.card, o.behind)
    ),
    "gives up a likely winner|risks a winner while they may still trump it": lambda o: _is_top(
        o, o.card
    ),
    "you hold a winner": lambda o: _is_top(o, o.better),
    "you have winners in two suits": lambda o: (
        len({card.suit for card in o.side_cards if _is_top(o, card)}) > 1
    ),
    "<mine>, which only <high> tops": lambda o, card, high: _only_ones_above(
        o, high, card, o.theirs
    ),
    "<mine>, which fewer cards can beat": lambda o, card: _fewer_beat(o, card, o.card),
    "fewer cards can beat this than <mine>": lambda o, card: _fewer_beat(o, o.card, card),
    "gives up the card with more chance of a trick": lambda o: _fewer_beat(o, o.card, o.better),
    "<mine> could lose to <high>": lambda o, card, high: (
        card in o.rest and _could_top(o, high, card)
    ),
    "that could lose to <high>": lambda o, high: _could_top(o, high, o.card),
    "<mine> could lose the lead": lambda o, card: o.over(card, o.unseen),
    "<high> could beat <mine>, but not this": lambda o, high, card: (
        _could_top(o, high, card) and not o.over(o.card, high)
    ),
    "to drive that out": lambda o: not o.hand.trick,
    "this may drive out <high>, and then <mine> is the top <suit>": lambda o, high, card, suit: (
        suit == o.suit and card in o.of(suit, o.rest) and _only_ones_above(o, high, card, o.theirs)
    ),
    "(?:the low one|your [^ ]+) can go under <high>, and <mine> may then win": lambda o, high, c: (
        len(o.of(c.suit, o.rest)) == 2 and _only_ones_above(o, high, c, o.theirs)
    ),
    "<mine> may yet win": lambda o, card: card in o.rest,
    "<suit> have been led before": lambda o, suit: any(
        trick[0].card.suit == suit and not trick[0].card.is_trump(o.trump)
        for trick in o.hand.tricks
    ),
    "<mine> will win a trick whenever you play it": lambda o, card: (
        card in o.of(o.trump, o.rest) and _is_top(o, card)
    ),
    "spends a sure trick": lambda o: o.card in o.trumps and _is_top(o, o.card),
    "no opponent can beat (?:it|this)|but cannot beat this|this wins for sure|lead the sure winner"
    "|this draws trump and keeps the lead|this is enough to win(?: the trick)?": (
        lambda o: o.stands(o.card)
    ),
    "take this trick before you risk the lead with <mine>": lambda o, card: card in o.rest,
    "(?:they|a player with none) may throw away the <suit> that beats <mine>": lambda o, s, card: (
        card in o.of(s, o.rest) and o.higher(card, o.unseen)
    ),
    "it takes <high> to beat this": lambda o, high: _only_ones_above(o, high, o.card, o.theirs),
    # The others' cards
    "(?<!if )(?<!when )<who> has no <suit>": _is_out,
    "<who> is out of <suit> too": _is_out,
    "<who> may be out of <suit> too": lambda o, seats, suit: _plays_later(o, seats),
    "but may have a <suit>": lambda o, suit: o.of(suit, o.unseen),
    "they have no trumps left to draw|with none of theirs left to pull": lambda o: (
        not o.of(o.trump, o.theirs)
    ),
    "(?:<who> )?must spend a trump to (?:win|beat it)": lambda o, _: _is_top(o, o.card),
    "(?:they )?could trump <mine>(?: cheaply)?|<mine> could be trumped": lambda o, a, b: (
        (a or b) in o.side_cards and o.of(o.trump, [*o.unseen, o.hand.upcard])
    ),
    "you hold many <suit>, so they may have none": lambda o, suit: len(o.of(suit, o.mine)) > 2,
    "your side can still draw their trumps": lambda o: o.making and o.trumps,
    "they may trump a <suit>": lambda o, suit: suit == o.suit != o.trump,
    "may be trumped while they still hold trumps": lambda o: o.card in o.side_cards,
    "draw trump|draws (?:their|the opponents') trumps": lambda o: (
        o.card in o.trumps and not o.hand.trick
    ),
    "even if this loses": lambda o: o.higher(o.card, [*o.unseen, o.hand.upcard]),
    "it pulls trumps that could take <mine>": lambda o, card: (
        card in o.side_cards and _is_top(o, card)
    ),
    "it draws": lambda o: o.card in o.trumps,
    "more <suit> than <suit> are out(?:, so <who>)?": lambda o, a, b, _: (
        _count_out(o, a) > _count_out(o, b) or not o.of(b, o.theirs)
    ),
    "fewer <suit> than <suit> are out(?:, so your partner)?": lambda o, a, b: (
        _count_out(o, a) < _count_out(o, b) or not o.of(a, o.theirs)
    ),
    "<suit> are a card short, as their jack is a trump, so your partner": lambda o, suit: (
        suit == o.suit and Card("J", suit).is_left_bower(o.trump)
    ),
    "<who> is likelier to have a <suit> than a <suit>": lambda o, seats, a, b: (
        b == o.suit and o.of(a, o.unseen)
    ),
    "your partner threw a <suit> earlier": lambda o, suit: any(
        seat == o.partner and o.of(suit, [card]) and not o.of(suit, [trick[0].card])
        for trick in o.hand.tricks
        for seat, card in trick
    ),
    "your partner might have to overtake <mine>": lambda o, card: o.higher(card, o.unseen),
    "before your partner plays": lambda o: o.partners,
    # A case that the layouts point to is only supposed, so it need only be possible.
    "(?:goes wrong )?mostly when <who> (?:has|can trump) (?:no |a |two )?(?:<suit>|<high>)"
    "(?: or more)?": lambda o, seats, suit, high: seats and (suit or set(high) - set(o.mine)),
    "you (?:take every trick|make the call) more often that way": lambda o: o.making,
    "you (?:stop their march|euchre them) more often that way": lambda o: not o.making,
    "play for all five tricks": lambda o: o.making and o.won == len(o.hand.tricks),
    "your partner chose this suit": lambda o: o.hand.maker == o.partner and o.card in o.trumps,
    "this and <mine> are both top cards": lambda o, card: _is_top(o, card) and _is_top(o, o.card),
    "you can spare this winner": lambda o: _is_top(o, o.card),
    "playing the <card> is safer, but takes all five less often": lambda o, card: (
        (safe := o.appraisal.of(o.with_card(card))).made > o.appraisal.best.made
        and safe.march < o.appraisal.best.march
    ),
    "which would let you trump <suit>": lambda o, suit: len(o.of(suit, o.mine)) == 1 and o.trumps,
    "throwing <mine> does worse": lambda o, card: o.appraisal.of(o.with_card(card)).loss > 0,
    # Who called, and what is at stake
    "your side called": lambda o: o.making,
    "your partner called": lambda o: o.hand.maker == o.partner,
    "your partner picked up the <card>": lambda o, card: (
        o.hand.taker == o.partner and card == o.hand.upcard
    ),
    "this trick stops the loner's march": lambda o: o.hand.alone and not o.making and not o.won,
    "this trick stops their march": lambda o: not o.making and not o.won,
    "this trick euchres them": lambda o: not o.making and o.won == 4 - o.most_tricks_euchred,
    "this trick makes your side's call": lambda o: o.making and o.won == o.most_tricks_euchred,
    "this trick is one that you cannot afford to lose": lambda o: (
        o.making and o.won + len(o.rest) == o.most_tricks_euchred
    ),
    "you need both tricks": lambda o: (
        len(o.mine) == 2
        and o.won + 1 == (o.most_tricks_euchred if o.making else 4 - o.most_tricks_euchred)
    ),
    "to play under a high trump, so that <mine> can stop a march": lambda o, card: (
        not o.making and not o.won and len(o.higher(card, o.theirs)) < len(o.of(o.trump, o.rest))
    ),
    "it hardly matters(?: which card you part with| which you play)?"
    "|it is a guess: playing to win now, or saving the card, comes out about even"
    "|which card to keep for later is a guess"
    "|it is a guess|no suit is safer than another"
    "|each card does best against some hands, and you cannot tell which they hold"
    "|whatever you play, your chances are about the same": lambda o: all(
        option.is_close for option in o.appraisal.options
    ),
    "it is a close choice": lambda o: o.appraisal.rivals,
    "your side should take all five, whatever you play": lambda o: (
        o.making and _all(o, "march", True)
    ),
    "they should take all five, whatever you play": lambda o: (
        not o.making and _all(o, "march", True)
    ),
    "your point looks safe": lambda o: o.making and _all(o, "made", True),
    "they look sure of their point": lambda o: not o.making and _all(o, "made", True),
    "with no march": lambda o: _all(o, "march", False),
    "(?<!settled, )(?<=, )whatever you play": lambda o: all(
        option.is_close for option in o.appraisal.options
    ),
    "a euchre looks certain, whatever you play": lambda o: _all(o, "made", False),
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
    "you have no <suit>(?=,| and cannot)": lambda o, suit: (
        not o.hand.trick or (suit == o.led and not o.of(suit, o.mine))
    ),
    "cannot win": lambda o: not o.over(o.best, o.legal),
    "you cannot beat the <card>": lambda o, card: card == o.best and not o.over(card, o.legal),
    "(?<!cannot )(?<!may )(?:beat|this already beats) the <card>": lambda o, card: (
        card == o.best and o.card.beats(card, o.trump)
    ),
    "(?:over)?trump the <card>": lambda o, c: c == o.best and o.card in o.over(c, o.trumps),
    "trump it: it takes a higher trump to win": lambda o: o.card in o.over(o.best, o.trumps),
    "leaves the <card> winning, when you could beat it": lambda o, card: (
        card == o.best and not o.card.beats(card, o.trump) and o.over(card, o.legal)
    ),
    "you play last, so the trick is yours": lambda o: o.to_play == {o.me} and o.stands(o.card),
    "if you throw a card instead, the trick is theirs|a low card gives them the trick": lambda o: (
        o.partner not in o.to_play and not o.partner_leads_with(o.best)
    ),
    "your partner cannot beat it by following suit": lambda o: not o.higher(o.best, o.partners),
    "<who> needs <high>(?: or a trump)? to win(?: the trick)?": lambda o, seats, high: (
        _plays_later(o, seats) and _only_ones_above(o, high, o.card, o.behind)
    ),
    "<who> (?:plays after you|is unlikely to overtrump)": _plays_later,
    "(?<!bower )(?<![♣♦♥♠] )could (?:beat|overtrump) <mine>": lambda o, card: (
        card in o.legal and o.behind and o.over(card, [*o.unseen, o.hand.upcard])
    ),
    "could (?:beat|trump) your partner's <card>": lambda o, c: (
        o.partner_leads_with(c) and o.behind and o.over(c, [*o.unseen, o.hand.upcard])
    ),
    "may beat the <card>": lambda o, card: card == o.best,
    "but needs a trump to beat this": lambda o: not o.higher(o.card, o.behind),
    "this is harder to beat": lambda o: o.card.beats(o.best, o.trump),
    "is too easily beaten by a player still to come": lambda o: (
        o.behind and o.better.beats(o.card, o.trump)
    ),
    "wins now": lambda o: o.stands(o.card),
    "<mine> plays after their card": lambda o, card: card in o.rest and not o.behind,
    "your partner's <card> is sure to win": lambda o, c: (
        o.partner_leads_with(c) and o.stands(c) and not o.card.beats(c, o.trump)
    ),
    "your partner's <card> (?:is winning|may hold the trick)": lambda o, card: o.partner_leads_with(
        card
    ),
    "whatever beats your partner's <card> would beat <mine> too": lambda o, card, mine: (
        o.partner_leads_with(card) and o.over(card, o.behind) == o.over(mine, o.behind)
    ),
    "every card that you may play beats your partner's <card>": lambda o, card: (
        o.partner_leads_with(card) and o.over(card, o.legal) == o.legal
    ),
    "overtakes your own partner|take the trick from your partner": lambda o: (
        o.partner_leads_with(o.best) and o.card.beats(o.best, o.trump)
    ),
    "trumps your own partner": lambda o: (
        o.partner_leads_with(o.best) and o.card in o.trumps and not o.best.is_trump(o.trump)
    ),
    "give your partner a chance at this one": lambda o: (
        o.partner in o.to_play or o.partner_leads_with(o.best)
    ),
}
