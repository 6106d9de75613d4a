"""A reason: the idea behind a move, and a sentence or two about it."""

from enum import Enum, unique
from typing import NamedTuple

from game.engine.moves import Move

LONGEST = 170  # characters: what the screen has room for


@unique
class Idea(Enum):
    """Logic tells reasons apart by these. Each value is the title that the player reads."""

    ALONE_OR_NOT_AT_ALL = "Alone or not at all"
    ANY_CARD_WILL_DO = "It makes no difference"
    AVOID_THEIR_VOID = "Avoid a trumped suit"
    BETTER_ODDS = "The better odds"
    BLIND_CHOICE = "A blind choice"
    BLOCK_LONER = "Block the loner"
    CALL_FOR_GAME = "Call for the game"
    CALL_NEXT = "Call next"
    COUNT_ON_PARTNERS_BEST = "Count on your partner's best"
    DONT_HELP_DEALER = "Don't help the dealer"
    DONT_LEAD_THEIR_TRUMP = "Don't lead their trump"
    DONT_LEAD_UNDER_WINNER = "Don't lead under a winner"
    DONT_OVERTAKE_PARTNER = "Don't overtake your partner"
    DONT_TRUMP_PARTNER = "Don't trump your partner"
    DONT_TRUMP_PARTNERS_ACE = "Don't trump your partner's ace"
    DOUBLE_EUCHRE = "Double the euchre"
    DRAW_TRUMP = "Draw trump"
    FARMERS_HAND = "Farmer's hand"
    FOLLOW_LOW = "Follow low"
    GIVE_BEST_CARD = "Give your best card"
    GO_ALONE = "Go alone"
    HELP_PARTNER = "Help your partner"
    HIGH_CARDS_NO_TRUMP = "High cards, no trump"
    HOLD_BACK = "Hold back"
    JOKER_IS_YOURS = "The Joker is yours"
    KEEP_BEST = "Keep your best"
    KEEP_GUARD = "Keep a guard"
    KEEP_PARTNER = "Keep your partner"
    KEEP_RIGHT_SUIT = "Keep the right suit"
    KEEP_SURE_TRICK = "Keep the sure trick"
    KEEP_TRUMPS = "Keep your trumps"
    KEEP_WINNER_FOR_LONER = "Keep your winner for the loner"
    LEAD_HIGH = "Lead high"
    LEAD_LOW = "Lead low"
    LEAD_NEXT = "Lead next"
    LEAD_ONE_OF_TWO_WINNERS = "Lead one of two winners"
    LEAD_THROUGH_MAKER = "Lead through the caller"
    LEAD_TO_PARTNERS_VOID = "Lead to your partner's void"
    LEAD_TRUMP_TO_PARTNER = "Lead trump to your partner"
    LEAD_WINNER = "Lead a winner"
    LEAVE_IT_TO_PARTNER = "Leave it to your partner"
    LET_CALLER_MAKE_IT = "Let the caller make it"
    LET_PARTNER_TRUMP = "Let your partner trump"
    MAKE_THEM_PAY = "Make them pay"
    MAKE_THEM_TRUMP = "Make them trump"
    MAKE_VOID = "Make a void"
    MORE_TO_LOSE_THAN_TO_WIN = "More to lose than to win"
    NOTHING_TO_LOSE = "Nothing to lose"
    NOTHING_TO_PLAY_WITH = "Nothing to play with"
    NOT_WITH_GAME_AT_STAKE = "Not with the game at stake"
    NO_CHOICE = "No choice"
    NO_LONER_NEEDED = "No loner needed"
    NO_NATURAL_TRUMP = "No natural trump"
    PICK_IT_UP = "Pick it up"
    PLAY_HIGH = "Play high"
    PLAY_THE_ODDS = "Play the odds"
    RISKY_CALL = "A risky call"
    RUN_TRUMPS = "Run your trumps"
    SAVE_TRUMP = "Save your trump"
    SECOND_HAND_LOW = "Second hand low"
    SET_TRAP = "Set a trap"
    SET_UP_SUIT = "Set up your suit"
    SPARE_SMALL_TRUMP = "Spare a small trump"
    STICK_DEALER = "Stick the dealer"
    STRONG_ENOUGH_TO_CALL = "Strong enough to call"
    STUCK_DEALER = "Stuck dealer"
    SUIT_WORTH_CALLING = "A suit worth calling"
    SWITCH_COLOUR = "Switch colour"
    TAKE_IT_WHILE_YOU_CAN = "Take it while you can"
    TAKE_LEAD = "Take the lead"
    TAKE_TRICK = "Take the trick"
    TAKE_TRICK_THAT_COUNTS = "Take the trick that counts"
    THIRD_HAND_HIGH = "Third hand high"
    THIRD_SEAT = "Third seat"
    TOO_WEAK_TO_CALL = "Too weak to call"
    TRUMP_FOR_PARTNER = "A trump for your partner"
    TRUMP_HIGH = "Trump high"
    TRUMP_IT = "Trump it"
    TRUMP_LOW = "Trump low"
    TWO_AGAINST_ONE = "Two against one"
    WAIT_FOR_NEXT = "Wait for next"
    WAIT_FOR_ROUND_TWO = "Wait for round two"
    WIN_CHEAPLY = "Win cheaply"


class Reason(NamedTuple):
    idea: Idea
    text: str  # to the player, and true in the position that it was given for
    is_specific: bool = True
    has_partners: bool = True
    says_tie: bool = False  # so it needs no remark on tied moves

    @property
    def title(self) -> str:
        return ally_for_partner(self.idea.value, self.has_partners)


class Advice(NamedTuple):
    """A move, and its reason as the player reads it."""

    move: Move
    title: str
    why: str


def ally_for_partner(text: str, has_partners: bool) -> str:
    """Of three players, the other defender is an ally for this hand, and no partner."""
    return text if has_partners else text.replace("partner", "ally")
