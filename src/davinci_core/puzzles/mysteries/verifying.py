"""Proving that a mystery unfolds, slowly and obviously.

This lists arrangements and tries each clue on each. It shares no code with the counting that the
generator and the page rely on, so that it can check them.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeAlias

from davinci_core.puzzles.mysteries.mystery import Mystery
from davinci_core.rules.clues import Clue, ClueKind
from davinci_core.rules.position import Position
from davinci_core.rules.tiles import NUMBERS, Address, Tile

Rows: TypeAlias = tuple[tuple[int, ...], ...]
"""One arrangement: the number of every tile, hidden or not, by row and place."""


def every_arrangement(position: Position) -> list[Rows]:
    in_sight = position.known()
    # Each table so far comes with the tiles that it uses, one bit a tile.
    tables: list[tuple[Rows, int]] = [((), 0)]
    for row in position.rows:
        hands: list[tuple[Tile, ...]] = [()]
        for slot in row:
            free = [tile for n in NUMBERS if (tile := Tile(n, slot.colour)) not in in_sight]
            options = [slot.tile] if slot.tile else free
            hands = [(*h, tile) for h in hands for tile in options if not h or h[-1] < tile]
        filled = [
            (tuple(tile.value for tile in hand), sum(1 << tile.rank for tile in hand))
            for hand in hands
        ]
        tables = [
            ((*rows, numbers), used | tiles)
            for rows, used in tables
            for numbers, tiles in filled
            if not used & tiles
        ]
    return [rows for rows, _ in tables]


def truth_test(clue: Clue, every: Sequence[Rows]) -> Callable[[Rows], bool]:
    """Tells whether a clue is true in an arrangement. `every` is all that the start allows."""
    row, number = clue.row or 0, clue.number

    def named(rows: Rows, index: int = 0) -> int:
        return rows[clue.tiles[index].row][clue.tiles[index].place]

    seen_with: dict[tuple[int, ...], set[int]] = {}
    if clue.kind in (ClueKind.KNOWS, ClueKind.UNSURE):
        for rows in every:
            seen_with.setdefault(rows[row], set()).add(named(rows))
    tests: dict[ClueKind, Callable[[Rows], bool]] = {
        ClueKind.SUM: lambda rows: named(rows) + named(rows, 1) == number,
        ClueKind.GAP: lambda rows: abs(named(rows) - named(rows, 1)) == number,
        ClueKind.SAME: lambda rows: named(rows) == named(rows, 1),
        ClueKind.ABOVE: lambda rows: named(rows) > named(rows, 1),
        ClueKind.ODD: lambda rows: named(rows) % 2 == 1,
        ClueKind.EVEN: lambda rows: named(rows) % 2 == 0,
        ClueKind.EVENS: lambda rows: sum(n % 2 == 0 for n in rows[row]) == number,
        ClueKind.HAS: lambda rows: number in rows[row],
        ClueKind.LACKS: lambda rows: number not in rows[row],
        ClueKind.KNOWS: lambda rows: len(seen_with[rows[row]]) == 1,
        ClueKind.UNSURE: lambda rows: len(seen_with[rows[row]]) > 1,
    }
    return tests[clue.kind]


class Verifier:
    """A mystery's *stages*: each set of clues that can be open at once, in some order of play."""

    def __init__(self, mystery: Mystery) -> None:
        self._mystery = mystery
        self._hidden = mystery.position.hidden()
        every = every_arrangement(mystery.position)
        self._tests = [truth_test(clue, every) for _, clue in mystery.clues]
        self._fitting: dict[frozenset[int], list[Rows]] = {frozenset(): every}
        self._hands: dict[frozenset[int], list[set[tuple[int, ...]]]] = {}
        """For each stage and each row, the ways in which that row is filled."""

    def fitting(self, stage: frozenset[int]) -> list[Rows]:
        """The arrangements in which the clues of these indexes are true."""
        if stage not in self._fitting:
            earlier = max((known for known in self._fitting if known < stage), key=len)
            fitting = self._fitting[earlier]
            for index in stage - earlier:
                fitting = list(filter(self._tests[index], fitting))
            self._fitting[stage] = fitting
        return self._fitting[stage]

    def numbers(self, stage: frozenset[int], at: Address) -> set[int]:
        """All that a tile can be at this stage."""
        if stage not in self._hands:
            self._hands[stage] = [set(hands) for hands in zip(*self.fitting(stage), strict=True)]
        rows = self._hands[stage]
        return {hand[at.place] for hand in rows[at.row]} if rows else set()

    def certain(self, stage: frozenset[int]) -> dict[Address, int]:
        if not (fitting := self.fitting(stage)):
            return {}
        first = fitting[0]
        # The list is in order, so its far end is the likeliest to differ from its start.
        return {
            at: first[at.row][at.place]
            for at in self._hidden
            if all(rows[at.row][at.place] == first[at.row][at.place] for rows in reversed(fitting))
        }

    def waves(self, without: int | None = None) -> list[dict[Address, int]]:
        """The waves, as far as they go, perhaps with one clue left out."""
        waves: list[dict[Address, int]] = []
        up: dict[Address, int] = {}
        while True:
            stage = frozenset(self._mystery.open_indexes(up)) - {without}
            wave = {at: number for at, number in self.certain(stage).items() if at not in up}
            if not wave:
                return waves
            waves.append(wave)
            up |= wave

    def dead_ends(self) -> Iterator[frozenset[int]]:
        """The stages at which some order of play leaves tiles hidden and no more clues to open."""
        reached = [frozenset(self._mystery.open_indexes(()))]
        for stage in reached:
            certain = self.certain(stage)
            onward = {stage.union(self._mystery.open_indexes([at])) for at in certain} - {stage}
            if not onward and len(certain) < len(self._hidden):
                yield stage
            reached += onward.difference(reached)
