"""One seat's game as a whole: its accuracy, its luck, and what to work on."""

from collections.abc import Sequence
from math import fsum
from typing import NamedTuple

from davinci_core.analysis.evaluator import NOISE
from davinci_core.analysis.review.grades import Judged, Topic

_HALVING = 0.15
"""A fault's score halves for each such share of the winning chance that it gave up."""


class Performance(NamedTuple):
    accuracy: float | None
    """From 0 to 1. None if the seat had no decision that mattered."""
    hits: int
    expected: float
    """The hits that the guesses' chances, as read, promised."""

    @property
    def luck(self) -> float:
        return self.hits - self.expected


class Focus(NamedTuple):
    """The topic on which a seat's faults gave up the most."""

    topic: Topic
    faults: list[Judged]
    """The worst first."""


def accuracy(decisions: Sequence[Judged]) -> float | None:
    """The mean score of the decisions that mattered. A loss counts as a share of the chance that
    there was, since a player who is behind has little to give up."""
    scores = [
        0.5 ** (decision.loss / decision.best.winning / _HALVING) if decision.is_fault else 1.0
        for decision in decisions
        if decision.best.winning - decision.ranked[-1].winning >= NOISE
    ]
    return fsum(scores) / len(scores) if scores else None


def performance(decisions: Sequence[Judged], seat: int) -> Performance:
    own = [decision for decision in decisions if decision.seat == seat]
    return Performance(
        accuracy=accuracy(own),
        hits=sum(decision.hit for decision in own),
        expected=fsum(decision.played.hit for decision in own),
    )


def worst_faults(decisions: Sequence[Judged], seat: int) -> list[Judged]:
    faults = [decision for decision in decisions if decision.seat == seat and decision.is_fault]
    return sorted(faults, key=lambda fault: -fault.loss)


def focus(decisions: Sequence[Judged], seat: int) -> Focus | None:
    """None if the seat made no fault."""
    by_topic: dict[Topic, list[Judged]] = {}
    for fault in worst_faults(decisions, seat):
        by_topic.setdefault(fault.topic, []).append(fault)
    found = [Focus(topic, faults) for topic, faults in by_topic.items()]
    return max(found, key=lambda one: fsum(fault.loss for fault in one.faults), default=None)
