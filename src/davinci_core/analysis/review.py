"""Rating each guess of a game on what its player could know at the time."""

from collections.abc import Sequence
from enum import StrEnum
from math import fsum
from typing import NamedTuple

from davinci_core.analysis.reading import read_chances
from davinci_core.counting import Candidate, odds
from davinci_core.rules.moves import Guess, Keep, Stop
from davinci_core.rules.table import Event, Table
from davinci_core.rules.view import View

GOOD_SHARE = 0.8
"""A guess is good if it has at least this share of the best guess's chance."""
NEARLY_SURE = 0.9
"""Passing over a certain tile is excused by a guess that reading made at least this likely."""


class Rating(StrEnum):
    BEST = "best"
    GOOD = "good"
    INACCURATE = "inaccurate"
    IMPOSSIBLE = "impossible"
    MISSED = "missed"
    """A tile was certain, and the player guessed at another or ended the turn."""


class RatedMove(NamedTuple):
    event: Event
    rating: Rating
    best: Candidate
    chance: float = 0.0
    """The guess's chance by counting."""
    quality: float = 0.0
    """From 0 to 1: its chance as a share of the best one, by counting or by reading."""
    read: float | None = None
    """Its chance given the opponents' guesses, if that is what made it good."""


class Performance(NamedTuple):
    guesses: int
    accuracy: float | None
    """Skill: the mean quality of the guesses."""
    hits: int
    expected: float
    """The hits that the guesses' chances promised. Any more or fewer are luck."""


def rate_move(before: Table, event: Event) -> RatedMove | None:
    """The rating of a guess, or of ending the turn with a certain tile left. Else None."""
    move = event.move
    if not isinstance(move, Guess | Keep | Stop):
        return None
    view = View(event.seat, before.seen_by(event.seat))
    found = odds(view.position)
    best = found.best_guess()
    assert best is not None
    if not isinstance(move, Guess):
        return RatedMove(event, Rating.MISSED, best) if best.certain else None
    chance = found.chance(move.address, move.value)
    if chance == 0:
        return RatedMove(event, Rating.IMPOSSIBLE, best)
    quality = chance / best.chance
    if quality == 1:
        return RatedMove(event, Rating.BEST, best, chance, quality)
    if round(quality, 9) >= GOOD_SHARE and not best.certain:
        return RatedMove(event, Rating.GOOD, best, chance, quality)
    chances = read_chances(view)
    read = chances[move.address][move.value]
    share = round(read / max(max(tile.values()) for tile in chances.values()), 9)
    if read > chance and share >= (NEARLY_SURE if best.certain else GOOD_SHARE):
        return RatedMove(event, Rating.GOOD, best, chance, max(quality, share), read)
    rating = Rating.MISSED if best.certain else Rating.INACCURATE
    return RatedMove(event, rating, best, chance, quality)


def performance(moves: Sequence[RatedMove], seat: int) -> Performance:
    own = [m for m in moves if m.event.seat == seat and isinstance(m.event.move, Guess)]
    return Performance(
        guesses=len(own),
        accuracy=fsum(m.quality for m in own) / len(own) if own else None,
        hits=sum(m.event.hit for m in own),
        expected=fsum(m.chance for m in own),
    )
