"""`davinci review`: judge every decision of a full record."""

import argparse
import json

from davinci_core.analysis.review import Judged, explain, focus, judge_game, performance
from davinci_core.analysis.voice import Voice
from davinci_core.cli.terminal import Commands, answer_each, command
from davinci_core.rules.game import Game
from davinci_core.rules.narration import tell
from davinci_core.rules.table import Table
from davinci_core.rules.tiles import ROW_LETTERS
from davinci_core.words import Message, Words

_DECIMALS = 6


def add_command(commands: Commands) -> None:
    example = 'davinci review "B1 W4 B8 W9 / B4 W6 B10 W10; draw B3; guess b1 4 hit; keep 2"'
    summary = "Judge every decision of a full record by the chance of winning."
    parser = command(commands, "review", summary, example, run)
    parser.add_argument("record", metavar="RECORD", help="or - to read one a line")
    parser.add_argument("--json", action="store_true", help="print one line of JSON")


def run(arguments: argparse.Namespace, words: Words) -> int:
    def answer(text: str) -> None:
        table = Game.parse(text).table
        decisions = list(judge_game(table))
        if arguments.json:
            print(json.dumps(_as_json(table, decisions)))
        else:
            _print_review(table, decisions, words)

    return answer_each(arguments.record, answer, words, as_json=arguments.json)


def _as_json(table: Table, decisions: list[Judged]) -> dict[str, object]:
    """A seat with no decision that mattered gave nothing up, so its accuracy is 1."""
    seats = {ROW_LETTERS[seat]: performance(decisions, seat) for seat in range(len(table.rows))}
    return {
        "seats": {
            letter: {
                "accuracy": 1.0 if seat.accuracy is None else round(seat.accuracy, _DECIMALS),
                "luck": round(seat.luck, _DECIMALS),
            }
            for letter, seat in seats.items()
        },
        "decisions": [
            {
                "event": decision.event,
                "seat": ROW_LETTERS[decision.seat],
                "move": str(decision.played.move),
                "winning": round(decision.played.winning, _DECIMALS),
                "best": str(decision.best.move),
                "best_winning": round(decision.best.winning, _DECIMALS),
            }
            for decision in decisions
        ],
    }


def _print_review(table: Table, decisions: list[Judged], words: Words) -> None:
    names = [words("terminal.seat", letter=letter) for letter in ROW_LETTERS[: len(table.rows)]]
    voice, by_event = Voice(names), {decision.event: decision for decision in decisions}
    for event, told in enumerate(tell(table, names)):
        line = words.say(told)
        if decision := by_event.get(event):
            grade, winning = Message(f"grade.{decision.grade}"), decision.played.winning
            line = words("review.line", told=line, grade=grade, winning=winning)
        print(f"{event + 1:3}. {line}")
        if decision and decision.is_fault:
            why = explain(decision, voice).says
            print("    ", words("review.fault", why=why, winning=decision.better.winning))
    if not decisions:
        print(words("review.nothing"))
    for seat, name in enumerate(names):
        played = performance(decisions, seat)
        if played.accuracy is not None:
            figures = {"accuracy": played.accuracy, "hits": played.hits}
            print(words("review.seat", name=name, expected=played.expected, **figures))
        if found := focus(decisions, seat):
            print("    ", words("review.work_on", advice=Message(f"focus.{found.topic}")))
