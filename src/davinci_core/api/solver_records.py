"""The solver for a game's record: its position, and the coach's advice on the next decision."""

from contextlib import suppress
from typing import NamedTuple, TypedDict

from davinci_core.analysis.coach import advice
from davinci_core.analysis.evaluator import Evaluation
from davinci_core.analysis.voice import Voice
from davinci_core.api.ranked_moves import RankedMove, ranked_moves
from davinci_core.errors import DavinciError, NotationError
from davinci_core.rules.moves import Draw, Guess
from davinci_core.rules.notation import RECORD_LIMIT, Text
from davinci_core.rules.position import Position
from davinci_core.rules.record import EVENT_WORD, read_record
from davinci_core.rules.table import Phase, Table
from davinci_core.rules.view import View
from davinci_core.words import Message, Words


class Typed(NamedTuple):
    """What the solver's text stands for."""

    text: str
    """Its clean form."""
    position: Position
    view: View | None
    """If it is a record. A bare deal is a position too, and one that a game can start from."""


class AdviseRequest(TypedDict):
    text: str


class SolverAdvice(TypedDict):
    text: str
    at: str | None
    """The tile of the guess that it advises."""
    moves: list[RankedMove]
    over: bool
    full: bool
    """Whether the record gives every tile, so that it can be reviewed."""


def _knows_own_tiles(table: Table, seat: int) -> bool:
    drawn = [event.shown for event in table.events if event.seat == seat and event.shown]
    own = [*(tile.slot for tile in table.dealt[seat]), *drawn]
    return all(slot.value is not None for slot in own)


def read_typed(text: str) -> Typed:
    """A record is seen by the seat to move if it gives that seat's tiles, and else by the first
    seat whose tiles it gives."""
    if len(text) > RECORD_LIMIT or not EVENT_WORD.search(Text.of(text, RECORD_LIMIT).plain):
        position, view = Position.parse(text), None
        if position.hidden() and all(a.row for a in position.hidden()):
            with suppress(DavinciError):
                view = View.parse(str(position))
        start = view if view and view.position == position else None
        return Typed(str(position), position, start)
    table = read_record(text, full=False)
    seats = [
        seat for seat in (table.turn, *range(len(table.rows))) if _knows_own_tiles(table, seat)
    ]
    if not seats:
        raise NotationError(Message("solver.nobody"))
    view = View(seats[0], table.seen_by(seats[0]))
    return Typed(table.record, view.position, view)


def advise(body: AdviseRequest, words: Words) -> SolverAdvice:
    text, _, view = read_typed(body["text"])
    if view is None:
        raise DavinciError(Message("api.misshapen", path="body.text"))
    table = view.table
    names = [words("solver.row", number=row + 1) for row in range(len(table.rows))]
    over, full = table.phase is Phase.OVER, "?" not in text
    if over or view.seat != table.turn:
        said = words("solver.over" if over else "solver.not_to_move", name=names[table.turn])
        return {"text": said, "at": None, "moves": [], "over": over, "full": full}
    evaluation, voice = Evaluation(view), Voice(names, view.seat)
    chosen, says, _ = advice(view, evaluation, voice)
    move, sentences = chosen.move, [says]
    if isinstance(move, Guess) and table.phase is Phase.CHOOSE:
        sentences.append(Message("coach.advice.move", move=voice.move(table, move)))
    if isinstance(move, Draw) and not table.events:
        sentences.insert(0, Message("solver.if_you_start"))
    return {
        "text": words("told", sentences=sentences),
        "at": str(move.address) if isinstance(move, Guess) else None,
        "moves": ranked_moves(table, evaluation.moves, None, voice, words),
        "over": False,
        "full": full,
    }
