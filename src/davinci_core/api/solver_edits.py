"""Changing the solver's position by one tap."""

from typing import Literal, TypeAlias, TypedDict

from davinci_core.api.board import Letter, TileData, TrackedTile, rows_data, tracker_data
from davinci_core.api.solver_records import read_typed
from davinci_core.errors import DavinciError
from davinci_core.rules.notation import COLOURS, Text, read_address
from davinci_core.rules.position import Position, Slot
from davinci_core.rules.table import illegal
from davinci_core.rules.tiles import JOKER, Address, Colour, values
from davinci_core.words import Message, Words

_Rows: TypeAlias = list[list[Slot]]


class PositionData(TypedDict):
    """All that can be drawn of a position without counting."""

    text: str
    jokers: bool
    values: list[int]
    rows: list[list[TileData]]
    tracker: list[TrackedTile]
    ownRows: list[int]
    """The rows that can take the drawn tile. It is empty if there is no drawn tile."""


class Draft(TypedDict):
    text: str
    keptMisses: dict[str, list[int]]
    """The misses of tiles that have since got a number. The notation has no place for those."""


class EditRequest(TypedDict):
    """`append` adds a hidden tile to the end of the row of `at`, which may be a new row.
    `add` puts one to the right of `at`, and `left` swaps `at` with its left neighbour.
    `place` moves the drawn tile to where it belongs in the row of `at`.
    `value` and `miss` switch a value on or off; `jokers` switches the jokers."""

    draft: Draft
    edit: Literal["append", "add", "left", "place", "remove", "colour", "value", "miss", "jokers"]
    at: str
    colour: Letter
    value: int


class EditReply(TypedDict):
    draft: Draft
    position: PositionData | None
    """Null once the last tile is removed."""
    at: str | None
    """Where the tile now stands, or the neighbour of one that was removed."""


def _own_rows(position: Position) -> list[int]:
    """A drawn tile is a last row of one known tile, and a player knows all of their own row."""
    *rows, last = position.rows
    if len(last) > 1 or last[0].tile is None:
        return []
    return [r for r, row in enumerate(rows) if all(slot.tile for slot in row)]


def position_data(position: Position) -> PositionData:
    return {
        "text": str(position),
        "jokers": position.jokers,
        "values": list(values(position.jokers)),
        "rows": rows_data(position),
        "tracker": tracker_data(position),
        "ownRows": _own_rows(position),
    }


def _changed(slot: Slot, body: EditRequest) -> Slot:
    if (value := body["value"]) not in values(jokers=True):
        raise illegal("no_such_value")
    match body["edit"]:
        case "colour":
            return slot._replace(colour=Colour(1 - slot.colour))
        case "value":
            return slot._replace(value=None if slot.value == value else value)
    return Slot(slot.colour, None, tuple(sorted(set(slot.misses) ^ {value})))


def _without_joker_miss(slot: Slot) -> Slot:
    """Kept under a number, such a miss would bring the jokers back when the tile is hidden."""
    return slot._replace(misses=tuple(miss for miss in slot.misses if miss != JOKER))


def _sorted_place(row: list[Slot], drawn: Slot) -> int:
    """Before the first higher number. That puts a joker last, and its place changes no chance."""
    for place, slot in enumerate(row):
        if slot.tile and drawn.tile and not slot.tile.is_joker and slot.tile > drawn.tile:
            return place
    return len(row)


def _apply(rows: _Rows, address: Address, body: EditRequest) -> Address | None:
    """Updates `rows` in place, and returns the tile to go on with."""
    row, place = rows[address.row], address.place
    new = Slot(COLOURS[body["colour"].lower()])
    match body["edit"]:
        case "append" | "add":
            place = len(row) if body["edit"] == "append" else place + 1
            row.insert(place, new)
        case "left":
            row.insert(max(place - 1, 0), row.pop(place))
            place = max(place - 1, 0)
        case "place":
            [drawn] = rows.pop()
            row.insert(place := _sorted_place(row, drawn), drawn)
        case "remove":
            del row[place]
            place = max(place - 1, 0)
        case _:
            row[place] = _changed(row[place], body)
    return Address(address.row, place) if row else None


def _edit_tile(position: Position, rows: _Rows, body: EditRequest) -> Address | None:
    address = read_address(Text.of(body["at"]))
    if body["edit"] == "append" and address.row >= len(rows):
        address = Address(len(rows), 0)
        rows.append([])
    elif address not in dict(position.slots()):
        raise illegal("no_such_tile")
    if body["edit"] == "place" and address.row not in _own_rows(position):
        raise DavinciError(Message("solver.nothing_drawn"))
    return _apply(rows, address, body)


def edit(body: EditRequest, _words: Words) -> EditReply:
    """The position after one tap. An edit that breaks the notation is refused with the reason."""
    text, kept = body["draft"]["text"], body["draft"]["keptMisses"]
    position = read_typed(text).position if text.strip() else Position(())
    rows: _Rows = [[] for _ in position.rows]
    for address, slot in position.slots():
        rows[address.row].append(slot._replace(misses=tuple(kept.get(str(address), slot.misses))))

    at, jokers = None, position.jokers
    if body["edit"] != "jokers":
        at = _edit_tile(position, rows, body)
    elif any(JOKER in (slot.value, *slot.misses) for _, slot in position.slots()):
        raise DavinciError(Message("solver.joker_in_use"))
    else:
        jokers = not jokers
        rows = [[_without_joker_miss(slot) for slot in row] for row in rows]

    edited = Position(tuple(tuple(row) for row in rows if row), jokers)
    if not edited.rows:
        return {"draft": {"text": "", "keptMisses": {}}, "position": None, "at": None}
    known = {address: slot for address, slot in edited.slots() if slot.value is not None}
    plain = edited.with_slots({a: slot._replace(misses=()) for a, slot in known.items()})
    checked = Position.parse(str(plain))
    kept = {str(address): list(slot.misses) for address, slot in known.items() if slot.misses}
    return {
        "draft": {"text": str(checked), "keptMisses": kept},
        "position": position_data(checked),
        "at": str(at) if at else None,
    }
