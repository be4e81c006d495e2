"""Groups: two or three cells that share as many tiles use them up."""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from davinci_core.reasoning.letters import Letters
from davinci_core.reasoning.notes import (
    Notes,
)
from davinci_core.reasoning.phrases import (
    spoken_tiles,
    spoken_values,
)
from davinci_core.reasoning.step import Step
from davinci_core.reasoning.strip import Strip
from davinci_core.reasoning.techniques import Technique
from davinci_core.reasoning.techniques.one_left import look_at
from davinci_core.reasoning.techniques.seen import strike_seen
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

    def explain(self, notes: Notes, letters: Letters) -> Step:
        return _group(notes, self, letters)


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


def _group(notes: Notes, group: Group, letters: Letters) -> Step:
    shared = group.shared(notes)
    members = [Strip(notes, cell, letters) for cell in group.members if cell in notes.unsolved]
    for member in members:
        strike_seen(member, member.remaining & notes.seen)
    strip = Strip(notes, group.cell, letters)
    look_at(strip)
    addresses = [member.address for member in members]
    says = Message(
        "step.group",
        count=len(members),
        tiles=letters.of_all(addresses),
        values=spoken_values(shared),
        taken=spoken_tiles(shared),
    )
    if strip.remaining & shared:
        strip.strike(shared, "taken", [says], addresses)
    strip.beats[:0] = [beat for member in members for beat in member.beats]
    return strip.step(Technique.GROUP)
