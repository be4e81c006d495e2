"""Extending the daily stock."""

from collections.abc import Container, Iterator, Sequence
from datetime import date, timedelta
from itertools import count

from davinci_core.puzzles.generating.practice import fresh
from davinci_core.puzzles.library.checking import identity
from davinci_core.puzzles.library.files import append_lines, puzzle_line
from davinci_core.puzzles.library.library import Stock, daily_id, daily_kind
from davinci_core.puzzles.puzzle import Level, Puzzle


def wanted(stock: Stock, until: date) -> Iterator[list[tuple[date, Level]]]:
    """The dailies that the stock lacks up to a date, a month at a time."""
    months: dict[tuple[int, int], list[tuple[date, Level]]] = {}
    for later in range(1, (until - stock.last_day).days + 1):
        day = stock.last_day + timedelta(later)
        for level in Level:
            if daily_id(day, level) not in stock.dailies:
                months.setdefault((day.year, day.month), []).append((day, level))
    yield from months.values()


def generated(day: date, level: Level, taken: Container[tuple[str, ...]] = ()) -> Puzzle:
    """A puzzle for one id, which is also its seed, and whose identity isn't taken."""
    name = daily_id(day, level)
    drafts = (fresh(daily_kind(day, level), level, f"{name} {attempt}") for attempt in count())
    new = (draft for draft in drafts if draft and identity(draft.position) not in taken)
    return next(new)._replace(id=name)


def add_month(stock: Stock, puzzles: Sequence[Puzzle]) -> None:
    append_lines(stock.month_path(puzzles[0].id), [puzzle_line(puzzle) for puzzle in puzzles])
