"""The ladder of techniques. Each is a small function from notes to the inferences that it allows.

An inference names only where to look. What it concludes depends on the notes that it is applied to,
so it stays sound when the steps before it are dropped, which is how proofs are trimmed.
"""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from itertools import combinations
from typing import NamedTuple, TypeAlias

from davinci_core.reasoning.notes import Notes, bits
from davinci_core.words import Message


class Technique(StrEnum):
    """From easy to hard. The values are stable ids."""

    ORDER = "order"
    SEEN = "seen"
    MISSES = "misses"
    ONE_LEFT = "one-left"
    ONLY_PLACE = "only-place"
    GROUP = "group"
    TAKES_BOTH = "takes-both"
    WHAT_IF = "what-if"
    COUNT = "count"
    """Not a way of reasoning: the admission that none applies, with the counts."""

    @property
    def rung(self) -> int:
        return _RUNGS.get(self, 1)

    @property
    def spoken(self) -> Message:
        """The plain name."""
        return Message(f"technique.{self}")

    @property
    def idea(self) -> Message:
        """One sentence on what to look for, which gives no value away."""
        return Message(f"technique.{self}.idea")


_RUNGS = {
    Technique.ONLY_PLACE: 2,
    Technique.GROUP: 3,
    Technique.TAKES_BOTH: 4,
    Technique.WHAT_IF: 4,
    Technique.COUNT: 5,
}


class Look(NamedTuple):
    """Rung 1: order, tiles seen elsewhere and misses, applied to one slot together."""

    slot: int

    def apply(self, notes: Notes) -> None:
        if self.slot in notes.unsolved:
            notes.write(self.slot, notes.fitting(self.slot))


class OnlyPlace(NamedTuple):
    tile: int

    def places(self, notes: Notes) -> list[int]:
        tile, marks = self.tile, notes.marks
        return [s for s in notes.unsolved if marks[s] & tile and notes.fitting(s) & tile]

    def apply(self, notes: Notes) -> None:
        if not self.tile & notes.seen:
            match self.places(notes):
                case []:
                    notes.broken = True
                case [slot]:
                    notes.write(slot, self.tile)


class Group(NamedTuple):
    members: tuple[int, ...]
    slot: int
    """The slot that can't have the members' tiles."""

    def shared(self, notes: Notes) -> int:
        """The tiles that the members use up, or none if they have more to choose from."""
        tiles = size = 0
        for member in self.members:
            if member in notes.unsolved:
                tiles |= notes.marks[member] & ~notes.seen
                size += 1
        return tiles if tiles.bit_count() == size else 0

    def apply(self, notes: Notes) -> None:
        if self.slot in notes.unsolved and (shared := self.shared(notes)):
            notes.write(self.slot, notes.fitting(self.slot) & ~shared)


class WhatIf(NamedTuple):
    slot: int
    tile: int
    chain: "tuple[Inference, ...]"
    """The way from supposing the tile in the slot to a contradiction."""

    def apply(self, notes: Notes) -> None:
        if self.slot not in notes.unsolved:
            return
        fitting = notes.fitting(self.slot)
        if fitting & self.tile:
            trial = notes.copy()
            trial.write(self.slot, self.tile)
            follow(trial, self.chain)
            if not trial.broken:
                return
        notes.write(self.slot, fitting & ~self.tile)


Inference: TypeAlias = Look | OnlyPlace | Group | WhatIf


def follow(notes: Notes, inferences: Sequence[Inference]) -> None:
    for inference in inferences:
        if notes.broken:
            return
        inference.apply(notes)


def looks(notes: Notes) -> list[Look]:
    """Every slot where something obvious can be crossed out. Those with the fewest values left come
    first, and of those the ones with the least to cross out."""
    found = []
    marks, missed, seen = notes.marks, notes.layout.missed, notes.seen
    for slot in notes.unsolved:
        in_order = marks[slot] & notes.in_order(slot)
        left = in_order & ~(seen | missed[slot])
        if left != marks[slot] or not left & left - 1:
            found.append((left.bit_count(), in_order.bit_count(), slot))
    return [Look(slot) for _, _, slot in sorted(found)]


def only_places(notes: Notes) -> list[OnlyPlace]:
    """A tile that must be on the table, and fits only one slot, is there. One that fits nowhere is
    a contradiction, and comes first."""
    once = twice = 0
    for slot in notes.unsolved:
        twice |= once & notes.marks[slot]
        once |= notes.marks[slot]
    missing = notes.layout.on_table & ~notes.seen
    return [OnlyPlace(tile) for tile in bits(missing & ~once or missing & ~twice)][:1]


def groups(notes: Notes) -> list[Group]:
    """Two or three slots that share as many tiles use them up, so no other slot has them."""
    marks = notes.marks
    options = [
        (min((marks[slot] & ~shared).bit_count() for slot in others), members, shared, others)
        for members, shared in _sharing(notes)
        if (others := [s for s in notes.unsolved if marks[s] & shared and s not in members])
    ]
    if not options:
        return []
    _, members, shared, others = min(options, key=lambda option: (len(option[1]), option[0]))
    others.sort(key=lambda slot: (marks[slot] & ~shared).bit_count())
    return [Group(members, slot) for slot in others]


def _sharing(notes: Notes) -> Iterator[tuple[tuple[int, ...], int]]:
    marks = notes.marks
    narrow = [slot for slot in notes.unsolved if marks[slot].bit_count() <= 3]
    for (i, first), (j, second) in combinations(enumerate(narrow), 2):
        shared = marks[first] | marks[second]
        if shared.bit_count() == 2:
            yield (first, second), shared
        elif shared.bit_count() == 3:
            for third in narrow[max(i, j) + 1 :]:
                if not marks[third] & ~shared:
                    yield (first, second, third), shared


def takes_both(notes: Notes, what_if: WhatIf) -> int | None:
    """The what-if that recurs most: the supposed tile forces a second one, and the two are all that
    a third slot could be. Gives that slot."""
    match what_if.chain:
        case [Look(second), Look(third)] if second != third:
            trial = notes.copy()
            trial.write(what_if.slot, what_if.tile)
            forced = trial.fitting(second)
            both = what_if.tile | forced
            if forced.bit_count() == 1 and both.bit_count() == 2 and notes.fitting(third) == both:
                return third
    return None
