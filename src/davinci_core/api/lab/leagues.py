"""A league in the page. It can be taken up by a new Python after a bot has hung the last one."""

from typing import NotRequired, TypedDict

from davinci_core.api.lab.entrants import LabBot, MistakeData, Page, Printed, mistake_data, seated
from davinci_core.bots.arena import Mistake
from davinci_core.lab.league import League, Outcome
from davinci_core.words import Message


class OutcomeData(TypedDict):
    loser: int
    forfeit: bool
    hung: bool


class LeagueRequest(TypedDict):
    bots: list[LabBot]
    games: int
    """For each pair."""
    seed: int
    jokers: bool
    outcomes: list[OutcomeData]
    """The games that have been reported so far."""
    hung: int | None
    """The entrant whose move the last Python never finished."""


class StandingData(TypedDict):
    entrant: int
    name: str
    rank: int
    wins: int
    games: int
    rate: float
    forfeits: int
    withdrawn: bool
    against: list[int]
    """Its wins against each entrant."""


class LeagueTable(TypedDict):
    played: int
    games: int
    standings: list[StandingData]
    csv: str


class LeagueProgress(TypedDict):
    """Reported after each game."""

    outcome: OutcomeData
    mistake: NotRequired[MistakeData]
    """The loser's, if it is its first."""
    table: NotRequired[LeagueTable]


def league(body: LeagueRequest, page: Page) -> LeagueTable:
    names = [bot["name"] for bot in body["bots"]]
    contest = League(names, body["games"], body["seed"], body["jokers"])
    for earlier in body["outcomes"]:
        contest.record(Outcome(**earlier))
    explained = {earlier["loser"] for earlier in body["outcomes"] if earlier["forfeit"]}
    printed = Printed()

    def report(outcome: Outcome, mistake: Mistake | None) -> None:
        loser, forfeit, hung = outcome
        progress: LeagueProgress = {"outcome": {"loser": loser, "forfeit": forfeit, "hung": hung}}
        notes = printed.take()
        if mistake and loser not in explained:
            explained.add(loser)
            progress["mistake"] = mistake_data(mistake, notes, page.words)
        if page.wants_news():
            progress["table"] = _table(contest, page)
        page.report(progress)

    if (hung := body["hung"]) is not None and not contest.over:
        lost = contest.record(Outcome(hung, forfeit=True, hung=True))
        report(lost, Mistake(names[hung], Message("lab.broke_python")))
    with seated(body["bots"], page.host, printed) as entrants:
        while not contest.over:
            outcome, played = contest.play_next(entrants)
            report(outcome, played.mistake if played else None)
    return _table(contest, page)


def _table(contest: League, page: Page) -> LeagueTable:
    standings: list[StandingData] = [
        {
            "entrant": standing.entrant,
            "name": contest.names[standing.entrant],
            "rank": standing.rank,
            "wins": standing.wins,
            "games": standing.games,
            "rate": standing.rate,
            "forfeits": standing.forfeits,
            "withdrawn": contest.is_withdrawn(standing.entrant),
            "against": contest.wins[standing.entrant],
        }
        for standing in contest.standings()
    ]
    csv = contest.as_csv(page.words) if contest.over else ""
    return {"played": contest.played, "games": contest.games, "standings": standings, "csv": csv}
