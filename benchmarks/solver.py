"""Time the solver on every position at which a guess was made in games between `counter` bots."""

import argparse
import statistics
import time
import tracemalloc
from collections.abc import Iterator

from davinci_core import Game, Guess, Position, odds
from davinci_core.bots import make_bot


def positions(players: int, jokers: bool, games: int) -> Iterator[Position]:
    for seed in range(games):
        game, bot = Game.deal(players, seed, jokers=jokers), make_bot("counter", seed)
        while game.winner is None:
            view = game.view(game.turn)
            if isinstance(move := bot.move(view), Guess):
                yield view.position
            game = game.play(move)


def milliseconds(position: Position, tries: int = 3) -> float:
    """The best of some tries, so that another program's turn on the core isn't counted."""
    times = []
    for _ in range(tries):
        start = time.perf_counter()
        odds(position)
        times.append(time.perf_counter() - start)
    return min(times) * 1000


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
    for players in (2, 3, 4):
        for jokers in (False, True):
            times = {p: milliseconds(p) for p in positions(players, jokers, games)}
            # A stall can outlast three tries, so the slowest positions get twenty more.
            retried = set()
            while (worst := max(times, key=times.__getitem__)) not in retried:
                retried.add(worst)
                times[worst] = min(times[worst], milliseconds(worst, 20))
            print(
                f"| {players} | {'yes' if jokers else 'no'} | {len(times):,} "
                f"| {statistics.median(times.values()):.3f} ms | {times[worst]:.2f} ms "
                f"| {peak_megabytes(worst):.2f} MB |"
            )


if __name__ == "__main__":
    main()
