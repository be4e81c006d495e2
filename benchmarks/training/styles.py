"""Fitting the styles of play to observed guesses, by maximum likelihood."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from davinci_core import Address, Guess
from davinci_core.analysis.evaluator.guessing import (
    Methods,
    Public,
    bluff_traits,
    chance_traits,
    public_traits,
    situation,
)
from davinci_core.analysis.evaluator.model import Model, StyleWeights
from davinci_core.rules.table import Table

PRIORS = {
    "champion": 0.52,
    "master": 0.1,
    "reader": 0.05,
    "counter": 0.23,
    "bluffer": 0.02,
    "casual": 0.08,
}
"""Set by judgement: an opponent is taken to be strong until its moves say otherwise."""
KINDS = ("duel opening", "duel again", "crowd opening", "crowd again")
_LEAST_SHARE = 0.004
"""Of every method in every style, so that a style survives a move that doesn't fit it."""
_LEAST_HABIT = 0.02
_CHAMPION_UNREAD = 0.2
"""This share of the champion's guesses is taken to give nothing away. It picks those that mislead
its own reading, so a reading that fits its guesses on average would still trust them too much."""

_ANY = Public(Guess(Address(0, 0), 0), 0, 0.0, 0.0, 0.0, False)
TRAITS = [*chance_traits(0), *public_traits(_ANY), *bluff_traits(_ANY)]

Floats = NDArray[np.float64]
Habits = list[tuple[str, str, bool]]
"""A style, a habit, and whether a player of that style followed it."""


class Observation(NamedTuple):
    style: str
    kind: str
    traits: NDArray[np.float32]
    """A row for each honest guess and bluff that the player had."""
    chosen: int | None
    methods: Methods


def observe(style: str, before: Table, guess: Guess, model: Model) -> Observation:
    now = situation(before, model)
    tiles = [
        tile.slot.tile
        for tile in (*before.rows[before.turn], before.drawn)
        if tile and not tile.face_up
    ]
    outlook = now.outlook(bytes(tile.rank for tile in tiles if tile))
    options = {
        public.guess: chance_traits(chance) | public_traits(public)
        if chance
        else bluff_traits(public)
        for public, chance in zip(now.options, outlook.wary, strict=True)
        if chance or public.rank in outlook.hand
    }
    rows = [[traits.get(name, 0) for name in TRAITS] for traits in options.values()]
    chosen = list(options).index(guess) if guess in options else None
    methods = now.methods(outlook, now.index.get(guess))
    return Observation(style, now.kind, np.array(rows, np.float32), chosen, methods)


class _Choices:
    """Many observations as one matrix, for a conditional logit."""

    def __init__(self, seen: Sequence[Observation]) -> None:
        self.traits = np.concatenate([o.traits for o in seen]).astype(np.float64)
        self.sizes = [len(o.traits) for o in seen]
        self.starts = np.cumsum([0, *self.sizes[:-1]])
        self.chosen = self.starts + [o.chosen or 0 for o in seen]

    def chances(self, weights: Floats) -> Floats:
        appeal = np.exp(self.traits @ weights)
        return np.asarray(appeal / np.repeat(np.add.reduceat(appeal, self.starts), self.sizes))


def fit_appeal(seen: Sequence[Observation], start: dict[str, float]) -> dict[str, float]:
    """Newton's method with a ridge, on the guesses of one kind by players who look ahead."""
    choices = _Choices([o for o in seen if o.chosen is not None])
    weights = np.array([start.get(name, 0.0) for name in TRAITS])
    for _ in range(12):
        weighted = choices.traits * choices.chances(weights)[:, None]
        means = np.add.reduceat(weighted, choices.starts)
        slope = choices.traits[choices.chosen].sum(0) - means.sum(0) - weights
        curve = weighted.T @ choices.traits - means.T @ means + np.eye(len(TRAITS))
        step = np.linalg.solve(curve, slope)
        weights += step / max(1.0, np.abs(step).max())
    return {name: round(float(weight), 3) for name, weight in zip(TRAITS, weights, strict=True)}


def fit_methods(
    seen: Sequence[Observation], appeal: dict[str, float], unread: float
) -> list[float]:
    """The mix of methods that best explains one style's guesses, by expectation-maximisation."""
    shares = np.full(len(Methods._fields), 1 / len(Methods._fields))
    if seen := [o for o in seen if len(o.traits)]:
        choices, chances = _Choices(seen), np.array([o.methods for o in seen])
        planning = choices.chances(np.array([appeal.get(name, 0) for name in TRAITS]))[
            choices.chosen
        ]
        chances[:, 0] = planning * [o.chosen is not None for o in seen]
        for _ in range(150):
            joint = chances * shares
            shares = ((joint / joint.sum(1, keepdims=True)).sum(0) + 0.2) / (len(seen) + 1.4)
    shares = np.maximum(shares * (1 - unread), _LEAST_SHARE)
    shares[Methods._fields.index("public")] += unread
    return [round(float(share), 4) for share in shares / shares.sum()]


def fit_style(
    name: str, seen: Sequence[Observation], habits: Habits, appeal: dict[str, dict[str, float]]
) -> StyleWeights:
    def rate(habit: str) -> float:
        kept = [followed for style, of, followed in habits if (style, of) == (name, habit)]
        return round(min(max((sum(kept) + 1) / (len(kept) + 2), _LEAST_HABIT), 1 - _LEAST_HABIT), 3)

    own = [o for o in seen if o.style == name]
    unread = _CHAMPION_UNREAD if name == "champion" else 0.0
    return {
        "prior": PRIORS[name],
        "goes_on": rate("goes_on"),
        "leading_colour": rate("leading_colour"),
        "methods": {
            k: fit_methods([o for o in own if o.kind == k], appeal[k], unread) for k in KINDS
        },
    }
