"""What anyone can work out about a seat's secret tiles, by counting open tiles and misses.

An opponent also sees their own tiles. So what is certain to an onlooker is certain to them.
"""

from math import prod
from typing import NamedTuple

from davinci_core.counting import Odds, odds
from davinci_core.rules.position import Position
from davinci_core.rules.table import Table
from davinci_core.rules.tiles import JOKER, Address, Colour, Tile
from davinci_core.rules.view import View

_MOST_STATES = 500


class Secret(NamedTuple):
    """A face-down tile, and the values that an onlooker can't rule out for it."""

    address: Address
    tile: Tile
    fitting: tuple[int, ...]

    @property
    def certain(self) -> bool:
        return len(self.fitting) == 1


class Secrets(NamedTuple):
    by_serial: dict[int, Secret]
    exact: bool
    """False if rows were left out of the count. An onlooker may then be able to rule out more."""


def public_odds(table: Table, seat: int) -> Odds:
    """An onlooker's chances for the row of `seat`.

    A drawn tile could be any that is left, so it is left out. While very much is hidden, so are
    the hidden tiles of the most hidden other rows: they tell least, and cost most to count.
    """
    position = View(None, table._replace(drawn=None).seen_by(None)).position
    rows = list(position.rows)
    others = [other for other in range(len(rows)) if other != seat]
    for other in sorted(others, key=lambda other: -len(table.face_down(other))):
        if _states(position) > _MOST_STATES:
            rows[other] = tuple(slot for slot in rows[other] if slot.value is not None)
            position = position._replace(rows=tuple(rows))
    return odds(position)


def _states(position: Position) -> float:
    """Roughly how many states counting must follow at once."""
    hidden, known = position.hidden(), position.known()
    states = float(prod(1 + sum(a.row == r for a in hidden) for r in range(len(position.rows))))
    for colour in Colour:
        if position.jokers and Tile(JOKER, colour) not in known:
            states *= 1 + sum(position.at(address).colour == colour for address in hidden) / 2
    return states


def secrets(table: Table, seat: int) -> Secrets:
    """`table` must know the tiles of `seat`."""
    public = public_odds(table, seat)
    found = {
        table.at(address).serial: Secret(address, tile, tuple(public.tiles[address]))
        for address in table.face_down(seat)
        if (tile := table.at(address).slot.tile)
    }
    hidden = sum(not tile.face_up for row in table.rows for tile in row)
    return Secrets(found, len(public.tiles) == hidden)
