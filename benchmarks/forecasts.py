"""Compare the evaluator's forecasts with the results of its games against itself."""

import argparse
from collections.abc import Iterator, Sequence
from functools import partial
from math import sqrt
from statistics import fmean
from typing import NamedTuple

from benchmarks.budgets import Budget, enforce
from benchmarks.training.calibration import self_play
from davinci_core import Game
from davinci_core.analysis.evaluator.model import SHIPPED
from davinci_core.cli.arena import CORES, for_each

GAMES = {2: 3000, 3: 200, 4: 150}
"""By the number of seats. Few decisions fall in the lowest fifth, so it takes many games."""
MOST_POINTS = 5
"""For two seats. Games with more are too few here to hold them to it."""


class Forecast(NamedTuple):
    winning: float
    won: bool


def forecasts(seats: int, seed: int) -> list[Forecast]:
    game, choices = self_play(Game.deal(seats, seed), seed, SHIPPED)
    events = game.table.events
    return [Forecast(c.winning, events[n].seat == game.winner) for n, c in choices.items()]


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
