"""The rules: what lies on the table, and what each move does to it.

A table may have secrets (values that are None), so the same rules run a game and follow a view.
"""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from davinci_core.errors import IllegalMoveError
from davinci_core.rules.moves import Draw, Guess, Keep, Move, Reveal, Show, Stop
from davinci_core.rules.notation import Slot, write_rows
from davinci_core.rules.tiles import JOKER, Address, Colour, Tile, value_text, values
from davinci_core.words import Message, Param

HAND_SIZES = {2: 4, 3: 4, 4: 3}
"""The tiles dealt to each seat, by the number of players."""


class Phase(StrEnum):
    """What the seat to move must do."""

    DRAW = "draw"
    GUESS = "guess"
    CHOOSE = "choose"
    """After a hit: guess again, or end the turn."""
    SHOW = "show"
    REVEAL = "reveal"
    OVER = "over"


class TableTile(NamedTuple):
    """A tile in play. `serial` counts tiles as they arrive, and follows one as its row grows."""

    serial: int
    colour: Colour
    value: int | None
    face_up: bool = False
    misses: tuple[int, ...] = ()

    @property
    def slot(self) -> Slot:
        return Slot(self.colour, self.value, self.misses if self.value is None else ())

    def masked(self) -> "TableTile":
        """The tile as anyone but its holder sees it."""
        if self.face_up:
            return self
        return TableTile(self.serial, self.colour, None, misses=self.misses)


Row = tuple[TableTile, ...]


class Event(NamedTuple):
    """A move and what came of it."""

    seat: int
    move: Move
    serial: int | None = None
    """The tile that was drawn, guessed at, placed or turned up."""
    shown: Slot | None = None
    """The face of the tile that was drawn, shown or revealed."""
    hit: bool = False

    def __str__(self) -> str:
        match self.move:
            case Draw():
                return f"draw {self.shown}"
            case Guess():
                return f"{self.move} {'hit' if self.hit else 'miss'}"
            case Show() | Reveal():
                return f"{self.move} {self.shown}"
        return str(self.move)


def illegal(reason: str, **params: Param) -> IllegalMoveError:
    return IllegalMoveError(Message(f"illegal.{reason}", **params))


def places_for(row: Row, tile: TableTile) -> range:
    """Where a tile may go in a row. Jokers and secrets bound nothing."""
    first, last = 0, len(row)
    if tile.value not in (None, JOKER):
        for place, other in enumerate(row):
            if other.value in (None, JOKER):
                continue
            if (other.value, other.colour) > (tile.value, tile.colour):
                last = place
                break
            first = place + 1
    return range(first, last + 1)


