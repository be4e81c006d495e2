"""The kinds of puzzle. To add one, write its module here and list its class below."""

from davinci_core import counting
from davinci_core.errors import DavinciError
from davinci_core.puzzles.kinds.counted import kind_of
from davinci_core.puzzles.kinds.crack import Crack
from davinci_core.puzzles.kinds.decision import DecisionPuzzle
from davinci_core.puzzles.kinds.mystery import MysteryPuzzle
from davinci_core.puzzles.kinds.odds import BestOdds
from davinci_core.puzzles.kinds.sure import Sure
from davinci_core.puzzles.puzzle import Puzzle
from davinci_core.rules.position import Position
from davinci_core.words import Message

_IN_ORDER: tuple[type[Puzzle], ...] = (MysteryPuzzle, Crack, Sure, BestOdds, DecisionPuzzle)
"""A day's puzzles come in this order too."""

KINDS = {kind.kind: kind for kind in _IN_ORDER}

DAILY_LEVELS = {
    level: [other for other in _IN_ORDER if level in other.daily_levels]
    for kind in _IN_ORDER
    for level in kind.daily_levels
}
"""Each level of a day, with the kinds that take turns at it."""


def read_puzzle(kind: str, text: str) -> Puzzle:
    if (found := KINDS.get(kind.lower())) is None:
        raise DavinciError(Message("puzzle.no_such_kind", typed=kind[:60], kinds=list(KINDS)))
    return found.parse(text)


def puzzle_from(position: Position) -> Puzzle:
    """The `crack`, `sure` or `odds` that a position makes."""
    return KINDS[kind_of(counting.odds(position))](position)
