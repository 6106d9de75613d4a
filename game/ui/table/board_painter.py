"""Draws the table when text is twice the size: the board in place, and words for the column."""

from game.text.result_words import result_of
from game.ui.cards.board_layout import BoardLayout
from game.ui.cards.card_layer import draw_cards
from game.ui.cards.snapshot import Zone
from game.ui.table import board, cover, notes, panels
from game.ui.table.aids import draw_aids
from game.ui.table.picture import Picture
from game.ui.table.status import Wait
from game.ui.toolkit import theme
from game.ui.toolkit.paint.canvas import Canvas
from game.ui.toolkit.theme import Colour


def paint_board(canvas: Canvas, layout: BoardLayout, picture: Picture) -> None:
    canvas.felt()
    _paint_cards(canvas.in_place, layout, picture)
    _paint_words(canvas, layout, picture)


def _paint_cards(canvas: Canvas, layout: BoardLayout, picture: Picture) -> None:
    timeline, names, sprites = picture.timeline, picture.names, picture.sprites
    snapshot = timeline.landed
    view, refused = snapshot.view, snapshot.barred if picture.wait is Wait.MOVE else ()
    resting = [sprite for sprite in sprites if not sprite.in_flight]
    draw_cards(canvas, resting, snapshot, picture.chosen, refused, tags_winner=False)
    board.draw_trump(canvas, layout, snapshot, names, picture.hides_bids)
    board.draw_score(canvas, layout, snapshot, names)
    board.draw_seats(canvas, layout, timeline, names, picture.hides_bids)
    if not any(sprite.in_flight and sprite.slot.zone is not Zone.HAND for sprite in sprites):
        board.draw_winner(canvas, layout, snapshot)
    for sprite in sprites:
        if sprite.slot.zone is Zone.HAND and sprite.card in picture.advised:
            x, y = sprite.pose.rect.midbottom
            board.draw_chip(canvas, picture.advice_tag, (x - 14, min(y, layout.board.bottom)))
    draw_cards(canvas, [sprite for sprite in sprites if sprite.in_flight], snapshot)
    if headline := picture.headline:
        board.draw_over_hand(canvas, layout, headline.words, headline.under, theme.IVORY)
    if picture.wait is Wait.COVER and view.turn is not None:
        title, ink = (
            cover.title(view, names, picture.status),
            theme.SIDES[view.rules.side(view.turn)],
        )
        board.draw_over_hand(canvas, layout, title, cover.HOW_TO_LIFT, ink)


def _paint_words(canvas: Canvas, layout: BoardLayout, picture: Picture) -> None:
    """The most pressing first, since the rest may be out of sight."""
    timeline, names, wait, line = picture.timeline, picture.names, picture.wait, picture.line
    snapshot, status = timeline.landed, picture.status
    view = snapshot.view

    def say(parts: notes.Parts, fill: Colour = theme.SHEET) -> None:
        if said := [part for part in parts if part[0]]:
            notes.note(layout.hint, said, fill).draw(canvas)

    ink = theme.INK if line.is_urgent else theme.IVORY
    said = [(line.words, theme.LABEL, ink), (line.aside, theme.BODY, ink)]
    if line.is_urgent:
        say(said, theme.IVORY)
    if picture.note and picture.note.fill == theme.IVORY:
        picture.note.draw(canvas)
    if timeline.result_age is not None and wait in (Wait.NOTHING, Wait.RESULT):
        result = result_of(view, names)
        story = [(result.story, theme.BODY, theme.IVORY), (result.points, theme.LABEL, theme.IVORY)]
        say([(result.headline, theme.TITLE, theme.GOLD), *story])
        if wait is Wait.RESULT and status.is_passed_round and view.tricks:
            cover.draw_closing_tricks(canvas, layout, snapshot, names)
    if prompt := picture.prompt:
        say([(prompt.title, theme.HEADING, theme.GOLD), (prompt.detail, theme.BODY, theme.IVORY)])
    if not line.is_urgent:
        say(said)
    if picture.note and picture.note.fill != theme.IVORY:
        picture.note.draw(canvas)
    if wait is Wait.COVER and (view.tricks or status.earlier_hands):
        canvas.panel(layout.cover_words, theme.SHEET)
        cover.draw_news(canvas, layout.cover_words, snapshot, names, status)
    draw_aids(canvas, layout, snapshot, picture.aids)
    asides = board.seat_notes(snapshot, names, picture.moods, picture.aids.tracker)
    if not picture.hides_bids:
        asides += board.long_trump_notes(layout, snapshot, names)
        dealt = f"{names.name(view.dealer)} dealt. " * bool(view.plays)
        asides.append(f"{dealt}{panels.game_length(view.rules, status.hand_number).capitalize()}.")
    say([(aside, theme.SMALL, theme.MUTED) for aside in asides], theme.WELL)
