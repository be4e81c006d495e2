"""Solving a mystery as a person would: the reasoning engine, given the clues that are open."""

from collections.abc import Iterator, Mapping
from functools import cached_property, lru_cache

from davinci_core.counting.with_clues import Arrangements
from davinci_core.puzzles.mysteries.unfolding import Unfolding
from davinci_core.reasoning import Beat, Letters, Step, Technique
from davinci_core.reasoning.beats import Candidates
from davinci_core.reasoning.explain import explain, tell
from davinci_core.reasoning.inference import Inference
from davinci_core.reasoning.notes import Notes, mask_of, values_of
from davinci_core.reasoning.open_clues import Doubt, OpenClue, most_telling
from davinci_core.reasoning.refuting import plainly_not, reasoned_against
from davinci_core.reasoning.search import ALL_TECHNIQUES, Search
from davinci_core.reasoning.step import step_of
from davinci_core.reasoning.techniques import clue as number_clues
from davinci_core.reasoning.techniques import knowledge, ladder_of
from davinci_core.reasoning.techniques.one_left import Look
from davinci_core.rules.clues import KNOWLEDGE_KINDS, Clue, ClueKind
from davinci_core.rules.tiles import NUMBERS, Address
from davinci_core.words import Message

_blank_notes = lru_cache(maxsize=16)(Notes.of)
"""Shared, so never written on: the generator asks for the same ones again and again."""


@lru_cache(maxsize=16)
def plain_doubt(arrangements: Arrangements, clue: Clue) -> Doubt | None:
    """The two tiles behind "knew" or "couldn't tell", if holding one of them is the only way to
    know. Then the plain reading says exactly what the count does."""
    position, [about] = arrangements.position, clue.tiles
    start = _blank_notes(position)
    cell = start.layout.cells[about]
    if (tiles := start.fitting(cell)).bit_count() != 2:
        return None
    colour = position.at(about).colour
    alike = [at for at in clue.addresses(position)[1:] if position.at(at).colour == colour]
    holding = arrangements.any_of(alike, values_of(tiles))
    if holding != arrangements.where_true(clue._replace(kind=ClueKind.KNOWS)):
        return None
    return Doubt(tiles, tell(start, Look(cell)).rests_on)


def uses_of(notes: Notes, told: OpenClue) -> Iterator[Inference]:
    technique = knowledge if told.clue.kind in KNOWLEDGE_KINDS else number_clues
    yield from technique.inferences(notes, told)


class Solver:
    """The mystery as it stands with some tiles up. It knows nothing that isn't open."""

    def __init__(
        self,
        unfolding: Unfolding,
        up: Mapping[Address, int],
        techniques: frozenset[Technique] = ALL_TECHNIQUES,
    ) -> None:
        mystery = unfolding.mystery
        self._unfolding, self._up = unfolding, up
        self.notes = _blank_notes(mystery.position.with_values(up))
        self.clues = [self._told(index) for index in mystery.open_indexes(up)]
        look, *harder = ladder_of(techniques)
        self.search = Search(techniques, [look, self._use_a_clue, *harder])

    @cached_property
    def plan(self) -> list[Inference] | None:
        """The inferences that lead to one more tile, if the techniques reach one."""
        return self.search.to_next_tile(self.notes)

    def next_step(self) -> Step | None:
        """The easiest way to one more tile. None if all are up."""
        if not (certain := self._unfolding.certain(self._up)):
            return None
        if self.plan:
            return explain(self.notes.copy(), self.plan, self._letters())[0]
        return self._by_count(*next(iter(certain.items())), "all")

    def why_not(self, address: Address, number: int) -> list[Step]:
        """The proof against a number that a tile can't have."""
        if step := plainly_not(self.notes, address, number, self._letters()):
            return [step]
        cell = self.notes.layout.cells[address]
        tile = mask_of(self.notes.layout.colours[cell], [number])
        for use in (use for told in self.clues for use in uses_of(self.notes, told)):
            if not isinstance(use, number_clues.Narrowing) or use.cell != cell:
                continue
            if step := use.against(self.notes, tile, self._letters()):
                return [step]
        steps = reasoned_against(self.notes, {address: number}, self.search, self._letters())
        return steps or [self._by_count(address, number, "none")]

    def _letters(self) -> Letters:
        return Letters(self._unfolding.mystery.letters, self._unfolding.mystery.names)

    def _told(self, index: int) -> OpenClue:
        mystery = self._unfolding.mystery
        clue = mystery.clues[index].clue
        holder = None if clue.row is None else mystery.names[clue.row]
        if clue.kind not in KNOWLEDGE_KINDS:
            return OpenClue(index, clue, holder)
        return OpenClue(index, clue, holder, plain_doubt(self._unfolding.arrangements, clue))

    def _use_a_clue(self, notes: Notes) -> list[Inference]:
        return most_telling(notes, (use for told in self.clues for use in uses_of(notes, told)))

    def _by_count(self, address: Address, number: int, how_often: str) -> Step:
        arrangements, letters = self._unfolding.arrangements, self._letters()
        fitting = self._unfolding.fitting(self._up)
        count, letter = fitting.bit_count(), letters.of(address)
        says = (
            Message("step.count.hard"),
            Message("step.count.with_clues", count=count),
            Message(f"step.count.{how_often}", tile=letter, value=number, count=count),
        )
        left = (number,) if how_often == "all" else tuple(n for n in NUMBERS if n != number)
        strip = Candidates(address, arrangements.position.at(address).colour, tuple(NUMBERS), left)
        return step_of(Technique.COUNT, [Beat("count", says, strip)], letters)
