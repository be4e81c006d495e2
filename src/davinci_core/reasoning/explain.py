"""Turning inferences into steps, and folding those that solve nothing into those that do."""

from collections.abc import Iterable, Iterator, Sequence

from davinci_core.reasoning.inference import Inference
from davinci_core.reasoning.letters import Letters
from davinci_core.reasoning.notes import Notes
from davinci_core.reasoning.step import Step, step_of


def tell(notes: Notes, inference: Inference) -> Step:
    """The step that one inference makes from these notes."""
    return inference.explain(notes, Letters())


def tell_each(notes: Notes, inferences: Iterable[Inference], letters: Letters) -> Iterator[Step]:
    """A step for each inference that changes something. Updates `notes` in place."""
    for inference in inferences:
        before = notes.copy()
        inference.apply(notes)
        if notes.broken or notes.marks != before.marks:
            yield inference.explain(before, letters)
        if notes.broken:
            return


def explain(notes: Notes, inferences: Iterable[Inference], letters: Letters) -> list[Step]:
    """A proof as the player gets it: a step for each solved tile. Updates `notes` in place."""
    return folded(tell_each(notes, inferences, letters), letters)


def folded(steps: Iterable[Step], letters: Letters) -> list[Step]:
    """Each step that only narrows a tile down becomes the first beats of the step after it."""
    runs: list[list[Step]] = [[]]
    for step in steps:
        runs[-1].append(step)
        if step.value is not None:
            runs.append([])
    return [_joined(run, letters) for run in runs if run]


def _joined(steps: Sequence[Step], letters: Letters) -> Step:
    hardest = max(reversed(steps), key=lambda step: step.technique.rung)
    beats = [beat for step in steps for beat in step.beats]
    rests_on = (address for step in steps for address in step.rests_on)
    return step_of(hardest.technique, beats, letters, rests_on)._replace(chain=hardest.chain)
