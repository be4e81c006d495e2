"""Finding proofs: take the easiest inference until the goal is reached, then trim the rest away.

This module never asks the counting solver, so that the two can check each other. Its work is
bounded by count: every inference crosses something out, and suppositions have a budget.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeAlias

from davinci_core.reasoning.notes import Notes, bits
from davinci_core.reasoning.techniques import (
    Inference,
    Look,
    Technique,
    WhatIf,
    follow,
    groups,
    looks,
    only_places,
    takes_both,
)

Goal: TypeAlias = Callable[[Notes], bool]
Trail: TypeAlias = list[tuple[Notes, Inference]]
"""Inferences, each with the notes as they were before it."""

ALL_TECHNIQUES = frozenset(Technique)
LONGEST_CHAIN = 10
"""A longer what-if is no explanation to anyone."""
SHORT_CHAIN = 6
SUPPOSITIONS = 160
"""How many what-ifs one proof may try."""
_WIDEST_SUPPOSED = 5

_LADDER: tuple[tuple[Technique, Callable[[Notes], Sequence[Inference]]], ...] = (
    (Technique.ORDER, looks),
    (Technique.ONLY_PLACE, only_places),
    (Technique.GROUP, groups),
)


def is_broken(notes: Notes) -> bool:
    return notes.broken


def trimmed(trail: Trail, goal: Goal) -> list[Inference]:
    """Drop, from last to first, each inference without which the goal is still reached."""
    kept: list[Inference] = []
    for before, inference in reversed(trail):
        trial = before.copy()
        follow(trial, kept)
        if not goal(trial):
            kept.insert(0, inference)
    return kept


class Search:
    """Reasons with a chosen set of techniques."""

    def __init__(self, techniques: frozenset[Technique] = ALL_TECHNIQUES) -> None:
        self._finders = [find for technique, find in _LADDER if technique in techniques]
        self._supposes = Technique.WHAT_IF in techniques
        self._what_ifs: dict[tuple[object, ...], tuple[list[WhatIf], int]] = {}
        """The steps that prepare a what-if all lead to the same notes: search those once."""

    def prove(self, notes: Notes, goal: Goal) -> list[Inference] | None:
        """The inferences that the goal needs, or None if these techniques don't reach it."""
        trail: Trail = []
        ahead = notes.copy()
        budget = SUPPOSITIONS if self._supposes else 0
        while not self.advance(ahead, goal, trail):
            if ahead.broken or budget <= 0:
                return None
            key = (ahead.layout, *ahead.marks)
            if key not in self._what_ifs:
                self._what_ifs[key] = self._find_what_ifs(ahead)
            what_ifs, tried = self._what_ifs[key]
            if not what_ifs:
                return None
            budget -= tried
            _record(ahead, what_ifs, goal, trail)
        return list(_spelled_out(notes.copy(), trimmed(trail, goal)))

    def to_next_tile(self, notes: Notes) -> list[Inference] | None:
        """The easiest way to solve one more tile."""
        count = len(notes.unsolved)
        return self.prove(notes, lambda ahead: len(ahead.unsolved) < count)

    def hints(self, notes: Notes) -> Iterator[tuple[Notes, Inference]]:
        """What asking for one hint after another gives, each with the notes before it. The notes
        that are passed in keep up."""
        while notes.unsolved and (plan := self.to_next_tile(notes)):
            yield notes.copy(), plan[0]
            plan[0].apply(notes)

    def advance(self, notes: Notes, goal: Goal, trail: Trail) -> bool:
        """Use the rungs below what-if until the goal is reached, or nothing more follows."""
        while not goal(notes):
            if notes.broken:
                return False
            for find in self._finders:
                if found := find(notes):
                    _record(notes, found, goal, trail)
                    break
            else:
                return False
        return True

    def suppose(self, notes: Notes, slot: int, tile: int) -> WhatIf | None:
        """Follow a supposed tile to a contradiction, if it leads to one soon enough."""
        trial = notes.copy()
        trial.write(slot, tile)
        trail: Trail = []
        if not self.advance(trial, is_broken, trail):
            return None
        chain = trimmed(trail, is_broken)
        return WhatIf(slot, tile, tuple(chain)) if len(chain) <= LONGEST_CHAIN else None

    def _find_what_ifs(self, notes: Notes) -> tuple[list[WhatIf], int]:
        """The shortest what-if that goes on to solve a tile, or else all that there are, shortest
        first; and the number of suppositions that were tried."""
        marks, count = notes.marks, len(notes.unsolved)
        narrow = sorted(notes.unsolved, key=lambda slot: marks[slot].bit_count())
        tries = [
            (slot, tile)
            for slot in narrow
            if marks[slot].bit_count() <= _WIDEST_SUPPOSED
            for tile in bits(marks[slot])
        ]

        def solves_a_tile(what_if: WhatIf) -> bool:
            ahead = notes.copy()
            what_if.apply(ahead)
            return self.advance(ahead, lambda n: n.broken or len(n.unsolved) < count, [])

        found = []
        for tried, (slot, tile) in enumerate(tries, 1):
            if what_if := self.suppose(notes, slot, tile):
                if len(what_if.chain) <= 2 and solves_a_tile(what_if):
                    return [what_if], tried
                found.append(what_if)
        found.sort(key=lambda what_if: len(what_if.chain))
        short = [what_if for what_if in found if len(what_if.chain) <= SHORT_CHAIN] or found
        best = next(filter(solves_a_tile, short), None)
        return [best] if best else short, len(tries)


def _record(notes: Notes, inferences: Sequence[Inference], goal: Goal, trail: Trail) -> None:
    for inference in inferences:
        trail.append((notes.copy(), inference))
        inference.apply(notes)
        if notes.broken or goal(notes):
            return


def _spelled_out(notes: Notes, inferences: Sequence[Inference]) -> Iterator[Inference]:
    """A what-if starts from a tile's candidates, so a look at that tile comes before it, as does
    one at the tile from which it takes both."""
    for inference in inferences:
        if isinstance(inference, WhatIf):
            for slot in (takes_both(notes, inference), inference.slot):
                if slot in notes.unsolved and notes.fitting(slot) != notes.marks[slot]:
                    yield Look(slot)
                    Look(slot).apply(notes)
            if inference.slot not in notes.unsolved:
                continue
            if not notes.marks[inference.slot] & inference.tile:
                continue
        yield inference
        inference.apply(notes)
