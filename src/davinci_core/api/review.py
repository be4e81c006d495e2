"""The API's review, step by step: the table, the comment on a decision, and playing on."""

from typing import TypedDict

from davinci_core.analysis.facts import Facts
from davinci_core.analysis.review import Grade, Judged, Topic, explain
from davinci_core.analysis.voice import Voice
from davinci_core.api.board import TableData, TrackedTile, table_data, tracker_data
from davinci_core.api.grades import GradeName
from davinci_core.api.play import Saved
from davinci_core.api.puzzles import KindName
from davinci_core.api.ranked_moves import RankedMove, ranked_moves
from davinci_core.api.reviewed_games import (
    OverviewRequest,
    Players,
    ReviewRequest,
    history,
    judged_at,
    saved_match,
    seated,
    table_at,
)
from davinci_core.api.screen import LogLine, SeatData, log_data
from davinci_core.api.steps import StepData, step_data
from davinci_core.bots import LEVELS
from davinci_core.errors import DavinciError
from davinci_core.json_shapes import Handlers
from davinci_core.match.match import Seat
from davinci_core.match.resuming import match_from
from davinci_core.match.saves import write_save
from davinci_core.puzzles.kinds import puzzle_from
from davinci_core.rules.moves import Guess
from davinci_core.rules.view import View
from davinci_core.words import Message, Words

_DECIDED = 0.05
"""With a chance of winning this close to 0, no move can give up much."""


class Overview(TypedDict):
    record: str
    players: Players
    seats: list[SeatData]
    """Each with the name to show."""
    you: int | None
    winner: int | None
    log: list[LogLine]


class StepRequest(ReviewRequest):
    step: int
    """How many events have happened."""


class MoveRequest(StepRequest, OverviewRequest):
    pass


class FrameRequest(MoveRequest):
    viewer: int | None
    """Null shows every tile."""


class PlayOnRequest(MoveRequest):
    seed: int


class Retry(TypedDict):
    kind: KindName
    position: str


class SeenTable(TypedDict):
    table: TableData
    tracker: list[TrackedTile]


class Comment(TypedDict):
    grade: GradeName
    fault: bool
    text: str
    winning: float
    best: float
    better: str | None
    """The tile of a better guess."""
    moves: list[RankedMove]
    retry: Retry | None


class Frame(TypedDict):
    step: int
    seen: SeenTable
    comment: Comment | None
    before: str
    """The record up to this move, for the solver."""


class FaultPicture(TypedDict):
    seen: SeenTable
    steps: list[StepData]


class BotReason(TypedDict):
    text: str | None


def overview(body: OverviewRequest, words: Words) -> Overview:
    end = history(body["record"])[-1]
    players, seats, you = seated(body, words)
    return {
        "record": end.record,
        "players": players,
        "seats": seats,
        "you": you,
        "winner": end.winner,
        "log": log_data(end, seats, you, words),
    }


def _remarks(judged: Judged, voice: Voice) -> list[Message]:
    played, move = judged.played, judged.played.move
    if judged.is_fault:
        return [explain(judged, voice).says]
    if judged.best.winning < _DECIDED:
        verdict = Message("review.hopeless")
    else:
        verdict = Message("review.best" if judged.grade is Grade.BEST else "review.good")
    if not isinstance(move, Guess):
        return [verdict]
    if not (counted := judged.by_count(played)):
        return [Message("review.bluff" if played.bluff else "review.impossible"), verdict]
    chance = Facts(judged.view, judged.counted, voice).chance(move, played.hit)
    return [Message("review.certain" if counted == 1 else "review.chance", chance=chance), verdict]


def _retry(fault: Judged) -> Retry | None:
    """A puzzle asks for the likeliest guess, so it is offered only where that was the best move."""
    likeliest = fault.counted.best_guess()
    about_a_guess = fault.topic in (Topic.CERTAINTY, Topic.ODDS, Topic.IMPOSSIBLE)
    if not (about_a_guess and likeliest and fault.by_count(fault.better) == likeliest.chance):
        return None
    position = fault.view.position
    return {"kind": puzzle_from(position).kind, "position": str(position)}


def _comment(judged: Judged, voice: Voice, words: Words) -> Comment:
    better, fault = judged.better.move, judged.is_fault
    return {
        "grade": judged.grade.value,
        "fault": fault,
        "text": words("told", sentences=_remarks(judged, voice)),
        "winning": judged.played.winning,
        "best": judged.best.winning,
        "better": str(better.address) if fault and isinstance(better, Guess) else None,
        "moves": ranked_moves(judged.view.table, judged.ranked, judged.played.move, voice, words),
        "retry": _retry(judged) if fault else None,
    }


def frame(body: FrameRequest, words: Words) -> Frame:
    record, step, viewer = body["record"], body["step"], body["viewer"]
    table, judged = table_at(record, step), judged_at(record, step)
    seen = table if viewer is None else table.seen_by(viewer)
    return {
        "step": step,
        "seen": {"table": table_data(seen), "tracker": tracker_data(View(viewer, seen).position)},
        "comment": judged and _comment(judged, seated(body, words).voice, words),
        "before": table_at(record, max(step - 1, 0)).record,
    }


def picture(body: MoveRequest, words: Words) -> FaultPicture:
    """The reason for a fault, as steps to draw on the table that they are about."""
    judged = judged_at(body["record"], body["step"])
    if not (judged and judged.is_fault):
        raise DavinciError(Message("api.misshapen", path="body.step"))
    table, steps = explain(judged, seated(body, words).voice).draw()
    return {
        "seen": {
            "table": {**table_data(table), "lit": {}},
            "tracker": tracker_data(View(None, table).position),
        },
        "steps": [step_data(step, words) for step in steps],
    }


def reason(body: StepRequest, words: Words) -> BotReason:
    """A bot is asked again, from the same view and seed. A later release's bot may move otherwise,
    and then has no reason to give for this move."""
    events = table_at(body["record"], body["step"]).events
    match = saved_match(body)
    if not (events and match and (bot := match.bot(seat := events[-1].seat))):
        return {"text": None}
    decision = bot.decide(View(seat, table_at(body["record"], body["step"] - 1).seen_by(seat)))
    if decision.move != events[-1].move:
        return {"text": None}
    return {"text": words.say(decision.reason.message(match.names(words), match.viewer(None)))}


def play_on(body: PlayOnRequest, words: Words) -> Saved:
    """A game from just before the move on show. The reader keeps their seat, or else takes that of
    the mover. Bots stay who they are, and the strongest takes over from other people."""
    record = body["record"]
    table_at(record, body["step"])
    table, (_, shown, you) = table_at(record, max(body["step"] - 1, 0)), seated(body, words)
    person = table.turn if you is None or table.is_out(you) else you
    seats = [Seat(bot=seat["bot"] if seat["bot"] in LEVELS else LEVELS[-1]) for seat in shown]
    seats[person] = Seat()
    match = match_from(history(record)[-1], len(table.events), seats, body["seed"])
    return {"save": write_save(match), "step": match.step}


HANDLERS: Handlers = {
    "review.overview": overview,
    "review.frame": frame,
    "review.picture": picture,
    "review.reason": reason,
    "review.play_on": play_on,
}
