"""A record as EGN text. A guessed card is written only where it is played."""

from collections.abc import Mapping

import msgspec

from game.engine import Hand
from game.engine.cards import JOKER, Card
from game.engine.moves import Verb
from game.engine.public_state import Phase, Turn
from game.records.egn.notation import UNKNOWN, note, spelled
from game.records.egn.ruleset import write_ruleset
from game.records.egn.schema import (
    FILE_TYPE,
    LONGEST_NAME,
    MOST_DEALS,
    VERSION,
    Bidding,
    Deal,
    Exchange,
    File,
    Metadata,
    Start,
    TrickPlay,
)
from game.records.errors import RecordError
from game.records.record import Record

Annotations = Mapping[tuple[int, int], str]  # by the hand and the move within it, both from 0


def encode(record: Record, annotations: Annotations | None = None) -> str:
    """Raises `RecordError` for a game that EGN cannot hold, naming the rule or the limit."""
    game = record.game
    metadata = _metadata(record)
    deals: list[Deal | str] = []
    for number, hand in enumerate(game.hands):
        comments = {move: text for (of, move), text in (annotations or {}).items() if of == number}
        deals.append(_deal(number, hand, record.guessed_in(number), comments))
    file = File(FILE_TYPE, VERSION, metadata, deals)
    return msgspec.json.format(msgspec.json.encode(file), indent=2).decode() + "\n"


def _metadata(record: Record) -> Metadata:
    game, start = record.game, record.game.hands[0].score
    rules = write_ruleset(game.rules)
    if len(game.hands) > MOST_DEALS:
        raise RecordError(f"EGN holds {MOST_DEALS} deals, and this game has {len(game.hands)}")
    if len(start) > 2 and any(start):
        raise RecordError("EGN cannot express a starting score with players=3")
    for player in record.players:
        if len(player.name) > LONGEST_NAME:
            raise RecordError(f"a name in EGN may have {LONGEST_NAME} letters, and one has more")
        if any("\ud800" <= letter <= "\udfff" for letter in player.name):
            raise RecordError("a player's name is not valid Unicode text")
    final = list(game.score) if game.is_over and len(start) == 2 else None
    return Metadata([player.name for player in record.players], [*start[:2]], final, rules)


def _deal(number: int, hand: Hand, guessed: frozenset[Card], comments: Mapping[int, str]) -> Deal:
    hands = [[spelled(card) for card in cards if card not in guessed] for cards in hand.dealt]
    upcard = UNKNOWN if hand.upcard in guessed else spelled(hand.upcard)
    bidding = Bidding(phase_number=0, calls=[], is_alone=hand.alone)
    tricks = [[spelled(card) for _, card in trick] for trick in (*hand.tricks, hand.trick) if trick]
    play = TrickPlay(phase_number=1, tricks=tricks)
    first_play = len(hand.log) - len(hand.plays)
    for index, turn in enumerate(hand.log[:first_play]):
        if not guessed.isdisjoint(turn.move.cards) and turn.move.verb != Verb.FARM:
            continue
        fits = _add(bidding, hand, turn)
        texts = [] if fits else [note(turn.seat, turn.move)]
        texts += [comments[index]] if index in comments else []
        # Comments are numbered by call, so any other move goes with the call next to it.
        call = len(bidding.calls) - (turn.move.verb not in (Verb.FARM, Verb.NAME))
        if texts:
            bidding.call_annotations.setdefault(str(call), []).extend(texts)
    play.play_annotations = {
        str(index - first_play): [comments[index]]
        for index in sorted(comments)
        if index >= first_play
    }
    phases: list[Bidding | TrickPlay] = [bidding, play] if tricks else [bidding]
    return Deal(number, Start(hand.dealer, upcard, hands), phases)


def _add(bidding: Bidding, hand: Hand, turn: Turn) -> bool:
    """Write a move made before the first lead, and say whether EGN's own fields hold all of it."""
    seat, phase, move = turn
    match move.verb:
        case Verb.NAME:
            return hand.maker is not None
        case Verb.PASS | Verb.DEFEND if phase is Phase.DEFEND:
            if hand.phase is Phase.DEFEND:
                return False
            bidding.alone_defender = -1 if hand.defender is None else hand.defender
        case Verb.PASS:
            bidding.calls.append("Pass")
        case Verb.CALL if hand.upcard == JOKER:
            bidding.calls += ["Pass"] * (hand.rules.players - 1) + [move.suit.lower()]
        case Verb.CALL:
            bidding.calls.append("Order" if phase is Phase.ROUND_ONE else move.suit.lower())
        case Verb.FARM:
            drawn = list(map(spelled, hand.kitty[:3]))
            bidding.card_exchanges.append(Exchange(receiver=seat, cards=drawn))
            return False
        case Verb.GIVE:
            assert hand.maker is not None
            gift = Exchange(sender=seat, receiver=hand.maker, cards=[spelled(move.card)])
            bidding.card_exchanges.append(gift)
        case _:
            if turn != hand.made(Verb.DISCARD):  # a loner's discard, after the dealer's
                return False
            bidding.discard = spelled(move.card)
    return True
