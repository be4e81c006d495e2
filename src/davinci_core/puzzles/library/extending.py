"""Adding dailies to the library."""

from collections.abc import Container, Hashable, Iterator, Sequence
from datetime import date, timedelta
from itertools import count
from pathlib import Path
from random import Random

from davinci_core.puzzles.kinds import DAILY_LEVELS
from davinci_core.puzzles.library.files import append_lines
from davinci_core.puzzles.library.library import Library, daily_id, daily_kind
from davinci_core.puzzles.listing import puzzle_line
from davinci_core.puzzles.puzzle import FIRST_DAY, Puzzle


def missing_dailies(library: Library, until: date) -> Iterator[tuple[date, str]]:
    """The date and level of each daily that the library lacks, up to a date."""
    for later in range((until - FIRST_DAY).days + 1):
        day = FIRST_DAY + timedelta(later)
        for level in DAILY_LEVELS:
            if daily_id(day, level) not in library.dailies:
                yield day, level


def wanted(library: Library, until: date) -> dict[Path, list[tuple[date, str]]]:
    """The missing dailies, by the file that they belong in."""
    files: dict[Path, list[tuple[date, str]]] = {}
    for day, level in missing_dailies(library, until):
        files.setdefault(library.month_path(daily_id(day, level)), []).append((day, level))
    return files


def generated(day: date, level: str, taken: Container[Hashable] = ()) -> Puzzle:
    """A puzzle for one id, which is also its seed, and whose identity isn't taken."""
    name, kind = daily_id(day, level), daily_kind(day, level)
    drafts = (kind.generate_daily(day, level, Random(f"{name} {attempt}")) for attempt in count())
    return next(draft for draft in drafts if draft and draft.identity not in taken).with_id(name)


def add_dailies(path: Path, puzzles: Sequence[Puzzle]) -> None:
    append_lines(path, [puzzle_line(puzzle) for puzzle in puzzles])
