"""The coach at the table: hints, the tutor, and new words. It sees only the viewer's view."""

from contextlib import suppress
from dataclasses import replace

from game.ai import book
from game.ai.book import Advice, Convention
from game.coach import appraisal, glossary, reasons
from game.coach.appraisal import Appraisal
from game.coach.practice import remember_mistake
from game.engine.moves import Move
from game.engine.view import View
from game.jobs.thinker import Thinker
from game.match import Match
from game.storage.aids import Aids, load_aids, save_aids
from game.storage.database import Database, StoreError
from game.ui.toolkit.scene import Host

FAILED = Appraisal(())  # the thinking process gave no answer


class Coach:
    def __init__(
        self, host: Host, database: Database, thinker: Thinker, match: Match, is_on_duty: bool
    ) -> None:
        """Off duty, as in a lesson, it gives hints when asked and nothing else."""
        self.database, self.thinker = database, thinker
        self.host, self.match, self.is_on_duty = host, match, is_on_duty
        people = match.people if is_on_duty else ()
        self._aids = {seat: load_aids(database, self._name(seat)) for seat in people}
        self._unjudged: tuple[View, Move] | None = None

    def aids(self, seat: int | None) -> Aids:
        return Aids() if seat is None else self._aids.get(seat, Aids())

    def anyone_wants(self, aid: str) -> bool:
        """For what the whole table sees anyway."""
        return any(getattr(aids, aid) for aids in self._aids.values())

    def set_aids(self, seat: int, aids: Aids) -> None:
        self._aids[seat] = aids
        with suppress(StoreError):  # the game's own saves will say so
            save_aids(self.database, self._name(seat), aids)

    def appraisal(self, view: View) -> Appraisal | None:
        """None until it has been worked out in the background."""
        try:
            return self.thinker.ask(appraisal.appraise, view, appraisal.LAYOUTS)
        except Exception:
            return FAILED

    def advice(self, view: View) -> Advice | None:
        found = self.appraisal(view)
        if found is None:
            return None
        if found is FAILED:
            return book.advise(view)
        reason = reasons.explain(view, found.best.move, found)
        return Advice(found.best.move, Convention(reason.title, reason.text))

    def objection(self, view: View, move: Move) -> str | None:
        """What the tutor has against a legal move; empty if nothing, and None until it knows."""
        if not self.aids(view.seat).tutor or len(view.legal_moves()) == 1:
            return ""
        found = self.appraisal(view)
        if found is None:
            return None
        if found is FAILED or not found.of(move).is_mistake:
            return ""
        self._keep(view, move, found)
        return reasons.why_worse(view, move, found)

    def has_seen(self, view: View, move: Move) -> None:
        """A move was made. If it proves a mistake, it will come back as practice."""
        if self.is_on_duty and self.host.settings.think_ahead and not self.aids(view.seat).tutor:
            self._unjudged = (view, move)

    def update(self, to_act: View | None) -> None:
        if self._unjudged:
            view, move = self._unjudged
            if (found := self.appraisal(view)) is None:
                return
            self._unjudged = None
            if found is not FAILED and found.of(move).is_mistake:
                self._keep(view, move, found)
        if to_act and self.is_on_duty and self.host.settings.think_ahead:
            self.appraisal(to_act)

    @property
    def is_busy(self) -> bool:
        return self._unjudged is not None

    def new_term(self, seat: int | None, on_screen: str) -> tuple[str, str] | None:
        """For the viewer; or, when no hand shows, for anyone at the table."""
        rules = self.match.rules
        for aids in map(self.aids, self._aids if seat is None else [seat]):
            if aids.terms and (term := glossary.first_new_term(on_screen, aids.terms_seen, rules)):
                return term
        return None

    def has_explained(self, seat: int | None, term: str) -> None:
        for reader in list(self._aids) if seat is None else [seat]:
            aids = self.aids(reader)
            if aids.terms and term not in aids.terms_seen:
                self.set_aids(reader, replace(aids, terms_seen=(*aids.terms_seen, term)))

    def _keep(self, view: View, move: Move, found: Appraisal) -> None:
        assert view.seat is not None
        remember_mistake(self.database, self._name(view.seat), view, move, found)

    def _name(self, seat: int) -> str:
        return self.match.players[seat].name
