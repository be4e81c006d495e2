"""Fillings with a weight each: thinning them, joining rows, and adding them up to chances."""

from collections.abc import Sequence
from functools import reduce
from math import fsum
from random import Random

from davinci_core.analysis.row_fillings import joker_weights, list_fillings, shares
from davinci_core.counting import Odds, arrangements
from davinci_core.rules.position import Position
from davinci_core.rules.tiles import JOKER, Address

_PAIRS = 12_000
"""The most pairs of fillings that are tried in joining two rows."""
_SAMPLE = 1024
_HEDGE = 0.02
"""The share of a chance that comes from counting alone, so that reading rules nothing out."""

Weighed = dict[bytes, float]
"""Weights are relative."""
Chances = dict[Address, dict[int, float]]


def counted_fillings(position: Position, counted: Odds, row: int) -> Weighed:
    """The fillings of one row that counting allows, with the jokers' weights."""
    slots = position.rows[row]
    fillings = list_fillings(
        [
            [2 * value + slot.colour for value in counted.tiles[Address(row, place)]]
            for place, slot in enumerate(slots)
            if slot.value is None
        ]
    )
    weights = joker_weights(sum(slot.value != JOKER for slot in slots), fillings)
    return dict(zip(fillings, weights, strict=True))


def joined(rows: Sequence[Weighed], position: Position) -> Weighed:
    """Fillings of all the position's hidden tiles, from those of each row that has any."""
    if found := reduce(_join, rows):
        return found
    # Thinning left no fillings that go together, so make do with a few that do.
    addresses = position.hidden()
    return {
        bytes(2 * values[a] + position.at(a).colour for a in addresses): 1.0
        for _, values in zip(range(_SAMPLE), arrangements(position), strict=False)
    }


def chances(addresses: Sequence[Address], fillings: Weighed, counted: Odds) -> Chances:
    """They have the same tiles and values as `counted`: weights make nothing certain, and rule
    nothing out."""
    total = fsum(fillings.values())
    found = {}
    for column, address in enumerate(addresses):
        weights = [0.0] * (JOKER + 1)
        for filling, weight in fillings.items():
            weights[filling[column] >> 1] += weight
        found[address] = {
            value: 1.0
            if plain.certain
            else (1 - _HEDGE) * weights[value] / total + _HEDGE * plain.chance
            for value, plain in counted.tiles[address].items()
        }
    return found


def thinned(fillings: Weighed, size: int) -> Weighed:
    if len(fillings) <= size:
        return fillings
    copies = shares(list(fillings.values()), size)
    return {filling: count for filling, count in zip(fillings, copies, strict=True) if count}


def _join(left: Weighed, right: Weighed) -> Weighed:
    """The pairs of fillings with no tile in common: all if they are few, or else a sample."""
    tiles = {filling: sum([1 << rank for rank in filling]) for filling in (*left, *right)}
    if len(left) * len(right) <= _PAIRS:
        return {
            first + second: weight * other
            for first, weight in left.items()
            for second, other in right.items()
            if not tiles[first] & tiles[second]
        }
    firsts, seconds = sample(left, _SAMPLE), sample(right, _SAMPLE)
    Random(0).shuffle(seconds)
    pairs: Weighed = {}
    found = 0
    for turn in range(_PAIRS // _SAMPLE):
        for first, second in zip(firsts, seconds[turn:] + seconds[:turn], strict=True):
            if not tiles[first] & tiles[second]:
                pairs[first + second] = pairs.get(first + second, 0) + 1
                found += 1
        if found >= _SAMPLE:
            break
    return pairs


def sample(fillings: Weighed, size: int) -> list[bytes]:
    """So many fillings, each about as often as its weight asks."""
    copies = shares(list(fillings.values()), size)
    return [filling for filling, count in zip(fillings, copies, strict=True) for _ in range(count)]
