"""`davinci arena`: play bots against each other on all cores, and print their win rates."""

import argparse
import os
import runpy
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import cache, partial
from typing import TypeVar

from rich import box
from rich.console import Console
from rich.markup import escape
from rich.progress import track
from rich.table import Table
from rich.text import Text

from davinci_core.bots import LEVELS, make_bot
from davinci_core.bots.arena import Entrant, Player, WinRate, play_deal, win_rates
from davinci_core.cli.terminal import Commands, command
from davinci_core.errors import DavinciError
from davinci_core.rules.table import HAND_SIZES
from davinci_core.words import Message, Words

MOST_GAMES = 1_000_000
_MOST_JOBS = 61
"""Windows can't wait for more processes."""
CORES = min(os.cpu_count() or 1, _MOST_JOBS)

_Seed = TypeVar("_Seed")
_Result = TypeVar("_Result")


def add_command(commands: Commands) -> None:
    example = "davinci arena master counter --games 200\n  davinci arena my_bot.py:MyBot reader"
    summary = "Play bots against each other, every deal from every seat."
    parser = command(commands, "arena", summary, example, run)
    parser.add_argument(
        "bots", nargs="+", metavar="BOT", help=f"2 to 4 of {', '.join(LEVELS)} or FILE.py:CLASS"
    )
    parser.add_argument(
        "--games",
        type=whole_number(1, MOST_GAMES),
        default=400,
        metavar="N",
        help="rounded up to whole deals (default: 400)",
    )
    parser.add_argument("--jokers", action="store_true", help="play the advanced game")
    parser.add_argument(
        "--seed",
        type=whole_number(0, 10**18),
        default=0,
        metavar="N",
        help="of the first deal (default: 0)",
    )
    parser.add_argument(
        "--jobs",
        type=whole_number(1, _MOST_JOBS),
        default=CORES,
        metavar="N",
        help="processes to use (default: one a core)",
    )


def whole_number(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (text.isdecimal() and len(text) < 20 and least <= int(text) <= most):
            raise argparse.ArgumentTypeError(f"{text!r} is not a number from {least} to {most:,}")
        return int(text)

    return read


def run(arguments: argparse.Namespace, words: Words) -> int:
    if len(arguments.bots) not in HAND_SIZES:
        raise DavinciError(Message("game.players", count=len(arguments.bots)))
    entrants = [entrant(name) for name in arguments.bots]
    results = contest(entrants, arguments.games, arguments.seed, arguments.jokers, arguments.jobs)
    table = Table(words("arena.bot"), box=box.SIMPLE_HEAD, pad_edge=False)
    for key in ("arena.wins", "arena.rate", "arena.margin"):
        table.add_column(words(key), justify="right")
    for name, score in zip(arguments.bots, results, strict=True):
        rate = words("arena.points", points=100 * score.rate)
        margin = words("arena.either_way", points=100 * score.margin)
        table.add_row(Text(name), str(score.wins), rate, margin)
    print(words("arena.played", games=results[0].games, count=results[0].games // len(results)))
    Console(highlight=False).print(table)
    return 0


def entrant(name: str) -> Entrant:
    """A level, or a class in a file. A bad name is refused before any game is played."""
    if name in LEVELS:
        return Entrant(name, partial(make_bot, name))
    _bot_class(name)
    return Entrant(name, partial(_make_from_file, name))


def _make_from_file(name: str, seed: int) -> Player:
    return _bot_class(name)(seed)


@cache
def _bot_class(name: str) -> Callable[[int], Player]:
    file, _, attribute = name.rpartition(":")
    if not file:
        raise DavinciError(Message("arena.unknown", name=name, levels=LEVELS))
    try:
        found: Callable[[int], Player] | None = runpy.run_path(file).get(attribute)
    except (Exception, SystemExit) as error:  # noqa: BLE001 (anyone's file may fail in any way)
        cause = f"{type(error).__name__}: {error}"
        raise DavinciError(Message("arena.unreadable", file=file, cause=cause)) from None
    if found is None or not hasattr(found, "move"):
        raise DavinciError(Message("arena.no_class", file=file, name=attribute))
    return found


def contest(
    entrants: Sequence[Entrant], games: int, seed: int, jokers: bool, jobs: int
) -> list[WinRate]:
    """The scores don't depend on the number of jobs."""
    seeds = range(seed, seed - (-games // len(entrants)))
    title = " / ".join(name for name, _ in entrants)
    return win_rates(
        list(for_each(partial(play_deal, entrants, jokers=jokers), seeds, jobs, title))
    )


def for_each(
    work: Callable[[_Seed], _Result], seeds: Sequence[_Seed], jobs: int, title: str
) -> Iterator[_Result]:
    """The result for each seed, in order. A terminal gets a progress bar."""

    def tracked(results: Iterator[_Result]) -> Iterator[_Result]:
        console, hidden = Console(stderr=True), not sys.stderr.isatty()
        yield from track(
            results, escape(title), len(seeds), console=console, transient=True, disable=hidden
        )

    if jobs == 1:
        yield from tracked(map(work, seeds))
        return
    # Only this process answers Ctrl+C, so that the others print no traceback.
    pool = ProcessPoolExecutor(jobs, None, signal.signal, (signal.SIGINT, signal.SIG_IGN))
    try:
        yield from tracked(pool.map(work, seeds, chunksize=4))
    except BrokenProcessPool:
        raise DavinciError(Message("arena.crashed")) from None
    finally:
        pool.shutdown(cancel_futures=True)
