"""The chances that a guesser sees in several rows, estimated from counting each row alone.

Counting the rows together would be exact, but far too slow to repeat for every hand that the
guesser may hold.
"""

from collections.abc import Sequence

from davinci_core.rules.tiles import TILES, Address

_CLAIM = 0.99
"""How fully a row's chance of having a tile is taken from the other rows. Under 1, so that a rough
count rules nothing out."""


class RowsTogether:
    def __init__(self, guesses: Sequence[tuple[Address, int]]) -> None:
        """`guesses` has the hidden tile and the rank of each guess that may hit."""
        addresses = {at: i for i, at in enumerate(dict.fromkeys(at for at, _ in guesses))}
        self._rows = sorted({at.row for at in addresses})
        self._guesses = [(at.row, addresses[at], rank) for at, rank in guesses]
        self._hidden = len(addresses)

    def chances(self, alone: list[float]) -> list[float]:
        """Each guess's chance, from that in its row alone: a tile that another row may have counts
        less, and the other values of the same hidden tile count more."""
        if len(self._rows) == 1:
            return alone
        free = {row: [1.0] * len(TILES) for row in self._rows}
        for (row, _, rank), chance in zip(self._guesses, alone, strict=True):
            free[row][rank] -= _CLAIM * chance
        nowhere = [1.0] * len(TILES)
        for ranks in free.values():
            nowhere = [a * b for a, b in zip(nowhere, ranks, strict=True)]
        weights, totals = [], [0.0] * self._hidden
        for (row, hidden, rank), chance in zip(self._guesses, alone, strict=True):
            weights.append(weight := chance * nowhere[rank] / free[row][rank])
            totals[hidden] += weight
        pairs = zip(self._guesses, weights, strict=True)
        return [weight and weight / totals[hidden] for (_, hidden, _), weight in pairs]
