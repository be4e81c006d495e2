"""Telling the obvious eliminations at one tile together: order, tiles seen elsewhere and misses."""

from typing import NamedTuple

from davinci_core.reasoning.notes import JOKERS, NUMBERED, Notes, above, below, bits, values_of
from davinci_core.reasoning.step import spoken_tile, spoken_tiles, spoken_values, this_tile
from davinci_core.reasoning.techniques import Technique
from davinci_core.rules.tiles import Address, spoken_value
from davinci_core.words import Message


class Bound(NamedTuple):
    """Why one side of a row limits a slot."""

    side: str
    allows: int = NUMBERED | JOKERS
    tile: int = 0
    """The tile that it is counted from, or 0 for the end of the row."""
    exact: bool = True
    """False if that tile is only the lowest or highest that a hidden neighbour can be."""
    room: int = 0
    """How many hidden tiles must fit in between."""
    rests_on: tuple[Address, ...] = ()


class Account(NamedTuple):
    """The sentences that narrow a slot down to `left`, without the conclusion."""

    technique: Technique
    left: int
    parts: list[Message]
    rests_on: list[Address]


def bounds(notes: Notes, slot: int, side: str) -> list[Bound]:
    """Ever stronger and harder reasons: none, the nearest known number, room for the hidden tiles
    in between as well, and what the notes say about those."""
    layout = notes.layout
    outer, between = (layout.left if side == "left" else layout.right)[slot]
    beyond = above if side == "left" else below

    def counted_from(tile: int, address: Address) -> Bound:
        return Bound(side, beyond(tile) | JOKERS, tile, rests_on=(address,))

    def past(bound: Bound, other: int) -> Bound:
        tiles = layout.anything[other] & bound.allows & NUMBERED
        cites = (*bound.rests_on, *_no_joker(notes, other))
        allows = beyond(tiles) | JOKERS if tiles else bound.allows
        return bound._replace(allows=allows, room=bound.room + 1, rests_on=cites)

    plain = Bound(side)
    if outer != NUMBERED:
        tile = (NUMBERED & ~outer) + 1 >> 1 if side == "left" else outer + 1
        plain = counted_from(tile, notes.where(tile))
    roomy = noted = plain
    for other in between:
        marks = notes.marks[other] & NUMBERED
        if notes.may_be_joker(other) or not marks:
            continue
        edge = marks & -marks if side == "left" else 1 << marks.bit_length() - 1
        if other not in notes.unsolved and edge & noted.allows:
            plain = roomy = noted = counted_from(edge, layout.addresses[other])
            continue
        roomy, noted = past(roomy, other), past(noted, other)
        if noted.allows & NUMBERED & ~beyond(edge):
            cites = _no_joker(notes, other)
            noted = Bound(side, beyond(edge) | JOKERS, edge, exact=False, rests_on=cites)
    return [Bound(side), plain, roomy, noted]


def _no_joker(notes: Notes, slot: int) -> tuple[Address, ...]:
    """A hidden neighbour, with the joker in sight if that is why it must be a number."""
    joker = notes.marks[slot] & JOKERS & notes.seen
    return notes.layout.addresses[slot], *map(notes.where, bits(joker))


def simplest_bounds(notes: Notes, slot: int, among: int, start: int = 0) -> tuple[Bound, Bound]:
    """The easiest reasons that cross out as many of these tiles as order can."""
    left, right = bounds(notes, slot, "left"), bounds(notes, slot, "right")
    target = among & left[-1].allows & right[-1].allows
    first = next(b for b in left[start:] if among & b.allows & right[-1].allows == target)
    return first, next(b for b in right[start:] if among & b.allows & first.allows == target)


def account(
    notes: Notes, slot: int, about: int | None = None, this: Message | None = None
) -> Account:
    """Tell what is obvious about a slot, or only about some of the tiles that it might be."""
    layout = notes.layout
    marks, missed = notes.marks[slot], layout.missed[slot]
    this = this or this_tile(layout.colours[slot])
    noted = marks != layout.anything[slot]
    tiles = marks if about is None else about
    among = tiles & ~(notes.seen | missed)
    if about is None and not noted:
        left, right = simplest_bounds(notes, slot, among, start=1)
    else:
        left, right = simplest_bounds(notes, slot, among if noted else tiles)
    in_order = tiles & left.allows & right.allows
    parts = []
    if noted and about is None:
        parts.append(Message("step.noted", this=this, values=spoken_values(marks)))
    order = _order(left, right, Message("step.it") if parts else this)
    if order and _turns_on_a_tie(left, right, in_order, among):
        order.append(Message("step.tie"))
    parts += order
    seen, miss = in_order & notes.seen, in_order & missed & ~notes.seen
    if order and seen | miss and about is None:
        parts.append(Message("step.leaves", values=spoken_values(in_order)))
    if not parts and about is None:
        parts.append(Message("step.anything", this=this))
    if seen:
        parts.append(Message("step.seen", tiles=spoken_tiles(seen), count=seen.bit_count()))
    if miss:
        values = [spoken_value(value) for value in values_of(miss)]
        parts.append(Message("step.missed", values=values, count=len(values)))
    rest = in_order & ~seen & ~miss
    rests_on = [*left.rests_on, *right.rests_on, *map(notes.where, bits(seen))]
    if rest.bit_count() == 1 and ((seen and miss) or (noted and not order)):
        return Account(Technique.ONE_LEFT, rest, parts, rests_on)
    technique = Technique.MISSES if miss else Technique.SEEN if seen else Technique.ORDER
    return Account(technique, rest, parts, rests_on)


def _order(left: Bound, right: Bound, subject: Message) -> list[Message]:
    parts = []
    known = {b.side: spoken_tile(b.tile) for b in (left, right) if b.tile and b.exact}
    if known:
        parts.append(Message(f"step.stands.{'.'.join(known)}", this=subject, **known))
    for bound in (left, right):
        subject = Message("step.it") if parts else subject
        if not bound.exact:
            tile = spoken_tile(bound.tile)
            parts.append(Message(f"step.neighbour.{bound.side}", this=subject, tile=tile))
        if bound.room:
            key = "step.room.between" if not bound.exact else f"step.room.{bound.side}"
            parts.append(Message(key, this=subject, count=bound.room))
    return parts


def _turns_on_a_tie(left: Bound, right: Bound, in_order: int, among: int) -> bool:
    """Whether it matters that black stands left of white: a neighbour's twin is crossed out by that
    rule alone, or is the only tile that fits."""
    for bound in (left, right):
        if bound.tile and not bound.room:
            twin = 1 << (bound.tile.bit_length() - 1 ^ 1)
            if twin == in_order or twin & among & ~bound.allows:
                return True
    return False
