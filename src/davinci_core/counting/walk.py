"""Counting arrangements without listing them.

The numbered tiles are walked in ascending order. Each is either left out or put in the leftmost
empty slot of a row, so a *state* need only say which hidden slots are still empty: one bit a slot.
Jokers are put down first, as holes in the starting states. Once a row is filled past its joker,
states that began apart are the same state, and their work is shared.

Each row's bits are topped by a guard bit. Subtracting every row's lowest bit then finds the
leftmost empty slot of all rows at once, since a borrow stops at the guard.
"""

from collections.abc import Callable, Iterator
from functools import cache
from math import prod

from davinci_core.rules.position import Position
from davinci_core.rules.tiles import JOKER, Address

RANKS = 2 * JOKER
OF_COLOUR = (0x555555, 0xAAAAAA)

WEIGHT_SHIFT = 80
"""A *tally* holds a plain count in its low bits and a weighted count above this bit, so that one
addition serves both. No position has as many as 2**80 arrangements: (13!)**2 is less."""


Weight = Callable[[Address, int], int]
"""The factor by which an arrangement counts if this hidden tile has this value: 1 or more."""


@cache
def ranks_in(tiles: int) -> tuple[int, ...]:
    """The ranks in a set of tiles of one colour, of which there are 2 * 2**12."""
    return tuple(rank for rank in range(RANKS) if tiles >> rank & 1)


