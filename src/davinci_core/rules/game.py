"""A game: the whole table and the order of the pool, as an immutable value."""

from typing import NamedTuple

from davinci_core.rules.deal import Deal
from davinci_core.rules.moves import Draw, Move, parse_move
from davinci_core.rules.notation import Slot
from davinci_core.rules.record import read_record
from davinci_core.rules.table import Table
from davinci_core.rules.tiles import Tile, tile_set
from davinci_core.rules.view import View


class Game(NamedTuple):
    """Seats are counted from zero: seat 0 is `a`, and starts."""

    table: Table
    pool: tuple[Tile, ...]

    @classmethod
    def deal(cls, players: int = 2, seed: int | None = None, *, jokers: bool = False) -> "Game":
        return cls.start(Deal.shuffle(players, seed, jokers))

    @classmethod
    def start(cls, deal: Deal) -> "Game":
        return cls(Table.start(deal.hands, deal.jokers), deal.pool)

    @classmethod
    def parse(cls, record: str) -> "Game":
        """Read a full record. It doesn't give the order of what is left, so that ascends."""
        table = read_record(record, full=True)
        in_play = {tile.slot.tile for row in (*table.rows, [table.drawn]) for tile in row if tile}
        return cls(table, tuple(tile for tile in tile_set(table.jokers) if tile not in in_play))

    @property
    def turn(self) -> int:
        return self.table.turn

    @property
    def winner(self) -> int | None:
        return self.table.winner

    @property
    def record(self) -> str:
        return self.table.record

    def legal_moves(self) -> list[Move]:
        return self.table.legal_moves()

    def view(self, seat: int | None) -> View:
        return View(seat, self.table.seen_by(seat))

    def play(self, move: Move | str) -> "Game":
        """The game after a move by the seat whose turn it is, or an `IllegalMoveError`."""
        if isinstance(move, str):
            move = parse_move(move)
        if not isinstance(move, Draw):
            return Game(self.table.after(move), self.pool)
        drawn = next((tile for tile in self.pool if tile.colour == move.colour), None)
        table = self.table.after(move, Slot(move.colour, drawn.value if drawn else None))
        return Game(table, tuple(tile for tile in self.pool if tile != drawn))
