"""Why not? The shortest reason that a value, or a set of entries, is wrong."""

from collections.abc import Mapping

from davinci_core.counting import Odds, odds
from davinci_core.reasoning.explain import tell_all
from davinci_core.reasoning.notes import Notes, mask_of, values_of
from davinci_core.reasoning.search import Search
from davinci_core.reasoning.step import Step, cited, sentences, this_tile
from davinci_core.reasoning.techniques import Technique
from davinci_core.reasoning.techniques.one_left import account
from davinci_core.reasoning.techniques.what_if import chain_of, suppose
from davinci_core.rules.position import Position
from davinci_core.rules.tiles import Address, spoken_value
from davinci_core.words import Message


def refutation(position: Position, address: Address, value: int) -> list[Step] | None:
    """The shortest proof found that a hidden tile is not this value, or None if it may be.
    Its last step is about that tile."""
    return refute_entries(position, {address: value})


def refute_entries(position: Position, entries: Mapping[Address, int]) -> list[Step] | None:
    """The shortest proof found against one of the entries, or None if each could be right.

    The last step is about the entry that is wrong. The proof may take the other entries as shown:
    those that are certain, or any that the wrong one plainly clashes with.
    """
    found = odds(position)
    wrong = {a: value for a, value in sorted(entries.items()) if not found.chance(a, value)}
    if not wrong:
        return None
    right = {a: value for a, value in entries.items() if found.chance(a, value) == 1}
    for shown in ({}, right):
        notes = Notes.of(position.with_values(shown))
        for address, value in wrong.items():
            if step := _plainly_not(notes, address, value):
                return [step]
    notes = Notes.of(position.with_values(right))
    for first, entered in wrong.items():
        beside = Notes.of(position.with_values({**right, first: entered}))
        for address, value in wrong.items():
            if address != first and (step := _plainly_not(beside, address, value)):
                return [step._replace(message=sentences([Message("step.yours"), step.message]))]
    search = Search()
    proofs = [_supposed(search, notes, *entry) for entry in wrong.items()]
    if not any(proof and length(proof) <= 3 for proof in proofs):
        proofs += [_deduced(search, notes, *entry) for entry in wrong.items()]
    return min(filter(None, proofs), key=length, default=None) or [
        _never(position, found, *next(iter(wrong.items())))
    ]


def length(steps: list[Step]) -> int:
    """How many things the player is shown."""
    return sum(len(step.chain) or 1 for step in steps)


def _cell_and_tile(notes: Notes, address: Address, value: int) -> tuple[int, int]:
    cell = notes.layout.cells[address]
    return cell, mask_of(notes.layout.colours[cell], [value])


def _denial(notes: Notes, cell: int, tile: int, technique: Technique, parts: list[Message]) -> Step:
    layout, [value] = notes.layout, values_of(tile)
    message = Message("step.not", this=this_tile(layout.colours[cell]), value=spoken_value(value))
    left = values_of(notes.marks[cell] & ~tile)
    return Step(technique, layout.addresses[cell], left, (), sentences([message, *parts]))


def _plainly_not(notes: Notes, address: Address, value: int) -> Step | None:
    cell, tile = _cell_and_tile(notes, address, value)
    if not notes.marks[cell] & tile:
        return _denial(notes, cell, tile, Technique.SEEN, [Message("step.no_such_tile")])
    if notes.fitting(cell) & tile:
        return None
    technique, _, parts, rests_on = account(notes, cell, tile, Message("step.it"))
    return _denial(notes, cell, tile, technique, parts)._replace(rests_on=cited(rests_on))


def _supposed(search: Search, notes: Notes, address: Address, value: int) -> list[Step] | None:
    cell, tile = _cell_and_tile(notes, address, value)
    if (what_if := suppose(search.ladder, notes, cell, tile)) is None:
        return None
    chain = chain_of(notes, what_if)
    rests_on = cited((a for line in chain for a in (line.address, *line.rests_on)), but=address)
    step = _denial(notes, cell, tile, Technique.WHAT_IF, [Message("step.try_it")])
    return [step._replace(rests_on=rests_on, chain=chain)]


def _deduced(search: Search, notes: Notes, address: Address, value: int) -> list[Step] | None:
    cell, tile = _cell_and_tile(notes, address, value)
    plan = search.prove(notes, lambda ahead: not ahead.marks[cell] & tile)
    return tell_all(notes.copy(), plan) if plan else None


def _never(position: Position, found: Odds, address: Address, value: int) -> Step:
    message = Message(
        "step.count.never",
        this=this_tile(position.at(address).colour),
        value=spoken_value(value),
        count=found.arrangements,
    )
    rests_on = cited((other for other, _ in position.slots()), but=address)
    return Step(Technique.COUNT, address, tuple(found.tiles.get(address, ())), rests_on, message)
