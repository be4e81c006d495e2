"""The text of a pack or a month of dailies: `name: text` lines, and `ID KIND TEXT` for a puzzle."""

import re
from typing import NamedTuple

from davinci_core.errors import DavinciError
from davinci_core.puzzles.kinds import read_puzzle
from davinci_core.puzzles.puzzle import Puzzle
from davinci_core.words import Message

WHOLE = Message("library.whole")
"""Where a fault is that has no one line."""
_FIELD = re.compile(r"([a-z][a-z._-]*)\s*:(.*)", re.IGNORECASE)


class Fault(NamedTuple):
    where: str | Message
    """A puzzle's id, a field's name or a line's number."""
    why: Message


class Listing(NamedTuple):
    fields: dict[str, str]
    puzzles: dict[str, Puzzle]
    """By id, in the order of the text."""
    faults: list[Fault]


def read_listing(text: str, prefix: str = "") -> Listing:
    """Read all that can be read, and note the rest. `prefix` goes before each id."""
    listing = Listing({}, {}, [])
    for number, typed in enumerate(text.splitlines(), 1):
        line = typed.removeprefix("\ufeff").strip()
        where: str | Message = Message("library.line", number=number)
        try:
            if field := _FIELD.fullmatch(line):
                if (name := field[1].lower()) in listing.fields:
                    raise DavinciError(Message("library.twice", name=name))
                listing.fields[name] = " ".join(field[2].split())
            elif line and not line.startswith("#"):
                name, *rest = line.split(maxsplit=2)
                if len(rest) < 2:
                    raise DavinciError(Message("library.not_a_line", typed=line[:60]))
                where = prefix + name.rstrip(".)")[:60]
                if where in listing.puzzles:
                    raise DavinciError(Message("library.twice", name=where))
                listing.puzzles[where] = read_puzzle(*rest).with_id(where)
        except DavinciError as error:
            listing.faults.append(Fault(where, error.message))
    return listing


def puzzle_line(puzzle: Puzzle) -> str:
    return f"{puzzle.id:<17}  {puzzle.kind:<5}  {puzzle.text}"
