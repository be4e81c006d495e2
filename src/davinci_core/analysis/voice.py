"""Seats, tiles and moves as parts of a sentence, for one reader."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from davinci_core.reasoning.letters import Holder, Letters
from davinci_core.rules.moves import Draw, Guess, Keep, Move, Reveal, Show
from davinci_core.rules.table import Table
from davinci_core.rules.tiles import Address, Tile, ordinal, spoken_value
from davinci_core.words import Message


class Voice(NamedTuple):
    """The seat `you` is spoken to, and the others are named."""

    names: Sequence[str]
    you: int | None = None
    lettered: Mapping[Address, str] | None = None
    """Tiles that carry a letter on the board, and are called by it."""

    def about(self, seat: int) -> str:
        """The end of a catalogue key that has a form for the reader and one for anyone else."""
        return "you" if seat == self.you else "other"

    def holders(self) -> list[Holder]:
        return [None if seat == self.you else name for seat, name in enumerate(self.names)]

    def letters(self) -> Letters:
        return Letters(holders=self.holders())

    def place(self, address: Address) -> Message | str:
        """Such as "Fox's third tile"."""
        if self.lettered and address in self.lettered:
            return self.lettered[address]
        key, name = f"told.tile.{self.about(address.row)}", self.names[address.row]
        return Message(key, name=name, place=ordinal(address.place))

    def own(self, seat: int, tile: Tile) -> Message:
        """Such as "your black 9"."""
        if tile.is_joker:
            return tile.spoken
        return Message(f"why.own.{self.about(seat)}", name=self.names[seat], tile=tile.spoken)

    def row(self, seat: int) -> Message:
        return Message(f"why.row.{self.about(seat)}", name=self.names[seat])

    def seat(self, seat: int) -> Message:
        return Message(f"why.seat.{self.about(seat)}", name=self.names[seat])

    def rival(self, table: Table) -> Message:
        """The one opponent of the seat to move, or else "anyone"."""
        first, *others = rivals(table)
        return Message("why.anyone") if others else self.seat(first)

    def guess(self, guess: Guess) -> Message:
        """Such as "7 for Fox's third tile"."""
        return Message("why.guess", value=spoken_value(guess.value), tile=self.place(guess.address))

    def move(self, table: Table, move: Move) -> Message:
        """A move of the seat to move, as an order: "draw black"."""
        match move:
            case Draw(colour):
                return Message("move.draw", colour=colour.spoken)
            case Guess():
                return Message("move.guess", guess=self.guess(move))
            case Keep(place) if len(table.places()) > 1:
                return Message("move.keep.at", place=ordinal(place))
            case Keep():
                return Message("move.keep")
            case Show(place):
                return Message("move.show", place=ordinal(place))
            case Reveal(address) if tile := table.at(address).slot.tile:
                return Message("move.reveal", tile=tile.spoken)
        return Message("move.stop")


def rivals(table: Table) -> list[int]:
    """The opponents of the seat to move who are still in."""
    return sorted({address.row for address in table.targets()})
