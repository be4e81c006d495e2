"""The shipped puzzles: a few for each date, and packs."""

from dataclasses import dataclass, field
from datetime import date, timedelta
from functools import cached_property
from itertools import count
from pathlib import Path
from typing import NamedTuple

from davinci_core.errors import DavinciError
from davinci_core.puzzles.kinds import DAILY_LEVELS
from davinci_core.puzzles.library.files import NAME, fault, paths_in, read_text
from davinci_core.puzzles.library.translations import Texts, Translations
from davinci_core.puzzles.listing import WHOLE, read_listing
from davinci_core.puzzles.packs import Pack, read_pack
from davinci_core.puzzles.puzzle import FIRST_DAY, Puzzle
from davinci_core.words import Message

_PACKAGE = Path(__file__).parents[2]
_IN_WHEEL = _PACKAGE / "library"
SHIPPED = _IN_WHEEL if _IN_WHEEL.is_dir() else _PACKAGE.parents[1] / "puzzles"
"""The wheel carries the files inside the package; a checkout has them at the top."""

_CYCLE = 762
"""Repeats go round the first this many days, so that extending the library changes none of them."""


class PuzzleFile(NamedTuple):
    path: Path
    puzzles: list[Puzzle]

    @property
    def name(self) -> str:
        return f"{self.path.parent.name}/{self.path.name}"


@dataclass(frozen=True)
class Library:
    folder: Path
    translations: Translations
    files: list[PuzzleFile] = field(default_factory=list)
    dailies: dict[str, Puzzle] = field(default_factory=dict)
    packs: list[Pack] = field(default_factory=list)
    faults: list[Message] = field(default_factory=list)
    """What could not be read, by file and id."""

    @classmethod
    def read(cls, folder: Path = SHIPPED) -> "Library":
        """Read all that can be read. `load` is for those who need it whole."""
        if not folder.is_dir():
            raise DavinciError(Message("library.no_folder", folder=str(folder)))
        library = cls(folder, Translations.read(folder))
        readers = dict.fromkeys(map(daily_folder, DAILY_LEVELS), library._read_month)
        for name, read in (readers | {"packs": library._read_pack}).items():
            for path in paths_in(folder / name):
                try:
                    library.files.append(PuzzleFile(path, read(path)))
                except DavinciError as error:
                    library.faults.append(fault(path, WHOLE, error.message))
        library.packs.sort(key=lambda pack: (pack.place, pack.id))
        return library

    @classmethod
    def load(cls, folder: Path = SHIPPED) -> "Library":
        library = cls.read(folder)
        if library.faults:
            raise DavinciError(library.faults[0])
        return library

    def _read_month(self, path: Path) -> list[Puzzle]:
        listing = read_listing(read_text(path))
        self.faults.extend(fault(path, *found) for found in listing.faults)
        for name in listing.fields:
            self.faults.append(fault(path, name, Message("library.no_such_field")))
        puzzles = []
        for name, puzzle in listing.puzzles.items():
            if is_daily_id(name) and self.month_path(name) == path:
                self.dailies[name] = puzzle
                puzzles.append(puzzle)
            else:
                self.faults.append(fault(path, name, Message("library.daily_id")))
        return puzzles

    def _read_pack(self, path: Path) -> list[Puzzle]:
        if not NAME.fullmatch(path.stem) or path.suffix != ".txt":
            raise DavinciError(Message("library.pack_name"))
        pack, faults = read_pack(path.stem, read_text(path))
        self.faults.extend(fault(path, *found) for found in faults)
        if pack is None:
            return []
        self.texts_of(pack)  # A missing translation is refused here, with the file's name.
        self.packs.append(pack)
        return pack.puzzles

    def texts_of(self, pack: Pack) -> dict[str, Texts]:
        """A pack's `title` and `about`, by language."""
        return self.translations.of("packs", pack.id, pack.texts, pack.language)

    @property
    def puzzles(self) -> list[Puzzle]:
        return [*self.dailies.values(), *(puzzle for pack in self.packs for puzzle in pack.puzzles)]

    @cached_property
    def days(self) -> int:
        """For how many days on end, from the first, there are puzzles."""
        dates = {name.partition("/")[0] for name in self.dailies}
        return next(days for days in count() if str(FIRST_DAY + timedelta(days)) not in dates)

    @property
    def last_day(self) -> date:
        return FIRST_DAY + timedelta(self.days - 1)

    @property
    def cycle(self) -> int:
        """After how many days the repeats start again."""
        return min(self.days, _CYCLE)

    def month_path(self, name: str) -> Path:
        """The file in which the daily with this id belongs."""
        return self.folder / daily_folder(name.partition("/")[2]) / f"{name[:7]}.txt"

    def repeated(self, day: date) -> date:
        """The date whose puzzles a day shows if it has none of its own."""
        if not self.days:
            raise DavinciError(Message("library.no_dailies"))
        return FIRST_DAY + timedelta((day - FIRST_DAY).days % self.cycle)

    def source(self, day: date) -> date:
        """The date whose puzzles a day shows: its own, or else the one that it repeats."""
        return day if FIRST_DAY <= day <= self.last_day else self.repeated(day)

    def daily(self, day: date, level: str) -> Puzzle:
        if (puzzle := self.dailies.get(name := daily_id(self.source(day), level))) is None:
            raise DavinciError(fault(self.month_path(name), name, missing_daily()))
        return puzzle.with_id(daily_id(day, level))


def missing_daily() -> Message:
    return Message("check.gap", first=str(FIRST_DAY))


def daily_id(day: date, level: str) -> str:
    return f"{day}/{level}"


def is_daily_id(name: str) -> bool:
    day, _, level = name.partition("/")
    try:
        return level in DAILY_LEVELS and str(date.fromisoformat(day)) == day
    except ValueError:
        return False


def daily_kind(day: date, level: str) -> type[Puzzle]:
    kinds = DAILY_LEVELS[level]
    return kinds[(day - FIRST_DAY).days % len(kinds)]


def daily_folder(level: str) -> str:
    return DAILY_LEVELS[level][0].folder
