"""Why a position is impossible: the fewest tiles that clash.

Taking tiles off the table only loosens a position. So a clash must hold a tile from outside every
set that fits together, and the smallest choice that does so for all such sets is the answer.
"""

from collections.abc import Sequence
from typing import NamedTuple

from davinci_core.counting.walk import RANKS, Walk
from davinci_core.reasoning.explain import explain
from davinci_core.reasoning.inference import is_broken
from davinci_core.reasoning.letters import Letters
from davinci_core.reasoning.notes import Notes, bits
from davinci_core.reasoning.search import Search
from davinci_core.reasoning.step import Step
from davinci_core.rules.position import Position
from davinci_core.rules.tiles import Address
from davinci_core.words import Message

_STATES = 150_000
"""How much counting the search for a still smaller clash may do."""
_BRANCHES = 20_000


class Clash(NamedTuple):
    tiles: tuple[Address, ...]
    """Tiles that can't all be right. Without any one of them, the rest can."""
    message: Message
    steps: tuple[Step, ...]
    """The way from those tiles to a contradiction, or none if no technique finds one."""


def clash(position: Position) -> Clash | None:
    """The fewest tiles that clash, or None if the position is possible. On a table so tangled that
    the search runs out, a smaller clash may exist."""
    table = _Table(position)
    everything = (1 << len(table.addresses)) - 1
    if table.fits(everything):
        return None
    chosen = everything
    for tile in bits(everything):
        if not table.fits(chosen ^ tile):
            chosen ^= tile
    chosen = table.smaller_than(chosen)
    tiles = tuple(table.addresses[tile.bit_length() - 1] for tile in bits(chosen))
    steps = _steps(position, table.part(chosen), tiles)
    parts = [Message("clash.tiles", count=len(tiles))]
    if len(steps) == 1 and len(steps[0].letters) == 1:
        [(address, letter)] = steps[0].letters.items()
        parts += [Message("clash.look", address=address.spoken, tile=letter), steps[0].message]
    else:
        parts.append(Message("clash.no_way"))
    return Clash(tiles, Message("step.sentences", parts=parts), steps)


class _Table:
    """Parts of a position, each given as a mask over its tiles in reading order."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self.addresses = [address for address, _ in position.slots()]
        self.states = 0
        self.branches = 0

    def part(self, chosen: int) -> Position:
        rows: list[list[Address]] = [[] for _ in self.position.rows]
        for tile in bits(chosen):
            address = self.addresses[tile.bit_length() - 1]
            rows[address.row].append(address)
        slots = tuple(tuple(map(self.position.at, row)) for row in rows)
        return Position(slots, self.position.jokers)

    def fits(self, chosen: int) -> bool:
        walk = Walk(self.part(chosen))
        self.states += 100 + sum(map(len, walk.layers))
        return walk.guards in walk.layers[RANKS]

    def smaller_than(self, known: int) -> int:
        everything = (1 << len(self.addresses)) - 1
        needs: list[int] = []
        size = 1
        self.states = 0
        while size < known.bit_count() and self.states < _STATES and self.branches < _BRANCHES:
            if (chosen := self._one_of_each(needs, 0, size)) is None:
                size += 1
            elif not self.fits(chosen):
                return chosen
            else:
                for tile in bits(everything & ~chosen):
                    if self.states < _STATES and self.fits(chosen | tile):
                        chosen |= tile
                needs.append(everything & ~chosen)
                needs.sort(key=int.bit_count)
        return known

    def _one_of_each(self, needs: Sequence[int], chosen: int, spare: int) -> int | None:
        self.branches += 1
        if (unmet := next((need for need in needs if not need & chosen), None)) is None:
            return chosen
        for tile in bits(unmet if spare and self.branches < _BRANCHES else 0):
            if found := self._one_of_each(needs, chosen | tile, spare - 1):
                return found
        return None


def _steps(position: Position, part: Position, tiles: Sequence[Address]) -> tuple[Step, ...]:
    """Reason about the clashing tiles alone, while calling them by their places on the table."""
    notes = Notes.of(part)
    notes.layout.rename(position, dict(zip((a for a, _ in part.slots()), tiles, strict=True)))
    plan = Search().prove(notes, is_broken)
    return tuple(explain(notes, plan or [], Letters()))
