"""Mark Glickman's Glicko-2 rating system. The Greek names of his formulas are kept inside it."""

from collections.abc import Sequence
from math import exp, fsum, hypot, log, pi, sqrt
from typing import NamedTuple

_SCALE = 400 / log(10)
"""Rating points to one unit of the formulas, in which a difference is a logarithm of odds."""
_TAU = 0.5
"""How fast the volatility may change."""
_TOLERANCE = 1e-6


class Rating(NamedTuple):
    points: float
    deviation: float
    """The standard deviation of `points`."""
    volatility: float = 0.06
    """How far the true strength is expected to drift in one rating period."""


class Result(NamedTuple):
    opponent: Rating
    won: bool


def points_ahead(win_rate: float) -> float:
    """The lead in rating at which a player wins this share of games."""
    return _SCALE * log(win_rate / (1 - win_rate))


def after_rest(rating: Rating, periods: int) -> Rating:
    """The rating after periods without a game: the same, but less certain."""
    drift = _SCALE * rating.volatility * sqrt(periods)
    return rating._replace(deviation=hypot(rating.deviation, drift))


def after_period(rating: Rating, results: Sequence[Result]) -> Rating:
    """The rating after one period with these games, of which there is at least one."""
    information, surprises = [], []
    for opponent, won in results:
        weight = 1 / sqrt(1 + 3 * (opponent.deviation / _SCALE / pi) ** 2)
        expected = 1 / (1 + exp(weight * (opponent.points - rating.points) / _SCALE))
        information.append(weight**2 * expected * (1 - expected))
        surprises.append(weight * (won - expected))
    variance, surprise = 1 / fsum(information), fsum(surprises)
    phi = rating.deviation / _SCALE
    sigma = _volatility(rating.volatility, phi**2 + variance, variance * surprise)
    phi = 1 / sqrt(1 / (phi**2 + sigma**2) + 1 / variance)
    return Rating(rating.points + _SCALE * phi**2 * surprise, _SCALE * phi, sigma)


def _volatility(sigma: float, spread: float, delta: float) -> float:
    """The likeliest new volatility, where the games point to a change in strength of `delta` and
    a variance of `spread` was to be expected. It is a root, found by the Illinois method."""
    old = log(sigma**2)

    def slope(x: float) -> float:
        total = spread + exp(x)
        return exp(x) * (delta**2 - total) / (2 * total**2) - (x - old) / _TAU**2

    if delta**2 > spread:
        b = log(delta**2 - spread)
    else:
        b = old - _TAU
        while slope(b) < 0:
            b -= _TAU
    a, at_a, at_b = old, slope(old), slope(b)
    while abs(b - a) > _TOLERANCE:
        c = a + (a - b) * at_a / (at_b - at_a)
        at_c = slope(c)
        a, at_a = (b, at_b) if at_c * at_b <= 0 else (a, at_a / 2)
        b, at_b = c, at_c
    return exp(a / 2)
