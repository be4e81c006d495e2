"""A clue about numbers crosses out what doesn't agree with it.

It has no `find`, because it needs a mystery's clues: see `inferences`.
"""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from davinci_core.reasoning.beats import Beat
from davinci_core.reasoning.inference import Inference
from davinci_core.reasoning.letters import Letters
from davinci_core.reasoning.notes import Notes, above, below, bits, mask_of, values_of
from davinci_core.reasoning.open_clues import (
    OpenClue,
    noted,
    places_in,
    unsolved_cells,
    why_not_there,
)
from davinci_core.reasoning.phrases import cannot_be, spoken_number, spoken_values
from davinci_core.reasoning.step import Step, step_of
from davinci_core.reasoning.strip import Strip
from davinci_core.reasoning.techniques import Technique
from davinci_core.reasoning.techniques.one_left import look_at
from davinci_core.rules.clues import PAIR_KINDS, Clue, ClueKind
from davinci_core.rules.tiles import NUMBERS, Address, Colour
from davinci_core.words import Message

RUNG = 2


def _of_both_colours(numbers: range | list[int]) -> int:
    return sum(mask_of(colour, numbers) for colour in Colour)


_EVEN, _ODD = _of_both_colours(NUMBERS[::2]), _of_both_colours(NUMBERS[1::2])


@cache
def _going_with(kind: ClueKind, number: int | None, is_first: bool) -> dict[int, int]:
    """For each tile that one of a clue's two can be, the tiles that the other can then be."""
    allows = Clue(kind, number=number).allows_pair
    return {
        tile: _of_both_colours([n for n in NUMBERS if (allows(n, m) if is_first else allows(m, n))])
        for m in NUMBERS
        for tile in bits(_of_both_colours([m]))
    }


class _Limit(NamedTuple):
    """The tiles that a clue leaves for a cell, and why, beyond the clue's own words."""

    allows: int
    says: tuple[Message, ...] = ()
    sources: tuple[Address, ...] = ()


class Narrowing(NamedTuple):
    """A clue held against one of the tiles that it speaks of."""

    told: OpenClue
    cell: int

    @property
    def technique(self) -> Technique:
        return Technique.CLUE

    def apply(self, notes: Notes) -> None:
        if self.cell in notes.unsolved:
            fitting = left = notes.fitting(self.cell)
            for limit in self._limits(notes, None):
                left &= limit.allows
            if left != fitting:
                notes.write(self.cell, left)

    def explain(self, notes: Notes, letters: Letters) -> Step:
        strip = Strip(notes, self.cell, letters)
        look_at(strip)
        opening = [self.told.spoken(letters)]
        for allows, says, sources in self._limits(notes, letters):
            if strip.remaining & ~allows:
                strip.strike(~allows, "clue", [*opening, *says], sources, (), str(self.told.number))
                opening = []
        return strip.step(Technique.CLUE)

    def against(self, notes: Notes, tile: int, letters: Letters) -> Step | None:
        """One beat against a tile that the clue rules out by itself. It looks no further, so it
        doesn't give the right number away."""
        strip = Strip(notes, self.cell, letters)
        for allows, says, sources in self._limits(notes, letters):
            if not tile & allows:
                reason = [cannot_be(strip.letter, tile), self.told.spoken(letters), *says]
                if self.told.clue.kind in PAIR_KINDS and noted(notes, sources[0]).bit_count() == 1:
                    value = spoken_number(noted(notes, sources[0]))
                    reason[2:] = [
                        Message("step.clue.known", other=letters.of(sources[0]), value=value)
                    ]
                strip.strike(tile, "clue", reason, sources, (), str(self.told.number))
                return step_of(Technique.CLUE, strip.beats, letters)
        return None

    def _limits(self, notes: Notes, letters: Letters | None) -> Iterator[_Limit]:
        """Without `letters` they are not worded, which is much quicker."""
        clue = self.told.clue
        if clue.kind in PAIR_KINDS:
            yield from self._by_partner(notes, letters)
        elif clue.kind is ClueKind.EVENS:
            yield from self._by_evens(notes, letters)
        elif clue.kind is ClueKind.LACKS:
            yield _Limit(~_of_both_colours([clue.number or 0]))
        else:
            yield _Limit(_ODD if clue.kind is ClueKind.ODD else _EVEN)

    def _by_partner(self, notes: Notes, letters: Letters | None) -> Iterator[_Limit]:
        """First by the numbers alone; then that two tiles differ, and ascend within a row."""
        clue, address = self.told.clue, notes.layout.addresses[self.cell]
        is_first = address == clue.tiles[0]
        partner = clue.tiles[is_first]
        theirs = noted(notes, partner)
        anything, by_number, possible = notes.layout.anything[self.cell], 0, 0
        going_with = _going_with(clue.kind, clue.number, is_first)
        for other in bits(theirs):
            tiles = going_with[other] & anything
            by_number |= tiles
            if partner.row == address.row:
                tiles &= below(other) if address < partner else above(other)
            possible |= tiles & ~other
        if letters is None:
            yield _Limit(possible)
            return
        names = {"tile": letters.of(address), "other": letters.of(partner)}
        numbers = values_of(theirs)
        if clue.kind is ClueKind.ABOVE:
            key, limit = ("higher", numbers[0]) if is_first else ("lower", numbers[-1])
            key += ".exact" if len(numbers) == 1 else ""
            says = Message(f"step.clue.{key}", limit=limit, **names)
        else:
            key = "any" if len(numbers) == len(NUMBERS) else "partner"
            key = key if by_number else "partner.none"
            named, struck = by_number, notes.fitting(self.cell) & ~by_number
            if key == "partner" and 2 * struck.bit_count() < by_number.bit_count():
                key, named = "unmatched", struck
            values = {"theirs": spoken_values(theirs), "own": spoken_values(named)}
            says = Message(f"step.clue.{key}", **values, **names)
        yield _Limit(by_number, (says,), (partner,))
        key = "twice" if partner.row != address.row else "left" if address < partner else "right"
        yield _Limit(possible, (Message(f"step.clue.{key}", **names),), (partner,))

    def _by_evens(self, notes: Notes, letters: Letters | None) -> Iterator[_Limit]:
        address, wanted = notes.layout.addresses[self.cell], self.told.clue.number or 0
        others = [other for other in self.told.row(notes) if other != address]
        even = tuple(other for other in others if not noted(notes, other) & _ODD)
        maybe = tuple(other for other in others if noted(notes, other) & _EVEN)
        if len(even) >= wanted:
            key, allows, sources = "enough", _ODD if len(even) == wanted else 0, even
        elif len(maybe) < wanted:
            key, allows, sources = "short", _EVEN if len(maybe) + 1 == wanted else 0, maybe
        else:
            return
        if letters is None:
            yield _Limit(allows)
            return
        tiles = [_called(notes, other, letters) for other in sources]
        key = f"step.evens.{key}{'' if tiles else '.none'}"
        says = Message(key, tiles=tiles, count=len(tiles), tile=letters.of(address))
        end = "impossible" if not allows else "odd" if allows == _ODD else "even"
        yield _Limit(
            allows, (says, Message(f"step.evens.{end}", tile=letters.of(address))), sources
        )


