"""Finding proofs: take the easiest inference until the goal is reached, then trim the rest away.

This module never asks the counting solver, so that the two can check each other. Its work is
bounded by count: every inference crosses something out, and suppositions have a budget.
"""

from collections.abc import Iterator

from davinci_core.reasoning.inference import (
    Goal,
    Inference,
    Ladder,
    Trail,
    advance,
    record,
    trimmed,
)
from davinci_core.reasoning.notes import (
    Notes,
)
from davinci_core.reasoning.techniques import Technique, ladder_of
from davinci_core.reasoning.techniques.takes_both import third_cell
from davinci_core.reasoning.techniques.what_if import (
    WhatIf,
    find_what_ifs,
    suppose,
    with_looks_first,
)

ALL_TECHNIQUES = frozenset(Technique)
SUPPOSITIONS = 160
"""How many what-ifs one proof may try."""


class Search:
    """Reasons with chosen techniques. A `ladder` takes the place of those below what-if."""

    def __init__(
        self, techniques: frozenset[Technique] = ALL_TECHNIQUES, ladder: Ladder | None = None
    ) -> None:
        self.ladder = ladder_of(techniques) if ladder is None else ladder
        self._kinds_of_what_if = techniques & {Technique.WHAT_IF, Technique.TAKES_BOTH}
        self._what_ifs: dict[tuple[object, ...], tuple[list[WhatIf], int]] = {}
        """The steps that prepare a what-if all lead to the same notes: search those once."""

    def prove(self, notes: Notes, goal: Goal) -> list[Inference] | None:
        """The inferences that the goal needs, or None if these techniques don't reach it."""
        trail: Trail = []
        ahead = notes.copy()
        budget = SUPPOSITIONS if self._kinds_of_what_if else 0
        while not self.advance(ahead, goal, trail):
            if ahead.broken or budget <= 0:
                return None
            key = (ahead.layout, *ahead.marks)
            if key not in self._what_ifs:
                self._what_ifs[key] = find_what_ifs(self.ladder, ahead, self.suppose)
            what_ifs, tried = self._what_ifs[key]
            if not what_ifs:
                return None
            budget -= tried
            record(ahead, what_ifs, goal, trail)
        return list(with_looks_first(notes.copy(), trimmed(trail, goal)))

    def to_next_tile(self, notes: Notes) -> list[Inference] | None:
        """The easiest way to solve one more tile."""
        count = len(notes.unsolved)
        return self.prove(notes, lambda ahead: len(ahead.unsolved) < count)

    def hints(self, notes: Notes) -> Iterator[tuple[Notes, Inference]]:
        """What asking for one hint after another gives, each with the notes before it. Updates
        `notes` in place."""
        while notes.unsolved and (plan := self.to_next_tile(notes)):
            yield notes.copy(), plan[0]
            plan[0].apply(notes)

    def advance(self, notes: Notes, goal: Goal, trail: Trail) -> bool:
        """Use the rungs below what-if until the goal is reached, or nothing more follows."""
        return advance(self.ladder, notes, goal, trail)

    def suppose(self, notes: Notes, cell: int, tile: int) -> WhatIf | None:
        """The what-if that rules a tile out of a cell, if these techniques allow one."""
        kinds = self._kinds_of_what_if
        if not kinds or (what_if := suppose(self.ladder, notes, cell, tile)) is None:
            return None
        allowed = Technique.WHAT_IF in kinds or third_cell(notes, *what_if) is not None
        return what_if if allowed else None
