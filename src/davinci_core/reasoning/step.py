"""A step: a run of beats that ends in a conclusion about one tile."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from davinci_core.reasoning.beats import Beat
from davinci_core.reasoning.letters import Letters
from davinci_core.reasoning.techniques import Technique
from davinci_core.rules.tiles import Address, Colour
from davinci_core.words import Message


class Explanation(Message):
    """All the sentences of a step. It also carries the beats and their letters, because programs
    unpack a `Step` into exactly six fields."""

    __slots__ = ("beats", "letters")

    def __init__(self, beats: Sequence[Beat], letters: Letters) -> None:
        super().__init__("step.sentences", parts=[part for beat in beats for part in beat.says])
        self.beats = tuple(beats)
        self.letters = letters.among(address for beat in beats for address in beat.tiles())


class Step(NamedTuple):
    """`str(step)` is its sentences in English, which call hidden tiles by their `letters`."""

    technique: Technique
    """The hardest one that it uses."""
    address: Address | None
    """The tile that the step is about. None if it finds that some tile has no place at all."""
    values: tuple[int, ...]
    """What that tile can still be afterwards. One value solves it; none is a contradiction."""
    rests_on: tuple[Address, ...]
    message: Explanation
    chain: "tuple[Step, ...]" = ()
    """The lines of its last what-if: the supposition, what follows, and the contradiction."""

    def __str__(self) -> str:
        return str(self.message)

    @property
    def value(self) -> int | None:
        """The tile's value, if this step solves it."""
        return self.values[0] if len(self.values) == 1 else None

    @property
    def beats(self) -> tuple[Beat, ...]:
        return self.message.beats

    @property
    def letters(self) -> dict[Address, str]:
        return self.message.letters

    def with_beats(self, beats: Sequence[Beat]) -> "Step":
        """The same step in other words. It can speak of no more tiles than it did."""
        return self._replace(message=Explanation(beats, Letters(self.letters)))


def step_of(
    technique: Technique, beats: Sequence[Beat], letters: Letters, also: Iterable[Address] = ()
) -> Step:
    """The step that concludes what the last beat does. It rests on the tiles that the beats speak
    of, and on `also`."""
    last = beats[-1]
    used = {*also, *(address for beat in beats for address in beat.tiles())} - {last.address}
    values = last.strip.after if last.strip else ()
    return Step(technique, last.address, values, tuple(sorted(used)), Explanation(beats, letters))


def this_tile(colour: Colour) -> Message:
    """For a sentence outside a step, where only one tile is lit."""
    return Message(f"step.this.{colour.letter}")
