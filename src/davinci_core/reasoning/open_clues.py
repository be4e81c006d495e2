"""A mystery's open clues as the techniques see them, and what those techniques share."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from davinci_core.reasoning.beats import Beat
from davinci_core.reasoning.inference import Inference
from davinci_core.reasoning.letters import Letters
from davinci_core.reasoning.notes import Notes, bits, tile_of
from davinci_core.reasoning.refuting import plainly_not
from davinci_core.rules.clues import Clue
from davinci_core.rules.tiles import Address
from davinci_core.words import Message


class Doubt(NamedTuple):
    """The two tiles that a hidden tile could be at the start, and the tiles that showed it."""

    tiles: int
    sources: tuple[Address, ...]


class OpenClue(NamedTuple):
    number: int
    """Its index among the mystery's clues, by which the page lights it."""
    clue: Clue
    holder: Message | None
    """The name of whoever holds the row that it speaks of."""
    doubt: Doubt | None = None
    """For "knew" and "couldn't tell", if they can be read plainly. If not, only counting helps."""

    def spoken(self, letters: Letters) -> Message:
        return self.clue.spoken(letters.of, self.holder)

    def row(self, notes: Notes) -> tuple[Address, ...]:
        """The tiles of the row that it speaks of."""
        return self.clue.addresses(notes.layout.position)[len(self.clue.tiles) :]


def unsolved_cells(notes: Notes, addresses: Iterable[Address]) -> list[int]:
    cells = map(notes.layout.cells.get, addresses)
    return [cell for cell in cells if cell is not None and cell in notes.unsolved]


def noted(notes: Notes, address: Address) -> int:
    """The tiles that a place can be by the notes: just one, if it is up or solved."""
    if (tile := notes.layout.position.at(address).tile) is not None:
        return 1 << tile.rank
    return notes.marks[notes.layout.cells[address]]


def places_in(notes: Notes, row: Sequence[Address], tiles: int) -> list[int] | None:
    """The unsolved cells of a row in which one of these tiles fits. None if it has one already."""
    cells = unsolved_cells(notes, row)
    waiting = [notes.layout.addresses[cell] for cell in cells]
    if any(noted(notes, address) & tiles for address in row if address not in waiting):
        return None
    return [cell for cell in cells if notes.fitting(cell) & tiles]


def why_not_there(
    notes: Notes, row: Sequence[Address], tiles: int, letters: Letters
) -> Iterator[Beat]:
    """For each unsolved cell of the row in which none of these tiles fits, why they don't."""
    for cell in unsolved_cells(notes, row):
        if not notes.fitting(cell) & tiles:
            address = notes.layout.addresses[cell]
            for tile in bits(tiles & notes.layout.anything[cell]):
                step = plainly_not(notes, address, tile_of(tile).value, letters)
                yield from step.beats if step else ()


def most_telling(notes: Notes, inferences: Iterable[Inference]) -> list[Inference]:
    """Of those that change the notes, the one that leaves a tile the fewest numbers."""
    best: list[Inference] = []
    fewest = 0
    for inference in inferences:
        trial = notes.copy()
        inference.apply(trial)
        if trial.broken:
            return [inference]
        for before, after in zip(notes.marks, trial.marks, strict=True):
            if before != after and (not best or after.bit_count() < fewest):
                best, fewest = [inference], after.bit_count()
    return best
