"""A bot that plays by the lessons' rules of thumb, and can be told to break any of them."""

from dataclasses import dataclass
from random import Random
from typing import Literal

from benchmarks.rivals import believable_bluffs
from davinci_core.analysis.colours import leading_colour
from davinci_core.analysis.named_tiles import chances_doubting
from davinci_core.bots.bot import Bot, Decision, counted_odds
from davinci_core.bots.levels.reader import Reader
from davinci_core.bots.reasons import Reason, Why
from davinci_core.rules.moves import Draw
from davinci_core.rules.table import Phase
from davinci_core.rules.view import View

EVEN_CHANCE = 0.5
FEW_IN_DOUBT = 2


@dataclass(frozen=True)
class Habits:
    """By default, it follows every rule and never bluffs."""

    goes_on: Literal["by rule", "always", "if sure"] = "by rule"
    picks_colour: bool = True
    listens: bool = True
    """Whether it takes a tile that the rival named as unlikely to be in the rival's row."""
    bluffs_under: float = 0
    """It opens a turn with a bluff if its best guess has less than this chance."""


class RuleFollower(Bot):
    """It makes the likeliest guess. Its habits decide the rest."""

    def __init__(self, seed: int, habits: Habits) -> None:
        super().__init__(seed)
        self.habits = habits

    def draw(self, view: View, rng: Random) -> Decision:
        colour = leading_colour(view.table) if self.habits.picks_colour else None
        if colour is None:
            return super().draw(view, rng)
        return Decision(Draw(colour), Reason(Why.THEIR_COLOUR))

    def guess(self, view: View, rng: Random) -> Decision:
        chances = chances_doubting(view, Reader.doubt if self.habits.listens else 1)
        best = max(chances.values())
        if view.table.phase is Phase.CHOOSE:
            if not self._goes_on(view, best):
                return Decision(rng.choice(view.table.endings()), Reason(Why.LONG_SHOT))
        elif best < self.habits.bluffs_under and (bluffs := believable_bluffs(view)):
            return Decision(rng.choice(bluffs), Reason(Why.BLUFF))
        likeliest = [guess for guess, chance in chances.items() if chance == best]
        return Decision(rng.choice(likeliest), Reason(Why.LIKELIEST))

    def _goes_on(self, view: View, chance: float) -> bool:
        match self.habits.goes_on:
            case "always":
                return True
            case "if sure":
                return chance == 1
        in_doubt = [values for values in counted_odds(view).tiles.values() if len(values) > 1]
        return chance >= EVEN_CHANCE or len(in_doubt) <= FEW_IN_DOUBT
