"""A set as a value: puzzles of any kind, with a title, notes, and whether hints are allowed."""

import json
import unicodedata
from collections.abc import Sequence
from hashlib import sha256
from typing import NamedTuple

from davinci_core.errors import DavinciError
from davinci_core.puzzles.puzzle import Puzzle
from davinci_core.reasoning import Technique
from davinci_core.words import Message

MOST_PUZZLES = 40
TITLE_LIMIT = 80
NOTES_LIMIT = 600


class PuzzleSet(NamedTuple):
    """`of` checks its input; the constructor trusts its caller."""

    title: str
    notes: str
    hints: bool
    puzzles: tuple[Puzzle, ...]

    @classmethod
    def of(cls, title: str, notes: str, hints: bool, puzzles: Sequence[Puzzle]) -> "PuzzleSet":
        """Refuses what is past a limit. The puzzles are counted, not checked."""
        title, notes = one_line(title), one_line(notes)
        check_size(len(puzzles))
        for name, text, limit in (("title", title, TITLE_LIMIT), ("notes", notes, NOTES_LIMIT)):
            if len(text) > limit:
                raise DavinciError(Message(f"set.long_{name}", length=len(text), limit=limit))
        return cls(title, notes, hints, tuple(puzzles))

    @property
    def id(self) -> str:
        """A digest of all that it holds. No pack's name can have an underscore."""
        lines = [f"{puzzle.kind} {puzzle.text}" for puzzle in self.puzzles]
        content = json.dumps([self.title, self.notes, self.hints, *lines])
        return f"set_{sha256(content.encode()).hexdigest()[:16]}"

    def check(self) -> None:
        """Refuses the first puzzle that can't be played, by its number."""
        for number, puzzle in enumerate(self.puzzles, 1):
            try:
                puzzle.check()
            except DavinciError as error:
                where = Message("set.puzzle", number=number)
                raise DavinciError(Message("set.fault", where=where, why=error.message)) from None


def check_size(puzzles: int) -> None:
    if not puzzles:
        raise DavinciError(Message("set.empty"))
    if puzzles > MOST_PUZZLES:
        raise DavinciError(Message("set.too_many", count=puzzles, most=MOST_PUZZLES))


def one_line(text: str) -> str:
    """As a pack's file holds it: without line breaks, control characters or halves of an emoji."""
    kept = (c for c in text if c.isspace() or unicodedata.category(c) not in ("Cc", "Cs"))
    return " ".join("".join(kept).split())


def ideas_of(puzzle: Puzzle) -> list[Technique]:
    """The techniques of its proof. The first is its main idea: the hardest, or the most used."""
    used = [step.technique for step in puzzle.solution()]
    return sorted(dict.fromkeys(used), key=lambda idea: (-idea.rung, -used.count(idea)))
