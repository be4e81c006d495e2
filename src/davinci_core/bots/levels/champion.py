"""`champion` plays the evaluator's moves. Between those that are about as good, it leans towards
the one that best beats a plain counter, as far as its opponent seems to be one."""

from collections.abc import Sequence

from davinci_core.analysis.evaluator import Evaluation, Valued
from davinci_core.bots.against_counter import AGAINST_COUNTER
from davinci_core.bots.evaluator_player import EvaluatorPlayer
from davinci_core.rules.view import View

_WORTH_A_SEARCH = 0.05
"""The least chance of facing a counter for which the moves are valued a second time."""


class Champion(EvaluatorPlayer):
    strength = 50

    def merits(self, evaluation: Evaluation, moves: Sequence[Valued]) -> list[float]:
        """The chances of winning, as a mean over the two opponents that it may be facing."""
        table = evaluation.table
        counter = evaluation.styles[1 - table.turn]["counter"] if len(table.rows) == 2 else 0.0
        if counter < _WORTH_A_SEARCH or len(moves) == 1:
            return super().merits(evaluation, moves)
        against_counter = Evaluation(View(table.turn, table), AGAINST_COUNTER)
        return [
            (1 - counter) * valued.winning + counter * against_counter.value(valued.move).winning
            for valued in moves
        ]
