"""Draws everything on the screen but its buttons."""

from pygame import FRect

from game.coach.asking import Question
from game.engine.cards import SUITS, Card, Suit
from game.engine.view import View
from game.text.grade_words import GRADE_WORDS
from game.text.typed_hand_words import DEALER, name_from
from game.ui.scenes.ask import words
from game.ui.scenes.ask.answers import Answers
from game.ui.scenes.ask.entry import ROUNDS
from game.ui.scenes.ask.layout import AskLayout
from game.ui.scenes.ask.state import AskState
from game.ui.toolkit import theme
from game.ui.toolkit.layout import inset
from game.ui.toolkit.paint import text
from game.ui.toolkit.paint.canvas import Canvas, Pose
from game.ui.toolkit.paint.cards import GLOW, Face
from game.ui.toolkit.widgets import draw_heading

PLAYED_CARD = 62
SCORE_HEADINGS = {2: ("Us", "Them"), 3: ("You", "On your left", "On your right")}
EMPTY_SLOT = (0, 0, 0, 50)


def draw_settings(canvas: Canvas, layout: AskLayout, state: AskState) -> None:
    draw_heading(canvas, "Your seat", layout.seats)
    draw_heading(canvas, "Rules", layout.rules_button)
    headings = SCORE_HEADINGS[layout.rules.sides]
    for place, heading, points in zip(layout.scores, headings, state.entry.score, strict=False):
        draw_heading(canvas, heading, place)
        canvas.text(str(points), place.center, theme.NUMBER, anchor="center")


def draw_hand(canvas: Canvas, layout: AskLayout, state: AskState, focus: str) -> None:
    entry, view = state.entry, state.view
    draw_heading(canvas, words.hand_heading(state), layout.hand.move(0, 2))
    heading = words.upcard_heading(view).upper()
    canvas.mark_block(layout.upcard.union(layout.upcard.move(0, -26)))
    canvas.text(heading, layout.upcard.move(0, -13).midtop, theme.CAPTION, theme.MUTED, "center")
    empty = layout.slots(0)[len(entry.hand) :] + [layout.upcard_pose] * (entry.upcard is None)
    for number, pose in enumerate(empty):
        canvas.box(pose.rect, EMPTY_SLOT, 7, theme.LINE if number else theme.GOLD, 1.5)
    for card, pose in layout.own_poses(state).items():
        face = Face(str(card), _badge(view, card), bool(view and _is_gone(view, card)))
        if card == state.changing:
            canvas.card(Face(GLOW), pose)
        _draw_card(canvas, face, pose, focus == f"own:{card}")


def _is_gone(view: View, card: Card) -> bool:
    is_on_offer = card == view.upcard and not view.trump and not view.turned_down
    return card not in view.cards and not is_on_offer and not view.is_over


def _badge(view: View | None, card: Card) -> Suit:
    if view and (card.is_left_bower(view.trump) or card.is_right_bower(view.trump)):
        return view.trump
    return Suit.NONE


def _draw_card(canvas: Canvas, face: Face, pose: Pose, has_focus: bool) -> None:
    canvas.card(face, pose)
    if has_focus:
        canvas.box(pose.rect.inflate(7, 7), None, 9, theme.GOLD, 2.5)


def draw_prompt(canvas: Canvas, layout: AskLayout, state: AskState) -> None:
    """What to enter next; or why the last card was refused, until one is accepted."""
    if not state.refusal:
        canvas.text(words.prompt(state), layout.prompt.midleft, theme.SUBHEADING, theme.GOLD)
        return
    room = layout.change_button.x - layout.prompt.x - 36
    width = min(room, text.width(state.refusal, theme.LABEL) + 1)
    box = inset(layout.prompt, 0, 2).move_to(w=width + 28)
    canvas.box(box, theme.IVORY, 10, theme.RED, 3)
    canvas.text(state.refusal, box.center, theme.LABEL, theme.INK, "center", room)


def draw_deck(canvas: Canvas, layout: AskLayout, state: AskState, focus: str) -> None:
    possible, poses = _possible_cards(state), layout.deck_poses()
    for suit in SUITS:
        first, *others = (pose.rect for card, pose in poses.items() if card.suit == suit)
        canvas.keep_together(first.unionall(others).inflate(8, 4))
    for card, pose in poses.items():
        _draw_card(
            canvas, Face(str(card), dimmed=card not in possible), pose, focus == f"card:{card}"
        )


