"""`davinci daily`: today's puzzles, to look at or to solve in the terminal."""

import argparse
import sys
from collections.abc import Mapping
from datetime import date

from davinci_core.cli.proofs import print_steps, print_wrapped
from davinci_core.cli.puzzles import iso_date
from davinci_core.cli.terminal import Commands, checked_utf8, command
from davinci_core.errors import DavinciError
from davinci_core.puzzles.hints import hint, solution
from davinci_core.puzzles.judging import judge
from davinci_core.puzzles.library.library import Stock
from davinci_core.puzzles.puzzle import Kind, Level, Puzzle
from davinci_core.rules.notation import POSITION_LIMIT, Text, read_address, read_value
from davinci_core.rules.position import Position
from davinci_core.rules.tiles import Address, value_text, values
from davinci_core.words import Message, Words


def add_command(commands: Commands) -> None:
    example = "davinci daily\n  davinci daily easy"
    parser = command(commands, "daily", "Show today's puzzles, or solve one.", example, run)
    parser.add_argument(
        "level", nargs="?", choices=[level.value for level in Level], help="the one to solve"
    )
    parser.add_argument("--date", type=iso_date, metavar="DATE", help="default: today")


def run(arguments: argparse.Namespace, words: Words) -> int:
    stock, day = Stock.load(), arguments.date or date.today()
    print(words("daily.title", day=str(day)))
    if (source := stock.source(day)) != day:
        print(words("daily.repeat", day=str(source)))
    for level in [Level(arguments.level)] if arguments.level else Level:
        puzzle = stock.daily(day, level)
        print(f"\n{puzzle.id}: {words.say(puzzle.kind.task)}")
        _print_table(puzzle.position, {})
    if arguments.level:
        print_wrapped("", words("daily.help"))
        _Sitting(puzzle, words).run()
    else:
        print(f"\n{words('daily.choose')}")
    return 0


def _print_table(position: Position, entries: Mapping[Address, int]) -> None:
    """Each row under its addresses. An entry stands in brackets."""
    for number, row in enumerate(position.rows):
        names, faces = [], []
        for place, slot in enumerate(row):
            address, face = Address(number, place), str(slot)
            if address in entries:
                face = f"[{slot.colour.letter}{value_text(entries[address])}]"
            names.append(f"{address if slot.value is None else ''!s:<{max(len(face), 3)}}")
            faces.append(f"{face:<3}")
        print(f"  {'  '.join(names)}".rstrip())
        print(f"  {'  '.join(faces)}".rstrip())
    print()


class _Sitting:
    """One try at a puzzle: the entries, and the hints that were taken."""

    def __init__(self, puzzle: Puzzle, words: Words) -> None:
        self.puzzle, self.words = puzzle, words
        self.entries: dict[Address, int] = {}
        self.marks: dict[Address, tuple[int, ...]] = {}
        self.depth = 0
        self.done = False

    def run(self) -> None:
        while not self.done:
            print("> ", end="", flush=True)
            if not (line := sys.stdin.readline(POSITION_LIMIT + 2)):
                print()
                return
            try:
                self._obey(Text.of(checked_utf8(line).strip()))
            except DavinciError as error:
                self._say(error.message)

    def _say(self, message: Message) -> None:
        print_wrapped("", self.words.say(message))

    def _obey(self, text: Text) -> None:
        match text.plain.split():
            case ["quit" | "q" | "stop"]:
                self.done = True
            case ["hint" | "h"]:
                self._hint()
            case ["solution" | "oplossing"]:
                print_steps(solution(self.puzzle), self.words)
                self.done = True
            case [_, value]:
                self._enter(read_address(next(text.find_all("[^ ]+"))), value, text)
            case _:
                self._say(Message("daily.help"))

    def _enter(self, address: Address, typed: str, whole: Text) -> None:
        position = self.puzzle.position
        if address not in position.hidden():
            raise DavinciError(Message("daily.not_hidden", address=str(address)))
        if typed == "?":
            self.entries.pop(address, None)
        elif (value := read_value(typed, whole)) not in values(position.jokers):
            raise DavinciError(Message("puzzle.no_such_value"))
        elif self.puzzle.kind is Kind.CRACK:
            self.entries[address] = value
        else:
            self._hand_in({address: value})
            return
        self.depth = 0
        _print_table(position, self.entries)
        if len(self.entries) == len(position.hidden()):
            self._hand_in(self.entries)

    def _hand_in(self, entries: Mapping[Address, int]) -> None:
        verdict = judge(self.puzzle, entries)
        self._say(verdict.message)
        print_steps(verdict.steps, self.words)
        if verdict.example:
            _print_table(self.puzzle.position, verdict.example)
        self.done = verdict.outcome == "right"

    def _hint(self) -> None:
        """Each request goes one deeper. A step that only narrows a tile down is remembered."""
        found = hint(self.puzzle, self.entries, self.marks)
        assert found is not None
        self.depth += 1
        if self.depth <= 2:
            message = found.where if self.depth == 1 else found.how
            print_wrapped(f"{found.address}  ", self.words.say(message))
            return
        print_steps(found.steps, self.words)
        if not found.wrong and found.steps[-1].value is None:
            self.marks[found.address] = found.steps[-1].values
            self.depth = 0
