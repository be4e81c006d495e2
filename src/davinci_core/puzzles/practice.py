"""Fresh puzzles from a seed, for endless practice and for the stock."""

from itertools import islice
from random import Random

from davinci_core.puzzles import cracks, mining
from davinci_core.puzzles.puzzle import Kind, Level, Puzzle

PRACTICE_WORK = 1_500
"""How many drafts or game positions one request for practice may look at."""

_ROWS = {Level.EASY: (2, 3, 3), Level.MEDIUM: (2, 3, 3, 4), Level.HARD: (3, 3, 4)}
_PLAYERS = (2, 2, 3)


def fresh(kind: Kind, level: Level, seed: int | str, work: int = PRACTICE_WORK) -> Puzzle | None:
    """A puzzle up to a daily's standard, or None if that much work finds none. Only a crack has
    a level to choose."""
    dice = Random(seed)
    if kind is Kind.CRACK:
        attempts = cracks.attempts(cracks.RECIPES[level], dice.choice(_ROWS[level]), dice)
    else:
        attempts = mining.attempts(kind, dice.choice(_PLAYERS), dice)
    position = next(filter(None, islice(attempts, work)), None)
    return Puzzle.of(kind, position) if position else None
