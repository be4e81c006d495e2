"""Hints in three depths, and the walk through a puzzle's proof."""

from collections.abc import Mapping
from typing import NamedTuple

from davinci_core.counting import Candidate, Odds
from davinci_core.reasoning import Letters, Step, Technique, next_step, refute_entries
from davinci_core.reasoning.proofs import Marks
from davinci_core.reasoning.techniques.count import by_count, counted
from davinci_core.rules.position import Position
from davinci_core.rules.tiles import JOKER, Address, spoken_value
from davinci_core.words import Message


class Hint(NamedTuple):
    """The three depths are `where`, `how` and `steps`."""

    address: Address
    technique: Technique
    where: Message
    how: Message
    steps: list[Step]
    """One step that solves a tile, or the refutation of a wrong entry."""
    wrong: bool = False
    """Whether the hint is that the entry at `address` is wrong."""


def wrong_entry_hint(position: Position, entries: Mapping[Address, int]) -> Hint | None:
    """The hint that one of these entries is impossible, if one is."""
    steps = refute_entries(position, entries)
    return _about(steps, wrong=True) if steps else None


def next_step_hint(position: Position, marks: Marks) -> Hint | None:
    """How to solve one more tile. The player's right entries are up in `position`."""
    step = next_step(position, marks)
    return _about([step]) if step else None


def likeliest_proof(position: Position, found: Odds) -> list[Step]:
    letters = Letters()
    return [*_decoy(position, found, letters), _likeliest(position, found, letters)]


def likeliest_hint(position: Position, found: Odds) -> Hint:
    letters = Letters()
    step = _likeliest(position, found, letters)
    assert step.address is not None
    letter = letters.of(step.address)
    how = Message("hint.candidates", tile=letter, values=_spoken(found, step.address))
    return Hint(step.address, Technique.COUNT, Message("hint.where.odds", tile=letter), how, [step])


def _about(steps: list[Step], *, wrong: bool = False) -> Hint:
    technique, address = steps[-1].technique, steps[-1].address
    assert address is not None
    where = Message(f"hint.where.{'wrong' if wrong else 'solve'}", tile=steps[-1].letters[address])
    how = Message("hint.how", name=technique.spoken, idea=technique.idea)
    return Hint(address, technique, where, how, steps, wrong)


def _likeliest(position: Position, found: Odds, letters: Letters) -> Step:
    [best, *_] = found.best_guesses()
    step = by_count(position, found, best.address, letters)
    *beats, last = step.beats
    step = step.with_beats([*beats, last.adding(*_room(position, found, best))])
    return step._replace(values=(best.value,), rests_on=())


def _spoken(found: Odds, address: Address) -> list[Message]:
    return [spoken_value(value) for value in found.tiles[address]]


def _room(position: Position, found: Odds, best: Candidate) -> list[Message]:
    """Why the best value is ahead, where the reason is that it leaves the most room."""
    numbers = [value for value in found.tiles[best.address] if value != JOKER]
    row, place = best.address
    for side, ends, neighbour in (("right", numbers[:1], 1), ("left", numbers[-1:], -1)):
        if [best.value] == ends and Address(row, place + neighbour) in position.hidden():
            return [Message(f"hint.room.{side}")]
    return []


def _decoy(position: Position, found: Odds, letters: Letters) -> list[Step]:
    """The tile that tempts by having the fewest candidates, if the best guess isn't there."""
    [best, *_] = found.best_guesses()
    address = min(found.tiles, key=lambda other: len(found.tiles[other]))
    candidates = found.tiles[address]
    top = max(candidates.values(), key=lambda candidate: candidate.weight)
    if len(candidates) == len(found.tiles[best.address]) or top.weight == best.weight:
        return []
    opening = Message("hint.decoy", tile=letters.of(address), values=_spoken(found, address))
    ending = Message("hint.decoy.chance", chance=top.chance)
    return [counted(position, found, address, top.value, letters, opening, [ending])]
