"""Misses: a guess that missed tells what a tile is not."""

from davinci_core.reasoning.notes import bits
from davinci_core.reasoning.phrases import spoken_number
from davinci_core.reasoning.strip import Strip
from davinci_core.words import Message

RUNG = 1


def strike_missed(strip: Strip, tiles: int) -> None:
    if missed := list(map(spoken_number, bits(tiles))):
        says = Message("step.missed", tile=strip.letter, values=missed, count=len(missed))
        strip.strike(tiles, "missed", [says])
