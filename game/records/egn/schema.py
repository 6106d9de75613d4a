"""The parts of an EGN file that we read or write. Other keys are ignored."""

from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

FILE_TYPE = "Euchre Game Notation"
VERSION = "1.4"  # the one that we write, which later readers accept
# The schema's own limits.
MOST_DEALS = 100
LONGEST_NAME = 64

Word = Annotated[str, Meta(max_length=16)]
Words = Annotated[list[Word], Meta(max_length=16)]
Hands = Annotated[list[Words], Meta(max_length=10)]
Seat = Annotated[int, Meta(ge=0, le=9)]
Score = Annotated[list[Annotated[int, Meta(ge=0, le=999)]], Meta(max_length=3)]
Comments = dict[str, list[str]]  # by the index of a call or a play


class Part(Struct, rename="camel", omit_defaults=True):
    """An object in the file."""


class Exchange(Part, kw_only=True):
    sender: Seat | None = None  # None for the kitty
    receiver: Seat
    cards: Words


class Bidding(Part, kw_only=True, tag_field="type", tag="EUCHRE_BIDDING"):
    phase_number: int | None = None
    calls: Words
    is_alone: bool | None = None
    alone_defender: Annotated[int, Meta(ge=-1, le=9)] | None = None
    discard: Word | None = None
    card_exchanges: Annotated[list[Exchange], Meta(max_length=4)] = []
    call_annotations: Comments = {}


class TrickPlay(Part, kw_only=True, tag_field="type", tag="TRICK_PLAY"):
    phase_number: int | None = None
    tricks: Hands
    is_alone: bool | None = None
    initial_lead: Seat | None = None  # before version 1.2
    play_annotations: Comments = {}


class Start(Part):
    dealer: Seat
    up_card: Word
    player_cards: Hands = []
    # Before version 1.2.
    old_player_cards: Hands = msgspec.field(default=[], name="player_cards")
    kitty: Words = []


class Deal(Part):
    deal_number: Annotated[int, Meta(ge=0, le=10**15)]
    initial_state: Start
    phases: Annotated[list[Bidding | TrickPlay], Meta(max_length=2)]


class Named(Part):
    name: str


class Metadata(Part):
    players: Annotated[list[str | Named], Meta(max_length=10)]
    initial_score: Score
    final_score: Score | None = None
    ruleset: dict[str, Any] = {}


class File(Part):
    file_type: str
    version: str
    metadata: Metadata
    deals: Annotated[list[Deal | str], Meta(max_length=MOST_DEALS)]


def shortened(value: object, most: int = 40) -> str:
    """Words from a file, cut to fit in a message."""
    text = str(value)
    return text if len(text) <= most else text[:most] + "…"
