"""The library as the page reads it: "FOLDER/YYYY-MM-D", "pack/NAME", "packs", "repeats"."""

from collections.abc import Sequence
from datetime import date, timedelta
from functools import partial
from itertools import groupby
from typing import TypedDict

from davinci_core.api.decisions import DecisionDetails
from davinci_core.api.puzzles import KindName, LevelName, PuzzleData, PuzzleRequest, puzzle_data
from davinci_core.lessons.course import lesson_leading_to
from davinci_core.puzzles.kinds import DAILY_LEVELS, KINDS
from davinci_core.puzzles.library.library import Library, daily_folder
from davinci_core.puzzles.packs import Pack
from davinci_core.puzzles.puzzle import FIRST_DAY, Puzzle
from davinci_core.words import Words, languages

_EPOCH = date(1970, 1, 1)


class PuzzleList(TypedDict):
    """The file of up to ten days, or of one pack. If it holds words, there is one for each
    language, named as in "pack/NAME.nl"."""

    puzzles: list[PuzzleData]


class PackSummary(TypedDict):
    id: str
    title: dict[str, str]
    about: dict[str, str]
    techniques: list[str]
    lesson: str | None
    """Its address after `#/learn/`."""
    count: int


class PuzzleIndex(TypedDict):
    """The file "packs"."""

    packs: list[PackSummary]
    first: str
    """The date of the first dailies."""


class DailyTexts(TypedDict):
    """The file "daily-texts". It is a tenth of the dailies' expanded files, so the offline copy
    holds this, and Python opens a day that wasn't fetched."""

    puzzles: dict[str, PuzzleRequest]


class Repeats(TypedDict):
    """The file "repeats"."""

    dates: list[str]
    """The date that each day repeats if it has no puzzles, from 1970-01-01 on, round and round."""


class KindData(TypedDict):
    """A kind's `AnswerRules`, and the levels at which it can be practised."""

    everyTile: bool
    atOnce: bool
    turnsUp: bool
    levels: list[LevelName]


KIND_DATA: dict[KindName, KindData] = {
    name: {
        "everyTile": kind.rules.every_tile,
        "atOnce": kind.rules.at_once,
        "turnsUp": kind.rules.turns_up,
        "levels": list(kind.levels),
    }
    for name, kind in KINDS.items()
}
DAILY_FOLDERS = {level: daily_folder(level) for level in DAILY_LEVELS}
"""A day's levels in order, each with the folder of its data."""

SHAPES = (
    PuzzleList,
    PuzzleIndex,
    Repeats,
    DailyTexts,
    DecisionDetails,
    *(kind.details_shape for kind in KINDS.values() if kind.details_shape),
)


def _lesson(pack: Pack, leading: dict[str, str]) -> str | None:
    return f"technique/{pack.techniques[0].value}" if pack.techniques else leading.get(pack.id)


def files() -> dict[str, object]:
    library = Library.load()
    found: dict[str, object] = {}
    for file in library.files:
        name_of = partial(_data_name, file.name)
        for name, puzzles in groupby(sorted(file.puzzles, key=name_of), name_of):
            found |= _lists(name, list(puzzles))
    leading = lesson_leading_to(library)
    index: PuzzleIndex = {
        "packs": [
            {
                "id": pack.id,
                "title": {code: texts["title"] for code, texts in library.texts_of(pack).items()},
                "about": {code: t.get("about", "") for code, t in library.texts_of(pack).items()},
                "techniques": [technique.value for technique in pack.techniques],
                "lesson": _lesson(pack, leading),
                "count": len(pack.puzzles),
            }
            for pack in library.packs
        ],
        "first": str(FIRST_DAY),
    }
    texts: DailyTexts = {
        "puzzles": {name: {"kind": p.kind, "text": p.text} for name, p in library.dailies.items()}
    }
    return found | {"packs": index, "repeats": repeats(library), "daily-texts": texts}


def repeats(library: Library) -> Repeats:
    days = (_EPOCH + timedelta(number) for number in range(library.cycle))
    return {"dates": [str(library.repeated(day)) for day in days]}


def _data_name(source: str, puzzle: Puzzle) -> str:
    """Dailies go by their date less its last digit, so that a first visit fetches ten days."""
    folder, _, name = source.removesuffix(".txt").partition("/")
    return f"pack/{name}" if folder == "packs" else f"{folder}/{puzzle.id[: len('YYYY-MM-D')]}"


def _lists(name: str, puzzles: Sequence[Puzzle]) -> dict[str, PuzzleList]:
    for puzzle in puzzles:
        puzzle.check()
    worded = any(puzzle.details_shape for puzzle in puzzles)
    names = {f"{name}.{code}": code for code in languages()} if worded else {name: "en"}
    return {
        name: {"puzzles": [puzzle_data(puzzle, Words(code)) for puzzle in puzzles]}
        for name, code in names.items()
    }
