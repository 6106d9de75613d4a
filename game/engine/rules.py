"""A rule set. Its fields are the one registry of switches: values, conflicts, words and EGN names.

docs/developers/add-a-house-rule.md shows how to add one.
"""

from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from types import MappingProxyType

from game.engine.cards import Cards, make_deck
from game.engine.errors import RulesConflict, RulesError
from game.engine.switches import (
    Conflict,
    Group,
    Option,
    Switch,
    Unused,
    Value,
    on_or_off,
    spell,
    switch,
)

_NOT_LOWEST = "nines and tens would not be the lowest cards"
_WITH_FIXED_HANDS = Unused("hands", (8, 12), "This does not count with a set number of hands.")
_WITH_NO_PARTNERS = Unused("players", (2, 3), "This counts only with four players.")
_WAYS_TO_GO_ALONE: dict[str, tuple[Value, ...]] = {
    "canadian_loner": (True,),
    "defend_alone": (True,),
    "partners_best": (True,),
    "loner_lead": ("left_of_loner",),
}


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """The defaults are the `standard` preset. The rules screen lists the fields in this order."""

    players: int = switch(
        4,
        Group.GAME,
        "Players",
        "Two-handed, cutthroat, or partners",
        {
            2: Option("Two", "two players", "Two play head to head, and nobody goes alone."),
            3: Option(
                "Three",
                "three players",
                "Three each keep their own score, and the caller plays against the other two.",
            ),
            4: Option("Four", "four players", "Four play as two sides, with partners opposite."),
        },
        conflicts=tuple(
            Conflict((2, 3), *way, "nobody has a partner") for way in _WAYS_TO_GO_ALONE.items()
        ),
        egn="num_players",
    )
    target: int = switch(
        10,
        Group.GAME,
        "Game to",
        "Ten is usual; eleven is British",
        {
            n: Option(str(n), f"a game to {n}", f"It takes {n} points to win the game.")
            for n in (5, 7, 10, 11, 15, 21)
        },
        unused=(_WITH_FIXED_HANDS,),
        egn="winning_score",
    )
    win_by_two: bool = switch(
        False,
        Group.GAME,
        "Win by two",
        "Also called deuce",
        on_or_off(
            "win by two",
            "no win by two",
            "Play goes on until the winner is at least two points ahead.",
        ),
        unused=(_WITH_FIXED_HANDS,),
    )
    hands: int = switch(
        0,
        Group.GAME,
        "A set number of hands",
        "As on a Euchre night",
        {
            0: Option(
                "Off",
                "no set number of hands",
                "When on: the game ends after 8 or 12 hands, and the most points win.",
            ),
            **{
                n: Option(
                    f"{n} hands",
                    f"{n} hands",
                    f"The most points after {n} hands win. A draw is possible.",
                )
                for n in (8, 12)
            },
        },
        off=0,
        egn="num_deals",
    )
    deck_size: int = switch(
        24,
        Group.DEAL,
        "The deck",
        "Nines up, eights up, or sevens up",
        {
            n: Option(
                f"{n} cards", f"{n} cards", f"The four suits run from {low} to ace: {n} cards."
            )
            for n, low in ((24, "nine"), (28, "eight"), (32, "seven"))
        },
        egn={"min_rank": {9: 24, 8: 28, 7: 32}},
    )
    farmers_hand: str = switch(
        "off",
        Group.DEAL,
        "Farmer’s hand",
        "Also called going under, or bottoms",
        {
            "off": Option(
                "Off",
                "no farmer’s hand",
                "When on: a hand poor in high cards may swap three, or ask for a new deal.",
            ),
            "swap": Option(
                "Swap",
                "a farmer’s swap",
                "Three nines or three tens may be swapped for three unseen cards.",
            ),
            "redeal": Option(
                "Redeal",
                "a farmer’s redeal",
                "A hand of nothing but nines and tens may ask for a new deal.",
            ),
            "go_under": Option(
                "Go under",
                "going under",
                "Any three cards that are nines or tens may be swapped for three unseen cards.",
            ),
        },
        off="off",
        conflicts=(Conflict(("swap", "redeal", "go_under"), "deck_size", (28, 32), _NOT_LOWEST),),
        egn={"farmers": {False: "off", True: "swap"}, "go_under": {False: "off", True: "go_under"}},
    )
    ace_no_face: bool = switch(
        False,
        Group.DEAL,
        "Ace, no face",
        "A kind of misdeal",
        on_or_off(
            "ace-no-face",
            "no ace-no-face",
            "One ace with four nines or tens may ask for a new deal.",
        ),
        conflicts=(Conflict((True,), "deck_size", (28, 32), _NOT_LOWEST),),
    )
    stick_the_dealer: bool = switch(
        True,
        Group.BIDDING,
        "Stick the dealer",
        "Also called screw the dealer",
        on_or_off(
            "stick the dealer",
            "no stuck dealer",
            "If everyone else passes twice, the dealer must name trump.",
        ),
        egn="std",
    )
    picker: str = switch(
        "dealer",
        Group.BIDDING,
        "Who picks up",
        "Taking the up-card",
        {
            who: Option(
                f"The {who}",
                f"the {who} picking up",
                f"After a call in round one, the {who} picks up the turned card and discards.",
            )
            for who in ("dealer", "caller")
        },
    )
    round_two_suits: str = switch(
        "other_three",
        Group.BIDDING,
        "Suits in round two",
        "Calling the turned-down suit",
        {
            "other_three": Option(
                "The other three",
                "three suits in round two",
                "In round two a player may name any suit but the one turned down.",
            ),
            "any": Option(
                "Any suit",
                "any suit in round two",
                "In round two a player may name any suit, even the one turned down.",
            ),
        },
    )
    joker: bool = switch(
        False,
        Group.TRUMP,
        "The joker",
        "Also called the Benny, or best bower",
        on_or_off(
            "the joker",
            "no joker",
            "It joins the deck as top trump. If it is turned up, the dealer calls blind.",
        ),
        conflicts=(Conflict((True,), "no_trump", (True,), "the joker would belong to no suit"),),
        egn="joker",
    )
    no_trump: bool = switch(
        False,
        Group.TRUMP,
        "No trump",
        "Also called high no",
        on_or_off(
            "no-trump calls",
            "no calls of no trump",
            "In round two a player may call no trump, with no bowers and aces high.",
        ),
        egn="allow_no_trump",
    )
    natural_trump: bool = switch(
        False,
        Group.TRUMP,
        "Natural trump",
        "Also called must have a trump",
        on_or_off(
            "natural trump",
            "no natural trump",
            "Unless stuck, you must hold a suit to call it; the left bower won’t do.",
        ),
    )
    first_lead: str = switch(
        "left_of_dealer",
        Group.LEAD,
        "Who leads first",
        "The opening lead",
        {
            "left_of_dealer": Option(
                "Left of the dealer",
                "the first lead left of the dealer",
                "The player on the dealer’s left leads to the first trick.",
            ),
            "maker": Option(
                "The maker", "the maker leading", "Whoever names trump leads to the first trick."
            ),
        },
        conflicts=(
            Conflict(("maker",), "loner_lead", ("left_of_loner",), "both say who leads first"),
        ),
    )
    loner_lead: str = switch(
        "left_of_dealer",
        Group.LEAD,
        "Who leads against a loner",
        "The opening lead in a lone hand",
        {
            f"left_of_{who}": Option(
                f"Left of the {who}",
                f"the lead left of the {who}",
                f"In a lone hand, the first lead comes from the {who}’s left.",
            )
            for who in ("dealer", "loner")
        },
        unused=(
            _WITH_NO_PARTNERS,
            Unused("loners", ("off",), "This does not count when nobody goes alone."),
            Unused("first_lead", ("maker",), "This does not count when the maker leads."),
        ),
        egn={"loner_lead": {"LEFT_OF_DEALER": "left_of_dealer", "LEFT_OF_LONER": "left_of_loner"}},
    )
    loners: str = switch(
        "allowed",
        Group.ALONE,
        "Loners",
        "Playing without your partner",
        {
            "allowed": Option(
                "Allowed",
                "loners",
                "A caller may go alone, and the partner then sits the hand out.",
            ),
            "off": Option("No loners", "no loners", "Nobody may go alone."),
            "must_march": Option(
                "Must march",
                "loners who must march",
                "A caller may go alone, but must then take all five tricks or be euchred.",
            ),
        },
        conflicts=tuple(
            Conflict(("off",), *way, "nobody goes alone")
            for way in (
                _WAYS_TO_GO_ALONE | {"lone_make_points": (2,), "lone_euchre_points": (4,)}
            ).items()
        ),
        unused=(_WITH_NO_PARTNERS,),
    )
    canadian_loner: bool = switch(
        False,
        Group.ALONE,
        "Canadian loner",
        "Also called order your partner, go alone",
        on_or_off(
            "the Canadian loner",
            "no Canadian loner",
            "The dealer’s partner may order it up only by going alone.",
        ),
        egn="canadian",
    )
    defend_alone: bool = switch(
        False,
        Group.ALONE,
        "Defend alone",
        "Also called lone defender",
        on_or_off(
            "defending alone",
            "no defending alone",
            "One defender may take on a loner without a partner, for more points.",
        ),
        conflicts=(
            Conflict(
                (True,),
                "lone_euchre_points",
                (4,),
                "the defender would give up a partner and gain nothing",
            ),
        ),
        egn="defend_alone",
    )
    partners_best: bool = switch(
        False,
        Group.ALONE,
        "Partner’s best",
        "Also called call for best",
        on_or_off(
            "partner’s best",
            "no partner’s best",
            "A loner gets one card from their partner, face down, and discards.",
        ),
        egn="partners_best",
    )
    lone_make_points: int = switch(
        1,
        Group.POINTS,
        "A loner who falls short of five",
        "Making it alone",
        {
            n: Option(
                points,
                f"{points} for making it alone",
                f"A loner who takes three or four tricks scores {points}.",
            )
            for n, points in ((1, "1 point"), (2, "2 points"))
        },
        unused=(
            _WITH_NO_PARTNERS,
            Unused("loners", ("must_march",), "This does not count when a loner must march."),
        ),
    )
    lone_march_points: int = switch(
        4,
        Group.POINTS,
        "A loner who takes all five",
        "Also called a lone march",
        {
            n: Option(
                f"{n} points",
                f"{n} points for a lone march",
                f"A loner who takes all five tricks scores {n} points.",
            )
            for n in (3, 4, 5)
        },
        conflicts=(Conflict((3, 5), "loners", ("off",), "nobody goes alone"),),
        unused=(_WITH_NO_PARTNERS,),
        egn="loner_march_score",
    )
    lone_euchre_points: int = switch(
        2,
        Group.POINTS,
        "Euchring a loner",
        "Also called setting a loner",
        {
            n: Option(
                f"{n} points",
                f"{n} points for euchring a loner",
                f"Defenders who euchre a loner score {n} points.",
            )
            for n in (2, 4)
        },
        unused=(_WITH_NO_PARTNERS,),
        egn="loner_euchred_score",
    )
    super_euchre: bool = switch(
        False,
        Group.POINTS,
        "Super euchre",
        "Also called a defenders’ march",
        on_or_off(
            "super euchre",
            "no super euchre",
            "The defenders score double if they take all five tricks.",
        ),
    )

    def __post_init__(self) -> None:
        for name, described in SWITCHES.items():
            value = getattr(self, name)
            # True equals 1, so the type must match as well.
            if type(value) is not type(described.values[0]) or value not in described.options:
                raise _bad_value(name, value)
        for name, described in SWITCHES.items():
            for values, other, other_values, reason in described.conflicts:
                if getattr(self, name) in values and getattr(self, other) in other_values:
                    first, second = (f"{n}={spell(getattr(self, n))}" for n in (name, other))
                    message = f"{first} cannot go with {second}: {reason}"
                    raise RulesConflict(message, (name, other), reason)

    def with_switches(self, switches: Mapping[str, object]) -> "Rules":
        """These rules with some switches changed. Names and values may be text in any case."""
        changes = {}
        for typed, value in switches.items():
            name = typed.strip().lower().replace("-", "_")
            if name not in SWITCHES:
                raise RulesError(f"there is no switch {typed!r}: choose from {', '.join(SWITCHES)}")
            word = spell(value).strip().replace("-", "_")
            matches = [choice for choice in SWITCHES[name].values if spell(choice) == word]
            if not matches:
                raise _bad_value(name, value)
            changes[name] = matches[0]
        return replace(self, **changes)  # type: ignore[arg-type]

    @property
    def switches(self) -> dict[str, Value]:
        return {name: getattr(self, name) for name in SWITCHES}

    @property
    def changed_switches(self) -> dict[str, Value]:
        """Those that differ from the `standard` preset."""
        return {n: v for n, v in self.switches.items() if v != getattr(PRESETS["standard"], n)}

    def why_unused(self, name: str) -> str:
        """Why a switch changes nothing under these rules; empty if it counts."""
        cases = SWITCHES[name].unused
        return next((c.sentence for c in cases if getattr(self, c.other) in c.other_values), "")

    @property
    def deck(self) -> Cards:
        return make_deck(self.deck_size, self.joker)

    @property
    def seats(self) -> range:
        return range(self.players)

    @property
    def has_partners(self) -> bool:
        return self.players == 4

    @property
    def may_go_alone(self) -> bool:
        return self.has_partners and self.loners != "off"

    @property
    def farmer_may_swap(self) -> bool:
        return self.farmers_hand in ("swap", "go_under")

    @property
    def sides(self) -> int:
        return 2 if self.has_partners else self.players

    def side(self, seat: int) -> int:
        return seat % self.sides

    def partner(self, seat: int) -> int | None:
        return (seat + 2) % 4 if self.has_partners else None

    def left_of(self, seat: int, steps: int = 1) -> int:
        return (seat + steps) % self.players


def _bad_value(name: str, value: object) -> RulesError:
    choices = ", ".join(map(spell, SWITCHES[name].values))
    return RulesError(f"{name} cannot be {value!r}: choose from {choices}")


SWITCHES: Mapping[str, Switch] = {field.name: field.metadata["switch"] for field in fields(Rules)}
PRESETS: Mapping[str, Rules] = MappingProxyType(
    {
        "standard": Rules(),
        "thirty-two": Rules(
            deck_size=32,
            picker="caller",
            round_two_suits="any",
            lone_make_points=2,
            lone_euchre_points=4,
            super_euchre=True,
        ),
        "british": Rules(
            target=11,
            stick_the_dealer=False,
            joker=True,
            loner_lead="left_of_loner",
            canadian_loner=True,
            defend_alone=True,
        ),
    }
)
# Rules could be saved under the name of any later preset, before that preset existed.
FIRST_PRESETS = ("standard", "thirty-two")
