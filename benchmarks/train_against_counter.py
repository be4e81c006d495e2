"""Train the network with which `champion` settles close calls against a plain counter.

It builds on the evaluator's weights, so run it after `train_evaluator`. Every game and every fit
follows from a seed.
"""

import argparse
from collections.abc import Sequence
from functools import lru_cache, partial
from json import loads

from benchmarks.train_evaluator import RIDGE
from benchmarks.training.games import Lessons, Pupil, play
from benchmarks.training.networks import Floats, fit_network
from benchmarks.training.rounds import Round, as_text, faded
from davinci_core import Game
from davinci_core.analysis.evaluator.model import SHIPPED, Model
from davinci_core.bots.against_counter import NETWORK_FILE, facing_counter
from davinci_core.bots.levels.counter import Counter
from davinci_core.cli.arena import CORES, for_each

ROUNDS = (1000, 1500, 3000, 6000)
"""The games of each round."""
FADE = 0.5
"""How much a round's turns count, as a share of those of the next."""
FIRST_SEED = 4 * 10**9


@lru_cache(maxsize=1)
def model_of(network: str) -> Model:
    return facing_counter(loads(network))


def training_game(network: str, seed: int) -> Lessons:
    """The pupil has each seat in turn, and half of the games have jokers."""
    model = model_of(network)
    bots = [Pupil(seed, model) if seat == seed % 2 else Counter(seed) for seat in range(2)]
    return play(Game.deal(2, seed, jokers=seed % 4 < 2), bots, [None, None], model)


def trained(rounds: Sequence[int], jobs: int) -> str:
    """The network as text. The first round is played with that of the evaluator."""
    network, seed, turns = as_text(SHIPPED.weights["duel"]), FIRST_SEED, list[Floats]()
    for number, games in enumerate(rounds, 1):
        seeds = range(seed, seed := seed + games)
        played = for_each(partial(training_game, network), seeds, jobs, f"Round {number}")
        turns.append(Round.of(played).duel)
        network = as_text(fit_network(faded(turns, FADE), False, number, RIDGE, None))
    return network


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, nargs="+", default=ROUNDS, help="of each round")
    parser.add_argument("--jobs", type=int, default=CORES)
    arguments = parser.parse_args()
    NETWORK_FILE.write_text(trained(arguments.games, arguments.jobs), encoding="utf-8")


if __name__ == "__main__":
    main()
