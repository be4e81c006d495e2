"""`davinci puzzles`: list, check and extend the library, and make a set's link."""

import argparse
import json
from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from davinci_core.cli.arena import CORES, for_each, whole_number
from davinci_core.cli.terminal import BAD_INPUT, Commands, Parser, command, complain
from davinci_core.errors import DavinciError
from davinci_core.lessons.course import Course
from davinci_core.puzzles.library.checking import gaps, library_faults, puzzle_faults
from davinci_core.puzzles.library.extending import add_dailies, generated, wanted
from davinci_core.puzzles.library.files import fault
from davinci_core.puzzles.library.library import SHIPPED, Library
from davinci_core.puzzles.library.seals import seal
from davinci_core.puzzles.listing import puzzle_line
from davinci_core.puzzles.puzzle import FIRST_DAY
from davinci_core.puzzles.sets.links import write_set
from davinci_core.puzzles.sets.pack_files import FILE_LIMIT, read_file
from davinci_core.puzzles.sets.puzzle_set import TITLE_LIMIT
from davinci_core.reasoning import Technique
from davinci_core.words import Message, Words

_MOST_YEARS_AT_ONCE = 10
_Result = TypeVar("_Result")


def add_command(commands: Commands) -> None:
    summary = "List, check or extend the library of puzzles, or make a link of a pack."
    group = command(commands, "puzzles", summary, "davinci puzzles check", None)
    actions = group.add_subparsers(title="commands", metavar="COMMAND", required=True)
    lister = command(
        actions, "list", "Print every puzzle.", "davinci puzzles list --json", run_list
    )
    lister.add_argument("--json", action="store_true", help="print one line of JSON a puzzle")
    summary = "Verify every puzzle and lesson, and say how long the library lasts."
    checker = command(actions, "check", summary, "davinci puzzles check", run_check)
    summary = "Add dailies up to a date, and seal all puzzles against change."
    example = "davinci puzzles generate --until 2029-12-31"
    maker = command(actions, "generate", summary, example, run_generate)
    maker.add_argument(
        "--until", type=iso_date, metavar="DATE", help="default: the end of one more month"
    )
    summary = "Check a pack's text file, and print the address of that set."
    linker = command(actions, "link", summary, "davinci puzzles link my-pack.txt", run_link)
    linker.add_argument("file", type=Path, metavar="FILE", help="the pack, as text")
    for parser in (lister, checker, maker):
        _add_folder(parser)
    for parser in (checker, maker):
        parser.add_argument(
            "--jobs",
            type=whole_number(1, CORES),
            default=CORES,
            metavar="N",
            help="processes to use (default: one a core)",
        )


def _add_folder(parser: Parser) -> None:
    parser.add_argument(
        "--folder",
        type=Path,
        default=SHIPPED,
        metavar="PATH",
        help="holds daily/, packs/ and lessons/ (default: the shipped library)",
    )


def iso_date(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} is not a date like 2027-03-14") from None


def run_list(arguments: argparse.Namespace, _words: Words) -> int:
    for puzzle in Library.load(arguments.folder).puzzles:
        print(json.dumps(puzzle.listed()) if arguments.json else puzzle_line(puzzle))
    return 0


def run_link(arguments: argparse.Namespace, words: Words) -> int:
    """A puzzle that can't be played is named and left out, and the rest still get their link."""
    path: Path = arguments.file
    try:
        with path.open("rb") as file:
            data = file.read(FILE_LIMIT + 1)
    except OSError as error:
        raise DavinciError(Message("library.unreadable", why=str(error.strerror))) from error
    found, faults = read_file(data, path.stem[:TITLE_LIMIT])
    _complained(faults, words)
    if found is None:
        raise DavinciError(Message("set.none_sound"))
    print(f"#/set/{write_set(found)}")
    return BAD_INPUT if faults else 0


def run_check(arguments: argparse.Namespace, words: Words) -> int:
    library = Library.read(arguments.folder)
    if _complained(_all_faults(library, arguments.jobs, words) or list(gaps(library)), words):
        return BAD_INPUT
    print(words("check.sound", count=len(library.puzzles), packs=len(library.packs)))
    if library.days:
        _say_how_long(library, words)
    return 0


def _all_faults(library: Library, jobs: int, words: Words) -> list[Message]:
    if not library.files and not library.faults:
        return [Message("check.empty", folder=str(library.folder))]
    practises: dict[str, tuple[Technique, ...] | None] = dict.fromkeys(library.dailies)
    practises |= {puzzle.id: pack.techniques for pack in library.packs for puzzle in pack.puzzles}
    paths = [file.path for file in library.files for _ in file.puzzles]
    work = [
        (puzzle, practises.get(puzzle.id, ())) for file in library.files for puzzle in file.puzzles
    ]
    found = _stage(puzzle_faults, work, jobs, words("check.stage.verify"))
    faults = [
        fault(path, puzzle.id, why)
        for path, (puzzle, _), whys in zip(paths, work, found, strict=True)
        for why in whys
    ]
    # A line that can't be read leaves a gap and breaks a seal too, which would only be noise.
    return [*faults, *(library.faults or [*library_faults(library), *Course.read(library).faults])]


def _complained(faults: Sequence[Message], words: Words) -> bool:
    for found in faults:
        complain(words.say(found))
    return bool(faults)


def _say_how_long(library: Library, words: Words) -> None:
    left = (library.last_day - date.today()).days
    key = "check.lasts" if left >= 0 else "check.ran_out"
    print(words(key, first=str(FIRST_DAY), last=str(library.last_day), count=left))


def run_generate(arguments: argparse.Namespace, words: Words) -> int:
    library = Library.load(arguments.folder)
    until = arguments.until or _end_of_next_month(library.last_day)
    if until.year > library.last_day.year + _MOST_YEARS_AT_ONCE:
        raise DavinciError(Message("check.too_far", count=_MOST_YEARS_AT_ONCE))
    if library.files and _complained(_all_faults(library, arguments.jobs, words), words):
        return BAD_INPUT
    taken = {puzzle.identity for puzzle in library.puzzles}
    for path, month in wanted(library, until).items():
        name = f"{path.parent.name}/{path.stem}"
        puzzles = _stage(generated, month, arguments.jobs, _title(words, name, "generate"))
        for index, (day, level) in enumerate(month):
            if puzzles[index].identity in taken:
                puzzles[index] = generated(day, level, taken)
            taken.add(puzzles[index].identity)
        work = [(puzzle,) for puzzle in puzzles]
        found = _stage(puzzle_faults, work, arguments.jobs, _title(words, name, "verify"))
        for puzzle, whys in zip(puzzles, found, strict=True):
            if whys:
                raise DavinciError(fault(path, puzzle.id, whys[0]))
        add_dailies(path, puzzles)
        print(words("check.added", month=name, count=len(puzzles)), flush=True)
    library = Library.load(arguments.folder)
    seal(library)
    if library.days:
        _say_how_long(library, words)
    return 0


def _title(words: Words, month: str, stage: str) -> str:
    return f"{month} {words(f'check.stage.{stage}')}"


def _end_of_next_month(day: date) -> date:
    year, month = divmod(day.year * 12 + day.month + 1, 12)
    return date(year, month + 1, 1) - date.resolution


def _stage(
    work: Callable[..., _Result], items: Sequence[tuple[Any, ...]], jobs: int, title: str
) -> list[_Result]:
    return list(for_each(partial(_applied, work), items, jobs, title))


def _applied(work: Callable[..., _Result], arguments: tuple[Any, ...]) -> _Result:
    return work(*arguments)
