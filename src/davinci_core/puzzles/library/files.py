"""Reading a puzzle file: `name: text` lines, and one `ID KIND POSITION` line a puzzle."""

import codecs
import re
import tomllib
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from davinci_core.errors import DavinciError
from davinci_core.puzzles.puzzle import Kind, Puzzle
from davinci_core.rules.position import Position
from davinci_core.words import Message, Param

FILE_LIMIT = 1_000_000
NAME = re.compile(r"[a-z][a-z0-9]*(-[a-z0-9]+)*")
"""Of a pack or a lesson. It is part of an address."""
_FIELD = re.compile(r"([a-z][a-z._-]*)\s*:\s*(.*)", re.IGNORECASE)


class PuzzleFile(NamedTuple):
    path: Path
    fields: dict[str, str]
    puzzles: list[Puzzle]
    """Each with its id as the file writes it."""
    faults: list[Message]


def fault(path: Path, where: str | Message, key: str | Message, **params: Param) -> Message:
    """What is wrong, after the file and the puzzle's id or the line."""
    reason = Message(f"stock.{key}", **params) if isinstance(key, str) else key
    return Message("stock.fault", file=f"{path.parent.name}/{path.name}", where=where, why=reason)


def read_text(path: Path) -> str:
    """The text of a file as editors save it: UTF-8, or UTF-16 with its mark."""
    try:
        with path.open("rb") as file:
            data = file.read(FILE_LIMIT + 1)
        if len(data) > FILE_LIMIT:
            raise DavinciError(Message("stock.too_long", limit=FILE_LIMIT))
        wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        text = data.decode("utf-16" if wide else "utf-8-sig")
    except OSError as error:
        raise DavinciError(Message("stock.unreadable", why=str(error.strerror))) from error
    except UnicodeError:
        text = "\0"
    if "\0" in text:
        raise DavinciError(Message("stock.encoding"))
    return text


def read_toml(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads("\n".join(read_text(path).splitlines()))
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise DavinciError(Message("stock.not_toml", why=str(error))) from None


def paths_in(folder: Path) -> list[Path]:
    """Every file but an editor's or a system's own, so that none is passed over in silence."""
    paths = sorted(folder.glob("*"))
    return [path for path in paths if path.name[0] not in ".~" and path.name[-1] != "~"]


def read_file(path: Path, prefix: str = "") -> PuzzleFile:
    """Read all that can be read, and note the rest. `prefix` goes before each id."""
    file = PuzzleFile(path, {}, [], [])
    try:
        lines = read_text(path).splitlines()
    except DavinciError as error:
        file.faults.append(fault(path, Message("stock.whole"), error.message))
        return file
    for number, typed in enumerate(lines, 1):
        line = typed.strip().removeprefix("\ufeff")
        where: str | Message = Message("stock.line", number=number)
        try:
            if field := _FIELD.fullmatch(line):
                _add_field(file, field[1].lower(), " ".join(field[2].split()))
            elif line and not line.startswith("#"):
                name, *rest = line.split(maxsplit=2)
                if len(rest) < 2:
                    raise DavinciError(Message("stock.not_a_line", typed=line[:60]))
                where = prefix + name.removesuffix(".")[:60]
                _add_puzzle(file, where, *rest)
        except DavinciError as error:
            file.faults.append(fault(path, where, error.message))
    return file


def _add_field(file: PuzzleFile, name: str, text: str) -> None:
    if name in file.fields:
        raise DavinciError(Message("stock.twice", name=name))
    file.fields[name] = text


def _add_puzzle(file: PuzzleFile, name: str, kind: str, position: str) -> None:
    if any(puzzle.id == name for puzzle in file.puzzles):
        raise DavinciError(Message("stock.twice", name=name))
    if kind.lower() not in list(Kind):
        raise DavinciError(Message("stock.no_such_kind", typed=kind[:60], kinds=list(Kind)))
    file.puzzles.append(Puzzle(name, Kind(kind.lower()), Position.parse(position)))


def puzzle_line(puzzle: Puzzle) -> str:
    return f"{puzzle.id:<17}  {puzzle.kind:<5}  {puzzle.position}"


def append_lines(path: Path, lines: Sequence[str]) -> None:
    """Add to a file all at once, so that an interruption leaves it as it was."""
    if not lines:
        return
    before = read_text(path).splitlines() if path.exists() else []
    draft = path.with_name(f".{path.name}")
    try:
        path.parent.mkdir(exist_ok=True)
        draft.write_text("\n".join([*before, *lines, ""]), encoding="utf-8", newline="\n")
        draft.replace(path)
    except OSError as error:
        why = Message("stock.unwritable", why=str(error.strerror))
        raise DavinciError(fault(path, Message("stock.whole"), why)) from error
