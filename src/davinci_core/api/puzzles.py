"""The API's puzzles. Each request carries the puzzle and the player's work, so none needs the
stock. `entries` and `marks` go by address; marks are the values that are still thought possible."""

from typing import Literal, TypeAlias, TypedDict

from davinci_core.api.board import ChanceData, Letter, chances_data, hidden_address, letter
from davinci_core.api.steps import StepData, step_data
from davinci_core.counting import odds
from davinci_core.errors import DavinciError
from davinci_core.json_shapes import Handlers
from davinci_core.puzzles.generating.practice import fresh
from davinci_core.puzzles.grading import level_of
from davinci_core.puzzles.hints import hint, solution
from davinci_core.puzzles.judging import Outcome, judge
from davinci_core.puzzles.puzzle import Kind, Level, Puzzle
from davinci_core.rules.position import Position
from davinci_core.rules.tiles import Address, Colour, values
from davinci_core.words import Message, Words

KindName: TypeAlias = Literal["crack", "sure", "odds"]
LevelName: TypeAlias = Literal["easy", "medium", "hard", "table"]


class PuzzleRow(TypedDict):
    colours: list[Letter]
    values: list[int | None]


class PuzzleData(TypedDict):
    """All that is needed to draw a puzzle and take entries. It holds no answer and no words, and is
    terse because the site ships thousands: the page spreads it out."""

    id: str
    kind: KindName
    level: LevelName
    position: str
    rows: list[PuzzleRow]
    misses: dict[str, list[int]]
    seen: dict[str, list[int]]
    """For the tracker: the values in sight, by colour."""
    values: list[int]
    """For the picker: every value that may be named."""


class PuzzleRequest(TypedDict):
    kind: KindName
    position: str


class PuzzleAnswer(PuzzleRequest):
    entries: dict[str, int]


class PuzzleWork(PuzzleAnswer):
    marks: dict[str, list[int]]


class PuzzleHint(TypedDict):
    """Depth 1 is `where`, with the tile `at` lit; depth 2 is `how`; depth 3 is `steps`.

    To follow it: if `wrong`, clear the entry at `at`. Otherwise there is one step: enter its value
    if it has one, or else make its values the tile's marks. Then the next hint moves on.
    """

    at: str
    wrong: bool
    technique: str
    where: str
    how: str
    steps: list[StepData]
    chances: list[ChanceData]
    """In an `odds`, the counts of that tile, for depth 3."""


class PuzzleHintReply(TypedDict):
    hint: PuzzleHint | None
    """Null when all is entered and right."""


class PuzzleVerdict(TypedDict):
    outcome: Outcome
    text: str
    at: str | None
    steps: list[StepData]
    """Why a `wrong` answer is wrong."""
    example: dict[str, int]
    """An arrangement in which an `unproven` answer fails."""
    chances: dict[str, list[ChanceData]]
    """In an `odds`, every tile's chances."""


class PuzzleSolution(TypedDict):
    steps: list[StepData]
    chances: dict[str, list[ChanceData]]


class PracticeRequest(TypedDict):
    kind: KindName
    level: LevelName
    """Only a crack has a level to choose."""
    seed: int


class PracticeReply(TypedDict):
    puzzle: PuzzleData | None
    """Null if this seed gave none within the limit on work: try another."""


def puzzle_data(puzzle: Puzzle) -> PuzzleData:
    position, known = puzzle.position, sorted(puzzle.position.known())
    return {
        "id": puzzle.id,
        "kind": puzzle.kind.value,
        "level": level_of(puzzle).value,
        "position": str(position),
        "rows": [
            {"colours": [letter(s.colour) for s in row], "values": [s.value for s in row]}
            for row in position.rows
        ],
        "misses": {str(at): list(slot.misses) for at, slot in position.slots() if slot.misses},
        "seen": {c.letter: [tile.value for tile in known if tile.colour == c] for c in Colour},
        "values": list(values(position.jokers)),
    }


def _puzzle(body: PuzzleRequest) -> Puzzle:
    return Puzzle.of(Kind(body["kind"]), Position.parse(body["position"]))


def _value(position: Position, value: int) -> int:
    if value not in values(position.jokers):
        raise DavinciError(Message("puzzle.no_such_value"))
    return value


def _entries(position: Position, body: PuzzleAnswer) -> dict[Address, int]:
    entries = body["entries"].items()
    return {hidden_address(position, at): _value(position, value) for at, value in entries}


def _chances(puzzle: Puzzle) -> dict[str, list[ChanceData]]:
    return chances_data(odds(puzzle.position)) if puzzle.kind is Kind.ODDS else {}


def open_puzzle(body: PuzzleRequest, _words: Words) -> PuzzleData:
    puzzle = _puzzle(body)
    puzzle.checked_odds()
    return puzzle_data(puzzle)


def give_hint(body: PuzzleWork, words: Words) -> PuzzleHintReply:
    puzzle = _puzzle(body)
    position = puzzle.position
    marks = {
        hidden_address(position, at): [_value(position, value) for value in kept]
        for at, kept in body["marks"].items()
    }
    if (found := hint(puzzle, _entries(position, body), marks)) is None:
        return {"hint": None}
    return {
        "hint": {
            "at": str(found.address),
            "wrong": found.wrong,
            "technique": found.technique.value,
            "where": words.say(found.where),
            "how": words.say(found.how),
            "steps": [step_data(step, words) for step in found.steps],
            "chances": _chances(puzzle).get(str(found.address), []),
        }
    }


def give_verdict(body: PuzzleAnswer, words: Words) -> PuzzleVerdict:
    puzzle = _puzzle(body)
    verdict = judge(puzzle, _entries(puzzle.position, body))
    return {
        "outcome": verdict.outcome,
        "text": words.say(verdict.message),
        "at": None if verdict.address is None else str(verdict.address),
        "steps": [step_data(step, words) for step in verdict.steps],
        "example": {str(at): value for at, value in (verdict.example or {}).items()},
        "chances": _chances(puzzle),
    }


def give_solution(body: PuzzleRequest, words: Words) -> PuzzleSolution:
    puzzle = _puzzle(body)
    steps = [step_data(step, words) for step in solution(puzzle)]
    return {"steps": steps, "chances": _chances(puzzle)}


def give_practice(body: PracticeRequest, _words: Words) -> PracticeReply:
    kind, level = Kind(body["kind"]), Level(body["level"])
    if kind is Kind.CRACK and level is Level.TABLE:
        raise DavinciError(Message("api.misshapen", path="body.level"))
    puzzle = fresh(kind, level, body["seed"])
    return {"puzzle": puzzle_data(puzzle) if puzzle else None}


HANDLERS: Handlers = {
    "puzzle.open": open_puzzle,
    "puzzle.hint": give_hint,
    "puzzle.judge": give_verdict,
    "puzzle.solution": give_solution,
    "puzzle.practice": give_practice,
}
