"""A position: the rows on the table as one person knows them."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from davinci_core.errors import NotationError
from davinci_core.rules.notation import Slot, Text, check_rows, read_jokers, read_rows, write_rows
from davinci_core.rules.tiles import JOKER, ROW_LETTERS, Address, Tile
from davinci_core.words import Message

__all__ = ["Position", "Slot"]


class Position(NamedTuple):
    """Rows of slots. `parse` checks its input; the constructor trusts its caller."""

    rows: tuple[tuple[Slot, ...], ...]
    jokers: bool = False

    @classmethod
    def parse(cls, typed: str) -> "Position":
        jokers, text = read_jokers(Text.of(typed).unquoted())
        rows = read_rows(text.cut(0, len(text.plain.rstrip("; \n"))))
        if not rows:
            raise NotationError(Message("notation.empty_position"))
        if len(rows) > len(ROW_LETTERS):
            raise NotationError(Message("notation.rows", count=len(rows), allowed=len(ROW_LETTERS)))
        jokers |= any(JOKER in (slot.value, *slot.misses) for row in rows for _, slot in row)
        check_rows(rows, jokers)
        return cls(tuple(tuple(slot for _, slot in row) for row in rows), jokers)

    def __str__(self) -> str:
        return write_rows(self.rows, self.jokers)

    def at(self, address: Address) -> Slot:
        return self.rows[address.row][address.place]

    def slots(self) -> Iterator[tuple[Address, Slot]]:
        for r, row in enumerate(self.rows):
            for place, slot in enumerate(row):
                yield Address(r, place), slot

    def hidden(self) -> list[Address]:
        return [address for address, slot in self.slots() if slot.value is None]

    def known(self) -> dict[Tile, Address]:
        """Where each tile that is in sight stands."""
        return {tile: address for address, slot in self.slots() if (tile := slot.tile)}

    def with_slots(self, slots: Mapping[Address, Slot]) -> "Position":
        rows = [list(row) for row in self.rows]
        for (r, place), slot in slots.items():
            rows[r][place] = slot
        return Position(tuple(map(tuple, rows)), self.jokers)

    def with_values(self, values: Mapping[Address, int]) -> "Position":
        """The position with these tiles turned up. The values are not checked."""
        return self.with_slots({a: Slot(self.at(a).colour, value) for a, value in values.items()})
