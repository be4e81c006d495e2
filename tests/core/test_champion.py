"""How `champion` settles close calls. `bench bots` measures what that is worth."""

from random import Random

import pytest

from davinci_core import Address, Game, View, make_bot
from davinci_core.analysis.evaluator import NOISE, Evaluation
from davinci_core.bots.against_counter import AGAINST_COUNTER
from davinci_core.bots.evaluator_player import EvaluatorPlayer


def evaluations(opponent, players, seed):
    """Those of the champion's decisions in one game with jokers."""
    game = Game.deal(players, seed, jokers=True)
    while game.winner is None:
        view = game.view(game.turn)
        if game.turn == 0:
            yield Evaluation(view)
        game = game.play(make_bot(opponent if game.turn else "champion", seed).move(view))


def test_it_mixes_its_moves_but_never_makes_a_fault():
    mixed = 0
    for seed in range(4):
        game = Game.deal(2, seed).play("draw B")
        evaluation = Evaluation(game.view(0))
        played = {make_bot("champion").choose(evaluation, Random(lot)) for lot in range(40)}
        assert all(evaluation.best.winning - valued.winning < NOISE for valued in played)
        mixed += len(played) > 1
    assert mixed


def test_against_a_counter_it_leans_to_other_moves_than_the_evaluator_but_makes_no_fault():
    gained = 0
    for seed in range(3):
        for evaluation in evaluations("counter", 2, seed):
            own = make_bot("champion").choose(evaluation, Random(0))
            plain = EvaluatorPlayer().choose(evaluation, Random(0))
            assert evaluation.best.winning - own.winning < NOISE
            value = Evaluation(View(0, evaluation.table), AGAINST_COUNTER).value
            gained += value(own.move).winning - value(plain.move).winning
    assert gained > 0


def test_with_three_seats_it_goes_by_the_evaluator_alone():
    for evaluation in evaluations("counter", 3, 1):
        merits = make_bot("champion").merits(evaluation, evaluation.moves)
        assert merits == [valued.winning for valued in evaluation.moves]


def test_a_known_counter_is_taken_not_to_hold_what_it_named():
    view = View.parse(
        "B1 W4 B8 W9 / B? W? B? W?; draw B3; guess b1 7 miss; show 2 B3; "
        "draw W?; guess a1 0 miss; show 5 W11; draw W2"
    )
    wary, sure = (
        evaluation.hit_chances[Address(1, 0)][0]
        for evaluation in (Evaluation(view), Evaluation(view, AGAINST_COUNTER))
    )
    assert sure == pytest.approx(0, abs=0.05)
    assert wary > 2 * sure
