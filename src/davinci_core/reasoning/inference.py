"""Inferences: what a technique finds, and how they are followed and trimmed."""

from collections.abc import Callable, Sequence
from typing import Protocol, TypeAlias

from davinci_core.reasoning.letters import Letters
from davinci_core.reasoning.notes import (
    Notes,
)
from davinci_core.reasoning.step import Step
from davinci_core.reasoning.techniques import Technique


class Inference(Protocol):
    """It names only where to look. What it concludes depends on the notes that it is applied to, so
    it stays sound when the inferences before it are dropped, which is how proofs are trimmed."""

    @property
    def technique(self) -> Technique: ...

    def apply(self, notes: Notes) -> None:
        """Cross out what follows, with `notes.write`. That may be nothing."""

    def explain(self, notes: Notes, letters: Letters) -> Step:
        """What `apply` would do to these notes, which it leaves as they are. See `Strip`."""


Ladder: TypeAlias = Sequence[Callable[[Notes], Sequence[Inference]]]
"""Functions that find inferences, easiest first. What they find must cross something out."""
Goal: TypeAlias = Callable[[Notes], bool]
Trail: TypeAlias = list[tuple[Notes, Inference]]
"""Inferences, each with the notes as they were before it."""


def is_broken(notes: Notes) -> bool:
    return notes.broken


def follow(notes: Notes, inferences: Sequence[Inference]) -> None:
    for inference in inferences:
        if notes.broken:
            return
        inference.apply(notes)


def advance(ladder: Ladder, notes: Notes, goal: Goal, trail: Trail) -> bool:
    """Use the ladder until the goal is reached, or nothing more follows. Updates `notes`."""
    while not goal(notes):
        if notes.broken:
            return False
        for find in ladder:
            if found := find(notes):
                record(notes, found, goal, trail)
                break
        else:
            return False
    return True


def record(notes: Notes, inferences: Sequence[Inference], goal: Goal, trail: Trail) -> None:
    for inference in inferences:
        trail.append((notes.copy(), inference))
        inference.apply(notes)
        if notes.broken or goal(notes):
            return


def trimmed(trail: Trail, goal: Goal) -> list[Inference]:
    """Drop, from last to first, each inference without which the goal is still reached."""
    kept: list[Inference] = []
    for before, inference in reversed(trail):
        trial = before.copy()
        follow(trial, kept)
        if not goal(trial):
            kept.insert(0, inference)
    return kept
