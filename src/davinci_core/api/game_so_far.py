"""A game so far as one seat saw it, with a few moves to choose from: what `DecisionStage` draws."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import TypedDict

from davinci_core.api.board import Letter, TableData, TrackedTile, letter, table_data, tracker_data
from davinci_core.api.screen import SeatData
from davinci_core.puzzles.decisions.options import letters_for, option_label, question
from davinci_core.rules.moves import Guess, Move
from davinci_core.rules.narration import tell
from davinci_core.rules.tiles import Colour
from davinci_core.rules.view import View
from davinci_core.words import Message, Words


class PastGuess(TypedDict):
    at: str
    colour: Letter
    value: int
    hit: bool


class PastTurn(TypedDict):
    seat: int
    text: str
    guesses: list[PastGuess]
    table: TableData
    """As it was after the turn's last guess, so that the guesses' addresses hold."""


class GameSoFar(TypedDict):
    seats: list[SeatData]
    you: int
    table: TableData
    tracker: list[TrackedTile]
    turns: list[PastTurn]
    """The oldest first. The last may be the one that is under way."""
    pool: str
    question: str
    options: list[str]
    """The moves in words, in the order in which they were given."""
    letters: dict[str, str]
    """Of the tiles that the options speak of."""


def game_so_far(
    view: View, moves: Sequence[Move], seats: list[SeatData], words: Words
) -> GameSoFar:
    """`view` is that of the seat to move, and `seats` have the names to show."""
    table, letters = view.table, letters_for(moves)
    black, white = table.pool[Colour.BLACK], table.pool[Colour.WHITE]
    return {
        "seats": seats,
        "you": table.turn,
        "table": {"rows": table_data(table)["rows"], "lit": {}},
        "tracker": tracker_data(view.position),
        "turns": list(_turns(view, [seat["name"] for seat in seats], words)),
        "pool": words(f"option.pool{'' if black + white else '.empty'}", black=black, white=white),
        "question": words.say(question(table)),
        "options": [words.say(option_label(move, table, letters)) for move in moves],
        "letters": {str(address): name for address, name in letters.items()},
    }


def _turns(view: View, names: Sequence[str], words: Words) -> Iterator[PastTurn]:
    events, after = view.table.events, view.table.history()[1:]
    told = tell(view.table, names, view.seat, colours=True)
    for seat, own in groupby(range(len(events)), lambda index: events[index].seat):
        indexes = list(own)
        shown = after[indexes[0]]
        guesses: list[PastGuess] = []
        for index in indexes:
            if isinstance(move := events[index].move, Guess):
                shown = after[index]
                guesses.append(
                    {
                        "at": str(move.address),
                        "colour": letter(shown.at(move.address).colour),
                        "value": move.value,
                        "hit": events[index].hit,
                    }
                )
        yield {
            "seat": seat,
            "text": words.say(Message("told", sentences=[told[index] for index in indexes])),
            "guesses": guesses,
            "table": {"rows": table_data(shown)["rows"], "lit": {}},
        }
