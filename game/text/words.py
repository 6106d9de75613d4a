"""What the table says about a hand, in the players' own words."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from game.engine.cards import HAND_SIZE, SUIT_NAMES, SUIT_SIGNS, Card, Suit
from game.engine.moves import Move, Verb
from game.engine.public_state import Phase, PublicState, Turn
from game.engine.rules import Rules
from game.engine.view import View
from game.records.record import Player
from game.records.seating import YOU
from game.ui.toolkit import theme
from game.ui.toolkit.appearance import cached
from game.ui.toolkit.paint import text
from game.ui.toolkit.theme import Type

NAME_ROOM = 5.67  # times the size of the type, so that a name is the same at every text size
PLAIN_BIDS = {
    Verb.PASS: "Pass",
    Verb.DEFEND: "Defend alone",
    Verb.FARM: "Farmer’s hand",
    Verb.REDEAL: "Redeal",
}
NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight")


def counted(number: int, thing: str) -> str:
    return f"{NUMBERS[number]} {thing}{'' if number == 1 else 's'}"


def suit_label(suit: Suit) -> str:
    return f"{SUIT_SIGNS.get(suit, '')} {SUIT_NAMES[suit].capitalize()}".strip()


def card_list(cards: Iterable[Card]) -> str:
    return ", ".join(card.label for card in cards)


def standing(table: PublicState, seat: int) -> str:
    """The tag that the caller, or a lone defender, keeps through the hand."""
    if seat == table.defender:
        return "Defends alone"
    return f"{'Alone in' if table.alone else 'Called'} {SUIT_SIGNS.get(table.trump, 'no trump')}"


def order_words(table: PublicState, seat: int) -> str:
    """What a seat says to make the up-card's suit trump."""
    if table.taker_after(seat, alone=False) == seat:
        return "Pick it up"
    return "Assist" if table.rules.partner(seat) == table.dealer else "Order it up"


def bubble(table: PublicState, turn: Turn) -> str:
    move = turn.move
    if move.verb == Verb.NAME:
        return f"Named {SUIT_SIGNS[move.suit]}"
    if move.verb != Verb.CALL:
        return PLAIN_BIDS[move.verb]
    if move.alone:
        return f"{suit_label(move.suit)}, alone"
    return order_words(table, turn.seat) if turn.phase is Phase.ROUND_ONE else suit_label(move.suit)


def move_words(view: View, move: Move) -> str:
    """A move of the viewer's, as advice."""
    assert view.seat is not None
    if move.verb == Verb.FARM:
        return f"Swap {card_list(move.cards)}"
    if move.verb == Verb.NAME:
        return f"Name {SUIT_NAMES[move.suit]}"
    if view.phase is Phase.DEFEND and not move.alone:
        return "Keep your partner"
    if move.cards:
        verb = "Lead" if view.phase is Phase.PLAY and not view.trick else move.verb.capitalize()
        return f"{verb} the {move.card.label}"
    if move.verb == Verb.CALL and move.alone:
        return f"Go alone in {SUIT_NAMES[move.suit]}"
    if move.verb == Verb.CALL and view.turned_down:
        return f"Call {SUIT_NAMES[move.suit]}"
    return bubble(view, Turn(view.seat, view.phase, move))


def _shortened(name: str) -> str:
    return text.shorten(name, theme.LABEL, NAME_ROOM * theme.LABEL.size)


@cached(64)
def _fitted(name: str, word: int) -> str:
    """The whole name if it fits, or else one word of it."""
    part = name.split()[word]
    if _shortened(name) == name or part == YOU or part.isdigit():
        part = name
    return _shortened(part)


