"""Any scene in words: what it draws, and what its controls are called."""

from pygame import Surface

from game.text.spoken import sentences
from game.ui.speech.transcript import Passage, Transcript
from game.ui.toolkit import theme
from game.ui.toolkit.controls import Control, Look
from game.ui.toolkit.scene import Scene

HEADING_ROOM = 32  # between a row of choices and its heading
MOST_CARDS = 8  # more than this are a whole deal, which is read only on request


class SceneText:
    """Words that are drawn on a control are said with it, and the rest are the scene's text."""

    def __init__(self, scene: Scene, surface: Surface) -> None:
        transcript = Transcript(surface)
        scene.draw(transcript)
        self._controls = scene.controls()
        self._on: dict[str, list[str]] = {}
        self._loose: list[Passage] = []
        for passage in transcript.passages:
            under = (c for c in reversed(self._controls) if c.rect.collidepoint(passage.at))
            if control := next(under, None):
                self._on.setdefault(control.key, []).append(passage.words)
            else:
                self._loose.append(passage)

    def text(self, with_every_card: bool = False) -> list[str]:
        """What is drawn side by side, such as a row of a table, is one line."""
        is_crowded = sum(passage.style is None for passage in self._loose) > MOST_CARDS
        lines: list[str] = []
        last: Passage | None = None
        for passage in self._loose:
            if passage.style is None and is_crowded and not with_every_card:
                continue
            words = _in_small_letters(passage.words)
            is_beside = last and last.style and abs(last.at[1] - passage.at[1]) < 3
            if is_beside and passage.style and lines[-1][-1] not in ".!?:":
                lines[-1] += f", {words}"
            else:
                lines.append(words)
            last = passage
        return lines

    def name_of(self, control: Control) -> str:
        drawn = self._on.get(control.key, [])
        if control.look in (Look.FIELD, Look.SWITCH):
            drawn = []
        known = f"{control.label} {control.note}"
        more = [words for words in drawn if words.rstrip("…") not in known]
        heading = self._heading_over(control) if control.look in (Look.CHOICE, Look.FIELD) else ""
        if not (control.label or more or control.look is Look.FIELD):  # it is only a picture
            more = [control.key.rpartition(":")[2]]
        return sentences(heading, plain_name(control), *map(_in_small_letters, more))

    def _heading_over(self, control: Control) -> str:
        row = control.key.partition(":")[0]
        rect = control.rect.unionall(
            [other.rect for other in self._controls if other.key.startswith(f"{row}:")]
        )
        above = rect.move_to(x=rect.x - 1, y=rect.y - HEADING_ROOM, h=HEADING_ROOM)
        headings = (p for p in self._loose if p.style == theme.CAPTION and above.collidepoint(p.at))
        return next((_in_small_letters(heading.words) for heading in headings), "")


def plain_name(control: Control) -> str:
    """Its label, what kind of thing it is, and its note."""
    label = control.label.rstrip("…")
    match control.look:
        case Look.FIELD:
            return sentences(f"Text field: {label or 'empty'}", "" if label else control.note)
        case Look.SWITCH:
            kind = "switch, on" if control.on else "switch, off"
        case Look.CHOICE:
            kind = "chosen" if control.on else "not chosen"
        case Look.CARD:
            kind = ""
        case _:
            kind = "button, chosen" if control.on else "button"
    if control.note[:1].islower():  # it runs on from the label
        return sentences(", ".join(filter(None, (label, control.note, kind))))
    return sentences(label and ", ".join(filter(None, (label, kind))), control.note)


def _in_small_letters(words: str) -> str:
    """A voice may spell out a heading that is all in capitals."""
    return words.capitalize() if words.isupper() and not any(map(str.isdigit, words)) else words
