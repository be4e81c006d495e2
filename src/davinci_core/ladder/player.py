"""The player's rating, worked out afresh from their games, and the opponent that suits it."""

from collections.abc import Iterable
from typing import NamedTuple

from davinci_core.ladder.bot_ratings import BOT_RATINGS
from davinci_core.ladder.glicko2 import Rating, Result, after_period, after_rest

NEWCOMER = Rating(1200, 350)
LOWEST_POINTS = 400
PROVISIONAL_DEVIATION = 110
"""A rating that is less certain than this is provisional."""
BOT_DEVIATION = 50
"""Wider than the arena's margins, since a bot's strength against people has not been measured."""
MISMATCH_POINTS = 150
"""A gap in rating at which the stronger side wins seven games in ten."""
REST_PERIOD_MS = 3 * 86_400_000
"""Each game is a rating period, and so is each stretch of this length without one."""


class RatedGame(NamedTuple):
    """Games sort as they are rated: by when they ended, and then by their id."""

    finished: float
    """Milliseconds since 1970."""
    id: str
    bot: str
    won: bool


class RatingAfter(NamedTuple):
    game: RatedGame
    points: int
    change: int
    provisional: bool


def rating_course(games: Iterable[RatedGame]) -> list[RatingAfter]:
    """The rating after each game, oldest first, in whatever order the games are given.
    Games against a bot that has no rating are left out."""
    rating = NEWCOMER
    course: list[RatingAfter] = []
    for game in sorted(game for game in games if game.bot in BOT_RATINGS):
        before = round(rating.points)
        rest = game.finished - course[-1].game.finished if course else 0
        rating = _within_bounds(after_rest(rating, int(rest // REST_PERIOD_MS)))
        bot = Rating(BOT_RATINGS[game.bot], BOT_DEVIATION)
        rating = _within_bounds(after_period(rating, [Result(bot, game.won)]))
        points, provisional = round(rating.points), rating.deviation > PROVISIONAL_DEVIATION
        course.append(RatingAfter(game, points, points - before, provisional))
    return course


def _within_bounds(rating: Rating) -> Rating:
    points, deviation = max(rating.points, LOWEST_POINTS), min(rating.deviation, NEWCOMER.deviation)
    return Rating(points, deviation, rating.volatility)


def next_opponent(latest: RatingAfter) -> str:
    """The bot nearest in rating, of those that make sense after the last game. That is the same
    bot or the next in the direction of the result, unless a settled rating is far from both."""
    ladder, (_, _, bot, won) = list(BOT_RATINGS), latest.game
    place = ladder.index(bot)
    if not latest.provisional and abs(BOT_RATINGS[bot] - latest.points) > MISMATCH_POINTS:
        choices = ladder[place:] if won else ladder
    else:
        choices = ladder[place : place + 2] if won else ladder[max(place - 1, 0) : place + 1]
    return min(choices, key=lambda choice: abs(BOT_RATINGS[choice] - latest.points))
