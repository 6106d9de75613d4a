"""The coach at the table: hints, the tutor, and new words. It sees only the viewer's view."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from game.ai import book
from game.coach import appraisal, glossary, reasons
from game.coach.appraisal import Appraisal
from game.coach.glossary import Term
from game.coach.practice import remember_mistake
from game.coach.reasons.reason import Advice
from game.engine.moves import Move
from game.engine.view import View
from game.jobs.thinker import Thinker
from game.match.match import Match
from game.storage.aids import Aids, load_aids, save_aids
from game.storage.database import Database, StoreError

FAILED = Appraisal(())  # the thinking process gave no answer


class Coach:
    def __init__(
        self,
        database: Database,
        thinker: Thinker,
        match: Match,
        thinks_ahead: Callable[[], bool],
        appraise: Callable[[View, int], Appraisal] | None = None,
    ) -> None:
        """A second coach needs an `appraise` of its own: a thinker keeps one question for each."""
        self._database, self._thinker, self._match = database, thinker, match
        self._thinks_ahead, self._appraise = thinks_ahead, appraise
        self._names = {seat: p.name for seat, p in enumerate(match.players) if p.is_person}
        self._aids = dict.fromkeys(self._names, Aids()) if match.allows_help else {}
        self.reload_aids()
        self._unjudged: tuple[View, Move] | None = None
        self._hint_terms: set[Term] = set()  # those in the latest advice

    def reload_aids(self) -> None:
        """They can be switched both at the laptop and on a phone."""
        for seat, aids in self._aids.items():
            self._aids[seat] = load_aids(self._database, self._names[seat], aids)

    def aids(self, seat: int | None) -> Aids:
        return Aids() if seat is None else self._aids.get(seat, Aids())

    @property
    def explains_tricks(self) -> bool:
        """Everyone sees a finished trick, so it is explained if anyone wants that."""
        return any(aids.trick_notes for aids in self._aids.values())

    def set_aids(self, seat: int, aids: Aids) -> None:
        self._aids[seat] = aids
        with suppress(StoreError):  # the game's own saves will say so
            save_aids(self._database, self._names[seat], aids)

    def appraisal(self, view: View) -> Appraisal | None:
        """None until it has been worked out in the background."""
        if self._unjudged and view != self._unjudged[0]:
            return None  # a new question would cancel the one about the last move
        try:
            return self._thinker.ask(self._appraise or appraisal.appraise, view, appraisal.LAYOUTS)
        except Exception:
            return FAILED

    def advice(self, view: View) -> Advice | None:
        found = self.appraisal(view)
        if found is None:
            return None
        move = book.choose(view) if found is FAILED else found.best.move
        reason = reasons.explain(view, move, None if found is FAILED else found)
        self._hint_terms = glossary.terms_in(reason.idea)
        return Advice(move, reason.title, reason.text)

    def objection(self, view: View, move: Move) -> str | None:
        """What the tutor has against a legal move; empty if nothing, and None until it knows."""
        if not self.aids(view.seat).tutor or len(view.legal_moves()) == 1:
            return ""
        found = self.appraisal(view)
        if found is None:
            return None
        if found is FAILED or not found.of(move).is_mistake:
            return ""
        self._keep_for_practice(view, move, found)
        return reasons.why_worse(view, move, found)

    def judge_later(self, view: View, move: Move) -> None:
        """A move was made. If it proves a mistake, it will come back as practice."""
        if self._thinks_ahead() and not self.aids(view.seat).tutor:
            self._unjudged = (view, move)

    def update(self, to_act: View | None) -> None:
        if self._unjudged:
            view, move = self._unjudged
            if (found := self.appraisal(view)) is None:
                return
            self._unjudged = None
            if found is not FAILED and found.of(move).is_mistake:
                self._keep_for_practice(view, move, found)
        if to_act and self._thinks_ahead():
            self.appraisal(to_act)

    @property
    def is_busy(self) -> bool:
        return self._unjudged is not None

    def new_term(self, view: View, has_hint: bool) -> Term | None:
        """A term on the screen that is new to the viewer; or, when no hand shows, to anyone."""
        for aids in map(self.aids, self._readers(view.seat)):
            if aids.terms:
                terms = glossary.terms_at(view, self.explains_tricks)
                if has_hint:
                    terms |= self._hint_terms
                if term := glossary.first_new(terms, aids.terms_seen):
                    return term
        return None

    def mark_explained(self, seat: int | None, term: Term) -> None:
        for reader in self._readers(seat):
            aids = self.aids(reader)
            if aids.terms and term.value not in aids.terms_seen:
                self.set_aids(reader, replace(aids, terms_seen=(*aids.terms_seen, term.value)))

    def _readers(self, viewer: int | None) -> list[int]:
        return list(self._match.at_laptop) if viewer is None else [viewer]

    def _keep_for_practice(self, view: View, move: Move, found: Appraisal) -> None:
        assert view.seat is not None
        remember_mistake(self._database, self._names[view.seat], view, move, found)
