"""A beat: one cause, what it crosses out, and the few words that say so."""

from collections.abc import Iterator
from typing import Literal, NamedTuple, TypeAlias

from davinci_core.reasoning.ways import Ways
from davinci_core.rules.tiles import Address, Colour, Tile
from davinci_core.words import Message

Cause: TypeAlias = Literal[
    "left", "right", "seen", "missed", "noted", "taken", "place", "suppose", "what-if", "count",
    "clue",
]  # fmt: skip
"""`left`, `right`: the order of the row, from that side. `noted`: an earlier step crossed it out.
`taken`: other hidden tiles need it. `place`: a tile must be somewhere. `suppose` begins a what-if,
and `what-if` draws its conclusion. `clue`: something that is not on the table."""


class Candidates(NamedTuple):
    """What a hidden tile can be before and after a beat. One value solves it, and none is a
    contradiction."""

    address: Address
    colour: Colour
    before: tuple[int, ...]
    after: tuple[int, ...]


class Places(NamedTuple):
    """The hidden tiles that might be one given tile: all of them, and those that are not yet
    crossed out before and after a beat. If none is left, that is a contradiction."""

    tile: Tile
    every: tuple[Address, ...]
    before: tuple[Address, ...]
    after: tuple[Address, ...]


class Beat(NamedTuple):
    cause: Cause
    says: tuple[Message, ...]
    strip: Candidates | None = None
    """None while the beat is about `places` or `ways` alone."""
    sources: tuple[Address, ...] = ()
    """The tiles that cause it."""
    limits: tuple[tuple[Address, int], ...] = ()
    """For order: the least (or from the right, the most) that each hidden source can be."""
    clue: str | None = None
    """The caller's own id of a clue that causes it."""
    supposed: bool = False
    """It holds only within a what-if."""
    places: Places | None = None
    ways: Ways | None = None

    @property
    def message(self) -> Message:
        return Message("step.sentences", parts=self.says)

    @property
    def address(self) -> Address | None:
        return self.strip.address if self.strip else None

    def adding(self, *sentences: Message) -> "Beat":
        return self._replace(says=(*self.says, *sentences))

    def after_saying(self, *sentences: Message) -> "Beat":
        return self._replace(says=(*sentences, *self.says))

    def tiles(self) -> Iterator[Address]:
        """Every tile that it speaks of."""
        if self.address is not None:
            yield self.address
        yield from self.sources
        yield from self.places.every if self.places else ()
        yield from self.ways.columns if self.ways else ()
