"""A view: a game as one seat sees it. Bots, the coach and the page get nothing else."""

from typing import NamedTuple

from davinci_core.errors import NotationError
from davinci_core.rules.moves import Move
from davinci_core.rules.position import Position
from davinci_core.rules.record import read_record
from davinci_core.rules.table import Table
from davinci_core.rules.tiles import ROW_LETTERS
from davinci_core.words import Message


class View(NamedTuple):
    """`table` holds no value that `seat` can't see. A seat of None is an onlooker."""

    seat: int | None
    table: Table

    @classmethod
    def parse(cls, record: str) -> "View":
        """Read the view of the seat to move. Other seats' secrets, if given, are dropped."""
        table = read_record(record, full=False)
        seat = table.turn
        own = [tile.slot for tile in table.dealt[seat]]
        own += [event.shown for event in table.events if event.seat == seat and event.shown]
        if table.winner is None and any(slot.value is None for slot in own):
            raise NotationError(Message("notation.wrong_seat", seat=ROW_LETTERS[seat]))
        return cls(seat, table.seen_by(seat))

    def __str__(self) -> str:
        return self.record

    @property
    def record(self) -> str:
        return self.table.record

    @property
    def position(self) -> Position:
        """What the seat knows now. A drawn tile is a last row of its own."""
        table = self.table
        rows = (*table.rows, (table.drawn,)) if table.drawn else table.rows
        return Position(tuple(tuple(tile.slot for tile in row) for row in rows), table.jokers)

    def legal_moves(self) -> list[Move]:
        return self.table.legal_moves() if self.seat == self.table.turn else []
