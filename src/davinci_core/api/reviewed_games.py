"""What the review's requests share: a record's tables, its judged decisions, and its players."""

from functools import lru_cache
from typing import NamedTuple, TypedDict

from davinci_core.analysis.review import Judged, judge_event
from davinci_core.analysis.voice import Voice
from davinci_core.api.screen import SeatData, seats_data
from davinci_core.bots import LEVELS
from davinci_core.errors import DavinciError
from davinci_core.match.match import Match
from davinci_core.match.saves import read_save
from davinci_core.rules.game import Game
from davinci_core.rules.table import Table
from davinci_core.words import Message, Words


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


class Seated(NamedTuple):
    players: Players
    seats: list[SeatData]
    """Each with the name to show."""
    you: int | None
    """The reader's seat."""

    @property
    def voice(self) -> Voice:
        return Voice([seat["name"] for seat in self.seats], self.you)


@lru_cache(maxsize=2)
def history(record: str) -> list[Table]:
    return Game.parse(record).table.history()


def table_at(record: str, step: int) -> Table:
    """The table after so many events."""
    if step not in range(len(history(record))):
        raise DavinciError(Message("api.misshapen", path="body.step"))
    return history(record)[step]


@lru_cache(maxsize=256)
def judged_at(record: str, step: int) -> Judged | None:
    """The decision that led to this step, if there was one."""
    events = table_at(record, step).events
    return judge_event(table_at(record, step - 1), events[-1]) if events else None


def judged_until(record: str, steps: int) -> list[Judged]:
    return [judged for step in range(steps + 1) if (judged := judged_at(record, step))]


def saved_match(body: ReviewRequest) -> Match | None:
    """A record can be reviewed without its save, so one that doesn't fit is passed over."""
    try:
        match = read_save(body["save"] or "")
    except DavinciError:
        return None
    return match if match.game.table == history(body["record"])[-1] else None


def _linked_players(players: Players, count: int) -> Players:
    """Players who don't fit the record are passed over, like a save that doesn't."""
    nobody: SeatData = {"name": "", "bot": None}
    seats = players["seats"] if len(players["seats"]) == count else [nobody] * count
    resigned = players["resigned"]
    return {"seats": seats, "resigned": resigned if resigned in range(count) else None}


def named_for_onlooker(seats: list[SeatData], words: Words) -> list[SeatData]:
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


def seated(body: OverviewRequest, words: Words) -> Seated:
    if match := saved_match(body):
        given: list[SeatData] = [{"name": seat.name, "bot": seat.bot} for seat in match.seats]
        players: Players = {"seats": given, "resigned": match.resigned}
        return Seated(players, seats_data(match, words), match.viewer(None))
    players = _linked_players(body["players"], len(history(body["record"])[0].rows))
    return Seated(players, named_for_onlooker(players["seats"], words), None)
