"""The API's solver: a position, typed or built by tapping, and all that follows from it."""

from typing import Literal, TypedDict

from davinci_core.api.board import ChanceData, chances_data, hidden_address
from davinci_core.api.solver_edits import PositionData, edit, position_data
from davinci_core.api.solver_records import advise, read_typed
from davinci_core.api.steps import StepData, step_data
from davinci_core.counting import odds
from davinci_core.errors import DavinciError
from davinci_core.json_shapes import Handlers
from davinci_core.reasoning import clash, proof
from davinci_core.rules.position import Position
from davinci_core.words import Words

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
    position: PositionData
    arrangements: float
    chances: dict[str, list[ChanceData]]
    best: list[BestGuess]
    clash: ClashData | None
    puzzle: bool
    """Whether it has hidden tiles and one arrangement, and so can be shared as a puzzle."""
    game: Literal["start", "record"] | None
    """A record, or a position that a game can start from, has advice to ask for."""


class SolveReply(TypedDict):
    fault: Fault | None
    solution: Solution | None


class ProofRequest(SolveRequest):
    at: str


class ProofReply(TypedDict):
    steps: list[StepData]


def _fault(text: str, error: DavinciError, words: Words) -> Fault:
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
        typed = read_typed(body["text"])
    except DavinciError as error:
        return {"fault": _fault(body["text"], error, words), "solution": None}
    position = typed.position
    found = odds(position)
    solution: Solution = {
        "position": {**position_data(position), "text": typed.text},
        "arrangements": found.arrangements,
        "chances": chances_data(found),
        "best": [
            {"at": str(best.address), "value": best.value, "chance": best.chance}
            for best in found.best_guesses()
        ],
        "clash": None if found.arrangements else _clash(position, words),
        "puzzle": found.arrangements == 1 and bool(found.tiles),
        "game": typed.view and ("record" if typed.view.table.events else "start"),
    }
    return {"fault": None, "solution": solution}


def prove(body: ProofRequest, words: Words) -> ProofReply:
    position = read_typed(body["text"]).position
    steps = proof(position, hidden_address(position, body["at"]))
    return {"steps": [step_data(step, words) for step in steps or []]}


HANDLERS: Handlers = {
    "solver.solve": solve,
    "solver.prove": prove,
    "solver.edit": edit,
    "solver.advise": advise,
}
