"""Proofs as a person would find them. The counting solver only says when to stop looking."""

from collections.abc import Iterable, Iterator, Mapping
from typing import TypeAlias

from davinci_core.counting import odds
from davinci_core.reasoning.explain import explain, folded, tell_each
from davinci_core.reasoning.inference import Inference, follow
from davinci_core.reasoning.letters import Letters
from davinci_core.reasoning.notes import Notes, mask_of
from davinci_core.reasoning.search import Search
from davinci_core.reasoning.step import Step
from davinci_core.reasoning.techniques.count import by_count
from davinci_core.reasoning.techniques.one_left import Look
from davinci_core.rules.position import Position
from davinci_core.rules.tiles import Address

Marks: TypeAlias = Mapping[Address, Iterable[int]]
"""Pencil marks: the values that are still thought possible for some hidden tiles."""


def next_step(
    position: Position, marks: Marks | None = None, letters: Letters | None = None
) -> Step | None:
    """The easiest way to solve one more tile, as one step. That tile gets the first free letter.

    Where no technique solves one, the step is a `Technique.COUNT`: about a tile that is certain by
    count alone, or else about the best guess. None if nothing is hidden or nothing fits.

    Pencil marks may be guesses, so nothing is concluded from them. They only spare the player a
    look at a tile that would end in exactly those marks.
    """
    found, letters = odds(position), letters or Letters()
    if (best := found.best_guess()) is None:
        return None
    notes = Notes.of(position)
    if not best.certain or not (plan := Search().to_next_tile(notes)):
        return by_count(position, found, best.address, letters)
    ahead = notes.copy()
    follow(ahead, plan)
    for cell in set(notes.unsolved) - set(ahead.unsolved):
        letters.of(notes.layout.addresses[cell])
    steps = tell_each(notes, _not_yet_pencilled(notes, plan, marks or {}), letters)
    return folded(steps, letters)[0]


def _not_yet_pencilled(notes: Notes, plan: list[Inference], marks: Marks) -> Iterator[Inference]:
    """The plan without the first looks that the player has already made, which are applied to
    `notes` when their turn comes."""
    layout = notes.layout
    for inference in plan:
        if isinstance(inference, Look):
            cell = inference.cell
            pencilled = mask_of(layout.colours[cell], marks.get(layout.addresses[cell], ()))
            first_look = notes.marks[cell] == layout.anything[cell]
            if first_look and pencilled.bit_count() > 1 and pencilled == notes.fitting(cell):
                inference.apply(notes)
                continue
        yield inference


def proof(
    position: Position, address: Address, letters: Letters | None = None
) -> list[Step] | None:
    """Only the steps that one tile needs, or None if it isn't a hidden tile that is certain.
    If no technique gets there, the proof is one `Technique.COUNT` step."""
    found, letters = odds(position), letters or Letters()
    if address not in found.certain():
        return None
    letters.of(address)
    notes = Notes.of(position)
    cell = notes.layout.cells[address]
    plan = Search().prove(notes, lambda ahead: cell not in ahead.unsolved)
    return explain(notes, plan, letters) if plan else [by_count(position, found, address, letters)]


def walk_through(position: Position, letters: Letters | None = None) -> list[Step]:
    """A step for every tile that is certain. Later steps build on what earlier ones crossed out."""
    found, letters = odds(position), letters or Letters()
    notes, search = Notes.of(position), Search()
    layout = notes.layout
    certain = {layout.cells[address]: value for address, value in found.certain().items()}
    steps = []
    while waiting := [cell for cell in notes.unsolved if cell in certain]:
        if plan := search.to_next_tile(notes):
            steps += explain(notes, plan, letters)
        else:
            cell = waiting[0]
            steps.append(by_count(position, found, layout.addresses[cell], letters))
            notes.write(cell, mask_of(layout.colours[cell], [certain[cell]]))
    return steps
