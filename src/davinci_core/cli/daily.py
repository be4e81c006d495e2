"""`davinci daily`: today's puzzles, to look at or to solve in the terminal."""

import argparse
import sys
from collections.abc import Mapping
from datetime import date

from davinci_core.cli.proofs import print_steps, print_wrapped
from davinci_core.cli.puzzles import iso_date
from davinci_core.cli.terminal import Commands, checked_utf8, command
from davinci_core.errors import DavinciError
from davinci_core.puzzles.kinds import DAILY_LEVELS
from davinci_core.puzzles.library.library import Library
from davinci_core.puzzles.puzzle import Entries, Outcome, Puzzle
from davinci_core.rules.notation import POSITION_LIMIT, Text, read_address, read_value
from davinci_core.rules.tiles import Address, value_text
from davinci_core.words import Message, Words


def add_command(commands: Commands) -> None:
    example = "davinci daily\n  davinci daily easy"
    parser = command(commands, "daily", "Show today's puzzles, or solve one.", example, run)
    parser.add_argument("level", nargs="?", choices=list(DAILY_LEVELS), help="the one to solve")
    parser.add_argument("--date", type=iso_date, metavar="DATE", help="default: today")


def run(arguments: argparse.Namespace, words: Words) -> int:
    library, day = Library.load(), arguments.date or date.today()
    print(words("daily.title", day=str(day)))
    if (source := library.source(day)) != day:
        print(words("daily.repeat", day=str(source)))
    for level in [arguments.level] if arguments.level else DAILY_LEVELS:
        puzzle = library.daily(day, level)
        print(f"\n{puzzle.id}: {words.say(puzzle.task)}")
        attempt = _Attempt(puzzle, words)
        attempt.show()
    if arguments.level:
        print_wrapped("", words.say(attempt.help))
        attempt.run()
    else:
        print(f"\n{words('daily.choose', levels=list(DAILY_LEVELS))}")
    return 0


def _print_table(puzzle: Puzzle, entries: Mapping[Address, int]) -> None:
    """Each row under its hidden tiles' letters or addresses. An entry stands in brackets."""
    for number, row in enumerate(puzzle.position.rows):
        names, faces = [], []
        for place, slot in enumerate(row):
            address, face = Address(number, place), str(slot)
            if address in entries:
                face = f"[{slot.colour.letter}{value_text(entries[address])}]"
            name = puzzle.letters.get(address, str(address)) if slot.value is None else ""
            names.append(f"{name:<{max(len(face), 3)}}")
            faces.append(f"{face:<3}")
        print(f"  {'  '.join(names)}".rstrip())
        print(f"  {'  '.join(faces)}".rstrip())
    print()


class _Attempt:
    """One try at a puzzle: the entries, and the hints that were taken."""

    def __init__(self, puzzle: Puzzle, words: Words) -> None:
        self.puzzle, self.words = puzzle, words
        self.entries: dict[str, int] = {}
        self.depth = 0
        self.done = False
        self.help = Message("daily.help.letters" if puzzle.letters else "daily.help")

    def show(self) -> None:
        _print_table(self.puzzle, self.puzzle.tile_entries(self.entries))
        for caption in self.puzzle.captions(self.entries):
            self._say(caption)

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
                print_steps(self.puzzle.solution(), self.words)
                self.done = True
            case [name, value]:
                by_letter = {letter.lower(): at for at, letter in self.puzzle.letters.items()}
                address = by_letter.get(name) or read_address(next(text.find_all("[^ ]+")))
                self._enter(address, value, text)
            case _:
                self._say(self.help)

    def _enter(self, address: Address, typed: str, whole: Text) -> None:
        rules, at, hidden = self.puzzle.rules, str(address), self.puzzle.position.hidden()
        if address not in hidden:
            raise DavinciError(Message("puzzle.not_hidden", address=at))
        entries = {other: value for other, value in self.entries.items() if other != at}
        if typed != "?":
            entries[at] = read_value(typed, whole)
            self.puzzle.tile_entries(entries)
            # An entry that is judged at once stays only if it is right and more are to come.
            if rules.at_once and self._hand_in(entries) != "unfinished":
                return
        self.entries, self.depth = entries, 0
        self.show()
        if len(entries) == len(hidden):
            self._hand_in(entries)

    def _hand_in(self, entries: Entries) -> Outcome:
        verdict = self.puzzle.judge(entries)
        self._say(verdict.message)
        print_steps(verdict.steps, self.words)
        if verdict.example:
            _print_table(self.puzzle, verdict.example)
        self.done = verdict.outcome == "right"
        return verdict.outcome

    def _hint(self) -> None:
        """Each request goes one deeper."""
        found = self.puzzle.hint(self.entries, {})
        assert found is not None
        self.depth += 1
        if self.depth <= 2:
            message = found.where if self.depth == 1 else found.how
            print_wrapped(f"{found.address}  ", self.words.say(message))
            return
        print_steps(found.steps, self.words)
