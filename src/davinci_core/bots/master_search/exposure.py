"""How soon the opponents would crack one's own row, found by playing their guesses out."""

from collections.abc import Sequence
from math import fsum, log2
from random import Random
from typing import NamedTuple

from davinci_core.analysis.named_tiles import doubted_columns
from davinci_core.analysis.row_fillings import Fillings, face_up_ranks, public_fillings
from davinci_core.analysis.weighed_fillings import sample
from davinci_core.bots.master_search.reading import Reading
from davinci_core.rules.table import Table
from davinci_core.rules.tiles import tile_set
from davinci_core.rules.view import View

_LONGEST = 6
"""A row that lasts so many turns is safe enough: the trial stops there."""
_NEGLIGIBLE = 0.08


class Exposure(NamedTuple):
    """Averages over trials in which one opponent guesses at the row until it is cracked."""

    at_once: float
    """The chance that it falls in the first turn."""
    in_two: float
    in_three: float
    turns: float
    """The number of turns that it survives."""
    first_hits: float
    """The tiles that it loses in the first turn."""
    secrecy: float
    """The bits that the opponent lacks to know it."""
    hidden: float
    """Its face-down tiles."""


class Attacker(NamedTuple):
    """One way in which an opponent's next turns could go."""

    hand: bytes
    draws: list[int]
    tie_break: float
    """From 0 to 1: it breaks ties between equally good guesses."""


def trust(reading: Reading) -> float:
    """How far the opponents take a named tile to be one that its namer doesn't hold."""
    styles = reading.styles.values()
    return fsum(s.reader + 0.4 * s.bluffer + 0.3 * s.careful for s in styles) / len(styles)


def attackers(view: View, reading: Reading, count: int, rng: Random) -> list[Attacker]:
    known = view.position.known()
    unseen = [tile.rank for tile in tile_set(view.table.jokers) if tile not in known]
    seats = list(reading.styles)
    fillings = sample(reading.fillings, count)
    rng.shuffle(fillings)
    found = []
    for i, filling in enumerate(fillings):
        seat = seats[i % len(seats)]
        hand = bytes(
            rank for rank, at in zip(filling, reading.addresses, strict=True) if at.row == seat
        )
        pool = [rank for rank in unseen if rank not in filling]
        draws = rng.sample(pool, min(len(pool), _LONGEST))
        found.append(Attacker(hand, draws, (i + rng.random()) / count))
    return found


class Defence:
    """A seat's row as it would stand at the end of the turn, under attack."""

    def __init__(self, after: Table, seat: int, attack: Sequence[Attacker], trusting: float):
        row = after.rows[seat]
        self._filling = [2 * (t.value or 0) + t.colour for t in row if not t.face_up]
        self._fillings = public_fillings(row, face_up_ranks(after.rows), after.jokers)
        self._trusted = self._fillings.trusting(doubted_columns(after)[seat])
        self._attack = [(a, self._fillings.without(a.hand)) for a in attack]
        self._trust = trusting if trusting > _NEGLIGIBLE else 0.0
        self._trials: dict[int, Exposure] = {}

    def exposure(self, named: int | None = None) -> Exposure:
        """The exposure if the turn ends with a miss that names the tile of this rank."""
        fillings = self._fillings
        counted = self._against(fillings.all)
        if not self._trust:
            return counted
        read = self._against(self._trusted & fillings.without([] if named is None else [named]))
        return Exposure(*(a + self._trust * (b - a) for a, b in zip(counted, read, strict=True)))

    def _against(self, trusted: int) -> Exposure:
        if trusted not in self._trials:
            trials = [
                _play_out(self._fillings, self._filling, possible, trusted, attacker)
                for attacker, possible in self._attack
            ]
            means = [fsum(results) / len(trials) for results in zip(*trials, strict=True)]
            self._trials[trusted] = Exposure(*means)
        return self._trials[trusted]


def _play_out(
    fillings: Fillings, filling: Sequence[int], possible: int, trusted: int, attacker: Attacker
) -> tuple[float, ...]:
    """One trial. The attacker takes the likeliest guess among trusted fillings, while any last."""
    options, tie_break, left = fillings.options, attacker.tie_break, len(filling)
    turns = first_hits = 0
    secrecy = log2(possible.bit_count() or 1)
    while turns < _LONGEST:
        if turns < len(attacker.draws):
            possible &= ~fillings.using[attacker.draws[turns]]
        while left and possible:
            believed = possible & trusted or possible
            counts = [(believed & having).bit_count() for _, _, having in options]
            best = max(counts)
            index = counts.index(best)
            if (ties := counts.count(best)) > 1:
                skips, tie_break = divmod(tie_break * ties, 1)
                for _ in range(int(skips)):
                    index = counts.index(best, index + 1)
            column, rank, having = options[index]
            if filling[column] != rank:
                possible &= ~having
                break
            possible &= having
            options = [option for option in options if option[0] != column and option[2] & possible]
            left -= 1
            first_hits += not turns
        # A long list of fillings is thinned and may lack the true one, which would be found by now.
        if not left or not possible:
            break
        turns += 1
    return turns < 1, turns < 2, turns < 3, turns, first_hits, secrecy, len(filling)
