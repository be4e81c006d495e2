"""`novice` plays like a beginner: any tile, and any value that fits between its neighbours."""

from random import Random

from davinci_core.bots.bot import Bot, Decision, counted_odds
from davinci_core.bots.reasons import Reason, Why
from davinci_core.rules.moves import Guess
from davinci_core.rules.table import Phase, Table, places_for
from davinci_core.rules.tiles import Address, values
from davinci_core.rules.view import View

OVERLOOKS = 0.5
"""How often it forgets to look at the other rows."""
STOPS = 0.8
"""How often it is content with a hit."""


class Novice(Bot):
    strength = 10

    def guess(self, view: View, rng: Random) -> Decision:
        table, counted = view.table, counted_odds(view)
        after_hit = table.phase is Phase.CHOOSE
        if after_hit and rng.random() < STOPS:
            return Decision(rng.choice(table.endings()), Reason(Why.CONTENT))
        address = rng.choice(table.targets())
        overlooks = rng.random() < OVERLOOKS
        fitting = fitting_values(table, address) if overlooks else unseen_values(view, address)
        fitting = [value for value in fitting if value not in table.at(address).misses]
        value = rng.choice(fitting)
        why = Why.OVERLOOKED if overlooks else Why.FITS
        reason = Reason(why, 1 / len(fitting), counted.chance(address, value), after_hit)
        return Decision(Guess(address, value), reason)


def fitting_values(table: Table, address: Address) -> list[int]:
    """The values that fit a hidden tile, going by the face-up tiles of its own row alone."""
    row, tile = table.rows[address.row], table.at(address)
    rest = row[: address.place] + row[address.place + 1 :]
    taken = [other.value for other in rest if other.colour == tile.colour]
    return [
        value
        for value in values(table.jokers)
        if value not in taken and address.place in places_for(rest, tile._replace(value=value))
    ]


def unseen_values(view: View, address: Address) -> list[int]:
    """The fitting values whose tile is nowhere in sight."""
    colour = view.table.at(address).colour
    seen = [tile.value for tile in view.position.known() if tile.colour == colour]
    return [value for value in fitting_values(view.table, address) if value not in seen]