class Table(NamedTuple):
    """The state of a game, apart from the order of its pool."""

    jokers: bool
    dealt: tuple[Row, ...]
    rows: tuple[Row, ...]
    pool: tuple[int, ...]
    """How many black and how many white tiles are left to draw."""
    events: tuple[Event, ...] = ()
    turn: int = 0
    phase: Phase = Phase.DRAW
    drawn: TableTile | None = None

    @classmethod
    def start(cls, hands: Sequence[Sequence[Slot | Tile]], jokers: bool) -> "Table":
        size = len(hands[0])
        rows = tuple(
            tuple(TableTile(seat * size + i, tile.colour, tile.value) for i, tile in enumerate(row))
            for seat, row in enumerate(hands)
        )
        colours = [tile.colour for row in rows for tile in row]
        return cls(
            jokers, rows, rows, tuple(len(values(jokers)) - colours.count(c) for c in Colour)
        )

    @property
    def record(self) -> str:
        deal = write_rows([[tile.slot for tile in row] for row in self.dealt], self.jokers)
        return "; ".join([deal, *map(str, self.events)])

    @property
    def winner(self) -> int | None:
        return self.turn if self.phase is Phase.OVER else None

    def is_out(self, seat: int) -> bool:
        return all(tile.face_up for tile in self.rows[seat])

    def at(self, address: Address) -> TableTile:
        if not (0 <= address.row < len(self.rows)):
            raise illegal("no_such_tile")
        if not (0 <= address.place < len(self.rows[address.row])):
            raise illegal("no_such_tile")
        return self.rows[address.row][address.place]

    def face_down(self, seat: int) -> list[Address]:
        return [Address(seat, i) for i, tile in enumerate(self.rows[seat]) if not tile.face_up]

    def targets(self) -> list[Address]:
        """The tiles at which the seat to move may guess."""
        return [a for s in range(len(self.rows)) if s != self.turn for a in self.face_down(s)]

    def places(self) -> range:
        """Where the drawn tile may go; nowhere if none is drawn."""
        return places_for(self.rows[self.turn], self.drawn) if self.drawn else range(0)

    def endings(self) -> list[Move]:
        """The ways to end the turn after a hit."""
        return [Keep(place) for place in self.places()] if self.drawn else [Stop()]

    def legal_moves(self) -> list[Move]:
        match self.phase:
            case Phase.DRAW:
                return [Draw(colour) for colour in Colour if self.pool[colour]]
            case Phase.GUESS | Phase.CHOOSE:
                guesses = [Guess(a, value) for a in self.targets() for value in values(self.jokers)]
                return [*guesses, *(self.endings() if self.phase is Phase.CHOOSE else ())]
            case Phase.SHOW:
                return [Show(place) for place in self.places()]
            case Phase.REVEAL:
                return [Reveal(address) for address in self.face_down(self.turn)]
        return []

    def seen_by(self, seat: int | None) -> "Table":
        """The table without what this seat can't see. None is an onlooker, who has no row."""

        def masked(rows: tuple[Row, ...]) -> tuple[Row, ...]:
            return tuple(
                row if s == seat else tuple(tile.masked() for tile in row)
                for s, row in enumerate(rows)
            )

        events = tuple(
            Event(event.seat, event.move, event.serial, Slot(event.move.colour))
            if event.seat != seat and isinstance(event.move, Draw)
            else event
            for event in self.events
        )
        drawn = self.drawn.masked() if self.drawn and seat != self.turn else self.drawn
        return self._replace(
            dealt=masked(self.dealt), rows=masked(self.rows), events=events, drawn=drawn
        )

    def history(self) -> list["Table"]:
        """The table before each event, and last as it is now."""
        tables = [Table.start([[tile.slot for tile in row] for row in self.dealt], self.jokers)]
        for event in self.events:
            tables.append(tables[-1].after(event.move, event.shown, event.hit))
        return tables

    def after(self, move: Move, shown: Slot | None = None, hit: bool | None = None) -> "Table":
        """The table after a move. `shown` and `hit` say what came of it: they are needed where the
        table doesn't know, and checked where it does."""
        self._check_phase(move)
        match move:
            case Draw(colour):
                return self._draw(move, shown or Slot(colour))
            case Guess():
                return self._guess(move, hit)
            case Keep() | Show():
                return self._place(move, shown)
            case Reveal(address):
                if address.row != self.turn:
                    raise illegal("reveal_own")
                tile = self._turned_up(self.at(address), shown)
                event = Event(self.turn, move, tile.serial, tile.slot)
                return self._with_tile(address, tile)._end_turn(event)
        return self._end_turn(Event(self.turn, move))

    def _check_phase(self, move: Move) -> None:
        match self.phase, move:
            case Phase.CHOOSE, Keep() if not self.drawn:
                raise illegal("nothing_to_keep")
            case Phase.CHOOSE, Stop() if self.drawn:
                raise illegal("stop_with_tile")
            case (
                (Phase.DRAW, Draw())
                | (Phase.GUESS, Guess())
                | (Phase.CHOOSE, Guess() | Keep() | Stop())
                | (Phase.SHOW, Show())
                | (Phase.REVEAL, Reveal())
            ):
                return
        raise illegal(f"phase.{self.phase}")

    def _check_new(self, colour: Colour, value: int) -> None:
        """A value that comes to light must be of a tile that exists and isn't known elsewhere."""
        if value not in values(self.jokers):
            raise illegal("no_joker")
        in_play = [tile for row in (*self.rows, [self.drawn]) for tile in row if tile]
        if any(tile.value == value and tile.colour == colour for tile in in_play):
            raise illegal("in_play", tile=colour.letter + value_text(value))

    def _draw(self, move: Draw, shown: Slot) -> "Table":
        if not self.pool[move.colour]:
            raise illegal("colour_gone", colour=move.colour.spoken)
        if shown.value is not None:
            self._check_new(move.colour, shown.value)
        drawn = TableTile(sum(map(len, self.rows)), move.colour, shown.value)
        return self._replace(
            pool=tuple(left - (colour == move.colour) for colour, left in enumerate(self.pool)),
            events=(*self.events, Event(self.turn, move, drawn.serial, shown)),
            phase=Phase.GUESS,
            drawn=drawn,
        )

    def _guess(self, move: Guess, hit: bool | None) -> "Table":
        tile = self.at(move.address)
        if move.address.row == self.turn:
            raise illegal("own_row")
        if tile.face_up:
            raise illegal("face_up")
        if move.value not in values(self.jokers):
            raise illegal("no_joker" if move.value == JOKER else "no_such_value")
        if tile.value is not None:
            if hit is not None and hit != (tile.value == move.value):
                raise illegal("was_miss" if hit else "was_hit")
            hit = tile.value == move.value
        event = Event(self.turn, move, tile.serial, hit=bool(hit))
        if hit:
            tile, phase = self._turned_up(tile, Slot(tile.colour, move.value)), Phase.CHOOSE
        else:
            tile = tile._replace(misses=tuple(sorted({*tile.misses, move.value})))
            phase = Phase.SHOW if self.drawn else Phase.REVEAL
        table = self._with_tile(move.address, tile)
        if hit and not table.targets():
            phase = Phase.OVER
        return table._replace(events=(*self.events, event), phase=phase)

    def _turned_up(self, tile: TableTile, shown: Slot | None) -> TableTile:
        if tile.face_up:
            raise illegal("face_up")
        value = shown.value if shown else tile.value
        colour = shown.colour if shown else tile.colour
        if value is None or colour != tile.colour or tile.value not in (None, value):
            raise illegal("other_tile", tile=str(tile.slot))
        if tile.value is None:
            if value in tile.misses:
                raise illegal("was_missed")
            self._check_new(colour, value)
        return TableTile(tile.serial, colour, value, face_up=True)

    def with_row(self, seat: int, row: Row) -> "Table":
        return self._replace(rows=(*self.rows[:seat], row, *self.rows[seat + 1 :]))

    def _with_tile(self, address: Address, tile: TableTile) -> "Table":
        row = self.rows[address.row]
        left, right = row[: address.place], row[address.place + 1 :]
        if address.place not in places_for(left + right, tile):
            raise illegal("out_of_order")
        return self.with_row(address.row, (*left, tile, *right))

    def _place(self, move: Keep | Show, shown: Slot | None) -> "Table":
        assert self.drawn
        tile = self._turned_up(self.drawn, shown) if isinstance(move, Show) else self.drawn
        row = self.rows[self.turn]
        if move.place not in (places := places_for(row, tile)):
            raise illegal("wrong_place", places=[place + 1 for place in places])
        event = Event(self.turn, move, tile.serial, tile.slot if tile.face_up else None)
        row = (*row[: move.place], tile, *row[move.place :])
        return self.with_row(self.turn, row)._end_turn(event)

    def _end_turn(self, event: Event) -> "Table":
        order = [(self.turn + step) % len(self.rows) for step in range(1, len(self.rows) + 1)]
        still_in = [seat for seat in order if not self.is_out(seat)]
        phase = Phase.OVER if len(still_in) == 1 else Phase.DRAW if any(self.pool) else Phase.GUESS
        events = (*self.events, event)
        return self._replace(events=events, turn=still_in[0], phase=phase, drawn=None)
