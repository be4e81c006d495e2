"""One left: a look at one tile, which applies order, tiles seen elsewhere and misses together."""

from typing import NamedTuple

from davinci_core.reasoning.letters import Letters
from davinci_core.reasoning.notes import Notes
from davinci_core.reasoning.step import Step
from davinci_core.reasoning.strip import Strip
from davinci_core.reasoning.techniques import Technique
from davinci_core.reasoning.techniques.misses import strike_missed
from davinci_core.reasoning.techniques.order import simplest_bounds, strike_beyond
from davinci_core.reasoning.techniques.seen import strike_seen

RUNG = 1


class Look(NamedTuple):
    """Rung 1: order, tiles seen elsewhere and misses, applied to one cell together."""

    cell: int

    @property
    def technique(self) -> Technique:
        return Technique.ONE_LEFT

    def apply(self, notes: Notes) -> None:
        if self.cell in notes.unsolved:
            notes.write(self.cell, notes.fitting(self.cell))

    def explain(self, notes: Notes, letters: Letters) -> Step:
        strip = Strip(notes, self.cell, letters)
        return strip.step(look_at(strip))


def find(notes: Notes) -> list[Look]:
    """Every cell where something obvious can be crossed out. Those with the fewest values left come
    first, and of those the ones with the least to cross out."""
    found = []
    marks, missed, seen = notes.marks, notes.layout.missed, notes.seen
    for cell in notes.unsolved:
        in_order = marks[cell] & notes.in_order(cell)
        left = in_order & ~(seen | missed[cell])
        if left != marks[cell] or not left & left - 1:
            found.append((left.bit_count(), in_order.bit_count(), cell))
    return [Look(cell) for _, _, cell in sorted(found)]


def look_at(strip: Strip) -> Technique:
    """Strike out all that is obvious, and give the technique that such a look goes by."""
    notes, cell, marks = strip.notes, strip.cell, strip.remaining
    missed = notes.layout.missed[cell]
    noted = marks != notes.layout.anything[cell]
    among = marks & ~(notes.seen | missed)
    # A first look always starts from the neighbours, even where other causes would do alone.
    left, right = simplest_bounds(notes, cell, among, start=0 if noted else 1)
    in_order = marks & left.allows & right.allows
    for bound in (left, right):
        only_twin = in_order != 0 and bound.twin() == in_order
        strike_beyond(strip, bound, tie=only_twin or bound.excludes_twin(among))
    seen, miss = in_order & notes.seen, in_order & missed & ~notes.seen
    strike_seen(strip, seen)
    strike_missed(strip, miss)
    if strip.remaining.bit_count() == 1 and ((seen and miss) or (noted and in_order == marks)):
        return Technique.ONE_LEFT
    return Technique.MISSES if miss else Technique.SEEN if seen else Technique.ORDER
