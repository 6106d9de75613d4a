"""The one message that a phone is sent: all that it shows. See docs/developers/phones.md.

Every string is plain text. An empty one, or None, means that there is nothing to show.
"""

from typing import Literal

from msgspec import Struct

from game.engine.position import Position
from game.phones.play.requests import Request


class Button(Struct, frozen=True):
    key: str  # the same from screen to screen, so that the focus can be kept
    label: str
    send: Request | None  # to send back as it is; None while the button is disabled
    note: str = ""
    spoken: str = ""  # in place of the label and the note
    move: str = ""  # the notation, if it makes a move
    is_ready: bool = False  # it only moves things on


class Face(Struct, frozen=True):
    card: str  # the notation, which also names its picture
    spoken: str
    badge: str  # "Right" or "Left" on a bower
    is_trump: bool


class HeldCard(Face, frozen=True):
    move: str  # what choosing it would do, legal or not; empty unless a card is to be chosen
    send: Request | None  # None unless that is legal
    refusal: str
    action: str  # "Lead the A♠"


class PlayedCard(Face, frozen=True):
    seat: int
    name: str
    is_winning: bool


class Trick(Struct, frozen=True):
    cards: list[PlayedCard]  # from the lead
    caption: str  # who won it and why, once it is finished


class Seat(Struct, frozen=True):
    seat: int
    place: Literal["bottom", "left", "top", "right"]
    name: str
    role: str
    side: int
    portrait: str
    expression: str
    talk: str
    tag: str  # the latest bid, or what the caller called
    cards: int
    tricks: int
    is_dealer: bool
    is_to_act: bool
    sits_out: bool
    is_away: bool
    spoken: str


class Side(Struct, frozen=True):
    side: int
    name: str
    points: int
    tricks: int


class Score(Struct, frozen=True):
    sides: list[Side]  # the reader's first
    goal: str
    spoken: str


class Trump(Struct, frozen=True):
    suit: str  # C, D, H, S or N for no trump; empty until it is called
    label: str
    caller: str
    upcard_note: str


class Panel(Struct, frozen=True):
    title: str
    detail: str
    rows: list[list[Button]]


class Advice(Struct, frozen=True):
    move: str
    label: str
    title: str
    why: str


class Result(Struct, frozen=True):
    tone: Literal["glad", "sorry", "even"]
    headline: str
    story: str
    points: str


class Table(Struct, frozen=True):
    seats: list[Seat]  # clockwise from the reader
    score: Score
    trump: Trump
    upcard: Face | None  # while it lies face up
    hand: list[HeldCard]
    trick: Trick  # a finished one stays until the next lead
    last_trick: Trick | None
    log: list[str]  # what has happened in this hand
    result: Result | None
    game_over: Result | None
    view: Position
    legal_moves: list[str]


class NightTable(Struct, frozen=True):
    title: str
    pairs: list[str]
    status: str
    is_yours: bool


class NightRow(Struct, frozen=True):
    place: str
    name: str
    portrait: str
    points: int
    detail: str
    is_you: bool


class NightPage(Struct, frozen=True):
    title: str
    summary: str
    tables: list[NightTable]
    standings: list[NightRow]


class Screen(Struct, frozen=True, kw_only=True, tag_field="type", tag="screen"):
    number: int
    name: str
    status: str
    announce: str = ""  # for the live region: what is new since the last screen
    notice: str = ""
    is_your_turn: bool = False
    table: Table | None = None
    night: NightPage | None = None
    prompt: Panel | None = None  # the bidding, the tutor's objection or the table's vote
    advice: Advice | None = None
    actions: list[Button] = []  # claim, finish, or moving on
    tools: list[Button] = []  # hint and undo
    tutor: bool | None = None  # whether it is on; None if there is no help to be had
