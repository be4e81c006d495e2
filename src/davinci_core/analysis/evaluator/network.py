"""A small neural network that turns the features of a turn's end into a chance of winning.

It has one hidden layer and works in whole numbers. All hidden units lie side by side in one long
integer, so a feature reaches them with one multiplication, and groups of features that many
endings share are summed once.
"""

from collections.abc import Sequence
from math import exp
from operator import mul
from struct import Struct
from typing import NamedTuple, TypedDict

FEATURE_SCALE = 512
WEIGHT_SCALE = 1024
_UNIT_BITS = 32
_ZERO = 1 << 29
"""Is added to every unit, so that a negative one doesn't borrow from its neighbour."""


class NetworkWeights(TypedDict):
    """All are multiplied by `WEIGHT_SCALE`."""

    inputs: dict[str, list[int]]
    """Each feature's weight in each hidden unit, by names such as `Progress.doubt`."""
    biases: list[int]
    outputs: list[int]
    constant: int


def feature_names(group: type[NamedTuple]) -> list[str]:
    return [f"{group.__name__}.{field}" for field in group._fields]


def _side_by_side(units: Sequence[int]) -> int:
    return sum(unit << _UNIT_BITS * i for i, unit in enumerate(units))


class Network:
    def __init__(self, weights: NetworkWeights, groups: Sequence[type[NamedTuple]]) -> None:
        inputs = weights["inputs"]
        self._inputs: dict[type, list[int]] = {
            group: [_side_by_side(inputs.get(name, [])) for name in feature_names(group)]
            for group in groups
        }
        self._biases = _side_by_side([FEATURE_SCALE * b + _ZERO for b in weights["biases"]])
        self._outputs, self._constant = weights["outputs"], weights["constant"]
        self._units = Struct(f"<{len(self._outputs)}I")

    def signal(self, features: tuple[float, ...]) -> int:
        """What a group of features adds to the hidden units. Signals add up."""
        scaled = [round(feature * FEATURE_SCALE) for feature in features]
        return int(sum(map(mul, self._inputs[type(features)], scaled)))

    def winning(self, signal: int) -> float:
        """Rounded, since `exp` may differ in its last digit between Pythons."""
        units = self._units.unpack((signal + self._biases).to_bytes(self._units.size, "little"))
        pairs = zip(self._outputs, units, strict=True)
        total = sum([weight * (unit - _ZERO) for weight, unit in pairs if unit > _ZERO])
        log_odds = (total / (FEATURE_SCALE * WEIGHT_SCALE) + self._constant) / WEIGHT_SCALE
        return int(1e6 / (1 + exp(-max(log_odds, -30.0)))) / 1e6
