"""The lessons agree with the review, and with the measurements of their rules of thumb."""

import re

from benchmarks.rules_of_thumb import MATCHES, Match, measured
from davinci_core.analysis.evaluator import Evaluation
from davinci_core.analysis.review import judge
from davinci_core.lessons.course import Course
from davinci_core.lessons.rules_of_thumb import WINS
from davinci_core.rules.moves import Guess
from davinci_core.rules.view import View
from tests.shipped import LIBRARY
from tools.paths import ROOT

COURSE = Course.read(LIBRARY)


def taught_moves():
    """Each move of a game that a step has the learner make: its lesson, step, view and move."""
    for lesson, exercises, _ in COURSE.lessons:
        for exercise in exercises:
            game, fields = exercise.scene.game, exercise.fields
            if not game or game.turn != exercise.scene.seat or exercise.scene.onlooker:
                continue
            right = [attempt for attempt in exercise.task.tries if attempt.right]
            moves = set()
            if fields.keys() & {"name", "best", "guess"}:
                moves |= {Guess(attempt.address, attempt.value) for attempt in right}
            if "then" in fields:
                moves.add(exercise.after(right[0]).game.events[len(game.events)].move)
            for move in moves:
                yield lesson.id, exercise.number, View(game.turn, game), move


def test_the_review_finds_no_fault_with_a_move_that_a_lesson_teaches():
    judged = {
        (lesson, step, str(move)): judge(view, Evaluation(view), move)
        for lesson, step, view, move in taught_moves()
    }
    assert {where: one.loss for where, one in judged.items() if one.is_fault} == {}
    assert any(one.played.bluff for one in judged.values())
    assert {"draw", "guess", "keep"} <= {move.split()[0] for *_, move in judged}


def test_the_lessons_state_the_figures_of_the_manual():
    manual = (ROOT / "docs/lessons.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| `([a-z-]+)` \|.*\| ([0-9.]+)% ± [0-9.]+ \|$", manual, re.MULTILINE)
    assert [name for name, _ in rows] == list(MATCHES) == list(WINS)
    assert all(abs(float(rate) - WINS[name]) <= 0.5 for name, rate in rows)


def test_only_a_difference_in_habits_moves_a_match_from_even():
    same, timid = MATCHES["go-on"].player, MATCHES["go-on"].rival
    assert measured(Match(same, same), 20).rate == 0.5
    assert measured(Match(same, timid), 100).rate > 0.55
