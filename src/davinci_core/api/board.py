"""Tiles, chances and the tracker in the form that the page's board draws. A joker's value is 12."""

from typing import Literal, TypeAlias, TypedDict

from davinci_core.counting import Odds
from davinci_core.errors import DavinciError
from davinci_core.rules.moves import Guess
from davinci_core.rules.notation import Text, read_address
from davinci_core.rules.position import Position, Slot
from davinci_core.rules.table import Table, TableTile
from davinci_core.rules.tiles import Address, Colour, tile_set
from davinci_core.words import Message

Letter: TypeAlias = Literal["B", "W"]
State: TypeAlias = Literal["hidden", "secret", "open"]
"""Hidden from the viewer; the viewer's own and still secret; or face up for all."""

Lit: TypeAlias = Literal["right", "wrong", "moved"]


class TileData(TypedDict):
    at: str
    key: str
    colour: Letter
    value: int | None
    state: State
    misses: list[int]


class ChanceData(TypedDict):
    value: int
    count: float
    chance: float


class TrackedTile(TypedDict):
    colour: Letter
    value: int
    seen: bool


class RowData(TypedDict):
    tiles: list[TileData]
    drawn: TileData | None
    out: bool


class TableData(TypedDict):
    rows: list[RowData]
    lit: dict[str, Lit]
    """The tiles that the last event was about, or all events since `lit_since`."""


def letter(colour: Colour) -> Letter:
    return "W" if colour else "B"


def tile_data(address: Address, slot: Slot) -> TileData:
    return {
        "at": str(address),
        "key": str(address),
        "colour": letter(slot.colour),
        "value": slot.value,
        "state": "hidden" if slot.value is None else "open",
        "misses": list(slot.misses),
    }


def rows_data(position: Position) -> list[list[TileData]]:
    return [
        [tile_data(Address(r, place), slot) for place, slot in enumerate(row)]
        for r, row in enumerate(position.rows)
    ]


def chances_data(found: Odds) -> dict[str, list[ChanceData]]:
    return {
        str(address): [
            {"value": c.value, "count": c.arrangements, "chance": c.chance} for c in tile.values()
        ]
        for address, tile in found.tiles.items()
    }


def tracker_data(position: Position) -> list[TrackedTile]:
    known = position.known()
    return [
        {"colour": letter(tile.colour), "value": tile.value, "seen": tile in known}
        for tile in tile_set(position.jokers)
    ]


def hidden_address(position: Position, at: str) -> Address:
    """The hidden tile that the page means by `at`."""
    address = read_address(Text.of(at))
    if address not in position.hidden():
        raise DavinciError(Message("api.not_hidden"))
    return address


def _table_tile(at: str, tile: TableTile) -> TileData:
    state: State = "open" if tile.face_up else "hidden" if tile.value is None else "secret"
    return {
        "at": at,
        "key": str(tile.serial),
        "colour": letter(tile.colour),
        "value": tile.value,
        "state": state,
        "misses": list(tile.misses),
    }


def table_data(table: Table, lit_since: int = -1) -> TableData:
    """Everything that `table` knows goes to the page: pass a view's, unless the game is over."""
    drawn = table.drawn and _table_tile(str(Address(len(table.rows), 0)), table.drawn)
    rows: list[RowData] = [
        {
            "tiles": [_table_tile(str(Address(seat, i)), tile) for i, tile in enumerate(row)],
            "drawn": drawn if seat == table.turn else None,
            "out": table.is_out(seat),
        }
        for seat, row in enumerate(table.rows)
    ]
    lit: dict[str, Lit] = {}
    for event in table.events[lit_since:]:
        guessed = isinstance(event.move, Guess)
        for tile in (tile for row in rows for tile in row["tiles"]):
            if tile["key"] == str(event.serial):
                lit[tile["at"]] = "right" if event.hit else "wrong" if guessed else "moved"
    return {"rows": rows, "lit": lit}
