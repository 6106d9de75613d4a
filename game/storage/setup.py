"""What was last chosen for a new game."""

from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache

import msgspec

from game.ai.cast import CAST
from game.ai.levels import LEVELS
from game.engine.errors import EuchreError, RulesConflict
from game.engine.rules import PRESETS, Rules
from game.engine.switches import spell
from game.records import seating
from game.records.portraits import portraits_of
from game.records.record import FaceUp, Player
from game.records.record_format import stored_switches
from game.records.seating import name_key
from game.storage.database import Database

SETUP_KEY = "new_game"
MOST_SEATS = 4
KEPT_BY_PRESETS = ("players", "target", "hands")


@lru_cache(8)
def _rules(preset: str, switches: tuple[tuple[str, str], ...]) -> Rules:
    """The new-game screen asks for them a hundred times a frame."""
    return PRESETS.get(preset, Rules()).with_switches(dict(switches))


@dataclass
class Setup:
    preset: str = "standard"  # or the saved set that the rules began as
    switches: dict[str, str] = field(default_factory=dict)
    person_seats: list[int] = field(default_factory=lambda: [0])
    # A seat keeps both names, whoever sits in it today. An empty one stands for the default.
    names: list[str] = field(default_factory=lambda: [""] * MOST_SEATS)
    bot_names: list[str] = field(default_factory=lambda: [""] * MOST_SEATS)
    # The character or plain level chosen for each seat. Until then a bot's level goes by its role.
    bots: list[str] = field(default_factory=lambda: [""] * MOST_SEATS)
    partner_level: str = seating.PARTNER_LEVEL
    opponent_level: str = seating.OPPONENT_LEVEL
    open_hands: bool = False
    partners_share: bool = False
    phone_seats: list[int] = field(default_factory=list)
    # People's faces go by `name_key`. A name that has none takes its seat's.
    portraits: dict[str, str] = field(default_factory=dict)
    seat_portraits: list[str] = field(default_factory=lambda: [""] * MOST_SEATS)

    @property
    def rules(self) -> Rules:
        return _rules(self.preset, tuple(self.switches.items()))

    def use(self, rules: Rules) -> None:
        self.switches = {name: spell(value) for name, value in stored_switches(rules).items()}

    def use_set(self, name: str, rules: Rules) -> None:
        self.preset = name
        self.use(rules)

    def use_preset(self, name: str, last_preset: Rules | None) -> None:
        """The table's size and the game's length stay as chosen, where the preset allows it."""
        rules, now, usual = PRESETS[name], self.rules.switches, Rules().switches
        last = last_preset.switches if last_preset else usual
        for switch in KEPT_BY_PRESETS:
            if rules.switches[switch] == usual[switch] and now[switch] != last[switch]:
                with suppress(RulesConflict):
                    rules = rules.with_switches({switch: now[switch]})
        self.use_set(name, rules)

    @property
    def people(self) -> list[int]:
        """If a smaller table has no seat of a person's, the first seat is one."""
        return [seat for seat in self.rules.seats if seat in self.person_seats] or [0]

    @property
    def may_share(self) -> bool:
        """Whether the only people are two partners, both at the laptop."""
        people = self.people
        return len(people) == 2 and self.rules.partner(people[0]) == people[1] and not self.phones

    def seat(self, seat: int, is_person: bool) -> None:
        others = {*self.person_seats, *self.people} - {seat}
        self.person_seats = sorted(others | {seat} if is_person else others)

    @property
    def phones(self) -> list[int]:
        """The seats of the people who are on phones."""
        return [seat for seat in self.people if seat in self.phone_seats]

    def put_on_phone(self, seat: int, is_on_phone: bool) -> None:
        others = set(self.phone_seats) - {seat}
        self.phone_seats = sorted(others | {seat} if is_on_phone else others)

    @property
    def is_open(self) -> FaceUp:
        """Which hands lie face up. A hand on a phone is private, so with phones none does."""
        if self.partners_share and self.may_share and not self.open_hands:
            return "partners"
        return self.open_hands and not self.phones

    def names_for(self, seat: int) -> list[str]:
        """The list that holds the name of whoever is in this seat."""
        return self.names if seat in self.people else self.bot_names

    @property
    def players(self) -> tuple[Player, ...]:
        people, bots = self.people, self._seated_bots()
        players = []
        for seat in self.rules.seats:
            if seat in people:
                name = self._name(seat, seating.default_name(seat, people))
                portrait = self.portraits.get(name_key(name), self.seat_portraits[seat])
                players.append(Player(name, portrait=portrait or None))
            elif bots[seat] in CAST:
                players.append(Player.of_character(bots[seat]))
            else:
                usual = (seating.BOT_NAMES[seat], *seating.BOT_NAMES)
                free = next(name for name in usual if name.lower() not in bots.values())
                players.append(Player(self._name(seat, free), bots[seat]))
        return seating.with_distinct_names(players)

    def person(self, name: str) -> Player:
        """Someone by name, with the portrait that they picked."""
        return Player(name, portrait=self.portraits.get(name_key(name)))

    def choose_bot(self, seat: int, who: str) -> None:
        """Seat a character or a plain level. A character who has another seat changes places."""
        self.seat(seat, is_person=False)
        for other, bot in self._seated_bots().items():
            self.bots[other] = bot
        self.bots = [self.bots[seat] if bot == who and who in CAST else bot for bot in self.bots]
        self.bots[seat] = who

    def choose_portrait(self, seat: int, portrait: str) -> None:
        self.seat_portraits[seat] = self.portraits[name_key(self.players[seat].name)] = portrait

    def rename(self, seat: int, name: str) -> None:
        """A person keeps the face on show, unless the new name has one of its own."""
        if seat in self.people and not self.seat_portraits[seat]:
            self.seat_portraits[seat] = portraits_of(self.players)[seat]
        self.names_for(seat)[seat] = name

    def remember_portraits(self) -> None:
        """Keep each face with its owner's name, now that the names are typed in full."""
        players = self.players
        for player, face in zip(players, portraits_of(players), strict=True):
            if player.portrait:
                self.portraits.setdefault(name_key(player.name), face)

    def _name(self, seat: int, default: str) -> str:
        name = self.names_for(seat)[seat]
        is_usable = name.strip() and seating.may_be_called(name, seat, self.people)
        return seating.clean_name(name) if is_usable else default

    def _seated_bots(self) -> dict[int, str]:
        """Where none was chosen, a character of the role's level sits in."""
        people, rules = self.people, self.rules
        seats = [seat for seat in rules.seats if seat not in people]
        bots = {seat: self.bots[seat] for seat in seats if self.bots[seat]}
        for seat in (seat for seat in seats if seat not in bots):
            level = self.partner_level if rules.partner(seat) in people else self.opponent_level
            usual = (seating.BOT_NAMES[seat].lower(), *CAST)
            free = (who for who in usual if CAST[who].level == level and who not in bots.values())
            # A bot that was given a name keeps it, and stays plain.
            bots[seat] = level if self.bot_names[seat].strip() else next(free, level)
        return bots


def load_setup(database: Database) -> Setup:
    """Each part that cannot be used falls back to its default alone."""
    try:
        stored = msgspec.convert(database.setting(SETUP_KEY), dict[str, object])
    except (msgspec.ValidationError, EuchreError):
        return Setup()
    good: dict[str, object] = {}
    for key, value in stored.items():
        with suppress(msgspec.ValidationError, EuchreError):
            _check(msgspec.convert(good | {key: value}, Setup))
            good[key] = value
    return msgspec.convert(good, Setup)


def _check(setup: Setup) -> None:
    _ = setup.rules
    if not {setup.partner_level, setup.opponent_level} <= set(LEVELS):
        raise EuchreError("there is no such level")
    if len(setup.bots) != MOST_SEATS or not set(setup.bots) <= {"", *CAST, *LEVELS}:
        raise EuchreError("there is no such bot")
    if len(setup.seat_portraits) != MOST_SEATS:
        raise EuchreError("every seat needs a portrait")
    for names in (setup.names, setup.bot_names):
        if len(names) != MOST_SEATS:
            raise EuchreError("every seat needs a name")
        for name in filter(str.strip, names):
            seating.clean_name(name)
