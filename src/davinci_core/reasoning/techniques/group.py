"""Groups: two or three cells that share as many tiles use them up."""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from davinci_core.reasoning.notes import (
    Notes,
    bits,
)
from davinci_core.reasoning.step import Step, spoken_tiles, spoken_values, step_about
from davinci_core.reasoning.techniques import Technique
from davinci_core.reasoning.techniques.one_left import account
from davinci_core.words import Message

RUNG = 3


class Group(NamedTuple):
    members: tuple[int, ...]
    cell: int
    """The cell that can't have the members' tiles."""

    def shared(self, notes: Notes) -> int:
        """The tiles that the members use up, or none if they have more to choose from."""
        tiles = size = 0
        for member in self.members:
            if member in notes.unsolved:
                tiles |= notes.marks[member] & ~notes.seen
                size += 1
        return tiles if tiles.bit_count() == size else 0

    @property
    def technique(self) -> Technique:
        return Technique.GROUP

    def apply(self, notes: Notes) -> None:
        if self.cell in notes.unsolved and (shared := self.shared(notes)):
            notes.write(self.cell, notes.fitting(self.cell) & ~shared)

    def explain(self, notes: Notes) -> Step:
        return _group(notes, self)


def find(notes: Notes) -> list[Group]:
    """Two or three cells that share as many tiles use them up, so no other cell has them."""
    marks = notes.marks
    options = [
        (min((marks[cell] & ~shared).bit_count() for cell in others), members, shared, others)
        for members, shared in _sharing(notes)
        if (others := [s for s in notes.unsolved if marks[s] & shared and s not in members])
    ]
    if not options:
        return []
    _, members, shared, others = min(options, key=lambda option: (len(option[1]), option[0]))
    others.sort(key=lambda cell: (marks[cell] & ~shared).bit_count())
    return [Group(members, cell) for cell in others]


def _sharing(notes: Notes) -> Iterator[tuple[tuple[int, ...], int]]:
    marks = notes.marks
    narrow = [cell for cell in notes.unsolved if marks[cell].bit_count() <= 3]
    for (i, first), (j, second) in combinations(enumerate(narrow), 2):
        shared = marks[first] | marks[second]
        if shared.bit_count() == 2:
            yield (first, second), shared
        elif shared.bit_count() == 3:
            for third in narrow[max(i, j) + 1 :]:
                if not marks[third] & ~shared:
                    yield (first, second, third), shared


def _group(notes: Notes, group: Group) -> Step:
    layout, shared = notes.layout, group.shared(notes)
    members = [member for member in group.members if member in notes.unsolved]
    _, left, parts, rests_on = account(notes, group.cell)
    if parts[-1].key not in ("step.noted", "step.leaves") and left & ~shared != left:
        parts.append(Message("step.still", values=spoken_values(left)))
    for member in members:
        rests_on.append(layout.addresses[member])
        rests_on += map(notes.where, bits(notes.marks[member] & notes.seen))
    parts.append(
        Message(
            f"step.group.{len(members)}",
            where=[layout.addresses[member].spoken for member in members],
            values=spoken_values(shared),
            tiles=spoken_tiles(shared),
        )
    )
    return step_about(notes, Technique.GROUP, group.cell, left & ~shared, parts, rests_on)
