"""Judging an answer by the counting solver, and saying why not."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple, TypeAlias

from davinci_core.counting import Odds, arrangements
from davinci_core.errors import DavinciError
from davinci_core.puzzles.puzzle import Kind, Puzzle
from davinci_core.reasoning import Step, refute_entries
from davinci_core.reasoning.step import this_tile
from davinci_core.rules.position import Position
from davinci_core.rules.tiles import Address, spoken_value
from davinci_core.words import Message

Outcome: TypeAlias = Literal["right", "unfinished", "wrong", "unproven", "unlikelier"]
"""`unfinished`: a crack that is right so far. `wrong`: impossible. `unproven`: possible but not
certain, in a `sure`. `unlikelier`: possible but not the best guess, in an `odds`."""


class Verdict(NamedTuple):
    outcome: Outcome
    message: Message
    address: Address | None = None
    """The tile that the message is about."""
    steps: Sequence[Step] = ()
    """The refutation of a wrong answer."""
    example: Mapping[Address, int] | None = None
    """An arrangement in which an unproven answer fails."""


def judge(puzzle: Puzzle, entries: Mapping[Address, int]) -> Verdict:
    """A crack takes any number of entries; the other kinds take one."""
    found, position = puzzle.checked_odds(), puzzle.position
    if puzzle.kind is not Kind.CRACK and len(entries) != 1:
        raise DavinciError(Message("puzzle.one_answer"))
    if steps := refute_entries(position, entries):
        return Verdict("wrong", Message("verdict.wrong"), steps[-1].address, steps)
    if puzzle.kind is Kind.CRACK:
        if left := len(found.tiles) - len(entries):
            return Verdict("unfinished", Message("verdict.unfinished", count=left))
        return Verdict("right", Message("verdict.right.crack"))
    [(address, value)] = entries.items()
    return _one_guess(puzzle, found, address, value)


def _one_guess(puzzle: Puzzle, found: Odds, address: Address, value: int) -> Verdict:
    guess, this = found.tiles[address][value], this_tile(puzzle.position.at(address).colour)

    def say(key: str, **more: Message) -> Message:
        spoken = spoken_value(value)
        return Message(f"verdict.{key}", this=this, value=spoken, chance=guess.chance, **more)

    if guess in found.best_guesses():
        return Verdict("right", say(f"right.{puzzle.kind}"), address)
    if puzzle.kind is Kind.ODDS:
        return Verdict("unlikelier", say("unlikelier"), address)
    example = _counter_example(puzzle.position, address, value)
    message = say("unproven", other=spoken_value(example[address]))
    return Verdict("unproven", message, address, example=example)


def _counter_example(position: Position, address: Address, value: int) -> dict[Address, int]:
    slot = position.at(address)
    missed = slot._replace(misses=tuple(sorted((*slot.misses, value))))
    return next(arrangements(position.with_slots({address: missed})))
