"""Rounds of training: play games with the latest weights, then fit new ones to the recent games."""

import json
import re
from collections.abc import Callable, Iterable, Sequence
from math import fsum
from typing import NamedTuple

import numpy as np

from benchmarks.training.games import Lessons
from benchmarks.training.networks import Floats, as_row, fit_network
from benchmarks.training.styles import KINDS, PRIORS, Habits, Observation, fit_appeal, fit_style
from davinci_core.analysis.evaluator.guessing import Methods
from davinci_core.analysis.evaluator.model import Weights
from davinci_core.analysis.evaluator.network import NetworkWeights

FADE = 0.8
"""How much a round's turns count, as a share of those of the next."""
_ROUNDS_READ = 3
"""The pupil's own style is fitted to so many rounds, which damps swings in how often it bluffs."""


class Round(NamedTuple):
    duel: Floats
    crowd: Floats
    guesses: list[Observation]
    habits: Habits

    @classmethod
    def of(cls, games: Iterable[Lessons]) -> "Round":
        games = list(games)
        samples = [sample for game in games for sample in game.samples]
        # Luck that a whole round shares is no luck, but a fault of the reading. It stays in.
        guesses = [luck for game in games for luck in game.luck]
        luck = fsum(g.gained for g in guesses) / (fsum(g.at_stake for g in guesses) or 1)
        return cls(
            np.array([as_row(sample, luck) for sample in samples if not sample.ending.crowd]),
            np.array([as_row(sample, luck) for sample in samples if sample.ending.crowd]),
            [guess for game in games for guess in game.guesses],
            [habit for game in games for habit in game.habits],
        )


def untrained() -> Weights:
    """It takes every ending for an even game, so it plays to win within the turn."""
    even: NetworkWeights = {"inputs": {}, "biases": [0], "outputs": [0], "constant": 0}
    mix = {kind: [1 / len(Methods._fields)] * len(Methods._fields) for kind in KINDS}
    return {
        "duel": even,
        "crowd": even,
        "appeal": {kind: {"log chance": 3.0, "bluff": -6.0} for kind in KINDS},
        "styles": {
            name: {"prior": prior, "goes_on": 0.5, "leading_colour": 0.5, "methods": mix}
            for name, prior in PRIORS.items()
        },
    }


def faded(turns: Sequence[Floats], fade: float) -> list[tuple[Floats, float]]:
    """The turns of each round that has any, latest first, with how much they count."""
    return [(rows, fade**age) for age, rows in enumerate(reversed(turns)) if len(rows)]


def refit(
    weights: Weights,
    rounds: Sequence[Round],
    ridge: float,
    styles: Iterable[str] = PRIORS,
    start: NetworkWeights | None = None,
) -> Weights:
    """New weights. What the rounds have no games for, and other styles than these, stay.
    The network for duels is held near `start`, if given."""

    def network(rows_of: Callable[[Round], Floats], crowd: bool) -> NetworkWeights | None:
        turns = faded([rows_of(r) for r in rounds], FADE)
        return (
            fit_network(turns, crowd, len(rounds), ridge, None if crowd else start)
            if turns
            else None
        )

    recent = len(rounds) - _ROUNDS_READ
    seen = [
        o for i, r in enumerate(rounds) for o in r.guesses if o.style != "champion" or i >= recent
    ]
    habits = [
        h for i, r in enumerate(rounds) for h in r.habits if h[0] != "champion" or i >= recent
    ]
    appeal = dict(weights["appeal"])
    for kind in KINDS:
        if own := [o for o in seen if (o.style, o.kind) == ("champion", kind)]:
            appeal[kind] = fit_appeal(own, appeal[kind])
    return {
        "duel": network(lambda r: r.duel, crowd=False) or weights["duel"],
        "crowd": network(lambda r: r.crowd, crowd=True) or weights["crowd"],
        "appeal": appeal,
        "styles": weights["styles"]
        | {name: fit_style(name, seen, habits, appeal) for name in styles},
    }


def as_text(weights: Weights | NetworkWeights) -> str:
    """JSON with each list of numbers on one line."""
    text = json.dumps(weights, indent=1)
    return re.sub(r"\[[^\]]*\]", lambda found: "".join(found[0].split()), text) + "\n"
