"""Drawing the report's left column: how well a seat played, and luck against play."""

from pygame import FRect

from game.coach import luck_words
from game.coach.rating.scale import BOT_PLACES, Rating
from game.coach.report import Report
from game.coach.review import Review
from game.records.portraits import portraits_of
from game.text.grade_words import ERROR_MEANINGS, grade_count
from game.text.player_names import PlayerNames
from game.ui.report import words
from game.ui.report.pads import RADIUS
from game.ui.toolkit import theme
from game.ui.toolkit.layout import FILL, Size, columns, inset, rows, spread
from game.ui.toolkit.paint import text
from game.ui.toolkit.paint.canvas import Canvas, centred
from game.ui.toolkit.paint.portraits import draw_portrait

PADDING = (14, 8)
FACE = 56
PAST_THE_WEAKEST = 1.25  # the scale's left end, as a multiple of the weakest bot's loss


def cards(column: FRect) -> list[FRect]:
    """For play and for luck. The first takes any room that the second does not need."""
    play = max(theme.grown(236, 248), column.h - theme.grown(176, 196))
    return rows(column, [play, FILL], 8)


def draw_play(canvas: Canvas, card: FRect, report: Report, names: PlayerNames, seat: int) -> None:
    canvas.box(card, theme.WELL, RADIUS, theme.TRIM)
    inner, line = inset(card, *PADDING), theme.SMALL.line
    tiles = theme.LABEL.size + theme.SMALL.size + 8
    sizes: list[Size] = [theme.SUBHEADING.line, line, FILL, line + 6, line + 6, tiles]
    title, measure, scale, caution, sound, counts = rows(inner, sizes, 0)
    headline = words.headline(report, names, seat)
    canvas.text(headline, title.midleft, theme.SUBHEADING, theme.GOLD, room=title.w)
    canvas.text(words.measure(report), measure.midleft, theme.SMALL)
    if not report.grades.decisions:
        return
    if report.rating:
        _draw_scale(canvas, scale, report.rating, portraits_of(names.players)[seat])
    canvas.text(words.caution(report), caution.move(0, -3).midleft, theme.SMALL, theme.MUTED)
    canvas.box(sound.move_to(h=1), theme.LINE, 0)
    canvas.text(words.sound_decisions(report), sound.move(0, 2).midleft, theme.SMALL)
    found = (report.grades.slips, report.grades.mistakes, report.grades.blunders)
    for grade, count, place in zip(ERROR_MEANINGS, found, columns(counts, 3, 4), strict=True):
        canvas.mark_block(place)
        number, meaning = rows(place, 2, 0)
        ink = theme.GRADE_COLOURS[grade] if count else theme.MUTED
        canvas.text(grade_count(grade, count), number.midleft, theme.LABEL, ink)
        canvas.text(ERROR_MEANINGS[grade], meaning.midleft, theme.SMALL, theme.MUTED)


def _draw_scale(canvas: Canvas, area: FRect, rating: Rating, portrait: str) -> None:
    """Better is to the right. The band round the seat's mark is the uncertainty."""
    track = centred((area.centerx, area.centery - theme.CAPTION.line / 2 + 2), area.w - 20, 6)
    has_face = area.h > FACE + theme.CAPTION.line + 34
    if has_face:
        track.y += FACE / 2 + 4
    canvas.keep_together(area.inflate(16, 0))
    worst = PAST_THE_WEAKEST * max(BOT_PLACES.values())

    def x_of(loss: float) -> float:
        return track.right - track.w * min(max(loss / worst, 0), 1)

    canvas.box(track, theme.BUTTON_HOVER, 3)
    left, right = x_of(rating.loss + rating.margin), x_of(rating.loss - rating.margin)
    canvas.box(FRect(left, track.y - 3, right - left, track.h + 6), (*theme.GOLD[:3], 70), 6)
    labels = [level.capitalize() for level in BOT_PLACES]
    pitch = max(text.width(label, theme.CAPTION) for label in labels)
    marks = [x_of(loss) for loss in BOT_PLACES.values()]
    places = spread(marks, area.x + pitch / 2, area.right - pitch / 2 + 8, pitch)
    for label, mark, x in zip(labels, marks, places, strict=True):
        canvas.box(centred((mark, track.centery), 2, 16), theme.MUTED, 0)
        at = (x, track.bottom + 8 + theme.CAPTION.size / 2)
        canvas.text(label, at, theme.CAPTION, theme.MUTED, "center")
    x = x_of(rating.loss)
    canvas.disc((x, track.centery), 20, theme.GOLD, theme.INK)
    if has_face:
        over = (min(max(x, area.x + FACE / 2), area.right - FACE / 2), track.y - 11 - FACE / 2)
        canvas.disc(over, FACE + 4, theme.GOLD)
        draw_portrait(canvas, portrait, "calm", over, FACE)


def draw_luck(canvas: Canvas, card: FRect, review: Review, names: PlayerNames, side: int) -> None:
    canvas.box(card, theme.WELL, RADIUS, theme.TRIM)
    inner, rules, split = inset(card, *PADDING), review.rules, review.split(side)
    y = canvas.paragraph("LUCK OR PLAY?", inner.topleft, inner.w, theme.CAPTION, theme.GOLD)
    if split is None:
        if review.waiting:
            y = canvas.paragraph("Grading the other players…", (inner.x, y), inner.w)
            canvas.progress(FRect(inner.x, y + 8, inner.w, 6), review.progress, theme.BUTTON)
        else:
            canvas.paragraph(words.GRADING_FAILED, (inner.x, y), inner.w, theme.SMALL)
        return
    story = luck_words.split_story(split, names, side)
    story = luck_words.UNGRADED_IN_LUCK if review.unknown else story
    y = canvas.paragraph(story, (inner.x, y), inner.w)
    parts, line = luck_words.split_rows(split, names, side), theme.grown(21, 23)
    if inner.bottom - y < line * len(parts):
        return  # the review has these figures too
    unit = "Lead in points" if rules.hands else "Chance of winning"
    at = (inner.right, inner.y + theme.CAPTION.line / 2)
    if inner.bottom - y < line * (len(parts) + 1):
        canvas.text(unit, at, theme.SMALL, theme.MUTED, "midright")
    else:
        at = (inner.x, inner.bottom - line * (len(parts) + 0.5))
        canvas.text(f"{unit}: {luck_words.from_to(rules, split)}", at, theme.CAPTION)
    labels = max(text.width(label, theme.SMALL) for label, _ in parts)
    lane = FRect(inner.x + labels + 12, 0, inner.w - labels - theme.grown(66, 78), 8)
    most = max(abs(change) for _, change in parts)
    for number, (label, change) in enumerate(parts):
        y = inner.bottom - line * (len(parts) - number - 0.5)
        ink = theme.GRADE_COLOURS["best" if change > 0 else "blunder"] if change else theme.MUTED
        canvas.text(label, (inner.x, y), theme.SMALL, theme.MUTED)
        _draw_bar(canvas, lane.move_to(centery=y), change / most if most else 0, ink)
        figure = luck_words.signed_change(rules, change)
        canvas.text(figure, (inner.right, y), theme.CAPTION, ink, "midright")


def _draw_bar(canvas: Canvas, lane: FRect, share: float, ink: theme.Colour) -> None:
    """From the middle: a gain to the right, and a loss to the left."""
    canvas.box(lane, theme.STRIPE, 4)
    length = abs(share) * lane.w / 2
    canvas.box(lane.move_to(x=lane.centerx - length * (share < 0), w=length), ink, 2)
