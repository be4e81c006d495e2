"""A search of the rest of a turn: each guess hits or misses, and the network values each ending."""

from collections.abc import Sequence
from math import log2
from typing import NamedTuple

from davinci_core.analysis.evaluator.features import Ending, Exposure, Leak, Setting
from davinci_core.analysis.evaluator.network import Network
from davinci_core.analysis.evaluator.own_row import EndedRow
from davinci_core.analysis.evaluator.their_rows import Belief
from davinci_core.analysis.row_fillings import Option
from davinci_core.rules.moves import Move

_WORTH_FOLLOWING = 0.5
"""Against several opponents a turn can be long, so deep in it only likelier guesses are tried."""


class Valued(NamedTuple):
    move: Move
    winning: float
    """The chance of winning the game after this move, before its outcome is known."""
    hit: float = 0.0
    """A guess's chance, with the opponents' guesses taken into account."""
    if_hit: float = 0.0
    """The chance of winning once the guess has hit."""
    if_ended: float = 0.0
    """The same if the turn ends with this move, as it does when a guess misses."""
    ending: Ending | None = None
    """How things then stand. None for a draw, and if the seat is then out."""
    bluff: bool = False
    """Whether a guess names a secret tile of the seat's own row."""


def leak_features(leak: float, exposure: Exposure) -> Leak:
    """`leak` is how many times likelier a guess is with the true hand than with another."""
    known = min(exposure.known, 1.0)
    return Leak(log2(leak), known * leak / (known * leak + 1 - known) - known)


def winning(belief: Belief, ending: Ending) -> float:
    groups = ending.exposure, ending.leak, ending.setting
    return belief.network.winning(belief.signal + sum(map(belief.network.signal, groups)))


class Turn:
    """`stopped` is the seat's row if it stops after a hit, and `missed` if it misses: None if a
    miss costs its last tile."""

    def __init__(
        self, setting: Setting, stopped: EndedRow, missed: EndedRow | None, widths: Sequence[int]
    ) -> None:
        """`widths` has how many unsure guesses are tried after each hit. Deeper down, one is."""
        self._setting, self._stopped, self._missed, self._widths = setting, stopped, missed, widths
        self._signals: dict[tuple[Network, Exposure, float], int] = {}
        self._values: dict[tuple[Belief, float, int], float] = {}

    def if_hit(self, belief: Belief, option: Option, leak: float, depth: int = 0) -> float:
        """The chance of winning after this hit, if the best of the turn follows."""
        after = belief.after_hit(option)
        if after is None:
            return 1.0
        if (key := (after, leak, depth)) not in self._values:
            best = self._winning(after, self._stopped.exposure(), leak)
            width = self._widths[depth] if depth < len(self._widths) else 1
            for onward in (*after.finishing_guess(), *after.unsure_guesses()[:width]):
                chance = (after.possible & onward[2]).bit_count() / after.size
                if after.crowd and depth >= len(self._widths) and chance < _WORTH_FOLLOWING:
                    continue
                missed = (
                    self.if_missed(after.after_miss(onward), onward[1], leak) if chance < 1 else 0
                )
                if chance + (1 - chance) * missed > best:
                    hit = self.if_hit(after, onward, leak, depth + 1)
                    best = max(best, chance * hit + (1 - chance) * missed)
            self._values[key] = best
        return self._values[key]

    def if_missed(self, after: Belief, named: int, leak: float) -> float:
        return self._winning(after, self._missed.exposure(named), leak) if self._missed else 0.0

    def _winning(self, belief: Belief, exposure: Exposure, leak: float) -> float:
        network = belief.network
        if (signal := self._signals.get((network, exposure, leak))) is None:
            groups = exposure, leak_features(leak, exposure), self._setting
            signal = self._signals[network, exposure, leak] = sum(map(network.signal, groups))
        return network.winning(belief.signal + signal)
