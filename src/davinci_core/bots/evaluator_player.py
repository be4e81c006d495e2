"""A bot that plays the evaluator's moves, and draws lots between those that are about as good.

The evaluator is trained on its games, and `champion` builds on it.
"""

from collections.abc import Sequence
from math import exp
from random import Random

from davinci_core.analysis.evaluator import NOISE, Evaluation, Valued
from davinci_core.analysis.evaluator.model import SHIPPED, Model
from davinci_core.bots.bot import Bot, Decision
from davinci_core.bots.planned_reason import planned_reason
from davinci_core.bots.reasons import Reason, Why
from davinci_core.rules.view import View

_TEMPERATURE = 0.004
"""A move that gives up this much winning chance is played e times less often than the best. An
opponent then can't work back from a guess to the one hand that would make it, or spot a bluff."""


class EvaluatorPlayer(Bot):
    def __init__(self, seed: int = 0, model: Model = SHIPPED) -> None:
        super().__init__(seed)
        self.model = model

    def choose(self, evaluation: Evaluation, rng: Random) -> Valued:
        best = evaluation.best.winning
        near = [valued for valued in evaluation.moves if best - valued.winning < NOISE]
        merits = self.merits(evaluation, near)
        lots = [round(1000 * exp((merit - max(merits)) / _TEMPERATURE)) for merit in merits]
        return rng.choices(near, lots)[0]

    def merits(self, evaluation: Evaluation, moves: Sequence[Valued]) -> list[float]:  # noqa: ARG002
        """What the lots go by, for moves that the evaluator can't tell apart."""
        return [valued.winning for valued in moves]

    def draw(self, view: View, rng: Random) -> Decision:
        return self._decision(view, rng, Why.BEST_COLOUR)

    def show(self, view: View, rng: Random) -> Decision:
        return self._decision(view, rng, Why.BEST_PLACE)

    def reveal(self, view: View, rng: Random) -> Decision:
        return self._decision(view, rng, Why.LEAST_SECRET)

    def guess(self, view: View, rng: Random) -> Decision:
        evaluation = Evaluation(view, self.model)
        chosen = self.choose(evaluation, rng)
        bluffers = [
            seat for seat, style in evaluation.styles.items() if style.get("bluffer", 0) > 0.5
        ]
        read, counted = evaluation.hit_chances, evaluation.counted
        reason = planned_reason(view, chosen.move, chosen.bluff, read, counted, bluffers)
        return Decision(chosen.move, reason)

    def _decision(self, view: View, rng: Random, why: Why) -> Decision:
        return Decision(self.choose(Evaluation(view, self.model), rng).move, Reason(why))
