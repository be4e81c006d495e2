"""Hints in three depths, and the walk through a puzzle's proof."""

from collections.abc import Mapping
from typing import NamedTuple

from davinci_core.counting import Candidate, Odds
from davinci_core.reasoning import Step, Technique, next_step, refute_entries
from davinci_core.reasoning.proofs import Marks
from davinci_core.reasoning.step import sentences, this_tile
from davinci_core.reasoning.techniques.count import by_count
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
    """One step forward, or the refutation of a wrong entry."""
    wrong: bool = False
    """Whether the hint is that the entry at `address` is wrong."""


def wrong_entry_hint(position: Position, entries: Mapping[Address, int]) -> Hint | None:
    """The hint that one of these entries is impossible, if one is."""
    steps = refute_entries(position, entries)
    return _about(position, steps, wrong=True) if steps else None


def next_step_hint(position: Position, marks: Marks) -> Hint | None:
    """The next step towards a certain tile. The player's right entries are up in `position`."""
    step = next_step(position, marks)
    return _about(position, [step]) if step else None


def likeliest_proof(position: Position, found: Odds) -> list[Step]:
    return [*_decoy(position, found), *likeliest_hint(position, found).steps]


def _about(position: Position, steps: list[Step], *, wrong: bool = False) -> Hint:
    technique, address = steps[-1].technique, steps[-1].address
    assert address is not None
    key = "wrong" if wrong else "pencil" if steps[-1].value is None else "solve"
    where = Message(f"hint.where.{key}", this=this_tile(position.at(address).colour))
    how = Message("hint.how", name=technique.spoken, idea=technique.idea)
    return Hint(address, technique, where, how, steps, wrong)


def likeliest_hint(position: Position, found: Odds) -> Hint:
    [best, *_] = found.best_guesses()
    this = this_tile(position.at(best.address).colour)
    how = Message("hint.candidates", this=this, values=_spoken(found, best.address))
    step = by_count(position, found, best.address)
    message = sentences([step.message, *_room(position, found, best)])
    step = step._replace(message=message, values=(best.value,), rests_on=())
    return Hint(best.address, Technique.COUNT, Message("hint.where.odds", this=this), how, [step])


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


def _decoy(position: Position, found: Odds) -> list[Step]:
    """The tile that tempts by having the fewest candidates, if the best guess isn't there."""
    [best, *_] = found.best_guesses()
    address = min(found.tiles, key=lambda other: len(found.tiles[other]))
    candidates = found.tiles[address]
    top = max(candidates.values(), key=lambda candidate: candidate.weight)
    if len(candidates) == len(found.tiles[best.address]) or top.weight == best.weight:
        return []
    message = Message(
        "hint.decoy",
        this=this_tile(position.at(address).colour),
        values=_spoken(found, address),
        chance=top.chance,
    )
    return [Step(Technique.COUNT, address, tuple(candidates), (), message)]
