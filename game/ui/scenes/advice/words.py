"""What these screens say. They speak to the seat that is to act as "you"."""

from game.coach.examples import Examples, NoExample
from game.coach.holdings import Clue, Sign
from game.engine.cards import SUIT_NAMES
from game.engine.hand import Hand
from game.engine.moves import Move, Verb
from game.engine.outcomes import is_euchre, is_march
from game.engine.public_state import Phase, winning_play
from game.engine.scoring import winning_side
from game.engine.view import View
from game.records.seating import YOU
from game.text import table_words
from game.text.phrases import capitalised, counted_in_words, within_a_sentence
from game.text.player_names import PlayerNames
from game.text.table_words import move_words
from game.ui.scenes.advice.steps import ExampleStep, StepKind

NEARLY_ALWAYS = 0.9
NO_EXAMPLE = {
    NoExample.BEST: "This is the coach’s choice",
    NoExample.TIED: "No example: neither does worse",
    NoExample.REDEAL: "No example: a redeal brings new cards",
    NoExample.BLIND: "No example: your cards are still unseen",
}
CLUES = {
    Sign.SITS_OUT: "sits out",
    Sign.DID_NOT_FOLLOW: "did not follow {suit}",
    Sign.PICKED_UP: "picked up the {card}",
    Sign.WENT_ALONE: "went alone in {suit}",
    Sign.CALLED: "called {suit}",
    Sign.DID_NOT_TRUMP: "did not trump the {card}",
    Sign.DID_NOT_BEAT: "did not beat the {card}",
    Sign.PASSED_TWICE: "passed in both rounds",
    Sign.PASSED: "passed on {suit}",
}


def seat_names(view: View, names: PlayerNames) -> list[str]:
    """In a review the seat to act may be a bot's, and the reader is then only one of the others."""

    def name(seat: int) -> str:
        if seat == view.seat:
            return YOU
        if names.short_name(seat) != YOU:
            return names.short_name(seat)
        return "Partner" if view.rules.partner(seat) == view.seat else "Opponent"

    return [name(seat) for seat in view.rules.seats]


def choices_title(view: View, names: PlayerNames) -> str:
    if view.seat is not None and names.you not in (None, view.seat):
        return f"As the coach would tell {names.name(view.seat)}"
    return "Your only choice" if len(view.legal_moves()) == 1 else "Your choices"


def why_not(view: View, move: Move) -> str:
    return f"Why not {within_a_sentence(move_words(view, move))}?"


def percent(chance: float) -> str:
    """An estimate is never quite certain."""
    return "<1%" if chance < 0.005 else ">99%" if chance >= 0.995 else f"{chance:.0%}"


def clue_line(clues: tuple[Clue, ...]) -> str:
    said = ", ".join(
        CLUES[sign].format(suit=SUIT_NAMES.get(suit), card=card and card.label)
        for sign, suit, card in clues
    )
    return capitalised(said) if said else "No clue"


def how_typical(examples: Examples, number: int) -> str:
    """It gives no figure: examples come from a sample of their own, and More has the figures."""
    deals = examples.deals
    is_commonest = deals[number].chance == deals[0].chance
    way = f"{'the commonest' if is_commonest else 'a less common'} way for it to go wrong"
    not_always = " It does not go wrong on every deal." * (examples.worse < NEARLY_ALWAYS)
    return f"Example {number + 1} of {len(deals)}: {way}.{not_always}"


def seat_lines(hand: Hand, seat: int, name: str) -> list[str]:
    """The name and its tags. In a typed hand the dealer is named Dealer, which is said once."""
    return list(dict.fromkeys((name, *_seat_tags(hand, seat))))


def _seat_tags(hand: Hand, seat: int) -> list[str]:
    tags = ["Dealer"] * (seat == hand.dealer)
    if hand.sits_out(seat):
        return [*tags, "Sitting out"]
    if seat in (hand.maker, hand.defender):
        return [*tags, table_words.caller_tag(hand, seat)]
    is_bidding = hand.phase is not Phase.PLAY and not hand.tricks
    has_passed = any(turn.seat == seat and turn.move.verb == Verb.PASS for turn in hand.log)
    return tags + ["Passed"] * (is_bidding and has_passed)


def result(hand: Hand, seat: int, names: list[str]) -> tuple[str, str]:
    """How a finished hand went for a seat, and what it scored or that it ends the game."""
    if hand.maker is None:
        return "Thrown in", "No score"
    side = hand.rules.side(seat)
    is_ours = hand.rules.side(hand.maker) == side
    if is_euchre(hand):
        story = "You are euchred" if is_ours else "You euchre them"
    else:
        took = "take all five" if is_march(hand) else "make it"
        story = f"{'You' if is_ours else 'They'} {took}"
    winner = winning_side(hand.rules, hand.score_after)
    if winner is not None and winner != side and hand.points[side]:
        return story, f"But {names[winner]} wins the game"  # the other defender, of three players
    if winner is not None:
        return story, f"{'You' if winner == side else 'They'} win the game"
    points = counted_in_words(max(hand.points), "point").capitalize()
    return story, f"{points} to {'you' if hand.points[side] else 'them'}"


def caption(step: ExampleStep, view: View, move: Move, names: list[str]) -> str:
    """The line under a small table."""
    hand = step.hand

    def does(seat: int, verb: str) -> str:
        return f"{names[seat]} {verb}{'s' * (seat != view.seat)}"

    if step.kind is StepKind.START:
        return "Suppose that the cards lie like this."
    if hand.maker is None:
        return "Nobody calls."
    if step.kind is StepKind.RESULT:
        tricks = counted_in_words(hand.tricks_won[hand.rules.side(hand.maker)], "trick")
        side = ""
        if hand.rules.has_partners and not hand.alone:
            is_ours = hand.rules.side(hand.maker) == hand.rules.side(view.seat or 0)
            side = " your side" if is_ours else " their side"
        return f"{names[hand.maker]} called, and{side} took {tricks}."
    if step.kind is StepKind.TRICK:
        winner, card = winning_play(step.trick, hand.trump)
        if winner == step.trick[0].seat:
            return f"{does(winner, 'lead')} the {card.label}, and it wins."
        return f"{does(step.trick[0].seat, 'lead')}. {does(winner, 'win')} with the {card.label}."
    if view.trump:
        return f"You {within_a_sentence(move_words(view, move))}."
    return f"{does(hand.maker, 'call')} {SUIT_NAMES[hand.trump]}{', alone' * hand.alone}."


def place_at_table(view: View, seat: int) -> str:
    if view.rules.partner(seat) == view.seat:
        return "Your partner"
    if view.rules.players == 2:
        return "Opposite"
    return "On your left" if view.rules.left_of(view.seat or 0) == seat else "On your right"
