"""The last step of training: making the chances come true when the evaluator plays itself.

The networks learn against opponents who experiment, so their chances are a few points too high.
"""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from davinci_core import Game
from davinci_core.analysis.evaluator import Evaluation, Valued
from davinci_core.analysis.evaluator.model import Model, Weights
from davinci_core.analysis.evaluator.network import WEIGHT_SCALE, NetworkWeights
from davinci_core.bots.evaluator_player import EvaluatorPlayer

_RIDGE = 5.0
"""Keeps a network that few games used as it is."""


class EndOfTurn(NamedTuple):
    crowd: bool
    winning: float
    won: bool


class Forecaster(EvaluatorPlayer):
    """A player that notes its choices by the number of the event."""

    def __init__(self, seed: int, model: Model) -> None:
        super().__init__(seed, model)
        self.choices: dict[int, Valued] = {}

    def choose(self, evaluation: Evaluation, rng: Random) -> Valued:
        self.choices[len(evaluation.table.events)] = chosen = super().choose(evaluation, rng)
        return chosen


def self_play(game: Game, seed: int, model: Model) -> tuple[Game, dict[int, Valued]]:
    """The finished game, and the choice behind each of its events."""
    seats = len(game.table.rows)
    bots = [Forecaster(seed * seats + seat, model) for seat in range(seats)]
    while game.winner is None:
        game = game.play(bots[game.turn].move(game.view(game.turn)))
    return game, {number: chosen for bot in bots for number, chosen in bot.choices.items()}


def ends_of_turns(game: Game, choices: dict[int, Valued]) -> list[EndOfTurn]:
    events = game.table.events
    return [
        EndOfTurn(bool(chosen.ending.crowd), chosen.if_ended, events[number].seat == game.winner)
        for number, chosen in choices.items()
        if chosen.ending and not events[number].hit
    ]


def _rescaled(network: NetworkWeights, ends: Sequence[EndOfTurn]) -> NetworkWeights:
    """A logistic regression of the results on the network's log odds, by Newton's method."""
    said = np.clip([end.winning for end in ends], 1e-3, 1 - 1e-3)
    inputs = np.column_stack([np.log(said / (1 - said)), np.ones(len(ends))])
    won, unchanged = np.array([end.won for end in ends]), np.array([1.0, 0.0])
    fit = unchanged.copy()
    for _ in range(8):
        chances = 1 / (1 + np.exp(-inputs @ fit))
        curve = (inputs.T * chances * (1 - chances)) @ inputs + _RIDGE * np.eye(2)
        fit += np.linalg.solve(curve, inputs.T @ (won - chances) - _RIDGE * (fit - unchanged))
    scale, shift = fit.tolist()
    return {
        **network,
        "outputs": [round(scale * weight) for weight in network["outputs"]],
        "constant": round(scale * network["constant"] + shift * WEIGHT_SCALE),
    }


def calibrated(weights: Weights, ends: Sequence[EndOfTurn]) -> Weights:
    return {
        **weights,
        "duel": _rescaled(weights["duel"], [end for end in ends if not end.crowd]),
        "crowd": _rescaled(weights["crowd"], [end for end in ends if end.crowd]),
    }
