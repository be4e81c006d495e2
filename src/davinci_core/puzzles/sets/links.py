"""A whole set as the code of `#/set/CODE`. The code is public: never change its meaning.

Tables, mysteries and decisions are packed, so that a set fits a QR code. A puzzle that can't be
packed travels as its text, so a new kind or clue needs nothing here.
"""

from davinci_core.errors import DavinciError, NotationError
from davinci_core.link_codes import CodeFormat, Reader, Writer, damaged, newer
from davinci_core.puzzles.kinds import KINDS, read_puzzle
from davinci_core.puzzles.kinds.decision import DecisionPuzzle
from davinci_core.puzzles.kinds.mystery import MysteryPuzzle
from davinci_core.puzzles.puzzle import Puzzle
from davinci_core.puzzles.sets.packing import (
    pack_decision,
    pack_position,
    read_decision,
    read_position,
)
from davinci_core.puzzles.sets.packing_mysteries import pack_mystery, read_mystery
from davinci_core.puzzles.sets.puzzle_set import PuzzleSet
from davinci_core.words import Message

_FORMAT = CodeFormat("set", version=1, limit=16_000)

# The format has its own copy of each list and size, so that the game's may grow.
_MOST_PUZZLES, _TITLE, _NOTES, _KIND_NAME, _TEXT = 64, 127, 1023, 31, 4096
_AS_TEXT = "as text"
_FORMS = ("crack", "sure", "odds", "mystery", "decision", _AS_TEXT)


def write_set(found: PuzzleSet) -> str:
    writer = Writer()
    writer.flag(found.hints)
    writer.below(len(found.puzzles) - 1, _MOST_PUZZLES)
    writer.text(found.title, _TITLE)
    writer.text(found.notes, _NOTES)
    for puzzle in found.puzzles:
        (_pack if _can_pack(puzzle) else _write_as_text)(writer, puzzle)
    try:
        return _FORMAT.write(writer)
    except NotationError:
        raise DavinciError(Message("set.too_large")) from None


def read_set(code: str) -> PuzzleSet:
    """Its puzzles are read, not checked."""
    reader = _FORMAT.read(code)
    hints, count = reader.flag(), reader.below(_MOST_PUZZLES) + 1
    title, notes = reader.text(_TITLE), reader.text(_NOTES)
    try:
        lines = [_read_line(reader) for _ in range(count)]
    except (DavinciError, ValueError):
        raise damaged() from None
    reader.finish()
    if any(kind not in KINDS for kind, _ in lines):
        raise newer()
    try:
        return PuzzleSet.of(title, notes, hints, [read_puzzle(*line) for line in lines])
    except DavinciError:
        raise damaged() from None


def _can_pack(puzzle: Puzzle) -> bool:
    trial = Writer()
    try:
        _pack(trial, puzzle)
        return _read_line(Reader(trial.packed, _FORMAT.version)) == (puzzle.kind, puzzle.text)
    except (DavinciError, ValueError):
        return False


def _write_as_text(writer: Writer, puzzle: Puzzle) -> None:
    writer.choice(_AS_TEXT, _FORMS)
    writer.text(puzzle.kind, _KIND_NAME)
    writer.text(puzzle.text, _TEXT)


def _pack(writer: Writer, puzzle: Puzzle) -> None:
    writer.choice(puzzle.kind, _FORMS)
    if isinstance(puzzle, MysteryPuzzle):
        pack_mystery(writer, puzzle.mystery)
    elif isinstance(puzzle, DecisionPuzzle):
        pack_decision(writer, puzzle.decision)
    else:
        pack_position(writer, puzzle.position)


def _read_line(reader: Reader) -> tuple[str, str]:
    """A puzzle's kind and its text."""
    if (form := reader.choice(_FORMS)) == _AS_TEXT:
        return reader.text(_KIND_NAME), reader.text(_TEXT)
    if form == "mystery":
        return form, read_mystery(reader)
    return form, str(read_decision(reader) if form == "decision" else read_position(reader))
