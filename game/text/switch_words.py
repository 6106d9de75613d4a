"""What each switch is called, and what each of its values means."""

from collections.abc import Mapping
from typing import NamedTuple

from game.engine.rules import Value


class Option(NamedTuple):
    label: str  # on its button
    phrase: str  # as it reads after "with"
    sentence: str


class Switch(NamedTuple):
    title: str
    also: str  # other names that people know it by
    options: Mapping[Value, Option]


def _on_off(title: str, also: str, on: str, off: str, sentence: str) -> Switch:
    """Either way the sentence says what turning it on does."""
    options: dict[Value, Option] = {
        False: Option("Off", off, f"When on: {sentence[0].lower()}{sentence[1:]}"),
        True: Option("On", on, sentence),
    }
    return Switch(title, also, options)


GROUPS = {
    "The game": ("players", "target", "win_by_two"),
    "The deal": ("deck_size", "farmers_hand", "ace_no_face"),
    "Bidding": ("stick_the_dealer", "picker", "round_two_suits"),
    "Trump": ("joker", "no_trump", "natural_trump"),
    "Going alone": ("loner_lead", "canadian_loner", "defend_alone", "partners_best"),
    "Points": ("lone_make_points", "lone_euchre_points", "super_euchre"),
}

WORDS = {
    "players": Switch(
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
    ),
    "target": Switch(
        "Game to",
        "Ten is usual; eleven is British",
        {
            n: Option(str(n), f"a game to {n}", f"It takes {n} points to win the game.")
            for n in (5, 7, 10, 11, 15)
        },
    ),
    "win_by_two": _on_off(
        "Win by two",
        "Also called deuce",
        "win by two",
        "no win by two",
        "Play goes on until the winner is at least two points ahead.",
    ),
    "deck_size": Switch(
        "The deck",
        "Nines up, eights up, or sevens up",
        {
            n: Option(
                f"{n} cards", f"{n} cards", f"The four suits run from {low} to ace: {n} cards."
            )
            for n, low in ((24, "nine"), (28, "eight"), (32, "seven"))
        },
    ),
    "farmers_hand": Switch(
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
        },
    ),
    "ace_no_face": _on_off(
        "Ace, no face",
        "A kind of misdeal",
        "ace-no-face",
        "no ace-no-face",
        "One ace with four nines or tens may ask for a new deal.",
    ),
    "stick_the_dealer": _on_off(
        "Stick the dealer",
        "Also called screw the dealer",
        "stick the dealer",
        "no stuck dealer",
        "If everyone else passes twice, the dealer must name trump.",
    ),
    "picker": Switch(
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
    ),
    "round_two_suits": Switch(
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
    ),
    "joker": _on_off(
        "The joker",
        "Also called the Benny, or best bower",
        "the joker",
        "no joker",
        "It joins the deck as top trump. If it is turned up, the dealer calls blind.",
    ),
    "no_trump": _on_off(
        "No trump",
        "Also called high no",
        "no-trump calls",
        "no calls of no trump",
        "In round two a player may call no trump, with no bowers and aces high.",
    ),
    "natural_trump": _on_off(
        "Natural trump",
        "Also called must have a trump",
        "natural trump",
        "no natural trump",
        "Unless stuck, you must hold a suit to call it; the left bower won’t do.",
    ),
    "loner_lead": Switch(
        "Who leads against a loner",
        "The opening lead",
        {
            f"left_of_{who}": Option(
                f"Left of the {who}",
                f"the lead left of the {who}",
                f"In a lone hand, the first lead comes from the {who}’s left.",
            )
            for who in ("dealer", "loner")
        },
    ),
    "canadian_loner": _on_off(
        "Canadian loner",
        "Also called order your partner, go alone",
        "the Canadian loner",
        "no Canadian loner",
        "The dealer’s partner may order it up only by going alone.",
    ),
    "defend_alone": _on_off(
        "Defend alone",
        "Also called lone defender",
        "defending alone",
        "no defending alone",
        "One defender may take on a loner without a partner, for more points.",
    ),
    "partners_best": _on_off(
        "Partner’s best",
        "Also called call for best",
        "partner’s best",
        "no partner’s best",
        "A loner gets one card from their partner, face down, and discards.",
    ),
    "lone_make_points": Switch(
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
    ),
    "lone_euchre_points": Switch(
        "Euchring a loner",
        "Also called setting a loner",
        {
            n: Option(
                f"{n} points",
                f"{n} points for euchring a loner",
                f"Defenders who hold a loner under three tricks score {n} points.",
            )
            for n in (2, 4)
        },
    ),
    "super_euchre": _on_off(
        "Super euchre",
        "Also called a defenders’ march",
        "super euchre",
        "no super euchre",
        "The defenders score double if they take all five tricks.",
    ),
}
