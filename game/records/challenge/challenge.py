"""A finished game as one seat sends it, and the game that a friend plays on its cards."""

from dataclasses import dataclass, replace
from datetime import date

from game.engine.dealing import deal
from game.engine.errors import EuchreError
from game.engine.game import Game
from game.engine.hand import Hand
from game.records.portraits import portraits_of
from game.records.record import Occasion, Player, Record
from game.records.seating import (
    BOT_NAMES,
    OPPONENT_LEVEL,
    PARTNER_LEVEL,
    YOU,
    clean_name,
    name_key,
    with_distinct_names,
)

LONGEST_NAME = 20
NAMELESS = "Your friend"
SPARE_DEALS = 1_000  # from this number up, no game's seed has dealt


@dataclass(frozen=True, slots=True)
class Challenge:
    game: Game
    seat: int  # the sender's
    name: str  # empty if the sender gave none
    bots: tuple[Player | None, ...]  # for each seat; None for the sender and any other person
    day: date | None = None  # whose daily deals these are
    had_hints: bool = False
    had_undo: bool = False
    open_hands: bool = False
    portrait: str | None = None  # the sender's

    @classmethod
    def of(cls, record: Record, seat: int, name: str | None = None) -> "Challenge":
        """By default the sender is named as at the table. Raises `EuchreError`."""
        if not record.game.is_over:
            raise EuchreError("A game can be sent once it is over.")
        if any(record.guessed):
            raise EuchreError("Some of this game’s cards are not known, so it cannot be sent.")
        name = (record.players[seat].name if name is None else name).strip()
        if len(name) > LONGEST_NAME:
            name = name.split()[0][:LONGEST_NAME]
        helps = {mark.kind for mark in record.marks}
        return cls(
            record.game,
            seat,
            "" if name_key(name) in ("", name_key(YOU)) else clean_name(name),
            tuple(None if p.is_person or s == seat else p for s, p in enumerate(record.players)),
            record.occasion.day if record.occasion else None,
            had_hints="hint" in helps,
            had_undo="undo" in helps,
            open_hands=bool(record.open_hands),
            portrait=portraits_of(record.players)[seat],
        )

    @property
    def sender(self) -> str:
        return self.name or NAMELESS

    @property
    def side(self) -> int:
        return self.game.rules.side(self.seat)

    @property
    def other_people(self) -> list[int]:
        return [seat for seat, bot in enumerate(self.bots) if bot is None and seat != self.seat]

    def is_met_by(self, record: Record) -> bool:
        """Whether a person played the sender's seat in a game that began with the same cards."""
        yours, theirs = record.game.hands[0], self.game.hands[0]
        is_alike = yours.rules == theirs.rules and deal_of(yours) == deal_of(theirs)
        return is_alike and record.players[self.seat].is_person

    def players(self, person: Player) -> tuple[Player, ...]:
        """The table with this person in the sender's seat. Bots stand in for any other people."""
        partner = self.game.rules.partner(self.seat)
        players = [
            bot or Player(BOT_NAMES[seat], PARTNER_LEVEL if seat == partner else OPPONENT_LEVEL)
            for seat, bot in enumerate(self.bots)
        ]
        players[self.seat] = person
        return with_distinct_names(players)

    def senders_record(self) -> Record:
        """To review. It has every card, so see `Comparison.senders_record`."""
        players = [bot or Player(f"Player {seat + 1}") for seat, bot in enumerate(self.bots)]
        players[self.seat] = Player(self.sender, portrait=self.portrait)
        return Record(self.game, with_distinct_names(players), open_hands=self.open_hands)

    def new_record(self, person: Player, code: str) -> Record:
        """The friend's game, at its first deal. It keeps the code, which has the later deals."""
        game = replace(self.game, hands=(self.game.hands[0].rewound(0),))
        return Record(game, self.players(person), occasion=Occasion("challenge", code))

    def with_next_hand(self, game: Game) -> Game:
        """The friend's game with the sender's next deal, or a new one where there is none."""
        usual, sent = game.next_hand(), self.game.hands
        rules, dealer = game.rules, game.next_dealer
        played = {deal_of(hand) for hand in game.hands}
        reached = max((n for n, hand in enumerate(sent, 1) if deal_of(hand) in played), default=0)
        # A hand that only one of them threw in puts the two games out of step. If the sender
        # dealt again, that deal is left out; if the friend does, it is a spare one.
        ahead = sent[reached : reached + 1] if dealer == game.hand.dealer else sent[reached:]
        if same := next((hand for hand in ahead if hand.dealer == dealer), None):
            hand = Hand.from_cards(rules, dealer, same.dealt, same.upcard, same.kitty, game.score)
        elif len(game.hands) < len(sent) or deal_of(usual.hand) in played:
            hand = deal(rules, game.seed, SPARE_DEALS + len(game.hands), dealer, game.score)
        else:
            return usual
        return replace(game, hands=(*game.hands, hand))


def deal_of(hand: Hand) -> object:
    """Equal for two hands that give each seat the same cards, with the same dealer."""
    return hand.dealer, hand.upcard, tuple(map(frozenset, hand.dealt))
