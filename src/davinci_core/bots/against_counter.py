"""The evaluator as it would be if its one opponent were known to play as `counter` does.

Such an opponent learns nothing from a guess and never keeps a tile, so patience pays more.
`bench train_against_counter` writes the network to against_counter.json.
"""

import json
from pathlib import Path

from davinci_core.analysis.evaluator.model import SHIPPED, Model
from davinci_core.analysis.evaluator.network import NetworkWeights

NETWORK_FILE = Path(__file__).with_name("against_counter.json")


def facing_counter(network: NetworkWeights) -> Model:
    weights = SHIPPED.weights
    return Model({**weights, "duel": network, "styles": {"counter": weights["styles"]["counter"]}})


AGAINST_COUNTER = facing_counter(json.loads(NETWORK_FILE.read_text(encoding="utf-8")))
