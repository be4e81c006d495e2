"""A race in the page: the games of `davinci arena`, reported as they are played."""

from typing import TypedDict

from davinci_core.api.lab.entrants import LabBot, MistakeData, Page, Printed, mistake_data, seated
from davinci_core.bots.arena import count_wins, deal_seeds, play_game, win_rates


class RaceRequest(TypedDict):
    bots: list[LabBot]
    """The user's own comes first."""
    games: int
    seed: int
    jokers: bool


class RaceGame(TypedDict):
    record: str
    seated: list[int]
    won: bool
    printed: dict[str, str]


class RaceScore(TypedDict):
    wins: int
    games: int
    rate: float
    margin: float


class RaceMistake(TypedDict):
    entrant: int
    mistake: MistakeData
    game: RaceGame
    """As far as it went."""


class RaceProgress(TypedDict):
    """Each report, and the reply."""

    games: list[RaceGame]
    """Those since the last report."""
    score: RaceScore | None
    failure: RaceMistake | None


def race(body: RaceRequest, page: Page) -> RaceProgress:
    """It ends at the first mistake. Only whole deals count."""
    printed = Printed()
    deals: list[list[int]] = []
    fresh: list[RaceGame] = []

    def progress(failure: RaceMistake | None = None) -> RaceProgress:
        games = fresh.copy()
        fresh.clear()
        return {"games": games, "score": _score(deals), "failure": failure}

    with seated(body["bots"], page.host, printed) as entrants:
        for seed in deal_seeds(body["seed"], body["games"], len(entrants)):
            deal, games = [], []
            for shift in range(len(entrants)):
                played = play_game(entrants, seed, shift, body["jokers"])
                game: RaceGame = {
                    "record": played.game.record,
                    "seated": played.seated,
                    "won": played.last == 0 and not played.mistake,
                    "printed": printed.take(),
                }
                if played.mistake:
                    mistake = mistake_data(played.mistake, game["printed"], page.words)
                    return progress({"entrant": played.last, "mistake": mistake, "game": game})
                deal.append(played)
                games.append(game)
            deals.append(count_wins(deal))
            fresh += games
            if page.wants_news():
                page.report(progress())
    return progress()


def _score(deals: list[list[int]]) -> RaceScore | None:
    if not deals:
        return None
    own = win_rates(deals)[0]
    return {"wins": own.wins, "games": own.games, "rate": own.rate, "margin": own.margin}
