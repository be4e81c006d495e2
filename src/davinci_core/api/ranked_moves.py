"""Moves with their chances of winning, in the form that the page lists them."""

from collections.abc import Sequence
from typing import TypedDict

from davinci_core.analysis.evaluator import NOISE, Valued
from davinci_core.analysis.voice import Voice
from davinci_core.rules.moves import Guess, Move
from davinci_core.rules.table import Table
from davinci_core.words import Words

_LISTED = 6


class RankedMove(TypedDict):
    text: str
    winning: float
    hit: float | None
    """A guess's chance, as read."""
    bluff: bool
    fine: bool
    """Whether it is as good as the best, as far as the evaluator can tell."""
    played: bool


def ranked_moves(
    table: Table, ranked: Sequence[Valued], played: Move | None, voice: Voice, words: Words
) -> list[RankedMove]:
    """The best few, the best of each other kind (such as stopping), and the one that was played."""
    kinds = {(type(valued.move), valued.bluff): valued for valued in reversed(ranked)}
    return [
        {
            "text": words("move", move=voice.move(table, valued.move)),
            "winning": valued.winning,
            "hit": valued.hit if isinstance(valued.move, Guess) else None,
            "bluff": valued.bluff,
            "fine": ranked[0].winning - valued.winning < NOISE,
            "played": valued.move == played,
        }
        for place, valued in enumerate(ranked)
        if place < _LISTED or valued.move == played or valued in kinds.values()
    ]