def _called(notes: Notes, address: Address, letters: Letters) -> str | Message:
    """A tile that is up goes by its number."""
    hidden = address in notes.layout.cells
    return letters.of(address) if hidden else spoken_number(noted(notes, address))


class RowHas(NamedTuple):
    """A row has some number, and only one of its tiles can be that."""

    told: OpenClue

    @property
    def technique(self) -> Technique:
        return Technique.CLUE

    @property
    def tiles(self) -> int:
        return _of_both_colours([self.told.clue.number or 0])

    def apply(self, notes: Notes) -> None:
        match places_in(notes, self.told.row(notes), self.tiles):
            case []:
                notes.broken = True
            case [cell]:
                notes.write(cell, notes.fitting(cell) & self.tiles)

    def explain(self, notes: Notes, letters: Letters) -> Step:
        row, number = self.told.row(notes), str(self.told.number)
        hidden = tuple(notes.layout.addresses[cell] for cell in unsolved_cells(notes, row))
        value = self.told.clue.number or 0
        says = [self.told.spoken(letters)]
        beats = list(why_not_there(notes, row, self.tiles, letters))
        if beats:
            where = Message("step.has.where", tiles=letters.of_all(hidden), count=len(hidden))
            beats.insert(0, Beat("clue", (*says, where), sources=hidden, clue=number))
            says = []
        if not (places := places_in(notes, row, self.tiles)):
            says.append(Message("step.has.nowhere", value=value))
            beats.append(Beat("clue", tuple(says), sources=row, clue=number))
            return step_of(Technique.CLUE, beats, letters)
        strip = Strip(notes, places[0], letters)
        says.append(Message("step.has.only", tile=strip.letter, value=value))
        strip.strike(~self.tiles, "clue", says, clue=number)
        strip.beats[:0] = beats
        return strip.step(Technique.CLUE)


def inferences(notes: Notes, told: OpenClue) -> Iterator[Inference]:
    """Every way to use a clue about numbers. Some may change nothing."""
    if told.clue.kind is ClueKind.HAS:
        yield RowHas(told)
        return
    for cell in unsolved_cells(notes, told.clue.addresses(notes.layout.position)):
        yield Narrowing(told, cell)
