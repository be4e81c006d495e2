"""Seen elsewhere: there is only one of each tile."""

from davinci_core.reasoning.step import spoken_tiles
from davinci_core.words import Message

RUNG = 1


def seen_sentence(tiles: int) -> Message:
    return Message("step.seen", tiles=spoken_tiles(tiles), count=tiles.bit_count())
