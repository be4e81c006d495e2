"""Only place: a tile that must be on the table fits only one cell."""

from typing import NamedTuple

from davinci_core.reasoning.beats import Beat, Places
from davinci_core.reasoning.letters import Letters
from davinci_core.reasoning.notes import Notes, bits, tile_of
from davinci_core.reasoning.phrases import (
    spoken_number,
    spoken_tile,
    spoken_values,
)
from davinci_core.reasoning.step import Step, step_of
from davinci_core.reasoning.strip import Strip
from davinci_core.reasoning.techniques import Technique
from davinci_core.reasoning.techniques.order import bound_against, bound_sentences
from davinci_core.rules.tiles import Address, values
from davinci_core.words import Message

RUNG = 2


class OnlyPlace(NamedTuple):
    tile: int

    def places(self, notes: Notes) -> list[int]:
        tile, marks = self.tile, notes.marks
        return [s for s in notes.unsolved if marks[s] & tile and notes.fitting(s) & tile]

    @property
    def technique(self) -> Technique:
        return Technique.ONLY_PLACE

    def apply(self, notes: Notes) -> None:
        if not self.tile & notes.seen:
            match self.places(notes):
                case []:
                    notes.broken = True
                case [cell]:
                    notes.write(cell, self.tile)

    def explain(self, notes: Notes, letters: Letters) -> Step:
        return _only_place(notes, self, letters)


def find(notes: Notes) -> list[OnlyPlace]:
    """A tile that must be on the table, and fits only one cell, is there. One that fits nowhere is
    a contradiction, and comes first."""
    once = twice = 0
    for cell in notes.unsolved:
        twice |= once & notes.marks[cell]
        once |= notes.marks[cell]
    missing = notes.layout.on_table & ~notes.seen
    return [OnlyPlace(tile) for tile in bits(missing & ~once or missing & ~twice)][:1]


def _only_place(notes: Notes, found: OnlyPlace, letters: Letters) -> Step:
    layout, tile, fitting = notes.layout, tile_of(found.tile), found.places(notes)
    cells = [cell for cell in notes.unsolved if layout.colours[cell] == tile.colour]
    every = tuple(layout.addresses[cell] for cell in cells)
    names, count = letters.of_all(every), len(values(layout.position.jokers))
    places = Places(tile, every, every, every)
    says = (
        Message(f"step.place.all.{tile.colour.letter}", count=count),
        Message(f"step.place.{'among' if names else 'full'}", known=tile.spoken, tiles=names),
    )
    beats = [Beat("place", says, places=places)]
    for beat, failed in _failures(notes, [c for c in cells if c not in fitting], found, letters):
        after = tuple(address for address in places.after if address not in failed)
        places = places._replace(before=places.after, after=after)
        question = Message("step.place.ask", tiles=letters.of_all(failed))
        beats.append(beat.after_saying(question)._replace(places=places))
    if fitting:
        strip = Strip(notes, fitting[0], letters)
        ending = Message("step.place.one", tile=strip.letter, known=tile.spoken)
        places = places._replace(before=places.after)
        beats.append(Beat("place", (ending,), strip.narrowed_to(found.tile), places=places))
    elif every:
        beats[-1] = beats[-1].adding(Message("step.place.none", known=tile.spoken))
    # Every tile of the colour is cited, since the step begins by counting them.
    counted = (address for address, slot in layout.position.slots() if slot.colour == tile.colour)
    return step_of(Technique.ONLY_PLACE, beats, letters, counted)


def _failures(
    notes: Notes, cells: list[int], found: OnlyPlace, letters: Letters
) -> list[tuple[Beat, list[Address]]]:
    """Why the tile fits none of these cells. Those that fail for one reason share a beat, as do
    those that lie on the way of a longer argument about room."""
    beats = {notes.layout.addresses[c]: _why_not(notes, c, found.tile, letters) for c in cells}
    longest_first = sorted(beats.values(), key=lambda beat: -len(beat.limits))
    by_reason: dict[str, tuple[Beat, list[Address]]] = {}
    for address, own in beats.items():
        beat = next((other for other in longest_first if _passes_through(other, own)), own)
        by_reason.setdefault(repr(beat), (beat, []))[1].append(address)
    return list(by_reason.values())


def _passes_through(longer: Beat, shorter: Beat) -> bool:
    way = shorter.limits
    return bool(way) and longer.cause == shorter.cause and longer.limits[: len(way)] == way


def _why_not(notes: Notes, cell: int, tile: int, letters: Letters) -> Beat:
    if notes.layout.missed[cell] & tile:
        return Beat("missed", (Message("step.place.missed", value=spoken_number(tile)),))
    bound = bound_against(notes, cell, tile)
    if bound and not bound.hops:
        known = spoken_tile(bound.known)
        says = [Message(f"step.place.{bound.side}", sought=spoken_tile(tile), known=known)]
        if bound.excludes_twin(tile):
            says.append(Message("step.tie"))
        return Beat(bound.side, tuple(says), sources=tuple(bound.sources(notes)))
    if bound and notes.marks[cell] & tile:
        says = [Message("step.place.no"), *bound_sentences(notes, cell, bound, letters)]
        limits = tuple(bound.including(notes, cell).limits(notes))
        return Beat(bound.side, tuple(says), sources=tuple(bound.sources(notes)), limits=limits)
    return Beat("noted", (Message("step.place.noted", values=spoken_values(notes.marks[cell])),))
