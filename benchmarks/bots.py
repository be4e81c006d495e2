"""Measure the strength of the bots, as a table of win rates with their 95% margins.

It fails if a line is under its floor, or if `champion` doesn't outdo `master` with jokers and
against several.
"""

import argparse
import sys
import time
from typing import NamedTuple

from benchmarks.rivals import Bluffer, Casual, Child, Liar
from davinci_core.bots.arena import Entrant
from davinci_core.cli.arena import CORES, contest, entrant

RIVALS = {"casual": Casual, "bluffer": Bluffer, "liar": Liar, "child": Child}


class Line(NamedTuple):
    bot: str
    opponents: tuple[str, ...]
    least: float
    """The win rate under which the benchmark fails: the measured rate less its 95% margin."""
    jokers: bool = False
    games: int = 1000


LINES = (
    Line("champion", ("counter",), 0.79, games=2000),
    Line("champion", ("counter",), 0.81, jokers=True, games=4000),
    Line("champion", ("counter",) * 2, 0.62, games=3000),
    Line("champion", ("counter",) * 3, 0.52, games=3000),
    Line("champion", ("master",), 0.62, jokers=True, games=400),
    Line("champion", ("master",) * 2, 0.45, games=450),
    Line("champion", ("master",) * 3, 0.26, games=400),
    Line("master", ("casual",), 0.92),
    Line("master", ("counter",), 0.79, games=4000),
    Line("master", ("bluffer",), 0.78),
    Line("master", ("counter",), 0.80, jokers=True, games=4000),
    Line("master", ("counter",) * 2, 0.61, games=3000),
    Line("master", ("counter",) * 3, 0.48, games=3000),
    Line("master", ("liar",), 0.80),
    Line("master", ("child",), 0.99),
    Line("reader", ("bluffer",), 0.43),
    Line("reader", ("liar",), 0.40),
    Line("reader", ("casual",), 0.81),
    Line("counter", ("novice",), 0.88),
    Line("child", ("novice",), 0.52),
)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0, help="of the first deal of each line")
    parser.add_argument("--jobs", type=int, default=CORES)
    parser.add_argument("--games", type=int, help="of each line; the floors suit the usual number")
    parser.add_argument("--bot", help="play only the lines of this bot")
    arguments = parser.parse_args()
    print("| Bot | Against | Games | Wins | At least |\n|---|---|--:|--:|--:|")
    start, failed, rates = time.perf_counter(), [], {}
    for bot, opponents, least, jokers, games in LINES:
        if arguments.bot not in (None, bot):
            continue
        entrants = [Entrant(n, RIVALS[n]) if n in RIVALS else entrant(n) for n in (bot, *opponents)]
        score = contest(entrants, arguments.games or games, arguments.seed, jokers, arguments.jobs)[
            0
        ]
        against = ", ".join(f"`{name}`" for name in opponents) + ", with jokers" * jokers
        wins = f"{score.rate:.1%} ± {100 * score.margin:.1f}"
        print(f"| `{bot}` | {against} | {score.games:,} | {wins} | {least:.0%} |", flush=True)
        rates[bot, against] = score.rate
        if score.rate < least:
            failed.append(f"{bot} is under its floor against {against}.")
    failed += [
        f"champion wins no more than master against {against}."
        for (bot, against), rate in rates.items()
        if bot == "master"
        and against != "`counter`"
        and rates.get(("champion", against), 1) <= rate
    ]
    print(f"\n{time.perf_counter() - start:.0f} s")
    if failed:
        sys.exit("\n".join(failed))


if __name__ == "__main__":
    main()
