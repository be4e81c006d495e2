"""What strong opponents can know of a seat's own row, for each way in which its turn can end."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import accumulate
from math import fsum, log2, sqrt
from operator import or_
from typing import NamedTuple

from davinci_core.analysis.evaluator.features import Exposure
from davinci_core.analysis.evaluator.guessing import NAMED_DOUBT, SURE
from davinci_core.analysis.evaluator.model import Model
from davinci_core.analysis.evaluator.reading import SeatReader
from davinci_core.analysis.row_fillings import (
    Fillings,
    face_up_ranks,
    joker_places,
    joker_weights,
    list_fillings,
    public_ranks,
    shares,
)
from davinci_core.analysis.weighed_fillings import Weighed, thinned
from davinci_core.counting.walk import RANKS
from davinci_core.rules.table import Table, TableTile, places_for
from davinci_core.rules.tiles import JOKER, Tile, values

_ENTRIES = 2048
_MOST_FILLINGS = 300
_WEIGHINGS = 900


class Attacker(NamedTuple):
    """An opponent as they may be on their next turn."""

    hand: bytes
    draw: int | None
    """The rank of the tile that they draw."""

    @property
    def tiles(self) -> bytes:
        return self.hand if self.draw is None else self.hand + bytes([self.draw])


class Column(NamedTuple):
    """A hidden tile of the row: the entries that have its true value, and each other value."""

    true: int
    others: list[int]


@cache
def _every(stride: int) -> int:
    """The set of every so manieth entry."""
    return int(("0" * (stride - 1) + "1") * (_ENTRIES // stride + 1), 2)


@lru_cache(maxsize=8)
def _prior(allowed: tuple[tuple[int, ...], ...], places: int) -> tuple[Weighed, int]:
    """A row's fillings before any reading, thinned, and the weight of them all."""
    fillings = list_fillings(allowed)
    weights = joker_weights(places, fillings)
    return thinned(dict(zip(fillings, weights, strict=True)), _MOST_FILLINGS), sum(weights)


class OwnRow:
    """The row of the seat to move, as an onlooker reads it from that seat's guesses.

    The onlooker knows that the seat plays well. One who took it for a simple player could be fooled
    at will, and the evaluator would come to count on that.
    """

    def __init__(self, history: Sequence[Table], model: Model, heeded: float = 1.0) -> None:
        """`heeded` is the chance that an opponent pays heed to guesses at all."""
        self.heeded = heeded
        self._table = table = history[-1]
        self._row = row = table.rows[table.turn]
        self._places = [place for place, tile in enumerate(row) if not tile.face_up]
        self._face_up = face_up_ranks(table.rows)
        self.truth = bytes(2 * (row[p].value or 0) + row[p].colour for p in self._places)

        reader, places = SeatReader(history, table.turn, model, as_champion=True), joker_places(row)
        prior, total = _prior(public_ranks(row, self._face_up, table.jokers), places)
        weighed, _, evidence = reader.read(prior, _WEIGHINGS)
        unread = (1 - heeded) / fsum([prior[filling] for filling in weighed])
        copies = shares([heeded * w + unread * prior[f] for f, w in weighed.items()], _ENTRIES)
        self.fillings = Fillings(list(weighed), copies)
        self.entries = [
            filling for filling, n in zip(weighed, copies, strict=True) for _ in range(n)
        ]
        likelihood = reader.likelihoods([self.truth])[0][0]
        share = joker_weights(places, [self.truth])[0] / total
        self._true_weight = (
            _ENTRIES * share * (heeded * likelihood + (1 - heeded) * evidence) / evidence
        )

        having = [[0] * (RANKS + 2) for _ in self._places]
        for column, rank, entries in self.fillings.options:
            having[column][rank] = entries
        self._columns = [
            Column(sets[true], [entries for r, entries in enumerate(sets) if entries and r != true])
            for sets, true in zip(having, self.truth, strict=True)
        ]
        self._at_most = [list(accumulate(sets[:RANKS], or_)) for sets in having]

    def unchanged(self, attackers: Sequence[Attacker]) -> "EndedRow":
        return self._ended(self.fillings.all, self._columns, self.truth, attackers)

    def revealed(self, place: int, attackers: Sequence[Attacker]) -> "EndedRow | None":
        """After turning up a tile. None if it is the last."""
        at = self._places.index(place)
        columns = self._columns[:at] + self._columns[at + 1 :]
        truth = self.truth[:at] + self.truth[at + 1 :]
        return self._ended(self._columns[at].true, columns, truth, attackers) if columns else None

    def shown(self, tile: Tile, place: int, attackers: Sequence[Attacker]) -> "EndedRow":
        return self._ended(self._fitting(tile.rank, place), self._columns, self.truth, attackers)

    def kept(self, tile: Tile, place: int, attackers: Sequence[Attacker]) -> "EndedRow":
        """The entries are dealt out in turn to the values that the new tile may seem to have."""
        public = tuple(other.masked() for other in self._row)
        ranks = [
            2 * value + tile.colour
            for value in values(self._table.jokers)
            if 2 * value + tile.colour not in self._face_up
            and place in places_for(public, TableTile(0, tile.colour, value))
        ]
        fitting = {r: fits for r in ranks if (fits := self._fitting(r, place)) or r == tile.rank}
        # A joker could have gone to any place, so it is less likely to be in this one.
        strides = {r: len(fitting) * (len(public) + 1 if r >> 1 == JOKER else 1) for r in fitting}
        new = {r: fits & _every(strides[r]) << i for i, (r, fits) in enumerate(fitting.items())}
        possible = sum(new.values())
        column = Column(new[tile.rank], [entries for r, entries in new.items() if r != tile.rank])
        seen = [
            possible & self.fillings.without(a.tiles) & ~sum([new.get(r, 0) for r in a.tiles])
            for a in attackers
        ]
        weight = self._true_weight / strides[tile.rank]
        columns = [*self._columns, column]
        return EndedRow(self, possible, columns, self.truth, weight, attackers, seen, True)

    def _ended(
        self, possible: int, columns: list[Column], truth: bytes, attackers: Sequence[Attacker]
    ) -> "EndedRow":
        seen = [possible & self.fillings.without(a.tiles) for a in attackers]
        weight = self._true_weight
        return EndedRow(self, possible, columns, truth, weight, attackers, seen, False)

    def _fitting(self, rank: int, place: int) -> int:
        """The entries whose hidden tiles leave room for this tile in this place."""
        clashing = self.fillings.using[rank]
        if rank < RANKS:
            for at_most, hidden_place in zip(self._at_most, self._places, strict=True):
                clashing |= at_most[-1] ^ at_most[rank] if hidden_place < place else at_most[rank]
        return self.fillings.all ^ clashing


