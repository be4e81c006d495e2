"""Checking the library: each puzzle by the standards of its kind, and all of them together."""

from collections.abc import Hashable, Iterator, Sequence
from datetime import date

from davinci_core.errors import DavinciError
from davinci_core.puzzles.kinds import DAILY_LEVELS
from davinci_core.puzzles.library.extending import missing_dailies
from davinci_core.puzzles.library.files import fault
from davinci_core.puzzles.library.library import (
    Library,
    daily_folder,
    daily_id,
    daily_kind,
    missing_daily,
)
from davinci_core.puzzles.library.seals import broken_seals
from davinci_core.puzzles.puzzle import Puzzle
from davinci_core.reasoning import Technique
from davinci_core.words import Message

_ENOUGH_TO_JUDGE_A_SHARE = 60


def puzzle_faults(puzzle: Puzzle, practises: Sequence[Technique] | None = None) -> list[Message]:
    """All that is wrong with a puzzle of a pack, or with a daily if `practises` is None."""
    try:
        puzzle.check()
    except DavinciError as error:
        return [error.message]
    if practises is not None:
        return list(puzzle.pack_faults(practises))
    typed, _, level = puzzle.id.partition("/")
    day = date.fromisoformat(typed)
    if puzzle.kind != (wanted := daily_kind(day, level).kind):
        return [Message("check.kind", kind=wanted)]
    return list(puzzle.daily_faults(day, level))


def library_faults(library: Library) -> Iterator[Message]:
    """What is wrong between puzzles: repeats, too few large tables, and broken seals."""
    first: dict[Hashable, str] = {}
    for file in library.files:
        for puzzle in file.puzzles:
            if (other := first.setdefault(puzzle.identity, puzzle.id)) != puzzle.id:
                yield fault(file.path, puzzle.id, Message("check.repeat", other=other))
    for level in DAILY_LEVELS:
        rows = [len(p.position.rows) for p in library.dailies.values() if p.id.endswith(level)]
        if len(rows) >= _ENOUGH_TO_JUDGE_A_SHARE and 3 * sum(n >= 3 for n in rows) < len(rows):
            yield fault(library.folder / daily_folder(level), level, Message("check.few_rows"))
    yield from broken_seals(library)


def gaps(library: Library) -> Iterator[Message]:
    """The first daily that is missing before the last date, in the folders that exist."""
    if not library.dailies:
        return
    last = date.fromisoformat(max(library.dailies).partition("/")[0])
    for day, level in missing_dailies(library, last):
        path = library.month_path(name := daily_id(day, level))
        if path.parent.is_dir():
            yield fault(path, name, missing_daily())
            return
