"""Reading and writing the library's files, and saying in which one a fault lies."""

import json
import re
import tomllib
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from davinci_core.errors import DavinciError
from davinci_core.puzzles.listing import WHOLE
from davinci_core.words import Message

FILE_LIMIT = 1_000_000
NAME = re.compile(r"[a-z][a-z0-9]*(-[a-z0-9]+)*")
"""Of a pack or a lesson. It is part of an address."""


def fault(path: Path, where: str | Message, why: Message) -> Message:
    """What is wrong, after the file and the puzzle's id or the line."""
    return Message("library.fault", file=f"{path.parent.name}/{path.name}", where=where, why=why)


def read_text(path: Path) -> str:
    """The text of a file in any of Unicode's encodings."""
    try:
        with path.open("rb") as file:
            data = file.read(FILE_LIMIT + 1)
        if len(data) > FILE_LIMIT:
            raise DavinciError(Message("library.too_long", limit=FILE_LIMIT))
        text = data.decode(json.detect_encoding(data))
    except OSError as error:
        raise DavinciError(Message("library.unreadable", why=str(error.strerror))) from error
    except UnicodeError:
        raise DavinciError(Message("library.encoding")) from None
    if "\0" in text:
        raise DavinciError(Message("library.encoding"))
    return text


def read_toml(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads("\n".join(read_text(path).splitlines()))
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise DavinciError(Message("library.not_toml", why=str(error))) from None


def paths_in(folder: Path) -> list[Path]:
    """Every file but an editor's or a system's own, so that none is passed over in silence."""
    paths = sorted(folder.glob("*"))
    return [path for path in paths if path.name[0] not in ".~" and path.name[-1] != "~"]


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
        why = Message("library.unwritable", why=str(error.strerror))
        raise DavinciError(fault(path, WHOLE, why)) from error
