"""Fillings, listed and indexed so that counting them is a matter of bit operations.

A *filling* gives the hidden tiles of a row, or of several rows, as their ranks: one byte a tile.
A *column* is an index into a filling: 0 for its leftmost hidden tile.
A *set* of fillings is an integer, with one bit for each entry of a list. A likelier filling is
entered more often, so the number of bits in a set is its weight.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import accumulate

from davinci_core.counting.walk import RANKS
from davinci_core.rules.table import Row
from davinci_core.rules.tiles import JOKER, TILES, tile_set

_MOST_ENTRIES = 4096
_AS_DIGIT = [bytes(b"01"[byte == rank] for byte in range(256)) for rank in range(len(TILES))]

Option = tuple[int, int, int]
"""A column, a rank that it may have, and the set of fillings in which it has."""


def list_fillings(allowed: Sequence[Sequence[int]]) -> list[bytes]:
    """Each way to give every column of a row an allowed rank, with the numbers ascending."""
    groups = {(-1, 0): [b""]}
    for ranks in allowed:
        shorter, groups = groups, {}
        for (last, jokers), fillings in shorter.items():
            for rank in ranks:
                if rank <= last or jokers >> rank & 1:
                    continue
                key = (rank, jokers) if rank < RANKS else (last, jokers | 1 << rank)
                byte = bytes([rank])
                groups.setdefault(key, []).extend([filling + byte for filling in fillings])
    return [filling for fillings in groups.values() for filling in fillings]


def joker_weights(places: int, fillings: Iterable[bytes]) -> list[int]:
    """A hidden joker was put in one of so many places, which divides a filling's weight."""
    weights = (places * max(places - 1, 1), max(places - 1, 1), 1)
    return [weights[(RANKS in filling) + (RANKS + 1 in filling)] for filling in fillings]


def shares(weights: Sequence[float], size: int) -> list[int]:
    """Divide `size` entries in proportion to the weights, without randomness."""
    sums = list(accumulate(weights))
    scale = size / sums[-1]
    ends = [int(total * scale + 0.5) for total in sums]
    return [end - start for start, end in zip([0, *ends], ends, strict=False)]


class Fillings:
    """A list of fillings, each entered a given number of times, and the sets that matter in it."""

    def __init__(self, fillings: Sequence[bytes], copies: Sequence[int]) -> None:
        self.size = sum(copies)
        self.all = (1 << self.size) - 1
        self.options: list[Option] = []
        self.using = [0] * len(TILES)
        """The fillings that have each tile."""
        width = len(fillings[0])
        entries = b"".join(
            [filling * count for filling, count in zip(fillings, copies, strict=True)]
        )
        for column in range(width):
            ranks = entries[column::width][::-1]
            for rank in range(len(TILES)):
                if rank in ranks:
                    having = int(ranks.translate(_AS_DIGIT[rank]), 2)
                    self.options.append((column, rank, having))
                    self.using[rank] |= having

    def without(self, ranks: Iterable[int]) -> int:
        """The fillings that have none of these tiles."""
        using = 0
        for rank in ranks:
            using |= self.using[rank]
        return self.all ^ using

    def trusting(self, named: Iterable[tuple[int, int]]) -> int:
        """The fillings in which none of these columns has the rank that is paired with it."""
        doubted, pairs = 0, set(named)
        for column, rank, having in self.options:
            if (column, rank) in pairs:
                doubted |= having
        return self.all ^ doubted


def face_up_ranks(rows: Iterable[Row]) -> frozenset[int]:
    return frozenset(
        2 * tile.value + tile.colour
        for row in rows
        for tile in row
        if tile.face_up and tile.value is not None
    )


def public_fillings(row: Row, face_up: frozenset[int], jokers: bool) -> Fillings:
    """The fillings that an onlooker allows for a row, with no thought for other rows' secrets."""
    return _indexed(public_ranks(row, face_up, jokers), joker_places(row))


def joker_places(row: Row) -> int:
    """In how many places of this row an onlooker may think that a hidden joker was put."""
    return sum(not tile.face_up or tile.value != JOKER for tile in row)


def public_ranks(row: Row, face_up: frozenset[int], jokers: bool) -> tuple[tuple[int, ...], ...]:
    """The ranks that each column can have, going by face-up tiles and misses."""
    allowed: list[tuple[int, ...]] = []
    numbers = [
        (place, 2 * tile.value + tile.colour)
        for place, tile in enumerate(row)
        if tile.face_up and tile.value is not None and tile.value != JOKER
    ]
    for place, tile in enumerate(row):
        if not tile.face_up:
            low = max((rank for at, rank in numbers if at < place), default=-1)
            high = min((rank for at, rank in numbers if at > place), default=RANKS)
            allowed.append(
                tuple(
                    rank
                    for rank in range(tile.colour, len(tile_set(jokers)), 2)
                    if (low < rank < high or rank >= RANKS)
                    and rank not in face_up
                    and rank >> 1 not in tile.misses
                )
            )
    return tuple(allowed)


@lru_cache(maxsize=64)
def _indexed(allowed: tuple[tuple[int, ...], ...], places: int) -> Fillings:
    fillings = list_fillings(allowed)
    weights = joker_weights(places, fillings)
    if len(set(weights)) == 1:
        weights = [1] * len(fillings)
    return Fillings(fillings, shares(weights, min(sum(weights), _MOST_ENTRIES)))
