"""Counting with clues, by listing every arrangement of a position without jokers.

The arrangements are numbered, so a *set* of them is the bits of an integer. Each clue is the set
in which it is true, and what fits several clues is found with `&`.
"""

from collections.abc import Iterable

from davinci_core.rules.clues import Clue, ClueKind
from davinci_core.rules.position import Position, Slot
from davinci_core.rules.tiles import NUMBERS, Address, Tile

_AS_BITS = [bytes(ord("1" if byte == n else "0") for byte in range(256)) for n in NUMBERS]
"""For each number, the table that turns a column of numbers into binary digits."""


def _fillings(row: tuple[Slot, ...], in_sight: int) -> list[tuple[int, bytes]]:
    """Each way to fill a row's hidden tiles: the ranks that it takes, as bits, and its numbers."""
    partial = [(-1, 0, b"")]
    for slot in row:
        if (tile := slot.tile) is not None:
            partial = [(tile.rank, took, own) for last, took, own in partial if last < tile.rank]
            continue
        ranks = [Tile(n, slot.colour).rank for n in NUMBERS if n not in slot.misses]
        partial = [
            (rank, took | 1 << rank, own + bytes([rank >> 1]))
            for last, took, own in partial
            for rank in ranks
            if rank > last and not in_sight >> rank & 1
        ]
    return [(took, own) for _, took, own in partial]


class Arrangements:
    def __init__(self, position: Position) -> None:
        self.position = position
        self.hidden = position.hidden()
        in_sight = sum(1 << tile.rank for tile in position.known())
        listed = [(0, b"")]
        for row in position.rows:
            fillings = _fillings(row, in_sight)
            listed = [
                (took | more, numbers + own)
                for took, numbers in listed
                for more, own in fillings
                if not took & more
            ]
        self._numbers = [numbers for _, numbers in listed]
        self._clue_sets: dict[Clue, int] = {}
        self.every = (1 << len(listed)) - 1
        self.having = {
            address: {slot.value: self.every}
            for address, slot in position.slots()
            if slot.value is not None
        }
        """For each tile and each number that it can have, the set in which it has that number."""
        joined = b"".join(reversed(self._numbers))
        for index, address in enumerate(self.hidden):
            column = joined[index :: len(self.hidden)]
            self.having[address] = {
                n: int(column.translate(_AS_BITS[n]), 2) for n in sorted(set(column))
            }

    def first(self, chosen: int) -> dict[Address, int]:
        """The first arrangement of a set that isn't empty."""
        numbers = self._numbers[(chosen & -chosen).bit_length() - 1]
        return dict(zip(self.hidden, numbers, strict=True))

    def candidates(self, chosen: int, address: Address) -> list[int]:
        return [number for number, having in self.having[address].items() if having & chosen]

    def certain(self, chosen: int) -> dict[Address, int]:
        """The hidden tiles that have the same number throughout a set."""
        numbers = self.first(chosen).items() if chosen else ()
        return {at: n for at, n in numbers if self.having[at][n] & chosen == chosen}

    def fitting(self, clues: Iterable[Clue]) -> int:
        chosen = self.every
        for clue in clues:
            chosen &= self.where_true(clue)
        return chosen

    def where_true(self, clue: Clue) -> int:
        if clue not in self._clue_sets:
            self._clue_sets[clue] = self._work_out(clue)
        return self._clue_sets[clue]

    def _work_out(self, clue: Clue) -> int:
        addresses = clue.addresses(self.position)
        match clue.kind:
            case ClueKind.ODD | ClueKind.EVEN:
                return self.any_of(addresses, NUMBERS[clue.kind is ClueKind.ODD :: 2])
            case ClueKind.HAS | ClueKind.LACKS:
                has = self.any_of(addresses, [n for n in NUMBERS if n == clue.number])
                return has if clue.kind is ClueKind.HAS else self.every ^ has
            case ClueKind.EVENS:
                return self._with_evens(addresses, clue.number)
            case ClueKind.KNOWS | ClueKind.UNSURE:
                knows = self._knowing(addresses[0], addresses[1:])
                return knows if clue.kind is ClueKind.KNOWS else self.every ^ knows
        first, second = (self.having[address].items() for address in addresses)
        return sum(one & two for a, one in first for b, two in second if clue.allows_pair(a, b))

    def any_of(self, addresses: Iterable[Address], numbers: Iterable[int]) -> int:
        """The set in which one of these tiles has one of these numbers."""
        chosen, wanted = 0, list(numbers)
        for address in addresses:
            for number in wanted:
                chosen |= self.having[address].get(number, 0)
        return chosen

    def _with_evens(self, row: Iterable[Address], count: int | None) -> int:
        by_count = [self.every]
        for address in row:
            even = self.any_of([address], NUMBERS[::2])
            by_count = [
                as_many & ~even | one_fewer & even
                for as_many, one_fewer in zip([*by_count, 0], [0, *by_count], strict=True)
            ]
        return sum(chosen for evens, chosen in enumerate(by_count) if evens == count)

    def _knowing(self, tile: Address, row: Iterable[Address]) -> int:
        """The set in which whoever holds the row sees only one number for the tile."""
        hands = [self.every]
        for address in row:
            having = self.having[address].values()
            hands = [both for hand in hands for one in having if (both := hand & one)]
        return sum(hand for hand in hands if len(self.candidates(hand, tile)) == 1)