class Walk:
    """The states of a position's walk: `layers[rank]` tallies the ways to reach each state.

    With `weight`, a tally is the weighted count alone, since a factor would spoil the plain one.
    """

    def __init__(self, position: Position, weight: Weight | None = None) -> None:
        self.addresses: dict[int, Address] = {}
        """The address of each hidden slot, by its bit."""
        self.fits = [0] * RANKS
        """The slots that each tile could fill."""
        self.lowest = 0
        self.guards = 0
        self._last_chance = [0] * RANKS
        self._joker_slots: tuple[list[int], list[int]] = ([], [])
        self._jokers_only = 0
        self._read(position)
        self.starts = dict(self._starts(position))
        """The states after the jokers are down, with the tally of each."""
        self._factors: list[dict[int, int]] | None = None
        """By rank, the weight of putting that tile in each slot."""
        if weight:
            self._apply(weight)
        self.layers = self._forward()

    @property
    def empty(self) -> int:
        """The state in which every hidden slot is empty."""
        return self.guards | sum(self.addresses)

    def _read(self, position: Position) -> None:
        seen = 0
        for row in position.rows:
            for colour, value, _ in row:
                if value is not None:
                    seen |= 1 << 2 * value + colour
        bit = 1
        for r, row in enumerate(position.rows):
            first = bit
            run: list[tuple[int, int]] = []
            above = ~seen
            for place, (colour, value, misses) in enumerate(row):
                if value is None:
                    ranks = OF_COLOUR[colour] & above
                    for miss in misses:
                        ranks &= ~(3 << 2 * miss)
                    if position.jokers and JOKER not in misses and not seen >> RANKS + colour & 1:
                        self._joker_slots[colour].append(bit)
                    else:
                        above &= -2 * (ranks & -ranks)
                    self.addresses[bit] = Address(r, place)
                    run.append((bit, ranks))
                    bit <<= 1
                elif value != JOKER:
                    rank = 1 << 2 * value + colour
                    if run:
                        self._close(run, rank - 1)
                        run = []
                    above = -rank & ~seen
            if bit != first:
                self._close(run, -1)
                self.lowest |= first
                self.guards |= bit
                bit <<= 1

    def _close(self, run: list[tuple[int, int]], below: int) -> None:
        """Note what fits in a run of hidden slots, now that the tile to its right is known."""
        for bit, allowed in reversed(run):
            ranks = allowed & below
            if not ranks:
                self._jokers_only |= bit
                continue
            top = ranks.bit_length() - 1
            self._last_chance[top] |= bit
            if bit not in self._joker_slots[0] and bit not in self._joker_slots[1]:
                below = (1 << top) - 1
            fits = self.fits
            for rank in ranks_in(ranks):
                fits[rank] |= bit

    def _starts(self, position: Position) -> Iterator[tuple[int, int]]:
        """Each way to put the hidden jokers down. A row of n tiles has n places for its first
        joker and n - 1 for its second, and each such choice divides the arrangement's weight."""
        empty = self.empty
        if not position.jokers:
            if not self._jokers_only:
                yield empty, 1 | 1 << WEIGHT_SHIFT
            return
        free = [len(row) - [slot.value for slot in row].count(JOKER) for row in position.rows]
        whole = 1
        for places in set(free):
            whole *= max(places, 1) ** 2 * max(places - 1, 1)
        blacks, whites = (
            [(0, None), *((bit, self.addresses[bit].row) for bit in slots)]
            for slots in self._joker_slots
        )
        for black, black_row in blacks:
            share = whole if black_row is None else whole // free[black_row]
            for white, row in whites:
                if not self._jokers_only & ~(black | white):
                    weight = share if row is None else share // (free[row] - (row == black_row))
                    yield empty ^ black ^ white, 1 | weight << WEIGHT_SHIFT

    def _apply(self, weight: Weight) -> None:
        slots = self.addresses.items()
        self._factors = [
            {bit: weight(address, rank >> 1) for bit, address in slots if bit & fits}
            for rank, fits in enumerate(self.fits)
        ]
        for state, tally in self.starts.items():
            jokers = prod(weight(address, JOKER) for bit, address in slots if not state & bit)
            self.starts[state] = (tally >> WEIGHT_SHIFT) * jokers

    def _forward(self) -> list[dict[int, int]]:
        lowest = self.lowest
        slots, left = [0, 0], [0, 0]
        for rank, fits in enumerate(self.fits):
            if fits:
                slots[rank & 1] |= fits
                left[rank & 1] += 1
        layer = self.starts
        layers = [layer]
        for rank, fits in enumerate(self.fits):
            if fits:
                spare = left[rank & 1] = left[rank & 1] - 1
                overdue, own = self._last_chance[rank], slots[rank & 1]
                before, layer = layer, layer.copy()
                factors = self._factors and self._factors[rank]
                for state, tally in before.items():
                    # This is `state & fits & ~(state - lowest)`, without a negative number.
                    fronts = state & fits
                    fronts ^= fronts & state - lowest
                    while fronts:
                        rest = fronts & fronts - 1
                        after = state ^ fronts ^ rest
                        fronts = rest
                        added = tally * factors[state ^ after] if factors else tally
                        if after in layer:
                            layer[after] += added
                        else:
                            layer[after] = added
                # This tile can be left out only if the rest of its colour can fill the gaps.
                if overdue or spare < own.bit_count():
                    layer = {
                        state: tally
                        for state, tally in layer.items()
                        if not state & overdue and (state & own).bit_count() <= spare
                    }
            layers.append(layer)
        return layers

    def tallies(self) -> dict[int, list[int]]:
        """For each slot's bit, the tally of each value."""
        lowest = self.lowest
        found = {bit: [0] * (JOKER + 1) for bit in self.addresses}
        ways = {self.guards: 1}
        """The ways to finish from each state."""
        for rank in range(RANKS - 1, -1, -1):
            if not (fits := self.fits[rank]):
                continue
            value, later, ways = rank >> 1, ways.get, {}
            factors = self._factors and self._factors[rank]
            for state, tally in self.layers[rank].items():
                total = later(state, 0)
                fronts = state & fits
                fronts ^= fronts & state - lowest
                while fronts:
                    rest = fronts & fronts - 1
                    bit, fronts = fronts ^ rest, rest
                    if onward := later(state ^ bit):
                        if factors:
                            onward *= factors[bit]
                        total += onward
                        found[bit][value] += tally * onward
                if total:
                    ways[state] = total
        empty = self.empty
        for state, onward in ways.items():
            jokers = empty ^ state
            while jokers:
                bit = jokers & -jokers
                jokers ^= bit
                found[bit][JOKER] += self.starts[state] * onward
        return found

    def arrangements(self) -> Iterator[dict[Address, int]]:
        """Every arrangement, lazily. Going backwards, each state in a layer leads to a start."""

        def back(rank: int, state: int, filled: dict[int, int]) -> Iterator[dict[Address, int]]:
            if state not in self.layers[rank]:
                return
            if rank == 0:
                yield {address: filled.get(bit, JOKER) for bit, address in self.addresses.items()}
                return
            rank -= 1
            yield from back(rank, state, filled)
            for bit in self.addresses:
                before = state | bit
                if bit & self.fits[rank] & ~state & ~(before - self.lowest):
                    yield from back(rank, before, {**filled, bit: rank >> 1})

        return back(RANKS, self.guards, {})
