"""Building a puzzle from real tiles: lay them in rows, hide some, and make the rest unique."""

from collections.abc import Collection, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from davinci_core.counting import count, odds
from davinci_core.errors import DavinciError
from davinci_core.rules.position import Position, Slot
from davinci_core.rules.tiles import NUMBERS, Address, Tile
from davinci_core.words import Message

MOST_ROWS = 4


class LaidTile(NamedTuple):
    """A tile as its maker knows it. Its misses show only while it is hidden."""

    tile: Tile
    row: int
    hidden: bool = False
    misses: tuple[int, ...] = ()


class Change(NamedTuple):
    """Write a miss under a tile or, without one, turn it up."""

    address: Address
    miss: int | None = None


def lay_out(laid: Sequence[LaidTile]) -> tuple[Position, dict[Address, Tile]]:
    """The table with each row in order, and the tile that is at each address."""
    if len({one.tile for one in laid}) < len(laid) or not all(map(_is_sound, laid)):
        raise DavinciError(Message("set.bad_table"))
    rows = [sorted(one for one in laid if one.row == row) for row in range(MOST_ROWS)]
    rows = [row for row in rows if row]
    tiles = {Address(r, i): one.tile for r, row in enumerate(rows) for i, one in enumerate(row)}
    return Position(tuple(tuple(map(_slot, row)) for row in rows)), tiles


def _is_sound(one: LaidTile) -> bool:
    numbers = {one.tile.value, *one.misses}
    return numbers <= set(NUMBERS) and one.tile.value not in one.misses and 0 <= one.row < MOST_ROWS


def _slot(one: LaidTile) -> Slot:
    if one.hidden:
        return Slot(one.tile.colour, None, tuple(sorted(set(one.misses))))
    return Slot(one.tile.colour, one.tile.value)


def laid_tiles(position: Position) -> list[LaidTile] | None:
    """The tiles of a table that could have been built here: one arrangement, and no jokers."""
    found = odds(position)
    if found.arrangements != 1 or position.jokers or len(position.rows) > MOST_ROWS:
        return None
    tiles = position.with_values(found.certain()).known()
    return [
        LaidTile(tile, at.row, at in found.tiles, position.at(at).misses)
        for tile, at in tiles.items()
    ]


def changed(
    position: Position, answer: Mapping[Address, int], changes: Sequence[Change]
) -> Position:
    for address, miss in changes:
        slot = position.at(address)
        if miss is None:
            position = position.with_values({address: answer[address]})
        else:
            misses = tuple(sorted((*slot.misses, miss)))
            position = position.with_slots({address: slot._replace(misses=misses)})
    return position


def smallest_change(position: Position, answer: Mapping[Address, int]) -> list[Change]:
    """Changes to as few tiles as possible, after which `answer` is the only arrangement.

    A tile is left hidden where one miss does as well, and the last hidden tile always is.
    """
    changes = [Change(address) for address in _fewest_to_turn_up(position, answer)]
    for address, _ in changes[:]:
        others = [change for change in changes if change.address != address]
        left = odds(changed(position, answer, others)).tiles
        misses = [Change(address, value) for value in left[address] if value != answer[address]]
        if len(misses) == 1 or len(left) == 1:
            changes = [*others, *misses]
    return sorted(changes, key=lambda change: change.address)


def _fewest_to_turn_up(position: Position, answer: Mapping[Address, int]) -> Collection[Address]:
    """A *doubt* is a group of tiles that can be filled in two ways even with all others up, so one
    of them must be turned up. This meets the doubts found so far, until that leaves no other."""

    def is_unique(up: Collection[Address]) -> bool:
        return count(position.with_values({address: answer[address] for address in up})) == 1

    @cache
    def meeting(doubts: frozenset[tuple[Address, ...]]) -> tuple[Address, ...]:
        if not doubts:
            return ()
        ways = (
            (address, *meeting(frozenset(doubt for doubt in doubts if address not in doubt)))
            for address in min(doubts, key=lambda doubt: (len(doubt), doubt))
        )
        return min(ways, key=len)

    doubts: set[tuple[Address, ...]] = set()
    while not is_unique(fewest := meeting(frozenset(doubts))):
        enough = set(fewest)
        while not is_unique(enough):
            up = set(enough)
            for address in answer:
                if address not in up and not is_unique(up | {address}):
                    up.add(address)
            doubts.add(doubt := tuple(address for address in answer if address not in up))
            enough.update(doubt)
    return fewest
