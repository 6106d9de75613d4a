"""What a renege is, and what it would cost with real cards. The game itself never allows one."""

from game.engine.cards import SINGULAR_SUIT_NAMES, SUIT_NAMES, Card
from game.engine.moves import Move, Verb
from game.engine.rules import Rules
from game.engine.scoring import Score, hand_points, winning_side
from game.engine.view import View
from game.text.phrases import counted, listed
from game.text.player_names import PlayerNames

USUAL_PENALTY = 2


def is_renege(view: View, move: Move) -> bool:
    is_held = move.verb == Verb.PLAY and move.card in view.cards
    return is_held and bool(view.trick) and move not in view.legal_moves()


def penalty(view: View) -> Score:
    """Makers count as euchred. Defenders give up two, or all that a loner was playing for."""
    assert view.seat is not None and view.maker is not None
    rules, makers = view.rules, view.rules.side(view.maker)
    if rules.side(view.seat) == makers:
        return hand_points(rules, makers, 1, view.alone, view.defender is not None)
    points = rules.lone_march_points if view.alone else USUAL_PENALTY
    return tuple(points * (side == makers) for side in range(rules.sides))


def penalty_in_brief(rules: Rules) -> str:
    """For someone who has only the rules in front of them."""
    against_loner = f", or {rules.lone_march_points} to a loner" * rules.may_go_alone
    return (
        f"At most tables it ends the hand. Makers who renege are euchred. A defender who reneges "
        f"gives {USUAL_PENALTY} points to whoever called{against_loner}."
    )


def why(view: View, card: Card) -> str:
    """Why this card may not be played, and which may."""
    trump, led = view.trump, view.trick[0].card
    followers = [move.card for move in view.legal_moves()]
    sentences = [f"{SUIT_NAMES[led.effective_suit(trump)].capitalize()} were led."]
    for each in (led, card, *followers):
        if each.is_left_bower(trump):
            whose, suit = "The" if each == led else "Your", SINGULAR_SUIT_NAMES[trump]
            sentences.append(f"{whose} {each.label} is the left bower, so it counts as a {suit}.")
    choices = " or the ".join(each.label for each in followers)
    return " ".join([*sentences, f"You can follow suit, so you must play the {choices}."])


def cost(view: View, names: PlayerNames) -> str:
    rules, points = view.rules, penalty(view)
    scorers = listed([names.name(seat) for seat in rules.seats if points[rules.side(seat)]])
    gain = counted(max(points), "point") + " each" * (sum(map(bool, points)) > 1)
    score = tuple(map(sum, zip(view.score, points, strict=True)))
    ending = ", which would lose you the game" * (winning_side(rules, score) is not None)
    return (
        "At a real table, the others would notice when you played that suit later. At most "
        f"tables the hand would end, and {scorers} would score {gain}{ending}."
    )