class EndedRow:
    """The row at the end of the turn. `seen` has the entries that each attacker allows."""

    def __init__(
        self,
        row: OwnRow,
        possible: int,
        columns: Sequence[Column],
        truth: bytes,
        true_weight: float,
        attackers: Sequence[Attacker],
        seen: Sequence[int],
        kept: bool,
    ) -> None:
        self._using, self._possible, self._truth = row.fillings.using, possible, truth
        self._heeded = row.heeded
        self._attackers, self._seen = attackers, seen
        self._columns = [Column(true, [s for s in sets if s & possible]) for true, sets in columns]
        self._true = possible
        for column in columns:
            self._true &= column.true
        self._true_weight = true_weight
        self._fixed = [len(columns), 1 / len(columns), kept]
        self._knowledge = [self._known(entries, self._true, true_weight) for entries in seen]
        self._mean = _mean(self._knowledge)
        self._exposures: dict[int | None, Exposure] = {
            None: Exposure._make(self._mean + self._fixed)
        }

    def exposure(self, named: int | None = None) -> Exposure:
        """`named` is the rank of a tile that the seat names in vain as its turn ends."""
        if named is None or not self._heeded or not self._using[named] & self._possible:
            return self._exposures[None]
        if named not in self._exposures:
            believed = ~self._using[named] | _every(NAMED_DOUBT)
            weight = self._true_weight / (NAMED_DOUBT if named in self._truth else 1)
            # It is a miss, so only attackers without that tile count. Taking their change, and not
            # their mean, keeps the luck of the sample the same for every guess.
            spared = [i for i, a in enumerate(self._attackers) if named not in a.hand]
            mean = self._mean
            if spared:
                before = _mean([self._knowledge[i] for i in spared])
                true = self._true & believed
                after = _mean([self._known(self._seen[i] & believed, true, weight) for i in spared])
                mean = [
                    max(m + self._heeded * a - self._heeded * b, 0.0)
                    for m, a, b in zip(mean, after, before, strict=True)
                ]
            self._exposures[named] = Exposure._make(mean + self._fixed)
        return self._exposures[named]

    def _known(self, entries: int, true_entries: int, true_weight: float) -> tuple[float, ...]:
        """One attacker's part of `Exposure`. They guess in proportion to the cube of a chance."""
        # Whether the true filling got into the sample is luck, so its exact weight stands in.
        true_weight = max(true_weight, 0.01)
        extra = true_weight - true_entries.bit_count()
        size = entries.bit_count() + extra
        right = every = top = 0.0
        at_once, chances = 1.0, []
        for true, others in self._columns:
            count = (entries & true).bit_count() + extra
            chances.append(count / size)
            cube = count * count * count
            cubes = cube + sum([(entries & other).bit_count() ** 3 for other in others])
            right, every, top = right + cube, every + cubes, max(top, cubes)
            at_once *= cube / cubes
        chances.sort()
        known = true_weight / size
        return (
            known,
            sqrt(known),
            min(-log2(known), 12.0),
            known > SURE,
            at_once,
            right / every,
            top / (size * size * size),
            len(chances) - fsum(chances),
            chances[-1],
            chances[0],
            chances[-1] > SURE,
            len(chances) > 1 and chances[-2] > SURE,
        )


def _mean(rows: Iterable[tuple[float, ...]]) -> list[float]:
    return [fsum(column) / len(column) for column in zip(*rows, strict=True)]
