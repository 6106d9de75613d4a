"""The glossary: every word that the hints and the lessons use, by topic."""

import re
from typing import NamedTuple

from game.engine.rules import SWITCHES


class Entry(NamedTuple):
    name: str
    meaning: str
    also: str = ""  # other names and forms, by which it can be found too


_CARDS = (
    Entry("Trump", "The suit that beats all the others, for one hand. The bidding chooses it."),
    Entry("Bowers", "The two jacks of trump’s colour. Both are trumps, and both beat its ace."),
    Entry("Right bower", "The jack of trump, and the highest card. With hearts as trump, the J♥."),
    Entry(
        "Left bower",
        "The other jack of trump’s colour, and the second highest card. With hearts as trump it "
        "is the J♦, which then counts as a heart.",
    ),
    Entry("Side suit", "Any suit but trump. Its ace is a side ace.", "off-suit off ace plain"),
    Entry("Hand", "The five cards that you hold. Also one deal, from the bidding to the score."),
    Entry("Dealer", "The player who deals, and bids last. The deal moves left after each hand."),
    Entry("Kitty", "The cards left over after the deal. They stay face down, except the top one."),
    Entry(
        "Turned card",
        "The top card of the kitty, turned face up. Its suit is the first on offer as trump.",
        "up-card upcard",
    ),
    Entry("Void", "A suit in which you hold no card. When it is led, you may trump it."),
    Entry("Singleton", "Your only card of a suit. Once it is gone, you are void.", "bare short"),
    Entry(
        "Guard",
        "A low card kept beside a high one of its suit. You play it under a better card, and the "
        "high one lives to win later.",
        "guarded unguarded protected",
    ),
    Entry("Winner", "A card that should take a trick, as the top one left in its suit.", "boss"),
    Entry("Loser", "A card that is unlikely to take a trick."),
)
_BIDDING = (
    Entry("Bidding", "Choosing trump. From the dealer’s left, each player calls or passes.", "bid"),
    Entry("Call", "To make a suit trump, which promises three tricks for your side.", "name"),
    Entry("Pass", "To leave the choice of trump to the next player."),
    Entry("Round one", "The first time round the table. Only the turned suit may be called."),
    Entry(
        "Order it up",
        "To call the turned card’s suit. The dealer picks up that card, and discards.",
        "ordering ordered",
    ),
    Entry("Assist", "To order the turned card up to your own partner, the dealer.", "assisting"),
    Entry("Pick it up", "To call the turned card’s suit as dealer, and take that card.", "pick up"),
    Entry("Discard", "To put one card away face down after picking up, so that you hold five."),
    Entry("Turn it down", "To pass as dealer in round one. Round two begins.", "turned down"),
    Entry("Round two", "The second time round the table, when another suit may be named."),
    Entry("Makers", "The side that called trump. Whoever called is the maker.", "caller"),
    Entry("Defenders", "The players who try to stop the makers taking three tricks.", "defence"),
    Entry(
        "Going alone",
        "Calling, and playing without your partner, for a bigger prize if you take all five "
        "tricks. That player, or that hand, is a loner.",
        "go lone sit out",
    ),
    Entry("Stuck", "A dealer who must name trump, because all the others passed twice."),
    Entry("Thrown in", "A hand in which everyone passed twice. Nobody scores.", "throw in"),
    Entry(
        "Seats",
        "Places in the bidding. First seat is on the dealer’s left, second seat is the dealer’s "
        "partner, and third seat is on the dealer’s right.",
        "eldest",
    ),
)
_PLAY = (
    Entry(
        "Trick",
        "One card from each player. The highest trump wins it, or else the highest card of the "
        "suit led.",
    ),
    Entry("Lead", "To play a trick’s first card. Whoever won the last trick leads.", "led leading"),
    Entry("Follow suit", "To play a card of the suit led. You must, if you have one.", "following"),
    Entry("Trumping", "Playing a trump when another suit is led and you have none of it.", "ruff"),
    Entry("Overtrump", "To play a higher trump on a trick that someone has already trumped."),
    Entry("Overtake", "To play a higher card on a trick that your partner is winning."),
    Entry(
        "Throw",
        "To play a card of another side suit when you cannot follow. It cannot win, but it can "
        "tell your partner what you are not keeping.",
        "throw off away sluff signal",
    ),
    Entry("Cash", "To lead a winner, and take its trick now."),
    Entry("Cover", "To play a higher card on an opponent’s high one."),
    Entry("Claim", "To take the rest of the tricks at once, when nobody can beat your cards."),
    Entry("Ally", "With three players, the other defender. You work together for one hand."),
)
_TACTICS = (
    Entry(
        "Next",
        "The other suit of the turned-down card’s colour. The dealer’s side probably lacks its "
        "bowers, so it is a good call from first seat.",
    ),
    Entry(
        "Switch colour",
        "To call a suit of the other colour from the turned-down card. It suits the dealer’s side.",
        "cross crossing reverse next green",
    ),
    Entry(
        "Trap pass",
        "Passing with a good hand in the turned suit, in the hope that the dealer picks it up and "
        "is euchred.",
        "bag sandbag sandbagging",
    ),
    Entry(
        "Block",
        "A call that you expect to lose, made so that the other side cannot go alone. It gives "
        "them two points to save four.",
        "donate donating",
    ),
    Entry(
        "Draw trump",
        "To lead high trumps, so that the opponents run out and cannot trump your aces.",
        "pull pulling drawing run",
    ),
    Entry("Count trump", "To keep track of which trumps are gone, and so which are still out."),
    Entry(
        "Duck",
        "To play low when you could win the trick, and keep your high card for a better moment.",
        "ducking hold back",
    ),
    Entry("Stopper", "A card that should take a trick from a loner, and so stop the march."),
    Entry("Set up a suit", "To drive out its higher cards, so that yours become winners."),
    Entry(
        "Lead through",
        "To lead when the caller plays next, so that they must choose before your partner does.",
    ),
    Entry("Second hand low", "Second to a trick, play low: your partner still plays after you."),
    Entry("Third hand high", "Third to a trick, play high: it is your side’s last chance to win."),
)
_SCORING = (
    Entry("Make it", "To take three or four tricks as the makers. It scores one point.", "made"),
    Entry("March", "Taking all five tricks. It scores two points, or four for a loner.", "sweep"),
    Entry(
        "Euchred",
        "Makers who take fewer than three tricks are euchred, and the defenders score two. Say "
        "it “YOO-kerd”.",
        "set",
    ),
    Entry("At the bridge", "One point from winning the game.", "barn"),
    Entry(
        "Six and four",
        "Two spare cards that keep a side’s score. One covers the other, and the suit signs left "
        "showing are the points.",
        "markers counters",
    ),
    Entry(
        "Renege",
        "To play another suit when you could have followed. At most tables it ends the hand, and "
        "gives the other side two points.",
        "reneging revoke",
    ),
    Entry("Table talk", "Any word or sign that tells your partner about your cards. It is barred."),
    Entry("Cut", "To move the top part of the shuffled deck to the bottom, before the deal."),
    Entry("Misdeal", "A deal that went wrong, such as one with a card face up. It is dealt again."),
)
_COACH = (
    Entry("Hint", "The move that the coach would make, knowing only what you know, and why."),
    Entry("Tutor", "The coach’s check on each move. It stops a mistake, and lets you think again."),
    Entry(
        "Points given away",
        "How many points a move loses on average, beside the best move, over many ways in which "
        "the unseen cards could lie.",
        "cost",
    ),
    Entry(
        "Slip, mistake, blunder",
        "Moves that give points away: a little, more, and a great deal. They are judged by what "
        "you could know, and not by how the hand turned out.",
        "grade",
    ),
    Entry("Luck", "The part of a result that came from the cards, and not from anyone’s choices."),
    Entry("Rating", "How well you play, judged from your decisions and not from your results."),
    Entry("Real cards", "A setting in which the table neither sorts nor marks your cards."),
    Entry("Open hands", "A game with every hand face up, for teaching. It counts for no rating."),
)
# A rule that is simply on or off is explained by its own sentence.
_HOUSE_RULES = (
    *(
        Entry(switch.title, switch.options[True].sentence)
        for switch in SWITCHES.values()
        if switch.off is False
    ),
    Entry(
        "Farmer’s hand",
        "A hand full of nines and tens. Some tables let you swap three of them for three unseen "
        "cards, which is going under, and some let you ask for a new deal.",
        "go under",
    ),
    Entry("Redeal", "A new deal, which some tables allow to a player with a very poor hand."),
)
TOPICS = {
    "The cards": _CARDS,
    "Bidding": _BIDDING,
    "Playing a trick": _PLAY,
    "Tactics": _TACTICS,
    "Scores and manners": _SCORING,
    "The coach": _COACH,
    "House rules": _HOUSE_RULES,
}
ENTRIES = tuple(entry for entries in TOPICS.values() for entry in entries)


def _words(text: str) -> str:
    """Each has a space before it, so that a search matches only where a word begins."""
    return "".join(f" {word}" for word in re.findall(r"\w+", re.sub("['’]", "", text.casefold())))


def search(typed: str) -> list[Entry]:
    """Those that go by that name come first, and then those that mention it."""
    wanted = _words(typed)
    if len(wanted) > 4:
        wanted = wanted.removesuffix("s")  # "voids" finds Void

    def where(entry: Entry) -> list[bool]:
        name = _words(entry.name)
        texts = (name, _words(entry.also), _words(entry.meaning))
        return [name.removesuffix("s") == wanted, *(wanted in text for text in texts)]

    return sorted((e for e in ENTRIES if wanted and any(where(e))), key=where, reverse=True)
