"""Switching the coach's help, for each person at the table or in the next game."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Protocol

from pygame import FRect

from game.records.record import person_seats
from game.records.seating import YOU
from game.storage.aids import NO_AIDS, Aids, load_aids, save_aids
from game.storage.database import Database
from game.storage.setup import Setup
from game.text.player_names import PlayerNames
from game.ui.toolkit import theme
from game.ui.toolkit.controls import Control, Look, choices
from game.ui.toolkit.dialog import Dialog
from game.ui.toolkit.fitted_names import fitted_names
from game.ui.toolkit.layout import stack
from game.ui.toolkit.scene import Host

AIDS = (
    ("tutor", "Tutor", "Stops you before a real mistake, and says what is better"),
    ("ladder", "Ladder of trumps", "Shows them from high to low"),
    ("tracker", "Card tracker", "Shows the cards still in play, and who is out of a suit"),
    ("trick_notes", "Why each trick was won", "One plain line after every trick"),
    ("terms", "Explain Euchre’s words", "Bower, march, next and others, when each first comes up"),
)


class AidsBySeat(Protocol):
    def aids(self, seat: int) -> Aids: ...

    def set_aids(self, seat: int, aids: Aids) -> None: ...


class NextGameAids:
    """The help of the people who are set up for the next game."""

    def __init__(self, database: Database, setup: Setup) -> None:
        self._database, self._setup = database, setup

    def aids(self, seat: int) -> Aids:
        """Someone who plays alone keeps the help that they had before they typed a name."""
        unnamed = load_aids(self._database, YOU) if len(self._setup.people) == 1 else NO_AIDS
        return load_aids(self._database, self._setup.players[seat].name, unnamed)

    def set_aids(self, seat: int, aids: Aids) -> None:
        save_aids(self._database, self._setup.players[seat].name, aids)

    @property
    def any_is_on(self) -> bool:
        everyone = map(self.aids, self._setup.people)
        return any(getattr(aids, aid) for aids in everyone for aid, _, _ in AIDS)

    def store(self) -> None:
        """Under the names that are about to play, where the table will look for it."""
        for seat in self._setup.people:
            if (aids := self.aids(seat)) != NO_AIDS:
                self.set_aids(seat, aids)

    def open_switches(self, host: Host) -> None:
        names = fitted_names(self._setup.rules, self._setup.players)
        host.open(CoachHelpScene(host, self, names, None))


class CoachHelpScene(Dialog):
    title = "The coach’s help"

    def __init__(
        self,
        host: Host,
        coach: AidsBySeat,
        names: PlayerNames,
        viewer: int | None,
        people: Sequence[int] = (),
    ) -> None:
        super().__init__(host)
        self.coach = coach
        people = people or person_seats(names.players)
        self.short_names = {seat: names.short_name(seat) for seat in people}
        self.seat = people[0] if viewer is None else viewer
        self.size = (theme.grown(600, 720), 494 + 68 * (len(people) > 1))

    def controls(self) -> list[Control]:
        places = stack(FRect(self.body.topleft, (self.body.w, 58)), len(AIDS) + 1)
        controls, aids = [self.back_button("Done")], self.coach.aids(self.seat)
        if len(self.short_names) > 1:
            controls += choices("person", places.pop(0), self.short_names, self.seat, self._choose)
        for (aid, label, note), place in zip(AIDS, places, strict=False):
            toggle = partial(self._toggle, aid)
            controls.append(
                Control(aid, place, label, toggle, Look.SWITCH, note, getattr(aids, aid))
            )
        return controls

    def _choose(self, seat: int) -> None:
        self.seat = seat

    def _toggle(self, aid: str) -> None:
        aids = self.coach.aids(self.seat)
        aids = replace(aids, **{aid: not getattr(aids, aid)})  # type: ignore[arg-type]
        # Switching the words off and on again starts them afresh.
        self.coach.set_aids(self.seat, aids if aids.terms else replace(aids, terms_seen=()))
