"""Whatever the coach says in a puzzle or a review fits at the largest text. Nothing is drawn."""

import random
from dataclasses import replace
from functools import cache
from types import SimpleNamespace

import pytest

from game.coach.puzzles import Puzzle
from game.coach.reasons import LONGEST
from game.coach.review import Review
from game.coach.rounds import OwnMistakes
from game.coach.themed_round import ThemedRound
from game.engine.moves import Move
from game.ui.scenes.learn.notes import CoachNote
from game.ui.scenes.review import note_card
from game.ui.scenes.review.layout import ReviewLayout
from game.ui.scenes.review.note import note_on
from game.ui.scenes.review.note_card import FigureRow, Paragraph
from game.ui.toolkit import theme
from game.ui.toolkit.colour_key import KEY
from game.ui.toolkit.fitted_names import fitted_names
from game.ui.toolkit.paint import text
from tests.support.games import STANDARD, having, random_rules, records
from tests.support.notes import covered_by_note

TABLES = (
    STANDARD,
    having(players=3),
    having(players=2),
    *(random_rules(random.Random(seed)) for seed in range(2)),
)
# As long as a reason may be, with many suit signs and the colour key.
WORDIEST = ("Your partner’s 10♥ and 10♦ would probably be overtaken by red trumps. " * 3)[:LONGEST]


@pytest.fixture(autouse=True)
def largest(driver, monkeypatch):
    for name in ("LAYOUTS", "BOT_LAYOUTS"):
        monkeypatch.setattr(f"game.coach.review.{name}", 12)
    driver.manager.change_setting("text_size", "largest")
    driver.manager.change_setting("four_colour", True)


@cache
def graded(rules):
    """Random moves, which give the coach much to say, by people and bots with the widest names."""
    record = [r for r in records(1, rules) if len(r.game.hands) <= 3][-1]
    players = (replace(p, name=f"{n}Wolfeschlegelstein") for n, p in enumerate(record.players))
    review = Review(replace(record, players=tuple(players)))
    for step in list(review.waiting):
        review.grade(step)
    return review


@pytest.mark.parametrize("rules", TABLES)
def test_no_answer_in_a_puzzle_hides_anything(driver, rules):
    mistakes = OwnMistakes(driver.database, [])
    drill = SimpleNamespace(answer=lambda *_: None)
    for verdict in graded(rules).verdicts.values():
        view, appraisal = verdict.view, verdict.appraisal
        accepted = tuple(option.move for option in appraisal.options if option.is_close)
        puzzle = Puzzle(view, appraisal, accepted)
        scene = driver.solved(mistakes, puzzle)
        notes = [scene.note, CoachNote("Right. Also good: go alone in diamonds", WORDIEST)]
        answering = driver.solved(drill, puzzle)
        for move in {*view.legal_moves(), *(Move("play", (card,)) for card in view.cards)}:
            answering.answer(move)
            notes.append(answering.note)
        layout = scene.table.layout
        scene.note = max(notes, key=lambda note: note.laid_out(layout).rect.h)
        assert not covered_by_note(scene), scene.note


def test_a_note_that_is_too_long_would_be_noticed(driver):
    verdict = next(iter(graded(STANDARD).verdicts.values()))
    drill = ThemedRound(driver.database, "You", None, STANDARD, 0)
    scene = driver.solved(drill, Puzzle(verdict.view, verdict.appraisal, (verdict.move,)))
    scene.note = CoachNote("Coach", WORDIEST * 2)
    assert covered_by_note(scene)


@pytest.mark.parametrize("rules", TABLES)
def test_every_note_of_a_review_is_whole_on_its_pages(driver, rules):
    review = graded(rules)
    names, card = (
        fitted_names(rules, review.players),
        ReviewLayout(driver.manager.rect, rules.players, True).note,
    )
    inner = note_card.inside(card)
    notes = [list(note_on(review, s, names, 0, why)) for s in review.steps for why in (False, True)]
    notes.append(
        [
            Paragraph(f"The idea: {WORDIEST}"),
            Paragraph("Better", theme.LABEL, is_heading=True),
            Paragraph(WORDIEST),
        ]
    )
    for note in notes:
        paginate = note_card.paginate(note, card)
        foot = (
            note_card.more_button(card).y if len(paginate) > 1 else inner.bottom + note_card.SPACE
        )
        assert all(inner.y + note_card.height_of(page, inner.w) <= foot for page in paginate), note
        shown = [part for page in paginate for part in page]
        assert all(part in shown for part in note if not getattr(part, "is_optional", False))
        for row in (part for part in note if isinstance(part, FigureRow)):
            style = theme.CAPTION if row.mark else theme.SMALL
            assert text.width(row.label + row.figure, style) + 6 <= inner.w, row


@pytest.mark.parametrize("four_colour", [False, True])
def test_red_and_black_are_explained_with_the_four_colour_deck(driver, four_colour):
    driver.manager.change_setting("four_colour", four_colour)
    layout = ReviewLayout(driver.manager.rect, 4)
    for said, names_a_colour in (("Look at your red cards.", True), ("You were euchred.", False)):
        parts = [words for words, *_ in CoachNote("Coach", said).laid_out(layout).parts]
        assert (KEY in parts) == (four_colour and names_a_colour)
