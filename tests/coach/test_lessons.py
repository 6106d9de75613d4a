"""Every lesson, played through the engine by every way that it accepts."""

import re

import pytest

from game.coach.appraisal import LAYOUTS, appraise
from game.coach.lessons import OTHER, all_lessons, moves_in, read_lesson
from game.coach.rating.habits import HABITS
from game.coach.script import Script
from game.engine.errors import EuchreError
from game.engine.moves import Move

LESSONS = all_lessons()
# In layouts, where the moves differ by little.
LONGER_LOOKS = {"defending": 700, "reading-the-bids": 700}
each_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.key)


def walk(script, hand, is_taught_line=True):
    """Each step with its hand, and None with the hand at each ending."""
    step = script.step
    yield step, hand, is_taught_line
    if step is None:
        return
    if step.say:
        yield from walk(script.next_step(), hand, is_taught_line)
        return
    bots = script.bot_move(hand.view(hand.turn))
    assert (hand.turn == 0) == (bots is None)
    moves = [bots] if bots else step.accepted(hand.view(0))
    assert moves
    for move in moves:
        after = hand.after(move)
        yield from walk(
            script.after_move(after.view(None)), after, is_taught_line and move == moves[0]
        )


def test_the_lessons_come_in_order():
    assert " ".join(lesson.key for lesson in LESSONS) == (
        "tricks trump bowers ordering-up round-two discard scoring leading partner defending "
        "alone next-and-score counting-trump reading-the-bids your-seat trap-pass the-block "
        "partners-throw ducking real-table"
    )
    assert [lesson.is_advanced for lesson in LESSONS] == [False] * 12 + [True] * 8


def test_every_habit_leads_to_a_lesson():
    assert {habit.lesson for habit in HABITS} <= {lesson.key for lesson in LESSONS}


@each_lesson
def test_every_way_through_is_legal_and_ends_as_promised(lesson):
    for deal in lesson.deals:
        for step, hand, _ in walk(Script(deal), deal.opening()):
            view = hand.view(0)
            if step is None:
                assert deal.points in (None, hand.points)
                continue
            # Free play lasts several tricks, in which the card that it points at may be played.
            own = view.dealt if step.play_on else view.cards
            assert set(step.marked) <= {*own, view.upcard}
            for move in view.legal_moves() if step.ask else ():
                answer = step.objection(view, move)
                assert bool(answer) != (move in step.accepted(view))
                assert "{" not in answer


@each_lesson
def test_the_expert_agrees(lesson):
    for deal in lesson.deals:
        for step, hand, is_taught_line in walk(Script(deal), deal.opening()):
            if not (step and step.ask and is_taught_line):
                continue
            view = hand.view(0)
            named = {move for key in step.wrong.keys() - {OTHER} for move in moves_in(key)}
            assert named <= set(view.legal_moves()) - set(step.accepted(view)), step.ask
            appraisal = appraise(view, LONGER_LOOKS.get(lesson.key, LAYOUTS))
            assert appraisal.best.move in step.accepted(view), step.ask
            assert appraisal.of(step.accepted(view)[0]).is_close, step.ask
            for option in appraisal.options:
                if option.move in step.accepted(view):
                    assert not option.is_mistake, (step.ask, option)
                else:
                    assert not option.is_close, (step.ask, option)


def test_an_illegal_move_gets_the_engines_reason():
    deal = LESSONS[2].deals[2]
    step, hand, _ = next(each for each in walk(Script(deal), deal.opening()) if each[0].ask)
    answer = step.objection(hand.view(0), Move.parse("play JC"))
    assert answer == "Clubs were led, and your J♣ is a spade now."


@pytest.mark.parametrize(
    ("term", "first"),
    [
        ("bower", "bowers"),
        ("dealer|kitty|maker|bidding|order(ed|ing)? (it )?up", "ordering-up"),
        ("stuck", "round-two"),
        ("discard", "discard"),
        ("march|euchred|defender", "scoring"),
        ("loner", "alone"),
    ],
)
def test_no_term_comes_before_its_lesson(term, first):
    def uses(lesson):
        steps = [step for deal in lesson.deals for step in deal.steps]
        said = [words for step in steps for words in (step.words, *step.wrong.values())]
        return re.search(term, " ".join(said))

    assert next(filter(uses, LESSONS)).key == first


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"AH"', '"ZH"', "not a card"),
        ('"9S"', '"AH"', "dealt twice"),
        ("right", "rihgt", "rihgt"),
        ('"Edie"', '"Eddy"', "Eddy"),
        (', why = "!"', "", "why go together"),
        ('"!"', '"!", tells = ["call H"]', "tells names 'call H'"),
        ("[[deal]]", "[[deal", "line"),
    ],
)
def test_a_bad_file_is_named_with_the_cause(tmp_path, old, new, cause):
    good = """title = "T"\nsummary = "S"\n[[deal]]\ndealer = "Edie"\nupcard = "9S"
        hands = { You = "AH" }\nstep = [{ ask = "?", right = "pass", why = "!" }, { say = "." }]"""
    path = tmp_path / "01-trial.toml"
    path.write_text(good)
    assert read_lesson(path).key == "trial"
    path.write_text(good.replace(old, new))
    with pytest.raises(EuchreError, match=f"01-trial.toml.*{cause}"):
        read_lesson(path)
