"""Checking puzzles: the answer with both engines, the level, and the stock as a whole."""

from collections.abc import Iterator
from datetime import date

from davinci_core.counting import Odds
from davinci_core.errors import DavinciError
from davinci_core.puzzles.grading import (
    LEAD,
    LONGEST_ROW,
    ROWS,
    Grade,
    grade,
    idle_misses,
    lead,
    level_of,
    shortfalls,
    without_what_ifs,
)
from davinci_core.puzzles.library.files import fault
from davinci_core.puzzles.library.library import FIRST_DAY, Stock, daily_kind
from davinci_core.puzzles.library.seals import broken_seals
from davinci_core.puzzles.puzzle import Kind, Level, Puzzle
from davinci_core.reasoning import Technique
from davinci_core.reasoning.explain import tell
from davinci_core.reasoning.notes import values_of
from davinci_core.rules.position import Position
from davinci_core.words import Message

_ENOUGH_TO_JUDGE_A_SHARE = 60


def answer_faults(puzzle: Puzzle, graded: Grade | None = None) -> list[Message]:
    """Counting must give one answer, and the techniques must agree with it."""
    try:
        found = puzzle.checked_odds()
    except DavinciError as error:
        return [error.message]
    if puzzle.kind is Kind.ODDS:
        return list(_odds_faults(puzzle.position, found))
    certain = found.certain()
    if puzzle.kind is Kind.SURE and len(certain) > 1:
        return [Message("check.several_certain", count=len(certain))]
    solved = (graded or grade(puzzle.position)).solved
    if solved.items() - certain.items():
        return [Message("check.disagree")]
    return [] if solved == certain else [Message("check.beyond_techniques")]


def _odds_faults(position: Position, found: Odds) -> Iterator[Message]:
    if lead(found) < LEAD:
        yield Message("check.lead", points=float(100 * lead(found)), needed=int(100 * LEAD))
    notes, _ = without_what_ifs(position)
    for address, cell in notes.layout.cells.items():
        if found.tiles[address].keys() - values_of(notes.marks[cell]):
            yield Message("check.disagree")


def level_faults(puzzle: Puzzle, graded: Grade | None = None) -> Iterator[Message]:
    """The standards that a daily must meet for the date and level in its id."""
    day, _, name = puzzle.id.partition("/")
    level, position = Level(name), puzzle.position
    if puzzle.kind is not (kind := daily_kind(date.fromisoformat(day), level)):
        yield Message("check.kind", kind=kind)
        return
    if position.jokers:
        yield Message("check.jokers")
    if len(position.rows) not in ROWS or max(map(len, position.rows)) > LONGEST_ROW:
        yield Message("check.rows", fewest=ROWS[0], most=ROWS[-1], longest=LONGEST_ROW)
    if kind is not Kind.CRACK:
        return
    if (actual := level_of(puzzle)) is not level:
        yield Message("check.level", level=actual)
        return
    for standard in shortfalls(level, position, graded or grade(position)):
        yield Message(f"check.standard.{standard}", level=level)
    for address, value in idle_misses(position):
        yield Message("check.idle_miss", address=str(address), value=value)


def puzzle_faults(puzzle: Puzzle, practises: tuple[Technique, ...] | None) -> list[Message]:
    """All that is wrong with a daily (`practises` is None) or with a puzzle of a pack."""
    graded = None if puzzle.kind is Kind.ODDS else grade(puzzle.position)
    if faults := answer_faults(puzzle, graded):
        return faults
    if practises is None:
        return list(level_faults(puzzle, graded))
    used = {tell(*hint).technique for hint in graded.hints} if graded else {Technique.COUNT}
    if practises and used.isdisjoint(practises):
        return [Message("check.technique", techniques=practises)]
    return []


def identity(position: Position) -> tuple[str, ...]:
    """The same rows in another order are the same puzzle."""
    return (str(position.jokers), *sorted(" ".join(map(str, row)) for row in position.rows))


def stock_faults(stock: Stock) -> Iterator[Message]:
    """What is wrong between puzzles: repeats, gaps, too few large tables, and broken seals."""
    first: dict[tuple[str, ...], str] = {}
    for file in stock.files:
        for puzzle in file.puzzles:
            if (other := first.setdefault(identity(puzzle.position), puzzle.id)) != puzzle.id:
                yield fault(file.path, puzzle.id, Message("check.repeat", other=other))
    if len(stock.dailies) > stock.days * len(Level):
        missing = stock.first_missing
        yield fault(stock.month_path(missing), missing, Message("check.gap", first=str(FIRST_DAY)))
    for level in Level:
        rows = [len(p.position.rows) for p in stock.dailies.values() if p.id.endswith(level)]
        if len(rows) >= _ENOUGH_TO_JUDGE_A_SHARE and 3 * sum(n >= 3 for n in rows) < len(rows):
            yield fault(stock.folder / "daily", level, Message("check.few_rows"))
    yield from broken_seals(stock)
