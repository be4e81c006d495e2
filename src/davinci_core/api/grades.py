"""The API's review as a whole: every grade, the graph, each seat's figures and its worst faults."""

from itertools import islice
from typing import Literal, TypedDict

from davinci_core.analysis.evaluator import NOISE
from davinci_core.analysis.review import Judged, Reason, explain, focus, performance, worst_faults
from davinci_core.analysis.voice import Voice
from davinci_core.api.reviewed_games import (
    ReviewRequest,
    history,
    judged_until,
    saved_match,
)
from davinci_core.api.screen import SeatData
from davinci_core.json_shapes import Handlers
from davinci_core.rules.table import Table
from davinci_core.rules.tiles import ROW_LETTERS
from davinci_core.words import Words

GradeName = Literal["best", "good", "inaccurate", "mistake", "blunder"]

_MISTAKES_A_GAME = 3
CLEAR_LOSS = 2 * NOISE
"""A fault comes back as a puzzle only if its answer is beyond doubt."""


class GradesRequest(ReviewRequest):
    steps: int
    """How far to judge. The page asks for more and more, and shows its progress."""


class GradedMove(TypedDict):
    step: int
    seat: int
    grade: GradeName
    fault: bool
    loss: float
    luck: float


class FocusData(TypedDict):
    """The one thing to work on."""

    text: str
    faults: int
    step: int
    """Of the worst of those faults."""
    lesson: str
    """Its address after `#/learn/`."""


class Forecast(TypedDict):
    step: int
    chance: float


class PerformanceData(TypedDict):
    accuracy: float | None
    hits: int
    expected: float
    winning: list[Forecast]
    focus: FocusData | None
    """Null without a fault, and until the whole game is judged."""


class MistakeData(TypedDict):
    view: str
    """The record up to the fault, as its seat saw it."""
    move: str
    seats: list[SeatData]


class Grades(TypedDict):
    steps: int
    moves: list[GradedMove]
    performances: list[PerformanceData]
    """One for each seat."""
    mistakes: list[MistakeData]
    """Once the whole game is judged: the clearest faults of this device's own player."""


def _forecasts(decisions: list[Judged], tables: list[Table], seat: int) -> list[Forecast]:
    """A seat's chance of winning, as it could tell it, before and after each of its decisions."""
    chances: dict[int, float] = {}
    for decision in decisions:
        if decision.seat == seat and decision.after is not None:
            chances |= {decision.event: decision.best.winning, decision.event + 1: decision.after}
    for step, table in enumerate(tables):
        if table.is_out(seat) or table.winner is not None:
            chances[step] = float(table.winner == seat)
    return [{"step": step, "chance": chance} for step, chance in sorted(chances.items())]


def _reason(fault: Judged) -> Reason:
    """It is not worded, so the seats need no names."""
    return explain(fault, Voice(ROW_LETTERS))


def _focus(decisions: list[Judged], seat: int, words: Words) -> FocusData | None:
    if (found := focus(decisions, seat)) is None:
        return None
    worst = found.faults[0]
    return {
        "text": words(f"focus.{found.topic}"),
        "faults": len(found.faults),
        "step": worst.event + 1,
        "lesson": _reason(worst).lesson(),
    }


def _mistakes(body: ReviewRequest, decisions: list[Judged]) -> list[MistakeData]:
    match = saved_match(body)
    if match is None or (you := match.viewer(None)) is None:
        return []
    seats: list[SeatData] = [{"name": seat.name, "bot": seat.bot} for seat in match.seats]
    # A player can't learn from a fault that nothing but the evaluator's word explains.
    faults = (
        fault
        for fault in worst_faults(decisions, you)
        if fault.loss >= CLEAR_LOSS and _reason(fault).explained
    )
    return [
        {"view": fault.view.record, "move": str(fault.played.move), "seats": seats}
        for fault in islice(faults, _MISTAKES_A_GAME)
    ]


def grades(body: GradesRequest, words: Words) -> Grades:
    tables = history(body["record"])
    steps = max(0, min(body["steps"], len(tables) - 1))
    decisions, whole = judged_until(body["record"], steps), steps == len(tables) - 1
    seats = {seat: performance(decisions, seat) for seat in range(len(tables[0].rows))}
    return {
        "steps": steps,
        "moves": [
            {
                "step": decision.event + 1,
                "seat": decision.seat,
                "grade": decision.grade.value,
                "fault": decision.is_fault,
                "loss": decision.loss,
                "luck": decision.hit - decision.played.hit,
            }
            for decision in decisions
        ],
        "performances": [
            {
                "accuracy": played.accuracy,
                "hits": played.hits,
                "expected": played.expected,
                "winning": _forecasts(decisions, tables[: steps + 1], seat),
                "focus": _focus(decisions, seat, words) if whole else None,
            }
            for seat, played in seats.items()
        ],
        "mistakes": _mistakes(body, decisions) if whole else [],
    }


HANDLERS: Handlers = {"review.grades": grades}
