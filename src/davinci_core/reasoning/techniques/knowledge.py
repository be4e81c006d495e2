"""Who knew what: what someone could tell at the start shows what they hold.

If a tile could be only one of two, whoever knew it holds the other, and whoever couldn't tell holds
neither. It has no `find`, because it needs a mystery's clues: see `inferences`.
"""

from collections.abc import Iterator
from typing import NamedTuple

from davinci_core.reasoning.beats import Beat
from davinci_core.reasoning.inference import Inference
from davinci_core.reasoning.letters import Letters
from davinci_core.reasoning.notes import Notes, bits
from davinci_core.reasoning.open_clues import (
    Doubt,
    OpenClue,
    noted,
    places_in,
    unsolved_cells,
    why_not_there,
)
from davinci_core.reasoning.phrases import spoken_number, spoken_tile, spoken_tiles
from davinci_core.reasoning.step import Step, step_of
from davinci_core.reasoning.strip import Strip
from davinci_core.reasoning.techniques import Technique
from davinci_core.reasoning.techniques.one_left import look_at
from davinci_core.rules.clues import ClueKind
from davinci_core.rules.tiles import Address
from davinci_core.words import Message, Param

RUNG = 3


def _sentence(key: str, told: OpenClue, letters: Letters, **more: Param) -> Message:
    about = letters.of(told.clue.tiles[0])
    return Message(f"step.knowledge.{key}", name=told.holder or "", about=about, **more)


def _reading(told: OpenClue, doubt: Doubt, letters: Letters) -> list[Beat]:
    """The two beats that turn what someone knew into what they hold."""
    [about], number = told.clue.tiles, str(told.number)
    at_start = _sentence("start", told, letters, tiles=spoken_tiles(doubt.tiles))
    meaning = (told.spoken(letters), _sentence(told.clue.kind, told, letters))
    return [
        Beat("clue", (at_start,), sources=(about, *doubt.sources), clue=number),
        Beat("clue", meaning, sources=(about,), clue=number),
    ]


class HoldsNeither(NamedTuple):
    told: OpenClue
    doubt: Doubt
    cell: int
    """In the row of whoever couldn't tell."""

    @property
    def technique(self) -> Technique:
        return Technique.KNOWLEDGE

    def apply(self, notes: Notes) -> None:
        if self.cell in notes.unsolved:
            if (fitting := notes.fitting(self.cell)) & self.doubt.tiles:
                notes.write(self.cell, fitting & ~self.doubt.tiles)
        elif notes.marks[self.cell] & self.doubt.tiles:
            notes.broken = True

    def explain(self, notes: Notes, letters: Letters) -> Step:
        strip = Strip(notes, self.cell, letters)
        if self.cell in notes.unsolved:
            look_at(strip)
        says = _sentence("neither", self.told, letters, tiles=spoken_tiles(self.doubt.tiles))
        strip.beats += _reading(self.told, self.doubt, letters)
        strip.strike(
            self.doubt.tiles, "clue", [says], self.told.clue.tiles, (), str(self.told.number)
        )
        return strip.step(Technique.KNOWLEDGE)


class HoldsTheOther(NamedTuple):
    """Whoever knew holds one of the two, and only one of their tiles can be that."""

    told: OpenClue
    doubt: Doubt

    @property
    def technique(self) -> Technique:
        return Technique.KNOWLEDGE

    def held(self, notes: Notes) -> int:
        """Both tiles, or just the other one once the tile that they knew is found."""
        known = noted(notes, self.told.clue.tiles[0])
        return self.doubt.tiles & ~known if known.bit_count() == 1 else self.doubt.tiles

    def apply(self, notes: Notes) -> None:
        match places_in(notes, self.told.row(notes), held := self.held(notes)):
            case []:
                notes.broken = True
            case [cell] if (fitting := notes.fitting(cell)) & ~held:
                notes.write(cell, fitting & held)

    def explain(self, notes: Notes, letters: Letters) -> Step:
        told, row, held = self.told, self.told.row(notes), self.held(notes)
        number, tiles = str(told.number), spoken_tiles(held)
        *beats, meaning = _reading(told, self.doubt, letters)
        if held != self.doubt.tiles:
            known = spoken_number(self.doubt.tiles & ~held)
            meaning = meaning.adding(_sentence("other", told, letters, value=known, tiles=tiles))
        beats += [meaning, *why_not_there(notes, row, held, letters)]
        if not (places := places_in(notes, row, held)):
            says = _sentence("nowhere", told, letters, tiles=tiles)
            beats.append(Beat("clue", (says,), sources=row, clue=number))
            return step_of(Technique.KNOWLEDGE, beats, letters)
        strip = Strip(notes, places[0], letters)
        says = _sentence("only", told, letters, tile=strip.letter, tiles=tiles)
        strip.strike(~held, "clue", [says], told.clue.tiles, (), number)
        if strip.remaining & ~notes.fitting(strip.cell):
            look_at(strip)
        strip.beats[:0] = beats
        return strip.step(Technique.KNOWLEDGE)


class CannotHold(NamedTuple):
    """Whoever knew has no room for one of the two, so the tile that they knew is that one."""

    told: OpenClue
    doubt: Doubt
    tile: int

    @property
    def technique(self) -> Technique:
        return Technique.KNOWLEDGE

    def apply(self, notes: Notes) -> None:
        for cell in unsolved_cells(notes, self.told.clue.tiles):
            if places_in(notes, self.told.row(notes), self.tile) == []:
                notes.write(cell, notes.marks[cell] & self.tile)

    def explain(self, notes: Notes, letters: Letters) -> Step:
        told, row = self.told, self.told.row(notes)
        strip = Strip(notes, notes.layout.cells[told.clue.tiles[0]], letters)
        strip.beats += _reading(told, self.doubt, letters)
        strip.beats += why_not_there(notes, row, self.tile, letters)
        other = spoken_tile(self.doubt.tiles & ~self.tile)
        says = _sentence("no_room", told, letters, lacks=spoken_tile(self.tile), has=other)
        hidden: list[Address] = [notes.layout.addresses[c] for c in unsolved_cells(notes, row)]
        strip.strike(~self.tile, "clue", [says], hidden, (), str(told.number))
        return strip.step(Technique.KNOWLEDGE)


def inferences(notes: Notes, told: OpenClue) -> Iterator[Inference]:
    """Every way to use "knew" or "couldn't tell". Some may change nothing."""
    if (doubt := told.doubt) is None:
        return
    if told.clue.kind is ClueKind.KNOWS:
        yield HoldsTheOther(told, doubt)
        yield from (CannotHold(told, doubt, tile) for tile in bits(doubt.tiles))
        return
    for address in told.row(notes):
        if address in notes.layout.cells and noted(notes, address) & doubt.tiles:
            yield HoldsNeither(told, doubt, notes.layout.cells[address])
