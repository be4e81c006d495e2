"""What if: suppose a number, and follow it to a contradiction.

It has no `find`, because it uses the rest of the ladder, and the search gives it a budget.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from davinci_core.reasoning.explain import tell_all
from davinci_core.reasoning.inference import (
    Inference,
    Ladder,
    Trail,
    advance,
    follow,
    is_broken,
    trimmed,
)
from davinci_core.reasoning.notes import (
    Notes,
    bits,
    values_of,
)
from davinci_core.reasoning.step import (
    Step,
    cited,
    sentences,
    spoken_tile,
    spoken_values,
    step_about,
    this_tile,
)
from davinci_core.reasoning.techniques import Technique
from davinci_core.reasoning.techniques.one_left import Look, account
from davinci_core.reasoning.techniques.takes_both import third_cell
from davinci_core.rules.tiles import spoken_value
from davinci_core.words import Message

RUNG = 4


LONGEST_CHAIN = 10
"""A longer what-if is no explanation to anyone."""
SHORT_CHAIN = 6
_WIDEST_SUPPOSED = 5


class WhatIf(NamedTuple):
    cell: int
    tile: int
    chain: tuple[Inference, ...]
    """The way from supposing the tile in the cell to a contradiction."""

    @property
    def technique(self) -> Technique:
        return Technique.WHAT_IF

    def apply(self, notes: Notes) -> None:
        if self.cell not in notes.unsolved:
            return
        fitting = notes.fitting(self.cell)
        if fitting & self.tile:
            trial = notes.copy()
            trial.write(self.cell, self.tile)
            follow(trial, self.chain)
            if not trial.broken:
                return
        notes.write(self.cell, fitting & ~self.tile)

    def explain(self, notes: Notes) -> Step:
        return _what_if(notes, self)


def suppose(ladder: Ladder, notes: Notes, cell: int, tile: int) -> WhatIf | None:
    """Follow a supposed tile to a contradiction, if it leads to one soon enough."""
    trial = notes.copy()
    trial.write(cell, tile)
    trail: Trail = []
    if not advance(ladder, trial, is_broken, trail):
        return None
    chain = trimmed(trail, is_broken)
    return WhatIf(cell, tile, tuple(chain)) if len(chain) <= LONGEST_CHAIN else None


def find_what_ifs(ladder: Ladder, notes: Notes) -> tuple[list[WhatIf], int]:
    """The shortest what-if that goes on to solve a tile, or else all that there are, shortest
    first; and the number of suppositions that were tried."""
    marks, count = notes.marks, len(notes.unsolved)
    narrow = sorted(notes.unsolved, key=lambda cell: marks[cell].bit_count())
    tries = [
        (cell, tile)
        for cell in narrow
        if marks[cell].bit_count() <= _WIDEST_SUPPOSED
        for tile in bits(marks[cell])
    ]

    def solves_a_tile(what_if: WhatIf) -> bool:
        ahead = notes.copy()
        what_if.apply(ahead)
        return advance(ladder, ahead, lambda n: n.broken or len(n.unsolved) < count, [])

    found = []
    for tried, (cell, tile) in enumerate(tries, 1):
        if what_if := suppose(ladder, notes, cell, tile):
            if len(what_if.chain) <= 2 and solves_a_tile(what_if):
                return [what_if], tried
            found.append(what_if)
    found.sort(key=lambda what_if: len(what_if.chain))
    short = [what_if for what_if in found if len(what_if.chain) <= SHORT_CHAIN] or found
    best = next(filter(solves_a_tile, short), None)
    return [best] if best else short, len(tries)


def with_looks_first(notes: Notes, inferences: Sequence[Inference]) -> Iterator[Inference]:
    """A what-if starts from a tile's candidates, so a look at that tile comes before it, as does
    one at the tile from which it takes both."""
    for inference in inferences:
        if isinstance(inference, WhatIf):
            for cell in (third_cell(notes, *inference), inference.cell):
                if cell in notes.unsolved and notes.fitting(cell) != notes.marks[cell]:
                    yield Look(cell)
                    Look(cell).apply(notes)
            if inference.cell not in notes.unsolved:
                continue
            if not notes.marks[inference.cell] & inference.tile:
                continue
        yield inference
        inference.apply(notes)


def chain_of(notes: Notes, what_if: WhatIf) -> tuple[Step, ...]:
    cell, tile, inferences = what_if
    this, [value] = this_tile(notes.layout.colours[cell]), values_of(tile)
    message = Message("step.suppose", this=this, value=spoken_value(value))
    supposed = Step(Technique.WHAT_IF, notes.layout.addresses[cell], (value,), (), message)
    trial = notes.copy()
    trial.write(cell, tile)
    *lines, last = tell_all(trial, inferences)
    last = last._replace(message=sentences([last.message, Message("step.stuck")]))
    return supposed, *lines, last


def _what_if(notes: Notes, what_if: WhatIf) -> Step:
    cell, tile, _ = what_if
    chain = chain_of(notes, what_if)
    _, left, parts, rests_on = account(notes, cell)
    rests_on += [a for line in chain for a in cited((line.address, *line.rests_on))]
    value = spoken_value(chain[0].values[0])
    technique = Technique.WHAT_IF
    if len(chain) == 3 and (third := third_cell(notes, *what_if)) is not None:
        technique, second, both = Technique.TAKES_BOTH, chain[1].address, notes.fitting(third)
        assert second is not None
        reason = Message(
            "step.takes_both",
            value=value,
            second=second.spoken,
            forced=spoken_tile(both & ~tile),
            third=notes.layout.addresses[third].spoken,
            values=spoken_values(both),
        )
    else:
        reason = Message("step.what_if", value=value)
    step = step_about(notes, technique, cell, left & ~tile, [*parts, reason], rests_on)
    return step._replace(chain=chain)
