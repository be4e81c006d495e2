"""Measuring a mystery by the proofs that its hints give: is it fair, and how good is it?"""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import pairwise, takewhile
from typing import NamedTuple

from davinci_core.puzzles.mysteries.mystery import Mystery
from davinci_core.puzzles.mysteries.solving import Solver, uses_of
from davinci_core.puzzles.mysteries.unfolding import Unfolding
from davinci_core.puzzles.mysteries.week import (
    BLUNT_KINDS,
    CRUX,
    FEWEST_KINDS,
    FEWEST_WAVES,
    LARGEST_WAVE,
    MOST_CHORES,
    SLEEP,
    Standard,
)
from davinci_core.reasoning import Technique
from davinci_core.reasoning.notes import values_of
from davinci_core.rules.clues import KNOWLEDGE_KINDS, ClueKind
from davinci_core.rules.tiles import Address

_FAIR = frozenset((Technique.ONE_LEFT, Technique.CLUE, Technique.KNOWLEDGE, Technique.ONLY_PLACE))
"""All that a proof may use: no groups, and no what-ifs."""


class TileProof(NamedTuple):
    address: Address
    number: int
    effort: int
    """Its number of inferences: each look at a tile, and each use of a clue."""
    width: int
    """The most numbers that it leaves on a tile on the way."""
    clues: frozenset[int]

    def is_fair(self, standard: Standard) -> bool:
        return self.effort <= standard.longest_proof and self.width <= standard.widest

    def is_chore(self, mystery: Mystery) -> bool:
        """Whether its clues only cross out, which is a giveaway in parts."""
        kinds = [mystery.clues[index].clue.kind for index in self.clues]
        return bool(kinds) and all(kind in BLUNT_KINDS for kind in kinds)


def proofs(unfolding: Unfolding, up: Mapping[Address, int]) -> Iterator[TileProof]:
    """One hint after another, each from a clean slate, for as long as there is a fair one."""
    while unfolding.certain(up) and (proof := _fair_proof(Solver(unfolding, up, _FAIR))):
        yield proof
        up = {**up, proof.address: proof.number}


def _fair_proof(solver: Solver) -> TileProof | None:
    """The fair techniques are the easiest, so a solver with more of them has the same plan."""
    if not (plan := solver.plan) or not {step.technique for step in plan} <= _FAIR:
        return None
    notes, width = solver.notes.copy(), 1
    for inference in plan:
        before = notes.marks[:]
        inference.apply(notes)
        left = (now for was, now in zip(before, notes.marks, strict=True) if was != now)
        width = max([width, *(tiles.bit_count() for tiles in left)])
    [cell] = set(solver.notes.unsolved) - set(notes.unsolved)
    address, [number] = notes.layout.addresses[cell], values_of(notes.marks[cell])
    used = (told.number for step in plan if (told := getattr(step, "told", None)))
    return TileProof(address, number, len(plan), width, frozenset(used))


def is_giveaway(solver: Solver, index: int) -> bool:
    """Whether an open clue by itself picks a tile's number from those that plainly fit there,
    without a look at any other hidden tile. What someone knew always needs such a look."""
    [told] = (told for told in solver.clues if told.number == index)
    if told.clue.kind in KNOWLEDGE_KINDS:
        return False
    for use in uses_of(solver.notes, told):
        use.apply(trial := solver.notes.copy())
        if trial.unsolved != solver.notes.unsolved:
            return True
    return False


