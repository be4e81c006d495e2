"""What a beginner builds a bot from. The package exports all of this, so it keeps working."""

from functools import lru_cache
from typing import NamedTuple

from davinci_core.analysis.named_tiles import namings
from davinci_core.bots.levels.reader import Reader
from davinci_core.counting import odds
from davinci_core.rules.moves import Guess, Move
from davinci_core.rules.table import Phase, Table, TableTile
from davinci_core.rules.tiles import JOKER, NUMBERS, Address, Colour, Tile
from davinci_core.rules.view import View

_latest_odds = lru_cache(maxsize=1)(odds)


class HiddenTile(NamedTuple):
    """A face-down tile of an opponent, with what anyone could notice about it."""

    address: Address
    colour: Colour
    low: int
    """The nearest face-up number to its left, or else 0."""
    high: int
    """The nearest face-up number to its right, or else 11."""
    misses: list[int]
    """The numbers that were guessed on it, and were wrong."""
    seen: list[int]
    """The numbers of its colour that are in sight, the bot's own included."""
    named: list[int]
    """The numbers of its colour that its holder has guessed and missed while holding it."""

    def __str__(self) -> str:
        return str(self.address)

    def guess(self, number: int) -> Guess:
        return Guess(self.address, number)


class OwnTile(NamedTuple):
    """A face-down tile of the bot's own."""

    number: int
    colour: Colour
    named: bool
    """Whether the bot has guessed this very tile while holding it: a bluff."""


def can_guess(view: View) -> bool:
    """Whether a guess is a legal move now."""
    return view.seat == view.table.turn and view.table.phase in (Phase.GUESS, Phase.CHOOSE)


def can_stop(view: View) -> bool:
    """Whether the last guess was a hit, so that `default_move` would end the turn."""
    return view.seat == view.table.turn and view.table.phase is Phase.CHOOSE


def default_move(view: View) -> Move:
    """A legal move that takes no risk if it need not: it draws, places or turns up a tile, and ends
    the turn after a hit. Where only a guess is legal, it names 0 for the first hidden tile."""
    table = view.table
    if can_stop(view):
        endings = table.endings()
        return endings[len(table.events) % len(endings)]
    return view.legal_moves()[0] if can_guess(view) else Reader().move(view)


def hidden_tiles(view: View) -> list[HiddenTile]:
    """The opponents' face-down tiles, row by row and from left to right."""
    table = view.table
    in_sight = [tile for row in (*table.rows, [table.drawn]) for tile in row if tile]
    seen = [
        sorted(tile.value for tile in in_sight if tile.colour == colour and tile.value is not None)
        for colour in Colour
    ]
    found = []
    for seat, row in enumerate(table.rows):
        if seat == view.seat:
            continue
        named = _named_by(seat, table)
        for address in table.face_down(seat):
            tile, place = row[address.place], address.place
            found.append(
                HiddenTile(
                    address,
                    tile.colour,
                    low=max(_numbers(row[:place]), default=NUMBERS[0]),
                    high=min(_numbers(row[place:]), default=NUMBERS[-1]),
                    misses=list(tile.misses),
                    seen=list(seen[tile.colour]),
                    named=_named_while_held(tile, named),
                )
            )
    return found


def own_tiles(view: View) -> list[OwnTile]:
    """The face-down tiles in the bot's own row, from left to right."""
    if view.seat is None:
        return []
    named = _named_by(view.seat, view.table)
    return [
        OwnTile(tile.value, tile.colour, tile.value in _named_while_held(tile, named))
        for tile in view.table.rows[view.seat]
        if tile.value is not None and not tile.face_up
    ]


def chances(view: View, tile: HiddenTile) -> dict[int, float]:
    """Each number that the tile can be, with its exact chance from 0 to 1."""
    candidates = _latest_odds(view.position).tiles.get(tile.address, {})
    return {number: candidate.chance for number, candidate in candidates.items()}


def _numbers(tiles: tuple[TableTile, ...]) -> list[int]:
    return [tile.value for tile in tiles if tile.value is not None and tile.value != JOKER]


def _named_by(seat: int, table: Table) -> list[tuple[Tile, int]]:
    """Each tile that the seat named and missed, with how many tiles were in play by then."""
    return [(tile, in_play) for who, tile, in_play in namings(table) if who == seat]


def _named_while_held(tile: TableTile, named: list[tuple[Tile, int]]) -> list[int]:
    since = {other for other, in_play in named if tile.serial < in_play}
    return sorted(other.value for other in since if other.colour == tile.colour)
