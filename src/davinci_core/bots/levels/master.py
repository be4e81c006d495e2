"""`master` reads its opponents, looks ahead to its chance of winning, and bluffs when it pays."""

from math import fsum
from random import Random

from davinci_core.analysis.colours import leading_colour
from davinci_core.analysis.weighed_fillings import chances
from davinci_core.bots.bot import Decision, counted_odds
from davinci_core.bots.levels.reader import Reader
from davinci_core.bots.master_search.lookahead import QUICK, Lookahead, Plan
from davinci_core.bots.master_search.reading import Reading, read
from davinci_core.bots.master_search.win_model import Weights
from davinci_core.bots.master_search.win_weights import WEIGHTS
from davinci_core.bots.planned_reason import planned_reason
from davinci_core.bots.reasons import Reason, Why
from davinci_core.rules.moves import Draw
from davinci_core.rules.position import Slot
from davinci_core.rules.tiles import Colour, tile_set
from davinci_core.rules.view import View


class Master(Reader):
    strength = 40
    weights: Weights = WEIGHTS

    def draw(self, view: View, rng: Random) -> Decision:
        """Against one opponent, a close call is settled by trying every tile that could come."""
        table = view.table
        if leading_colour(table, margin=1) is not None or len({a.row for a in table.targets()}) > 1:
            return super().draw(view, rng)
        reading, seen = read(view, counted_odds(view)), view.position.known()
        winning = [0.0, 0.0]
        for tile in tile_set(table.jokers):
            fillings = {
                filling: weight
                for filling, weight in reading.fillings.items()
                if tile.rank not in filling
            }
            if fillings and tile not in seen:
                drawn = View(
                    view.seat, table.after(Draw(tile.colour), Slot(tile.colour, tile.value))
                )
                lookahead = Lookahead(
                    drawn, reading._replace(fillings=fillings), self.weights, rng, QUICK
                )
                likely = fsum(fillings.values()) / table.pool[tile.colour]
                winning[tile.colour] += likely * max(plan.winning for plan in lookahead.plans())
        return Decision(Draw(Colour(winning.index(max(winning)))), Reason(Why.BEST_COLOUR))

    def guess(self, view: View, rng: Random) -> Decision:
        counted = counted_odds(view)
        reading = read(view, counted)
        plan = self.choose(Lookahead(view, reading, self.weights, rng))
        seen = chances(reading.addresses, reading.fillings, counted)
        reason = planned_reason(view, plan.move, plan.bluff, seen, counted, _bluffers(reading))
        return Decision(plan.move, reason)

    def choose(self, lookahead: Lookahead) -> Plan:
        return max(lookahead.plans(), key=lambda plan: plan.winning)

    def reveal(self, view: View, rng: Random) -> Decision:
        if len(view.table.face_down(view.table.turn)) == 1:
            return super().reveal(view, rng)
        lookahead = Lookahead(view, read(view, counted_odds(view)), self.weights, rng)
        return Decision(lookahead.best_reveal()[0], Reason(Why.LEAST_SECRET))


def _bluffers(reading: Reading) -> list[int]:
    return [seat for seat, style in reading.styles.items() if style.bluffer + style.wild > 0.5]
