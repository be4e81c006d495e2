"""Fitting a network to the ends of turns, with Adam, and rounding it to whole numbers."""

from collections.abc import Sequence
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from benchmarks.training.games import Sample
from davinci_core.analysis.evaluator.features import GROUPS, Crowd
from davinci_core.analysis.evaluator.network import WEIGHT_SCALE, NetworkWeights, feature_names

UNITS = 32
_STEPS, _BATCH, _RATE = 4000, 512, 0.01

Floats = NDArray[np.float64]


def as_row(sample: Sample, luck: float) -> list[float]:
    """The features, and last the target. `luck` is what guesses gained for each unit at stake."""
    features = chain.from_iterable(group for group in sample.ending if group)
    return [*features, sample.winning + luck * sample.at_stake]


def fit_network(
    rounds: Sequence[tuple[Floats, float]],
    crowd: bool,
    seed: int,
    ridge: float,
    start: NetworkWeights | None,
) -> NetworkWeights:
    """`rounds` has each round's rows, and how much each of them counts. The weights are held
    near those of `start`, or near zero, by a `ridge` that matters less as there are more rows."""
    names = [n for group in GROUPS if crowd or group is not Crowd for n in feature_names(group)]
    rng = np.random.default_rng(seed)
    rows = np.concatenate([rows for rows, _ in rounds])
    counts = np.concatenate([np.full(len(rows), count) for rows, count in rounds])
    mean, spread = rows[:, :-1].mean(0), rows[:, :-1].std(0) + 0.05
    inputs, targets = (rows[:, :-1] - mean) / spread, rows[:, -1]

    width = inputs.shape[1]
    flat = rng.normal(0, 0.1, (width + 2) * UNITS + 1)
    anchor = np.zeros_like(flat)
    if start:
        first = np.array([start["inputs"][name] for name in names])
        parts = (first * spread[:, None]).ravel(), start["biases"] + mean @ first, start["outputs"]
        anchor = np.concatenate([*parts, [start["constant"]]]) / WEIGHT_SCALE
        flat = anchor.copy()
    hidden, biases = flat[: width * UNITS].reshape(width, UNITS), flat[width * UNITS : -UNITS - 1]
    outputs, constant = flat[-UNITS - 1 : -1], flat[-1:]
    momentum, scale = np.zeros_like(flat), np.zeros_like(flat)
    batches = rng.choice(len(rows), (_STEPS, _BATCH), p=counts / counts.sum())
    for step, batch in enumerate(batches, 1):
        x = inputs[batch]
        units = np.maximum(x @ hidden + biases, 0)
        error = (1 / (1 + np.exp(-(units @ outputs + constant))) - targets[batch]) / _BATCH
        back = np.outer(error, outputs) * (units > 0)
        slope = np.concatenate([(x.T @ back).ravel(), back.sum(0), error @ units, [error.sum()]])
        slope += ridge / counts.sum() * (flat - anchor)
        momentum += 0.1 * (slope - momentum)
        scale += 0.002 * (slope * slope - scale)
        rate = _RATE * (1 - step / _STEPS) / (1 - 0.9**step)
        flat -= rate * momentum / (np.sqrt(scale / (1 - 0.998**step)) + 1e-8)

    def whole(weights: Floats) -> list[int]:
        return [round(weight * WEIGHT_SCALE) for weight in weights.tolist()]

    return {
        "inputs": dict(zip(names, map(whole, hidden / spread[:, None]), strict=True)),
        "biases": whole(biases - (mean / spread) @ hidden),
        "outputs": whole(outputs),
        "constant": whole(constant)[0],
    }
