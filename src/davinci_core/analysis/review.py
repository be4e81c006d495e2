"""Judging each guess of a game on what its player could know at the time."""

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


class Verdict(StrEnum):
    BEST = "best"
    GOOD = "good"
    INACCURATE = "inaccurate"
    IMPOSSIBLE = "impossible"
    MISSED = "missed"
    """A tile was certain, and the player guessed at another or ended the turn."""


class Judgement(NamedTuple):
    event: Event
    verdict: Verdict
    best: Candidate
    chance: float = 0.0
    """The guess's chance by counting."""
    quality: float = 0.0
    """From 0 to 1: its chance as a share of the best one, by counting or by reading."""
    read: float | None = None
    """Its chance given the opponents' guesses, if that is what made it good."""


class Score(NamedTuple):
    guesses: int
    accuracy: float | None
    """Skill: the mean quality of the guesses."""
    hits: int
    expected: float
    """The hits that the guesses' chances promised. Any more or fewer are luck."""


def judge(before: Table, event: Event) -> Judgement | None:
    """A judgement of a guess, or of ending the turn with a certain tile left. Else None."""
    move = event.move
    if not isinstance(move, Guess | Keep | Stop):
        return None
    view = View(event.seat, before.seen_by(event.seat))
    found = odds(view.position)
    best = found.best_guess()
    assert best is not None
    if not isinstance(move, Guess):
        return Judgement(event, Verdict.MISSED, best) if best.certain else None
    chance = found.chance(move.address, move.value)
    if chance == 0:
        return Judgement(event, Verdict.IMPOSSIBLE, best)
    quality = chance / best.chance
    if quality == 1:
        return Judgement(event, Verdict.BEST, best, chance, quality)
    if round(quality, 9) >= GOOD_SHARE and not best.certain:
        return Judgement(event, Verdict.GOOD, best, chance, quality)
    chances = read_chances(view)
    read = chances[move.address][move.value]
    share = round(read / max(max(tile.values()) for tile in chances.values()), 9)
    if read > chance and share >= (NEARLY_SURE if best.certain else GOOD_SHARE):
        return Judgement(event, Verdict.GOOD, best, chance, max(quality, share), read)
    verdict = Verdict.MISSED if best.certain else Verdict.INACCURATE
    return Judgement(event, verdict, best, chance, quality)


def score(judgements: Sequence[Judgement], seat: int) -> Score:
    own = [j for j in judgements if j.event.seat == seat and isinstance(j.event.move, Guess)]
    return Score(
        guesses=len(own),
        accuracy=fsum(j.quality for j in own) / len(own) if own else None,
        hits=sum(j.event.hit for j in own),
        expected=fsum(j.chance for j in own),
    )
