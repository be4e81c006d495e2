"""What `crack`, `sure` and `odds` share: a bare position, judged by counting its arrangements."""

from collections.abc import Iterator, Sequence
from datetime import date
from functools import cached_property

from davinci_core.counting import Candidate, Odds, odds
from davinci_core.errors import DavinciError
from davinci_core.puzzles.grading import GRADING_V1, LONGEST_ROW, ROWS, Grade, grade
from davinci_core.puzzles.hints import Hint, next_step_hint, wrong_entry_hint
from davinci_core.puzzles.puzzle import Entries, Pencilled, Puzzle, Seating, Verdict
from davinci_core.reasoning import Step, Technique, refute_entries, walk_through
from davinci_core.reasoning.explain import tell
from davinci_core.reasoning.step import this_tile
from davinci_core.rules.position import Position
from davinci_core.rules.table import HAND_SIZES
from davinci_core.rules.tiles import Address, spoken_value
from davinci_core.words import Message


def kind_of(found: Odds) -> str:
    """The kind of puzzle that a position with these odds makes. One from a game may have several
    right answers; the library's are held to one."""
    if not found.tiles:
        raise DavinciError(Message(f"puzzle.not.{'hidden' if found.arrangements else 'any'}"))
    return "crack" if found.arrangements == 1 else "sure" if found.certain() else "odds"


def seating_in(position: Position) -> Seating | None:
    """Who saw this position in a game, if it can be from one: the holder of a row without secrets.
    An opponent who is out has such a row too, and the puzzle is the same from either seat."""
    rows = position.rows
    if len(rows[-1]) == 1 and rows[-1][0].value is not None:
        rows = rows[:-1]
    if len(rows) not in HAND_SIZES or min(map(len, rows)) < HAND_SIZES[len(rows)]:
        return None
    known = [all(slot.value is not None for slot in row) for row in rows]
    return Seating(len(rows), known.index(True)) if any(known) else None


class CountedPuzzle(Puzzle):
    @cached_property
    def odds(self) -> Odds:
        return odds(self.position)

    @cached_property
    def daily_grade(self) -> Grade:
        return grade(self.position)

    def check(self) -> None:
        if (actual := kind_of(self.odds)) != self.kind:
            key = f"puzzle.not.{self.kind}.{actual}"
            raise DavinciError(Message(key, count=self.odds.arrangements))

    def pack_faults(self, practises: Sequence[Technique]) -> Iterator[Message]:
        # A newer technique may cut an older pack's proofs short, so only a pack's own are added.
        graded = grade(self.position, GRADING_V1.union(practises or Technique))
        if faults := list(self.proof_faults(graded)):
            yield from faults
        elif practises and self.techniques_used(graded).isdisjoint(practises):
            yield Message("check.technique", techniques=practises)

    def daily_faults(self, _day: date, _level: str) -> Iterator[Message]:
        rows = self.position.rows
        yield from self.proof_faults(self.daily_grade)
        if self.position.jokers:
            yield Message("check.jokers")
        if len(rows) not in ROWS or max(map(len, rows)) > LONGEST_ROW:
            yield Message("check.rows", fewest=ROWS[0], most=ROWS[-1], longest=LONGEST_ROW)

    def proof_faults(self, graded: Grade) -> Iterator[Message]:
        """The techniques must find just what counting finds."""
        certain = self.odds.certain()
        if graded.solved.items() - certain.items():
            yield Message("check.disagree")
        elif graded.solved != certain:
            yield Message("check.beyond_techniques")

    def techniques_used(self, graded: Grade) -> set[Technique]:
        return {tell(*hint).technique for hint in graded.hints}

    def hint(self, entries: Entries, marks: Pencilled) -> Hint | None:
        entered, certain = self.tile_entries(entries), self.odds.certain()
        if wrong := wrong_entry_hint(self.position, entered):
            return wrong
        right = {address: value for address, value in entered.items() if address in certain}
        if right == certain or (right and not self.rules.every_tile):
            return None
        return next_step_hint(self.position.with_values(right), self.tile_marks(marks))

    def solution(self) -> list[Step]:
        return walk_through(self.position)

    def refuted(self, entries: Entries) -> Verdict | None:
        """The verdict on entries that are impossible."""
        if not self.rules.every_tile and len(entries) != 1:
            raise DavinciError(Message("puzzle.one_answer"))
        if steps := refute_entries(self.position, self.tile_entries(entries)):
            return Verdict("wrong", Message("verdict.wrong"), steps[-1].address, steps)
        return None

    def only_guess(self, entries: Entries) -> Candidate:
        [(address, value)] = self.tile_entries(entries).items()
        return self.odds.tiles[address][value]

    def about(self, guess: Candidate, key: str, **more: Message) -> tuple[Message, Address]:
        """The sentence of a verdict on one guess, and the tile that it speaks of."""
        this, value = this_tile(self.position.at(guess.address).colour), spoken_value(guess.value)
        message = Message(f"verdict.{key}", this=this, value=value, chance=guess.chance, **more)
        return message, guess.address
