"""A `BOT` on the command line: a level, `FILE.py` or `FILE.py:NAME`."""

import argparse
import importlib.util
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache, partial
from pathlib import Path

from davinci_core.bots import LEVELS, make_bot
from davinci_core.bots.arena import BotError, Entrant, Mistake, Player
from davinci_core.errors import DavinciError
from davinci_core.lab.limits import Limits
from davinci_core.lab.own_bot import OwnBot
from davinci_core.words import Message

BOT_HELP = f"{', '.join(LEVELS)}, FILE.py or FILE.py:NAME"
PATIENT_SECONDS = 30
"""What a move may take where nobody else waits for it."""


def whole_number(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (text.isdecimal() and len(text) < 20 and least <= int(text) <= most):
            raise argparse.ArgumentTypeError(f"{text!r} is not a number from {least} to {most:,}")
        return int(text)

    return read


def add_seconds(parser: argparse.ArgumentParser, default: int = PATIENT_SECONDS) -> None:
    parser.add_argument(
        "--seconds",
        type=whole_number(0, 86_400),
        default=default,
        metavar="N",
        help=f"what a file's bot may take for a move; 0 is no limit (default: {default})",
    )


def entrant(name: str, seconds: int = PATIENT_SECONDS) -> Entrant:
    """A bad name or a file that doesn't load is refused before any game is played."""
    if name in LEVELS:
        return Entrant(name, partial(make_bot, name))
    _loaded(name, seconds)
    return Entrant(name, partial(_make, name, seconds))


def _make(name: str, seconds: int, seed: int) -> Player:
    return _loaded(name, seconds).make(seed)


@cache
def _loaded(name: str, seconds: int) -> OwnBot:
    # Standard output is for the command's own answer.
    bot = read_bot(name, Limits(seconds, sys.stderr.write))
    bot.load()
    return bot


def file_and_attribute(name: str) -> tuple[Path, str]:
    file, _, attribute = name.rpartition(":")
    if name.lower().endswith(".py"):
        return Path(name), ""
    if not file:
        raise DavinciError(Message("arena.unknown", name=name, levels=LEVELS))
    return Path(file), attribute


def read_bot(name: str, limits: Limits) -> OwnBot:
    path, attribute = file_and_attribute(name)
    try:
        source = importlib.util.decode_source(path.read_bytes())
    except (SyntaxError, UnicodeError):
        raise BotError(Mistake(name, Message("lab.not_text"))) from None
    except (OSError, ValueError) as error:
        cause = Message("arena.crash", error=f"{type(error).__name__}: {error}")
        raise BotError(Mistake(name, cause)) from None
    # A bot may import the files beside it. They come last, so that none hides a standard module.
    if (folder := str(path.resolve().parent)) not in sys.path:
        sys.path.append(folder)
    return OwnBot(name, source, str(path), limits, attribute)


def short_name(name: str) -> str:
    """`class/ada.py` is `ada`, and `ada.py:Bold` is `ada.Bold`."""
    if name in LEVELS:
        return name
    path, attribute = file_and_attribute(name)
    return f"{path.stem}.{attribute}" if attribute else path.stem


@contextmanager
def tracebacks_shown() -> Iterator[None]:
    """The lines of the user's own code come before the command's one line of complaint."""
    try:
        yield
    except BotError as error:
        sys.stderr.write(error.mistake.traceback)
        raise


class RecordFolder:
    """Saves games as records, one a line, in a file for each seating: `ada-counter.txt`."""

    def __init__(self, folder: Path, names: Sequence[str]) -> None:
        self._folder, self._names = folder, names
        self._begun: set[Path] = set()
        with refusing_unwritable(folder):
            folder.mkdir(parents=True, exist_ok=True)

    def save(self, seated: Sequence[int], record: str) -> None:
        path = self._folder / f"{'-'.join(self._names[entrant] for entrant in seated)}.txt"
        mode = "a" if path in self._begun else "w"
        with refusing_unwritable(path), path.open(mode, encoding="utf-8") as file:
            print(record, file=file)
        self._begun.add(path)


@contextmanager
def refusing_unwritable(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        cause = error.strerror or type(error).__name__
        raise DavinciError(Message("arena.unwritable", path=str(path), cause=cause)) from None
