"""What the review says beside its figures, and where the chart's labels go."""

from itertools import combinations

import pytest
from pygame import FRect

from game.coach import luck_words, reasons
from game.coach.appraisal import Appraisal
from game.coach.exporting import _comment
from game.coach.grading import Verdict
from game.coach.luck import Split
from game.coach.option import Option
from game.coach.review import Review, Step
from game.engine import Move
from game.ui.scenes.review import words
from game.ui.scenes.review.chart import MARK, Chart
from game.ui.scenes.review.layout import ReviewLayout
from game.ui.scenes.review.note import note_on
from game.ui.toolkit.fitted_names import fitted_names
from game.ui.toolkit.paint.canvas import centred
from tests.support.driver import seated
from tests.support.games import STANDARD, dealt, drawn_game, having, records


@pytest.mark.parametrize(
    ("loss", "error", "label", "said"),
    [
        (0.02, 0.01, "Good move", "too close to call"),
        (0.6, 0.4, "Hard to judge", "too rough to be sure"),
        (0.06, 0.01, "Slip", "It cost 0.06 points, or 0.6%"),
        (0.5, 0.2, "Slip", "It may have cost 0.50 points, or 5.0%"),
        (0.399, 0.01, "Mistake", "It cost 0.39 points"),
        (0.56, 0.01, "Blunder", "It cost 0.56 points, or 5.6%"),
    ],
)
def test_a_grade_is_squared_with_its_figures(loss, error, label, said):
    best = Option(Move.parse("call H"), 0.6, 1, None, None, 0, 0)
    made = Option(Move.parse("pass"), 0.6 - loss / 10, 1, None, None, loss, error)
    verdict = Verdict(dealt().view(0), made.move, Appraisal((best, made)))
    assert words.GRADES[verdict.grade][0] == label and said in words.why_graded(verdict)


@pytest.mark.parametrize(("other", "is_explained"), [(0.468, True), (0.4461, False), (0.4, False)])
def test_a_best_move_with_a_lower_figure_is_explained(other, is_explained):
    best = Option(Move.parse("call H"), 0.446, 1, None, None, 0, 0)
    rival = Option(Move.parse("pass"), other, 1, None, None, 0.446 - other, 0.2)
    verdict = Verdict(dealt().view(0), best.move, Appraisal((best, rival)))
    assert ("second trial" in words.why_graded(verdict)) == is_explained


def test_a_change_agrees_with_the_chances_as_they_are_shown():
    assert (
        luck_words.signed_change(STANDARD, luck_words.as_shown(STANDARD, 0.484, 0.376)) == "−10%"
    )  # from 48% to 38%


@pytest.mark.parametrize(
    ("end", "own", "others", "story"),
    [
        (1, -0.85, 0.48, "Your side played worse, but good luck counted for more."),
        (1, -0.1, 0.7, "Your side played better, which counted for more than the bad luck."),
        (0, -0.7, 0.1, "Your side played worse, which counted for more than the good luck."),
        (0, -0.1, -0.02, "Your side played worse, and had bad luck too."),
        (0, -0.1, 0.3, "Your side played better, but bad luck counted for more."),
        (1, -0.02, 0.5, "Your side played better, and the luck was about even."),
        (1, 0.02, 0, "The play was about even, so it came down to good luck."),
        (0.52, -0.2, 0, "Your side played worse, but good luck evened it out."),
        (0.52, 0, 0, "The play was about even, and so was the luck."),
    ],
)
def test_the_story_of_a_split_is_true_to_its_figures(end, own, others, story):
    names = fitted_names(STANDARD, seated(STANDARD, None))
    rows = luck_words.split_rows(Split(0.52, end, own, others), names, 0)
    assert sum(share for _, share in rows) == pytest.approx(end - 0.52)
    assert luck_words.split_story(Split(0.52, end, own, others), names, 0) == story


@pytest.mark.parametrize("text_size", ["normal", "largest"])
def test_labels_cover_nothing_wherever_the_turning_points_fall(driver, text_size):
    driver.manager.change_setting("text_size", text_size)
    review, layout = Review(records(4)[-1]), ReviewLayout(FRect(0, 0, 1024, 640), 4)
    chart, plot = Chart(review, 0), layout.plot
    marks = centred(plot.center, plot.w + MARK, plot.h + MARK)  # the line, and any dot on it
    ends = [Step(number, len(hand.log)) for number, hand in enumerate(review.hands)]
    for steps in combinations(ends, 3):
        chart.turns = dict.fromkeys(steps, 0.2)
        flags = list(chart.flags(plot).values())
        assert all(layout.chart.contains(flag) and not flag.colliderect(marks) for flag in flags)
        assert flags[0].right < flags[1].left and flags[1].right < flags[2].left


def test_a_persons_mistake_is_put_in_the_games_terms_before_any_percentage_of_the_game():
    view, move = dealt().view(0), Move.parse("pass")
    review = Review(drawn_game(), bots=False)
    step = next(step for step, each in review.decisions.items() if each[0].seat in review.people)
    best = Option(Move.parse("call H"), 0.6, 1, 0.5, 0, 0, 0)
    found = Appraisal((best, Option(move, 0.5, 1, None, None, 1, 0.01)))
    review.verdicts[step] = Verdict(view, move, found)
    note = str(list(note_on(review, step, fitted_names(view.rules, review.players), 0, False)))
    assert note.index(reasons.why_worse(view, move, found)) < note.index("chance of winning")


def test_a_set_number_of_hands_is_reviewed_in_points():
    review = Review(drawn_game(), bots=False)
    names, plot = fitted_names(review.rules, review.players), FRect(0, 0, 100, 100)
    step = next(step for step in review.decisions if step.hand == 3 and step.move < 4)
    view, move, _ = review.decisions[step]
    other = next(legal for legal in view.legal_moves() if legal != move)
    options = (
        Option(other, 0.75, 1, None, None, 0, 0),
        Option(move, -0.5, 1, None, None, 1.25, 0.01),
    )
    verdict = review.verdicts[step] = Verdict(view, move, Appraisal(options))

    note = str(list(note_on(review, step, names, 0, asks_why=False)))
    assert all(said in note for said in ("It cost 1.25 points.", "+0.75", "−0.50"))
    assert "%" not in note and _comment(verdict, had_help=False).endswith("by 1.25 points.")

    chart = Chart(review, 0)
    assert chart.standings[step] == view.score[0] - view.score[1] - 0.5 != -0.5
    assert all(0 <= chart.point(plot, each)[1] <= 100 for each in chart.standings)
    assert chart.point(plot, review.steps[-1]) == (100, 50)
    assert review.is_draw and not review.can_play_from(review.steps[-1])


def test_luck_and_play_in_points_add_up():
    names = fitted_names(having(hands=8), seated(STANDARD, None))
    rows = luck_words.split_rows(Split(0, -3, -1.26, 0.44), names, 0)
    assert [luck_words.signed_change(names.rules, share) for _, share in rows] == [
        "−2.1",
        "−1.3",
        "+0.4",
    ]
