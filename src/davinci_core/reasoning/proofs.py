"""Proofs as a person would find them. The counting solver only says when to stop looking."""

from collections.abc import Iterable, Iterator, Mapping
from typing import TypeAlias

from davinci_core.counting import Odds, odds
from davinci_core.reasoning.explain import tell, tell_all
from davinci_core.reasoning.notes import Notes, mask_of
from davinci_core.reasoning.search import Search
from davinci_core.reasoning.step import Step
from davinci_core.reasoning.techniques.count import by_count
from davinci_core.rules.position import Position
from davinci_core.rules.tiles import Address

Marks: TypeAlias = Mapping[Address, Iterable[int]]
"""Pencil marks: the values that are still thought possible for some hidden tiles."""


def next_step(position: Position, marks: Marks | None = None) -> Step | None:
    """The easiest step on the way to the next certain tile, given these pencil marks.

    Where no technique leads to one, the step is a `Technique.COUNT`: about a tile that is certain
    by count alone, or else about the best guess. None if nothing is hidden or nothing fits.
    Marks that leave out a value which is still possible are ignored.
    """
    found = odds(position)
    if (best := found.best_guess()) is None:
        return None
    notes = Notes.of(position, sound_marks(found, marks or {}))
    if best.certain and (plan := Search().to_next_tile(notes)):
        return tell(notes, plan[0])
    return by_count(position, found, best.address)


def sound_marks(found: Odds, marks: Marks) -> dict[Address, set[int]]:
    kept = {address: set(chosen) for address, chosen in marks.items() if address in found.tiles}
    return {a: chosen for a, chosen in kept.items() if found.tiles[a].keys() <= chosen}


def proof(position: Position, address: Address) -> list[Step] | None:
    """Only the steps that one tile needs, or None if it isn't a hidden tile that is certain.
    If no technique gets there, the proof is one `Technique.COUNT` step."""
    found = odds(position)
    if address not in found.certain():
        return None
    notes = Notes.of(position)
    cell = notes.layout.cells[address]
    plan = Search().prove(notes, lambda ahead: cell not in ahead.unsolved)
    return tell_all(notes, plan) if plan else [by_count(position, found, address)]


def walk_through(position: Position) -> list[Step]:
    """One hint after another, until every tile that is certain is solved."""
    return list(_walk(position))


def _walk(position: Position) -> Iterator[Step]:
    found = odds(position)
    notes, search = Notes.of(position), Search()
    layout = notes.layout
    certain = {layout.cells[address]: value for address, value in found.certain().items()}
    while waiting := [cell for cell in notes.unsolved if cell in certain]:
        if plan := search.to_next_tile(notes):
            yield from tell_all(notes, plan[:1])
        else:
            cell = waiting[0]
            yield by_count(position, found, layout.addresses[cell])
            notes.write(cell, mask_of(layout.colours[cell], [certain[cell]]))
