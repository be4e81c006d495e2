"""`counter`, the fixed yardstick: the likeliest guess by exact count, and it never stops."""

from random import Random

from davinci_core.bots.bot import Bot, Decision, counted_odds
from davinci_core.bots.reasons import Reason, Why
from davinci_core.rules.moves import Guess
from davinci_core.rules.table import Phase
from davinci_core.rules.view import View


class Counter(Bot):
    strength = 20

    def guess(self, view: View, rng: Random) -> Decision:
        best = rng.choice(counted_odds(view).best_guesses())
        why = Why.CERTAIN if best.certain else Why.LIKELIEST
        reason = Reason(why, best.chance, best.chance, view.table.phase is Phase.CHOOSE)
        return Decision(Guess(best.address, best.value), reason)
