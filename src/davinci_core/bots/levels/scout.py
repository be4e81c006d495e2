"""`scout` never overlooks a tile in sight. It still picks any tile, and it never stops."""

from random import Random

from davinci_core.bots.bot import Bot, Decision, counted_odds
from davinci_core.bots.levels.novice import unseen_values
from davinci_core.bots.reasons import Reason, Why
from davinci_core.rules.moves import Guess
from davinci_core.rules.table import Phase
from davinci_core.rules.tiles import Address
from davinci_core.rules.view import View


class Scout(Bot):
    strength = 13

    def guess(self, view: View, rng: Random) -> Decision:
        table, counted = view.table, counted_odds(view)
        address = rng.choice(table.targets())
        left = values_left(view, address)
        value = rng.choice(left)
        why = Why.LOOKED_AROUND if len(left) > 1 else Why.CERTAIN
        after_hit = table.phase is Phase.CHOOSE
        reason = Reason(why, 1 / len(left), counted.chance(address, value), after_hit)
        return Decision(Guess(address, value), reason)


def values_left(view: View, address: Address) -> list[int]:
    """The values, ascending, that fit a hidden tile and are neither in sight nor missed there."""
    misses = view.table.at(address).misses
    return [value for value in unseen_values(view, address) if value not in misses]
