"""`sifter` compares the tiles: it takes the one with the fewest values left, and can stop."""

from random import Random

from davinci_core.bots.bot import Bot, Decision, counted_odds
from davinci_core.bots.levels.scout import values_left
from davinci_core.bots.reasons import Reason, Why
from davinci_core.rules.moves import Guess
from davinci_core.rules.table import Phase
from davinci_core.rules.view import View

MOST_TO_GO_ON = 2
"""After a hit, it stops if every tile has more values left than this."""


class Sifter(Bot):
    strength = 16

    def guess(self, view: View, rng: Random) -> Decision:
        table, counted = view.table, counted_odds(view)
        left = {address: values_left(view, address) for address in table.targets()}
        fewest = min(map(len, left.values()))
        after_hit = table.phase is Phase.CHOOSE
        if after_hit and fewest > MOST_TO_GO_ON:
            return Decision(rng.choice(table.endings()), Reason(Why.TOO_MANY_LEFT))
        address = rng.choice([at for at, values in left.items() if len(values) == fewest])
        middle = rng.choice([(fewest - 1) // 2, fewest // 2])
        value = left[address][middle]
        why = Why.FEWEST_LEFT if fewest > 1 else Why.CERTAIN
        reason = Reason(why, 1 / fewest, counted.chance(address, value), after_hit)
        return Decision(Guess(address, value), reason)
