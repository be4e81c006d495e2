"""Order: a tile lies between its neighbours, and leaves room for hidden ones."""

from typing import NamedTuple

from davinci_core.reasoning.notes import (
    JOKERS,
    NUMBERED,
    Notes,
    above,
    below,
    bits,
    highest,
    lowest,
)
from davinci_core.reasoning.step import spoken_tile
from davinci_core.rules.tiles import Address
from davinci_core.words import Message

RUNG = 1


class Bound(NamedTuple):
    """Why one side of a row limits a cell."""

    side: str
    allows: int = NUMBERED | JOKERS
    tile: int = 0
    """The tile that it is counted from, or 0 for the end of the row."""
    exact: bool = True
    """False if that tile is only the lowest or highest that a hidden neighbour can be."""
    room: int = 0
    """How many hidden tiles must fit in between."""
    rests_on: tuple[Address, ...] = ()


def bounds(notes: Notes, cell: int, side: str) -> list[Bound]:
    """Ever stronger and harder reasons: none, the nearest known number, room for the hidden tiles
    in between as well, and what the notes say about those."""
    layout = notes.layout
    outer, between = (layout.left if side == "left" else layout.right)[cell]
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
        ruled_out = NUMBERED & ~outer
        tile = highest(ruled_out) if side == "left" else lowest(ruled_out)
        plain = counted_from(tile, notes.where(tile))
    roomy = noted = plain
    for other in between:
        marks = notes.marks[other] & NUMBERED
        if notes.may_be_joker(other) or not marks:
            continue
        edge = lowest(marks) if side == "left" else highest(marks)
        if other not in notes.unsolved and edge & noted.allows:
            plain = roomy = noted = counted_from(edge, layout.addresses[other])
            continue
        roomy, noted = past(roomy, other), past(noted, other)
        if noted.allows & NUMBERED & ~beyond(edge):
            cites = _no_joker(notes, other)
            noted = Bound(side, beyond(edge) | JOKERS, edge, exact=False, rests_on=cites)
    return [Bound(side), plain, roomy, noted]


def _no_joker(notes: Notes, cell: int) -> tuple[Address, ...]:
    """A hidden neighbour, with the joker in sight if that is why it must be a number."""
    joker = notes.marks[cell] & JOKERS & notes.seen
    return notes.layout.addresses[cell], *map(notes.where, bits(joker))


def simplest_bounds(notes: Notes, cell: int, among: int, start: int = 0) -> tuple[Bound, Bound]:
    """The easiest reasons that cross out as many of these tiles as order can."""
    left, right = bounds(notes, cell, "left"), bounds(notes, cell, "right")
    target = among & left[-1].allows & right[-1].allows
    first = next(b for b in left[start:] if among & b.allows & right[-1].allows == target)
    return first, next(b for b in right[start:] if among & b.allows & first.allows == target)


def order_sentences(left: Bound, right: Bound, subject: Message) -> list[Message]:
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


def turns_on_a_tie(left: Bound, right: Bound, in_order: int, among: int) -> bool:
    """Whether it matters that black stands left of white: a neighbour's twin is crossed out by that
    rule alone, or is the only tile that fits."""
    for bound in (left, right):
        if bound.tile and not bound.room:
            twin = 1 << (bound.tile.bit_length() - 1 ^ 1)
            if twin == in_order or twin & among & ~bound.allows:
                return True
    return False
