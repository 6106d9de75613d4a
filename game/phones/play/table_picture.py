"""A seat's view, laid out and worded for its phone. Nothing here can reach a hidden card."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal

from game.coach import glossary
from game.engine import public_state
from game.engine.cards import Card
from game.engine.moves import Move, Verb
from game.engine.position import Position
from game.engine.public_state import Phase, winning_play
from game.engine.view import View
from game.match.reactions import Reaction, parting_words, reactions
from game.phones.play import requests
from game.phones.play.screen import (
    Face,
    HeldCard,
    PlayedCard,
    Result,
    Score,
    Seat,
    Side,
    Table,
    Trick,
    Trump,
)
from game.records.portraits import portraits_of
from game.storage.settings import Settings
from game.text import spoken, table_words
from game.text.hand_log import hand_log
from game.text.hand_order import Order, in_order
from game.text.phrases import counted
from game.text.player_names import PlayerNames
from game.text.result_words import Tone, final_score, result_of, tone_for
from game.text.spoken import aloud, bower, card_name

PLACES: dict[int, tuple[Literal["bottom", "left", "top", "right"], ...]] = {
    2: ("bottom", "top"),
    3: ("bottom", "left", "right"),
    4: ("bottom", "left", "top", "right"),
}
TONES: dict[Tone, Literal["glad", "sorry", "even"]] = {
    Tone.GLAD: "glad",
    Tone.SORRY: "sorry",
    Tone.EVEN: "even",
}
BIDDING = (Phase.NAME, Phase.ROUND_ONE, Phase.ROUND_TWO)


@dataclass(frozen=True, kw_only=True)
class TablePicture:
    view: View
    seat: int
    names: PlayerNames
    settings: Settings
    number: int
    hand_number: int
    may_move: bool
    is_game_over: bool
    winner: int | None
    away: Collection[int]
    stand_ins: Collection[int]

    def table(self) -> Table:
        view, names = self.view, self.names
        order = Order(self.settings.trump_side, self.settings.rank_order)
        last = self._trick(view.tricks[-1], is_finished=True) if view.tricks else None
        is_face_up = view.phase in BIDDING and not view.turned_down
        return Table(
            seats=self._seats(),
            score=self._score(),
            trump=Trump(
                view.trump,
                table_words.suit_label(view.trump) if view.trump else "",
                table_words.caller_note(view, names),
                table_words.upcard_note(view, names),
            ),
            upcard=Face(*self._face(view.upcard)) if is_face_up else None,
            hand=[self._held(card) for card in in_order(view, order)],
            trick=last if last and not view.trick else self._trick(view.trick, is_finished=False),
            last_trick=last,
            log=hand_log(view, names),
            result=self._result() if view.is_over else None,
            game_over=self._game_over() if self.is_game_over else None,
            view=Position.of(view),
            legal_moves=[str(move) for move in view.legal_moves() if self.may_move],
        )

    def _face(self, card: Card) -> tuple[str, str, str, bool]:
        trump = self.view.trump
        is_trump = bool(trump) and card.is_trump(trump)
        return str(card), card_name(card, trump), bower(card, trump), is_trump

    def _held(self, card: Card) -> HeldCard:
        view = self.view
        if not (self.may_move and view.phase in (Phase.DISCARD, Phase.GIVE, Phase.PLAY)):
            return HeldCard(*self._face(card), "", None, "", "")
        move = Move(Verb(view.phase.value), (card,))
        refusal = view.refusal(move)
        send = None if refusal else requests.Play(self.number, str(move))
        action = "" if refusal else table_words.move_words(view, move)
        return HeldCard(*self._face(card), str(move), send, refusal, action)

    def _trick(self, trick: public_state.Trick, is_finished: bool) -> Trick:
        if not trick:
            return Trick([], "")
        name, best = self.names.name, winning_play(trick, self.view.trump)
        cards = [
            PlayedCard(*self._face(card), seat, name(seat), seat == best.seat)
            for seat, card in trick
        ]
        if not is_finished:
            return Trick(cards, "")
        return Trick(cards, f"{name(best.seat)} won: {glossary.why_won(trick, self.view.trump)}")

    def _seats(self) -> list[Seat]:
        view, names, count = self.view, self.names, self.view.rules.players
        shown, faces = reactions(view, names.players, self.hand_number), portraits_of(names.players)
        seats = []
        for step, place in enumerate(PLACES[count]):
            seat = (self.seat + step) % count
            reaction = shown.get(seat, Reaction("calm"))
            role, tag, tricks = self._role(seat), self._tag(seat), view.trick_winners.count(seat)
            facts = [
                names.name(seat),
                role.replace(" ·", ","),
                "dealer" * (seat == view.dealer),
                aloud(tag),
                "sits out" if view.sits_out(seat) else counted(tricks, "trick") * bool(view.plays),
                "away" * (seat in self.away),
            ]
            seats.append(
                Seat(
                    seat=seat,
                    place=place,
                    name=names.name(seat),
                    role=role,
                    side=view.rules.side(seat),
                    portrait=faces[seat],
                    expression=reaction.expression,
                    talk=reaction.talk * self.settings.table_talk,
                    tag=tag,
                    cards=view.count(seat),
                    tricks=tricks,
                    is_dealer=seat == view.dealer,
                    is_to_act=seat == view.turn,
                    sits_out=view.sits_out(seat),
                    is_away=seat in self.away,
                    spoken=", ".join(filter(None, facts)),
                )
            )
        return seats

    def _role(self, seat: int) -> str:
        if seat in self.stand_ins:
            return "A bot plays"
        return self.names.role(seat) or "Partner" * (self.view.rules.partner(self.seat) == seat)

    def _tag(self, seat: int) -> str:
        view = self.view
        if seat in (view.maker, view.defender):
            return table_words.caller_tag(view, seat)
        bids = [turn for turn in view.log if (turn.seat, turn.phase) == (seat, view.phase)]
        is_bidding = view.phase in (*BIDDING, Phase.DEFEND)
        return table_words.bid_label(view, bids[-1]) if bids and is_bidding else ""

    def _score(self) -> Score:
        view, rules = self.view, self.view.rules
        ours = rules.side(self.seat)
        sides = [
            Side(side, self.names.side(side), view.score_after[side], view.tricks_won[side])
            for side in sorted(range(rules.sides), key=lambda side: side != ours)
        ]
        said = spoken.score(view, self.names, self.hand_number)
        return Score(sides, spoken.goal(view, self.hand_number), said)

    def _result(self) -> Result:
        found = result_of(self.view, self.names, [self.seat])
        return Result(TONES[found.tone], found.headline, found.story, found.points)

    def _game_over(self) -> Result:
        view, names, winner = self.view, self.names, self.winner
        tone = tone_for([self.seat], [] if winner is None else names.seats(winner))
        parting = parting_words(view, names.players, winner) if self.settings.table_talk else None
        remark = f"{names.name(parting[0])}: “{parting[1]}”" if parting else ""
        return Result(TONES[tone], final_score(names, winner, view.score_after), remark, "")
