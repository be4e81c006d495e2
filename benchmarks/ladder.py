"""Play each bot against the one below it, check that the steps are even, and rate the bots."""

import argparse
import json
import sys
from itertools import pairwise

from davinci_core.bots import LEVELS
from davinci_core.bots.arena import WinRate
from davinci_core.cli.arena import CORES, MOST_GAMES, contest, entrant, whole_number
from davinci_core.ladder.bot_ratings import STEPS
from davinci_core.ladder.glicko2 import points_ahead
from tools.paths import CORE

LEAST, MOST = 0.58, 0.78
"""The share of its games that a bot must win against the one below."""
ANCHOR, ANCHOR_POINTS = "counter", 1500
"""The bot that never changes fixes the scale."""
MODULE = CORE / "ladder" / "bot_ratings.py"

Steps = dict[tuple[str, str], WinRate]
"""A bot's result, by that bot and the one below it."""


def ladder_steps() -> list[tuple[str, str]]:
    return [(upper, lower) for lower, upper in pairwise(LEVELS)]


def stored_steps() -> Steps:
    """A result is dropped when its two bots are no longer neighbours."""
    return {step: WinRate(*STEPS[step]) for step in ladder_steps() if step in STEPS}


def fit_ratings(steps: Steps) -> dict[str, int]:
    """The ratings that predict every step's win rate, weakest first. A bot gets none if a step
    between it and the anchor has no result, or one that was a clean sweep."""
    leads = {step: points_ahead(score.rate) for step, score in steps.items() if 0 < score.rate < 1}
    points: dict[str, float] = {ANCHOR: ANCHOR_POINTS}
    for upper, lower in ladder_steps():
        if lower in points and (upper, lower) in leads:
            points[upper] = points[lower] + leads[upper, lower]
    for upper, lower in reversed(ladder_steps()):
        if upper in points and lower not in points and (upper, lower) in leads:
            points[lower] = points[upper] - leads[upper, lower]
    return {bot: round(points[bot]) for bot in LEVELS if bot in points}


def faults(steps: Steps) -> list[str]:
    found = []
    for upper, lower in ladder_steps():
        if (score := steps.get((upper, lower))) is None:
            found.append(f"{upper} has no result against {lower}: play it with --write.")
        elif not LEAST <= score.rate <= MOST:
            wanted = f"{LEAST:.0%} to {MOST:.0%}"
            found.append(f"{upper} wins {score.rate:.1%} against {lower}, and must win {wanted}.")
    return found


def module_text(steps: Steps) -> str:
    results = "".join(
        f'    ("{upper}", "{lower}"): ({wins}, {games}, {margin:.3f}),\n'
        for (upper, lower), (wins, games, margin) in steps.items()
    )
    ratings = "".join(f"    {json.dumps(bot)}: {n},\n" for bot, n in fit_ratings(steps).items())
    return (
        '"""The bots\' ratings. Written by `python3 build.py bench ladder`: do not edit."""\n\n'
        f"STEPS: dict[tuple[str, str], tuple[int, int, float]] = {{\n{results}}}\n"
        '"""By a bot and the one below it: its wins, the games, and the 95% margin."""\n\n'
        f"BOT_RATINGS: dict[str, int] = {{\n{ratings}}}\n"
        '"""Weakest first."""\n'
    )


def print_table(steps: Steps) -> None:
    ratings = fit_ratings(steps)
    print("| Bot | Rating | Games | Wins against the one below |\n|---|--:|--:|--:|")
    scores = {upper: score for (upper, _), score in steps.items()}
    for bot in LEVELS:
        games = wins = ""
        if score := scores.get(bot):
            games, wins = f"{score.games:,}", f"{score.rate:.1%} ± {100 * score.margin:.1f}"
        print(f"| `{bot}` | {ratings.get(bot, '')} | {games} | {wins} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "bots",
        nargs="*",
        metavar="BOT",
        help="play only these against the one below, and keep the other steps' stored results",
    )
    parser.add_argument("--games", type=whole_number(1, MOST_GAMES), default=1000, help="a step")
    parser.add_argument("--jobs", type=int, default=CORES)
    parser.add_argument("--write", action="store_true", help="store the results and the ratings")
    arguments = parser.parse_args()
    if unknown := set(arguments.bots) - set(LEVELS[1:]):
        parser.error(f"no step for {', '.join(sorted(unknown))}: choose {', '.join(LEVELS[1:])}")
    steps = stored_steps()
    for step in ladder_steps():
        if step[0] in (arguments.bots or LEVELS):
            entrants = [entrant(name) for name in step]
            steps[step] = contest(entrants, arguments.games, 0, False, arguments.jobs)[0]
    steps = {step: steps[step] for step in ladder_steps() if step in steps}
    print_table(steps)
    if arguments.write:
        MODULE.write_text(module_text(steps), encoding="utf-8")
    if found := faults(steps):
        sys.exit("\n".join(found))


if __name__ == "__main__":
    main()