@dataclass(frozen=True)
class PlayerNames:
    """The players, as the table speaks of them. A person who plays alone with bots is "you"."""

    rules: Rules
    players: Sequence[Player]

    @cached_property
    def you(self) -> int | None:
        people = [seat for seat, player in enumerate(self.players) if player.is_person]
        return people[0] if len(people) == 1 else None

    def short_name(self, seat: int) -> str:
        """Short enough for any sentence, and still unlike the others."""
        for word in (0, -1):
            names = [_fitted(player.name, word) for player in self.players]
            if names.count(names[seat]) == 1:
                return names[seat]
        number = names[: seat + 1].count(names[seat])
        return _shortened(f"{names[seat].rstrip('…')} {number}")

    def name(self, seat: int) -> str:
        return YOU if seat == self.you else self.short_name(seat)

    def does(self, seat: int, verb: str) -> str:
        return f"{self.name(seat)} {verb}{'' if self.name(seat) == YOU else 's'}"

    def seats(self, side: int) -> list[int]:
        seats = [seat for seat in self.rules.seats if self.rules.side(seat) == side]
        return sorted(seats, key=lambda seat: seat != self.you)

    def side(self, side: int) -> str:
        return " & ".join(map(self.name, self.seats(side)))

    def side_lines(self, side: int, style: Type, room: float) -> list[str]:
        """On one line, or else on two, with the & wherever there is room for it."""
        first, *partners = map(self.name, self.seats(side))
        forms = [[self.side(side)]]
        for second in partners:
            forms += [[f"{first} &", second], [first, f"& {second}"], [first, second]]
        fits = (form for form in forms if all(text.width(line, style) <= room for line in form))
        return next(fits, forms[-1])

    def wins(self, side: int) -> str:
        seats = self.seats(side)
        return self.does(seats[0], "win") if len(seats) == 1 else f"{self.side(side)} win"

    def role(self, seat: int) -> str:
        level = (self.players[seat].level or "").capitalize()
        is_partner = self.you is not None and self.rules.partner(self.you) == seat
        return f"Partner · {level}" if is_partner else level

    def upcard_note(self, table: PublicState) -> str:
        card = table.upcard.label
        if table.turned_down:
            return f"{card} was turned down"
        if table.taker is not None:
            return f"{self.name(table.taker)} picked up {card}"
        return (
            f"{card} was left on the kitty"
            if table.trump and table.phase is not Phase.DEFEND
            else f"{card} is turned up"
        )

    def caller_note(self, table: PublicState) -> str:
        if table.maker is None:
            if table.named:
                return f"{self.name(table.dealer)} named {SUIT_NAMES[table.named]}"
            return "Second round" if table.turned_down else "First round"
        return f"{self.name(table.maker)} called{', alone' if table.alone else ''}"

    def instruction(self, view: View) -> str:
        """What the viewer has to do with the cards."""
        if view.phase is Phase.DISCARD:
            gift = view.made(Verb.GIVE)
            if gift and gift.move.cards:
                return f"{self.name(gift.seat)} gave you the {gift.move.card.label}: discard a card"
            return "Choose a card to discard"
        if view.phase is Phase.GIVE and view.maker is not None:
            return f"{self.name(view.maker)} is going alone: give your best card"
        if view.phase is not Phase.PLAY:
            return ""
        if len(view.cards) == 1:
            return "Play your last card"
        if not view.trick:
            return "Your lead"
        suit = view.trick[0].card.effective_suit(view.trump)
        if any(card.effective_suit(view.trump) == suit for card in view.cards):
            return f"Your turn: follow {SUIT_NAMES[suit]}"
        return f"You have no {SUIT_NAMES[suit]}: play any card"

    def headline(self, table: PublicState) -> str:
        if table.maker is None:
            return "Redeal" if table.made(Verb.REDEAL) else "Thrown in"
        makers = self.rules.side(table.maker)
        if not table.points[makers]:
            return "Euchred!"
        if table.tricks_won[makers] == HAND_SIZE:
            return "A lone march!" if table.alone else "A march!"
        return "Made it"

    def result(self, table: View) -> tuple[str, str]:
        """What happened in a finished hand, and what it scores."""
        if redeal := table.made(Verb.REDEAL):
            story = f"{self.name(redeal.seat)} showed {card_list(sorted(table.shown))}."
            return story, f"No score. {self.does(table.dealer, 'deal')} again."
        if table.maker is None:
            return "Everyone passed twice.", "No score, and the deal moves on."
        tricks = table.tricks_won[self.rules.side(table.maker)]
        took = "all five tricks" if tricks == HAND_SIZE else counted(tricks, "trick")
        call = f"{self.name(table.maker)} called {SUIT_NAMES[table.trump]}"
        if table.alone or not self.rules.has_partners:
            story = f"{call}{' alone' * table.alone} and took {took}."
        else:
            ours = self.you is not None and self.you in self.seats(self.rules.side(table.maker))
            story = f"{call}, and {'your' if ours else 'their'} side took {took}."
        scorers = [side for side, points in enumerate(table.points) if points]
        points = counted(max(table.points), "point").capitalize() + " each" * (len(scorers) > 1)
        seats = sorted(
            (s for side in scorers for s in self.seats(side)), key=lambda s: s != self.you
        )
        names = " and ".join("you" if seat == self.you else self.name(seat) for seat in seats)
        if table.defender is not None and scorers == [self.rules.side(table.defender)]:
            names += ", for a lone defence"
        return story, f"{points} to {names}."
