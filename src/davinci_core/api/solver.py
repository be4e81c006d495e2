"""The API's solver: a position, typed or built by tapping, and all that follows from it."""

from typing import Literal, TypedDict

from davinci_core.api.board import (
    ChanceData,
    Letter,
    TileData,
    chances_data,
    hidden_address,
    rows_data,
)
from davinci_core.api.steps import StepData, step_data
from davinci_core.counting import odds
from davinci_core.errors import DavinciError, NotationError
from davinci_core.json_shapes import Handlers
from davinci_core.reasoning import clash, proof
from davinci_core.rules.notation import COLOURS, Text, read_address
from davinci_core.rules.position import Position, Slot
from davinci_core.rules.table import illegal
from davinci_core.rules.tiles import JOKER, Address, Colour, values
from davinci_core.words import Message, Words

_CONTEXT = 30


class SolveRequest(TypedDict):
    text: str


class Fault(TypedDict):
    """Why the text can't be read, and the part at fault between the text around it."""

    text: str
    before: str
    part: str
    after: str


class BestGuess(TypedDict):
    at: str
    value: int
    chance: float


class ClashData(TypedDict):
    text: str
    tiles: list[str]
    steps: list[StepData]


class Solution(TypedDict):
    position: str
    jokers: bool
    values: list[int]
    rows: list[list[TileData]]
    arrangements: float
    chances: dict[str, list[ChanceData]]
    best: list[BestGuess]
    clash: ClashData | None
    puzzle: bool
    """Whether it has hidden tiles and one arrangement, and so can be shared as a puzzle."""


class SolveReply(TypedDict):
    fault: Fault | None
    solution: Solution | None


class ProofRequest(SolveRequest):
    at: str


class ProofReply(TypedDict):
    steps: list[StepData]


class EditRequest(SolveRequest):
    """`add` puts a hidden tile at `at`, which may be one past the end of a row or of the rows.
    `append` puts one at the end of the row of `at`, however long that has become.
    `value` and `miss` switch a value on or off; `jokers` switches the jokers."""

    edit: Literal["add", "append", "remove", "colour", "value", "miss", "jokers"]
    at: str
    colour: Letter
    value: int


class EditReply(TypedDict):
    text: str
    at: str
    """The tile that was changed or added."""


def _fault(text: str, error: NotationError, words: Words) -> Fault:
    start, end = error.span or (0, 0)
    return {
        "text": words.say(error.message),
        "before": text[max(0, start - _CONTEXT) : start],
        "part": text[start:end][: 2 * _CONTEXT],
        "after": text[end : end + _CONTEXT] if error.span else "",
    }


def _clash(position: Position, words: Words) -> ClashData | None:
    if (found := clash(position)) is None:
        return None
    return {
        "text": words.say(found.message),
        "tiles": [str(address) for address in found.tiles],
        "steps": [step_data(step, words) for step in found.steps],
    }


def solve(body: SolveRequest, words: Words) -> SolveReply:
    try:
        position = Position.parse(body["text"])
    except NotationError as error:
        return {"fault": _fault(body["text"], error, words), "solution": None}
    found = odds(position)
    solution: Solution = {
        "position": str(position),
        "jokers": position.jokers,
        "values": list(values(position.jokers)),
        "rows": rows_data(position),
        "arrangements": found.arrangements,
        "chances": chances_data(found),
        "best": [
            {"at": str(best.address), "value": best.value, "chance": best.chance}
            for best in found.best_guesses()
        ],
        "clash": None if found.arrangements else _clash(position, words),
        "puzzle": found.arrangements == 1 and bool(found.tiles),
    }
    return {"fault": None, "solution": solution}


def prove(body: ProofRequest, words: Words) -> ProofReply:
    position = Position.parse(body["text"])
    steps = proof(position, hidden_address(position, body["at"]))
    return {"steps": [step_data(step, words) for step in steps or []]}


def _changed(slot: Slot, body: EditRequest) -> list[Slot]:
    if (value := body["value"]) not in values(jokers=True):
        raise illegal("no_such_value")
    match body["edit"]:
        case "colour":
            return [slot._replace(colour=Colour(1 - slot.colour))]
        case "value":
            return [Slot(slot.colour, None if slot.value == value else value)]
        case "miss":
            return [Slot(slot.colour, None, tuple(sorted(set(slot.misses) ^ {value})))]
    return []


def _edited(position: Position, address: Address, body: EditRequest) -> Position:
    rows = [*map(list, position.rows), []]
    adding = body["edit"] in ("add", "append")
    if address.row >= len(rows) or address.place >= len(rows[address.row]) + adding:
        raise illegal("no_such_tile")
    row, place = rows[address.row], address.place
    if adding:
        row.insert(place, Slot(COLOURS[body["colour"].lower()]))
    else:
        row[place : place + 1] = _changed(row[place], body)
    return position._replace(rows=tuple(tuple(row) for row in rows if row))


def edit(body: EditRequest, _words: Words) -> EditReply:
    """The text after one tap. An edit that breaks the notation is refused with the reason."""
    position = Position.parse(body["text"]) if body["text"].strip() else Position(())
    at = body["at"]
    if body["edit"] != "jokers":
        address = read_address(Text.of(at))
        if body["edit"] == "append" and address.row < len(position.rows):
            address = address._replace(place=len(position.rows[address.row]))
        position, at = _edited(position, address, body), str(address)
    elif any(JOKER in (slot.value, *slot.misses) for _, slot in position.slots()):
        raise DavinciError(Message("solver.joker_in_use"))
    else:
        position = position._replace(jokers=not position.jokers)
    return {"text": str(Position.parse(str(position))) if position.rows else "", "at": at}


HANDLERS: Handlers = {"solver.solve": solve, "solver.prove": prove, "solver.edit": edit}
