"""Moves as options to choose from: their words, and letters for the tiles that they aim at."""

from collections.abc import Sequence

from davinci_core.reasoning import Letters
from davinci_core.rules.moves import Draw, Guess, Keep, Move, Reveal, Show
from davinci_core.rules.table import Table
from davinci_core.rules.tiles import Address, ordinal, spoken_value
from davinci_core.words import Message


def letters_for(moves: Sequence[Move]) -> dict[Address, str]:
    """From the left, so that the letters don't betray which move is best."""
    letters = Letters()
    aimed_at = sorted({move.address for move in moves if isinstance(move, Guess)})
    return {address: letters.of(address) for address in aimed_at}


def question(table: Table) -> Message:
    return Message(f"option.question.{table.phase}")


def option_label(move: Move, table: Table, letters: dict[Address, str]) -> Message:
    match move:
        case Draw(colour):
            return Message("option.draw", colour=colour.spoken)
        case Guess(address, value):
            return Message("option.guess", tile=letters[address], value=spoken_value(value))
        case Keep(place) if len(table.places()) > 1:
            return Message("option.keep", place=ordinal(place))
        case Show(place):
            return Message("option.show", place=ordinal(place))
        case Reveal(address) if tile := table.at(address).slot.tile:
            return Message("option.reveal", tile=tile.spoken)
    return Message("option.stop")
