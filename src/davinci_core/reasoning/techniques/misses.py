"""Misses: a guess that missed tells what a tile is not."""

from davinci_core.reasoning.notes import values_of
from davinci_core.rules.tiles import spoken_value
from davinci_core.words import Message

RUNG = 1


def missed_sentence(tiles: int) -> Message:
    missed = [spoken_value(value) for value in values_of(tiles)]
    return Message("step.missed", values=missed, count=len(missed))
