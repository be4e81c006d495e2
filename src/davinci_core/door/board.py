"""Tiles, chances and the tracker in the form that the page's board draws. A joker's value is 12."""

from typing import Literal, TypeAlias, TypedDict

from davinci_core.counting import Odds
from davinci_core.errors import DavinciError
from davinci_core.notation import Text, read_address
from davinci_core.position import Position, Slot
from davinci_core.tiles import Address, Colour, tile_set
from davinci_core.words import Message

Letter: TypeAlias = Literal["B", "W"]
State: TypeAlias = Literal["hidden", "secret", "open"]
"""Hidden from the viewer; the viewer's own and still secret; or face up for all."""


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
        raise DavinciError(Message("door.not_hidden"))
    return address
