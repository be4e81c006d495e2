"""The evaluator's trained weights, which `bench train_evaluator` writes to weights.json."""

import json
from pathlib import Path
from typing import TypedDict

from davinci_core.analysis.evaluator.features import GROUPS
from davinci_core.analysis.evaluator.network import Network, NetworkWeights

WEIGHTS_FILE = Path(__file__).with_name("weights.json")


class StyleWeights(TypedDict):
    prior: float
    """The chance that an opponent plays in this style, before any move is seen."""
    goes_on: float
    """How often it guesses again after a hit."""
    leading_colour: float
    """How often it draws the colour in which its opponents have more hidden."""
    methods: dict[str, list[float]]
    """For each kind of guess, how often it follows each of `guessing.Methods`."""


class Weights(TypedDict):
    duel: NetworkWeights
    """For when one opponent is left."""
    crowd: NetworkWeights
    appeal: dict[str, dict[str, float]]
    """For each kind of guess, what draws a player who looks ahead to one: see `guessing`."""
    styles: dict[str, StyleWeights]
    """That of `champion` comes first, if it is among them."""


class Model:
    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self.duel = Network(weights["duel"], GROUPS)
        self.crowd = Network(weights["crowd"], GROUPS)


SHIPPED = Model(json.loads(WEIGHTS_FILE.read_text(encoding="utf-8")))
