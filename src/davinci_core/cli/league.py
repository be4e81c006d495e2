"""`davinci league`: every pair of up to 32 bots plays, and a bot that fails loses that game."""

import argparse
import sys
from contextlib import ExitStack, closing
from glob import glob
from pathlib import Path

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from davinci_core.bots import LEVELS
from davinci_core.bots.arena import BotError, Entrant, Mistake
from davinci_core.cli.arena import add_deal_options, for_each
from davinci_core.cli.bot_process import BotProcess
from davinci_core.cli.own_bots import (
    BOT_HELP,
    RecordFolder,
    add_seconds,
    entrant,
    file_and_attribute,
    refusing_unwritable,
    short_name,
    whole_number,
)
from davinci_core.cli.terminal import Commands, command, complain
from davinci_core.errors import DavinciError
from davinci_core.lab.league import HANGS_IN_A_ROW, MOST_ENTRANTS, MOST_GAMES_A_PAIR, League
from davinci_core.lab.limits import MOVE_SECONDS
from davinci_core.words import Message, Words

_UNWRAPPED = 1000
"""A width at which no column of the cross table is squeezed."""


def add_command(commands: Commands) -> None:
    example = "davinci league class/*.py counter --csv standings.csv"
    summary = "Play every pair of bots, and print the standings and a cross table."
    parser = command(commands, "league", summary, example, run)
    parser.add_argument(
        "bots", nargs="+", metavar="BOT", help=f"2 to {MOST_ENTRANTS} of {BOT_HELP}"
    )
    parser.add_argument(
        "--games",
        type=whole_number(1, MOST_GAMES_A_PAIR),
        default=20,
        metavar="N",
        help="for each pair, rounded up to whole deals (default: 20)",
    )
    add_deal_options(parser)
    add_seconds(parser, MOVE_SECONDS)
    parser.add_argument("--csv", type=Path, metavar="FILE", help="also save the result as CSV")


def run(arguments: argparse.Namespace, words: Words) -> int:
    bots = [name for typed in arguments.bots for name in _expanded(typed)]
    names = [short_name(name) for name in bots]
    league = League(names, arguments.games, arguments.seed, arguments.jokers)
    with ExitStack() as processes:
        entrants = [_entrant(name, arguments.seconds, processes) for name in bots]
        records = arguments.records and RecordFolder(arguments.records, league.names)
        mistakes: dict[int, Mistake] = {}
        games = for_each(lambda _: league.play_next(entrants), range(league.games), 1, "")
        for outcome, played in games:
            if played and played.mistake:
                mistakes.setdefault(outcome.loser, played.mistake)
            if played and records:
                records.save(played.seated, played.game.record)
    for loser, mistake in sorted(mistakes.items()):
        sys.stderr.write(mistake.traceback)
        complain(words.say(BotError(mistake).message))
        if league.is_withdrawn(loser):
            complain(words("league.withdrawn", name=league.names[loser], times=HANGS_IN_A_ROW))
    print(words("league.played", games=league.games, each=league.games_a_pair))
    console = Console(highlight=False, width=_UNWRAPPED)
    console.print(_standings(league, words))
    print(words("league.cross_table"))
    console.print(_cross_table(league))
    if arguments.csv:
        with refusing_unwritable(arguments.csv):
            arguments.csv.write_bytes(league.as_csv(words).encode("utf-8-sig"))
    return 0


def _expanded(typed: str) -> list[str]:
    """The shells of Windows leave `class/*.py` to the program."""
    found = [] if Path(typed).exists() else glob(typed)  # noqa: PTH207 (it may be absolute)
    return sorted(found) or [typed]


def _entrant(name: str, seconds: int, processes: ExitStack) -> Entrant:
    """A file that isn't there is a slip of the typist. One that doesn't load loses its games."""
    if name in LEVELS:
        return entrant(name)
    path, _ = file_and_attribute(name)
    if not path.is_file():
        raise DavinciError(Message("league.no_file", file=str(path)))
    return Entrant(name, processes.enter_context(closing(BotProcess(name, seconds))).make)


def _standings(league: League, words: Words) -> Table:
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False)
    for key in ("rank", "bot", "wins", "games", "rate", "forfeits"):
        table.add_column(words(f"league.{key}"), justify="left" if key == "bot" else "right")
    for standing in league.standings():
        table.add_row(
            str(standing.rank),
            Text(league.names[standing.entrant]),
            str(standing.wins),
            str(standing.games),
            words("arena.points", points=100 * standing.rate),
            str(standing.forfeits),
        )
    return table


def _cross_table(league: League) -> Table:
    order = [standing.entrant for standing in league.standings()]
    table = Table("", "", box=box.SIMPLE_HEAD, pad_edge=False, padding=(0, 0, 0, 1))
    for number, _ in enumerate(order, 1):
        table.add_column(str(number), justify="right")
    for number, own in enumerate(order, 1):
        wins = ("·" if other == own else str(league.wins[own][other]) for other in order)
        table.add_row(str(number), Text(league.names[own]), *wins)
    return table
