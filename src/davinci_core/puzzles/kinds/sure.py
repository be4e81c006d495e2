"""`sure`: the table has many arrangements. Find a hidden tile that is certain, and name it."""

from collections.abc import Iterator
from random import Random
from typing import Self

from davinci_core.counting import arrangements
from davinci_core.puzzles.generating.from_games import find_in_games
from davinci_core.puzzles.grading import LONGEST_CHAIN, Grade
from davinci_core.puzzles.kinds.counted import CountedPuzzle, seating_in
from davinci_core.puzzles.puzzle import (
    PRACTICE_WORK,
    AnswerRules,
    Entries,
    Outcome,
    Seating,
    Verdict,
)
from davinci_core.rules.tiles import spoken_value
from davinci_core.words import Message

_MOST_STEPS = 6


class Sure(CountedPuzzle):
    kind = "sure"
    rules = AnswerRules(every_tile=False, at_once=True, turns_up=True)
    levels = daily_levels = ("table",)

    @property
    def seating(self) -> Seating | None:
        return seating_in(self.position)

    def proof_faults(self, graded: Grade) -> Iterator[Message]:
        if (count := len(self.odds.certain())) > 1:
            yield Message("check.several_certain", count=count)
        else:
            yield from super().proof_faults(graded)

    def judge(self, entries: Entries) -> Verdict:
        if wrong := self.refuted(entries):
            return wrong
        if (guess := self.only_guess(entries)).certain:
            return Verdict("right", *self.about(guess, "right.sure"))
        slot = self.position.at(guess.address)
        missed = slot._replace(misses=tuple(sorted((*slot.misses, guess.value))))
        example = next(arrangements(self.position.with_slots({guess.address: missed})))
        other = spoken_value(example[guess.address])
        return Verdict("unproven", *self.about(guess, "unproven", other=other), example=example)

    def outcomes(self) -> Iterator[tuple[str, int, Outcome]]:
        for guess in self.odds.candidates():
            yield str(guess.address), guess.value, "right" if guess.certain else "unproven"

    @classmethod
    def generate(cls, _level: str, dice: Random, work: int = PRACTICE_WORK) -> Self | None:
        return find_in_games(cls, cls._is_well_hidden, dice, work)

    def _is_well_hidden(self, plain: bool) -> bool:
        """One tile is certain, and it takes more than one look to see it."""
        certain = self.odds.certain()
        if len(certain) != 1:
            return False
        graded = self.daily_grade
        return (
            graded.solved == certain
            and graded.effort >= (2 if plain else 3)
            and len(graded.hints) <= _MOST_STEPS
            and max(graded.chains, default=0) <= LONGEST_CHAIN
        )
