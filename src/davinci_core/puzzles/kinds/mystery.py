"""`mystery`: name a tile that is certain. It turns up and opens a clue, until all are up."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from random import Random
from typing import Self

from davinci_core.counting import count
from davinci_core.errors import DavinciError
from davinci_core.puzzles.generating.mysteries import best_mystery, titled
from davinci_core.puzzles.hints import Hint
from davinci_core.puzzles.mirroring import mirrored_mystery
from davinci_core.puzzles.mysteries.details import MysteryDetails, as_said, mystery_details
from davinci_core.puzzles.mysteries.faults import mystery_faults
from davinci_core.puzzles.mysteries.mystery import START, Mystery
from davinci_core.puzzles.mysteries.solving import Solver
from davinci_core.puzzles.mysteries.titles import SETTINGS
from davinci_core.puzzles.mysteries.unfolding import Numbers, Unfolding
from davinci_core.puzzles.mysteries.week import PRACTICE, practice_level, standard_for
from davinci_core.puzzles.puzzle import (
    FIRST_DAY,
    PRACTICE_WORK,
    AnswerRules,
    Entries,
    Outcome,
    Pencilled,
    Puzzle,
    Verdict,
)
from davinci_core.reasoning import Step, Technique
from davinci_core.rules.tiles import Address
from davinci_core.words import Message, Words

MOST_ARRANGEMENTS = 100_000
"""Of the table alone, since they are all listed."""
_DAILY_CHOICE, _DAILY_DRAFTS = 12, 40
_PRACTICE_CHOICE, _WORK_A_DRAFT = 2, 40


@lru_cache(maxsize=12)
def _unfolding(mystery: Mystery) -> Unfolding:
    """Cached, because every request brings its puzzle anew, and the build words each file twice."""
    if (ways := count(mystery.position)) > MOST_ARRANGEMENTS:
        raise DavinciError(Message("mystery.too_open", count=ways, most=MOST_ARRANGEMENTS))
    if not ways:
        raise DavinciError(Message("puzzle.not.any"))
    return Unfolding(mystery)


@dataclass(frozen=True)
class MysteryPuzzle(Puzzle):
    """Its entries are the tiles that are up, and perhaps one more that is being named."""

    mystery: Mystery

    kind = "mystery"
    rules = AnswerRules(every_tile=True, at_once=True, turns_up=True)
    levels = tuple(PRACTICE)
    daily_levels = ("mystery",)
    folder = "mysteries"
    details_shape = MysteryDetails

    @classmethod
    def of(cls, mystery: Mystery) -> Self:
        return cls(mystery.position, mystery)

    @classmethod
    def parse(cls, text: str) -> Self:
        return cls.of(Mystery.parse(text))

    @property
    def text(self) -> str:
        return str(self.mystery)

    @property
    def unfolding(self) -> Unfolding:
        return _unfolding(self.mystery)

    @property
    def number(self) -> int | None:
        """A daily's number, counted from 1."""
        day, _, level = self.id.partition("/")
        if level in self.daily_levels:
            with suppress(ValueError):
                return (date.fromisoformat(day) - FIRST_DAY).days + 1
        return None

    @property
    def level(self) -> str:
        if self.number is not None:
            return self.daily_levels[0]
        return practice_level(len(self.position.hidden()))

    def listed(self) -> dict[str, object]:
        clues: dict[str, list[str]] = {}
        for under, clue in self.mystery.clues:
            clues.setdefault(str(under or START), []).append(str(clue))
        return {**super().listed(), "clues": clues}

    def check(self) -> None:
        hidden = self.position.hidden()
        if not self.unfolding.fitting(hidden):
            raise DavinciError(Message("mystery.contradiction"))
        if stuck := [str(address) for address in hidden if address not in self.unfolding.answer]:
            raise DavinciError(Message("mystery.stuck", tiles=stuck, count=len(stuck)))

    def pack_faults(self, practises: Sequence[Technique]) -> Iterator[Message]:
        yield from mystery_faults(self.unfolding)
        if practises and {step.technique for step in self.solution()}.isdisjoint(practises):
            yield Message("check.technique", techniques=practises)

    def daily_faults(self, day: date, _level: str) -> Iterator[Message]:
        return mystery_faults(self.unfolding, standard_for(day))

    def judge(self, entries: Entries) -> Verdict:
        """About the entry that isn't proven, if any. That verdict rests on the open clues alone,
        so it can't betray the answer."""
        named, up = self.tile_entries(entries), self._up(entries)
        if not (claims := sorted(named.items() - up.items())):
            if len(up) < len(self.position.hidden()):
                return Verdict("unfinished", Message("mystery.proven"))
            return Verdict("right", Message("mystery.right"))
        [(address, number), *_] = claims
        arrangements, fitting = self.unfolding.arrangements, self.unfolding.fitting(up)
        if not fitting & (having := arrangements.having[address].get(number, 0)):
            steps = Solver(self.unfolding, up).why_not(address, number)
            return Verdict("wrong", Message("verdict.wrong"), address, steps)
        example = arrangements.first(fitting & ~having)
        letter = self.mystery.letters[address]
        message = Message("mystery.unproven", tile=letter, other=example[address])
        return Verdict("unproven", message, address, example=example)

    def outcomes(self) -> Iterator[tuple[str, int, Outcome]]:
        """Each is right only once its tile is certain: see `MysteryDetails.needs`."""
        return (
            (str(address), number, "right") for address, number in self.unfolding.answer.items()
        )

    def hint(self, entries: Entries, _marks: Pencilled) -> Hint | None:
        solver = Solver(self.unfolding, self._up(entries))
        if (step := solver.next_step()) is None or step.address is None:
            return None
        used, clues = {beat.clue for beat in step.beats}, self.mystery.clues
        said = [self._said(index) for index in range(len(clues)) if str(index) in used]
        how = Message("mystery.hint.clues", clues=said, count=len(said))
        if not said:
            how = Message("mystery.hint.no_clue", idea=step.technique.idea)
        if step.technique is Technique.COUNT:
            how = step.technique.idea
        where = Message("hint.where.solve", tile=self.mystery.letters[step.address])
        return Hint(step.address, step.technique, where, how, [step])

    def solution(self) -> list[Step]:
        steps: list[Step] = []
        up: Numbers = {}
        while (step := Solver(self.unfolding, up).next_step()) and step.address is not None:
            steps.append(step)
            up[step.address] = step.values[0]
        return steps

    @property
    def letters(self) -> dict[Address, str]:
        return self.mystery.letters

    def captions(self, entries: Entries) -> list[Message]:
        mystery, up = self.mystery, self._up(entries)
        lines = []
        if mystery.title and self.number is not None and not up:
            title = mystery.title.spoken(mystery.names)
            lines.append(Message("mystery.heading", number=str(self.number), title=title))
        lines.append(Message("mystery.rows_of", names=mystery.names))
        named = [None, *self.tile_entries(entries)]
        told = sorted(mystery.open_indexes(up), key=lambda i: named.index(mystery.clues[i].under))
        return [*lines, *map(self._said, told)]

    def details(self, words: Words) -> MysteryDetails:
        return mystery_details(self.unfolding, self.number, words)

    @classmethod
    def generate(cls, level: str, dice: Random, work: int = PRACTICE_WORK) -> Self | None:
        found = best_mystery(PRACTICE[level], dice, _PRACTICE_CHOICE, work // _WORK_A_DRAFT)
        return cls.of(titled(found, None, dice.choice(SETTINGS), dice)) if found else None

    @classmethod
    def generate_daily(cls, day: date, _level: str, dice: Random) -> Self | None:
        standard, setting = standard_for(day), SETTINGS[day.toordinal() % len(SETTINGS)]
        found = best_mystery(standard, dice, _DAILY_CHOICE, _DAILY_DRAFTS)
        return cls.of(titled(found, standard.featured, setting, dice)) if found else None

    def mirrored(self) -> Self:
        return self.of(mirrored_mystery(self.mystery))

    def _up(self, entries: Entries) -> Numbers:
        return self.unfolding.turned_up(self.tile_entries(entries))

    def _said(self, index: int) -> Message:
        placed = self.mystery.clues[index]
        name = self.mystery.names[placed.speaker]
        return Message("mystery.said", name=name, clue=as_said(self.mystery, placed))
