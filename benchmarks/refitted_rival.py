"""Look for a weakness of `champion`: refit its weights on games against it alone, and play it.

The rival knows whom it plays. It reads only the style of `champion`, fitted to these games.
"""

import argparse
from functools import partial
from random import Random

from benchmarks.budgets import Budget, enforce
from benchmarks.train_evaluator import model_of
from benchmarks.training.games import Lessons, Pupil, play
from benchmarks.training.rounds import Round, as_text, refit
from davinci_core import Game
from davinci_core.analysis.evaluator.model import SHIPPED
from davinci_core.bots import Bot
from davinci_core.bots.arena import Entrant
from davinci_core.bots.evaluator_player import EvaluatorPlayer
from davinci_core.bots.levels.champion import Champion
from davinci_core.cli.arena import CORES, contest, entrant, for_each

FIRST_SEED = 3 * 10**9
RIDGE = 100.0
"""Holds the rival near the weights of `champion`, which rest on many more games."""
MOST_PERCENT = 55


def rival(version: str, seed: int) -> Bot:
    return EvaluatorPlayer(seed, model_of(version))


def training_game(version: str, seed: int) -> Lessons:
    seat, model = Random(seed).randrange(2), model_of(version)
    bots = [Pupil(seed, model) if s == seat else Champion(seed) for s in range(2)]
    return play(
        Game.deal(2, seed), bots, [None if s == seat else "champion" for s in range(2)], model
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--train", type=int, nargs="+", default=[800, 800], help="games a round")
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--jobs", type=int, default=CORES)
    arguments = parser.parse_args()
    weights = SHIPPED.weights
    seed, rounds = FIRST_SEED, list[Round]()
    for games in arguments.train:
        seeds = range(seed, seed := seed + games)
        work = partial(training_game, as_text(weights))
        rounds.append(Round.of(for_each(work, seeds, arguments.jobs, "Refitting")))
        weights = refit(weights, rounds, RIDGE, ["champion"], start=SHIPPED.weights["duel"])
    entrants = [Entrant("rival", partial(rival, as_text(weights))), entrant("champion")]
    score = contest(entrants, arguments.games, 0, False, arguments.jobs)[0]
    print(
        f"Refitted on {sum(arguments.train):,} games, the rival wins {score.rate:.1%} "
        f"± {100 * score.margin:.1f} of {score.games:,}."
    )
    enforce([Budget("the rival's win rate", 100 * score.rate, MOST_PERCENT, "%")])


if __name__ == "__main__":
    main()
