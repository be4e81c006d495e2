"""One left: a look at one tile, which applies order, tiles seen elsewhere and misses together."""

from typing import NamedTuple

from davinci_core.reasoning.notes import Notes, bits
from davinci_core.reasoning.step import Step, spoken_values, step_about, this_tile
from davinci_core.reasoning.techniques import Technique
from davinci_core.reasoning.techniques.misses import missed_sentence
from davinci_core.reasoning.techniques.order import order_sentences, simplest_bounds, turns_on_a_tie
from davinci_core.reasoning.techniques.seen import seen_sentence
from davinci_core.rules.tiles import Address
from davinci_core.words import Message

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

    def explain(self, notes: Notes) -> Step:
        technique, left, parts, rests_on = account(notes, self.cell)
        return step_about(notes, technique, self.cell, left, parts, rests_on)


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


class Account(NamedTuple):
    """The sentences that narrow a cell down to `left`, without the conclusion."""

    technique: Technique
    left: int
    parts: list[Message]
    rests_on: list[Address]


def account(
    notes: Notes, cell: int, about: int | None = None, this: Message | None = None
) -> Account:
    """Tell what is obvious about a cell, or only about some of the tiles that it might be."""
    layout = notes.layout
    marks, missed = notes.marks[cell], layout.missed[cell]
    this = this or this_tile(layout.colours[cell])
    noted = marks != layout.anything[cell]
    tiles = marks if about is None else about
    among = tiles & ~(notes.seen | missed)
    if about is None and not noted:
        left, right = simplest_bounds(notes, cell, among, start=1)
    else:
        left, right = simplest_bounds(notes, cell, among if noted else tiles)
    in_order = tiles & left.allows & right.allows
    parts = []
    if noted and about is None:
        parts.append(Message("step.noted", this=this, values=spoken_values(marks)))
    order = order_sentences(left, right, Message("step.it") if parts else this)
    if order and turns_on_a_tie(left, right, in_order, among):
        order.append(Message("step.tie"))
    parts += order
    seen, miss = in_order & notes.seen, in_order & missed & ~notes.seen
    if order and seen | miss and about is None:
        parts.append(Message("step.leaves", values=spoken_values(in_order)))
    if not parts and about is None:
        parts.append(Message("step.anything", this=this))
    if seen:
        parts.append(seen_sentence(seen))
    if miss:
        parts.append(missed_sentence(miss))
    rest = in_order & ~seen & ~miss
    rests_on = [*left.rests_on, *right.rests_on, *map(notes.where, bits(seen))]
    if rest.bit_count() == 1 and ((seen and miss) or (noted and not order)):
        return Account(Technique.ONE_LEFT, rest, parts, rests_on)
    technique = Technique.MISSES if miss else Technique.SEEN if seen else Technique.ORDER
    return Account(technique, rest, parts, rests_on)
