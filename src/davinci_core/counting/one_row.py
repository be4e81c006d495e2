"""Counting when all hidden tiles are in one row and none is a joker, as in most games for two.

Such tiles need only ascend, so a running sum from each end replaces the walk, in half its time.
The walk alone meets the budget for two players only when the benchmark's machine is at its fastest.
"""

from davinci_core.counting.walk import OF_COLOUR, RANKS, ranks_in
from davinci_core.rules.position import Position, Slot
from davinci_core.rules.tiles import JOKER, Address

_Row = tuple[Slot, ...]
_Ways = list[tuple[int, int]]


def counts_in_one_row(position: Position) -> dict[Address, dict[int, int]] | None:
    """Each hidden tile's count of each value, both descending. None for any other position."""
    seen, rows = 0, set()
    for r, row in enumerate(position.rows):
        for colour, value, _ in row:
            if value is None:
                rows.add(r)
            else:
                seen |= 1 << 2 * value + colour
    if len(rows) != 1 or (position.jokers and seen >> RANKS != 3):
        return None
    [r] = rows
    return _from_the_right(r, position.rows[r], _from_the_left(position.rows[r], seen))


def _from_the_left(row: _Row, seen: int) -> list[_Ways]:
    """For each numbered tile: the ways to fill the row up to it, by its rank."""
    reached: list[_Ways] = []
    before = [(-1, 1)]
    for colour, value, misses in row:
        if value == JOKER:
            continue
        ranks = OF_COLOUR[colour] & ~seen if value is None else 1 << 2 * value + colour
        for miss in misses:
            ranks &= ~(3 << 2 * miss)
        here, ways, taken = [], 0, 0
        for rank in ranks_in(ranks):
            while taken < len(before) and before[taken][0] < rank:
                ways += before[taken][1]
                taken += 1
            if ways:
                here.append((rank, ways))
        reached.append(before := here)
    return reached


def _from_the_right(r: int, row: _Row, reached: list[_Ways]) -> dict[Address, dict[int, int]]:
    found = {}
    after = [(RANKS, 1)]
    for place in range(len(row) - 1, -1, -1):
        if row[place].value == JOKER:
            continue
        here, onward, taken, counts = [], 0, 0, {}
        for rank, ways in reversed(reached.pop()):
            while taken < len(after) and after[taken][0] > rank:
                onward += after[taken][1]
                taken += 1
            if onward:
                here.append((rank, onward))
                counts[rank >> 1] = ways * onward
        after = here
        if row[place].value is None:
            found[Address(r, place)] = counts
    return found
