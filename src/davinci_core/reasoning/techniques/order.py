"""Order: a tile lies between its neighbours, and leaves room for hidden ones."""

from typing import Literal, NamedTuple, TypeAlias

from davinci_core.reasoning.letters import Letters
from davinci_core.reasoning.notes import (
    JOKERS,
    NUMBERED,
    Notes,
    above,
    below,
    bits,
    highest,
    lowest,
    tile_of,
    twin_of,
)
from davinci_core.reasoning.phrases import spoken_number, spoken_tile
from davinci_core.reasoning.strip import Strip
from davinci_core.rules.tiles import Address
from davinci_core.words import Message

RUNG = 1

Direction: TypeAlias = Literal["left", "right"]


class Bound(NamedTuple):
    """Why one side of a row limits a cell."""

    side: Direction
    allows: int = NUMBERED | JOKERS
    known: int = 0
    """The tile in sight or solved that it is counted from. 0 if it is counted from the end of the
    row, or from what the notes say of the first hop."""
    hops: tuple[tuple[int, int], ...] = ()
    """The hidden cells on the way, each with the most outward tile that it can be."""

    def outermost(self, tiles: int) -> int:
        return lowest(tiles) if self.side == "left" else highest(tiles)

    def inward_of(self, tile: int) -> int:
        return (above if self.side == "left" else below)(tile) | JOKERS

    def including(self, notes: Notes, cell: int) -> "Bound":
        """The bound beyond one more hidden cell. Where no number fits that, it stays as it is."""
        if not (tiles := notes.layout.anything[cell] & self.allows & NUMBERED):
            return self
        edge = self.outermost(tiles)
        return Bound(self.side, self.inward_of(edge), self.known, (*self.hops, (cell, edge)))

    def twin(self) -> int:
        """The other tile with the number of the known neighbour, if no room is left in between."""
        return twin_of(self.known) if self.known and not self.hops else 0

    def excludes_twin(self, among: int) -> bool:
        """Whether one of these is crossed out only because black stands left of white."""
        return bool(self.twin() & among & ~self.allows)

    def limits(self, notes: Notes) -> list[tuple[Address, int]]:
        return [(notes.layout.addresses[cell], tile_of(tile).value) for cell, tile in self.hops]

    def sources(self, notes: Notes) -> list[Address]:
        """The tiles on the way, and any joker in sight that is why one of them is a number."""
        tiles = self.known
        for cell, _ in self.hops:
            tiles |= notes.marks[cell] & JOKERS & notes.seen
        return [*map(notes.where, bits(tiles)), *(address for address, _ in self.limits(notes))]


def bounds(notes: Notes, cell: int, side: Direction) -> list[Bound]:
    """Ever stronger and harder reasons: none, the nearest known number, room for the hidden tiles
    in between as well, and what the notes say about those."""
    layout, none = notes.layout, Bound(side)
    outer, between = (layout.left if side == "left" else layout.right)[cell]

    def counted_from(tile: int) -> Bound:
        return Bound(side, none.inward_of(tile), tile)

    plain = none
    if ruled_out := NUMBERED & ~outer:
        plain = counted_from(highest(ruled_out) if side == "left" else lowest(ruled_out))
    roomy = noted = plain
    for other in between:
        marks = notes.marks[other] & NUMBERED
        if notes.may_be_joker(other) or not marks:
            continue
        edge = none.outermost(marks)
        if other not in notes.unsolved and edge & noted.allows:
            plain = roomy = noted = counted_from(edge)
            continue
        roomy, noted = roomy.including(notes, other), noted.including(notes, other)
        if noted.allows & ~none.inward_of(edge):
            noted = Bound(side, none.inward_of(edge), hops=((other, edge),))
    return [none, plain, roomy, noted]


def simplest_bounds(notes: Notes, cell: int, among: int, start: int = 0) -> tuple[Bound, Bound]:
    """The easiest reasons that cross out as many of these tiles as order can."""
    left, right = bounds(notes, cell, "left"), bounds(notes, cell, "right")
    target = among & left[-1].allows & right[-1].allows
    first = next(b for b in left[start:] if among & b.allows & right[-1].allows == target)
    return first, next(b for b in right[start:] if among & b.allows & first.allows == target)


def bound_against(notes: Notes, cell: int, tile: int) -> Bound | None:
    """The easiest reason from either side that a tile doesn't fit a cell, if there is one."""
    sides = zip(bounds(notes, cell, "left"), bounds(notes, cell, "right"), strict=True)
    return next((bound for both in sides for bound in both if not bound.allows & tile), None)


def strike_beyond(strip: Strip, bound: Bound, *, tie: bool) -> None:
    """Strike out what a bound forbids, if anything. With `tie`, recall the rule on ties."""
    if not (struck := strip.remaining & ~bound.allows):
        return
    notes = strip.notes
    says = bound_sentences(notes, strip.cell, bound, strip.letters)
    if tie:
        says.append(Message("step.tie"))
    if strip.remaining & JOKERS and notes.may_be_joker(strip.cell):
        says.append(Message("step.joker.anywhere", tile=strip.letter))
    strip.strike(struck, bound.side, says, bound.sources(notes), bound.limits(notes))


def bound_sentences(notes: Notes, cell: int, bound: Bound, letters: Letters) -> list[Message]:
    """What each tile on the way is at least or at most, from the outside in."""
    side, way = bound.side, bound.including(notes, cell).hops
    letter = letters.of(notes.layout.addresses[cell])
    if not way:
        return [Message(f"step.order.{side}.end", tile=letter, known=spoken_tile(bound.known))]
    limits, previous = [], bound.known
    for other, edge in way:
        # The colour explains why two tiles in a row may have the same number.
        limit = spoken_tile(edge) if twin_of(edge) == previous else spoken_number(edge)
        limits.append((letters.of(notes.layout.addresses[other]), limit))
        previous = edge
    says = []
    if notes.layout.position.jokers and (count := len(bound.hops)):
        names = [name for name, _ in limits[:count]]
        says.append(Message("step.joker.not", tiles=names, count=count))
    (name, limit), *rest = limits
    if bound.known:
        known = spoken_tile(bound.known)
        says.append(Message(f"step.order.{side}", tile=name, known=known, limit=limit))
    else:
        says.append(Message(f"step.order.{side}.from", tile=name, limit=limit))
    if rest:
        parts = [
            Message(f"step.room.{side}.{'next' if index else 'first'}", tile=name, limit=limit)
            for index, (name, limit) in enumerate(rest)
        ]
        says.append(Message("step.room", parts=parts))
    if way == bound.hops:
        says.append(Message("step.room.none", tile=letter))
    return says
