"""Codes, listed and indexed so that counting them is a matter of bit operations.

A *code* gives the hidden tiles of a row, or of several rows, as their ranks: one byte a slot.
A *set* of codes is an integer, with one bit for each entry of a list. A likelier code is entered
more often, so the number of bits in a set is its weight.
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
"""A slot, a rank that it may have, and the set of codes in which it has."""


def list_codes(allowed: Sequence[Sequence[int]]) -> list[bytes]:
    """Each way to give every slot of a row an allowed rank, with the numbers ascending."""
    groups = {(-1, 0): [b""]}
    for ranks in allowed:
        shorter, groups = groups, {}
        for (last, jokers), codes in shorter.items():
            for rank in ranks:
                if rank <= last or jokers >> rank & 1:
                    continue
                key = (rank, jokers) if rank < RANKS else (last, jokers | 1 << rank)
                byte = bytes([rank])
                groups.setdefault(key, []).extend([code + byte for code in codes])
    return [code for codes in groups.values() for code in codes]


def joker_weights(places: int, codes: Iterable[bytes]) -> list[int]:
    """A hidden joker was put in one of so many places, and that choice divides a code's weight."""
    weights = (places * max(places - 1, 1), max(places - 1, 1), 1)
    return [weights[(RANKS in code) + (RANKS + 1 in code)] for code in codes]


def shares(weights: Sequence[float], size: int) -> list[int]:
    """Divide `size` entries in proportion to the weights, without dice."""
    sums = list(accumulate(weights))
    scale = size / sums[-1]
    ends = [int(total * scale + 0.5) for total in sums]
    return [end - start for start, end in zip([0, *ends], ends, strict=False)]


class Codes:
    """A list of codes, each entered a given number of times, and the sets that matter in it."""

    def __init__(self, codes: Sequence[bytes], copies: Sequence[int]) -> None:
        self.size = sum(copies)
        self.all = (1 << self.size) - 1
        self.options: list[Option] = []
        self.using = [0] * len(TILES)
        """The codes that have each tile."""
        width = len(codes[0])
        entries = b"".join([code * count for code, count in zip(codes, copies, strict=True)])
        for slot in range(width):
            column = entries[slot::width][::-1]
            for rank in range(len(TILES)):
                if rank in column:
                    having = int(column.translate(_AS_DIGIT[rank]), 2)
                    self.options.append((slot, rank, having))
                    self.using[rank] |= having

    def without(self, ranks: Iterable[int]) -> int:
        """The codes that have none of these tiles."""
        using = 0
        for rank in ranks:
            using |= self.using[rank]
        return self.all ^ using

    def trusting(self, named: Iterable[tuple[int, int]]) -> int:
        """The codes in which none of these slots has the rank that is paired with it."""
        doubted, pairs = 0, set(named)
        for slot, rank, having in self.options:
            if (slot, rank) in pairs:
                doubted |= having
        return self.all ^ doubted


def face_up_ranks(rows: Iterable[Row]) -> frozenset[int]:
    return frozenset(
        2 * tile.value + tile.colour
        for row in rows
        for tile in row
        if tile.face_up and tile.value is not None
    )


def public_codes(row: Row, face_up: frozenset[int], jokers: bool) -> Codes:
    """The codes that an onlooker allows for a row, with no thought for other rows' secrets."""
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
    return _indexed(tuple(allowed), sum(not t.face_up or t.value != JOKER for t in row))


@lru_cache(maxsize=64)
def _indexed(allowed: tuple[tuple[int, ...], ...], places: int) -> Codes:
    codes = list_codes(allowed)
    weights = joker_weights(places, codes)
    if len(set(weights)) == 1:
        weights = [1] * len(codes)
    return Codes(codes, shares(weights, min(sum(weights), _MOST_ENTRIES)))
