"""The simplest reading of a miss: whoever names a tile is unlikely to hold it."""

from collections.abc import Iterator
from typing import NamedTuple

from davinci_core.counting import weighted_chances
from davinci_core.rules.moves import Draw, Guess
from davinci_core.rules.table import Table
from davinci_core.rules.tiles import Address, Tile
from davinci_core.rules.view import View

_FULL_WEIGHT = 1000
"""Counting takes whole numbers as weights, so that it stays exact."""


class Clue(NamedTuple):
    """What a bot read in one seat's guesses."""

    seat: int
    named: tuple[Tile, ...]
    """The tiles that this seat named and missed, and that the bot can't see."""
    bluffs: bool = False
    """Whether the bot takes this seat for a bluffer."""
    suspected: Tile | None = None
    """A named tile that the bot guesses in this seat's row all the same. It is not in `named`."""


def namings(table: Table) -> Iterator[tuple[int, Tile, int]]:
    """Each miss: who named which tile, and how many tiles had come into play by then."""
    colours = {tile.serial: tile.colour for row in table.rows for tile in row}
    in_play = sum(map(len, table.dealt))
    for seat, move, serial, _, hit in table.events:
        if isinstance(move, Draw):
            in_play += 1
        elif isinstance(move, Guess) and serial is not None and not hit:
            yield seat, Tile(move.value, colours[serial]), in_play


def doubted_columns(table: Table) -> tuple[tuple[tuple[int, int], ...], ...]:
    """For each row, the pairs of a face-down column, counted from the left, and the rank of a tile
    that the holder named while that column was there."""
    doubted: list[list[tuple[int, int]]] = [[] for _ in table.rows]
    for seat, named, in_play in namings(table):
        for column, tile in enumerate([tile for tile in table.rows[seat] if not tile.face_up]):
            if tile.serial < in_play and tile.colour == named.colour:
                doubted[seat].append((column, named.rank))
    return tuple(map(tuple, doubted))


def named_clues(view: View) -> list[Clue]:
    """For each opponent who is still in and has guessed, the tiles out of sight that it named."""
    table, seen = view.table, view.position.known()
    named: dict[int, set[Tile]] = {
        event.seat: set() for event in table.events if isinstance(event.move, Guess)
    }
    for seat, tile, _ in namings(table):
        if tile not in seen:
            named[seat].add(tile)
    return [
        Clue(seat, tuple(sorted(tiles)))
        for seat, tiles in named.items()
        if seat != view.seat and not table.is_out(seat)
    ]


def clues_for(view: View, guess: Guess) -> list[Clue]:
    """The clues as grounds for this guess, which a bot can't rest on the guessed tile's absence."""
    tile = Tile(guess.value, view.table.at(guess.address).colour)
    return [
        clue._replace(named=tuple(other for other in clue.named if other != tile), suspected=tile)
        if clue.seat == guess.address.row and tile in clue.named
        else clue
        for clue in named_clues(view)
    ]


def chances_doubting(view: View, doubt: float) -> dict[Guess, float]:
    """The exact chance of each possible guess, if an arrangement's weight is multiplied by `doubt`
    for each tile that a seat held when naming it. Rounded to 12 places."""
    table = view.table
    doubted = {
        (address, named.value)
        for seat, named, in_play in namings(table)
        for address in table.face_down(seat)
        if table.at(address).serial < in_play and table.at(address).colour == named.colour
    }

    def weight(address: Address, value: int) -> int:
        return round(doubt * _FULL_WEIGHT) if (address, value) in doubted else _FULL_WEIGHT

    return {
        Guess(address, value): round(chance, 12)
        for address, tile in weighted_chances(view.position, weight).items()
        for value, chance in tile.items()
    }
