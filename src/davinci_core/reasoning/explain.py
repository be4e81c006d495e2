"""Turning inferences into steps."""

from collections.abc import Sequence

from davinci_core.reasoning.inference import Inference
from davinci_core.reasoning.notes import (
    Notes,
)
from davinci_core.reasoning.step import Step


def tell(notes: Notes, inference: Inference) -> Step:
    """The step that an inference makes from these notes."""
    return inference.explain(notes)


def tell_all(notes: Notes, inferences: Sequence[Inference]) -> list[Step]:
    """The steps of a proof. Updates `notes` in place."""
    steps = []
    for inference in inferences:
        before = notes.copy()
        inference.apply(notes)
        if notes.broken or (notes.marks, notes.seen) != (before.marks, before.seen):
            steps.append(tell(before, inference))
        if notes.broken:
            break
    return steps
