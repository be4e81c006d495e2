"""Opponents that exist only to measure and to tune the bots."""

from random import Random

from davinci_core.bots.bot import Bot, Decision
from davinci_core.bots.levels.novice import unseen_values
from davinci_core.bots.levels.reader import Reader
from davinci_core.bots.levels.scout import values_left
from davinci_core.bots.reasons import Reason, Why
from davinci_core.counting import odds
from davinci_core.rules.moves import Guess
from davinci_core.rules.table import Phase
from davinci_core.rules.view import View


class Child(Bot):
    """Makes any fitting guess, forgets misses half the time, and always stops after a hit."""

    def guess(self, view: View, rng: Random) -> Decision:
        table = view.table
        if table.phase is Phase.CHOOSE:
            return Decision(rng.choice(table.endings()), Reason(Why.CONTENT))
        fitting = unseen_values if rng.random() < 0.5 else values_left
        guesses = [Guess(at, value) for at in table.targets() for value in fitting(view, at)]
        return Decision(rng.choice(guesses), Reason(Why.FITS))


class Casual(Bot):
    """Guesses at the tile with the fewest values left, and goes on only when that is one."""

    def guess(self, view: View, rng: Random) -> Decision:
        left = {address: values_left(view, address) for address in view.table.targets()}
        fewest = min(map(len, left.values()))
        if view.table.phase is Phase.CHOOSE and fewest > 1:
            return Decision(rng.choice(view.table.endings()), Reason(Why.CONTENT))
        address = rng.choice([at for at, values in left.items() if len(values) == fewest])
        return Decision(Guess(address, rng.choice(left[address])), Reason(Why.FITS))


def believable_bluffs(view: View) -> list[Guess]:
    """The guesses that name a secret tile of one's own where an onlooker thinks it could be."""
    table = view.table
    own = [(tile.colour, tile.value) for tile in table.rows[table.turn] if not tile.face_up]
    return [
        Guess(candidate.address, candidate.value)
        for candidate in odds(View(None, table.seen_by(None)).position).candidates()
        if candidate.address in table.targets()
        and (table.at(candidate.address).colour, candidate.value) in own
    ]


class Bluffer(Reader):
    """A warier reader that opens a turn, in place of a long shot, by naming a tile of its own."""

    doubt = 0.3
    bluffs = 0.5

    def guess(self, view: View, rng: Random) -> Decision:
        honest = super().guess(view, rng)
        long_shot = view.table.phase is Phase.GUESS and (honest.reason.chance or 0) < 0.5
        if not long_shot or rng.random() >= self.bluffs:
            return honest
        believable = believable_bluffs(view)
        return Decision(rng.choice(believable), Reason(Why.BLUFF)) if believable else honest


class Liar(Bluffer):
    """Bluffs in place of every such long shot. `master` is not tuned against it."""

    bluffs = 1.0
