"""Notes: what a person has worked out so far about each hidden tile.

A set of tiles is a bit mask, one bit a rank. Hidden tiles are numbered in reading order, and such a
number is called a cell.
"""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from davinci_core.rules.position import Position
from davinci_core.rules.tiles import JOKER, TILES, Address, Colour, Tile, values

NUMBERED = (1 << 2 * JOKER) - 1
JOKERS = 3 << 2 * JOKER
_BLACK = 0x1555555


def bits(mask: int) -> Iterator[int]:
    """Each tile of a set, ascending."""
    while mask:
        yield (bit := mask & -mask)
        mask ^= bit


def values_of(mask: int) -> tuple[int, ...]:
    return tuple((bit.bit_length() - 1) >> 1 for bit in bits(mask))


def mask_of(colour: Colour, chosen: Iterable[int]) -> int:
    return sum(1 << 2 * value + colour for value in set(chosen))


def tile_of(bit: int) -> Tile:
    return TILES[bit.bit_length() - 1]


def twin_of(bit: int) -> int:
    """The tile of the other colour with the same value."""
    return bit << 1 if bit & _BLACK else bit >> 1


def lowest(tiles: int) -> int:
    return tiles & -tiles


def highest(tiles: int) -> int:
    return 1 << (tiles.bit_length() - 1)


def above(tiles: int) -> int:
    """The numbered tiles that may stand to the right of the lowest of these."""
    return NUMBERED & ~(2 * lowest(tiles) - 1)


def below(tiles: int) -> int:
    """The numbered tiles that may stand to the left of the highest of these."""
    return highest(tiles) - 1


class Side(NamedTuple):
    """One side of a hidden tile: what the nearest number in sight allows, and the cells that stand
    in between, from the outside in."""

    allows: int
    between: tuple[int, ...]


class Layout:
    """What never changes while a position is being solved."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self.addresses = position.hidden()
        self.cells = {address: cell for cell, address in enumerate(self.addresses)}
        self.given = {1 << tile.rank: address for tile, address in position.known().items()}
        hidden = [position.at(address) for address in self.addresses]
        black = _BLACK if position.jokers else _BLACK & NUMBERED
        self.colours = [tile.colour for tile in hidden]
        self.anything = [black << colour for colour in self.colours]
        self.missed = [mask_of(tile.colour, tile.misses) for tile in hidden]
        self.left = [self._side(address, -1) for address in self.addresses]
        self.right = [self._side(address, 1) for address in self.addresses]
        colours = [tile.colour for row in position.rows for tile in row]
        whole = len(values(position.jokers))
        self.on_table = sum(black << c for c in Colour if colours.count(c) == whole)
        """The tiles of each colour that has none left in the pool."""

    def rename(self, whole: Position, addresses: Mapping[Address, Address]) -> None:
        """Call the tiles by their addresses in a larger position that this one is part of."""
        self.position = whole
        self.addresses = [addresses[address] for address in self.addresses]
        self.cells = {address: cell for cell, address in enumerate(self.addresses)}
        self.given = {tile: addresses[address] for tile, address in self.given.items()}

    def _side(self, address: Address, direction: int) -> Side:
        row = self.position.rows[address.row]
        between: tuple[int, ...] = ()
        for place in range(address.place + direction, len(row) if direction > 0 else -1, direction):
            colour, value, _ = row[place]
            if value is None:
                between = (self.cells[Address(address.row, place)], *between)
            elif value != JOKER:
                return Side((below if direction > 0 else above)(1 << 2 * value + colour), between)
        return Side(NUMBERED, between)


class Notes:
    """`marks[cell]` holds the tiles not yet crossed out there. Even the obvious is not crossed out
    until a step has said so, which is what keeps a proof from skipping anything."""

    __slots__ = ("broken", "layout", "marks", "seen", "unsolved")

    def __init__(self, layout: Layout, marks: list[int], seen: int, unsolved: tuple[int, ...]):
        self.layout = layout
        self.marks = marks
        self.seen = seen
        """The tiles that are in sight or solved."""
        self.unsolved = unsolved
        self.broken = False
        """Whether the notes have run into a contradiction."""

    @classmethod
    def of(cls, position: Position) -> "Notes":
        layout = Layout(position)
        return cls(layout, layout.anything[:], sum(layout.given), tuple(layout.cells.values()))

    def copy(self) -> "Notes":
        return Notes(self.layout, self.marks[:], self.seen, self.unsolved)

    def write(self, cell: int, tiles: int) -> None:
        """Keep only these tiles for a cell. One value left solves it."""
        self.marks[cell] = tiles
        if not tiles:
            self.broken = True
        elif not tiles & tiles - 1:
            self.seen |= tiles
            index = self.unsolved.index(cell)
            self.unsolved = self.unsolved[:index] + self.unsolved[index + 1 :]

    def may_be_joker(self, cell: int) -> bool:
        return bool(self.marks[cell] & JOKERS & ~self.seen & ~self.layout.missed[cell])

    def in_order(self, cell: int) -> int:
        """The tiles that the row's order allows in a cell, leaving room for hidden neighbours.
        A neighbour that may be a joker bounds nothing. Of a neighbour's marks only the outermost
        counts: to use a gap in them would be two steps in one."""
        # Nearly all of the engine's time is spent here, so `lowest`, `highest`, `above` and
        # `below` are written out.
        layout, marks = self.layout, self.marks
        jokers, missed, anything = JOKERS & ~self.seen, layout.missed, layout.anything
        high, between = layout.left[cell]
        for other in between:
            noted = marks[other]
            if not noted & jokers & ~missed[other] and (
                tiles := anything[other] & high & -(noted & -noted)
            ):
                high = -2 * (tiles & -tiles) & NUMBERED
        low, between = layout.right[cell]
        for other in between:
            noted = marks[other]
            if not noted & jokers & ~missed[other] and (
                tiles := anything[other] & low & (1 << (noted & NUMBERED).bit_length()) - 1
            ):
                low = (1 << tiles.bit_length() - 1) - 1
        return high & low | JOKERS

    def fitting(self, cell: int) -> int:
        """What is left for an unsolved cell after order, tiles seen elsewhere and misses."""
        return self.marks[cell] & self.in_order(cell) & ~(self.seen | self.layout.missed[cell])

    def where(self, tile: int) -> Address:
        """Where a tile stands that is in sight or solved."""
        layout = self.layout
        if tile in layout.given:
            return layout.given[tile]
        solved = (cell for cell in layout.cells.values() if cell not in self.unsolved)
        return next(layout.addresses[cell] for cell in solved if self.marks[cell] == tile)
