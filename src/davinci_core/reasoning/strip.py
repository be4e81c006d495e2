"""Building a step about one hidden tile, by striking out its candidates one cause at a time."""

from collections.abc import Iterable, Sequence

from davinci_core.reasoning.beats import Beat, Candidates, Cause
from davinci_core.reasoning.letters import Letters
from davinci_core.reasoning.notes import Notes, values_of
from davinci_core.reasoning.phrases import spoken_values
from davinci_core.reasoning.step import Step, step_of
from davinci_core.reasoning.techniques import Technique
from davinci_core.rules.tiles import Address
from davinci_core.words import Message


class Strip:
    """A cell's candidates while they are being struck out. It never changes the notes."""

    def __init__(self, notes: Notes, cell: int, letters: Letters) -> None:
        self.notes, self.cell, self.letters = notes, cell, letters
        self.address = notes.layout.addresses[cell]
        self.letter = letters.of(self.address)
        self.remaining = notes.marks[cell]
        self.beats: list[Beat] = []

    def reminder(self) -> list[Message]:
        """What earlier steps left, to be said before the first beat."""
        if self.beats or self.remaining == self.notes.layout.anything[self.cell]:
            return []
        return [Message("step.noted", tile=self.letter, values=spoken_values(self.remaining))]

    def strike(
        self,
        tiles: int,
        cause: Cause,
        says: Sequence[Message],
        sources: Iterable[Address] = (),
        limits: Iterable[tuple[Address, int]] = (),
        clue: str | None = None,
    ) -> None:
        """Add a beat that crosses out these tiles."""
        says, strip = (*self.reminder(), *says), self.narrowed_to(self.remaining & ~tiles)
        self.beats.append(Beat(cause, says, strip, tuple(sources), tuple(limits), clue))
        self.remaining &= ~tiles

    def narrowed_to(self, tiles: int) -> Candidates:
        colour = self.notes.layout.colours[self.cell]
        return Candidates(self.address, colour, values_of(self.remaining), values_of(tiles))

    def step(self, technique: Technique, also: Iterable[Address] = ()) -> Step:
        """The beats so far, of which the last goes on to say what is left."""
        count = self.remaining.bit_count()
        key = "step.nothing" if count == 0 else "step.solved" if count == 1 else "step.leaves"
        conclusion = Message(key, tile=self.letter, values=spoken_values(self.remaining))
        *first, last = self.beats
        return step_of(technique, [*first, last.adding(conclusion)], self.letters, also)
