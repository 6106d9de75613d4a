"""What a date deals, and who sits at the table. No release may change any of it."""

import hashlib
from datetime import date

from game.engine.errors import EuchreError
from game.engine.game import Game
from game.engine.rules import Rules
from game.engine.scoring import Score, net_points
from game.records import deal_code
from game.records.record import Occasion, Player, Record
from game.records.seating import DAILY_NAMES, with_distinct_names

SEAT = 0  # the player's
# Spelled out, so that a new default cannot change a day. With the dealer stuck no hand is thrown
# in, so everyone gets the same eight deals however they bid.
RULES = Rules(
    players=4,
    hands=8,
    deck_size=24,
    farmers_hand="off",
    ace_no_face=False,
    stick_the_dealer=True,
    picker="dealer",
    round_two_suits="other_three",
    joker=False,
    no_trump=False,
    natural_trump=False,
    first_lead="left_of_dealer",
    loner_lead="left_of_dealer",
    loners="allowed",
    canadian_loner=False,
    defend_alone=False,
    partners_best=False,
    lone_make_points=1,
    lone_march_points=4,
    lone_euchre_points=2,
    super_euchre=False,
)
HANDS = RULES.hands
# Book players: the Expert's sums may come out a little differently on another computer.
BOTS = tuple(Player(name, "steady") for name in DAILY_NAMES[1:])


def seed(day: date) -> int:
    """52 bits, which any reader of JSON holds exactly."""
    digest = hashlib.sha256(f"euchre daily {day.isoformat()}".encode()).hexdigest()
    return int(digest[:13], 16)


def code(day: date) -> str:
    return deal_code.for_seed(RULES, seed(day), SEAT)


def occasion(day: date) -> Occasion:
    return Occasion("daily", day.isoformat())


def new_record(day: date, player: Player) -> Record:
    """The day's first hand, dealt, with this player in `SEAT`."""
    players = with_distinct_names((player, *BOTS))
    return Record(Game.start(RULES, seed(day)), players, occasion=occasion(day))


def day_played(record: Record) -> date:
    if record.occasion and (day := record.occasion.day):
        return day
    raise EuchreError("this game is not one of the daily deals")


def day_named(key: str) -> date | None:
    return Occasion("daily", key).day


def net(points: Score) -> int:
    """The player's side's points, less the other side's."""
    return round(net_points(points, RULES.side(SEAT)))
