"""Keeping the library append-only.

`sealed.txt` has a line for each published file: its name, a number of puzzles, and a digest of that
many from its start. Lines are only ever added.
"""

import re
from collections.abc import Iterator, Sequence
from hashlib import sha256
from pathlib import Path

from davinci_core.errors import DavinciError
from davinci_core.puzzles.library.files import append_lines, fault, read_text
from davinci_core.puzzles.library.library import Library
from davinci_core.puzzles.listing import WHOLE
from davinci_core.puzzles.puzzle import Puzzle
from davinci_core.words import Message

_SEAL = re.compile(r"(\S+)\s+([0-9]{1,6})\s+((?:[0-9a-f]{8})+)")


def digest(puzzles: Sequence[Puzzle]) -> str:
    text = "".join(f"{puzzle.id} {puzzle.kind} {puzzle.text}\n" for puzzle in puzzles)
    return sha256(text.encode()).hexdigest()[:16]


def _path(library: Library) -> Path:
    return library.folder / "sealed.txt"


def _lines(library: Library) -> list[str]:
    return read_text(_path(library)).splitlines() if _path(library).exists() else []


def _by_name(library: Library) -> dict[str, list[Puzzle]]:
    return {file.name: file.puzzles for file in library.files}


def broken_seals(library: Library) -> Iterator[Message]:
    files = _by_name(library)
    try:
        lines = _lines(library)
    except DavinciError as error:
        yield fault(_path(library), WHOLE, error.message)
        return
    for number, line in enumerate(lines, 1):
        if seal := _SEAL.fullmatch(line.strip()):
            name, count, expected = seal.groups()
            if digest(files.get(name, [])[: int(count)]) != expected:
                why = Message("check.seal", count=int(count))
                yield fault(library.folder / name, WHOLE, why)
        elif line.strip():
            yield fault(
                _path(library), Message("library.line", number=number), Message("check.no_seal")
            )


def seal(library: Library) -> None:
    """Add a line for each file that has puzzles which are not yet sealed."""
    lines = [f"{name} {len(found)} {digest(found)}" for name, found in _by_name(library).items()]
    known = _lines(library)
    append_lines(_path(library), [line for line in lines if line not in known])
