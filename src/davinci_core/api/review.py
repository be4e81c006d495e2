"""The API's review: a record step by step, with each guess rated."""

from functools import lru_cache
from typing import Literal, TypedDict

from davinci_core.analysis.coach import easiest_certainty
from davinci_core.analysis.review import RatedMove, Rating, performance, rate_move
from davinci_core.api.board import TableData, TrackedTile, table_data, tracker_data
from davinci_core.api.puzzles import KindName
from davinci_core.api.screen import LogLine, SeatData, log_data, seats_data
from davinci_core.api.steps import StepData, step_data
from davinci_core.bots import LEVELS
from davinci_core.errors import DavinciError
from davinci_core.json_shapes import Handlers
from davinci_core.match.match import Match
from davinci_core.match.saves import read_save
from davinci_core.puzzles.kinds import puzzle_from
from davinci_core.reasoning.letters import Holder
from davinci_core.rules.game import Game
from davinci_core.rules.moves import Guess
from davinci_core.rules.table import Table
from davinci_core.rules.tiles import Tile, spoken_value
from davinci_core.rules.view import View
from davinci_core.words import Message, Words

RatingName = Literal["best", "good", "inaccurate", "impossible", "missed"]


class ReviewRequest(TypedDict):
    record: str
    save: str | None
    """The game's save, if it was played on this device: it knows the players and the bots' seed."""


class Players(TypedDict):
    """What a record doesn't say, and a link to its review can."""

    seats: list[SeatData]
    """Each with the name that was given, which may be empty."""
    resigned: int | None


class OverviewRequest(ReviewRequest):
    players: Players
    """From the link. A save goes before it."""


class Overview(TypedDict):
    record: str
    players: Players
    seats: list[SeatData]
    """Each with the name to show."""
    you: int | None
    winner: int | None
    log: list[LogLine]
    secrets: list[list[int]]
    """For each seat, its number of secret tiles at each step."""


class RatingsRequest(TypedDict):
    record: str
    steps: int
    """How far to rate. The page asks for more and more, and shows its progress."""


class RatedMoveData(TypedDict):
    step: int
    seat: int
    rating: RatingName
    hit: bool | None
    """Null for ending a turn."""
    chance: float
    best: float


class PerformanceData(TypedDict):
    guesses: int
    accuracy: float | None
    hits: int
    expected: float


class Ratings(TypedDict):
    steps: int
    moves: list[RatedMoveData]
    performances: list[PerformanceData]
    """One for each seat."""


class StepRequest(ReviewRequest):
    step: int
    """How many events have happened."""


class FrameRequest(StepRequest, OverviewRequest):
    viewer: int | None
    """Null shows every tile."""


class Retry(TypedDict):
    kind: KindName
    position: str


class SeenTable(TypedDict):
    table: TableData
    tracker: list[TrackedTile]


class Comment(TypedDict):
    rating: RatingName
    text: str
    better: str | None
    """The tile of a better guess."""
    proof: list[StepData]
    before: SeenTable
    """What the player saw, which is what the proof is about."""
    retry: Retry | None


class Frame(TypedDict):
    step: int
    seen: SeenTable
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


def _linked_players(players: Players, count: int) -> Players:
    """Players who don't fit the record are passed over, like a save that doesn't."""
    nobody: SeatData = {"name": "", "bot": None}
    seats = players["seats"] if len(players["seats"]) == count else [nobody] * count
    resigned = players["resigned"]
    return {"seats": seats, "resigned": resigned if resigned in range(count) else None}


def _named_for_onlooker(seats: list[SeatData], words: Words) -> list[SeatData]:
    """Nobody is "you" to the reader of a link. Names that read the same get their seat's number."""
    names = [
        seat["name"].strip()
        or words(f"bot.{seat['bot']}.name" if seat["bot"] in LEVELS else "match.player")
        for seat in seats
    ]
    folded = [name.casefold() for name in names]
    for index, name in enumerate(names):
        if folded.count(name.casefold()) > 1:
            names[index] = words("match.numbered", name=name, number=index + 1)
    return [{"name": name, "bot": seat["bot"]} for name, seat in zip(names, seats, strict=True)]


def _seated(body: OverviewRequest, words: Words) -> tuple[Players, list[SeatData], int | None]:
    """The players as given, the seats as shown, and the reader's seat."""
    if match := _match(body):
        given: list[SeatData] = [{"name": seat.name, "bot": seat.bot} for seat in match.seats]
        players: Players = {"seats": given, "resigned": match.resigned}
        return players, seats_data(match, words), match.viewer(None)
    players = _linked_players(body["players"], len(_history(body["record"])[0].rows))
    return players, _named_for_onlooker(players["seats"], words), None


def overview(body: OverviewRequest, words: Words) -> Overview:
    history = _history(body["record"])
    players, seats, you = _seated(body, words)
    return {
        "record": history[-1].record,
        "players": players,
        "seats": seats,
        "you": you,
        "winner": history[-1].winner,
        "log": log_data(history[-1], seats, you, words),
        "secrets": [[len(table.face_down(s)) for table in history] for s in range(len(seats))],
    }


def ratings(body: RatingsRequest, _words: Words) -> Ratings:
    record = body["record"]
    history = _history(record)
    steps = max(0, min(body["steps"], len(history) - 1))
    rated = {step: move for step in range(steps + 1) if (move := _rated_move(record, step))}
    seats = [performance(list(rated.values()), seat) for seat in range(len(history[0].rows))]
    return {
        "steps": steps,
        "moves": [
            {
                "step": step,
                "seat": move.event.seat,
                "rating": move.rating.value,
                "hit": move.event.hit if isinstance(move.event.move, Guess) else None,
                "chance": move.chance,
                "best": move.best.chance,
            }
            for step, move in rated.items()
        ],
        "performances": [
            {"guesses": s.guesses, "accuracy": s.accuracy, "hits": s.hits, "expected": s.expected}
            for s in seats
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


def _comment(rated: RatedMove, before: Table, holders: list[Holder], words: Words) -> Comment:
    view = View(before.turn, before.seen_by(before.turn))
    best, rating = rated.best, rated.rating
    mistake = rating not in (Rating.BEST, Rating.GOOD)
    certainty = easiest_certainty(view.position, holders) if mistake and best.certain else None
    retry: Retry = {"kind": puzzle_from(view.position).kind, "position": str(view.position)}
    better = certainty.address if certainty else best.address
    return {
        "rating": rating.value,
        "text": words(
            _remark(rated, view),
            chance=rated.chance,
            best=best.chance,
            value=spoken_value(best.value),
            read=rated.read or 0.0,
        ),
        "better": str(better) if mistake else None,
        "proof": [step_data(step, words) for step in certainty.steps] if certainty else [],
        "before": {
            "table": {**table_data(view.table), "lit": {}},
            "tracker": tracker_data(view.position),
        },
        "retry": retry if mistake else None,
    }


def frame(body: FrameRequest, words: Words) -> Frame:
    record, step, viewer = body["record"], body["step"], body["viewer"]
    table = _table_at(record, step)
    rated = _rated_move(record, step)
    seen = table if viewer is None else table.seen_by(viewer)
    _, seats, you = _seated(body, words)
    holders: list[Holder] = [None if s == you else seat["name"] for s, seat in enumerate(seats)]
    return {
        "step": step,
        "seen": {"table": table_data(seen), "tracker": tracker_data(View(viewer, seen).position)},
        "comment": rated and _comment(rated, _table_at(record, step - 1), holders, words),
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
    "review.ratings": ratings,
    "review.frame": frame,
    "review.reason": reason,
}
