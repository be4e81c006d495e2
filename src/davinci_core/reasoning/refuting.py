"""Why not? The shortest reason that a value, or a set of entries, is wrong."""

from collections.abc import Callable, Mapping
from itertools import groupby
from typing import NamedTuple

from davinci_core.counting import odds
from davinci_core.reasoning.explain import explain, folded, tell_each
from davinci_core.reasoning.inference import Inference
from davinci_core.reasoning.letters import Letters
from davinci_core.reasoning.notes import Notes, mask_of
from davinci_core.reasoning.phrases import cannot_be
from davinci_core.reasoning.search import ALL_TECHNIQUES, Search
from davinci_core.reasoning.step import Step, step_of
from davinci_core.reasoning.strip import Strip
from davinci_core.reasoning.techniques import Technique
from davinci_core.reasoning.techniques.count import never
from davinci_core.reasoning.techniques.misses import strike_missed
from davinci_core.reasoning.techniques.one_left import Look
from davinci_core.reasoning.techniques.order import bound_against, strike_beyond
from davinci_core.reasoning.techniques.seen import strike_seen
from davinci_core.reasoning.techniques.what_if import WhatIf, try_out
from davinci_core.rules.position import Position
from davinci_core.rules.tiles import Address
from davinci_core.words import Message

_SHORT_ENOUGH = 3
"""A what-if of this many lines is taken without looking for another proof."""


def refutation(
    position: Position,
    address: Address,
    value: int,
    techniques: frozenset[Technique] = ALL_TECHNIQUES,
    letters: Letters | None = None,
) -> list[Step] | None:
    """The shortest proof found that a hidden tile is not this value, or None if it may be.
    Its last step is about that tile."""
    return refute_entries(position, {address: value}, techniques, letters)


def refute_entries(
    position: Position,
    entries: Mapping[Address, int],
    techniques: frozenset[Technique] = ALL_TECHNIQUES,
    letters: Letters | None = None,
) -> list[Step] | None:
    """The shortest proof found against one of the entries, or None if each could be right.

    The last step is about the entry that is wrong. The proof may take the other entries as shown:
    those that are certain, or any that the wrong one plainly clashes with. It keeps to `techniques`
    if they are enough, since a harder reason is better than none.
    """
    found, letters = odds(position), letters or Letters()
    wrong = {a: value for a, value in sorted(entries.items()) if not found.chance(a, value)}
    if not wrong:
        return None
    right = {a: value for a, value in entries.items() if found.chance(a, value) == 1}
    for shown in ({}, right):
        notes = Notes.of(position.with_values(shown))
        for address, value in wrong.items():
            if step := plainly_not(notes, address, value, letters, techniques):
                return [step]
    for first, entered in wrong.items():
        beside = Notes.of(position.with_values({**right, first: entered}))
        for address, value in wrong.items():
            if address != first and (step := plainly_not(beside, address, value, letters)):
                return [step.with_beats([step.beats[0].after_saying(Message("step.yours"))])]
    steps = reasoned_against(notes, wrong, Search(techniques), letters)
    if not steps and Technique.COUNT not in techniques:
        steps = reasoned_against(notes, wrong, Search(), letters)
    return steps or [never(position, found, *next(iter(wrong.items())), letters)]


def length(steps: list[Step]) -> int:
    """How often a proof turns to another tile."""
    return sum(1 for _ in groupby(beat.address for step in steps for beat in step.beats))


def plainly_not(
    notes: Notes,
    address: Address,
    value: int,
    letters: Letters,
    techniques: frozenset[Technique] = ALL_TECHNIQUES,
) -> Step | None:
    """One beat against a value, if order, a tile elsewhere or a miss rules it out. It gives the
    simplest of those causes, and one among `techniques` if there is one."""
    cell, tile = _cell_and_tile(notes, address, value)
    if notes.fitting(cell) & tile:
        return None
    strip = Strip(notes, cell, letters)
    bound = bound_against(notes, cell, tile)
    if bound and not strip.remaining & ~bound.allows:
        bound = None  # an earlier step has crossed out all that it forbids
    applies = {
        Technique.SEEN: tile & notes.seen or not tile & notes.layout.anything[cell],
        Technique.MISSES: tile & notes.layout.missed[cell],
        Technique.ORDER: bound,
    }
    causes = [technique for technique, applied in applies.items() if applied]
    if bound and not bound.hops:
        causes.insert(0, Technique.ORDER)
    if not causes:
        strip.strike(tile, "noted", [])
        causes = [Technique.ONE_LEFT]
    technique = next((cause for cause in causes if cause in techniques), causes[0])
    if technique is Technique.ORDER and bound:
        strike_beyond(strip, bound, tie=bound.excludes_twin(tile))
    elif technique is Technique.MISSES:
        strike_missed(strip, tile)
    elif tile & notes.seen and technique is Technique.SEEN:
        strike_seen(strip, tile)
    elif technique is Technique.SEEN:
        strip.strike(tile, "seen", [Message("step.no_such_tile")])
    return step_of(technique, [strip.beats[0].after_saying(cannot_be(strip.letter, tile))], letters)


def reasoned_against(
    notes: Notes, wrong: Mapping[Address, int], search: Search, letters: Letters
) -> list[Step] | None:
    """The shortest proof that a search finds against one of these values, without any counting."""
    proofs = [_supposed(search, notes, *entry) for entry in wrong.items()]
    if not any(proof and proof.lines <= _SHORT_ENOUGH for proof in proofs):
        proofs += [_deduced(search, notes, *entry) for entry in wrong.items()]
    shortest = min(filter(None, proofs), key=lambda proof: proof.lines, default=None)
    return shortest.worded(letters) if shortest else None


class _Proof(NamedTuple):
    """A proof that is still to be worded, so that only the chosen one uses up letters."""

    lines: int
    worded: Callable[[Letters], list[Step]]


def _lines(inference: Inference) -> int:
    return 1 + len(inference.chain) if isinstance(inference, WhatIf) else 1


def _cell_and_tile(notes: Notes, address: Address, value: int) -> tuple[int, int]:
    cell = notes.layout.cells[address]
    return cell, mask_of(notes.layout.colours[cell], [value])


def _supposed(search: Search, notes: Notes, address: Address, value: int) -> _Proof | None:
    what_if = search.suppose(notes, *_cell_and_tile(notes, address, value))
    if what_if is None:
        return None

    def worded(letters: Letters) -> list[Step]:
        strip = Strip(notes, what_if.cell, letters)
        technique, chain = try_out(strip, what_if)
        rests_on = (address for line in chain for address in line.rests_on)
        return [step_of(technique, strip.beats, letters, rests_on)._replace(chain=chain)]

    return _Proof(_lines(what_if), worded)


def _deduced(search: Search, notes: Notes, address: Address, value: int) -> _Proof | None:
    cell, tile = _cell_and_tile(notes, address, value)
    plan = search.prove(notes, lambda ahead: not ahead.marks[cell] & tile)
    if not plan:
        return None

    def worded(letters: Letters) -> list[Step]:
        ahead, letter = notes.copy(), letters.of(address)
        if isinstance(plan[-1], Look):
            # One cause is enough, and the whole look might give the tile's number away.
            steps = list(tell_each(ahead, plan[:-1], letters))
            last = plainly_not(ahead, address, value, letters)
            assert last is not None
            return folded([*steps, last], letters)
        *steps, last = explain(ahead, plan, letters)
        *beats, final = last.beats
        if final.cause != "what-if":
            final = final.adding(cannot_be(letter, tile))
        return [*steps, last.with_beats([*beats, final])]

    return _Proof(sum(map(_lines, plan)), worded)
