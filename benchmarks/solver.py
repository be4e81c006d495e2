"""Time the solver on every position at which a guess was made in games between `counter` bots."""

import argparse
import statistics
import time
import tracemalloc
from collections.abc import Iterator
from timeit import timeit

from benchmarks.budgets import Budget, enforce, variant_name
from davinci_core import Game, Guess, Position, odds
from davinci_core.bots import make_bot

TWO_PLAYER_MEDIAN_MS, WORST_MS, MEMORY_MB = 0.1, 15, 20
SLOWEST = 20
"""Memory is traced for this many of the slowest positions."""


def positions(players: int, jokers: bool, games: int) -> Iterator[Position]:
    for seed in range(games):
        game, bot = Game.deal(players, seed, jokers=jokers), make_bot("counter", seed)
        while game.winner is None:
            view = game.view(game.turn)
            if isinstance(move := bot.move(view), Guess):
                yield view.position
            game = game.play(move)


def milliseconds(position: Position) -> float:
    """One try, in processor time, so that another program's turn on the core isn't counted.
    `timeit` holds off the garbage collector, which would walk all the benchmark's positions."""
    return timeit(lambda: odds(position), timer=time.process_time, number=1) * 1000


def peak_megabytes(position: Position) -> float:
    tracemalloc.start()
    odds(position)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / 1e6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200, help="for each variant")
    games = parser.parse_args().games
    print("| Players | Jokers | Positions | Median | Worst | Memory at worst |")
    print("|---|---|---|---|---|---|")
    budgets = []
    for players in (2, 3, 4):
        for jokers in (False, True):
            times = {p: milliseconds(p) for p in positions(players, jokers, games)}
            median, worst = statistics.median(times.values()), max(times.values())
            memory = max(map(peak_megabytes, sorted(times, key=times.__getitem__)[-SLOWEST:]))
            print(
                f"| {players} | {'yes' if jokers else 'no'} | {len(times):,} "
                f"| {median:.3f} ms | {worst:.2f} ms | {memory:.2f} MB |"
            )
            name = variant_name(players, jokers)
            if players == 2:
                budgets.append(Budget(f"the median for {name}", median, TWO_PLAYER_MEDIAN_MS, "ms"))
            budgets += [
                Budget(f"the worst time for {name}", worst, WORST_MS, "ms"),
                Budget(f"the memory for {name}", memory, MEMORY_MB, "MB"),
            ]
    enforce(budgets)


if __name__ == "__main__":
    main()
