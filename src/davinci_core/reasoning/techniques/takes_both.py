"""Takes both: the short what-if that recurs most. It is found as a what-if."""

from collections.abc import Sequence

from davinci_core.reasoning.inference import Inference
from davinci_core.reasoning.letters import Letters
from davinci_core.reasoning.notes import (
    Notes,
)
from davinci_core.reasoning.step import Step
from davinci_core.reasoning.strip import Strip
from davinci_core.reasoning.techniques import Technique
from davinci_core.reasoning.techniques.one_left import Look
from davinci_core.rules.tiles import Address
from davinci_core.words import Message

RUNG = 4


def third_cell(notes: Notes, cell: int, tile: int, chain: Sequence[Inference]) -> int | None:
    """If the supposed tile forces a second one, and the two are all that a third cell could be:
    that cell."""
    match chain:
        case [Look(second), Look(third)] if second != third:
            trial = notes.copy()
            trial.write(cell, tile)
            forced = trial.fitting(second)
            both = tile | forced
            if forced.bit_count() == 1 and both.bit_count() == 2 and notes.fitting(third) == both:
                return third
    return None


def both_taken(trial: Notes, third: int, takers: Sequence[Address], letters: Letters) -> Step:
    """The last line of the chain, for a third cell that is noted as just those two tiles."""
    strip = Strip(trial, third, letters)
    says = Message("step.takes_both", tiles=letters.of_all(takers))
    strip.strike(strip.remaining, "taken", [says], takers)
    return strip.step(Technique.TAKES_BOTH)
