"""`davinci arena`: play bots against each other on all cores, and print their win rates."""

import argparse
import os
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from pathlib import Path
from typing import TypeVar

from rich import box
from rich.console import Console
from rich.markup import escape
from rich.progress import track
from rich.table import Table
from rich.text import Text

from davinci_core.bots.arena import (
    Entrant,
    WinRate,
    count_wins,
    deal_games,
    deal_seeds,
    play_deal,
    win_rates,
)
from davinci_core.cli.own_bots import (
    BOT_HELP,
    RecordFolder,
    add_seconds,
    entrant,
    short_name,
    tracebacks_shown,
    whole_number,
)
from davinci_core.cli.terminal import Commands, command
from davinci_core.errors import DavinciError
from davinci_core.lab.league import distinct
from davinci_core.rules.table import HAND_SIZES
from davinci_core.words import Message, Words

__all__ = [
    "CORES",
    "add_command",
    "add_deal_options",
    "contest",
    "entrant",
    "for_each",
    "whole_number",
]

MOST_GAMES = 1_000_000
_MOST_JOBS = 61
"""Windows can't wait for more processes."""
CORES = min(os.cpu_count() or 1, _MOST_JOBS)

_Seed = TypeVar("_Seed")
_Result = TypeVar("_Result")


def add_command(commands: Commands) -> None:
    example = "davinci arena master counter --games 200\n  davinci arena my_bot.py reader"
    summary = "Play bots against each other, every deal from every seat."
    parser = command(commands, "arena", summary, example, run)
    parser.add_argument("bots", nargs="+", metavar="BOT", help=f"2 to 4 of {BOT_HELP}")
    parser.add_argument(
        "--games",
        type=whole_number(1, MOST_GAMES),
        default=400,
        metavar="N",
        help="rounded up to whole deals (default: 400)",
    )
    add_deal_options(parser)
    add_seconds(parser)
    parser.add_argument(
        "--jobs",
        type=whole_number(1, _MOST_JOBS),
        default=CORES,
        metavar="N",
        help="processes to use (default: one a core)",
    )


def add_deal_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--jokers", action="store_true", help="play the advanced game")
    parser.add_argument(
        "--seed",
        type=whole_number(0, 10**18),
        default=0,
        metavar="N",
        help="of the first deal (default: 0)",
    )
    parser.add_argument(
        "--records",
        type=Path,
        metavar="FOLDER",
        help="save the games there, one record a line, in a file for each seating",
    )


def run(arguments: argparse.Namespace, words: Words) -> int:
    if (count := len(arguments.bots)) not in HAND_SIZES:
        refusal = Message("game.players", count=count)
        many = count > max(HAND_SIZES)
        raise DavinciError(Message("arena.try_league", refusal=refusal) if many else refusal)
    with tracebacks_shown():
        entrants = [entrant(name, arguments.seconds) for name in arguments.bots]
        names = distinct(map(short_name, arguments.bots))
        records = arguments.records and RecordFolder(arguments.records, names)
        results = contest(
            entrants, arguments.games, arguments.seed, arguments.jokers, arguments.jobs, records
        )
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


def contest(
    entrants: Sequence[Entrant],
    games: int,
    seed: int,
    jokers: bool,
    jobs: int,
    records: RecordFolder | None = None,
) -> list[WinRate]:
    """The scores don't depend on the number of jobs."""
    seeds = deal_seeds(seed, games, len(entrants))
    title = " / ".join(name for name, _ in entrants)
    if records is None:
        work = partial(play_deal, entrants, jokers=jokers)
        return win_rates(list(for_each(work, seeds, jobs, title)))
    wins = []
    for deal in for_each(partial(deal_games, entrants, jokers=jokers), seeds, jobs, title):
        wins.append(count_wins(deal))
        for played in deal:
            records.save(played.seated, played.game.record)
    return win_rates(wins)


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
