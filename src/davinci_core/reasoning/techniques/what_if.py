"""What if: suppose a number, and follow it to a contradiction.

It has no `find`, because it uses the rest of the ladder, and the search gives it a budget.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from davinci_core.reasoning.beats import Beat
from davinci_core.reasoning.explain import tell_each
from davinci_core.reasoning.inference import (
    Inference,
    Ladder,
    Trail,
    advance,
    follow,
    is_broken,
    trimmed,
)
from davinci_core.reasoning.letters import Letters
from davinci_core.reasoning.notes import (
    Notes,
    bits,
)
from davinci_core.reasoning.phrases import (
    cannot_be,
    spoken_number,
)
from davinci_core.reasoning.step import Step, step_of
from davinci_core.reasoning.strip import Strip
from davinci_core.reasoning.techniques import Technique
from davinci_core.reasoning.techniques.one_left import Look, look_at
from davinci_core.reasoning.techniques.takes_both import both_taken, third_cell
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

    def explain(self, notes: Notes, letters: Letters) -> Step:
        strip = Strip(notes, self.cell, letters)
        look_at(strip)
        technique, chain = try_out(strip, self)
        rests_on = (address for line in chain for address in line.rests_on)
        return strip.step(technique, rests_on)._replace(chain=chain)


def suppose(ladder: Ladder, notes: Notes, cell: int, tile: int) -> WhatIf | None:
    """Follow a supposed tile to a contradiction, if it leads to one soon enough."""
    trial = notes.copy()
    trial.write(cell, tile)
    trail: Trail = []
    if not advance(ladder, trial, is_broken, trail):
        return None
    chain = trimmed(trail, is_broken)
    return WhatIf(cell, tile, tuple(chain)) if len(chain) <= LONGEST_CHAIN else None


def find_what_ifs(
    ladder: Ladder, notes: Notes, try_one: Callable[[Notes, int, int], WhatIf | None]
) -> tuple[list[WhatIf], int]:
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
        if what_if := try_one(notes, cell, tile):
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


def try_out(strip: Strip, what_if: WhatIf) -> tuple[Technique, tuple[Step, ...]]:
    """Play a what-if out on a strip, and strike out the supposed tile. Gives the technique that it
    goes by, and its lines."""
    notes, letters, (cell, tile, inferences) = strip.notes, strip.letters, what_if
    says = (
        *strip.reminder(),
        Message("step.suppose", tile=strip.letter, value=spoken_number(tile)),
    )
    supposing = Beat("suppose", says, strip.narrowed_to(tile))
    trial = notes.copy()
    trial.write(cell, tile)
    lines = [step_of(Technique.WHAT_IF, [supposing], letters)]
    third = third_cell(notes, *what_if)
    if third is not None and notes.marks[third].bit_count() == 2:
        lines += tell_each(trial, inferences[:1], letters)
        takers = [line.address for line in lines if line.address is not None]
        lines.append(both_taken(trial, third, takers, letters))
    else:
        lines += tell_each(trial, inferences, letters)
    *beats, last = lines[-1].beats
    lines[-1] = lines[-1].with_beats([*beats, last.adding(Message("step.stuck"))])
    strip.beats += [beat._replace(supposed=True) for line in lines for beat in line.beats]
    strip.strike(tile, "what-if", [cannot_be(strip.letter, tile, "step.what_if")])
    takes_both = third is not None and len(lines) == 3
    return Technique.TAKES_BOTH if takes_both else Technique.WHAT_IF, tuple(lines)
