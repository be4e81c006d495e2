"""What all bots share: one decision a phase, and random choices fixed by the seed and the view."""

from abc import ABC, abstractmethod
from random import Random
from typing import ClassVar, NamedTuple

from davinci_core.bots.reasons import Reason, Why
from davinci_core.counting import Odds, odds
from davinci_core.errors import DavinciError, IllegalMoveError
from davinci_core.rules.moves import Draw, Move, Reveal, Show
from davinci_core.rules.table import Phase, Table, illegal
from davinci_core.rules.tiles import Colour
from davinci_core.rules.view import View
from davinci_core.words import Message


class Decision(NamedTuple):
    move: Move
    reason: Reason


class Bot(ABC):
    """A bot keeps no state: the same seed and view give the same decision, on any Python."""

    strength: ClassVar[int]
    """Its place in the roster, where the weakest comes first. Only the order matters."""

    def __init__(self, seed: int = 0) -> None:
        self.seed = seed

    def move(self, view: View) -> Move:
        return self.decide(view).move

    def decide(self, view: View) -> Decision:
        table = view.table
        if table.phase is Phase.OVER:
            raise illegal("phase.over")
        if view.seat != table.turn:
            raise IllegalMoveError(Message("bot.not_to_move"))
        rng = self._rng(table)
        match table.phase:
            case Phase.DRAW if all(table.pool):
                return self.draw(view, rng)
            case Phase.DRAW:
                return Decision(table.legal_moves()[0], Reason(Why.LAST_COLOUR))
            case Phase.SHOW if len(table.places()) > 1:
                return self.show(view, rng)
            case Phase.SHOW:
                return Decision(table.legal_moves()[0], Reason(Why.ONLY_PLACE))
            case Phase.REVEAL:
                return self.reveal(view, rng)
        return self.guess(view, rng)

    @abstractmethod
    def guess(self, view: View, rng: Random) -> Decision:
        """Guess or, after a hit, perhaps end the turn."""

    def draw(self, view: View, rng: Random) -> Decision:
        """Choose a colour while the pool has both. By default, that of any tile in it."""
        pool = view.table.pool
        colour = Colour.BLACK if rng.randrange(sum(pool)) < pool[Colour.BLACK] else Colour.WHITE
        return Decision(Draw(colour), Reason(Why.ANY_COLOUR))

    def show(self, view: View, rng: Random) -> Decision:
        """Choose among several places for the drawn tile after a miss. By default, any."""
        return Decision(Show(rng.choice(view.table.places())), Reason(Why.ANY_PLACE))

    def reveal(self, view: View, rng: Random) -> Decision:
        """Choose the tile to turn up after a miss with an empty pool. By default, any."""
        address = rng.choice(view.table.face_down(view.table.turn))
        return Decision(Reveal(address), Reason(Why.ANY_REVEAL))

    def _rng(self, table: Table) -> Random:
        """The rows go into the seed, or a bot would choose alike at the same move of every game."""
        faces = [(tile.colour, tile.value) for row in table.rows for tile in row]
        key = bytes(2 * (13 if value is None else value) + colour for colour, value in faces)
        return Random(int.from_bytes(f"{self.seed} {len(table.events)} ".encode() + key))


def counted_odds(view: View) -> Odds:
    """The view's exact odds. A view that was typed in may be one that no deal could give."""
    found = odds(view.position)
    if not found.arrangements:
        raise DavinciError(Message("bot.impossible"))
    return found
