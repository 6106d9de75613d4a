"""What a scene may ask of the window that shows it."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Protocol, TypeVar

import msgspec
from pygame import FRect

from game.storage.settings import Settings
from game.ui.toolkit.controls import Control
from game.ui.toolkit.paint.canvas import Point

if TYPE_CHECKING:
    from game.phones.lobby import Lobby

NOWHERE = (-1.0, -1.0)
NOTICE_SECONDS, LONG_NOTICE_SECONDS = 7.0, 12.0
BLOCK_SECONDS = 0.3  # longer than the gap in a double click
NO_VOICE = "No voice is installed on this computer, so the game cannot speak."
SceneType = TypeVar("SceneType")


class Route(msgspec.Struct, frozen=True):  # as dataclasses, they would be slow to import
    """A request for a scene. The routes are in `game.ui.routes`."""


class HostOf(Protocol[SceneType]):
    """Scenes know it as `Host`. Naming their class here would make an import cycle."""

    @property
    def rect(self) -> FRect:
        """The window, in design units."""

    @property
    def pointer(self) -> Point: ...

    @property
    def composing(self) -> str:
        """What has been typed into an input method, and is not yet text."""

    @property
    def settings(self) -> Settings: ...

    @property
    def look_owner(self) -> str:
        """The person whose text size and deck are in use; empty for the usual ones."""

    @property
    def pace(self) -> float:
        """How long motion lasts: 1 at normal speed, and 0 at instant."""

    @property
    def scenes(self) -> Sequence[SceneType]:
        """The open scenes, from the bottom up."""

    @property
    def is_input_blocked(self) -> bool: ...

    @property
    def is_speaking(self) -> bool:
        """Whether the speech has yet to finish. A game waits for it."""

    @property
    def lacks_voice(self) -> bool:
        """Whether speech is on, and has found nothing to speak with."""

    @property
    def lobby(self) -> "Lobby | None":
        """The phones of the table or the night that is open."""

    def neighbour(self, controls: Sequence[Control], start: Control, direction: Point) -> Control:
        """The control to which an arrow key leads, as they lie in the window."""

    def wake(self) -> None:
        """Ask for an update. It is the one call that another thread may make."""

    def open(self, target: Route | SceneType) -> None:
        """Open a scene over the others."""

    def go(self, target: Route | SceneType) -> None:
        """Open a scene in place of all the others."""

    def close(self) -> None:
        """Close the top scene, unless it is the only one."""

    def close_private_scenes(self) -> None: ...

    def quit(self) -> None:
        """Close the window. Asks first if moves would be lost."""

    def notify(self, words: str, seconds: float = NOTICE_SECONDS) -> None:
        """Show a notice, wherever it hides least."""

    def play_sound(self, name: str) -> None: ...

    def block_input(self, seconds: float = BLOCK_SECONDS) -> None:
        """Ignore clicks and Enter for a moment, so that one gesture cannot answer two prompts."""

    def change_setting(self, name: str, value: Any) -> None: ...

    def use_look_of(self, person: str) -> None:
        """Until the next `go`, the text size and the deck are this person's, to use and change."""

    def toggle_setting(self, name: str) -> None: ...
