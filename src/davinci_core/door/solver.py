"""The door's solver: a typed position in, its chances out."""

from typing import TypedDict

from davinci_core.counting import odds
from davinci_core.door.board import ChanceData, TileData, chances_data, rows_data
from davinci_core.position import Position
from davinci_core.words import Words


class SolveRequest(TypedDict):
    text: str


class SolveReply(TypedDict):
    rows: list[list[TileData]]
    chances: dict[str, list[ChanceData]]


def solve(body: SolveRequest, _words: Words) -> SolveReply:
    position = Position.parse(body["text"])
    return {"rows": rows_data(position), "chances": chances_data(odds(position))}


HANDLERS = {"solve": solve}
