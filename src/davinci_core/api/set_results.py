"""The API's results of a set: a pupil's code, finding codes in text, and the class's table."""

import csv
import io
import unicodedata
from collections.abc import Sequence
from typing import TypedDict

from davinci_core.api.sets import SetCode
from davinci_core.errors import DavinciError
from davinci_core.json_shapes import Handlers
from davinci_core.puzzles.puzzle import Puzzle
from davinci_core.puzzles.sets.collecting import Named, collect
from davinci_core.puzzles.sets.links import read_set
from davinci_core.puzzles.sets.puzzle_set import ideas_of
from davinci_core.puzzles.sets.results import (
    MOST_HINTS,
    MOST_MINUTES,
    MOST_MISTAKES,
    Result,
    Work,
    belongs_to,
    is_sound,
    read_result,
    write_result,
)
from davinci_core.reasoning import Technique
from davinci_core.words import Message, Words

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


class WorkData(TypedDict):
    solved: bool
    mistakes: int
    hints: int


class ResultRequest(SetCode):
    pupil: int
    seconds: float
    works: list[WorkData | None]
    """One for each puzzle: null if it wasn't begun."""


class ResultCode(TypedDict):
    result: str


class NamedResult(ResultCode):
    name: str


class FindSetRequest(ResultCode):
    sets: list[str]
    """Ids."""


class FoundSet(TypedDict):
    set: str | None


class ReportRequest(SetCode):
    results: list[NamedResult]


class CollectRequest(ReportRequest):
    text: str


class PassedResult(NamedResult):
    why: str
    mendable: bool


class Collected(TypedDict):
    results: list[NamedResult]
    """All that now count."""
    passed: list[PassedResult]


class PupilRow(NamedResult):
    solved: int
    minutes: int
    works: list[WorkData | None]


class IdeaRow(TypedDict):
    technique: str
    name: str
    puzzles: list[int]
    """The numbers of those that have it as their main idea."""
    tries: int
    troubled: int
    """The tries with a mistake or a hint, or without a solution."""


class ClassReport(TypedDict):
    pupils: list[PupilRow]
    ideas: list[IdeaRow]
    """The hardest first."""
    csv: str


def give_result(body: ResultRequest, _words: Words) -> ResultCode:
    found = read_set(body["code"])
    if len(body["works"]) != len(found.puzzles):
        raise DavinciError(Message("api.misshapen", path="body.works"))
    works = [Work(w["solved"], w["mistakes"], w["hints"]) if w else None for w in body["works"]]
    return {
        "result": write_result(found, Result(body["pupil"], round(body["seconds"] / 60), works))
    }


def find_set(body: FindSetRequest, _words: Words) -> FoundSet:
    if not is_sound(body["result"]):
        raise DavinciError(Message("set.result.mistyped"))
    known = (name for name in body["sets"] if name.isascii())
    return {"set": next((name for name in known if belongs_to(body["result"], name)), None)}


def collect_results(body: CollectRequest, words: Words) -> Collected:
    known = [Named(one["name"], one["result"]) for one in body["results"]]
    counted, passed = collect(read_set(body["code"]), known, body["text"])
    return {
        "results": [{"name": name, "result": code} for name, code in counted],
        "passed": [
            {"name": name, "result": code, "why": words.say(why), "mendable": mendable}
            for (name, code), why, mendable in passed
        ],
    }


def give_report(body: ReportRequest, words: Words) -> ClassReport:
    found = read_set(body["code"])
    named = sorted(body["results"], key=lambda one: _alphabetical(one["name"]))
    results = [read_result(found, one["result"]) for one in named]
    pupils: list[PupilRow] = [
        {
            "name": one["name"],
            "result": one["result"],
            "solved": result.solved,
            "minutes": result.minutes,
            "works": [_work_data(work) if work else None for work in result.works],
        }
        for one, result in zip(named, results, strict=True)
    ]
    ideas = _ideas(found.puzzles, results, words)
    return {"pupils": pupils, "ideas": ideas, "csv": _csv(pupils, len(found.puzzles), words)}


def _alphabetical(name: str) -> tuple[bool, str]:
    """É stands with E, and those without a name come last."""
    return not name, unicodedata.normalize("NFD", name.casefold())


def _work_data(work: Work) -> WorkData:
    return {"solved": work.solved, "mistakes": work.mistakes, "hints": work.hints}


def _main_idea(puzzle: Puzzle) -> Technique | None:
    try:
        puzzle.check()
    except DavinciError:
        return None
    return next(iter(ideas_of(puzzle)), None)


def _ideas(puzzles: Sequence[Puzzle], results: Sequence[Result], words: Words) -> list[IdeaRow]:
    main = list(map(_main_idea, puzzles)) if results else []
    rows: list[IdeaRow] = []
    for idea in filter(None, dict.fromkeys(main)):
        places = [place for place, other in enumerate(main) if other is idea]
        if tries := [work for result in results for p in places if (work := result.works[p])]:
            rows.append(
                {
                    "technique": idea.value,
                    "name": words.say(idea.spoken),
                    "puzzles": [place + 1 for place in places],
                    "tries": len(tries),
                    "troubled": sum(not work.smooth for work in tries),
                }
            )
    return sorted(rows, key=lambda row: -row["troubled"] / row["tries"])


def _csv(pupils: Sequence[PupilRow], puzzles: int, words: Words) -> str:
    """With the separator that a spreadsheet in this language expects."""
    text = io.StringIO()
    # Quoted, so that a name stays one cell also for a spreadsheet that expects the other separator.
    writer = csv.writer(text, delimiter=words("set.csv.separator"), quoting=csv.QUOTE_NONNUMERIC)
    parts = [words(f"set.csv.puzzle.{part}") for part in ("solved", "mistakes", "hints")]
    each = [f"{number} {part}" for number in range(1, puzzles + 1) for part in parts]
    name, solved, minutes, code = (
        words(f"set.csv.{column}") for column in ("name", "solved", "minutes", "code")
    )
    writer.writerow([name, solved, minutes, *each, code])
    for pupil in pupils:
        cells = [cell for work in pupil["works"] for cell in _cells(work)]
        totals = [pupil["solved"], _or_more(pupil["minutes"], MOST_MINUTES)]
        writer.writerow([_as_text(pupil["name"]), *totals, *cells, pupil["result"]])
    return text.getvalue()


def _cells(work: WorkData | None) -> list[int | str]:
    if work is None:
        return [""] * 3
    mistakes, hints = _or_more(work["mistakes"], MOST_MISTAKES), _or_more(work["hints"], MOST_HINTS)
    return [int(work["solved"]), mistakes, hints]


def _or_more(number: int, most: int) -> int | str:
    return number if number < most else f"{most}+"


def _as_text(name: str) -> str:
    """An apostrophe keeps a spreadsheet from reading a name as a formula. One that splits at
    another separator would start a cell in the middle of the name, so it is put there too."""
    safe = []
    starts_a_cell = True
    for character in name:
        if starts_a_cell and unicodedata.normalize("NFKC", character) in _FORMULA_STARTS:
            safe.append("'")
        safe.append(character)
        starts_a_cell = character in ",;" or (starts_a_cell and character in ' "')
    return "".join(safe)


HANDLERS: Handlers = {
    "set.result": give_result,
    "set.find": find_set,
    "set.collect": collect_results,
    "set.report": give_report,
}
