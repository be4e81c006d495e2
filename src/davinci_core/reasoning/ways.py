"""The ways to fill in the hidden tiles, laid out so that they can be counted."""

from typing import NamedTuple

from davinci_core.counting import Odds, arrangements
from davinci_core.rules.position import Position
from davinci_core.rules.tiles import Address, Colour

MOST_LISTED = 12
MOST_COLUMNS = 4
"""With more ways, or more tiles that differ between them, only their numbers are given."""


class Heap(NamedTuple):
    """The ways in which one tile has one value."""

    value: int
    size: int
    listed: tuple[tuple[int, ...], ...]
    """Each way, as a value for each of the columns. Empty if there are too many."""


class Ways(NamedTuple):
    """All ways, in a heap for each value of the tile at `address`."""

    address: Address
    columns: dict[Address, Colour]
    """The tiles that a listed way gives: that one, and all that aren't certain."""
    heaps: tuple[Heap, ...]
    counted: int | None = None
    """The value whose heap lights up."""


def ways(position: Position, found: Odds, address: Address, counted: int | None = None) -> Ways:
    """`found` is the position's odds."""
    columns = [a for a in sorted(found.tiles) if a == address or len(found.tiles[a]) > 1]
    if found.arrangements <= MOST_LISTED and len(columns) <= MOST_COLUMNS:
        listed = sorted(tuple(way[a] for a in columns) for way in arrangements(position))
    else:
        columns, listed = [address], []
    own = columns.index(address)
    heaps = tuple(
        Heap(value, candidate.arrangements, tuple(way for way in listed if way[own] == value))
        for value, candidate in found.tiles[address].items()
    )
    return Ways(address, {a: position.at(a).colour for a in columns}, heaps, counted)