class Measures:
    def __init__(self, unfolding: Unfolding, hints: Sequence[Solver] = ()) -> None:
        """`hints` are the solvers of one hint after another, if those have been found already."""
        self._hints = hints
        self.unfolding, self.mystery, self.waves = unfolding, unfolding.mystery, unfolding.waves
        self.kinds = [clue.kind for _, clue in self.mystery.clues]
        self._wave_of = {at: number for number, wave in enumerate(self.waves) for at in wave}
        self._told_before = [
            0 if under is None else self._wave_of.get(under, len(self.waves)) + 1
            for under, _ in self.mystery.clues
        ]
        """For each clue, the first wave that can use it."""

    @cached_property
    def proofs(self) -> list[TileProof]:
        if not self._hints:
            return list(proofs(self.unfolding, {}))
        return list(filter(None, takewhile(bool, map(_fair_proof, self._hints))))

    @property
    def effort(self) -> int:
        return sum(proof.effort for proof in self.proofs)

    @cached_property
    def giveaways(self) -> int:
        """Each clue is judged on the table as it is when its wave is up."""
        count = 0
        for index, wave in enumerate(self._told_before):
            up = {at: number for earlier in self.waves[:wave] for at, number in earlier.items()}
            count += is_giveaway(Solver(self.unfolding, up, _FAIR), index)
        return count

    @property
    def knowledge(self) -> int:
        return sum(kind in KNOWLEDGE_KINDS for kind in self.kinds)

    @property
    def together(self) -> int:
        return sum(
            len(proof.clues) > 1 and not proof.is_chore(self.mystery) for proof in self.proofs
        )

    @property
    def sleepers(self) -> int:
        first_used = {
            index: self._wave_of[proof.address]
            for proof in reversed(self.proofs)
            for index in proof.clues
        }
        return sum(wave - self._told_before[index] >= SLEEP for index, wave in first_used.items())

    @property
    def chores(self) -> int:
        return sum(proof.is_chore(self.mystery) for proof in self.proofs)

    @property
    def hardest(self) -> int:
        return max(proof.effort for proof in self.proofs)

    def shortfalls(self, standard: Standard) -> Iterator[str]:
        """The names of the standards that it doesn't meet, those that are cheap to tell first."""
        position, kinds = self.mystery.position, set(self.kinds)
        shape = tuple(sorted(map(len, position.rows), reverse=True))
        if shape not in standard.shapes or len(position.hidden()) not in standard.hidden:
            yield "shape"
        if len(self.waves) < FEWEST_WAVES or max(map(len, self.waves)) > LARGEST_WAVE:
            yield "waves"
        featured = standard.featured is None or standard.featured in kinds
        if len(kinds) < FEWEST_KINDS or not kinds <= standard.kinds or not featured:
            yield "kinds"
        if self.knowledge < standard.knowledge:
            yield "knowledge"
        if sum(proof.is_fair(standard) for proof in self.proofs) < len(position.hidden()):
            yield "proofs"
        elif self.together < standard.together or self.sleepers < standard.sleepers:
            yield "interplay"
        elif self.chores > MOST_CHORES or (standard.together and self.hardest < CRUX):
            yield "dull"
        if self.giveaways > standard.giveaways * len(self.kinds):
            yield "giveaways"

    def score(self, standard: Standard) -> int:
        """Higher is better. `docs/mysteries.md` gives the reason for each term."""
        clues = self.mystery.clues
        speaking = {under for under, _ in clues}
        silent = sum(address not in speaking for wave in self.waves[:-1] for address in wave)
        hops = sum(a.address.row != b.address.row for a, b in pairwise(self.proofs))
        last = next(proof for proof in reversed(self.proofs) if proof.clues)
        second_half = self.proofs[len(self.proofs) // 2 :]
        crux = max(proof.effort for proof in second_half) if standard.together else 0
        parity = sum(kind in (ClueKind.ODD, ClueKind.EVEN, ClueKind.EVENS) for kind in self.kinds)
        interplay = min(self.together, standard.together + 1)
        interplay += min(self.sleepers, standard.sleepers + 1)
        return (
            4 * interplay
            + 4 * len(set(self.kinds) & set(KNOWLEDGE_KINDS))
            + 2 * len(set(self.kinds))
            + sum(placed.speaker == placed.clue.row for placed in clues)
            + hops
            + 3 * crux
            - 3 * max(parity - len(clues) // 3, 0)
            - 3 * self.chores
            - 4 * last.is_chore(self.mystery)
            - 6 * self.giveaways
            - 4 * silent
            - 3 * max(sum(kind in BLUNT_KINDS for kind in self.kinds) - len(clues) // 4, 0)
            - 2 * sum(max(self.kinds.count(kind) - 2, 0) for kind in set(self.kinds))
            - sum(max(proof.width - 3, 0) for proof in self.proofs)
            - (self.proofs[0].effort > 3) * 4
        )