def _possible_cards(state: AskState) -> set[Card]:
    """Those that could be chosen next."""
    entry, view = state.entry, state.entry.view
    if view is None or state.changing:
        return set(entry.rules.deck) - set(entry.own_cards)
    if view.turn is None or not entry.wants_a_card:
        return set()
    if entry.swap is not None:
        return {*view.cards, *view.unseen} - set(entry.swap)
    if view.is_my_turn:
        return {move.card for move in view.legal_moves()}
    return set(view.could_hold(view.turn))


def draw_seats(canvas: Canvas, layout: AskLayout, state: AskState, focus: str) -> None:
    view, entry = state.view, state.entry
    for seat, plate in enumerate(layout.plates):
        is_turn = bool(view and seat == view.turn)
        canvas.box(plate, theme.PANEL, 11, theme.IVORY if is_turn else theme.LINE, 1 + is_turn)
        if focus == f"plate:{seat}":
            canvas.box(plate.inflate(6, 6), None, 14, theme.GOLD, 2)
        x, y = plate.x + 8, plate.y + 19
        name = name_from(entry.rules, entry.seat, seat)
        canvas.text(name.label, (x, y), theme.LABEL)
        lines = [DEALER.label] * (seat == entry.rules.players - 1 and name is not DEALER)
        for number, line in enumerate(lines + (words.seat_lines(view, seat) if view else []), 1):
            canvas.text(line, (x, y + 3 + number * theme.CAPTION.line), theme.CAPTION, theme.MUTED)
        if entry.view and entry.view.phase in ROUNDS and not is_turn:
            at = (plate.right - 8, plate.bottom - 15)
            canvas.text("Enter bid…", at, theme.CAPTION, theme.GOLD, "midright")
    if view:
        _draw_trick(canvas, layout, view)


def _draw_trick(canvas: Canvas, layout: AskLayout, view: View) -> None:
    """A finished trick stays, dimmed, until the next is led."""
    is_finished = bool(view.tricks) and not view.trick
    for seat, card in view.tricks[-1] if is_finished else view.trick:
        plate = layout.plates[seat]
        pose = Pose(plate.right - 27, plate.bottom - PLAYED_CARD / 2 - 6, PLAYED_CARD)
        canvas.card(Face(str(card), _badge(view, card), is_finished), pose)


def draw_note(canvas: Canvas, layout: AskLayout, note: words.AnswerNote, has_buttons: bool) -> None:
    canvas.box(layout.note, theme.IVORY)
    room = inset(layout.note_words if has_buttons else inset(layout.note, 12, 8), 4)
    title = FRect(room.x, room.y, room.w, theme.HEADING.line + 2)
    if note.grade:
        grade = GRADE_WORDS[note.grade.value]
        badge = title.move_to(w=text.width(grade, theme.CAPTION) + 20).move_to(right=title.right)
        canvas.box(inset(badge, 0, 2), theme.GRADE_COLOURS[note.grade.value], badge.h / 2)
        canvas.text(grade, badge.center, theme.CAPTION, theme.INK, "center")
        title.w -= badge.w + 6
    fits = text.width(note.title, theme.HEADING) <= title.w
    style = theme.HEADING if fits else theme.LABEL
    canvas.text(note.title, title.midleft, style, theme.INK, room=title.w)
    for style in (theme.BODY, theme.SMALL, theme.SMALL._replace(largest=17, normal=14)):
        height = text.paragraph_height(note.text, style, room.w) + len(note.lines) * style.line
        if title.bottom + height <= room.bottom:
            break
    y = title.bottom
    for paragraph in (note.text, *note.lines):
        y = canvas.paragraph(paragraph, (title.x, y), room.w, style, theme.INK)


def draw_grade_marks(
    canvas: Canvas, layout: AskLayout, decisions: list[Question], answers: Answers
) -> None:
    """A strip of its grade's colour on each decision's button."""
    for decision, button in zip(decisions, layout.grade_places(len(decisions)), strict=False):
        if (answer := answers.to(decision)) and answer.grade:
            strip = FRect(button.x + 12, button.bottom - 10, button.w - 24, 5)
            canvas.box(strip, theme.GRADE_COLOURS[answer.grade.value], 3)
