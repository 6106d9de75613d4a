"""Everything that is needed to draw one frame of the table."""

from collections.abc import Mapping
from typing import NamedTuple

from game.engine.cards import Card, Cards
from game.storage.aids import Aids
from game.text.player_names import PlayerNames
from game.ui.cards.layout import Layout
from game.ui.cards.seats import Mood
from game.ui.cards.sprites import Sprite
from game.ui.cards.timeline import Timeline
from game.ui.table import notes
from game.ui.table.prompts import Prompt
from game.ui.table.public_table import Headline
from game.ui.table.status import Status, Wait


class Picture(NamedTuple):
    layout: Layout
    timeline: Timeline
    sprites: list[Sprite]
    names: PlayerNames
    wait: Wait
    status: Status
    aids: Aids
    chosen: Card | None
    advised: Cards
    advice_tag: str
    line: notes.Line
    note: notes.Note | None
    prompt: Prompt | None
    hides_bids: bool = False  # from a learner who has not met bidding yet
    moods: Mapping[int, Mood] = {}  # by seat; any other seat is calm and silent
    last_moods: Mapping[int, Mood] = {}  # as they will be when the cards stop
    headline: Headline | None = None  # while everyone watches, and the hands are on phones
