"""Fit the weights with which `master` judges its chance of winning, and write them to its package.

Each round, `master` plays a mix of opponents, now and then trying a move that it thinks worse. A
logistic regression from how each of its turns ended to how the game went on gives the next weights.
"""

import argparse
from collections.abc import Sequence
from functools import partial
from math import exp
from operator import mul
from pathlib import Path
from random import Random
from typing import NamedTuple

from benchmarks.rivals import Bluffer, Casual
from davinci_core import Game, View
from davinci_core.bots import Bot, Decision
from davinci_core.bots.levels.counter import Counter
from davinci_core.bots.levels.master import Master
from davinci_core.bots.levels.novice import Novice
from davinci_core.bots.levels.reader import Reader
from davinci_core.bots.master_search import win_weights
from davinci_core.bots.master_search.exposure import Exposure
from davinci_core.bots.master_search.lookahead import Lookahead, Plan
from davinci_core.bots.master_search.win_model import (
    Progress,
    Setting,
    Weights,
    features,
    winning_chance,
)
from davinci_core.cli.arena import CORES, for_each

OPPONENTS: list[type[Bot]] = [*[Counter] * 4, *[Reader] * 2, *[Bluffer] * 2, Casual, Casual, Novice]
EXPLORATION = 0.15
TRACE = 0.75
"""How much of a later surprise is put down to an earlier turn: the lambda of TD learning."""
RIDGE = 2.0
FIRST_SEED = 10**9
"""Tuning counts up from here, and the benchmark stays far below."""

Ending = tuple[Progress, Exposure, Setting]


class Sample(NamedTuple):
    ending: Ending
    winning: float


class Turn(NamedTuple):
    expected: float
    """The chance of winning before the turn's first guess."""
    ending: Ending | None


class Pupil(Master):
    """A master that experiments, and notes its turns."""

    def __init__(self, seed: int, current: Weights) -> None:
        super().__init__(seed)
        self.weights = current
        self.turns: list[Turn] = []
        self.new_turn = True
        self._whim = Random(seed)

    def draw(self, view: View, rng: Random) -> Decision:
        """Searching for the colour would double the cost of a game, and teach the model nothing."""
        return Reader.draw(self, view, rng)

    def choose(self, lookahead: Lookahead) -> Plan:
        plans = lookahead.plans()
        plan = best = max(plans, key=lambda plan: plan.winning)
        if self._whim.random() < EXPLORATION:
            plan = self._whim.choice([p for p in plans if p.winning > best.winning - 0.1])
        expected = best.winning if self.new_turn else self.turns.pop().expected
        ending = (*plan.ending, lookahead.setting) if plan.ending else None
        self.turns.append(Turn(expected, ending))
        self.new_turn = False
        return plan


def play(current: Weights, seed: int) -> list[Sample]:
    rng = Random(f"table {seed}")
    players = rng.choice([2, 2, 3, 4])
    game = Game.deal(players, seed, jokers=rng.random() < 0.2)
    seat, pupil = rng.randrange(players), Pupil(seed, current)
    kinds = [rng.choice(OPPONENTS) for _ in range(players if rng.random() < 0.5 else 1)]
    bots = [pupil if s == seat else kinds[s % len(kinds)](seed + s) for s in range(players)]
    while game.winner is None and not game.table.is_out(seat):
        pupil.new_turn |= game.turn != seat
        game = game.play(bots[game.turn].move(game.view(game.turn)))

    # A turn is credited with what the next one expected, not with the luck of its guesses.
    turns, samples, winning = pupil.turns, [], 0.0
    if game.winner == seat:
        winning = 1.0 if pupil.new_turn else turns.pop().expected
    for expected, ending in reversed(turns):
        surprise = 0.0
        if ending:
            samples.append(Sample(ending, winning))
            surprise = winning - winning_chance(features(*ending), current[ending[0].opponents])
        winning = expected + TRACE * surprise
    return samples


def fit(samples: Sequence[Sample]) -> dict[str, float]:
    """Logistic regression with a ridge, by Newton's method."""
    names = list(features(*samples[0].ending))
    rows = [list(features(*sample.ending).values()) for sample in samples]
    columns = list(zip(*rows, strict=True))
    found = [0.0] * len(columns)
    for _ in range(7):
        chances = [1 / (1 + exp(-sum(map(mul, row, found)))) for row in rows]
        errors = [sample.winning - p for sample, p in zip(samples, chances, strict=True)]
        slopes = [p * (1 - p) for p in chances]
        system = []
        for i, column in enumerate(columns):
            scaled = list(map(mul, column, slopes))
            curvature = [sum(map(mul, scaled, other)) for other in columns]
            curvature[i] += RIDGE
            system.append([*curvature, sum(map(mul, column, errors)) - RIDGE * found[i]])
        found = [weight + step for weight, step in zip(found, _solved(system), strict=True)]
    return {name: round(weight, 4) for name, weight in zip(names, found, strict=True)}


def _solved(system: list[list[float]]) -> list[float]:
    """Gauss-Jordan elimination. The matrix is positive definite, so it needs no pivoting."""
    for i in range(len(system)):
        pivot = [entry / system[i][i] for entry in system[i]]
        system = [[a - row[i] * b for a, b in zip(row, pivot, strict=True)] for row in system]
        system[i] = pivot
    return [row[-1] for row in system]


def write(found: Weights) -> None:
    lines = ['"""Written by `python3 build.py bench tune_master`."""', "", "WEIGHTS = {"]
    for opponents, row in found.items():
        body = [f'        "{name}": {weight},' for name, weight in row.items()]
        lines += [f"    {opponents}: {{", *body, "    },"]
    Path(win_weights.__file__).write_text("\n".join([*lines, "}", ""]), encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, nargs="+", default=[10_000], help="of each round")
    parser.add_argument("--jobs", type=int, default=CORES)
    arguments = parser.parse_args()
    current: Weights = win_weights.WEIGHTS
    seed, earlier = FIRST_SEED, list[Sample]()
    for number, games in enumerate(arguments.games, 1):
        seeds = range(seed, seed := seed + games)
        results = for_each(partial(play, current), seeds, arguments.jobs, f"Round {number}")
        latest = [sample for samples in results for sample in samples]
        both, earlier = earlier + latest, latest
        current = {n: fit([s for s in both if s.ending[0].opponents == n]) for n in current}
        write(current)
        print(f"Round {number}: {games:,} games, {len(latest):,} turns", flush=True)


if __name__ == "__main__":
    main()
