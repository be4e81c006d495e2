"""Exact counts and chances for the hidden tiles of a position."""

from collections.abc import Iterator
from typing import NamedTuple

from davinci_core.counting.walk import RANKS, WEIGHT_SHIFT, Walk, Weight
from davinci_core.rules.position import Position
from davinci_core.rules.tiles import Address

_COUNT = (1 << WEIGHT_SHIFT) - 1
_new = tuple.__new__
"""Makes a named tuple without the Python call that its constructor costs."""


class Candidate(NamedTuple):
    """A value that a hidden tile can have."""

    address: Address
    value: int
    arrangements: int
    """The plain number of arrangements in which it has this value."""
    weight: int
    """The same with the jokers' weights, as a whole number: compare these, not the chances."""
    chance: float

    @property
    def certain(self) -> bool:
        return self.chance == 1


class Odds(NamedTuple):
    """`tiles` gives each hidden tile's candidates by value, ascending, and is empty if the position
    is impossible."""

    arrangements: int
    tiles: dict[Address, dict[int, Candidate]]

    def candidates(self) -> list[Candidate]:
        return [candidate for tile in self.tiles.values() for candidate in tile.values()]

    def chance(self, address: Address, value: int) -> float:
        candidate = self.tiles.get(address, {}).get(value)
        return candidate.chance if candidate else 0.0

    def best_guesses(self) -> list[Candidate]:
        """The likeliest guess, and all that tie with it."""
        candidates = self.candidates()
        best = max((candidate.weight for candidate in candidates), default=0)
        return [candidate for candidate in candidates if candidate.weight == best]

    def best_guess(self) -> Candidate | None:
        """The first of the likeliest guesses, or None if there is nothing to guess."""
        return next(iter(self.best_guesses()), None)

    def certain(self) -> dict[Address, int]:
        """The hidden tiles that can have one value only."""
        return {address: next(iter(tile)) for address, tile in self.tiles.items() if len(tile) == 1}


def odds(position: Position) -> Odds:
    walk = Walk(position)
    total = walk.layers[RANKS].get(walk.guards, 0)
    if not total:
        return Odds(0, {})
    whole = total >> WEIGHT_SHIFT
    tiles: dict[Address, dict[int, Candidate]] = {}
    for bit, tallies in walk.tallies().items():
        address = walk.addresses[bit]
        tiles[address] = tile = {}
        for value, tally in enumerate(tallies):
            if tally:
                weight = tally >> WEIGHT_SHIFT
                fields = (address, value, tally & _COUNT, weight, weight / whole)
                tile[value] = _new(Candidate, fields)
    return Odds(total & _COUNT, tiles)


def weighted_chances(position: Position, weight: Weight) -> dict[Address, dict[int, float]]:
    """The chances of `odds`, with each arrangement also weighed by the product of `weight` over
    its hidden tiles."""
    walk = Walk(position, weight)
    if not (whole := walk.layers[RANKS].get(walk.guards, 0)):
        return {}
    return {
        walk.addresses[bit]: {value: tally / whole for value, tally in enumerate(tallies) if tally}
        for bit, tallies in walk.tallies().items()
    }


def count(position: Position) -> int:
    """The number of arrangements alone, in half the time of `odds`."""
    walk = Walk(position)
    return walk.layers[RANKS].get(walk.guards, 0) & _COUNT


def arrangements(position: Position) -> Iterator[dict[Address, int]]:
    """Every arrangement, as the values of the hidden tiles. Taking the first few is cheap."""
    return Walk(position).arrangements()
