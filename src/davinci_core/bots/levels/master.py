"""`master` reads its opponents, looks ahead to its chance of winning, and bluffs when it pays."""

from math import fsum
from random import Random

from davinci_core.analysis.colours import leading_colour
from davinci_core.analysis.lookahead import QUICK, Lookahead, Plan
from davinci_core.analysis.named_tiles import named_clues
from davinci_core.analysis.reading import Reading, chances, read
from davinci_core.analysis.win_model import Weights
from davinci_core.analysis.win_weights import WEIGHTS
from davinci_core.bots.bot import Decision, counted_odds
from davinci_core.bots.levels.reader import Reader
from davinci_core.bots.reasons import Reason, Why
from davinci_core.counting import Odds
from davinci_core.rules.moves import Draw, Guess
from davinci_core.rules.position import Slot
from davinci_core.rules.table import Phase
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
        return Decision(plan.move, _reason(view, plan, reading, counted))

    def choose(self, lookahead: Lookahead) -> Plan:
        return max(lookahead.plans(), key=lambda plan: plan.winning)

    def reveal(self, view: View, rng: Random) -> Decision:
        if len(view.table.face_down(view.table.turn)) == 1:
            return super().reveal(view, rng)
        lookahead = Lookahead(view, read(view, counted_odds(view)), self.weights, rng)
        return Decision(lookahead.best_reveal()[0], Reason(Why.LEAST_SECRET))


def _reason(view: View, plan: Plan, reading: Reading, counted: Odds) -> Reason:
    seen = {
        Guess(address, value): chance
        for address, tile in chances(reading, counted).items()
        for value, chance in tile.items()
    }
    likeliest = max(seen, key=seen.__getitem__)
    guess = plan.move if isinstance(plan.move, Guess) else likeliest
    chance, plain = seen.get(guess, 0.0), counted.chance(guess.address, guess.value)
    if guess is not plan.move:
        why = Why.SAFER
    elif plan.bluff:
        why = Why.BLUFF
    elif plain == 1:
        why = Why.CERTAIN
    else:
        why = Why.LIKELIEST if chance > seen[likeliest] - 0.005 else Why.BEST_TO_WIN
    clues = tuple(
        clue._replace(
            bluffs=reading.styles[clue.seat].bluffer + reading.styles[clue.seat].wild > 0.5
        )
        for clue in named_clues(view)
    )
    went_on = view.table.phase is Phase.CHOOSE and why is not Why.SAFER
    return Reason(why, chance, plain, went_on, clues)
