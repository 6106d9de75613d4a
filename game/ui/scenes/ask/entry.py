"""The hand being entered. Each change gives a new entry, or raises `EuchreError`."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from game.engine.cards import HAND_SIZE, Card, Cards, without
from game.engine.errors import EuchreError, IllegalMove
from game.engine.moves import PASS, Move, Verb
from game.engine.public_state import Phase
from game.engine.rules import Rules
from game.engine.scoring import Score, winning_side
from game.engine.view import View
from game.records.typed_hand import seats

ROUNDS = (Phase.ROUND_ONE, Phase.ROUND_TWO)
CARD_PHASES = (Phase.DISCARD, Phase.GIVE, Phase.PLAY)
SWAPPED = 3  # cards, by a farmer
HIGHEST_SCORE = 99


@dataclass(frozen=True)
class Entry:
    """Seats count from 0, left of the dealer."""

    rules: Rules
    seat: int = 0
    score: Score = (0, 0, 0)  # ours first; the third is used only by three players
    hand: Cards = ()
    upcard: Card | None = None
    # Without other seats' hidden moves. Those that a change has made impossible stay here, unused,
    # so that changing back restores them.
    moves: tuple[Move, ...] = ()
    drawn: Cards = ()  # by this seat, as a farmer
    swap: Cards | None = None  # the cards picked so far, while a farmer's swap is being entered

    @classmethod
    def of(cls, view: View) -> Self:
        rules, seat, farm = view.rules, view.seat, view.made(Verb.FARM)
        return cls(
            rules,
            seat=seats.own_seat(view),
            score=(*seats.own_score(view), 0)[:3],
            hand=view.dealt,
            upcard=view.upcard,
            moves=tuple(move for move in view.moves if not move.is_hidden),
            drawn=view.received[:SWAPPED] if farm and farm.seat == seat else (),
        )

    # Where it stands

    @property
    def view(self) -> View | None:
        """None until the five cards and the up-card are in."""
        return self._views[-1] if self._views else None

    @property
    def made(self) -> tuple[Move, ...]:
        """The moves that are still possible."""
        return self.moves[: max(0, len(self._views) - 1)]

    @property
    def wants_a_card(self) -> bool:
        return self.view is None or self.swap is not None or self.view.phase in CARD_PHASES

    @property
    def own_cards(self) -> Cards:
        """Those that may be changed: all that the seat has had, and the up-card."""
        received = self.view.received if self.view else ()
        return (*self.hand, *received, *filter(None, [self.upcard]))

    @cached_property
    def _views(self) -> list[View]:
        """At the start, and after each move as far as they fit."""
        if len(self.hand) < HAND_SIZE or self.upcard is None:
            return []
        views = [self._opening()]
        with suppress(EuchreError):
            for move in self.moves:
                views.append(self._after(views[-1], move))
        return views

    def _opening(self, *moves: Move) -> View:
        assert self.upcard is not None
        return seats.opening(self.rules, self.seat, self.score, self.hand, self.upcard, moves)

    def _after(self, view: View, move: Move) -> View:
        if view.phase is Phase.NAME:
            return self._opening(move)  # only then may the dealer see the cards
        if move.verb == Verb.CALL and view.phase is Phase.ROUND_ONE:
            move = replace(move, suit=view.turned_suit)  # the up-card may have been changed
        if any(play.card in move.cards for play in view.plays):
            raise IllegalMove(f"The {move.card.label} has already been played")
        if move.verb == Verb.PLAY and not view.is_my_turn:
            if move.card in view.cards:
                raise IllegalMove(f"The {move.card.label} is yours, and it is not your turn")
            if move.card == view.upcard and view.turned_down:
                raise IllegalMove(f"The {move.card.label} was turned down, so nobody holds it")
        view = view.after(move, self.drawn if move.verb == Verb.FARM else ())
        view.check_enough_cards()
        while view.phase in (Phase.DISCARD, Phase.GIVE) and not view.is_my_turn:
            if view.phase is Phase.GIVE and view.maker == self.seat:
                break
            view = view.after(Move(Verb(view.phase.value)))
        return view

    # Entering

    def after(self, move: Move) -> Self:
        assert self.view is not None
        self._after(self.view, move)
        return replace(self, moves=(*self.made, move), swap=None)

    def with_card(self, card: Card) -> Self:
        """The next card: of the hand, the up-card, a swap, a discard, a gift or a play."""
        if self.swap is not None:
            return self._swapping((*self.swap, card))
        if self.view:
            verb = Verb(self.view.phase.value) if self.wants_a_card else Verb.PLAY
            return self.after(Move(verb, (card,)))
        if card in self.own_cards:
            upcard = None if card == self.upcard else self.upcard
            return replace(self, hand=without(self.hand, [card]), upcard=upcard)
        is_full = len(self.hand) == HAND_SIZE
        entry = replace(self, upcard=card) if is_full else replace(self, hand=(*self.hand, card))
        return entry.passed_to(self.seat) if set(entry.made) <= {PASS} else entry

    def _swapping(self, picked: Cards) -> Self:
        """Three cards go; then, if the swap is this seat's, three come."""
        assert self.view is not None
        if picked[-1] in picked[:-1]:
            raise IllegalMove(f"The {picked[-1].label} is in the swap already")
        move, drawn = Move(Verb.FARM, tuple(sorted(picked[:SWAPPED]))), picked[SWAPPED:]
        is_own = self.view.is_my_turn
        if len(picked) == SWAPPED * (1 + is_own):
            return replace(self, drawn=drawn).after(move)
        if len(picked) == SWAPPED and (refusal := self.view.refusal(move)):
            raise IllegalMove(refusal)
        if drawn and drawn[-1] not in self.view.unseen:
            raise IllegalMove(f"The {drawn[-1].label} is elsewhere, and cannot be drawn")
        return replace(self, swap=picked)

    def passed_to(self, seat: int, round_two: bool = False) -> Self:
        """At that seat's bid, with passes before it. Unchanged if the bidding cannot get there."""
        if self.view is None or self._views[0].phase is Phase.NAME:
            return self
        passes = seat + round_two * self.rules.players
        # A swap that was entered before that bid stays.
        kept: list[Move] = []
        for move in self.made:
            if move.verb not in (Verb.PASS, Verb.FARM) or kept.count(PASS) == passes:
                break
            kept.append(move)
        return replace(self, moves=(*kept, *[PASS] * (passes - kept.count(PASS))), swap=None)

    def taken_back(self) -> Self:
        if self.swap is not None:
            return replace(self, swap=self.swap[:-1] if self.swap else None)
        if self.made:
            return replace(self, moves=self.made[:-1])
        if self.upcard:
            return replace(self, upcard=None, moves=())
        return replace(self, hand=self.hand[:-1], moves=())

    # Changing what is there

    def exchanged(self, old: Card, new: Card) -> Self:
        """The two cards change places, wherever they are."""
        other = {old: new, new: old}

        def changed(cards: Cards) -> Cards:
            return tuple(other.get(card, card) for card in cards)

        entry = replace(
            self,
            hand=changed(self.hand),
            upcard=self.upcard and other.get(self.upcard, self.upcard),
            moves=tuple(replace(m, cards=tuple(sorted(changed(m.cards)))) for m in self.moves),
            drawn=changed(self.drawn),
            swap=None,
        )
        return entry if entry.moves else entry.passed_to(self.seat)

    def with_seat(self, seat: int) -> Self:
        return self._at_own_bid(replace(self, seat=seat, swap=None))

    def with_points(self, side: int, points: int) -> Self:
        """`side` is 0 for ours."""
        score = (*self.score[:side], points, *self.score[side + 1 :])
        if not 0 <= points <= HIGHEST_SCORE:
            raise EuchreError(f"A score runs from 0 to {HIGHEST_SCORE}")
        if winning_side(self.rules, score[: self.rules.sides]) is not None:
            raise EuchreError(f"A game to {self.rules.target} would be over at that score")
        return replace(self, score=score)

    def with_rules(self, rules: Rules) -> Self:
        """Cards that the new deck lacks are taken out, and the dealer stays the dealer."""
        last, score = rules.players - 1, self.score
        if winning_side(rules, score[: rules.sides]) is not None:
            score = tuple(min(points, rules.target - 1) for points in score)
        entry = replace(
            self,
            rules=rules,
            seat=last if self.seat == self.rules.players - 1 else min(self.seat, last),
            score=score,
            hand=tuple(card for card in self.hand if card in rules.deck),
            upcard=self.upcard if self.upcard in rules.deck else None,
            swap=None,
        )
        return self._at_own_bid(entry)

    def _at_own_bid(self, changed: Self) -> Self:
        """If only passes were entered, the changed entry is at our bid in the same round."""
        view = self.view
        if view and view.phase in ROUNDS and set(self.made) <= {PASS}:
            return changed.passed_to(changed.seat, view.turned_down)
        return changed
