"""The API's puzzles. Each request carries the puzzle and the player's work, so none needs the
library. `entries` and `marks` go by address; marks are the values that are still thought possible.
"""

from base64 import b64encode
from random import Random
from typing import TYPE_CHECKING, Literal, NotRequired, TypeAlias, TypedDict

from davinci_core.api.board import ChanceData, Letter, chances_data, letter
from davinci_core.api.decisions import decision_details
from davinci_core.api.steps import StepData, step_data
from davinci_core.errors import DavinciError
from davinci_core.json_shapes import Handlers
from davinci_core.puzzles.kinds import KINDS, read_puzzle
from davinci_core.puzzles.kinds.decision import DecisionPuzzle
from davinci_core.puzzles.mysteries.mystery import ANIMALS
from davinci_core.puzzles.puzzle import Outcome, Puzzle
from davinci_core.rules.tiles import Colour, values
from davinci_core.words import Message, Words

# Requests are checked against the names that the kinds give, and the page's types list them.
# mypy can't follow a Literal that is worked out.
if TYPE_CHECKING:
    KindName: TypeAlias = str
    LevelName: TypeAlias = str
else:
    KindName = Literal[tuple(KINDS)]
    LevelName = Literal[tuple(n for k in KINDS.values() for n in (*k.levels, *k.daily_levels))]


class PuzzleRow(TypedDict):
    colours: list[Letter]
    values: list[int | None]


class Occupant(TypedDict):
    name: str
    """Empty where the page words it: for the solver, and for a bot under its own name."""
    bot: str | None


class PuzzleSeating(TypedDict):
    """Whose the rows are. A row after the seats is the tile that the solver drew."""

    seats: list[Occupant]
    you: int


class PuzzleData(TypedDict):
    """All that is needed to draw a puzzle, take entries and judge them. It is terse because the
    site ships thousands: the page spreads it out."""

    id: str
    kind: KindName
    level: LevelName
    text: str
    """The puzzle as a link or a request carries it. For most kinds that is the position."""
    rows: list[PuzzleRow]
    misses: dict[str, list[int]]
    seen: dict[str, list[int]]
    """For the tracker: the values in sight, by colour."""
    values: list[int]
    """For the picker: every value that may be named."""
    outcomes: dict[str, str]
    """By outcome, the single entries that have it, such as "a2=3 b1=0". Any other entry is wrong.
    They are in base64, so that a glance at the data spoils nothing."""
    seating: NotRequired[PuzzleSeating]
    details: NotRequired[object]
    """What only this kind has, in its `details_shape`."""


class PuzzleRequest(TypedDict):
    kind: KindName
    text: str


class OpenRequest(PuzzleRequest):
    id: NotRequired[str]
    """For a shipped puzzle whose data is out of reach."""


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


class PracticeRequest(TypedDict):
    kind: KindName
    level: LevelName
    seed: int


class PracticeReply(TypedDict):
    puzzle: PuzzleData | None
    """Null if this seed gave none within the limit on work: try another."""


def puzzle_data(puzzle: Puzzle, words: Words) -> PuzzleData:
    position, known = puzzle.position, sorted(puzzle.position.known())
    data: PuzzleData = {
        "id": puzzle.id,
        "kind": puzzle.kind,
        "level": puzzle.level,
        "text": puzzle.text,
        "rows": [
            {"colours": [letter(s.colour) for s in row], "values": [s.value for s in row]}
            for row in position.rows
        ],
        "misses": {str(at): list(slot.misses) for at, slot in position.slots() if slot.misses},
        "seen": {c.letter: [tile.value for tile in known if tile.colour == c] for c in Colour},
        "values": list(values(position.jokers)),
        "outcomes": _outcomes(puzzle),
    }
    if seating := puzzle.seating:
        data["seating"] = _seating(seating.seats, seating.you)
    if isinstance(puzzle, DecisionPuzzle):
        data["details"] = decision_details(puzzle, words)
    elif puzzle.details_shape:
        data["details"] = puzzle.details(words)
    return data


def _seating(seats: int, you: int) -> PuzzleSeating:
    """A position doesn't say who its players were, so the mysteries' animals stand in."""
    bots: list[str | None] = [*list(ANIMALS.values())[: seats - 1]]
    bots.insert(you, None)
    return {"seats": [{"name": "", "bot": bot} for bot in bots], "you": you}


def _outcomes(puzzle: Puzzle) -> dict[str, str]:
    entries: dict[str, list[str]] = {}
    for name, number, outcome in puzzle.outcomes():
        entries.setdefault(outcome, []).append(f"{name}={number}")
    return {key: b64encode(" ".join(sorted(own)).encode()).decode() for key, own in entries.items()}


def _puzzle(body: PuzzleRequest) -> Puzzle:
    puzzle = read_puzzle(body["kind"], body["text"])
    puzzle.check()
    return puzzle


def _chances(puzzle: Puzzle) -> dict[str, list[ChanceData]]:
    found = puzzle.chances()
    return chances_data(found) if found else {}


def open_puzzle(body: OpenRequest, words: Words) -> PuzzleData:
    puzzle = _puzzle(body)
    return puzzle_data(puzzle.with_id(body["id"]) if "id" in body else puzzle, words)


def give_hint(body: PuzzleWork, words: Words) -> PuzzleHintReply:
    puzzle = _puzzle(body)
    if (found := puzzle.hint(body["entries"], body["marks"])) is None:
        return {"hint": None}
    return {
        "hint": {
            "at": str(found.address),
            "wrong": found.wrong,
            "technique": found.technique.value,
            "where": words.say(found.where),
            "how": words.say(found.how),
            "steps": [step_data(step, words) for step in found.steps],
        }
    }


def give_verdict(body: PuzzleAnswer, words: Words) -> PuzzleVerdict:
    puzzle = _puzzle(body)
    verdict = puzzle.judge(body["entries"])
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
    steps = [step_data(step, words) for step in puzzle.solution()]
    return {"steps": steps}


def give_practice(body: PracticeRequest, words: Words) -> PracticeReply:
    kind = KINDS[body["kind"]]
    if body["level"] not in kind.levels:
        raise DavinciError(Message("api.misshapen", path="body.level"))
    puzzle = kind.generate(body["level"], Random(body["seed"]))
    return {"puzzle": puzzle_data(puzzle, words) if puzzle else None}


HANDLERS: Handlers = {
    "puzzle.open": open_puzzle,
    "puzzle.hint": give_hint,
    "puzzle.judge": give_verdict,
    "puzzle.solution": give_solution,
    "puzzle.practice": give_practice,
}
