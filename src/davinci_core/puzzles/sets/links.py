"""A whole set as the code of `#/set/CODE`. The code is public: never change its meaning.

Tables and mysteries are packed tile by tile and clue by clue, so that a set fits a QR code. Any
other puzzle travels as its text, so a new kind needs nothing here.
"""

from collections.abc import Callable
from typing import NamedTuple

from davinci_core.errors import DavinciError, NotationError
from davinci_core.link_codes import CodeFormat, Reader, Writer, damaged, newer
from davinci_core.puzzles.kinds import KINDS, read_puzzle
from davinci_core.puzzles.kinds.mystery import MysteryPuzzle
from davinci_core.puzzles.mysteries.mystery import START
from davinci_core.puzzles.puzzle import Puzzle
from davinci_core.puzzles.sets.packing import pack_position, pack_text, read_position, read_text
from davinci_core.puzzles.sets.puzzle_set import PuzzleSet
from davinci_core.rules.position import Position
from davinci_core.rules.tiles import ROW_LETTERS
from davinci_core.words import Message

_FORMAT = CodeFormat("set", version=1, limit=16_000)

# The format has its own copy of each list and size, so that the game's may grow. A puzzle with a
# word that isn't here travels as text.
_MOST_PUZZLES, _TITLE, _NOTES, _KIND_NAME = 64, 127, 1023, 31
_MOST_CLUES = 24
_AS_TEXT = "as text"
_FORMS = ("crack", "sure", "odds", "mystery", _AS_TEXT)
_ANIMALS = ("sparrow", "squirrel", "owl", "fox")
_MOTIFS = (
    *("sum", "together", "gap", "steps", "twins", "double", "higher", "boast", "parity"),
    *("counting", "find", "treasure", "missing", "knew", "wink", "doubt", "shrug"),
)
_SETTINGS = (
    *("attic", "bakery", "beach", "breakfast", "bridge", "campfire", "castle", "cellar", "circus"),
    *("ferry", "fog", "forest", "garden", "harbour", "island", "library", "market", "midnight"),
    *("mill", "museum", "orchard", "picnic", "rain", "roof", "station", "theatre", "tower"),
    *("train", "workshop"),
)


class _ClueForm(NamedTuple):
    rows: int
    tiles: int
    numbers: int


_CLUES = {
    "sum": _ClueForm(0, 2, 23),
    "gap": _ClueForm(0, 2, 12),
    **dict.fromkeys(("same", "above"), _ClueForm(0, 2, 0)),
    **dict.fromkeys(("odd", "even"), _ClueForm(0, 1, 0)),
    "evens": _ClueForm(1, 0, 13),
    **dict.fromkeys(("has", "lacks"), _ClueForm(1, 0, 12)),
    **dict.fromkeys(("knows", "unsure"), _ClueForm(1, 1, 0)),
}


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
    lines = [_read_line(reader) for _ in range(count)]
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
    except (ValueError, KeyError):
        return False
    return _read_line(Reader(trial.packed, _FORMAT.version)) == (puzzle.kind, puzzle.text)


def _write_as_text(writer: Writer, puzzle: Puzzle) -> None:
    writer.choice(_AS_TEXT, _FORMS)
    writer.text(puzzle.kind, _KIND_NAME)
    pack_text(writer, puzzle.text)


def _pack(writer: Writer, puzzle: Puzzle) -> None:
    writer.choice(puzzle.kind, _FORMS)
    pack_position(writer, puzzle.position)
    if isinstance(puzzle, MysteryPuzzle):
        mystery = puzzle.mystery
        writer.below(len(mystery.clues) - 1, _MOST_CLUES)
        writer.flag(mystery.title is not None)
        clues = (f"{under or START} {clue}" for under, clue in mystery.clues)
        words = iter(" ".join([*clues, *mystery.cast, str(mystery.title)]).split())

        def pack_word(options: tuple[str, ...]) -> str:
            writer.choice(word := next(words), options)
            return word

        _mystery_text(mystery.position, len(mystery.clues), bool(mystery.title), pack_word)


def _read_line(reader: Reader) -> tuple[str, str]:
    """A puzzle's kind and its text."""
    if (form := reader.choice(_FORMS)) == _AS_TEXT:
        return reader.text(_KIND_NAME), read_text(reader)
    position = read_position(reader)
    if form != "mystery":
        return form, str(position)
    clues, titled = reader.below(_MOST_CLUES) + 1, reader.flag()
    return form, _mystery_text(position, clues, titled, reader.choice)


def _mystery_text(
    position: Position, clues: int, titled: bool, word: Callable[[tuple[str, ...]], str]
) -> str:
    """Goes through a mystery's words in order. `word` is told what each could be, and gives it."""
    rows, tiles = tuple(ROW_LETTERS[: len(position.rows)]), tuple(map(str, position.hidden()))
    parts = [str(position)]
    for _ in range(clues):
        under, kind = word((START, *tiles)), word(tuple(_CLUES))
        form = _CLUES[kind]
        numbers = [tuple(map(str, range(form.numbers)))] if form.numbers else []
        rest = map(word, [rows] * form.rows + [tiles] * form.tiles + numbers)
        parts.append(" ".join([f"{under}:", kind, *rest]))
    cast: list[str] = []
    for _ in rows:
        cast.append(word(tuple(animal for animal in _ANIMALS if animal not in cast)))
    parts.append(f"cast: {' '.join(cast)}")
    if titled:
        parts.append(f"title: {word(_MOTIFS)} {word(rows)} {word(_SETTINGS)}")
    return "; ".join(parts)
