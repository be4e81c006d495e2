"""Compare the evaluator's forecasts with the results of `champion` playing itself."""

import argparse
from collections.abc import Iterator, Sequence
from functools import partial
from math import sqrt
from random import Random
from statistics import fmean
from typing import NamedTuple

from benchmarks.budgets import Budget, enforce
from davinci_core import Game
from davinci_core.analysis.evaluator import Evaluation, Valued
from davinci_core.bots.levels.champion import Champion
from davinci_core.cli.arena import CORES, for_each

GAMES = {2: 1000, 3: 200, 4: 150}
"""By the number of seats."""
MOST_POINTS = 5
"""For two seats. Games with more are too few here to hold them to it."""


class Forecast(NamedTuple):
    winning: float
    won: bool


class Forecaster(Champion):
    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.forecasts: list[float] = []

    def choose(self, evaluation: Evaluation, rng: Random) -> Valued:
        chosen = super().choose(evaluation, rng)
        self.forecasts.append(chosen.winning)
        return chosen


def forecasts(seats: int, seed: int) -> list[Forecast]:
    game = Game.deal(seats, seed)
    bots = [Forecaster(seed * seats + seat) for seat in range(seats)]
    while game.winner is None:
        game = game.play(bots[game.turn].move(game.view(game.turn)))
    return [Forecast(f, s == game.winner) for s, bot in enumerate(bots) for f in bot.forecasts]


class Fifth(NamedTuple):
    name: str
    decisions: int
    forecast: float
    won: float
    margin: float
    """Of their difference, at 95%, from the spread between games."""


def fifths(games: Sequence[list[Forecast]]) -> Iterator[Fifth]:
    for fifth in range(5):
        by_game = [[f for f in game if min(int(5 * f.winning), 4) == fifth] for game in games]
        if found := [f for game in by_game for f in game]:
            forecast, won = fmean(f.winning for f in found), fmean(f.won for f in found)
            errors = [sum(f.won - f.winning - (won - forecast) for f in game) for game in by_game]
            margin = 1.96 * sqrt(sum(error**2 for error in errors)) / len(found)
            yield Fifth(f"{20 * fifth}–{20 * fifth + 20}%", len(found), forecast, won, margin)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seats", type=int, nargs="+", default=list(GAMES), choices=list(GAMES))
    parser.add_argument("--games", type=int, help="for each number of seats")
    parser.add_argument("--jobs", type=int, default=CORES)
    arguments = parser.parse_args()
    print("| Seats | Games | Range | Decisions | Forecast | Won |\n|--:|--:|---|--:|--:|--:|")
    budgets = []
    for seats in arguments.seats:
        seeds = range(arguments.games or GAMES[seats])
        games = list(for_each(partial(forecasts, seats), seeds, arguments.jobs, f"{seats} seats"))
        for name, decisions, forecast, won, margin in fifths(games):
            cells = f"{decisions:,} | {forecast:.1%} | {won:.1%} ± {100 * margin:.1f}"
            print(f"| {seats} | {len(games):,} | {name} | {cells} |", flush=True)
            if seats == 2:
                off = 100 * abs(won - forecast)
                budgets.append(Budget(f"the error at {name}", off, MOST_POINTS, "points"))
    enforce(budgets)


if __name__ == "__main__":
    main()
