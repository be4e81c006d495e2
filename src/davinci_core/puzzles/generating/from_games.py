"""Finding puzzles among the positions of games between bots."""

from collections.abc import Callable, Iterator
from itertools import islice
from random import Random
from typing import TypeVar

from davinci_core.bots import make_bot
from davinci_core.puzzles.grading import LONGEST_ROW, ROWS
from davinci_core.rules.game import Game
from davinci_core.rules.moves import Guess
from davinci_core.rules.position import Position

_PLAYERS = (2, 2, 3)
_PLAIN_SHARE = 0.5
_MOST_HIDDEN = 9
_MOST_MISSES = 4
_Puzzle = TypeVar("_Puzzle")


def find_in_games(
    kind: Callable[[Position], _Puzzle],
    is_worth_asking: Callable[[_Puzzle, bool], bool],
    dice: Random,
    work: int,
) -> _Puzzle | None:
    """The first puzzle worth asking among `work` positions. `is_worth_asking` is also told whether
    a plain case will do: those are by far the commonest, so often they are passed over."""
    players = dice.choice(_PLAYERS)
    plain = dice.random() < _PLAIN_SHARE
    puzzles = map(kind, filter(_fits_a_puzzle, islice(_before_guesses(players, dice), work)))
    return next((puzzle for puzzle in puzzles if is_worth_asking(puzzle, plain)), None)


def _before_guesses(players: int, dice: Random) -> Iterator[Position]:
    """What a bot saw before each guess, in game after game."""
    while True:
        seed = dice.getrandbits(48)
        game, bot = Game.deal(players, seed), make_bot("counter", seed)
        while game.winner is None:
            view = game.view(game.turn)
            if isinstance(move := bot.move(view), Guess):
                yield view.position
            game = game.play(move)


def _fits_a_puzzle(position: Position) -> bool:
    return (
        len(position.rows) in ROWS
        and max(map(len, position.rows)) <= LONGEST_ROW
        and 3 <= len(position.hidden()) <= _MOST_HIDDEN
        and sum(len(slot.misses) for _, slot in position.slots()) <= _MOST_MISSES
    )
