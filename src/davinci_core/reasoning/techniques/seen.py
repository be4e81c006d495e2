"""Seen elsewhere: there is only one of each tile."""

from collections.abc import Iterator

from davinci_core.reasoning.notes import bits
from davinci_core.reasoning.phrases import spoken_tile, spoken_tiles
from davinci_core.reasoning.strip import Strip
from davinci_core.words import Message

RUNG = 1
_TILES_A_BEAT = 3
"""More lines at once are hard to follow. The tiles of one row are never split up."""


def strike_seen(strip: Strip, tiles: int) -> None:
    """Strike out tiles that are in sight or solved, and say where each one is."""
    beats: list[tuple[int, list[Message]]] = []
    for there, sentence in _whereabouts(strip, tiles):
        if beats and (beats[-1][0] | there).bit_count() <= _TILES_A_BEAT:
            struck, says = beats.pop()
            beats.append((struck | there, [*says, sentence]))
        else:
            beats.append((there, [sentence]))
    for struck, says in beats:
        strip.strike(struck, "seen", says, map(strip.notes.where, bits(struck)))


def _wording(strip: Strip, row: int) -> str:
    """The sentence calls a row what the board does."""
    if holders := strip.letters.holders:
        if row >= len(holders):
            return "step.seen.drawn"
        return "step.seen.holder" if holders[row] else "step.seen.yours"
    if row == strip.address.row:
        return "step.seen.same_row"
    # A last row of one tile may be a drawn tile, which is shown without a row's number.
    lengths = [len(tiles) for tiles in strip.notes.layout.position.rows]
    alone = row == len(lengths) - 1 and lengths[row] == 1 and lengths.count(1) == 1
    return "step.seen.alone" if alone else "step.seen"


def _whereabouts(strip: Strip, tiles: int) -> Iterator[tuple[int, Message]]:
    """A sentence for each row that has some of them in sight, and for each that a step solved."""
    given, names = strip.notes.layout.given, dict(enumerate(strip.letters.holders))
    in_sight = [tile for tile in bits(tiles) if tile in given]
    for row in sorted({given[tile].row for tile in in_sight}):
        there = sum(tile for tile in in_sight if given[tile].row == row)
        key, spoken, count = _wording(strip, row), spoken_tiles(there), there.bit_count()
        yield there, Message(key, tiles=spoken, count=count, row=row + 1, name=names.get(row) or "")
    for tile in bits(tiles - sum(in_sight)):
        letter = strip.letters.of(strip.notes.where(tile))
        yield tile, Message("step.seen.solved", tile=letter, known=spoken_tile(tile))
