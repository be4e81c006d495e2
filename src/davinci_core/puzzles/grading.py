"""Measuring a puzzle by the proof that its hints give, and the standards of the daily levels."""

from collections.abc import Iterator
from enum import StrEnum
from itertools import pairwise
from typing import NamedTuple

from davinci_core.counting import count
from davinci_core.reasoning.inference import Inference, Trail
from davinci_core.reasoning.notes import Notes, values_of
from davinci_core.reasoning.search import Search
from davinci_core.reasoning.techniques import Technique
from davinci_core.reasoning.techniques.group import Group
from davinci_core.reasoning.techniques.one_left import Look
from davinci_core.reasoning.techniques.only_place import OnlyPlace
from davinci_core.reasoning.techniques.what_if import WhatIf
from davinci_core.rules.position import Position
from davinci_core.rules.tiles import Address, Tile

GRADING_V1 = frozenset(
    map(
        Technique,
        ("order", "seen", "misses", "one-left", "only-place", "group", "takes-both", "what-if"),
    )
)
"""The techniques that dailies are graded with. A new technique must not be added here."""


class Level(StrEnum):
    """The levels of a crack."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


HIDDEN = {Level.EASY: range(4, 8), Level.MEDIUM: range(8, 14), Level.HARD: range(10, 17)}
ROWS = range(2, 5)
LONGEST_ROW = 10
LONGEST_CHAIN = 6
"""The lines of a daily's what-if, the supposition included."""


class Grade(NamedTuple):
    hints: tuple[tuple[Notes, Inference], ...]
    solved: dict[Address, int]
    """What the techniques found, without any counting."""
    widest: int
    """The most pencil marks that a hint leaves on one tile."""

    @property
    def rungs(self) -> list[int]:
        return [inference.technique.rung for _, inference in self.hints]

    @property
    def rung(self) -> int:
        return max(self.rungs, default=1)

    @property
    def insights(self) -> int:
        """The steps of rung 2 or 3. A group counts once, however many tiles it clears."""
        found = [inference for _, inference in self.hints]
        places = sum(isinstance(inference, OnlyPlace) for inference in found)
        return places + len({group.members for group in found if isinstance(group, Group)})

    @property
    def chains(self) -> list[int]:
        """The number of lines of each what-if."""
        return [1 + len(found.chain) for _, found in self.hints if isinstance(found, WhatIf)]

    @property
    def pencil_steps(self) -> int:
        """The steps that solve no tile."""
        return len(self.hints) - len(self.solved)

    @property
    def effort(self) -> int:
        """One number to order puzzles by: each step counts its rung, each what-if its lines too."""
        return sum(self.rungs) + sum(self.chains)


def grade(position: Position, techniques: frozenset[Technique] | None = None) -> Grade:
    """By default with the techniques that dailies are graded with."""
    notes = Notes.of(position)
    hints = tuple(Search(techniques or GRADING_V1).hints(notes))
    solved = {
        address: values_of(notes.marks[cell])[0]
        for address, cell in notes.layout.cells.items()
        if cell not in notes.unsolved
    }
    written = (
        after.marks[inference.cell].bit_count()
        for (_, inference), (after, _) in pairwise(hints)
        if isinstance(inference, Look | Group | WhatIf)
    )
    return Grade(hints, solved, max(written, default=1))


def level_of(position: Position) -> Level:
    """A crack's level: solved with the techniques up to a rung, and not with fewer."""
    return (Level.EASY, Level.MEDIUM, Level.MEDIUM, Level.HARD)[rung_needed(position) - 1]


def without_what_ifs(position: Position) -> tuple[Notes, Trail]:
    """All that follows from the rungs below what-if, and how."""
    notes = Notes.of(position)
    trail: Trail = []
    Search(GRADING_V1).advance(notes, lambda ahead: not ahead.unsolved, trail)
    return notes, trail


def rung_needed(position: Position) -> int:
    """The lowest rung that cracks a position, where 4 stands for all beyond 3. The search climbs
    only when the rungs below are used up, so this is the highest that it stood on."""
    notes, trail = without_what_ifs(position)
    if notes.unsolved:
        return Technique.WHAT_IF.rung
    return max((inference.technique.rung for _, inference in trail), default=1)


def late_openers(position: Position) -> int:
    """How many tiles rung 1 can't solve until another is solved."""
    notes = Notes.of(position)
    changed = True
    while changed:
        before = notes.marks[:]
        for cell in notes.unsolved:
            if (left := notes.fitting(cell)).bit_count() > 1:
                notes.marks[cell] = left
        changed = notes.marks != before
    return sum(notes.fitting(cell).bit_count() > 1 for cell in notes.unsolved)


def idle_misses(position: Position) -> Iterator[tuple[Address, int]]:
    """The misses of a crack that name a tile in sight, or that it can do without."""
    known = position.known()
    for address, slot in position.slots():
        for miss in slot.misses:
            fewer = slot._replace(misses=tuple(other for other in slot.misses if other != miss))
            without = position.with_slots({address: fewer})
            if Tile(miss, slot.colour) in known or count(without) == 1:
                yield address, miss


def shortfalls(level: Level, position: Position, graded: Grade) -> dict[str, int]:
    """How far a crack is from each standard of a daily level that it doesn't meet."""
    hidden, allowed = len(position.hidden()), HIDDEN[level]
    gaps = {"hidden": max(allowed[0] - hidden, hidden - allowed[-1])}
    if level is Level.EASY:
        gaps |= {"rung": graded.rung - 1, "late": 2 - late_openers(position)}
    elif level is Level.MEDIUM:
        gaps |= {"rung": graded.rung - 3, "insights": 2 - graded.insights}
    else:
        first = next((rung for rung in graded.rungs if rung > 1), 1)
        gaps |= {
            "first": first not in (2, 3),
            "what_ifs": max(1 - len(graded.chains), len(graded.chains) - 2),
            "chain": max(graded.chains, default=0) - LONGEST_CHAIN,
        }
    return {name: gap for name, gap in gaps.items() if gap > 0}
