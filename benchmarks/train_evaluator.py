"""Train the evaluator from nothing by self-play, and write its weights to its package.

Every game and every fit follows from a seed, so a run gives the same weights again.
"""

import argparse
from collections.abc import Sequence
from functools import lru_cache, partial
from json import loads
from random import Random

from benchmarks.rivals import Bluffer, Casual
from benchmarks.training.calibration import EndOfTurn, calibrated, ends_of_turns, self_play
from benchmarks.training.games import Lessons, Pupil, play
from benchmarks.training.rounds import Round, as_text, refit, untrained
from davinci_core import Game
from davinci_core.analysis.evaluator.model import WEIGHTS_FILE, Model, Weights
from davinci_core.bots import Bot
from davinci_core.bots.evaluator_player import EvaluatorPlayer
from davinci_core.bots.levels.counter import Counter
from davinci_core.bots.levels.master import Master
from davinci_core.bots.levels.novice import Novice
from davinci_core.bots.levels.reader import Reader
from davinci_core.cli.arena import CORES, for_each

ROUNDS = (100, 150, 200, 250, 300, 400, 500, 700, 1000, 1400, 2000)
"""The games of each round."""
CALIBRATION_GAMES = 1600
LOOSE_ROUNDS, LOOSE_RIDGE, RIDGE = 6, 4.0, 14.0
"""The first networks are fitted loosely. The later ridge predicted held-out games best."""
FIRST_SEED = 2 * 10**9
"""Training counts up from here, and the benchmarks stay far below."""
EXAMPLES: list[tuple[str, type[Bot]]] = [
    ("counter", Counter),
    ("reader", Reader),
    ("bluffer", Bluffer),
    ("casual", Casual),
    ("casual", Novice),
]
EXAMPLE_GAMES = 400
AGAINST_MASTER, AGAINST_EARLIER = 0.05, 0.15


@lru_cache(maxsize=32)
def model_of(text: str) -> Model:
    """The model, for a player who knows that it faces a champion. One who allowed for simple
    opponents would be fooled by every bluff, and would teach its twin to bluff far too much.

    Weights travel to other processes as text, so that each builds a model only once.
    """
    weights: Weights = loads(text)
    return Model({**weights, "styles": {"champion": weights["styles"]["champion"]}})


def deal(rng: Random, seed: int) -> Game:
    players = rng.choices([2, 3, 4], [78, 13, 9])[0]
    return Game.deal(players, seed, jokers=rng.random() < 0.2)


def example_game(version: str, seed: int) -> Lessons:
    """A game between the simple bots, which shows how each of their styles guesses."""
    rng = Random(f"table {seed}")
    game = deal(rng, seed)
    seats = [rng.choice(EXAMPLES) for _ in game.table.rows]
    bots = [bot(seed + seat) for seat, (_, bot) in enumerate(seats)]
    return play(game, bots, [style for style, _ in seats], model_of(version))


def training_game(versions: Sequence[str], seed: int) -> Lessons:
    """The latest version plays itself. Now and then one seat is an earlier one, or `master`."""
    rng, model = Random(f"table {seed}"), model_of(versions[-1])
    game = deal(rng, seed)
    bots: list[Bot] = [Pupil(seed + seat, model) for seat in range(len(game.table.rows))]
    styles: list[str | None] = ["champion"] * len(bots)
    seat, lot = rng.randrange(len(bots)), rng.random()
    if lot < AGAINST_MASTER:
        bots[seat], styles[seat] = Master(seed), "master"
    elif lot < AGAINST_MASTER + AGAINST_EARLIER:
        earlier = rng.choice(versions[len(versions) // 2 :])
        bots[seat], styles[seat] = EvaluatorPlayer(seed, model_of(earlier)), None
    return play(game, bots, styles, model)


@lru_cache(maxsize=1)
def as_shipped(version: str) -> Model:
    return Model(loads(version))


def calibration_game(version: str, seed: int) -> list[EndOfTurn]:
    game = deal(Random(f"table {seed}"), seed)
    return ends_of_turns(*self_play(game, seed, as_shipped(version)))


class Training:
    def __init__(self, jobs: int) -> None:
        self.weights: Weights = untrained()
        self.versions = [as_text(self.weights)]
        self.seed = FIRST_SEED + EXAMPLE_GAMES
        seeds = range(FIRST_SEED, self.seed)
        work = partial(example_game, self.versions[0])
        self.rounds = [Round.of(for_each(work, seeds, jobs, "Examples"))]

    def next_round(self, games: int, jobs: int) -> None:
        seeds, self.seed = range(self.seed, self.seed + games), self.seed + games
        work = partial(training_game, self.versions)
        self.rounds.append(Round.of(for_each(work, seeds, jobs, f"Round {len(self.rounds)}")))
        ridge = LOOSE_RIDGE if len(self.versions) <= LOOSE_ROUNDS else RIDGE
        self.weights = refit(self.weights, self.rounds, ridge)
        self.versions.append(as_text(self.weights))

    def finished_weights(self, games: int, jobs: int) -> str:
        work = partial(calibration_game, self.versions[-1])
        played = for_each(work, range(self.seed, self.seed + games), jobs, "Calibration")
        return as_text(calibrated(self.weights, [end for game in played for end in game]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, nargs="+", default=ROUNDS, help="of each round")
    parser.add_argument("--jobs", type=int, default=CORES)
    arguments = parser.parse_args()
    training = Training(arguments.jobs)
    for number, games in enumerate(arguments.games, 1):
        training.next_round(games, arguments.jobs)
        print(f"Round {number}: {games:,} games", flush=True)
    weights = training.finished_weights(CALIBRATION_GAMES, arguments.jobs)
    WEIGHTS_FILE.write_text(weights, encoding="utf-8")


if __name__ == "__main__":
    main()
