"""The shipped puzzles: four for each date, and packs."""

import re
from collections.abc import Iterator
from datetime import date, timedelta
from pathlib import Path
from typing import NamedTuple

from davinci_core.errors import DavinciError
from davinci_core.puzzles.library.files import NAME, PuzzleFile, fault, paths_in, read_file
from davinci_core.puzzles.library.translations import Texts, Translations
from davinci_core.puzzles.puzzle import Kind, Level, Puzzle
from davinci_core.reasoning import Technique
from davinci_core.words import Message

_PACKAGE = Path(__file__).parents[2]
SHIPPED = _PACKAGE / "stock" if (_PACKAGE / "stock").is_dir() else _PACKAGE.parents[1] / "puzzles"
"""The wheel carries the stock inside the package; a checkout has it at the top."""

FIRST_DAY = date(2026, 12, 1)
CYCLE = 762
"""Repeats go round the first this many days, so that extending the stock changes none of them."""

_PACK_TEXTS = ("title", "about")
_PACK_FIELDS = ("place", "techniques", "language", *_PACK_TEXTS)


class Pack(NamedTuple):
    id: str
    place: int
    techniques: tuple[Technique, ...]
    """The techniques that it practises: each of its puzzles uses one of them."""
    texts: dict[str, Texts]
    """Its `title` and `about`, by language."""
    puzzles: list[Puzzle]


class Stock(NamedTuple):
    folder: Path
    files: list[PuzzleFile]
    dailies: dict[str, Puzzle]
    packs: list[Pack]
    translations: Translations
    faults: list[Message]
    """What could not be read, by file and id."""

    @classmethod
    def read(cls, folder: Path = SHIPPED) -> "Stock":
        """Read all that can be read. `load` is for those who need it whole."""
        if not folder.is_dir():
            raise DavinciError(Message("stock.no_folder", folder=str(folder)))
        months = [_month(read_file(path)) for path in paths_in(folder / "daily")]
        packs = [read_file(path, f"{path.stem}/") for path in paths_in(folder / "packs")]
        faults = [found for file in months + packs for found in file.faults]
        translations = Translations.read(folder)
        sound = []
        for file in packs:
            own = [] if file.faults else list(_pack_faults(file))
            try:
                sound += [] if own or file.faults else [_pack(file, translations)]
            except DavinciError as error:
                own.append(fault(file.path, Message("stock.whole"), error.message))
            faults += own
        dailies = {puzzle.id: puzzle for file in months for puzzle in file.puzzles}
        ordered = sorted(sound, key=lambda pack: (pack.place, pack.id))
        return cls(folder, months + packs, dailies, ordered, translations, faults)

    @classmethod
    def load(cls, folder: Path = SHIPPED) -> "Stock":
        stock = cls.read(folder)
        if stock.faults:
            raise DavinciError(stock.faults[0])
        return stock

    @property
    def puzzles(self) -> list[Puzzle]:
        return [*self.dailies.values(), *(puzzle for pack in self.packs for puzzle in pack.puzzles)]

    @property
    def days(self) -> int:
        """For how many days on end, from the first, there are four puzzles."""
        days = 0
        while all(daily_id(FIRST_DAY + timedelta(days), level) in self.dailies for level in Level):
            days += 1
        return days

    @property
    def last_day(self) -> date:
        return FIRST_DAY + timedelta(self.days - 1)

    @property
    def first_missing(self) -> str:
        ids = (daily_id(FIRST_DAY + timedelta(self.days), level) for level in Level)
        return next(name for name in ids if name not in self.dailies)

    def month_path(self, name: str) -> Path:
        """The file in which the daily with this id belongs."""
        return self.folder / "daily" / f"{name[:7]}.txt"

    def source(self, day: date) -> date:
        """The date whose puzzles a day shows: its own, or else the one that it repeats."""
        offset, days = (day - FIRST_DAY).days, self.days
        if not days:
            raise DavinciError(Message("stock.no_dailies"))
        return day if 0 <= offset < days else FIRST_DAY + timedelta(offset % min(days, CYCLE))

    def daily(self, day: date, level: Level) -> Puzzle:
        return self.dailies[daily_id(self.source(day), level)]._replace(id=daily_id(day, level))


def daily_id(day: date, level: Level) -> str:
    return f"{day}/{level}"


def daily_kind(day: date, level: Level) -> Kind:
    if level is not Level.TABLE:
        return Kind.CRACK
    return Kind.ODDS if (day - FIRST_DAY).days % 2 else Kind.SURE


def _month(file: PuzzleFile) -> PuzzleFile:
    """The file without the puzzles whose id doesn't belong in it, which become faults."""

    def belongs(puzzle: Puzzle) -> bool:
        day, _, level = puzzle.id.partition("/")
        try:
            clean = daily_id(date.fromisoformat(day), Level(level))
        except ValueError:
            return False
        return clean == puzzle.id and f"{day[:7]}.txt" == file.path.name

    faults = [fault(file.path, name, "no_such_field") for name in file.fields]
    faults += [fault(file.path, p.id, "daily_id") for p in file.puzzles if not belongs(p)]
    return file._replace(puzzles=list(filter(belongs, file.puzzles)), faults=file.faults + faults)


def _technique_names(file: PuzzleFile) -> list[str]:
    return file.fields.get("techniques", "").lower().replace(",", " ").split()


def _place(file: PuzzleFile) -> int | None:
    text = file.fields.get("place", "9999")
    return int(text) if re.fullmatch("[0-9]{1,4}", text) else None


def _pack_faults(file: PuzzleFile) -> Iterator[Message]:
    path, whole = file.path, Message("stock.whole")
    if not NAME.fullmatch(path.stem) or path.suffix != ".txt":
        yield fault(path, whole, "pack_name")
    for name in file.fields:
        if name not in _PACK_FIELDS:
            yield fault(path, name, "no_such_field")
    for name in _PACK_TEXTS:
        if not file.fields.get(name):
            yield fault(path, whole, "needs_field", name=name)
    if _place(file) is None:
        yield fault(path, "place", "not_a_number")
    for name in _technique_names(file):
        if name not in list(Technique):
            yield fault(path, "techniques", "no_such_technique", typed=name, known=list(Technique))
    if not file.puzzles:
        yield fault(path, whole, "no_puzzles")
    for number, puzzle in enumerate(file.puzzles, 1):
        if puzzle.id != f"{path.stem}/{number}":
            yield fault(path, puzzle.id, "numbering", number=number)
            break


def _pack(file: PuzzleFile, translations: Translations) -> Pack:
    name, own = file.path.stem, {key: file.fields[key] for key in _PACK_TEXTS}
    texts = translations.of("packs", name, own, file.fields.get("language"))
    techniques = tuple(map(Technique, _technique_names(file)))
    return Pack(name, _place(file) or 0, techniques, texts, file.puzzles)
