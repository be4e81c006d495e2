"""`reader` is `counter` with three habits: it trusts misses, picks its colour and can stop."""

from random import Random

from davinci_core.analysis.colours import leading_colour
from davinci_core.analysis.named_tiles import chances_doubting, clues_for
from davinci_core.bots.bot import Bot, Decision, counted_odds
from davinci_core.bots.reasons import Reason, Why
from davinci_core.rules.moves import Draw
from davinci_core.rules.table import Phase
from davinci_core.rules.view import View

LONG_SHOT = 0.2
"""After a hit, it stops if its best chance is under this."""


class Reader(Bot):
    strength = 30
    doubt = 0.01
    """The weight of an arrangement in which a seat held a tile at the time of naming it."""

    def draw(self, view: View, rng: Random) -> Decision:
        colour = leading_colour(view.table)
        if colour is None:
            return super().draw(view, rng)
        return Decision(Draw(colour), Reason(Why.THEIR_COLOUR))

    def guess(self, view: View, rng: Random) -> Decision:
        counted = counted_odds(view)
        chances = chances_doubting(view, self.doubt)
        best = max(chances.values())
        guess = rng.choice([guess for guess, chance in chances.items() if chance == best])
        plain = counted.chance(guess.address, guess.value)
        after_hit = view.table.phase is Phase.CHOOSE
        clues = tuple(clue for clue in clues_for(view, guess) if clue.named or clue.suspected)
        if after_hit and best < LONG_SHOT:
            ending = rng.choice(view.table.endings())
            return Decision(ending, Reason(Why.LONG_SHOT, best, plain, clues=clues))
        why = Why.CERTAIN if plain == 1 else Why.LIKELIEST
        return Decision(guess, Reason(why, best, plain, after_hit, clues))
