"""The API's challenges: a deal's link that carries a result, and two games of one deal compared."""

from typing import Literal, TypedDict

from davinci_core.api.screen import LogLine, SeatData, log_data, seats_data
from davinci_core.errors import DavinciError
from davinci_core.json_shapes import Handlers
from davinci_core.match.match import Seat, check_seats
from davinci_core.match.results import Result, read_result, write_result
from davinci_core.match.saves import deal_code_to_share, is_deal_of, read_save
from davinci_core.words import Message, Words


class OwnResult(TypedDict):
    save: str
    helped: bool


class ChallengeRequest(OwnResult):
    name: str
    """The sender's, which may be empty."""


class ChallengeLink(TypedDict):
    deal: str
    result: str
    text: str


class ReadChallengeRequest(TypedDict):
    challenge: str
    """`DEAL/RESULT`."""


class ChallengeText(TypedDict):
    text: str
    """What there is to beat. It tells of no tile."""


class CompareRequest(OwnResult, ReadChallengeRequest):
    pass


class ComparedGame(TypedDict):
    name: str
    outcome: str
    turns: int
    hits: int
    guesses: int
    helped: bool
    record: str
    resigned: int | None
    seats: list[SeatData]
    log: list[LogLine]


class ComparedGames(TypedDict):
    result: Literal["won", "lost", "tied"]
    verdict: str
    games: list[ComparedGame]
    """One's own, and then the friend's."""


def _outcome(result: Result) -> str:
    return "won" if result.won else "lost" if result.match.resigned is None else "resigned"


def _named(result: Result, name: str) -> Result:
    seats = tuple(seat if seat.bot else Seat(name) for seat in result.match.seats)
    check_seats(seats)
    return result._replace(match=result.match._replace(seats=seats))


def _read(challenge: str, words: Words) -> Result:
    """The friend gets a name if they gave none, since "You" is the reader."""
    deal, _, code = challenge.partition("/")
    result = read_result(deal, code)
    return _named(result, result.match.seats[result.seat].name.strip() or words("challenge.friend"))


def link(body: ChallengeRequest, words: Words) -> ChallengeLink:
    result = _named(Result.of(read_save(body["save"]), body["helped"]), body["name"])
    return {
        "deal": deal_code_to_share(result.match),
        "result": write_result(result),
        "text": words(f"challenge.line.{_outcome(result)}", count=result.turns),
    }


def read(body: ReadChallengeRequest, words: Words) -> ChallengeText:
    result = _read(body["challenge"], words)
    name = result.match.names(words)[result.seat]
    return {"text": words(f"challenge.to_beat.{_outcome(result)}", name=name, count=result.turns)}


def _compared(result: Result, words: Words, *, own: bool) -> ComparedGame:
    match = result.match
    seats = seats_data(match, words)
    return {
        "name": words("match.you") if own else seats[result.seat]["name"],
        "outcome": words(f"challenge.outcome.{_outcome(result)}"),
        "turns": result.turns,
        "hits": sum(result.guesses),
        "guesses": len(result.guesses),
        "helped": result.helped,
        "record": match.game.record,
        "resigned": match.resigned,
        "seats": seats,
        "log": log_data(match.game.table, seats, result.seat if own else None, words),
    }


def compare(body: CompareRequest, words: Words) -> ComparedGames:
    """Refused until one's own game is over, since the friend's game shows the deal."""
    mine = Result.of(read_save(body["save"]), body["helped"])
    theirs = _read(body["challenge"], words)
    if not is_deal_of(deal_code_to_share(theirs.match), mine.match):
        raise DavinciError(Message("challenge.other_deal"))
    games = [_compared(mine, words, own=True), _compared(theirs, words, own=False)]
    if mine.rank == theirs.rank:
        return {"result": "tied", "verdict": words("challenge.tied"), "games": games}
    by = "win" if mine.won != theirs.won else "turns" if mine.won else "hits"
    better = mine.rank > theirs.rank
    verdict = words(f"challenge.by_{by}.{'you' if better else 'other'}", name=games[1]["name"])
    return {"result": "won" if better else "lost", "verdict": verdict, "games": games}


HANDLERS: Handlers = {
    "challenge.link": link,
    "challenge.read": read,
    "challenge.compare": compare,
}
