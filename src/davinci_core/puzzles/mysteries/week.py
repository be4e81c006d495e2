"""The shape of the week: what a mystery must be like on each day, from Monday to Sunday."""

from datetime import date
from typing import NamedTuple

from davinci_core.rules.clues import KNOWLEDGE_KINDS, ClueKind

FEWEST_WAVES = 4
LARGEST_WAVE = 3
FEWEST_KINDS = 3
MOST_CHORES = 2
"""A *chore* is a tile that is proved by blunt clues alone."""
CRUX = 4
"""A day that needs clues together also has a proof of at least this many inferences."""
SLEEP = 2
"""A *sleeper* is a clue that is first needed at least this many waves after it is told."""

PLAIN_KINDS = frozenset(ClueKind) - {ClueKind.EVENS, *KNOWLEDGE_KINDS}
NUMBER_KINDS = PLAIN_KINDS | {ClueKind.EVENS}
ALL_KINDS = frozenset(ClueKind)
BLUNT_KINDS = (ClueKind.ODD, ClueKind.EVEN, ClueKind.LACKS)
"""These only cross numbers out. Many of them make a mystery a chore."""

_FEATURED = (ClueKind.SAME, ClueKind.SUM, ClueKind.HAS, ClueKind.GAP, ClueKind.ABOVE)
"""Each day has one of these, in turn, and never yesterday's: so neighbours differ in clues."""


class Standard(NamedTuple):
    shapes: tuple[tuple[int, ...], ...]
    """The lengths of the rows, in any order."""
    hidden: tuple[int, ...]
    kinds: frozenset[ClueKind]
    longest_proof: int
    """The most inferences that one tile may need."""
    widest: int
    """The most numbers that a proof may ask anyone to keep in mind for one tile."""
    knowledge: int = 0
    """The fewest clues that say "knew" or "couldn't tell"."""
    together: int = 0
    """The fewest tiles whose proof needs two clues."""
    sleepers: int = 0
    giveaways: float = 0.3
    """The largest share of clues that may be giveaways."""
    featured: ClueKind | None = None


WEEK = (
    Standard(((5, 5), (5, 4), (4, 4, 3), (4, 4, 4)), (6,), PLAIN_KINDS, 3, 4),
    Standard(((6, 5), (4, 4, 4), (5, 4, 4)), (7,), NUMBER_KINDS, 3, 4),
    Standard(((5, 5, 4), (5, 4, 4), (5, 5, 5)), (8,), ALL_KINDS, 4, 4, knowledge=1),
    Standard(((4, 4, 4, 4), (6, 5, 5), (5, 4, 4, 4)), (9,), NUMBER_KINDS, 5, 4, together=1),
    Standard(((6, 6, 5), (6, 6, 6), (5, 5, 4, 4)), (10,), ALL_KINDS, 5, 5, 1, 1),
    Standard(((5, 5, 5, 5), (6, 5, 5, 4)), (12,), ALL_KINDS, 6, 5, 1, 2, 0, 0.15),
    Standard(((6, 5, 5, 5), (6, 6, 5, 4), (6, 6, 5, 5)), (13, 14), ALL_KINDS, 6, 5, 1, 1, 1, 0.15),
)

PRACTICE = {"easy": WEEK[0], "medium": WEEK[2], "hard": WEEK[4]}


def practice_level(hidden: int) -> str:
    """The level that is nearest in its number of hidden tiles."""
    return min(PRACTICE, key=lambda level: abs(PRACTICE[level].hidden[0] - hidden))


def standard_for(day: date) -> Standard:
    today, yesterday = (_FEATURED[(day.toordinal() - back) % len(_FEATURED)] for back in (0, 1))
    standard = WEEK[day.weekday()]
    return standard._replace(kinds=standard.kinds - {yesterday}, featured=today)
