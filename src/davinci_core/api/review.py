"""The API's review: a record step by step, with each guess judged."""

from functools import lru_cache
from typing import Literal, TypedDict

from davinci_core.analysis.coach import easiest_certainty
from davinci_core.analysis.review import RatedMove, Rating, performance, rate_move
from davinci_core.api.board import TableData, table_data
from davinci_core.api.puzzles import KindName
from davinci_core.api.screen import LogLine, SeatData, log_data, seats_data
from davinci_core.api.steps import StepData, step_data
from davinci_core.errors import DavinciError
from davinci_core.json_shapes import Handlers
from davinci_core.match.match import Match
from davinci_core.match.saves import read_save
from davinci_core.puzzles.kinds import puzzle_from
from davinci_core.rules.game import Game
from davinci_core.rules.moves import Guess
from davinci_core.rules.table import Table
from davinci_core.rules.tiles import Tile, spoken_value
from davinci_core.rules.view import View
from davinci_core.words import Message, Words

VerdictName = Literal["best", "good", "inaccurate", "impossible", "missed"]


class ReviewRequest(TypedDict):
    record: str
    save: str | None
    """The game's save, if it was played on this device: it knows the players and the bots' seed."""


class Overview(TypedDict):
    record: str
    seats: list[SeatData]
    you: int | None
    winner: int | None
    log: list[LogLine]
    secrets: list[list[int]]
    """For each seat, its number of secret tiles at each step."""


class JudgeRequest(TypedDict):
    record: str
    steps: int
    """How far to judge. The page asks for more and more, and shows its progress."""


class RatedMoveData(TypedDict):
    step: int
    seat: int
    verdict: VerdictName
    hit: bool | None
    """Null for ending a turn."""
    chance: float
    best: float


class ScoreData(TypedDict):
    guesses: int
    accuracy: float | None
    hits: int
    expected: float


class Judged(TypedDict):
    steps: int
    moments: list[RatedMoveData]
    scores: list[ScoreData]


class StepRequest(ReviewRequest):
    step: int
    """How many events have happened."""


class FrameRequest(StepRequest):
    viewer: int | None
    """Null shows every tile."""


class Retry(TypedDict):
    kind: KindName
    position: str


class Comment(TypedDict):
    verdict: VerdictName
    text: str
    better: str | None
    """The tile of a better guess."""
    proof: list[StepData]
    before: TableData
    """What the player saw, which is what the proof is about."""
    retry: Retry | None


class Frame(TypedDict):
    step: int
    table: TableData
    comment: Comment | None


class BotReason(TypedDict):
    text: str | None


@lru_cache(maxsize=2)
def _history(record: str) -> list[Table]:
    return Game.parse(record).table.history()


@lru_cache(maxsize=256)
def _rated_move(record: str, step: int) -> RatedMove | None:
    history = _history(record)
    return rate_move(history[step - 1], history[step].events[-1]) if step else None


def _table_at(record: str, step: int) -> Table:
    history = _history(record)
    if step not in range(len(history)):
        raise DavinciError(Message("api.misshapen", path="body.step"))
    return history[step]


def _match(body: ReviewRequest) -> Match | None:
    """A record can be reviewed without its save, so one that doesn't fit is passed over."""
    try:
        match = read_save(body["save"] or "")
    except DavinciError:
        return None
    return match if match.game.table == _history(body["record"])[-1] else None


def _players(body: ReviewRequest, words: Words) -> tuple[list[SeatData], int | None]:
    if match := _match(body):
        return seats_data(match, words), match.viewer(None)
    numbers = range(1, len(_history(body["record"])[0].rows) + 1)
    player = Message("match.player")
    names = [words("match.numbered", name=player, number=number) for number in numbers]
    return [{"name": name, "bot": None} for name in names], None


def overview(body: ReviewRequest, words: Words) -> Overview:
    history = _history(body["record"])
    seats, you = _players(body, words)
    return {
        "record": history[-1].record,
        "seats": seats,
        "you": you,
        "winner": history[-1].winner,
        "log": log_data(history[-1], seats, you, words),
        "secrets": [[len(table.face_down(s)) for table in history] for s in range(len(seats))],
    }


def judged(body: JudgeRequest, _words: Words) -> Judged:
    history = _history(body["record"])
    steps = max(0, min(body["steps"], len(history) - 1))
    found = {step: j for step in range(steps + 1) if (j := _rated_move(body["record"], step))}
    scores = [performance(list(found.values()), seat) for seat in range(len(history[0].rows))]
    return {
        "steps": steps,
        "moments": [
            {
                "step": step,
                "seat": j.event.seat,
                "verdict": j.rating.value,
                "hit": j.event.hit if isinstance(j.event.move, Guess) else None,
                "chance": j.chance,
                "best": j.best.chance,
            }
            for step, j in found.items()
        ],
        "scores": [
            {"guesses": s.guesses, "accuracy": s.accuracy, "hits": s.hits, "expected": s.expected}
            for s in scores
        ],
    }


def _remark(rated: RatedMove, view: View) -> str:
    """The catalogue key that explains a rating."""
    move = rated.event.move
    if not isinstance(move, Guess):
        return "review.stopped"
    if rated.read is not None:
        return "review.read"
    if rated.rating is Rating.BEST and rated.chance == 1:
        return "review.certain"
    if rated.rating is Rating.IMPOSSIBLE:
        named = Tile(move.value, view.table.at(move.address).colour)
        own = (*view.table.rows[view.table.turn], view.table.drawn)
        if any(tile and not tile.face_up and tile.slot.tile == named for tile in own):
            return "review.bluff"
    return f"review.{rated.rating}"


def _comment(rated: RatedMove, before: Table, words: Words) -> Comment:
    view = View(before.turn, before.seen_by(before.turn))
    best, rating = rated.best, rated.rating
    mistake = rating not in (Rating.BEST, Rating.GOOD)
    certainty = easiest_certainty(view.position) if mistake and best.certain else None
    retry: Retry = {"kind": puzzle_from(view.position).kind, "position": str(view.position)}
    better = certainty.address if certainty else best.address
    return {
        "verdict": rating.value,
        "text": words(
            _remark(rated, view),
            chance=rated.chance,
            best=best.chance,
            value=spoken_value(best.value),
            read=rated.read or 0.0,
        ),
        "better": str(better) if mistake else None,
        "proof": [step_data(step, words) for step in certainty.steps] if certainty else [],
        "before": {**table_data(view.table), "lit": {}},
        "retry": retry if mistake else None,
    }


def frame(body: FrameRequest, words: Words) -> Frame:
    record, step, viewer = body["record"], body["step"], body["viewer"]
    table = _table_at(record, step)
    rated = _rated_move(record, step)
    return {
        "step": step,
        "table": table_data(table if viewer is None else table.seen_by(viewer)),
        "comment": rated and _comment(rated, _table_at(record, step - 1), words),
    }


def reason(body: StepRequest, words: Words) -> BotReason:
    """A bot is asked again, from the same view and seed. A later release's bot may move otherwise,
    and then has no reason to give for this move."""
    events = _table_at(body["record"], body["step"]).events
    match = _match(body)
    if not (events and match and (bot := match.bot(seat := events[-1].seat))):
        return {"text": None}
    decision = bot.decide(View(seat, _table_at(body["record"], body["step"] - 1).seen_by(seat)))
    if decision.move != events[-1].move:
        return {"text": None}
    return {"text": words.say(decision.reason.message(match.names(words), match.viewer(None)))}


HANDLERS: Handlers = {
    "review.overview": overview,
    "review.judged": judged,
    "review.frame": frame,
    "review.reason": reason,
}
