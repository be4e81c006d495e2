"""All that the page shows of a match, drawn from the view of whoever is at the screen."""

from collections.abc import Container
from itertools import pairwise
from typing import Literal, TypeAlias, TypedDict

from davinci_core.api.board import (
    Letter,
    TableData,
    TrackedTile,
    letter,
    table_data,
    tracker_data,
)
from davinci_core.match.match import Match
from davinci_core.rules.moves import Draw, Guess, Keep, Show, Stop
from davinci_core.rules.narration import tell
from davinci_core.rules.table import Event, Phase, Table
from davinci_core.rules.tiles import Colour, values
from davinci_core.rules.view import View
from davinci_core.words import Words

Task: TypeAlias = Literal[
    "handover", "send", "opening", "wait", "draw", "guess", "choose", "show", "reveal", "over"
]
_TASKS: dict[Phase, Task] = {
    Phase.DRAW: "draw",
    Phase.GUESS: "guess",
    Phase.CHOOSE: "choose",
    Phase.SHOW: "show",
    Phase.REVEAL: "reveal",
}


class SeatData(TypedDict):
    name: str
    bot: str | None


LineKind: TypeAlias = Literal["draw", "hit", "miss", "other"]


class LogLine(TypedDict):
    seat: int
    kind: LineKind
    """The same for every seat."""
    text: str


class Pile(TypedDict):
    colour: Letter
    left: int
    action: str


class Placing(TypedDict):
    place: int
    action: str


class Shift(TypedDict):
    colour: Letter
    left: str | None
    right: str | None


class Ending(TypedDict):
    record: str
    winner: int | None
    resigned: int | None


class Screen(TypedDict):
    step: int
    task: Task
    replaying: bool
    """The screen shows an earlier moment of a game by link, on the way to the present."""
    actor: int
    viewer: int | None
    seats: list[SeatData]
    """Each with the name to show."""
    given: list[SeatData]
    """Each with the name that was given, for a rematch."""
    jokers: bool
    table: TableData
    """A row has no tiles until its holder has set it out."""
    pool: list[Pile]
    log: list[LogLine]
    news: int
    """The first line of the log since the last turn of the viewer, or else of the actor. Once the
    game is over, the news includes the whole turn that ended it."""
    turns: int
    """How many turns the viewer has finished."""
    watching: bool
    """No person is still in."""
    pickable: list[str]
    values: list[int]
    placings: list[Placing]
    offered: int
    """Which of the placings to try first."""
    stop: str | None
    """The action that ends the turn after a hit, if there is no drawn tile to place."""
    shifts: list[Shift]
    tracker: list[TrackedTile]
    ending: Ending | None


def _task(match: Match, viewer: int | None) -> Task:
    if match.automatic:
        return "wait"
    if match.over:
        return "over"
    if viewer != match.actor:
        return "handover" if viewer is None else "send"
    return "opening" if match.opening else _TASKS[match.game.table.phase]


def _news(match: Match, viewer: int | None) -> int:
    movers = [event.seat for event in match.game.table.events]

    def after_last(seats: Container[int]) -> int:
        return max((i + 1 for i, seat in enumerate(movers) if seat in seats), default=0)

    since_own_turn = after_last([match.actor if viewer is None else viewer])
    if not (match.over and movers):
        return since_own_turn
    last_turn = after_last(set(movers) - {movers[-1]})
    return min(since_own_turn, last_turn)


def _table(match: Match, view: View, task: Task, news: int) -> TableData:
    if match.over:
        # Tiles that were never turned up show their numbers, and still look secret.
        shown = table_data(match.game.table._replace(drawn=None))
        return shown if match.resigned is None else {"rows": shown["rows"], "lit": {}}
    starts_turn = task in ("draw", "guess") and news < len(view.table.events)
    shown = table_data(view.table, lit_since=news if starts_turn else -1)
    for seat in match.unarranged:
        if seat != view.seat:
            shown["rows"][seat]["tiles"] = []
    return shown


def _shifts(match: Match) -> list[Shift]:
    actions = {shift: "shift {} {}".format(*shift) for shift in match.joker_shifts()}
    hand = match.deal.hands[match.actor]
    return [
        {"colour": letter(tile.colour), "left": actions.get((i, -1)), "right": actions.get((i, 1))}
        for i, tile in sorted(enumerate(hand), key=lambda placed: placed[1])
        if tile.is_joker
    ]


def seats_data(match: Match, words: Words) -> list[SeatData]:
    return [
        {"name": name, "bot": seat.bot}
        for seat, name in zip(match.seats, match.names(words), strict=True)
    ]


def _line_kind(event: Event) -> LineKind:
    if isinstance(event.move, Guess):
        return "hit" if event.hit else "miss"
    return "draw" if isinstance(event.move, Draw) else "other"


def log_data(table: Table, seats: list[SeatData], you: int | None, words: Words) -> list[LogLine]:
    told = tell(table, [seat["name"] for seat in seats], you)
    return [
        {"seat": event.seat, "kind": _line_kind(event), "text": words.say(message)}
        for event, message in zip(table.events, told, strict=True)
    ]


def screen(match: Match, holder: int | None, words: Words) -> Screen:
    viewer = match.viewer(holder)
    step, task = match.step, _task(match, viewer)
    match = match.as_seen()
    view = match.game.view(viewer)
    table = view.table
    seats = seats_data(match, words)
    movers = [event.seat for event in table.events]
    news = _news(match, viewer)
    places = table.places() if task in ("show", "choose") else range(0)
    return {
        "step": step,
        "task": task,
        "replaying": match.unseen > 0,
        "actor": match.actor,
        "viewer": viewer,
        "seats": seats,
        "given": [{"name": seat.name, "bot": seat.bot} for seat in match.seats],
        "jokers": table.jokers,
        "table": _table(match, view, task, news),
        "pool": [
            {"colour": letter(colour), "left": table.pool[colour], "action": str(Draw(colour))}
            for colour in Colour
        ],
        "log": log_data(table, seats, viewer, words),
        "news": news,
        "turns": sum(a == viewer != b for a, b in pairwise(movers)),
        "watching": all(table.is_out(seat) for seat in match.people),
        "pickable": _pickable(view, task),
        "values": list(values(table.jokers)),
        "placings": [
            {"place": place, "action": str(Show(place) if task == "show" else Keep(place))}
            for place in places
        ],
        "offered": places.index(match.offered_place()) if places else 0,
        "stop": str(Stop()) if task == "choose" and not table.drawn else None,
        "shifts": _shifts(match) if task == "opening" else [],
        "tracker": tracker_data(view.position),
        "ending": _ending(match),
    }


def _pickable(view: View, task: Task) -> list[str]:
    if task in ("guess", "choose"):
        return [str(address) for address in view.table.targets()]
    return [str(a) for a in view.table.face_down(view.table.turn)] if task == "reveal" else []


def _ending(match: Match) -> Ending | None:
    if not match.over:
        return None
    return {"record": match.game.record, "winner": match.game.winner, "resigned": match.resigned}
