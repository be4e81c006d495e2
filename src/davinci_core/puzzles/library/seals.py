"""Keeping the stock append-only.

`sealed.txt` has a line for each published file: its name, a number of puzzles, and a digest of that
many from its start. Lines are only ever added.
"""

import re
from collections.abc import Iterator, Sequence
from hashlib import sha256
from pathlib import Path

from davinci_core.errors import DavinciError
from davinci_core.puzzles.library.files import append_lines, fault, read_text
from davinci_core.puzzles.library.library import Stock
from davinci_core.puzzles.puzzle import Puzzle
from davinci_core.words import Message

_SEAL = re.compile(r"(\S+)\s+([0-9]{1,6})\s+((?:[0-9a-f]{8})+)")


def digest(puzzles: Sequence[Puzzle]) -> str:
    text = "".join(f"{puzzle.id} {puzzle.kind} {puzzle.position}\n" for puzzle in puzzles)
    return sha256(text.encode()).hexdigest()[:16]


def _path(stock: Stock) -> Path:
    return stock.folder / "sealed.txt"


def _lines(stock: Stock) -> list[str]:
    return read_text(_path(stock)).splitlines() if _path(stock).exists() else []


def _by_name(stock: Stock) -> dict[str, list[Puzzle]]:
    return {f"{file.path.parent.name}/{file.path.name}": file.puzzles for file in stock.files}


def broken_seals(stock: Stock) -> Iterator[Message]:
    files = _by_name(stock)
    try:
        lines = _lines(stock)
    except DavinciError as error:
        yield fault(_path(stock), Message("stock.whole"), error.message)
        return
    for number, line in enumerate(lines, 1):
        if seal := _SEAL.fullmatch(line.strip()):
            name, count, expected = seal.groups()
            if digest(files.get(name, [])[: int(count)]) != expected:
                why = Message("check.seal", count=int(count))
                yield fault(stock.folder / name, Message("stock.whole"), why)
        elif line.strip():
            yield fault(
                _path(stock), Message("stock.line", number=number), Message("check.no_seal")
            )


def seal(stock: Stock) -> None:
    """Add a line for each file that has puzzles which are not yet sealed."""
    lines = [f"{name} {len(found)} {digest(found)}" for name, found in _by_name(stock).items()]
    known = _lines(stock)
    append_lines(_path(stock), [line for line in lines if line not in known])
