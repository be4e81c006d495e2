"""`davinci solve`: the chances of a position."""

import argparse
import json

from rich import box
from rich.console import Console
from rich.table import Table

from davinci_core.api.steps import step_data
from davinci_core.cli.proofs import print_steps, print_wrapped
from davinci_core.cli.terminal import Commands, answer_each, command
from davinci_core.counting import Odds, odds
from davinci_core.reasoning import Clash, Step, clash, next_step, walk_through
from davinci_core.rules.notation import POSITION_LIMIT
from davinci_core.rules.position import Position
from davinci_core.rules.tiles import spoken_value, value_text
from davinci_core.words import Words


def add_command(commands: Commands) -> None:
    example = 'davinci solve --explain "B0 / B3 W?~3 W5"'
    parser = command(commands, "solve", "Give each hidden tile's exact chances.", example, run)
    parser.add_argument("position", metavar="POSITION", help="or - to read one a line")
    parser.add_argument("--explain", action="store_true", help="add the reasoning, step by step")
    parser.add_argument("--json", action="store_true", help="print one line of JSON")


def run(arguments: argparse.Namespace, words: Words) -> int:
    def answer(text: str) -> None:
        position = Position.parse(text)
        found = odds(position)
        steps, conflict = _reasoning(position) if arguments.explain else ([], None)
        if arguments.json:
            line = _as_json(position, found)
            if arguments.explain:
                line["steps"] = [step_data(step, words) for step in steps]
            print(json.dumps(line))
            return
        _print_chances(position, found, words)
        if arguments.explain:
            print()
        if conflict:
            print_wrapped(
                "",
                words("proof.clash", text=conflict.message, tiles=list(map(str, conflict.tiles))),
            )
        if not conflict or len(steps) > 1:
            print_steps(steps, words)

    return answer_each(
        arguments.position, answer, words, as_json=arguments.json, limit=POSITION_LIMIT
    )


def _reasoning(position: Position) -> tuple[list[Step], Clash | None]:
    """All that can be deduced and then the counts; or, if nothing fits, the tiles that clash."""
    if conflict := clash(position):
        return list(conflict.steps), conflict
    steps = walk_through(position)
    solved = {s.address: s.value for s in steps if s.address and s.value is not None}
    last = next_step(position.with_values(solved))
    return [*steps, last] if last else steps, None


def _as_json(position: Position, found: Odds) -> dict[str, object]:
    tiles = {
        str(address): {
            value_text(value): {"count": candidate.arrangements, "chance": candidate.chance}
            for value, candidate in tile.items()
        }
        for address, tile in found.tiles.items()
    }
    return {"position": str(position), "arrangements": found.arrangements, "tiles": tiles}


def _print_chances(position: Position, found: Odds, words: Words) -> None:
    print(position)
    print(words("terminal.arrangements", count=found.arrangements))
    if (best := found.best_guess()) is None:
        return
    values = sorted({candidate.value for candidate in found.candidates()})
    table = Table("", box=box.SIMPLE_HEAD, collapse_padding=True, pad_edge=False)
    for value in values:
        table.add_column(value_text(value), justify="right")
    for address, tile in found.tiles.items():
        cells = [
            words("terminal.chance", chance=tile[value].chance) if value in tile else "·"
            for value in values
        ]
        table.add_row(f"{address} {position.at(address).colour.letter}?", *cells)
    Console(highlight=False).print(table)
    named = spoken_value(best.value)
    print(words("terminal.best", address=str(best.address), value=named, chance=best.chance))
