"""Grading one decision, on what its seat could see and never on how it turned out."""

from collections.abc import Iterator
from enum import StrEnum
from itertools import chain
from typing import NamedTuple

from davinci_core.analysis.evaluator import NOISE, Evaluation, Valued
from davinci_core.analysis.facts import CLEAR_GAP
from davinci_core.counting import Odds
from davinci_core.rules.moves import Draw, Guess, Move, Reveal
from davinci_core.rules.table import Event, Table
from davinci_core.rules.view import View


class Grade(StrEnum):
    BEST = "best"
    GOOD = "good"
    INACCURATE = "inaccurate"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


_LEAST_LOSS = {Grade.BLUNDER: 0.15, Grade.MISTAKE: 0.06, Grade.INACCURATE: NOISE, Grade.GOOD: 0.002}
"""The winning chance that a move must give up to get each grade."""


class Topic(StrEnum):
    """What a fault is about."""

    COLOUR = "colour"
    IMPOSSIBLE = "impossible"
    CERTAINTY = "certainty"
    ODDS = "odds"
    READING = "reading"
    PLANNING = "planning"
    """The better guess was hardly likelier, if at all: it learns more or gives less away."""
    BLUFFING = "bluffing"
    STOPPING = "stopping"
    GOING_ON = "going_on"
    PLACING = "placing"
    REVEALING = "revealing"


class Judged(NamedTuple):
    view: View
    counted: Odds
    played: Valued
    ranked: list[Valued]
    """The sensible moves and the one that was played, best first."""
    hit: bool = False
    """Whether it was a guess that hit. The grade never depends on this, or on `after`."""
    after: float | None = None
    """The chance of winning once the outcome was known."""

    @property
    def seat(self) -> int:
        return self.view.table.turn

    @property
    def event(self) -> int:
        """Its place among the record's events, from 0."""
        return len(self.view.table.events)

    @property
    def best(self) -> Valued:
        return self.ranked[0]

    @property
    def loss(self) -> float:
        return self.best.winning - self.played.winning

    @property
    def is_fault(self) -> bool:
        return self.loss >= NOISE

    @property
    def grade(self) -> Grade:
        """A guess that can't be right and is no bluff may cost nothing, but is never the best."""
        played = self.played
        wasted = isinstance(played.move, Guess) and not (played.bluff or self.by_count(played))
        top = Grade.GOOD if wasted else Grade.BEST
        return next((g for g, least in _LEAST_LOSS.items() if self.loss >= least), top)

    def by_count(self, valued: Valued) -> float:
        """A move's exact chance of a hit."""
        move = valued.move
        return self.counted.chance(move.address, move.value) if isinstance(move, Guess) else 0.0

    @property
    def better(self) -> Valued:
        """The move to set against a fault: the best, or a certain guess that is as good.
        A bluff is hard to learn from, so it gives way to a move that gains half as much."""
        fine = [valued for valued in self.ranked if self.best.winning - valued.winning < NOISE]
        least = self.played.winning + max(NOISE, self.loss / 2)
        clear = [valued for valued in self.ranked if valued.winning >= least]
        certain = (valued for valued in clear if valued in fine and self.by_count(valued) == 1)
        return next(chain(certain, (valued for valued in clear if not valued.bluff)), self.best)

    @property
    def topic(self) -> Topic:
        """What sets the better move apart from the one that was played."""
        played, best = self.played, self.better
        match played.move, best.move:
            case Draw(), _:
                return Topic.COLOUR
            case Reveal(), _:
                return Topic.REVEALING
            case Guess(), _ if not self.by_count(played):
                return Topic.BLUFFING if played.bluff else Topic.IMPOSSIBLE
            case Guess(), Guess():
                return self._topic_of_two_guesses()
            case Guess(), _:
                return Topic.STOPPING
            case _, Guess():
                return Topic.CERTAINTY if self.by_count(best) == 1 else Topic.GOING_ON
        return Topic.PLACING

    def _topic_of_two_guesses(self) -> Topic:
        played, best = self.played, self.better
        if best.bluff:
            return Topic.BLUFFING
        if self.by_count(best) == 1 > self.by_count(played):
            return Topic.CERTAINTY
        if (gap := best.hit - played.hit) < CLEAR_GAP:
            return Topic.PLANNING
        counts = self.by_count(best) - self.by_count(played) >= gap / 2
        return Topic.ODDS if counts else Topic.READING


def judge(view: View, evaluation: Evaluation, move: Move) -> Judged:
    """Any legal move of the seat to move. Of moves that are equally good, it ranks first.
    One that the coach doesn't consider can equal the coach's best, but not discredit it."""
    played = evaluation.value(move)
    played = played._replace(winning=min(played.winning, evaluation.best.winning))
    others = [valued for valued in evaluation.moves if valued.move != move]
    ranked = sorted([played, *others], key=lambda valued: -valued.winning)
    return Judged(view, evaluation.counted, played, ranked)


def judge_event(before: Table, event: Event) -> Judged | None:
    """An event of a full record. None if its seat had no choice."""
    if len(before.legal_moves()) == 1:
        return None
    view = View(event.seat, before.seen_by(event.seat))
    evaluation = Evaluation(view)
    judged = judge(view, evaluation, event.move)
    after = judged.played.if_hit if event.hit else judged.played.if_ended
    if isinstance(event.move, Draw):
        # A tile that the evaluator's sample has in an opponent's row for sure has no figure.
        tile = event.shown and event.shown.tile
        after = evaluation.draws[tile][1] if tile in evaluation.draws else judged.played.winning
    return judged._replace(hit=event.hit, after=after)


def judge_game(table: Table, seat: int | None = None) -> Iterator[Judged]:
    """Every decision of a full record in order, or those of one seat."""
    for before, event in zip(table.history(), table.events, strict=False):
        if seat in (None, event.seat) and (judged := judge_event(before, event)):
            yield judged
