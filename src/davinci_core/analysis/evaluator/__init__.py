"""The evaluator: each move's chance of winning the game, from a seat's view alone.

The coach, the review, the solver and `champion` all ask it. docs/evaluator.md gives the method.
"""

from davinci_core.analysis.evaluator.evaluation import NOISE, Evaluation
from davinci_core.analysis.evaluator.turn import Valued

__all__ = ["NOISE", "Evaluation", "Valued"]
