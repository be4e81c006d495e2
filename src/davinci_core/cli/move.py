"""`davinci move`: a bot answers views, so that any program can play against it."""

import argparse

from davinci_core.cli.own_bots import BOT_HELP, add_seconds, entrant, tracebacks_shown
from davinci_core.cli.terminal import Commands, answer_each, command
from davinci_core.rules.table import illegal
from davinci_core.rules.view import View
from davinci_core.words import Words


def add_command(commands: Commands) -> None:
    example = 'echo "B1 W4 B8 W9 / B? W? B? W?; draw B3" | davinci move --bot counter'
    summary = "Answer each view on standard input with a bot's move."
    parser = command(commands, "move", summary, example, run)
    parser.add_argument("--bot", required=True, help=BOT_HELP)
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="its seed (default: 0)")
    add_seconds(parser)


def run(arguments: argparse.Namespace, words: Words) -> int:
    with tracebacks_shown():
        bot = entrant(arguments.bot, arguments.seconds).make(arguments.seed)

    def answer(text: str) -> None:
        view = View.parse(text)
        if view.table.winner is not None:
            raise illegal("phase.over")
        with tracebacks_shown():
            print(bot.move(view))

    return answer_each("-", answer, words)
