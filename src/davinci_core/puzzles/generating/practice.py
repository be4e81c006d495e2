"""Fresh puzzles from a seed, for endless practice and for the stock."""

from itertools import islice
from random import Random

from davinci_core.puzzles.generating import cracks, from_games
from davinci_core.puzzles.puzzle import Kind, Level, Puzzle

PRACTICE_WORK = 2_500
"""How many drafts or game positions one request for practice may look at."""


def fresh(kind: Kind, level: Level, seed: int | str, work: int = PRACTICE_WORK) -> Puzzle | None:
    """A puzzle up to a daily's standard, or None if that much work finds none. Only a crack has
    a level to choose."""
    dice = Random(seed)
    if kind is Kind.CRACK:
        attempts = cracks.attempts(dice.choice(cracks.RECIPES[level]), dice)
    else:
        attempts = from_games.attempts(kind, dice)
    position = next(filter(None, islice(attempts, work)), None)
    return Puzzle.of(kind, position) if position else None
