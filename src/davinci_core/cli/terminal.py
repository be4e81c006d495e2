"""What all commands share: their help, their input, and how they refuse it."""

import argparse
import json
import os
import re
import sys
from collections.abc import Callable, Iterator
from typing import NoReturn, TypeAlias

from davinci_core.errors import DavinciError, NotationError
from davinci_core.rules.notation import RECORD_LIMIT
from davinci_core.words import Message, Words

BAD_INPUT = 2
_BLANK = re.compile(r"[\s\ufeff\u200b\0]*")

Commands: TypeAlias = "argparse._SubParsersAction[Parser]"
Run: TypeAlias = Callable[[argparse.Namespace, Words], int]


class Parser(argparse.ArgumentParser):
    """Refuses bad arguments in one line, like any other bad input."""

    def error(self, message: str) -> NoReturn:
        complain(f"{message} (see '{self.prog} --help')")
        sys.exit(BAD_INPUT)


def command(commands: Commands, name: str, summary: str, example: str, run: Run | None) -> Parser:
    """Add a command. `run` gives its exit status, and is None for a group of commands."""
    parser = commands.add_parser(
        name,
        help=summary,
        description=summary,
        epilog=f"example:\n  {example}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.set_defaults(run=run)
    return parser


def default_language() -> str:
    names = ("LC_ALL", "LC_MESSAGES", "LANG")
    return Words(next(filter(None, map(os.environ.get, names)), "")[:2]).language


def complain(text: str) -> None:
    print("davinci:", " ".join(text.split()), file=sys.stderr)


def checked_utf8(line: str) -> str:
    """A line of standard input. Other encodings show as undecodable bytes, or as UTF-16's zeros."""
    if "\ufffd" in line or "\0" in line:
        raise NotationError(Message("terminal.encoding"))
    return line


def _input_lines() -> Iterator[str | None]:
    """The lines of standard input. One past every limit is None, and is never held in memory."""
    while line := sys.stdin.readline(RECORD_LIMIT + 2):
        if len(line.removesuffix("\n")) <= RECORD_LIMIT:
            yield line.removesuffix("\n")
            continue
        yield None
        while line and not line.endswith("\n"):
            line = sys.stdin.readline(RECORD_LIMIT)


def answer_each(
    text: str,
    answer: Callable[[str], None],
    words: Words,
    *,
    as_json: bool = False,
    limit: int = RECORD_LIMIT,
) -> int:
    """Answer `text`, or each line of standard input if it is `-`. Gives the exit status."""
    if text != "-":
        answer(text)
        return 0
    status = 0
    for number, line in enumerate(_input_lines(), 1):
        # JSON answers stay in step with the lines, so there a blank line gets its error.
        if not as_json and line is not None and _BLANK.fullmatch(line):
            continue
        try:
            if line is None:
                raise NotationError(Message("terminal.long_line", limit=limit))
            answer(checked_utf8(line))
        except DavinciError as error:
            status = BAD_INPUT
            if as_json:
                print(json.dumps({"error": words.say(error.message)}))
            else:
                complain(words("terminal.line", number=number, reason=error.message))
        sys.stdout.flush()
    return status
