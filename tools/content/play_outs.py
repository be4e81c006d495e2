"""Playing a decision out: the evaluator takes both seats, and plays each option to the end."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

from davinci_core.analysis.evaluator import Evaluation
from davinci_core.analysis.evaluator.model import SHIPPED
from davinci_core.analysis.evaluator.their_rows import TheirRows
from davinci_core.bots.evaluator_player import EvaluatorPlayer
from davinci_core.counting import count, odds
from davinci_core.puzzles.decisions.decision import Decision, Option
from davinci_core.rules.game import Game
from davinci_core.rules.moves import Draw, Move
from davinci_core.rules.notation import Slot
from davinci_core.rules.table import Phase, Table, TableTile
from davinci_core.rules.view import View


def played_out(view: View, moves: Sequence[Move], games: int, seed: str) -> Decision:
    """Every option is played on the same samples: the rival's row, drawn from the chances as the
    evaluator reads them, the order of the pool, and the lots that the players draw."""
    table = view.table
    theirs = TheirRows(view, table.history(), odds(view.position), SHIPPED)
    serials = [table.at(address).serial for address in theirs.addresses]
    dice, wins = Random(f"{seed} {view.record}"), [0] * len(moves)
    for _ in range(games):
        values = [rank >> 1 for rank in dice.choice(theirs.entries)]
        game = filled_in(table, dict(zip(serials, values, strict=True)))
        game = game._replace(pool=tuple(dice.sample(game.pool, len(game.pool))))
        lots = dice.getrandbits(32)
        for index, move in enumerate(moves):
            wins[index] += _winner(game.play(move), Random(lots)) == view.seat
    return Decision(view, tuple(map(Option, moves, wins)), games)


def filled_in(table: Table, hidden: dict[int, int]) -> Game:
    """The game behind a view, given the values of its hidden tiles by serial."""
    values = {tile.serial: tile.value for row in table.rows for tile in row} | hidden

    def face(tile: TableTile) -> Slot:
        return Slot(tile.colour, values[tile.serial])

    full = Table.start([[face(tile) for tile in row] for row in table.dealt], table.jokers)
    for event in table.events:
        shown = event.shown
        if isinstance(event.move, Draw) and event.serial in values:
            shown = Slot(event.move.colour, values[event.serial])
        full = full.after(event.move, shown)
    return Game.parse(full.record)


def _winner(game: Game, lots: Random) -> int:
    player = EvaluatorPlayer()
    while game.winner is None:
        table = game.table
        if table.phase in (Phase.DRAW, Phase.SHOW) and len(moves := table.legal_moves()) == 1:
            game = game.play(moves[0])
        elif evaluation := _evaluation(game.view(game.turn)):
            game = game.play(player.choose(evaluation, lots).move)
        else:
            return game.turn
    return game.winner


@lru_cache(maxsize=1500)
def _evaluation(view: View) -> Evaluation | None:
    """None if the seat to move knows the whole row, and so wins. A late game has few views, and
    most play-outs pass through the same ones."""
    guessing = view.table.phase in (Phase.DRAW, Phase.GUESS, Phase.CHOOSE)
    return None if guessing and count(view.position) == 1 else Evaluation(view)
