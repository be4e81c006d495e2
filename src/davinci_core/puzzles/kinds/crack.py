"""`crack`: the table has one arrangement. Name every hidden tile."""

from collections.abc import Iterator
from datetime import date
from itertools import islice
from random import Random
from typing import Self

from davinci_core.puzzles.generating import cracks
from davinci_core.puzzles.grading import Level, idle_misses, level_of, shortfalls
from davinci_core.puzzles.kinds.counted import CountedPuzzle
from davinci_core.puzzles.puzzle import PRACTICE_WORK, AnswerRules, Entries, Outcome, Verdict
from davinci_core.words import Message


class Crack(CountedPuzzle):
    kind = "crack"
    rules = AnswerRules(every_tile=True, at_once=False, turns_up=True)
    levels = daily_levels = tuple(level.value for level in Level)

    @property
    def level(self) -> str:
        return level_of(self.position).value

    def daily_faults(self, day: date, level: str) -> Iterator[Message]:
        yield from super().daily_faults(day, level)
        if (actual := self.level) != level:
            yield Message("check.level", level=actual)
            return
        for standard in shortfalls(Level(level), self.position, self.daily_grade):
            yield Message(f"check.standard.{standard}", level=level)
        for address, value in idle_misses(self.position):
            yield Message("check.idle_miss", address=str(address), value=value)

    def judge(self, entries: Entries) -> Verdict:
        if wrong := self.refuted(entries):
            return wrong
        if left := len(self.odds.tiles) - len(self.tile_entries(entries)):
            return Verdict("unfinished", Message("verdict.unfinished", count=left))
        return Verdict("right", Message("verdict.right.crack"))

    def outcomes(self) -> Iterator[tuple[str, int, Outcome]]:
        return ((str(address), value, "right") for address, value in self.odds.certain().items())

    @classmethod
    def generate(cls, level: str, dice: Random, work: int = PRACTICE_WORK) -> Self | None:
        attempts = cracks.attempts(dice.choice(cracks.RECIPES[Level(level)]), dice)
        return next(map(cls, filter(None, islice(attempts, work))), None)
