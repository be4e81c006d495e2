"""Counting: what is left to say when no technique applies, and where chances are the point."""

from collections.abc import Sequence

from davinci_core.counting import Odds
from davinci_core.reasoning.beats import Beat, Candidates
from davinci_core.reasoning.letters import Letters
from davinci_core.reasoning.notes import mask_of
from davinci_core.reasoning.phrases import cannot_be
from davinci_core.reasoning.step import Step, step_of
from davinci_core.reasoning.techniques import Technique
from davinci_core.reasoning.ways import ways
from davinci_core.rules.position import Position
from davinci_core.rules.tiles import Address, spoken_value, values
from davinci_core.words import Message

RUNG = 5


def by_count(position: Position, found: Odds, address: Address, letters: Letters) -> Step:
    """The counts for a tile that is certain, or else that is the best guess."""
    best = max(found.tiles[address].values(), key=lambda candidate: candidate.weight)
    if best.certain:
        opening, ending = Message("step.count.hard"), []
    else:
        opening = Message("step.count.open")
        ending = [Message("step.count.best", chance=best.chance)]
    return counted(position, found, address, best.value, letters, opening, ending)


def never(position: Position, found: Odds, address: Address, value: int, letters: Letters) -> Step:
    denial = cannot_be(letters.of(address), mask_of(position.at(address).colour, [value]))
    return counted(position, found, address, value, letters, Message("step.count.hard"), [denial])


def counted(
    position: Position,
    found: Odds,
    address: Address,
    value: int,
    letters: Letters,
    opening: Message,
    ending: Sequence[Message],
) -> Step:
    """Two beats: all the ways are laid out, and then those with this value light up."""
    letter, total = letters.of(address), found.arrangements
    candidates = found.tiles.get(address, {})
    share = candidates[value].arrangements if value in candidates else 0
    laid_out = ways(position, found, address)
    letters.of_all(laid_out.columns)
    key = "step.count.all" if share == total else "step.count.some" if share else "step.count.none"
    lit = [Message(key, tile=letter, value=spoken_value(value), count=total, share=share)]
    if position.jokers and 0 < share < total:
        lit.append(Message("step.count.jokers"))
    anything = tuple(values(position.jokers))
    says = (opening, Message("step.count.ways", count=total))
    strip = Candidates(address, position.at(address).colour, anything, tuple(candidates))
    first = Beat("count", says, ways=laid_out)
    second = Beat("count", (*lit, *ending), strip, ways=laid_out._replace(counted=value))
    everything = (other for other, _ in position.slots())
    return step_of(Technique.COUNT, [first, second], letters, everything)
