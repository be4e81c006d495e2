"""The `davinci` command. Each command is a module with `add_command(commands)`."""

import argparse
import io
import os
import sys
from collections.abc import Sequence

from davinci_core.cli import arena, daily, league, move, play, puzzles, replay, review, solve
from davinci_core.cli.terminal import BAD_INPUT, Parser, complain, default_language
from davinci_core.errors import DavinciError
from davinci_core.words import Words, languages

COMMANDS = (
    solve,
    replay,
    review,
    move,
    play,
    arena,
    league,
    daily,
    puzzles,
)
_INTERRUPTED = 130


def _parser() -> Parser:
    parser = Parser(
        prog="davinci",
        description="Play, solve and study Da Vinci Code (Coda).",
        epilog='example:\n  davinci solve "B0 / B3 W? W5"',
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument(
        "--language",
        choices=languages(),
        default=default_language(),
        help="the language of games, proofs and refusals "
        "(default: that of LC_ALL, LC_MESSAGES or LANG, else en)",
    )
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for module in COMMANDS:
        module.add_command(commands)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    # Bytes that aren't text must be refused as bad input, and a quote must print anywhere.
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8", errors="replace", newline=None)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    arguments = _parser().parse_args(argv)
    words = Words(arguments.language)
    try:
        status: int = arguments.run(arguments, words)
        sys.stdout.flush()
    except DavinciError as error:
        complain(words.say(error.message))
        return BAD_INPUT
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        # The reader has left, as `head` does. Python would complain again on flushing at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    return status
