"""The API's ladder: the player's rating, the bots' ratings, and whom to play next."""

from typing import TypedDict

from davinci_core.json_shapes import Handlers
from davinci_core.ladder.bot_ratings import BOT_RATINGS
from davinci_core.ladder.player import RatedGame, next_opponent, rating_course
from davinci_core.words import Words


class RatedGameData(TypedDict):
    id: str
    finished: float
    bot: str
    won: bool


class LadderRequest(TypedDict):
    games: list[RatedGameData]
    """In any order."""


class RatingPoint(RatedGameData):
    """A game, and the player's rating after it."""

    points: int
    change: int
    provisional: bool


class LadderPlace(TypedDict):
    course: list[RatingPoint]
    """Oldest first."""
    suggested: str | None
    """The bot to play next, once there is a rating."""
    bots: dict[str, int]
    """The bots' ratings, weakest first."""


def place(body: LadderRequest, _words: Words) -> LadderPlace:
    course = rating_course(
        RatedGame(game["finished"], game["id"], game["bot"], game["won"]) for game in body["games"]
    )
    return {
        "course": [
            {
                "id": game.id,
                "finished": game.finished,
                "bot": game.bot,
                "won": game.won,
                "points": points,
                "change": change,
                "provisional": provisional,
            }
            for game, points, change, provisional in course
        ],
        "suggested": next_opponent(course[-1]) if course else None,
        "bots": BOT_RATINGS,
    }


HANDLERS: Handlers = {"ladder.place": place}
