"""`davinci move`: a bot answers views, so that any program can play against it."""

import argparse

from davinci_core.bots import LEVELS, make_bot
from davinci_core.cli.terminal import Commands, answer_each, command
from davinci_core.rules.view import View
from davinci_core.words import Words


def add_command(commands: Commands) -> None:
    example = 'echo "B1 W4 B8 W9 / B? W? B? W?; draw B3" | davinci move --bot counter'
    summary = "Answer each view on standard input with a bot's move."
    parser = command(commands, "move", summary, example, run)
    parser.add_argument("--bot", required=True, choices=LEVELS, help="the bot that moves")
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="its seed (default: 0)")


def run(arguments: argparse.Namespace, words: Words) -> int:
    bot = make_bot(arguments.bot, arguments.seed)
    return answer_each("-", lambda text: print(bot.move(View.parse(text))), words)
