"""What Copy, Paste and Keep do."""

from collections.abc import Callable
from datetime import datetime

from game.engine.view import View
from game.records import typed_hand
from game.storage.database import Database
from game.storage.kept_hands import keep_hand
from game.ui.toolkit import clipboard
from game.ui.toolkit.scene import Host, reporting_errors


def keep(host: Host, database: Database, view: View | None) -> None:
    assert view is not None
    with reporting_errors(host, "The hand could not be kept"):
        keep_hand(database, view, datetime.now().astimezone().date())
        host.notify("Kept. You will find it under Kept hands.", 3)


def copy(host: Host, view: View | None) -> None:
    assert view is not None
    if clipboard.copy(typed_hand.write(view)):
        host.notify("Copied as text, ready to paste into a message.", 3)
    else:
        host.notify("The hand could not be copied: there is no clipboard.")


def paste(host: Host, show: Callable[[View], None]) -> None:
    with reporting_errors(host, "That could not be pasted"):
        show(typed_hand.read(clipboard.paste()))
