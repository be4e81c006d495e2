"""`odds`: no hidden tile is certain. Find the likeliest guess."""

from collections.abc import Iterator
from fractions import Fraction
from random import Random
from typing import Self

from davinci_core.counting import Odds
from davinci_core.puzzles.generating.from_games import find_in_games
from davinci_core.puzzles.grading import Grade, without_what_ifs
from davinci_core.puzzles.hints import Hint, likeliest_hint, likeliest_proof, wrong_entry_hint
from davinci_core.puzzles.kinds.counted import CountedPuzzle, seating_in
from davinci_core.puzzles.puzzle import (
    PRACTICE_WORK,
    AnswerRules,
    Entries,
    Outcome,
    Pencilled,
    Seating,
    Verdict,
)
from davinci_core.reasoning import Step, Technique
from davinci_core.reasoning.notes import values_of
from davinci_core.words import Message

_LEAD = Fraction(8, 100)
"""How far the best guess of a shipped puzzle is ahead of the next, at least."""
_MOST_ARRANGEMENTS = 300
"""Beyond this, the likeliest guess can be felt but hardly worked out."""


class BestOdds(CountedPuzzle):
    kind = "odds"
    rules = AnswerRules(every_tile=False, at_once=True, turns_up=False)
    levels = daily_levels = ("table",)

    @property
    def seating(self) -> Seating | None:
        return seating_in(self.position)

    @property
    def lead(self) -> Fraction:
        """How far the likeliest guess is ahead of the next."""
        best, second = sorted((guess.weight for guess in self.odds.candidates()), reverse=True)[:2]
        whole = sum(guess.weight for guess in next(iter(self.odds.tiles.values())).values())
        return Fraction(best - second, whole)

    def proof_faults(self, _graded: Grade) -> Iterator[Message]:
        if self.lead < _LEAD:
            yield Message("check.lead", points=float(100 * self.lead), needed=int(100 * _LEAD))
        notes, _ = without_what_ifs(self.position)
        for address, cell in notes.layout.cells.items():
            if self.odds.tiles[address].keys() - values_of(notes.marks[cell]):
                yield Message("check.disagree")

    def techniques_used(self, _graded: Grade) -> set[Technique]:
        return {Technique.COUNT}

    def judge(self, entries: Entries) -> Verdict:
        if wrong := self.refuted(entries):
            return wrong
        if (guess := self.only_guess(entries)) in self.odds.best_guesses():
            return Verdict("right", *self.about(guess, "right.odds"))
        return Verdict("unlikelier", *self.about(guess, "unlikelier"))

    def outcomes(self) -> Iterator[tuple[str, int, Outcome]]:
        best = self.odds.best_guesses()
        for guess in self.odds.candidates():
            yield str(guess.address), guess.value, "right" if guess in best else "unlikelier"

    def hint(self, entries: Entries, _marks: Pencilled) -> Hint | None:
        wrong = wrong_entry_hint(self.position, self.tile_entries(entries))
        return wrong or likeliest_hint(self.position, self.odds)

    def solution(self) -> list[Step]:
        return likeliest_proof(self.position, self.odds)

    def chances(self) -> Odds:
        return self.odds

    @classmethod
    def generate(cls, _level: str, dice: Random, work: int = PRACTICE_WORK) -> Self | None:
        return find_in_games(cls, cls._is_surprising, dice, work)

    def _is_surprising(self, plain: bool) -> bool:
        """The best guess stands out, and is not on the tile with the fewest candidates."""
        found = self.odds
        [best, *_] = found.best_guesses()
        return (
            not best.certain
            and found.arrangements <= _MOST_ARRANGEMENTS
            and len(found.tiles[best.address]) > min(map(len, found.tiles.values()))
            and self.lead >= _LEAD
            and (plain or best.value not in (0, 11))
        )
