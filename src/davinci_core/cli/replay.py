"""`davinci replay`: check a record against the rules, and tell the game."""

import argparse
import json

from davinci_core.cli.terminal import Commands, answer_each, command
from davinci_core.rules.game import Game
from davinci_core.rules.narration import tell
from davinci_core.rules.notation import write_rows
from davinci_core.rules.table import Row
from davinci_core.rules.tiles import ROW_LETTERS
from davinci_core.words import Words


def add_command(commands: Commands) -> None:
    example = 'davinci replay "B1 W4 B8 W9 / B4 W6 B10 W10; draw B3; guess b1 4 hit; keep 2"'
    parser = command(commands, "replay", "Check a full record and tell the game.", example, run)
    parser.add_argument("record", metavar="RECORD", help="or - to read one a line")
    parser.add_argument("--json", action="store_true", help="print one line of JSON")


def run(arguments: argparse.Namespace, words: Words) -> int:
    def answer(text: str) -> None:
        game = Game.parse(text)
        if arguments.json:
            winner = None if game.winner is None else ROW_LETTERS[game.winner]
            print(json.dumps({"record": game.record, "winner": winner}))
        else:
            _print_story(game, words)

    return answer_each(arguments.record, answer, words, as_json=arguments.json)


def _print_story(game: Game, words: Words) -> None:
    names = [words("terminal.seat", letter=letter) for letter in ROW_LETTERS]

    def print_rows(rows: tuple[Row, ...]) -> None:
        for name, row in zip(names, rows, strict=False):
            print(f"{name}: {write_rows([[tile.slot for tile in row]], jokers=False)}")

    print_rows(game.table.dealt)
    for number, message in enumerate(tell(game.table, names), 1):
        print(f"{number:3}. {words.say(message)}")
    if game.table.events:
        print_rows(game.table.rows)
    if game.winner is None:
        print(words("terminal.unfinished", name=names[game.turn]))
