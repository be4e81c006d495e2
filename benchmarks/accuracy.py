"""Check that the review's accuracy follows strength, and that its luck is no skill in disguise.

Every level and every rival plays the same deals against one opponent, from both seats. Only its own
decisions are judged.
"""

import argparse
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import pairwise, permutations
from math import hypot, sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from benchmarks.rivals import Bluffer, Casual, Child, Liar
from davinci_core.analysis.review import Judged, judge_game, performance
from davinci_core.bots import LEVELS, Bot, make_bot
from davinci_core.cli.arena import CORES, MOST_GAMES, whole_number
from davinci_core.rules.game import Game

OPPONENT = "counter"
"""The bot that never changes."""
MOST_LUCK = 0.25
RIVALS = {"child": Child, "casual": Casual, "bluffer": Bluffer, "liar": Liar}
PLAYERS: dict[str, Callable[[int], Bot]] = {
    **{level: partial(make_bot, level) for level in LEVELS},
    **RIVALS,
}
_Z_95 = 1.96


class Mean(NamedTuple):
    value: float
    margin: float
    """Half the width of its 95% interval."""


class Figures(NamedTuple):
    wins: Mean
    accuracy: Mean
    luck: Mean


class Played(NamedTuple):
    won: bool
    accuracy: float | None
    luck: float


def judged_game(name: str, number: int) -> tuple[bool, list[Judged]]:
    """Two games in a row have one deal, with the seats swapped."""
    seed, seat = divmod(number, 2)
    game, own, other = Game.deal(2, seed), PLAYERS[name](number), make_bot(OPPONENT, number)
    while game.winner is None:
        game = game.play((own if game.turn == seat else other).move(game.view(game.turn)))
    return game.winner == seat, list(judge_game(game.table, seat))


def play(name: str, number: int) -> Played:
    won, decisions = judged_game(name, number)
    played = performance(decisions, number % 2)
    return Played(won, played.accuracy, played.luck)


def mean(values: Sequence[float]) -> Mean:
    return Mean(fmean(values), _Z_95 * stdev(values) / sqrt(len(values)))


def figures(games: Sequence[Played]) -> Figures:
    """A game that was lost before any decision mattered has no accuracy."""
    return Figures(
        mean([game.won for game in games]),
        mean([game.accuracy for game in games if game.accuracy is not None]),
        mean([game.luck for game in games]),
    )


def faults(results: dict[str, Figures]) -> list[str]:
    found = [
        f"{upper} is no more accurate than {lower}, the level below it."
        for lower, upper in pairwise(LEVELS)
        if results[upper].accuracy.value <= results[lower].accuracy.value
    ]
    for (name, one), (other_name, other) in permutations(results.items(), 2):
        wins_more = one.wins.value - other.wins.value > hypot(one.wins.margin, other.wins.margin)
        behind = other.accuracy.value - one.accuracy.value
        clearly_behind = behind > hypot(one.accuracy.margin, other.accuracy.margin)
        rivals = (name in RIVALS) + (other_name in RIVALS)
        if wins_more and ((rivals == 2 and behind >= 0) or (rivals == 1 and clearly_behind)):
            found.append(f"{name} wins more than {other_name}, but is no more accurate.")
    return found + [
        f"The luck of {name} is {own.luck.value:+.2f} hits a game, and may be ±{MOST_LUCK}."
        for name, own in results.items()
        if abs(own.luck.value) > MOST_LUCK
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=whole_number(4, MOST_GAMES), default=400, help="a bot")
    parser.add_argument("--jobs", type=whole_number(1, CORES), default=CORES)
    arguments = parser.parse_args()
    print(f"| Bot | Wins against `{OPPONENT}` | Accuracy | Luck, in hits a game |")
    print("|---|--:|--:|--:|")
    results = {}
    with ProcessPoolExecutor(arguments.jobs) as pool:
        for name in PLAYERS:
            games = list(pool.map(partial(play, name), range(arguments.games)))
            wins, accuracy, luck = results[name] = figures(games)
            shares = [f"{share:.1%} ± {100 * margin:.1f}" for share, margin in (wins, accuracy)]
            cells = " | ".join([*shares, f"{luck.value:+.2f} ± {luck.margin:.2f}"])
            print(f"| `{name}` | {cells} |", flush=True)
    if found := faults(results):
        sys.exit("\n".join(found))


if __name__ == "__main__":
    main()
